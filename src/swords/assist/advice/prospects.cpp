#include "swords/assist/advice/prospects.hpp"

#include "core/text.hpp"
#include "swords/combat/blow_words.hpp"
#include "swords/editing/changes.hpp"

namespace muster::swords {
namespace {

/// What fits one line of small print on a phone.
constexpr std::size_t line_characters = 46;

struct NamedFigure {
  std::string name;
  Amount value = 0;
};

std::string change_text(const std::string& name, Amount change) {
  const bool is_one_point = std::abs(change) == 1 && name == "skill points";
  return say("{}{} {}", change < 0 ? "−" : "+", std::abs(change), is_one_point ? "skill point" : name);
}

bool has_figures(const Perk& perk) { return !perk.modifiers.empty() || !perk.effects.empty(); }

class Prospector {
 public:
  Prospector(const Rested& now, const Foe* foe, bool at_creation)
      : now_(now),
        tables_(now.build.tables),
        foe_(foe),
        at_creation_(at_creation),
        figures_(figures_in(now)) {
    if (foe) matchup_.emplace(now.fighter, *foe);
  }

  void add_attributes() {
    for (const Attribute& attribute : tables_.attributes) {
      const std::size_t at = tables_.attributes.id_of(attribute).index;
      const auto moved_by = [&](Amount points) {
        Choices choices = now_.build.choices;
        choices.attributes[at] += points;
        return choices;
      };
      Prospect prospect = prospect_of("attributes." + attribute.id, attribute.name, moved_by(1));
      const std::vector<NamedFigure> higher = figures_in(Rested(now_.build.rules, moved_by(2)));
      const std::vector<NamedFigure> lower = figures_in(Rested(now_.build.rules, moved_by(-1)));
      bool last_counts = now_.build.choices.attributes[at] <= attribute.minimum();
      for (std::size_t figure = 0; figure < figures_.size(); ++figure) {
        const auto& [name, value] = figures_[figure];
        if (higher[figure].value == value) continue;
        prospect.serves.push_back(name);
        prospect.changes_with_two.push_back(change_text(name, higher[figure].value - value));
        if (lower[figure].value == value) prospect.rounded.push_back(name);
        last_counts = last_counts || lower[figure].value != value;
      }
      prospect.is_idle = !last_counts && !prospect.rounded.empty();
      add_tests(prospect, attribute);
      found.push_back(std::move(prospect));
    }
  }

  void add_perks(Side side) {
    for (const Perk& perk : tables_.perks(side)) {
      const OwnedPerk* owned = now_.build.owned_perks.find(perk);
      const Amount next = (owned ? owned->value() : 0) + 1;
      if (!has_figures(perk) || next > (perk.counted() ? perk.times : perk.ranks())) continue;
      Choices choices = now_.build.choices;
      set_perk(choices, now_.build, perk, next);
      add_if_any(prospect_of(say("{}.{}", key_of(side), perk.id), perk.name, std::move(choices)));
    }
  }

  void add_talents() {
    for (const Talent& talent : tables_.talents) {
      const Id<Talent> id = tables_.talents.id_of(talent);
      const bool is_known = std::ranges::count(now_.build.choices.talents, id, &Learned<Talent>::id) > 0;
      if (talent.effects.empty() || (is_known && !talent.repeatable)) continue;
      Choices choices = now_.build.choices;
      const bool names_the_weapon = talent.asks == Talent::Asks::weapon && matchup_ && matchup_->dealt;
      choices.talents.push_back({.id = id, .choice = names_the_weapon ? matchup_->dealt->weapon->name : ""});
      add_if_any(prospect_of("talents." + talent.id, talent.name, std::move(choices)));
    }
  }

  void add_school_level() {
    Choices choices = now_.build.choices;
    if (now_.build.school && ++choices.school_level <= tables_.school_levels.highest())
      add_if_any(prospect_of("school_level", "School level", std::move(choices)));
  }

  std::vector<Prospect> found;

 private:
  /// Always the same figures, in the same order.
  std::vector<NamedFigure> figures_in(const Rested& character) const {
    const Standing& standing = character.sheet.standing;
    std::vector<NamedFigure> figures;
    for (const Derived& value : tables_.derived)
      figures.push_back({value.name, standing.stats[tables_.derived.id_of(value)]});
    if (at_creation_) figures.push_back({"skill points", character.build.budgets.skills.total});
    figures.push_back({"fatigue before you tire", standing.next_fatigue.value_or(0)});
    return figures;
  }

  void add_tests(Prospect& prospect, const Attribute& attribute) const {
    std::vector<std::string> skills;
    for (const Skill& skill : tables_.skills) {
      if (std::ranges::count(skill.attributes, attribute.id, fold) > 0) skills.push_back(skill.name);
    }
    if (!skills.empty()) prospect.serves.push_back("tests of " + join(skills));
  }

  Prospect prospect_of(std::string field, const std::string& name, Choices changed) const {
    const Rested then(now_.build.rules, std::move(changed));
    Prospect prospect{std::move(field), name};
    const std::vector<NamedFigure> figures = figures_in(then);
    for (std::size_t at = 0; at < figures.size(); ++at) {
      if (const Amount change = figures[at].value - figures_[at].value; change != 0)
        prospect.changes.push_back(change_text(figures[at].name, change));
    }
    const Encumbrance* load = then.sheet.standing.load.encumbrance;
    if (load != now_.sheet.standing.load.encumbrance)
      prospect.changes.insert(prospect.changes.begin(), "load " + load->name);
    if (!matchup_) return prospect;
    const Matchup after(then.fighter, *foe_);
    prospect.to_wound = after.to_wound();
    prospect.to_be_wounded = after.to_be_wounded();
    const auto compare = [&](const std::string& what, double was, double is) {
      if (percent_text(was) != percent_text(is))
        prospect.odds.push_back(say("{}: {} → {}", what, percent_text(was), percent_text(is)));
    };
    compare("Wound " + foe_->called, matchup_->to_wound(), after.to_wound());
    compare("Wounded by " + foe_->called, matchup_->to_be_wounded(), after.to_be_wounded());
    return prospect;
  }

  void add_if_any(Prospect prospect) {
    if (!prospect.changes.empty() || !prospect.odds.empty()) found.push_back(std::move(prospect));
  }

  const Rested& now_;
  const Tables& tables_;
  const Foe* foe_;
  bool at_creation_;
  std::vector<NamedFigure> figures_;
  std::optional<Matchup> matchup_;
};

}  // namespace

std::string Prospect::line() const {
  const bool is_attribute = field.starts_with("attributes.");
  if (!is_attribute && !odds.empty()) return odds.front();
  std::string line = is_idle ? "Half a point lost. Next: " : is_attribute ? "Next point: " : "With it: ";
  const std::span<const std::string> shown = changes.empty() ? changes_with_two : changes;
  if (shown.empty()) return line + "only its tests";
  if (changes.empty()) line = "Two more points: ";
  line += shown.front();
  for (const std::string& change : shown.subspan(1)) {
    if (count_characters(line) + 2 + count_characters(change) > line_characters) return line + "…";
    line += ", " + change;
  }
  return line;
}

std::vector<Prospect> prospects_of(const Rested& now, const Foe* foe, ProspectGroup group, bool at_creation) {
  Prospector prospector(now, foe, at_creation);
  switch (group) {
    case ProspectGroup::attributes:
      prospector.add_attributes();
      break;
    case ProspectGroup::boons:
      prospector.add_perks(Side::boons);
      break;
    case ProspectGroup::banes:
      prospector.add_perks(Side::banes);
      break;
    case ProspectGroup::talents:
      prospector.add_talents();
      break;
    case ProspectGroup::school_level:
      prospector.add_school_level();
      break;
  }
  return std::move(prospector.found);
}

}  // namespace muster::swords
