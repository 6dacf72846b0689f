#include <algorithm>

#include "core/game.hpp"
#include "core/merge.hpp"
#include "core/message.hpp"
#include "core/text.hpp"

namespace muster {
namespace {

/// Each takes a whole evaluation, so any further clashes keep the file's own words.
constexpr std::size_t clashes_worded = 20;
constexpr std::size_t lines_in_a_clash = 4;

std::string side_words(const Differences& found, std::optional<Line> Difference::* side) {
  std::vector<std::string> parts;
  for (const Difference& difference : found) {
    const std::optional<Line>& line = difference.*side;
    if (!line) continue;
    const bool is_just_there = line->measure == Measure::count && line->amount == 1;
    parts.push_back(is_just_there ? line->label : say("{}: {}", line->label, shown(line)));
  }
  if (parts.size() > lines_in_a_clash) {
    const std::size_t more = parts.size() - lines_in_a_clash;
    parts.resize(lines_in_a_clash);
    parts.push_back(say("and {} more", more));
  }
  return join(parts, "; ");
}

/// The names that a player knows, from what taking their side would change.
void reword(Clash& clash, Differences found) {
  std::erase_if(found, [](const Difference& difference) { return difference.line().is_effect; });
  if (found.empty()) return;
  const Difference& first = found.front();
  if (found.size() == 1 && first.before && first.after) {
    clash.label = first.line().label;
    if (clash.is_prose) return;
    clash.ours = shown(first.before);
    clash.theirs = shown(first.after);
    return;
  }
  clash.label = first.line().group;
  if (clash.is_prose) return;
  clash.ours = side_words(found, &Difference::before);
  clash.theirs = side_words(found, &Difference::after);
}

}  // namespace

Result<Merged> Game::merge(const Json& base, const Json& ours, const Json& theirs, const Json& rules) {
  const auto our = open(ours, rules);
  if (!our) return tl::unexpected(our.error());
  // As saved, so that two spellings of one choice are no change.
  const auto saved = [&](const Json& file) -> Result<Json> {
    if (file.is_null()) return Json();
    return open_version(**our, file, rules).map([](const auto& character) { return character->file(); });
  };
  Result<Json> old = saved(base), their = saved(theirs);
  if (!old) return failure_of(old);
  if (!their) return failure_of(their);
  const Anatomy anatomy = (*our)->anatomy();
  Merged merged = muster::merge(anatomy, *old, (*our)->file(), *their);
  auto result = open_version(**our, merged.file, rules);
  if (!result) return failure_of(result);
  merged.file = (*result)->file();
  if (merged.clashes.empty()) return merged;
  const Ledger ledger = (*result)->ledger();
  for (Clash& clash : std::span(merged.clashes).first(std::min(merged.clashes.size(), clashes_worded))) {
    if (const auto taken = open_version(**our, take_theirs(anatomy, merged.file, clash), rules))
      reword(clash, differences(ledger, (*taken)->ledger()));
  }
  return merged;
}

}  // namespace muster
