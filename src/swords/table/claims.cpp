#include "swords/table/claims.hpp"

#include <set>

#include "core/ids.hpp"
#include "core/text.hpp"
#include "swords/play/bargains.hpp"
#include "swords/play/journal.hpp"
#include "swords/sections/inventory.hpp"

namespace muster::swords {
namespace {

std::string attack_words(std::string_view name, const Attack& attack) {
  const auto type = damage_type_names[static_cast<std::size_t>(attack.damage.type)];
  return say("{} TN {}, {} {}", name, attack.target_number, Signed{attack.damage.amount}, type);
}

/// Empty for an item that has no figures of combat.
std::string combat_words(const Item& item) {
  std::vector<std::string> parts;
  const auto add_grip = [&](const Grip& grip, std::string_view how) {
    if (grip.swing) parts.push_back(attack_words(say("{}swing", how), *grip.swing));
    if (grip.thrust) parts.push_back(attack_words(say("{}thrust", how), *grip.thrust));
    if (grip.defence_tn) parts.push_back(say("{}defence TN {}", how, *grip.defence_tn));
  };
  add_grip(item, "");
  if (item.one_handed) add_grip(*item.one_handed, "one-handed ");
  if (item.shot) parts.push_back(attack_words("shot", *item.shot));
  if (item.bash) parts.push_back(attack_words("bash", *item.bash));
  if (item.block_tn) parts.push_back(say("block TN {}", *item.block_tn));
  if (item.shield_value) parts.push_back(say("shield value {}", *item.shield_value));
  if (const auto [cutting, piercing, bludgeoning] = item.armour_values; item.armour_values != ArmourValues{})
    parts.push_back(say("armour {}/{}/{}", cutting, piercing, bludgeoning));
  if (!item.special.empty()) parts.emplace_back("special rules of armour");
  if (!item.qualities.empty()) parts.push_back(join(item.qualities));
  return join(parts, "; ");
}

std::string price_words(Amount arc, Amount points, Money money) {
  std::vector<std::string> parts;
  if (arc != 0) parts.push_back(say("{}", Count{arc, "arc point"}));
  if (points > 0) parts.push_back(say("{}", Count{points, "saved point"}));
  if (money.copper != 0) parts.push_back(to_text(money));
  return parts.empty() ? "nothing" : join(parts);
}

/// It is called with each entry, so a new kind does not compile until it says here what it claims.
class Claims {
 public:
  Claims(const Play& play, std::span<const Award> awards) : play_(play), tables_(play.created().tables) {
    for (const Possession& possession : play.created().choices.inventory) add_own(possession, "");
    for (; at_ < play.history.size(); ++at_) {
      const Entry& entry = play.history[at_];
      const bool is_given =
          entry.is_from_gm && entry.as<Gain>() && std::ranges::count(awards, entry.id(), &Award::id) > 0;
      if (!is_given) std::visit(*this, entry.what);
    }
    if (const Amount grit = play.condition.extra_grit; grit > 0)
      found.push_back({.key = "grit", .amount = grit, .text = say("Gained {} Grit in all", grit)});
  }

  /// Those that a player notes are shown apart from the GM's.
  void operator()(const ArcAward& /*award*/) {}
  void operator()(const Payment& /*payment*/) {}
  void operator()(const Loss& /*loss*/) {}
  void operator()(const Regrouping& /*regrouping*/) {}
  void operator()(const Befalling& /*befalling*/) {}

  void operator()(const Progress& step) {
    const Outcome& outcome = play_.outcomes[at_];
    const Target& target = step.target;
    const Money paid{-outcome.money.copper};
    const bool joins = target.kind == Target::Kind::school && target.row;
    const Money fee = joins ? tables_.schools[{*target.row}].fee : Money{};
    const Amount asked = outcome.price.value_or(0);
    const bool is_under = step.points - outcome.arc < asked || paid < fee;
    const std::string price = price_words(-outcome.arc, step.points, paid);
    found.push_back({.key = say("{} {} {} {} {}", deed_names[static_cast<std::size_t>(step.deed)],
                                field_of(tables_, target), target.rank, price, target.detail),
                     .text = entry_text(play_, at_),
                     .price = price,
                     .rules_price = is_under ? price_words(asked, 0, fee) : "",
                     .binds = true});
  }

  void operator()(const Gain& gain) {
    const Outcome& outcome = play_.outcomes[at_];
    const Money paid{-outcome.money.copper};
    add_own(*gain.item, price_words(0, 0, paid));
    const std::optional<Money> asked = price_undercut(play_, at_);
    if (!asked) return;
    const Item& item = tables_.items[*gain.item->listed];
    found.push_back({.key = say("bought {} {} {}", item.id, outcome.level, paid),
                     .text = entry_text(play_, at_),
                     .price = to_text(paid),
                     .rules_price = to_text(*asked)});
  }

  void operator()(const Folded& summary) {
    for (const Folded::Gear& gear : summary.gear) {
      if (gear.item) add_own(*gear.item, "");
    }
  }

  std::vector<Claim> found;

 private:
  /// One verdict covers any number of the same item.
  void add_own(const Possession& possession, std::string price) {
    const std::string figures = possession.own ? combat_words(*possession.own) : "";
    if (figures.empty()) return;
    Json numbers = possession.other_keys;
    for (const std::string_view key : {"note", "stack"}) numbers.erase(key);
    std::string key = "own " + id_from(fingerprint(numbers));
    if (!own_items_.insert(key).second) return;
    found.push_back({.key = std::move(key),
                     .text = say("An item of the player's own: {} ({})", possession.own->name, figures),
                     .price = std::move(price)});
  }

  const Play& play_;
  const Tables& tables_;
  std::size_t at_ = 0;
  std::set<std::string> own_items_;
};

}  // namespace

std::vector<Claim> claims_of(const Play& play, std::span<const Award> awards) {
  return Claims(play, awards).found;
}

}  // namespace muster::swords
