#include "swords/assist/advice/kit.hpp"

#include "core/text.hpp"
#include "swords/assist/advice/kit_search.hpp"
#include "swords/assist/advice/rested.hpp"
#include "swords/assist/advice/wearing.hpp"
#include "swords/combat/blow_words.hpp"

namespace muster::swords {
namespace {

bool is_played(const Choices& choices) { return choices.history || choices.condition; }

bool is_whole_piece(const Item& item) {
  return item.kind == ItemKind::armour && !item.coverage.empty() && !item.side;
}

bool suits(const Item& item, const KitWish& wish) {
  if (item.armour_values.front() > wish.best_armour) return false;
  if (wish.manner == Manner::soft && has_quality(item, "Hard")) return false;
  return wish.manner == Manner::any || item.perception_penalty == 0;
}

bool goes_with(const Item& item, std::span<const Worn> worn) {
  return std::ranges::all_of(worn, [&](const Worn& piece) { return can_wear_together(item, *piece.item); });
}

/// The search takes each piece by itself, and so cannot see what two do only together.
bool has_pairs(const KitProblem& problem) {
  std::vector<const Item*> items;
  items.reserve(problem.fixed.size() + problem.pieces.size());
  for (const Worn& piece : problem.fixed) items.push_back(piece.item);
  for (const KitPiece& piece : problem.pieces) items.push_back(piece.item);
  for (const Item* item : items) {
    for (const ArmourRule& rule : item->special) {
      for (const std::string& name : rule.with) {
        const auto id = problem.tables.items.find(name);
        const Item* other = id ? &problem.tables.items[*id] : nullptr;
        if (std::ranges::count(items, other) > 0 && can_wear_together(*item, *other)) return true;
      }
    }
  }
  return false;
}

class KitPlanner {
 public:
  KitPlanner(const Play& play, std::span<const Foe> foes, const KitWish& wish)
      : play_(play),
        wish_(wish),
        in_play_(is_played(play.created().choices)),
        now_(play),
        threats_(now_.fighter, foes),
        problem_{now_.build.tables, threats_} {}

  KitPlan plan() {
    gather_owned();
    gather_wares();
    FoundKit found = search_kit(problem_);
    keep_what_still_fits(found.worn);
    std::ranges::sort(found.worn);
    KitPlan plan{.before = threats_.chance_in(now_.fighter.body),
                 .is_proved = found.is_proved && !has_pairs(problem_)};
    plan.after = chance_in(found.worn);
    constexpr double too_slight = 1e-10;
    if (banned_.empty() && plan.after > plan.before - too_slight)
      return {.before = plan.before, .after = plan.before, .is_proved = plan.is_proved};
    for (std::size_t at = 0; at < problem_.pieces.size(); ++at) {
      const KitPiece& piece = problem_.pieces[at];
      const bool is_chosen = std::ranges::binary_search(found.worn, at);
      if (!piece.entry && is_chosen) plan.bought.push_back(problem_.tables.items.id_of(*piece.item));
      if (piece.entry && is_chosen != is_worn(*piece.entry))
        (is_chosen ? plan.put_on : plan.taken_off).push_back(*piece.entry);
    }
    plan.taken_off.insert(plan.taken_off.end(), banned_.begin(), banned_.end());
    std::ranges::sort(plan.taken_off);
    return plan;
  }

 private:
  bool is_worn(std::size_t entry) const { return play_.outfit.stacks[entry].place == Whereabouts::worn; }

  /// At creation that means returning it, so nothing may be lost with it.
  bool may_change(std::size_t entry) const {
    const Possession& owned = now_.build.choices.inventory[entry];
    const PossessionFigures thing = figures_of(problem_.tables, owned);
    if (entry < wish_.kept_entries || !thing.item || !is_whole_piece(*thing.item) || thing.quantity != 1 ||
        side_of(owned, *thing.item))
      return false;
    if (in_play_)
      return thing.carry == Carry::worn || thing.carry == Carry::carried ||
             play_.outfit.stacks[entry].place == Whereabouts::stored;
    return is_worn(entry) && owned.listed && thing.item->price && owned.name.empty() && owned.note.empty();
  }

  void gather_owned() {
    const Load& load = now_.sheet.standing.load;
    const Amount purse = std::max<Amount>(0, play_.purse.copper);
    problem_.money = std::min(purse, wish_.spend.value_or(Money{purse}).copper);
    problem_.weight = most_weight(load) - load.weight;
    problem_.fixed = worn_by(now_.build);
    std::erase_if(problem_.fixed, [&](const Worn& piece) { return may_change(piece.entry); });
    const std::vector<Possession>& inventory = now_.build.choices.inventory;
    for (std::size_t entry = 0; entry < inventory.size(); ++entry) {
      if (!may_change(entry)) continue;
      const PossessionFigures thing = figures_of(problem_.tables, inventory[entry]);
      if (!in_play_ && !thing.item->ban.empty()) {
        banned_.push_back(entry);
        problem_.money += thing.cost().copper;
        problem_.weight += thing.weight.value_or(0);
        continue;
      }
      // Two pieces that the player wears together stay so, though Muster would not have paired them.
      if (!goes_with(*thing.item, problem_.fixed)) {
        if (is_worn(entry)) stubborn_.push_back({thing.name, thing.item, std::nullopt, entry});
        continue;
      }
      const KitPiece& piece = problem_.pieces.emplace_back(
          KitPiece{thing.item, in_play_ ? 0 : thing.cost().copper,
                   thing.carry == Carry::carried ? 0 : thing.weight.value_or(0), entry});
      problem_.money += piece.price;
      if (is_worn(entry)) problem_.weight += piece.weight;
    }
    problem_.fixed.insert(problem_.fixed.end(), stubborn_.begin(), stubborn_.end());
  }

  void gather_wares() {
    const std::vector<Possession>& inventory = now_.build.choices.inventory;
    if (inventory.size() + 3 * problem_.tables.hit_locations.size() > limits::list_entries) return;
    for (const Item& item : problem_.tables.items) {
      if (!is_whole_piece(item) || !item.price || item.price->copper > problem_.money ||
          item.weight.value_or(0) > problem_.weight)
        continue;
      const auto is_it = [&](const Possession& owned) {
        return owned.quantity > 0 && owned.listed == problem_.tables.items.id_of(item);
      };
      if (suits(item, wish_) && goes_with(item, problem_.fixed) && std::ranges::none_of(inventory, is_it))
        problem_.pieces.push_back({&item, item.price->copper, item.weight.value_or(0)});
    }
  }

  std::vector<Worn> wearing(std::span<const std::size_t> chosen) const {
    std::vector<Worn> worn = problem_.fixed;
    for (const std::size_t at : chosen) worn.push_back({.item = problem_.pieces[at].item});
    return worn;
  }

  double chance_in(std::span<const std::size_t> chosen) const {
    const Armour armour(problem_.tables, wearing(chosen));
    std::vector<Shell> body(now_.fighter.body.size());
    for (std::size_t at = 0; at < body.size(); ++at) add_armour(body[at], armour, {at});
    return threats_.chance_in(body);
  }

  /// A shirt under mail stops nothing, but there is no call to take it off.
  void keep_what_still_fits(std::vector<std::size_t>& chosen) const {
    Amount money = problem_.money, weight = problem_.weight;
    const auto pay_for = [&](std::size_t at) {
      money -= problem_.pieces[at].price;
      weight -= problem_.pieces[at].weight;
    };
    std::ranges::for_each(chosen, pay_for);
    for (std::size_t at = 0; at < problem_.pieces.size(); ++at) {
      const KitPiece& piece = problem_.pieces[at];
      if (!piece.entry || !is_worn(*piece.entry) || is_visor(*piece.item) ||
          std::ranges::count(chosen, at) > 0)
        continue;
      if (piece.price > money || piece.weight > weight || !goes_with(*piece.item, wearing(chosen))) continue;
      const double without = chance_in(chosen);
      chosen.push_back(at);
      if (chance_in(chosen) > without)
        chosen.pop_back();
      else
        pay_for(at);
    }
  }

  const Play& play_;
  const KitWish& wish_;
  bool in_play_;
  const Rested now_;
  const Threats threats_;
  KitProblem problem_;
  std::vector<Worn> stubborn_;
  /// The entries that the rules ban, which go back whatever they stop.
  std::vector<std::size_t> banned_;
};

std::vector<Edit> edits_in_play(const Play& play, const KitPlan& plan, std::uint64_t entropy) {
  std::vector<Edit> edits;
  edits.reserve(plan.taken_off.size() + plan.put_on.size() + 1);
  for (const std::size_t entry : plan.taken_off)
    edits.push_back({"condition.carry." + play.outfit.stacks[entry].id, "stored"});
  for (const std::size_t entry : plan.put_on)
    edits.push_back({"condition.carry." + play.outfit.stacks[entry].id, "worn"});
  const auto purchase = [&](Id<Item> id) {
    return Json().add("do", "gain").add("item", Json().add("id", play.created().tables.items[id].id));
  };
  if (!plan.bought.empty())
    edits.push_back({"history", json_list(plan.bought, purchase), Edit::Action::append, entropy});
  return edits;
}

}  // namespace

KitPlan plan_kit(const Play& play, std::span<const Foe> foes, const KitWish& wish) {
  return KitPlanner(play, foes, wish).plan();
}

Choices with_kit(Choices choices, const KitPlan& plan) {
  std::vector<Possession>& inventory = choices.inventory;
  for (std::ptrdiff_t gone = 0; const std::size_t entry : plan.taken_off)
    inventory.erase(inventory.begin() + static_cast<std::ptrdiff_t>(entry) - gone++);
  for (const Id<Item> id : plan.bought) inventory.emplace_back().listed = {id};
  return choices;
}

Result<Proposal> kit_proposal(const SwordsCharacter& character, const KitPlan& plan, std::uint64_t entropy) {
  const Choices& choices = character.build().choices;
  Result<std::unique_ptr<Character>> dressed =
      is_played(choices)
          ? apply_edits(character.with(choices), edits_in_play(character.play(), plan, entropy), false)
          : character.with(with_kit(choices, plan));
  if (!dressed) return failure_of(dressed);
  Proposal proposal(character, std::move(*dressed));
  proposal.notes = {plan.changes_anything()
                        ? say("The chance that a blow wounds you goes from {} to {}, over all zones.",
                              fine_percent_text(plan.before), fine_percent_text(plan.after))
                        : say("Muster finds nothing better for this purse and load. The chance that a blow "
                              "wounds you is {}, over all zones.",
                              fine_percent_text(plan.before)),
                    plan.is_proved ? "This is proved the best, of pieces that Muster would wear together."
                                   : "This is the best that Muster found, but it is not proved the best.",
                    "A blow from behind counts as one zone. It leaves out shields, weak spots, and what a "
                    "helmet does to your senses and breath."};
  return proposal;
}

}  // namespace muster::swords
