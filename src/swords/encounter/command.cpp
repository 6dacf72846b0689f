#include "swords/encounter/command.hpp"

#include <algorithm>
#include <map>

#include "core/ids.hpp"
#include "core/text.hpp"

namespace muster::swords::encounter {
namespace {

std::string shell_word(std::string_view word) {
  constexpr std::string_view plain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_.,-";
  if (!word.empty() && word.find_first_not_of(plain) == std::string_view::npos) return std::string(word);
  std::string text = "'";
  for (const char letter : word) text += letter == '\'' ? std::string("'\\''") : std::string(1, letter);
  return text + "'";
}

std::string group_words(std::size_t count, const Kind& kind) {
  std::vector<std::string> words{std::to_string(count), kind.role.empty() ? "any" : kind.role,
                                 kind.power_level, kind.race};
  std::erase(words, "");
  return count == 0 ? "0" : join(words, " ");
}

bool is_as_drawn(const Result<NpcMaker>& maker, const Line& line, const Member& member, Json file) {
  const Result<Npc> npc = maker.and_then(
      [&](const NpcMaker& made) { return made.make({member.number, line.stream, member.rerolls}); });
  file.erase("id");
  return npc && fingerprint(choices_json(npc->choices, maker->rules())) == fingerprint(file);
}

}  // namespace

Command command_for(SwordsGame& game, const Encounter& encounter) {
  Command command{"muster npc"};
  // By stream: the kind, and each number's rerolls, with "x" for one that is gone.
  std::map<Amount, std::pair<Kind, std::vector<std::string>>> streams;
  for (const Line& line : encounter.lines) {
    const auto [stream, is_first] = streams.try_emplace(line.stream, line.kind, std::vector<std::string>());
    std::vector<std::string>& places = stream->second.second;
    const Result<NpcMaker> maker = encounter.maker_for(game, line);
    for (const Member& member : line.members) {
      const auto number = static_cast<std::size_t>(member.number);
      if (is_first && number >= places.size()) places.resize(number + 1, "x");
      // After a merge, two may have been drawn for one place.
      const bool has_place = is_first && places[number] == "x";
      if (has_place) places[number] = std::to_string(member.rerolls);
      if (!has_place || !is_as_drawn(maker, line, member, encounter.file_of(member)))
        command.others.push_back(member.id);
    }
  }
  std::vector<std::string> rerolls;
  for (Amount stream = 0; !streams.empty() && stream <= streams.rbegin()->first; ++stream) {
    const auto& [kind, places] = streams[stream];
    command.text += ' ' + shell_word(group_words(places.size(), kind));
    rerolls.insert(rerolls.end(), places.begin(), places.end());
  }
  while (!rerolls.empty() && rerolls.back() == "0") rerolls.pop_back();

  const Json usual = game.blank({}).map([](const auto& blank) { return blank->file(); }).value_or(Json());
  const Json* usual_rules = usual.find("rules");
  if (!usual_rules || encounter.rules != *usual_rules) command.rules_file = "rules.json";
  command.text += " --seed " + shell_word(encounter.seed);
  const auto add = [&](std::string_view option, std::string_view value) {
    if (!value.empty()) command.text += say(" {} {}", option, shell_word(value));
  };
  add("--rerolls", join(rerolls, ","));
  add("--rules", command.rules_file);
  add("--name", trim(encounter.name));
  return command;
}

}  // namespace muster::swords::encounter
