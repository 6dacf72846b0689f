#include <algorithm>
#include <utility>

#include "arena/present/odds_json.hpp"
#include "cli/arena/options.hpp"
#include "cli/arena/subcommands.hpp"
#include "cli/console.hpp"
#include "cli/inputs.hpp"
#include "core/json_write.hpp"

namespace muster::cli {
namespace {

using namespace arena;

std::string bar(double share, std::size_t width) {
  constexpr std::array<std::string_view, 8> ends{"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"};
  const auto eighths = static_cast<std::size_t>(share * static_cast<double>(width * ends.size()));
  std::string text;
  for (std::size_t cell = 0; cell < eighths / ends.size(); ++cell) text += "█";
  return text.append(ends[eighths % ends.size()]);
}

std::string throw_text(const Throw& dice) {
  const int highest = dice.lowest + dice.faces - 1;
  std::string text =
      say("{} {} of {} to {}", dice.count, dice.count == 1 ? "die" : "dice", dice.lowest, highest);
  if (dice.count * highest > dice.limit) text += say(", thrown again above {}", dice.limit);
  return text;
}

Document chart(int n, Dice dice) {
  const Throw thrown = Throw::of(n, dice);
  const Distribution distribution = distribution_of(thrown);
  const Ways likeliest = std::ranges::max(distribution.ways);
  Grid grid{.columns = {{"Total", true}, {"Chance", true}, {"At least", true}, {""}}};
  Chance at_least{distribution.total(), distribution.total()};
  // Full figures for the rarest totals would leave no room for the bars.
  const auto brief = [](const Chance& chance) {
    return chance.probability() < 0.001 ? "<0.1%" : chance.text();
  };
  const std::size_t width = std::min<std::size_t>(40, text_style().width - 32);
  for (std::size_t total = 0; total < distribution.ways.size(); ++total) {
    const Chance chance{distribution.ways[total], at_least.out_of};
    if (chance.ways == 0) continue;
    grid.rows.push_back({std::to_string(total), brief(chance), brief(at_least),
                         bar(Chance{chance.ways, likeliest}.probability(), width)});
    at_least.ways -= chance.ways;
  }
  return {.title = say("roll({}) with {}", n, dice_text(dice)),
          .subtitle = say("{}; mean {}", throw_text(thrown), rounded_text(mean_of(distribution))),
          .sections = {{.blocks = {std::move(grid)}}},
          .footer = "For the exact fractions, add --json."};
}

/// For the dice that are named, or else for each in turn.
void print_odds(const Arguments& arguments, const std::function<Json(Dice)>& json,
                const std::function<std::string(Dice)>& text) {
  std::optional<Dice> named;
  if (arguments.has("--dice")) named = dice_argument(arguments);
  if (arguments.has("--json")) return print(to_line(odds_by_dice(arena_rules(), named, json)) + '\n');
  std::string_view gap;
  for (const Dice dice : dice_for_odds(named)) print(say("{}{}", std::exchange(gap, "\n"), text(dice)));
}

void print_distribution(const Arguments& arguments) {
  for (const std::string option : {"--race", "--gender", "--at-least"}) {
    if (arguments.has(option)) throw CommandError(say("{}: does not go with --roll.", option));
  }
  const auto n = static_cast<int>(*arguments.integer("--roll", 1, largest_charted_roll));
  print_odds(
      arguments, [&](Dice dice) { return distribution_json(distribution_of(Throw::of(n, dice))); },
      [&](Dice dice) { return render(chart(n, dice), Format::text, text_style()); });
}

void print_target_odds(const Arguments& arguments) {
  for (const std::string option : {"--at-least", "--race", "--gender"}) {
    if (!arguments.has(option))
      throw CommandError(say("{} is missing. Give --race, --gender and --at-least, or else --roll.", option));
  }
  const Race& race = arena_rules().races[*row_argument(arguments, "--race", arena_rules().races)];
  const Attributes& base = race.base(*gender_argument(arguments));
  const Attributes targets = targets_argument(arguments);
  print_odds(
      arguments, [&](Dice dice) { return target_odds_json(chance_of_reaching(base, targets, dice), dice); },
      [&](Dice dice) {
        const Chance chance = chance_of_reaching(base, targets, dice);
        return say("{}\nExactly: {}\n", target_odds_text(chance, dice), chance.fraction());
      });
}

Exit run_odds(const Arguments& arguments) {
  (arguments.has("--roll") ? print_distribution : print_target_odds)(arguments);
  return Exit::done;
}

}  // namespace

Command arena_odds_command() {
  return {"odds",
          "Show the exact odds of a throw, or of reaching attributes",
          R"(An attribute gains roll(20), and the bonus points are roll(25).

Examples:
  muster arena odds --roll 20
  muster arena odds --race nord --gender male --at-least str=70,end=65 --dice original)",
          {{"--roll", "Chart the totals of roll(N), for N from 1 to 100", "N"},
           race_parameter(),
           gender_parameter(),
           targets_parameter(),
           {.name = "--dice",
            .help = "documented, or original for the real game's; by default the odds are given for both",
            .value_name = "DICE",
            .suggestions = dice_parameter().suggestions},
           json_parameter()},
          run_odds};
}

}  // namespace muster::cli
