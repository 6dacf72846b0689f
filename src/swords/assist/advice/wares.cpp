#include "swords/assist/advice/wares.hpp"

#include <cmath>

#include "core/text.hpp"
#include "swords/assist/advice/wearing.hpp"
#include "swords/combat/blow_words.hpp"

namespace muster::swords {
namespace {

class Appraiser {
 public:
  Appraiser(const Rested& now, const Foe& foe)
      : now_(now),
        tables_(now.build.tables),
        foe_(foe),
        worn_(worn_by(now.build)),
        threats_(now.fighter, {&foe, 1}),
        to_wound_(Matchup(now.fighter, foe).to_wound()),
        to_be_wounded_(threats_.chance_in(now.fighter.body)),
        armed_(now.fighter) {}

  std::optional<Ware> appraise(const Item& item) {
    if (item.kind == ItemKind::melee) return weapon(item);
    if (item.kind == ItemKind::shield) return shield(item);
    if (item.kind == ItemKind::armour && std::ranges::count(worn_, &item, &Worn::item) == 0)
      return armour(item);
    return std::nullopt;
  }

 private:
  Ware weapon(const Item& item) {
    const Arm arm = arm_with(now_.sheet, item, item.name);
    armed_.weapons = {weapon_of(now_.sheet, arm)};
    const Result<Aimed> blow = aim_blow(armed_, foe_.fighter);
    return {.item = &item,
            .before = to_wound_,
            .after = blow ? blow->odds.wound : 0,
            .is_proficient = arm.proficient};
  }

  /// Notes the level of encumbrance with so much more weight, and gives the dice that this adds to the pool.
  Amount weigh(Ware& ware, Amount more) const {
    const Load& load = now_.sheet.standing.load;
    const Load then = load_under(tables_, now_.sheet.standing.stats, {.weight = load.weight + more});
    if (then.level != load.level) ware.load = then.encumbrance;
    return then.combat_pool - load.combat_pool;
  }

  Threats threats_with(Amount dice, const std::optional<Defence>& shield = {}) {
    armed_.defences = now_.fighter.defences;
    if (shield) armed_.defences.push_back(*shield);
    for (Defence& defence : armed_.defences) defence.pool = std::max<Amount>(0, defence.pool + dice);
    return {armed_, {&foe_, 1}};
  }

  Ware shield(const Item& item) {
    Ware ware{.item = &item, .before = to_be_wounded_};
    const Amount dice = weigh(ware, item.weight.value_or(0));
    const bool has_a_hand = has_a_free_hand(arms_within_reach(now_.sheet));
    ware.after = threats_with(dice, has_a_hand ? defence_of(now_.sheet, arm_with(now_.sheet, item, item.name))
                                               : std::nullopt)
                     .chance_in(now_.fighter.body);
    return ware;
  }

  Ware armour(const Item& item) {
    Ware ware{.item = &item, .before = to_be_wounded_};
    std::vector<Worn> worn{{.item = &item, .side = item.side}};
    std::vector<const Item*> moved{&item};
    Amount more = item.weight.value_or(0);
    for (const Worn& piece : worn_) {
      if (can_wear_together(item, *piece.item)) {
        worn.push_back(piece);
        continue;
      }
      ware.replaces.emplace_back(piece.name);
      moved.push_back(piece.item);
      more -= figures_of(tables_, now_.build.choices.inventory[piece.entry]).weight.value_or(0);
    }
    const Armour armour(tables_, worn);
    armed_.body = now_.fighter.body;
    for (const Item* piece : moved) {
      for (const Coverage& part : piece->coverage)
        add_armour(armed_.body[part.location.index] = {}, armour, part.location);
    }
    const Amount dice = weigh(ware, more);
    ware.after = dice == 0 ? threats_.chance_in(armed_.body) : threats_with(dice).chance_in(armed_.body);
    return ware;
  }

  const Rested& now_;
  const Tables& tables_;
  const Foe& foe_;
  std::vector<Worn> worn_;
  Threats threats_;
  double to_wound_;
  double to_be_wounded_;
  /// The character with whatever is being tried.
  Fighter armed_;
};

}  // namespace

std::string Ware::line() const {
  if (item->is_weapon()) {
    const std::string with = percent_text(after), without = percent_text(before);
    return say("Wounds {}{} ({})", with, is_proficient ? "" : ", untrained",
               with == without ? "as now" : "now " + without);
  }
  const std::string was = fine_percent_text(before), is = fine_percent_text(after);
  return (was == is ? "No gain" : say("Wounded {} (now {})", is, was)) +
         (load ? say(", {} load", load->name) : "");
}

std::vector<Ware> rank_wares(const Rested& now, const Foe& foe) {
  Appraiser appraiser(now, foe);
  std::vector<Ware> wares;
  for (const Item& item : now.build.tables.items) {
    if (std::optional<Ware> ware = appraiser.appraise(item)) wares.push_back(std::move(*ware));
  }
  std::ranges::sort(wares, {}, [](const Ware& ware) {
    return std::tuple(-std::llround(ware.gain() * 1e9), ware.item->price.value_or(price_limit), ware.item);
  });
  return wares;
}

}  // namespace muster::swords
