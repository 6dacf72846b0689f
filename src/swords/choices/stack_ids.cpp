#include "swords/choices/stack_ids.hpp"

#include <set>

#include "core/ids.hpp"
#include "core/message.hpp"
#include "core/text.hpp"

namespace muster::swords {

std::string plain_stack_id(const Tables& tables, const Possession& possession) {
  if (possession.listed) return tables.items[*possession.listed].id;
  return fold(possession.own ? possession.own->name : possession.listed.unknown->typed);
}

std::vector<std::string> stack_ids(const Tables& tables, const std::vector<Possession>& inventory) {
  std::vector<std::string> ids(inventory.size());
  // Each id that is taken, with the last number that was put after it.
  std::map<std::string_view, std::size_t> taken;
  for (std::size_t at = 0; at < ids.size(); ++at) {
    const std::string& own = inventory[at].stack;
    if (!own.empty() && taken.emplace(own, 1).second) ids[at] = own;
  }
  for (std::size_t at = 0; at < ids.size(); ++at) {
    if (!ids[at].empty()) continue;
    ids[at] = plain_stack_id(tables, inventory[at]);
    const auto [first, is_new] = taken.emplace(ids[at], 1);
    if (is_new) continue;
    while (taken.contains(ids[at])) ids[at] = say("{} {}", first->first, ++first->second);
    taken.emplace(ids[at], 1);
  }
  return ids;
}

void keep_stack_ids(const Tables& tables, const std::vector<Possession>& before,
                    std::vector<Possession>& after, std::uint64_t entropy) {
  const std::vector<std::string> old_ids = stack_ids(tables, before), new_ids = stack_ids(tables, after);
  const std::set<std::string_view> old(old_ids.begin(), old_ids.end()), now(new_ids.begin(), new_ids.end());
  NewIds ids(entropy);
  for (std::size_t at = 0; at < after.size(); ++at) {
    Possession& possession = after[at];
    if (old.contains(new_ids[at])) continue;
    const bool was_rewritten = before.size() == after.size() && !now.contains(old_ids[at]) &&
                               before[at].listed.id == possession.listed.id;
    const std::string plain = plain_stack_id(tables, possession);
    const bool is_described =
        possession.own || possession.side || !possession.name.empty() || !possession.note.empty();
    const bool needs_own_id = new_ids[at] == plain ? is_described : new_ids[at].starts_with(plain + ' ');
    if (was_rewritten)
      possession.stack = old_ids[at];
    else if (needs_own_id)
      possession.stack = ids.next([&](const std::string& id) { return now.contains(id); });
  }
}

}  // namespace muster::swords
