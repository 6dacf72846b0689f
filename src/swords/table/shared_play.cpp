#include "swords/table/shared_play.hpp"

#include <algorithm>
#include <set>

#include "core/message.hpp"
#include "core/text.hpp"
#include "swords/play/history.hpp"

namespace muster::swords::shared_play {
namespace {

std::string_view text_at(const Json& object, std::string_view key) {
  const Json* value = object.find(key);
  return value && value->as_string() ? std::string_view(*value->as_string()) : "";
}

std::span<const Json> entries_of(const Json& file) {
  const Json* history = file.find("history");
  return history && history->as_array() ? *history->as_array() : std::span<const Json>();
}

bool waits_for_verdict(const Json& entry) {
  return std::ranges::count(deed_names, fold(text_at(entry, "do"))) > 0;
}

/// The current history without the advances that were not handed in. There is none if one that was handed in
/// has since been changed or removed, for the entries after it may depend on that.
std::optional<Json::Array> shared_history(std::span<const Json> handed_in, std::span<const Json> current) {
  auto awaited = std::ranges::find_if(handed_in, waits_for_verdict);
  Json::Array shared;
  for (const Json& entry : current) {
    if (waits_for_verdict(entry)) {
      if (awaited == handed_in.end() || *awaited != entry) continue;
      awaited = std::find_if(awaited + 1, handed_in.end(), waits_for_verdict);
    }
    shared.push_back(entry);
  }
  if (awaited != handed_in.end()) return std::nullopt;
  return shared;
}

void set_history(Json& file, Json::Array entries) {
  if (entries.empty()) {
    file.erase("history");
  } else {
    file.slot("history") = std::move(entries);
  }
}

}  // namespace

Json with_play(Json handed_in, const Json& current) {
  if (auto history = shared_history(entries_of(handed_in), entries_of(current)))
    set_history(handed_in, std::move(*history));
  if (const Json* condition = current.find("condition")) {
    handed_in.slot("condition") = *condition;
  } else {
    handed_in.erase("condition");
  }
  return handed_in;
}

std::vector<Json> read_award(Reader& award) {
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

std::string award_text(const Json& entry) {
  const Json* arc = entry.find("arc");
  const std::string what = arc && arc->as_integer() ? say("{}", Count{*arc->as_integer(), "arc point"})
                                                    : std::string(text_at(entry, "amount"));
  const std::string_view note = text_at(entry, "note");
  return note.empty() ? what : say("{}: {}", what, note);
}

std::vector<bool> arrived(const Json& file, std::span<const Award> awards) {
  std::set<std::string_view> held;
  for (const Json& entry : entries_of(file)) held.insert(text_at(entry, "id"));
  std::vector<bool> answers;
  for (const Award& award : awards) answers.push_back(held.contains(award.id) != award.withdrawn);
  return answers;
}

Json with_awards(Json file, std::span<const Award> awards) {
  const std::span<const Json> before = entries_of(file);
  Json::Array entries(before.begin(), before.end());
  for (const Award& award : awards) {
    const auto is_this = [&](const Json& entry) { return text_at(entry, "id") == award.id; };
    if (award.withdrawn) {
      std::erase_if(entries, is_this);
    } else if (std::ranges::none_of(entries, is_this)) {
      entries.push_back(Json(award.entry).add("id", award.id));
    }
  }
  set_history(file, std::move(entries));
  return file;
}

}  // namespace muster::swords::shared_play
