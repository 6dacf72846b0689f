#include "cli/arena/wizard.hpp"

#include "arena/character.hpp"
#include "arena/present/listings.hpp"
#include "arena/present/odds_json.hpp"
#include "arena/present/sheet.hpp"
#include "arena/quiz.hpp"
#include "cli/arena/prompts.hpp"
#include "cli/arena/typed_points.hpp"
#include "cli/command.hpp"
#include "cli/console.hpp"
#include "core/text.hpp"

namespace muster::cli {
namespace {

using namespace arena;

void show(std::string title, std::vector<Block> blocks) {
  Document page{.title = std::move(title), .sections = {{.blocks = std::move(blocks)}}};
  tell_as_is('\n' + render(std::move(page), Format::text, text_style(Stream::error)) + '\n');
}

std::string number_of(std::size_t index) { return std::to_string(index + 1); }

/// Every answer becomes an edit, so the limits and their reasons are the form's.
class Wizard {
 public:
  explicit Wizard(std::unique_ptr<Character> blank) : character_(std::move(blank)), rules_(build().rules) {}

  std::unique_ptr<Character> run(const Quiz& quiz) {
    tell("A new character for The Elder Scrolls: Arena. Ctrl+D leaves without saving.\n");
    choose_dice();
    choose_class(quiz);
    tell(say("You start with a {}.\n", fold(rules_.starting_weapon(*build().vocation).name)));
    choose_name();
    choose_gender();
    choose_province();
    settle_roll();
    tell_spells();
    choose_portrait();
    tell_as_is('\n' + render(character_->sheet_document(), Format::text, text_style(Stream::error)) + '\n');
    return std::move(character_);
  }

 private:
  const Build& build() const { return arena::as_arena(*character_)->build(); }

  /// Makes all of the edits, or tells why it makes none.
  bool attempt(const std::vector<Edit>& edits) {
    auto next = apply_edits(arena::as_arena(*character_)->with(build().choices), edits, false);
    if (next) {
      character_ = std::move(*next);
    } else {
      tell(next.error().problems.front().message);
    }
    return next.has_value();
  }

  const Class& take_quiz(const Quiz& quiz) const {
    Tally tally{};
    std::size_t asked = 0;
    for (const Question& question : draw_questions(quiz, build().choices.state)) {
      Facts lines{{{"Q.", question.text}}};
      std::vector<std::vector<std::string>> letters;
      for (const Answer& answer : question.answers) {
        letters.push_back({std::string(1, static_cast<char>('a' + letters.size()))});
        lines.facts.push_back({letters.back().front() + ")", answer.text});
      }
      show(say("Question {} of {}", ++asked, questions_asked), {std::move(lines)});
      ++tally[static_cast<std::size_t>(question.answers[ask_which("a, b or c?", letters)].kind)];
    }
    return rules_.classes[suggest_class(quiz, tally)];
  }

  void choose_dice() {
    if (build().choices.dice || build().house.dice) return;
    tell("The real game's dice roll lower than the documented ones, so where you play decides the odds.");
    const bool in_the_game =
        ask_which("Where will you play: in the real game, or elsewhere? (game, or Enter for elsewhere)",
                  {{"game", "real game", "original"}, {"elsewhere", "documented", ""}}) == 0;
    attempt({{"dice", rules_.row(in_the_game ? Dice::original : Dice::documented).id}});
    tell(say("You roll with {}.\n", dice_text(build().dice)));
  }

  void choose_class(const Quiz& quiz) {
    if (ask_which("Choose a class from the list, or by a quiz? (list or quiz)", {{"list"}, {"quiz"}}) == 1) {
      const Class& suggested = take_quiz(quiz);
      tell(say("\nYour answers suggest: {}. {}", suggested.name, abilities_text(suggested)));
      if (ask_yes_or_no("Take this class?") && attempt({{"class", suggested.id}})) return;
    }
    Grid grid{.columns = {{"", true}, {"Class"}, {"Health die", true}, {"Abilities"}}};
    std::vector<std::vector<std::string>> names;
    for (const Class& row : rules_.classes) {
      grid.rows.push_back(
          {number_of(names.size()), row.name, std::to_string(row.health_die), abilities_text(row)});
      names.push_back({row.name});
    }
    show("Classes", {std::move(grid)});
    attempt({{"class", rules_.classes[{ask_which("Class?", names)}].id}});
  }

  void choose_name() {
    while (!attempt({{"name", ask("Name?")}}) || build().choices.name.empty())
      tell("Give the character a name.");
    for (const Issue& warning : character_->report().warnings) {
      if (warning.field == "name") tell(warning.message);
    }
  }

  void choose_gender() {
    attempt({{"gender", rules_.genders[{ask_which("Gender? (male or female)", {{"male"}, {"female"}})}].id}});
  }

  void choose_province() {
    Grid grid = attribute_grid({{"", true}, {"Province"}, {"Race"}}, rules_);
    std::vector<std::vector<std::string>> names;
    for (const Race& row : rules_.races) {
      add_attribute_row(grid, {number_of(names.size()), row.province, row.name}, row.base(build().gender));
      names.push_back({row.province, row.name, row.id});
    }
    show("Provinces", {std::move(grid)});
    attempt({{"race", rules_.races[{ask_which("Province or race?", names)}].id}});
    const Race& race = *build().race;
    tell(
        say("Your home is {}, in {}. {}", rules_.city_name(*build().home_city()), race.province, race.trait));
  }

  void show_roll() const {
    const Build& now = build();
    show(say("Roll {}", now.choices.rerolls + 1),
         {attributes_grid(now),
          Facts{{{"Health",
                  say("{} as the game shows it now, {} at the end", *now.shown_health(), *now.health())},
                 {"Bonus points", say("{} of {} left", now.points_left(), now.roll->bonus_points)}}},
          Note{standing_text(now) + "."}});
  }

  /// True when the answer changed the roll or its points.
  bool change_roll(const std::string& answer) {
    if (answer == "reroll" || answer == "r") return attempt({{"rerolls", 1, Edit::Action::append}});
    if (answer == "auto" || answer == "a") {
      character_ = must(arena::as_arena(*character_)->with_bonus_spent());
      return true;
    }
    std::vector<Edit> edits;
    for (const TypedPoints& part : parse_points(answer))
      edits.push_back(
          {"bonus." + part.attribute, part.number, part.assigned ? Edit::Action::set : Edit::Action::append});
    if (edits.empty()) tell("Type str +5 to add points, str -2 to take some back, or auto, reroll or keep.");
    return !edits.empty() && attempt(edits);
  }

  void settle_roll() {
    show_roll();
    while (true) {
      const int left = build().points_left();
      const std::string answer =
          fold(ask(left > 0 ? "Spend points (as in str +5), auto to suit the class, or reroll?"
                            : "Keep or reroll? (or move points, as in str -2 end +2)"));
      if (answer == "keep" || answer == "k") {
        if (left == 0) return;
        tell(character_->report().errors.front().message);
      } else if (change_roll(answer)) {
        show_roll();
      }
    }
  }

  void tell_spells() const {
    if (!build().vocation->casts_spells()) return;
    std::vector<std::string> names;
    for (const Spell& spell : rules_.spells) names.push_back(spell.name);
    tell(say("You know the spells {}.", join(names, " and ")));
  }

  void choose_portrait() {
    tell("\nThe portrait shows on the HTML sheet and in the app.");
    while (true) {
      const std::string answer = ask("Portrait? (0 to 9, or Enter for 0)");
      if (answer.empty()) return;
      if (!parse_decimal(answer)) {
        tell("Give the portrait's number.");
      } else if (attempt({{"portrait", answer}})) {
        return;
      }
    }
  }

  std::unique_ptr<Character> character_;
  const Rulebook& rules_;
};

}  // namespace

std::unique_ptr<Character> run_wizard(std::unique_ptr<Character> blank, const Quiz& quiz) {
  return Wizard(std::move(blank)).run(quiz);
}

}  // namespace muster::cli
