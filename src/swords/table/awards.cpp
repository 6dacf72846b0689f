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
  const Amount arc = stored["arc"].quantity();
  const std::string what = arc > 0 ? say("{}", Count{arc, "arc point"}) : to_text(stored["amount"].money());
  const std::string note = stored["note"].name();
  return note.empty() ? what : say("{}: {}", what, note);
}

std::vector<bool> arrived(const Json& file, std::span<const Award> given) {
  std::multimap<std::string_view, const Json*> held;
  for (const Json& entry : entries_in(file)) held.emplace(id_in(entry), &entry);
  std::vector<bool> answers;
  answers.reserve(given.size());
  for (const Award& award : given) {
    const std::size_t copies = held.count(award.id);
    answers.push_back(award.withdrawn ? copies == 0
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
  const auto place = [&](const Award* award) {
    if (!award->withdrawn && placed.insert(award).second) entries.push_back(as_given(*award));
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
