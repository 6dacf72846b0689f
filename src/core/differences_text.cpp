// The words for differences.
#include "core/differences.hpp"
#include "core/json_write.hpp"
#include "core/message.hpp"
#include "core/text.hpp"

namespace muster {
namespace {

Amount amount_of(const std::optional<Line>& line) { return line ? line->amount : 0; }
Amount gain_of(const Difference& change) { return amount_of(change.after) - amount_of(change.before); }
const std::string& phrase_of(const Line& line) { return line.phrase.empty() ? line.label : line.phrase; }

std::string worded_sentence(const Difference& change) {
  const Line& line = change.line();
  const bool is_text = line.measure == Measure::text;
  const auto words = [&](const Line& side) { return is_text ? in_quotes(side.text) : side.text; };
  const std::string& what = phrase_of(line);
  if (line.measure == Measure::state)
    return say("{} {} as {}", change.after ? "Mark" : "No longer mark", what, line.text);
  if (!change.before)
    return is_text ? say("Set {} to {}", what, words(line)) : say("Choose {} {}", what, words(line));
  if (!change.after)
    return is_text ? say("Clear {}, {}", what, words(line)) : say("Drop {} {}", what, words(line));
  // Long texts may differ only past the part that is quoted.
  if (words(*change.before) == words(*change.after)) return say("Change {}", what);
  return say("Change {} from {} to {}", what, words(*change.before), words(*change.after));
}

std::string points_sentence(const Line& line, Amount gain) {
  return gain > 0 ? say("Add {} {} to {}", gain, line.unit, phrase_of(line))
                  : say("Take {} {} from {}", -gain, line.unit, phrase_of(line));
}

void add_moves(std::vector<std::string>& sentences, std::span<const Difference> pool) {
  std::vector<Amount> gains;
  for (const Difference& change : pool) gains.push_back(gain_of(change));
  for (std::size_t to = 0; to < pool.size(); ++to) {
    const Line& line = pool[to].line();
    for (std::size_t from = 0; from < pool.size() && gains[to] > 0; ++from) {
      const Amount moved = std::min(gains[to], -gains[from]);
      if (moved <= 0) continue;
      sentences.push_back(
          say("Move {} {} from {} to {}", moved, line.unit, phrase_of(pool[from].line()), phrase_of(line)));
      gains[to] -= moved;
      gains[from] += moved;
    }
    if (gains[to] > 0) sentences.push_back(points_sentence(line, gains[to]));
  }
  for (std::size_t from = 0; from < pool.size(); ++from) {
    if (gains[from] < 0) sentences.push_back(points_sentence(pool[from].line(), gains[from]));
  }
}

}  // namespace

std::string shown(const std::optional<Line>& line) {
  if (!line) return "";
  if (line->measure == Measure::money) return to_text(Money{line->amount});
  return line->is_number() ? std::to_string(line->amount) : line->text;
}

std::string sentence(const Difference& change) {
  if (!change.words.empty()) return change.words;
  const Line& line = change.line();
  if (line.is_effect) {
    const auto side = [&](const std::optional<Line>& value) { return value ? shown(value) : "none"; };
    return say("{}: {} → {}", phrase_of(line), side(change.before), side(change.after));
  }
  if (!line.is_number()) return worded_sentence(change);
  const Amount from = amount_of(change.before);
  const Amount to = amount_of(change.after);
  if (line.measure == Measure::points) return points_sentence(line, to - from);
  if (line.measure == Measure::deed) {
    const std::string deed = to > from ? title_of(line.unit) : say("No longer {}", line.unit);
    return say("{} {}{}", deed, phrase_of(line),
               std::abs(to - from) > 1 ? say(" ×{}", std::abs(to - from)) : "");
  }
  const std::string_view verb = to > from ? "Raise" : "Lower";
  if (line.measure == Measure::money)
    return say("{} {} from {} to {}", verb, phrase_of(line), Money{from}, Money{to});
  if (line.measure == Measure::level || (from != 0 && to != 0))
    return say("{} {} from {} to {}", verb, phrase_of(line), from, to);
  const std::string how_many =
      from + to == 1 ? "" : say(" {}{}", line.measure == Measure::rank ? "at rank " : "×", from + to);
  return say("{} {}{}", to != 0 ? "Add" : "Drop", phrase_of(line), how_many);
}

std::vector<std::string> choice_sentences(std::span<const Difference> differences) {
  std::vector<std::string> sentences;
  for (std::size_t at = 0; at < differences.size();) {
    std::size_t end = at;
    while (end < differences.size() && differences[end].line().measure == Measure::points) ++end;
    if (end > at) {
      add_moves(sentences, differences.subspan(at, end - at));
      at = end;
    } else if (const Difference& change = differences[at++]; !change.line().is_effect) {
      sentences.push_back(sentence(change));
    }
  }
  return sentences;
}

std::vector<std::string> effect_sentences(std::span<const Difference> differences) {
  std::vector<std::string> sentences;
  for (const Difference& change : differences) {
    if (change.line().is_effect) sentences.push_back(sentence(change));
  }
  return sentences;
}

Json to_json(const Differences& differences) {
  return json_list(differences, [](const Difference& change) {
    const Line& line = change.line();
    Json json = Json().add("id", line.id).add("group", line.group).add("label", line.label);
    json.add("effect", line.is_effect)
        .add("changed", change.changed())
        .add("before", shown(change.before))
        .add("after", shown(change.after))
        .add("text", change.changed() ? sentence(change) : "");
    if (change.changed() && line.is_number()) json.add("by", gain_of(change));
    return json;
  });
}

std::string plain_words(const Json& value) {
  if (const std::string* text = value.as_string()) return *text;
  if (const bool* flag = value.as_bool()) return *flag ? "yes" : "no";
  std::vector<std::string> parts;
  if (const Json::Array* list = value.as_array()) {
    for (const Json& entry : *list) parts.push_back(plain_words(entry));
  } else if (const Json::Object* members = value.as_object()) {
    for (const auto& [key, member] : *members)
      parts.emplace_back(trim(say("{} {}", fold(title_of(key)), plain_words(member))));
  } else if (!value.is_null()) {
    return to_line(value);
  }
  return join(parts);
}

}  // namespace muster
