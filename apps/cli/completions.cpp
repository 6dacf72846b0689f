#include "cli/completions.hpp"

#include "core/message.hpp"
#include "core/text.hpp"

namespace muster::cli {
namespace {

/// What may come next on a command line. `line` is a shell pattern for the words so far, after "muster".
struct Offer {
  std::string line;
  std::vector<std::string> words;
};

/// The most particular first. Words that start with a hyphen are options.
void add_offers(std::vector<Offer>& offers, const Command& command, const std::string& line) {
  Offer first_word{line};
  for (const Command& subcommand : command.subcommands) {
    add_offers(offers, subcommand, say("{} {}", line, subcommand.name));
    first_word.words.push_back(subcommand.name);
  }
  Offer options{command.run ? line + " *" : line, {"--help"}};
  for (const Parameter& parameter : command.parameters) {
    const std::string name = parameter.name.substr(parameter.name.rfind(',') + 1);
    if (!name.starts_with('-')) {
      if (&parameter == command.parameters.data()) first_word.words = parameter.suggestions;
      continue;
    }
    options.words.push_back(name);
    if (!parameter.suggestions.empty()) offers.push_back({say("{}* {}", line, name), parameter.suggestions});
  }
  first_word.words.insert(first_word.words.end(), options.words.begin(), options.words.end());
  offers.push_back(std::move(first_word));
  if (command.run) offers.push_back(std::move(options));
}

/// A branch for each offer: `before`, its pattern, `between`, its words and `after`.
std::string branches(const Command& program, std::string_view before, std::string_view between,
                     std::string_view after, std::string_view star) {
  std::vector<Offer> offers;
  add_offers(offers, program, "");
  std::string text;
  for (const Offer& offer : offers) {
    std::string pattern;
    for (const char c : offer.line) pattern += c == '*' ? star : std::string_view(&c, 1);
    text += say("{}'{}'{}{}{}\n", before, pattern, between, join(offer.words, " "), after);
  }
  return text;
}

}  // namespace

std::string bash_completions(const Command& program) {
  return say(R"x(_muster() {
  local line='' word offers='' typed=${COMP_WORDS[COMP_CWORD]}
  for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do line+=" $word"; done
  case $line in
{}  esac
  COMPREPLY=()
  for word in $offers; do
    if [[ $word == "$typed"* && ($word != -* || $typed == -*) ]]; then COMPREPLY+=("$word"); fi
  done
}
complete -o default -F _muster muster
)x",
             branches(program, "    ", ") offers='", "' ;;", "'*'"));
}

std::string zsh_completions(const Command& program) {
  return say(R"x(#compdef muster
local line='' word
local -a offers
for word in "${(@)words[2,CURRENT-1]}"; do line+=" $word"; done
case $line in
{}esac
[[ $PREFIX == -* ]] || offers=(${offers:#-*})
compadd -a offers || _files
)x",
             branches(program, "  ", ") offers=(", ") ;;", "'*'"));
}

std::string fish_completions(const Command& program) {
  return say(R"x(function __muster_offers
    set -l line ''
    for word in (commandline -opc)[2..-1]
        set line "$line $word"
    end
    set -l offers
    switch $line
{}    end
    if string match -q -- '-*' (commandline -ct)
        string match -- '-*' $offers
    else
        string match -v -- '-*' $offers
    end
end
complete -c muster -a '(__muster_offers)'
complete -c muster -f -n '__muster_offers >/dev/null'
)x",
             branches(program, "        case ", "\n            set offers ", "", "*"));
}

}  // namespace muster::cli
