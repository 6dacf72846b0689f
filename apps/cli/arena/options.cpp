#include "cli/arena/options.hpp"

#include "arena/advice.hpp"
#include "cli/arena/typed_points.hpp"
#include "cli/inputs.hpp"
#include "core/encoding.hpp"
#include "core/text.hpp"

namespace muster::cli {

using namespace arena;

const Rulebook& arena_rules() {
  static Findings findings;
  static const Rulebook rules = read_rulebook(findings);
  return rules;
}

std::optional<std::string> name_argument(const Arguments& arguments, const std::string& option) {
  const std::optional<std::string> typed = arguments.text(option);
  if (!typed) return std::nullopt;
  if (!check_utf8(*typed)) throw CommandError(say("{}: is not UTF-8 text.", option));
  const Json text = trim(*typed);
  Findings findings;
  std::string name = Reader(text, findings, option).name();
  if (findings.failed()) throw CommandError(findings.failure().value(), {});
  if (name.empty()) throw CommandError(say("{}: must not be blank.", option));
  return name;
}

Parameter race_parameter(bool required) {
  return {"--race", "See: muster list arena races", "RACE", required};
}

Parameter gender_parameter(bool required) {
  return {"--gender", "male or female", "GENDER", required, false, {"male", "female"}};
}

std::optional<Gender> gender_argument(const Arguments& arguments) {
  const auto id = row_argument(arguments, "--gender", arena_rules().genders);
  return id ? std::optional(static_cast<Gender>(id->index)) : std::nullopt;
}

Parameter dice_parameter() {
  return {.name = "--dice",
          .help = "documented (the default), or original to roll as the 1994 game does",
          .value_name = "DICE",
          .suggestions = {"documented", "original"}};
}

Dice dice_argument(const Arguments& arguments) {
  const auto id = row_argument(arguments, "--dice", arena_rules().dice);
  return id ? static_cast<Dice>(id->index) : Dice::documented;
}

Parameter targets_parameter() {
  return {.name = "--at-least",
          .help = "Attributes to reach with the bonus points, as in str=55,end=60",
          .value_name = "TARGETS",
          .repeats = true};
}

Attributes attributes_argument(const Arguments& arguments, const std::string& option,
                               Attributes (*read)(const Reader&, const Rulebook&)) {
  const std::string typed = printable(join(arguments.list(option), ","));
  const std::vector<TypedPoints> parts = parse_points(typed);
  if (parts.empty())
    throw CommandError(say("{}: write {} as str=55,end=60, not {}.", option,
                           option == "--at-least" ? "targets" : "attributes", in_quotes(typed)));
  Json given = Json::object();
  for (const TypedPoints& part : parts) given.add(part.attribute, part.number);
  Findings findings;
  const Attributes values = read(Reader(given, findings, option), arena_rules());
  if (findings.failed()) throw CommandError(findings.failure().value(), {});
  return values;
}

Attributes targets_argument(const Arguments& arguments) {
  return arguments.has("--at-least") ? attributes_argument(arguments, "--at-least", read_targets)
                                     : Attributes{};
}

std::string seed_argument(const Arguments& arguments) {
  return name_argument(arguments, "--seed").value_or(new_seed());
}

}  // namespace muster::cli
