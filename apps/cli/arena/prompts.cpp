#include "cli/arena/prompts.hpp"

#include <algorithm>
#include <iostream>

#include "cli/command.hpp"
#include "cli/console.hpp"
#include "core/encoding.hpp"
#include "core/message.hpp"
#include "core/text.hpp"

namespace muster::cli {

std::string ask(std::string_view prompt) {
  while (true) {
    tell_as_is(inked(prompt, Ink::bold, Stream::error) + ' ');
    std::string line;
    if (!std::getline(std::cin, line)) {
      tell("");
      throw CommandError("The input ended before the character was finished, so nothing was saved.");
    }
    if (check_utf8(line)) return std::string(trim(line));
    tell("That is not UTF-8 text.");
  }
}

std::size_t ask_which(std::string_view prompt, const std::vector<std::vector<std::string>>& names_by_option) {
  while (true) {
    const std::string typed = fold(ask(prompt));
    std::vector<std::size_t> begun;
    NearestMatch nearest(typed);
    for (std::size_t at = 0; at < names_by_option.size(); ++at) {
      if (typed == std::to_string(at + 1)) return at;
      for (const std::string& name : names_by_option[at]) {
        if (fold(name) == typed) return at;
        if (fold(name).starts_with(typed) && std::ranges::count(begun, at) == 0) begun.push_back(at);
        nearest.consider(name);
      }
    }
    if (begun.size() == 1) return begun.front();
    const std::string meant = nearest.slip_for();
    tell(say("Give one of the choices, or its number from 1 to {}.{}", names_by_option.size(),
             meant.empty() || typed.size() < 3 ? "" : nearest.hint()));
  }
}

bool ask_yes_or_no(std::string_view prompt) {
  return ask_which(say("{} (yes or no)", prompt), {{"yes"}, {"no"}}) == 0;
}

}  // namespace muster::cli
