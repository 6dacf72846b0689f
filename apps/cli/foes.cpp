#include "cli/foes.hpp"

#include <filesystem>

#include "cli/files.hpp"
#include "core/encoding.hpp"
#include "core/json_parse.hpp"

namespace muster::cli {

const swords::SwordsCharacter& as_swords(const Character& character, std::string_view source) {
  const auto* own = dynamic_cast<const swords::SwordsCharacter*>(&character);
  if (!own)
    throw CommandError(say("{}: is an Arena character, and this is only for Song of Swords.", source));
  return *own;
}

bool names_a_file(const std::string& typed) {
  std::error_code unused;
  return typed == "-" || typed.find_first_of("./") != std::string::npos ||
         std::filesystem::is_regular_file(typed, unused);
}

swords::Foe foe_argument(const Engine& engine, const Arguments& arguments, const std::string& name,
                         const swords::Build& beside) {
  const std::string typed = arguments.text(name).value_or("");
  if (typed.empty()) throw CommandError(name + ": must name a file or a role.");
  if (!names_a_file(typed)) {
    Result<swords::Foe> foe = typical_foe(beside.rules, beside.power_level, printable(typed));
    if (!foe) foe.error().problems.front().path = name;
    return must(std::move(foe));
  }
  const std::string source = source_name(typed);
  const auto character = must(
      engine.open(must(parse_json(read_file(typed)), source), rules_argument(engine, arguments)), source);
  return foe_from(swords::Sheet(as_swords(*character, source).play()));
}

Parameter against_parameter() {
  return {"--against", "A character's file, or a role such as knight; by default four typical foes", "FOE"};
}

std::vector<swords::Foe> foes_argument(const Engine& engine, const Arguments& arguments,
                                       const swords::Build& beside) {
  if (arguments.has("--against")) return {foe_argument(engine, arguments, "--against", beside)};
  std::vector<swords::Foe> foes = typical_foes(beside.rules, beside.power_level);
  if (foes.empty())
    throw CommandError("These rules leave no typical foe to measure against. Name one with --against.");
  return foes;
}

}  // namespace muster::cli
