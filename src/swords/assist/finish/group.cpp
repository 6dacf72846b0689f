#include "swords/assist/finish/group.hpp"

#include <set>

#include "core/message.hpp"
#include "core/text.hpp"

namespace muster::swords {
namespace {

/// As in "Dessian Silver Guard".
constexpr std::size_t most_words_in_a_name = 4;

std::vector<std::string> words_of(std::string_view text) {
  std::vector<std::string> words{""};
  for (const char letter : fold(text)) {
    if (letter != ' ' && letter != ',' && letter != ':')
      words.back() += letter;
    else if (!words.back().empty())
      words.emplace_back();
  }
  if (words.back().empty()) words.pop_back();
  return words;
}

/// The word, and what it may be the plural of.
std::vector<std::string> singulars(const std::string& word) {
  std::vector<std::string> forms{word};
  for (const auto& [plural, singular] : {std::pair{"s", ""}, {"ies", "y"}, {"ves", "f"}}) {
    if (word.ends_with(plural))
      forms.push_back(word.substr(0, word.size() - std::string_view(plural).size()) + singular);
  }
  return forms;
}

class GroupLineReader {
 public:
  GroupLineReader(const Tables& tables, GroupLine usual) : tables_(tables), line_(std::move(usual)) {}

  Result<GroupLine> read(std::string_view text) && {
    const std::vector<std::string> words = words_of(text);
    for (std::size_t at = 0; at < words.size();) {
      std::size_t length = std::min(most_words_in_a_name, words.size() - at);
      while (length > 0 && !took(join(std::span(words).subspan(at, length), " "))) --length;
      if (length == 0) return unreadable(in_quotes(text), unknown(words[at]));
      if (!twice_.empty())
        return unreadable(in_quotes(text),
                          say("has more than one {}. Give each kind of NPC its own quotes.", twice_));
      at += length;
    }
    return std::move(line_);
  }

 private:
  bool took(const std::string& phrase) {
    if (phrase.size() <= 9 && phrase.find_first_not_of("0123456789") == std::string::npos) {
      line_.count = static_cast<Amount>(parse_decimal(phrase).value_or(0));
      return noted("number");
    }
    NpcRequest& request = line_.request;
    if (phrase == "any") {
      request.role.clear();
      return noted("role");
    }
    return std::ranges::any_of(singulars(phrase), [&](const std::string& name) {
      const auto takes = [&](const auto& table, std::string& typed, std::string_view noun) {
        if (!table.find(name)) return false;
        typed = name;
        return noted(noun);
      };
      return takes(tables_.casting->roles, request.role, "role") ||
             takes(tables_.power_levels, request.power_level, "power level") ||
             takes(tables_.races, request.race, "race");
    });
  }

  bool noted(std::string_view noun) {
    if (!named_.insert(noun).second) twice_ = noun;
    return true;
  }

  std::string unknown(const std::string& word) const {
    NearestMatch nearest(word);
    const auto consider = [&](const auto& table) {
      for (const Named& row : table) nearest.consider(row.id);
    };
    consider(tables_.casting->roles);
    consider(tables_.power_levels);
    consider(tables_.races);
    const std::string hint = nearest.hint();
    return say("{} is no number, role, power level or race.{}", in_quotes(word),
               hint.empty() ? " See them with: muster list swords roles" : hint);
  }

  const Tables& tables_;
  GroupLine line_;
  std::set<std::string_view> named_;
  std::string_view twice_;
};

}  // namespace

Result<GroupLine> read_group_line(const Tables& tables, std::string_view text, GroupLine usual) {
  return GroupLineReader(tables, std::move(usual)).read(text);
}

}  // namespace muster::swords
