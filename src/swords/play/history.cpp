#include "swords/play/history.hpp"

#include "core/ids.hpp"
#include "core/message.hpp"
#include "core/text.hpp"
#include "swords/choices/read_entries.hpp"
#include "swords/play/condition.hpp"

namespace muster::swords {
namespace {

Money signed_money(const Reader& value) {
  const std::string* typed = value.json().as_string();
  if (!typed) return value.money();
  std::string_view text = trim(*typed);
  bool negative = false;
  for (const std::string_view sign : {"+", "-", "−", "–"}) {
    if (!text.starts_with(sign)) continue;
    negative = sign != "+";
    text.remove_prefix(sign.size());
    break;
  }
  if (text.size() == typed->size()) return value.money();
  const Json unsigned_text = text;
  const Money amount = Reader(unsigned_text, value.findings(), value.path()).money();
  return {negative ? -amount.copper : amount.copper};
}

std::optional<Money> payment_in(const Reader& paid) {
  return paid.present() ? std::optional(paid.money()) : std::nullopt;
}

std::optional<Amount> count_in(const Reader& count) {
  return count.present() ? std::optional(count.integer(1, limits::quantity, 1)) : std::nullopt;
}

Happening read_arc_award(Reader& entry, const Tables& /*tables*/) {
  return ArcAward{entry["arc"].required().modifier()};
}

Happening read_payment(Reader& entry, const Tables& /*tables*/) {
  return Payment{signed_money(entry["amount"].required())};
}

template <Deed Which>
Happening read_progress(Reader& entry, const Tables& tables) {
  using enum Target::Kind;
  const std::string typed = entry["field"].required().name();
  const std::string value = entry["value"].name();
  Progress step{Which, find_target(tables, typed, value, false)};
  Target& target = step.target;
  if (!target.unknown.empty()) target = find_target(tables, typed, value, entry.findings().may_suggest());
  if (target.kind == boon || target.kind == bane || target.kind == talent || !target.unknown.empty()) {
    target.detail = entry["detail"].text();
    target.rank = entry["rank"].integer(1, limits::quantity, 1);
  }
  if (Which == Deed::end) return step;
  if (const Reader arc = entry["arc"]; arc.present()) step.arc = arc.quantity();
  step.points = entry["points"].quantity();
  if (target.kind == school) step.fee = payment_in(entry["paid"]);
  return step;
}

std::shared_ptr<const Possession> possession_in(Reader item, const Tables& tables) {
  return item.present() ? std::make_shared<Possession>(read_possession(item, tables)) : nullptr;
}

Happening read_gain(Reader& entry, const Tables& tables) {
  return Gain{possession_in(entry["item"].required(), tables), entry["stack"].text(),
              count_in(entry["count"]), payment_in(entry["paid"])};
}

StackName read_stack_name(Reader& entry) {
  StackName named;
  const Reader stack = entry["stack"];
  if (stack.json().as_array()) {
    for (const Reader& id : stack.elements()) named.ids.push_back(id.text());
  } else if (std::string id = stack.text(); !id.empty()) {
    named.ids.push_back(std::move(id));
  }
  Reader item = named.ids.empty() ? entry["item"].required() : entry["item"];
  if (!item.is_object()) {
    named.name = item.name();
    return named;
  }
  named.name = item[item.json().find("name") ? "name" : "id"].required().name();
  named.quantity = count_in(item["quantity"]);
  named.note = item["note"].text();
  named.side = fold(item["side"].name());
  return named;
}

Happening read_loss(Reader& entry, const Tables& /*tables*/) {
  return Loss{read_stack_name(entry), count_in(entry["count"]), entry["received"].money()};
}

Happening read_split(Reader& entry, const Tables& /*tables*/) {
  return Regrouping{read_stack_name(entry), count_in(entry["count"].required()), entry["into"].text()};
}

Happening read_join(Reader& entry, const Tables& /*tables*/) {
  return Regrouping{read_stack_name(entry), std::nullopt, entry["into"].required().text()};
}

Happening read_wounding(Reader& entry, const Tables& tables) {
  Reader wound = entry["wound"].required();
  return Befalling{std::make_shared<Wound>(read_wound(wound, tables)), entry["heals"].name()};
}

Happening read_healing(Reader& entry, const Tables& /*tables*/) {
  return Befalling{.heals = entry["heals"].required().name()};
}

Happening read_rest(Reader& /*entry*/, const Tables& /*tables*/) { return Befalling{.rests = true}; }

Happening read_folded(Reader& entry, const Tables& tables) {
  constexpr Amount most_shots = limits::quantity * limits::quantity;
  Folded folded{entry["entries"].integer(0, most_shots), entry["arc"].modifier(),
                signed_money(entry["amount"])};
  entry["digest"].name();
  folded.gifts = entry["gifts"].names();
  for (Reader& line : entry["gear"].elements()) {
    folded.gear.push_back({line["stack"].required().text(), possession_in(line["item"], tables),
                           line["count"].integer(-most_shots, most_shots)});
    line.unknown_members();
  }
  return folded;
}

struct EntryKind {
  /// Its `do`.
  std::string_view name;
  Happening (*read)(Reader& entry, const Tables& tables);
};

constexpr auto entry_kinds = std::to_array<EntryKind>({{"award", read_arc_award},
                                                       {"advance", read_progress<Deed::advance>},
                                                       {"buy_off", read_progress<Deed::buy_off>},
                                                       {"end", read_progress<Deed::end>},
                                                       {"money", read_payment},
                                                       {"gain", read_gain},
                                                       {"lose", read_loss},
                                                       {"split", read_split},
                                                       {"join", read_join},
                                                       {"wound", read_wounding},
                                                       {"heal", read_healing},
                                                       {"rest", read_rest},
                                                       {"summary", read_folded}});

constexpr auto entry_kind_names = [] {
  std::array<std::string_view, entry_kinds.size()> names;
  for (std::size_t at = 0; at < names.size(); ++at) names[at] = entry_kinds[at].name;
  return names;
}();

/// Near enough to tell when a file is filling up, without writing it.
std::size_t rough_bytes(const Json& value) {
  if (const std::string* text = value.as_string()) return text->size() + 3;
  std::size_t bytes = 3;
  if (const Json::Array* list = value.as_array()) {
    for (const Json& part : *list) bytes += rough_bytes(part);
  } else if (const Json::Object* members = value.as_object()) {
    for (const auto& [key, part] : *members) bytes += key.size() + 3 + rough_bytes(part);
  }
  return bytes;
}

/// Finds the entries of another version of a history, which mostly come in the same order.
class KnownEntries {
 public:
  explicit KnownEntries(const History* known) : entries_(known ? known->entries : std::span<const Entry>()) {}

  const Entry* same_as(const Json& written) {
    if (entries_.empty()) return nullptr;
    const std::string_view id = id_in(written);
    if (next_ >= entries_.size() || entries_[next_].id() != id) {
      for (; indexed_ < entries_.size(); ++indexed_) places_.emplace(entries_[indexed_].id(), indexed_);
      const auto place = places_.find(id);
      if (place == places_.end()) return nullptr;
      next_ = place->second;
    }
    const Entry& entry = entries_[next_++];
    return entry.is_plain && entry.written == written ? &entry : nullptr;
  }

 private:
  std::span<const Entry> entries_;
  std::unordered_map<std::string_view, std::size_t> places_;
  std::size_t indexed_ = 0;
  std::size_t next_ = 0;
};

}  // namespace

Entry read_entry(Reader& entry, const Tables& tables, std::string id) {
  const std::size_t warnings_before = entry.findings().warnings().size();
  const std::size_t kind = entry["do"].required().one_of(entry_kind_names, entry_kinds.size());
  Entry read{.written = entry.json()};
  // An entry of no known kind makes the file unreadable, and no other key is missing from it.
  if (kind < entry_kinds.size()) read.what = entry_kinds[kind].read(entry, tables);
  entry["id"].name();
  read.is_from_gm = entry["by"].one_of(std::array<std::string_view, 2>{"player", "gm"}) == 1;
  entry["date"].name();
  entry["note"].text();
  entry.unknown_members();
  read.is_plain = entry.findings().warnings().size() == warnings_before;
  if (id_in(read.written).empty()) read.written.slot("id") = std::move(id);
  read.bytes = rough_bytes(read.written);
  // Every edit in play copies the whole history, and compares it with the last.
  read.written = Json::shared(std::move(read.written));
  return read;
}

std::shared_ptr<const History> read_history(const Reader& list, const Tables& tables, const History* known) {
  std::vector<Reader> entries = list.elements();
  if (entries.empty()) return nullptr;
  if (entries.size() > limits::history_entries) {
    list.fail(say("has more than {} entries, which is the limit.", limits::history_entries));
    return nullptr;
  }
  auto history = std::make_shared<History>();
  history->entries.reserve(entries.size());
  EntryIds ids;
  KnownEntries earlier(known);
  for (Reader& entry : entries) {
    const Entry* same = earlier.same_as(entry.json());
    history->entries.push_back(same ? *same : read_entry(entry, tables, ids.of(entry.json())));
  }
  return history;
}

Json history_json(const History& history) {
  return json_list(history.entries, [](const Entry& entry) { return entry.written; });
}

std::string_view Entry::id() const { return id_in(written); }

std::string_view remark(const Entry& entry, std::string_view key) {
  const Json* value = entry.written.find(key);
  return value && value->as_string() ? std::string_view(*value->as_string()) : std::string_view();
}

}  // namespace muster::swords
