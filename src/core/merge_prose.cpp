#include "core/merge_prose.hpp"

#include <algorithm>
#include <cstdint>
#include <set>
#include <tuple>
#include <vector>

#include "core/limits.hpp"
#include "core/text.hpp"

namespace muster {
namespace {

/// One side's change: the bytes of the base from `from` up to `to` become `text`.
struct Hunk {
  std::size_t from = 0;
  std::size_t to = 0;
  std::string text;
};
using Hunks = std::vector<Hunk>;
using Pieces = std::vector<std::string_view>;

/// Comparing takes the square of this, so a longer stretch that differs at both ends counts as rewritten.
constexpr std::size_t most_words_compared = 2'000;

/// Each word with the space after it, and each line break alone.
Pieces words_of(std::string_view text) {
  Pieces words;
  while (!text.empty()) {
    const std::size_t end = std::min(text.find_first_of(" \n"), text.size() - 1);
    words.push_back(text.substr(0, end > 0 && text[end] == '\n' ? end : end + 1));
    text.remove_prefix(words.back().size());
  }
  return words;
}

std::set<std::string_view> lines_of(std::string_view text) {
  std::set<std::string_view> lines;
  while (!text.empty()) {
    const std::string_view line = text.substr(0, text.find('\n'));
    if (!line.empty()) lines.insert(line);
    text.remove_prefix(std::min(text.size(), line.size() + 1));
  }
  return lines;
}

bool has_digit_at(std::string_view text, std::size_t at) {
  return at < text.size() && text[at] >= '0' && text[at] <= '9';
}

/// Whether this place in a text is inside a number.
bool parts_a_number(std::string_view text, std::size_t at) {
  return has_digit_at(text, at - 1) && has_digit_at(text, at);
}

/// Letters typed into a word, or rubbed out of it, change only those letters. A number changes whole.
Hunk narrowed(Hunk hunk, std::string_view base) {
  const std::string_view old = base.substr(hunk.from, hunk.to - hunk.from);
  const std::string_view text = hunk.text;
  const std::size_t shorter = std::min(old.size(), text.size());
  std::size_t head = 0, tail = 0;
  while (head < shorter && old[head] == text[head]) ++head;
  const auto is_inside_a_letter = [&](std::string_view of) {
    return head < of.size() && (static_cast<unsigned char>(of[head]) & 0xC0U) == 0x80U;
  };
  while (is_inside_a_letter(old) || is_inside_a_letter(text)) --head;
  while (head + tail < shorter && old[old.size() - 1 - tail] == text[text.size() - 1 - tail]) ++tail;
  const auto cuts_a_number = [&](std::string_view of) {
    return parts_a_number(of, head) || parts_a_number(of, of.size() - tail);
  };
  if (head + tail < shorter || cuts_a_number(old) || cuts_a_number(text)) return hunk;
  return {hunk.from + head, hunk.to - tail, std::string(text.substr(head, text.size() - head - tail))};
}

Hunks word_hunks(std::string_view base, std::string_view side) {
  Pieces before = words_of(base), after = words_of(side);
  const auto [old_start, new_start] = std::ranges::mismatch(before, after);
  std::size_t at = 0;
  for (auto word = before.begin(); word != old_start; ++word) at += word->size();
  before.erase(before.begin(), old_start);
  after.erase(after.begin(), new_start);
  std::size_t tail = 0;
  for (; !before.empty() && !after.empty() && before.back() == after.back(); after.pop_back()) {
    tail += before.back().size();
    before.pop_back();
  }
  if (before.size() * after.size() > most_words_compared * most_words_compared)
    return {{at, base.size() - tail, std::string(side.substr(at, side.size() - tail - at))}};

  // How many words the two have in common from each pair of places on.
  const std::size_t width = after.size() + 1;
  std::vector<std::uint16_t> common((before.size() + 1) * width);
  for (std::size_t old = before.size(); old-- > 0;) {
    for (std::size_t now = after.size(); now-- > 0;) {
      const std::size_t cell = old * width + now;
      common[cell] = before[old] == after[now] ? static_cast<std::uint16_t>(common[cell + width + 1] + 1)
                                               : std::max(common[cell + width], common[cell + 1]);
    }
  }
  Hunks hunks;
  for (std::size_t old = 0, now = 0; old < before.size() || now < after.size();) {
    const bool has_both = old < before.size() && now < after.size();
    if (has_both && before[old] == after[now]) {
      at += before[old++].size();
      ++now;
      continue;
    }
    if (hunks.empty() || hunks.back().to != at) hunks.push_back({at, at});
    const std::size_t cell = old * width + now;
    if (has_both ? common[cell + 1] >= common[cell + width] : now < after.size())
      hunks.back().text += after[now++];
    else
      hunks.back().to = at += before[old++].size();
  }
  return hunks;
}

Hunks hunks_between(std::string_view base, std::string_view side) {
  Hunks hunks = word_hunks(base, side);
  for (Hunk& hunk : hunks) hunk = narrowed(std::move(hunk), base);
  return hunks;
}

/// Whether `outer` does all that `inner` does, as it will where an earlier merge has brought that in.
bool includes(const Hunk& outer, const Hunk& inner) {
  if (inner.from < outer.from || inner.to > outer.to) return false;
  if (inner.text.empty()) return outer.text.empty() || outer.to - outer.from > inner.to - inner.from;
  const std::string_view text = outer.text;
  const auto may_part_at = [&](std::size_t at) {
    if (at == 0 || at == text.size()) return true;
    return inner.from == inner.to ? !parts_a_number(text, at)
                                  : text.substr(at - 1, 2).find_first_of(" \n") != std::string_view::npos;
  };
  return (text.starts_with(inner.text) && may_part_at(inner.text.size())) ||
         (text.ends_with(inner.text) && may_part_at(text.size() - inner.text.size()));
}

bool rewrite_one_passage(const Hunk& one, const Hunk& other) {
  const bool overlap = std::max(one.from, other.from) < std::min(one.to, other.to);
  return overlap && !(one.text.empty() && other.text.empty());
}

/// A stretch of the base after those hunks that lie in it. Of two that add at one place, the earlier is
/// first.
std::string applied(std::string_view base, std::size_t from, std::size_t to, const Hunks& hunks) {
  std::set<std::tuple<std::size_t, std::size_t, const Hunk*>> in_order;
  for (const Hunk& hunk : hunks) {
    if (hunk.from >= from && hunk.to <= to) in_order.emplace(hunk.from, hunk.to, &hunk);
  }
  std::string text;
  for (const auto& place : in_order) {
    const Hunk& hunk = *std::get<const Hunk*>(place);
    if (hunk.from > from) text += base.substr(from, hunk.from - from);
    text += hunk.text;
    from = std::max(from, hunk.to);
  }
  return text.append(base.substr(from, to - from));
}

/// The whole paragraphs around a place, and around any hunk that reaches out of them.
Hunk paragraphs_around(Hunk place, std::string_view base, const Hunks& all) {
  for (bool grew = true; grew;) {
    place.from = place.from == 0 ? 0 : base.rfind('\n', place.from - 1) + 1;
    place.to = std::min(base.size(), base.find('\n', place.to));
    grew = false;
    for (const Hunk& hunk : all) {
      if (hunk.to < place.from || hunk.from > place.to || (hunk.from >= place.from && hunk.to <= place.to))
        continue;
      place = {std::min(place.from, hunk.from), std::max(place.to, hunk.to)};
      grew = true;
    }
  }
  return place;
}

/// How many words have to be added or taken out, whatever is between them.
std::size_t distance(std::string_view one, std::string_view other) {
  const auto spaced = [](std::string_view text) {
    std::string words;
    for (const std::string_view word : words_of(text)) {
      if (word != "\n" && word != " ") words.append(word.substr(0, word.find(' '))).append(" ");
    }
    return words;
  };
  const std::string before = spaced(one);
  std::size_t words = 0;
  for (const Hunk& hunk : word_hunks(before, spaced(other)))
    words += words_of(hunk.text).size() +
             words_of(std::string_view(before).substr(hunk.from, hunk.to - hunk.from)).size();
  return words;
}

/// Their hunks, without what an earlier merge has brought into ours: as a paragraph of its own, or word by
/// word.
Hunks not_yet_merged(std::string_view base, std::string_view ours, const Hunks& theirs) {
  const auto old_lines = lines_of(base), our_lines = lines_of(ours);
  Hunks left = theirs;
  std::erase_if(left, [&](const Hunk& hunk) {
    const Hunk around = paragraphs_around({hunk.from, hunk.to}, base, theirs);
    const std::string version = applied(base, around.from, around.to, theirs);
    const auto lines = lines_of(version);
    return !std::ranges::includes(old_lines, lines) && std::ranges::includes(our_lines, lines);
  });
  const std::string rest = applied(base, 0, base.size(), left);
  const std::size_t changed = distance(base, rest);
  return changed > 0 && changed + distance(rest, ours) == distance(base, ours) ? Hunks() : left;
}

std::string one_below_the_other(std::string_view ours, std::string_view theirs) {
  return std::string(ours).append(ours.empty() || theirs.empty() ? "" : "\n").append(theirs);
}

bool goes_on_from(std::string_view text, std::string_view start) {
  return text.starts_with(start) && !parts_a_number(text, start.size());
}

MergedProse woven(std::string_view base, std::string_view ours, std::string_view theirs) {
  if (base.empty()) {
    if (goes_on_from(ours, theirs) || std::ranges::includes(lines_of(ours), lines_of(theirs)))
      return {std::string(ours)};
    if (goes_on_from(theirs, ours) || std::ranges::includes(lines_of(theirs), lines_of(ours)))
      return {std::string(theirs)};
    return {one_below_the_other(ours, theirs), true};
  }
  const Hunks all_ours = hunks_between(base, ours);
  const Hunks all_theirs = not_yet_merged(base, ours, hunks_between(base, theirs));
  const auto not_included = [](Hunks hunks, const Hunks& others) {
    std::erase_if(hunks, [&](const Hunk& hunk) {
      return std::ranges::any_of(others, [&](const Hunk& other) { return includes(other, hunk); });
    });
    return hunks;
  };
  const Hunks their = not_included(all_theirs, all_ours), our = not_included(all_ours, their);
  Hunks all = our;
  all.insert(all.end(), their.begin(), their.end());
  Hunks rewritten;
  for (const Hunk& hunk : our) {
    const bool is_covered = !rewritten.empty() && hunk.to <= rewritten.back().to;
    if (is_covered ||
        std::ranges::none_of(their, [&](const Hunk& other) { return rewrite_one_passage(hunk, other); }))
      continue;
    Hunk both = paragraphs_around({hunk.from, hunk.to}, base, all);
    both.text = one_below_the_other(applied(base, both.from, both.to, all_ours),
                                    applied(base, both.from, both.to, all_theirs));
    rewritten.push_back(std::move(both));
  }
  for (const Hunk& both : rewritten) {
    std::erase_if(all, [&](const Hunk& hunk) { return hunk.from >= both.from && hunk.to <= both.to; });
    all.push_back(both);
  }
  return {applied(base, 0, base.size(), all), !rewritten.empty()};
}

}  // namespace

MergedProse merge_prose(std::string_view base, std::string_view ours, std::string_view theirs) {
  MergedProse merged = woven(base, ours, theirs);
  // Where the changes are so entangled that theirs cannot be found in the result, it would grow at each
  // merge.
  const bool is_settled = merged.text == ours || woven(base, merged.text, theirs).text == merged.text;
  if (is_settled && count_characters(merged.text) <= limits::text_characters) return merged;
  return {.text = std::string(ours), .clashed = true, .has_both = false};
}

}  // namespace muster
