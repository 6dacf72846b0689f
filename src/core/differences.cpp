#include "core/differences.hpp"

#include <algorithm>

namespace muster {
namespace {

Amount amount_or_none(const Line* line) { return line ? line->amount : 0; }

bool goes_unsaid(const Difference& difference, const Ledger& before, const Ledger& after) {
  const Line& line = difference.line();
  if (line.only_if_in_both && !(difference.before && difference.after)) return true;
  if (!line.part_of.empty() && !after.find(line.part_of)) return true;
  return !line.echoes.empty() &&
         amount_or_none(before.find(line.echoes)) == amount_or_none(before.find(line.id)) &&
         amount_or_none(after.find(line.echoes)) == amount_or_none(after.find(line.id));
}

}  // namespace

void Ledger::start(std::string_view heading, bool is_effect) {
  heading_ = heading;
  is_effect_ = is_effect;
  ++groups_;
}

void Ledger::add(Line line) {
  if (!line.is_number() && line.text.empty()) return;
  const auto [place, is_new] = places_.emplace(line.id, lines_.size());
  if (is_new) {
    line.group = heading_;
    line.group_number = groups_;
    line.is_effect = is_effect_;
    lines_.push_back(std::move(line));
  } else if (Line& known = lines_[place->second]; !known.is_number()) {
    known.text.append(", ").append(line.text);
    if (!line.key.empty()) known.key.append(", ").append(line.key);
  } else {
    known.amount += line.amount;
  }
}

const Line* Ledger::find(std::string_view id) const {
  const auto place = places_.find(id);
  return place == places_.end() ? nullptr : &lines_[place->second];
}

bool Difference::changed() const {
  if (!words.empty()) return true;
  if (line().is_number()) return (before ? before->amount : 0) != (after ? after->amount : 0);
  if (!before || !after) return true;
  return before->key != after->key || (before->key.empty() && before->text != after->text);
}

Differences side_by_side(const Ledger& before, const Ledger& after) {
  Differences all;
  auto old_line = before.lines().begin();
  auto new_line = after.lines().begin();
  while (old_line != before.lines().end() || new_line != after.lines().end()) {
    const bool takes_old =
        new_line == after.lines().end() ||
        (old_line != before.lines().end() && old_line->group_number <= new_line->group_number);
    if (takes_old) {
      const Line* twin = after.find(old_line->id);
      all.push_back({*old_line++, twin ? std::optional(*twin) : std::nullopt});
    } else if (const Line& line = *new_line++; !before.find(line.id)) {
      all.push_back({std::nullopt, line});
    }
  }
  return all;
}

Differences differences(const Ledger& before, const Ledger& after) {
  Differences all = side_by_side(before, after);
  std::erase_if(all, [&](const Difference& difference) {
    return !difference.changed() || goes_unsaid(difference, before, after);
  });
  return all;
}

}  // namespace muster
