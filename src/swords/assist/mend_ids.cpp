#include <functional>

#include "core/text.hpp"
#include "swords/assist/repairing.hpp"
#include "swords/rulebook/skill_names.hpp"

namespace muster::swords {
namespace {

/// Each search reads a whole table, so a file gets only so many.
constexpr int most_searches = 100;

class IdMender {
 public:
  explicit IdMender(Draft& draft) : tables_(draft.tables), choices_(draft.change()) {}

  void mend() {
    if (!known(choices_.power_level, tables_.power_levels)) choices_.power_level = {};
    if (!known(choices_.race, tables_.races)) choices_.race = {};
    if (!known(choices_.social_class, tables_.classes)) choices_.social_class = {tables_.lowest_class()};
    if (!known(choices_.wealth, tables_.classes)) choices_.wealth = choices_.social_class;
    if (!known(choices_.school, tables_.schools)) choices_.school = {};
    for (const Side side : sides) mend_list(choices_.perks(side), &PerkEntry::perk, tables_.perks(side));
    mend_list(choices_.class_boons, std::identity{}, tables_.boons);
    mend_list(choices_.packets, &PacketCopy::packet, tables_.packets);
    mend_list(choices_.assets, &Asset::size, tables_.assets);
    mend_list(choices_.inventory, &Possession::listed, tables_.items);
    for (const Stray& stray : choices_.strays) adopt(stray);
    choices_.strays.clear();
  }

 private:
  template <class Row>
  std::optional<Id<Row>> meant(const std::string& typed, const Table<Row>& table) {
    if (++searches_ > most_searches) return std::nullopt;
    NearestMatch nearest(typed);
    for (const Named& row : table) {
      nearest.consider(row.id);
      nearest.consider(row.name);
    }
    return table.find(nearest.slip_for());
  }

  template <class Row>
  bool known(Ref<Row>& choice, const Table<Row>& table) {
    if (!choice.unknown) return true;
    choice.id = meant(choice.unknown->typed, table);
    if (choice) choice.unknown.reset();
    return choice.id.has_value();
  }

  template <class Entry, class ToRef, class Row>
  void mend_list(std::vector<Entry>& list, ToRef to_ref, const Table<Row>& table) {
    for (Entry& entry : list) known(std::invoke(to_ref, entry), table);
    std::erase_if(list, [&](const Entry& entry) { return std::invoke(to_ref, entry).unknown.has_value(); });
  }

  void adopt(const Stray& stray) {
    Findings ignored;
    const Amount amount = Reader(stray.value, ignored).quantity();
    const auto raise = [&](std::vector<Amount>& numbers, const auto& table) {
      if (const auto id = meant(stray.key.typed, table))
        numbers[id->index] = std::max(numbers[id->index], amount);
    };
    if (stray.map == "pcp") return raise(choices_.pcp, tables_.categories);
    if (stray.map == "attributes") return raise(choices_.attributes, tables_.attributes);
    if (stray.map == "proficiencies") return raise(choices_.proficiencies, tables_.proficiencies);
    const auto skill = meant(stray.key.typed, tables_.skills);
    if (!skill || tables_.skills[*skill].has_subjects || amount == 0) return;
    const auto is_it = [&](const BoughtSkill& bought) { return bought.name.skill == *skill; };
    if (std::ranges::none_of(choices_.bought_skills, is_it))
      choices_.bought_skills.push_back({skill_name(tables_, *skill), amount});
  }

  const Tables& tables_;
  Choices& choices_;
  int searches_ = 0;
};

}  // namespace

void mend_ids(Draft& draft) { IdMender(draft).mend(); }

}  // namespace muster::swords
