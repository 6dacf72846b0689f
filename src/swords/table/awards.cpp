#include "swords/table/awards.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "core/ids.hpp"
#include "core/message.hpp"
#include "core/text.hpp"

namespace muster::swords::awards {
namespace {

std::span<const Json> entries_in(const Json& file) {
  const Json* history = file.find("history");
  return history && history->as_array() ? *history->as_array() : std::span<const Json>();
}

Json as_given(const Award& award) { return Json(award.entry).add("id", award.id).add("by", "gm"); }

/// In any order of keys.
bool is_as_given(const Json& entry, const Award& award) {
  const Json given = as_given(award);
  const auto is_held = [&](const Json::Member& member) {
    const Json* held = entry.find(member.key);
    return held && *held == member.value;
  };
  return entry.as_object()->size() == given.as_object()->size() &&
         std::ranges::all_of(*given.as_object(), is_held);
}

/// The gifts that a summary has taken in.
std::set<std::string> folded_in(const Json& file) {
  std::set<std::string> ids;
  Findings unused;
  for (const Json& entry : entries_in(file)) {
    const Json* gifts = entry.find("gifts");
    for (std::string& id : gifts ? Reader(*gifts, unused).names() : std::vector<std::string>())
      ids.insert(std::move(id));
  }
  return ids;
}

/// A wound that the player has since staunched or corrected is in the condition too.
void take_back_wounds(Json& file, const std::map<std::string_view, const Award*>& record) {
  Json* condition = file.find("condition");
  Json* wounds = condition ? condition->find("wounds") : nullptr;
  if (!wounds || !wounds->as_array()) return;
  std::erase_if(*wounds->as_array(), [&](const Json& wound) {
    const auto award = record.find(id_in(wound));
    return award != record.end() && award->second->withdrawn;
  });
}

std::string gift_text(Reader& entry) {
  const std::string deed = entry["do"].name();
  if (deed == "award") return say("{}", Count{entry["arc"].quantity(), "arc point"});
  if (deed == "money") return to_text(entry["amount"].money());
  if (deed == "wound")
    return say("a level {} wound to the {}", entry["wound"]["level"].quantity(),
               fold(title_of(entry["wound"]["location"].name())));
  return deed == "gain" ? "a share of the spoils" : deed == "heal" ? "healing for a wound" : "a rest";
}

}  // namespace

std::vector<Json> read(Reader& award) {
  const Amount arc = award["arc"].quantity();
  const Reader typed_money = award["money"];
  const Money money = typed_money.present() ? typed_money.money() : Money{};
  const std::string note(trim(award["note"].name()));
  const std::string date = award["date"].name();

  std::vector<Json> entries;
  if (arc > 0) entries.push_back(Json().add("do", "award").add("arc", arc));
  if (money.copper > 0) entries.push_back(Json().add("do", "money").add("amount", to_text(money)));
  if (entries.empty() && !award.findings().failed()) award.fail("give some arc points or some money.");
  for (Json& entry : entries) entry.add_if_any("note", note).add_if_any("date", date);
  return entries;
}

std::string text(const Json& entry) {
  Findings findings;
  Reader stored(entry, findings);
  const std::string what = gift_text(stored);
  const std::string note = stored["note"].name();
  return note.empty() ? what : say("{}: {}", what, note);
}

std::vector<bool> arrived(const Json& file, std::span<const Award> given) {
  std::multimap<std::string_view, const Json*> held;
  for (const Json& entry : entries_in(file)) held.emplace(id_in(entry), &entry);
  const std::set<std::string> folded = folded_in(file);
  std::vector<bool> answers;
  answers.reserve(given.size());
  for (const Award& award : given) {
    const std::size_t copies = held.count(award.id);
    answers.push_back(award.withdrawn || folded.contains(award.id)
                          ? copies == 0
                          : copies == 1 && is_as_given(*held.find(award.id)->second, award));
  }
  return answers;
}

Json apply(Json file, std::span<const Award> given, const Json& earlier) {
  const Json* history = file.find("history");
  // A file of the wrong shape is left for its reader to refuse.
  if (given.empty() || !file.as_object() || (history && !history->is_null() && !history->as_array()))
    return file;
  std::map<std::string_view, const Award*> record;
  for (const Award& award : given) record.emplace(award.id, &award);
  std::set<std::string_view> held;
  for (const Json& entry : entries_in(file)) held.insert(id_in(entry));

  // The missing awards, by the id of the entry that followed them.
  std::map<std::string_view, std::vector<const Award*>> before;
  std::vector<const Award*> waiting;
  for (const Json& entry : entries_in(earlier)) {
    const std::string_view id = id_in(entry);
    if (const auto award = record.find(id); award != record.end() && !held.contains(id)) {
      waiting.push_back(award->second);
    } else if (!waiting.empty() && !id.empty() && held.contains(id)) {
      before[id] = std::exchange(waiting, {});
    }
  }

  Json::Array entries;
  std::set<const Award*> placed;
  const std::set<std::string> folded = folded_in(file);
  const auto place = [&](const Award* award) {
    if (!award->withdrawn && !folded.contains(award->id) && placed.insert(award).second)
      entries.push_back(as_given(*award));
  };
  for (const Json& entry : entries_in(file)) {
    if (const auto missing = before.find(id_in(entry)); missing != before.end())
      std::ranges::for_each(missing->second, place);
    if (const auto award = record.find(id_in(entry)); award != record.end()) {
      place(award->second);
    } else {
      entries.push_back(entry);
    }
  }
  for (const Award& award : given) place(&award);

  if (entries.empty()) {
    file.erase("history");
  } else {
    file.slot("history") = std::move(entries);
  }
  take_back_wounds(file, record);
  return file;
}

Earned earned(const Play& play, std::span<const Award> given) {
  std::set<std::string_view> record;
  for (const Award& award : given) record.insert(award.id);
  Amount awarded = 0;
  for (std::size_t at = 0; at < play.history.size(); ++at) {
    if (record.contains(play.history[at].id())) awarded += play.outcomes[at].arc;
  }
  return {awarded, play.arc.total - awarded};
}

}  // namespace muster::swords::awards
