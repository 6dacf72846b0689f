#include <cmath>
#include <set>

#include "core/message.hpp"
#include "core/text.hpp"
#include "swords/exchange/haxe.hpp"
#include "swords/exchange/save.hpp"
#include "swords/sections/armour.hpp"

namespace muster::swords {
namespace {

using Words = std::vector<std::string>;

// By bit, or by number.
constexpr std::array<std::string_view, 17> melee_flags{
    "Brace",         "Cavalry Sword",    "Companion Weapon", "Couched Charge", "Fluid Thrusts",
    "Forward Swept", "Freakishly Large", "Hand-Off",         "Heavy Weapon",   "Hook",
    "Light Blade",   "Parrying Teeth",   "Swinging Slot",    "Thin Blade",     "Thrusting Slot",
    "Tight Grip",    "Weapon Attachment"};
constexpr std::array<std::string_view, 5> armour_flags{"Movable", "Hard", "Mail", "Textile", "Bulletproof"};
constexpr std::array<std::string_view, 4> item_flags{"Two-handed", "Strapped", "Corrects eyesight",
                                                     "Prosthetic"};
constexpr std::array<std::string_view, 3> coverage_flags{"weak_spot", "half", "thrust_only"};
constexpr std::array<std::string_view, 9> reaches{"", "HA", "H", "S", "M", "L", "VL", "EL", "LL"};
constexpr std::array<std::string_view, 3> shield_sizes{"small", "medium", "large"};

template <std::size_t N>
std::string_view word_at(const std::array<std::string_view, N>& words, const Reader& position) {
  return words[static_cast<std::size_t>(position.integer(0, N - 1))];
}

void add_flags(Words& words, const Reader& mask, std::span<const std::string_view> names) {
  for (const std::size_t bit : saved_bits(mask, names.size())) words.emplace_back(names[bit]);
}

/// Each number that is not 0, as in "Draw 2".
void add_ratings(Words& qualities, const Reader& ratings) {
  for (const auto& [key, value] : ratings.members()) {
    const Amount* rating = value.json().as_integer();
    if (!rating || *rating == 0 || key.size() > limits::name_characters / 4) continue;
    qualities.push_back(say("{} {}", key == "restrictsBreathing" ? "Restrictive" : spaced(key), *rating));
  }
}

void add_attack(Json& item, std::string_view key, Reader& weapon,
                const std::array<std::string_view, 3>& keys) {
  const Amount target_number = weapon[keys[0]].quantity();
  if (target_number == 0) return;
  item.add(key, Json()
                    .add("tn", target_number)
                    .add("damage", weapon[keys[1]].modifier())
                    .add("type", word_at(damage_type_names, weapon[keys[2]])));
}

void add_grip(Json& item, Reader& weapon, Words& qualities) {
  item.add_if_any("reach", word_at(reaches, weapon["reach"]));
  add_attack(item, "swing", weapon, {"atnS", "damageS", "damageTypeS"});
  add_attack(item, "thrust", weapon, {"atnT", "damageT", "damageTypeT"});
  if (const Amount defence = weapon["dtn"].quantity(); defence > 0)
    item.add("defence_tn", defence).add("guard", weapon["guard"].quantity());
  add_flags(qualities, weapon["meleeFlags"], melee_flags);
  add_ratings(qualities, weapon["meleeSpecial"]);
}

void add_count(Json& item, std::string_view key, const Reader& count) {
  if (count.quantity() > 0) item.add(key, count.quantity());
}

void add_missile(Json& item, Reader& weapon, Words& qualities) {
  add_attack(item, "shot", weapon, {"atnM", "damageM", "damageTypeM"});
  add_count(item, "range", weapon["range"]);
  add_count(item, "required_str", weapon["requiredStr"]);
  add_count(item, "stuck_chance", weapon["stuckChance"]);
  for (const std::string_view key : {"missileSpecial", "crossbow", "firearm"})
    add_ratings(qualities, weapon[key]);
  add_flags(qualities, weapon["missileFlags"], {});
}

void add_weapon(Json& item, Reader& weapon, Words& qualities, const Tables& tables) {
  const bool ranged = weapon["ranged"].flag();
  const Words proficiencies = saved_proficiencies(
      tables, weapon["profs"], ranged ? Proficiency::Kind::missile : Proficiency::Kind::melee);
  item.add("kind", weapon["isAmmo"].flag() ? "ammunition"
                   : ranged                ? "missile"
                                           : "melee")
      .add_if_any("proficiencies", proficiencies);
  if (ranged) {
    add_missile(item, weapon, qualities);
    return;
  }
  item.add("hands", static_cast<Amount>(1 + std::erase(qualities, item_flags[0])));
  add_grip(item, weapon, qualities);
  if (Reader variant = weapon["variant"]; variant.present()) {
    Json grip = Json::object();
    Words grip_qualities;
    add_grip(grip, variant, grip_qualities);
    item.add("one_handed", std::move(grip).add_if_any("qualities", grip_qualities));
  }
}

/// The builder's target zones, by bit: the first is the downward swing at the head, the second the upward
/// one, and the thrusts begin at the tenth.
constexpr Amount every_swing = 0x1ff;
constexpr Amount every_thrust = every_swing << 9;

/// One rule for each kind of attack in a modifier's mask. Empty where the mask is no such kinds.
Json armour_rules(Reader modifier, const Tables& tables) {
  constexpr std::array<std::pair<Amount, Blow>, 4> kinds{{{every_swing, Blow::swing},
                                                          {every_thrust, Blow::thrust},
                                                          {1, Blow::downward_swing},
                                                          {2, Blow::upward_swing}}};
  Json rule = Json::object();
  Words places;
  for (const std::size_t bit : saved_bits(modifier["locationMask"], tables.hit_locations.size()))
    places.push_back(tables.hit_locations[Id<HitLocation>{bit}].id);
  rule.add_if_any("at", places);
  if (const Amount percent = std::llround(modifier["multiplyAV"].decimal(0, 10, 1) * 100); percent != 100)
    rule.add("percent", percent);
  if (const Amount bonus = modifier["addAV"].modifier(); bonus != 0) rule.add("add", bonus);
  Json rules = Json::array();
  Amount zones = modifier["targetZoneMask"].integer(0, every_swing | every_thrust);
  if (zones == 0 && modifier.present()) rules.push(rule);
  for (const auto& [mask, blow] : kinds) {
    if ((zones & mask) != mask) continue;
    zones &= ~mask;
    rules.push(Json().add("against", blow_names[static_cast<std::size_t>(blow)]).add_all(rule));
  }
  return zones == 0 ? rules : Json::array();
}

void add_armour(Json& item, Reader& armour, Words& qualities, const Tables& tables) {
  Json coverage = Json::object();
  for (const auto& [key, mask] : armour["coverage"].members()) {
    const auto location = tables.hit_locations.find(spaced(key));
    Words flags;
    add_flags(flags, mask, coverage_flags);
    if (location)
      coverage.slot(tables.hit_locations[*location].id) = flags;
    else
      mask.fail("is no hit location.");
  }
  item.add("kind", "armour")
      .add("av", Json()
                     .add("cutting", armour["AVC"].quantity())
                     .add("piercing", armour["AVP"].quantity())
                     .add("bludgeoning", armour["AVB"].quantity()))
      .add("coverage", std::move(coverage));
  add_count(item, "perception_penalty", armour["pp"]);
  add_flags(qualities, armour["specialFlags"], armour_flags);
  Reader special = armour["special"];
  add_ratings(qualities, special);
  item.add_if_any("special", armour_rules(special["hitModifier"], tables));
  // The mask of the places where Layer holds is no quality of its own, but part of that one.
  std::erase_if(qualities, [](const std::string& quality) { return quality.starts_with("Layer Coverage"); });
  Words places;
  for (const std::size_t bit : saved_bits(special["layerCoverage"], tables.hit_locations.size()))
    places.push_back(tables.hit_locations[Id<HitLocation>{bit}].name);
  for (std::string& quality : qualities) {
    if (quality.starts_with("Layer ") && !places.empty()) quality += say(" ({})", join(places));
  }
}

/// Takes the bash and durability out of a name such as "Rodela :6(+0b) 12", if they are in it.
void read_shield_name(Json& item, std::string& name) {
  std::string_view rest = std::string_view(name).substr(name.rfind(':') + 1);
  const auto number_before = [&](std::size_t end) {
    const std::optional<double> number =
        end <= rest.size() ? parse_decimal(rest.substr(0, end)) : std::nullopt;
    rest.remove_prefix(std::min(end, rest.size()));
    return number && std::abs(*number) < 1000 ? std::optional(static_cast<Amount>(*number)) : std::nullopt;
  };
  if (rest.size() == name.size()) return;
  const auto target_number = number_before(rest.find('('));
  rest.remove_prefix(std::min<std::size_t>(1, rest.size()));
  const auto damage = number_before(rest.find_first_of("cpb"));
  if (target_number.value_or(0) <= 0 || !damage || rest.substr(1, 1) != ")") return;
  const std::string_view type = damage_type_names[std::string_view("cpb").find(rest[0])];
  item.add("bash", Json().add("tn", *target_number).add("damage", *damage).add("type", type));
  rest.remove_prefix(2);
  if (const auto durability = number_before(rest.size()); durability >= 0)
    item.slot("durability") = *durability;
  name.resize(name.rfind(':'));
}

void add_shield(Json& item, Reader& shield, std::string& name) {
  item.add("kind", "shield")
      .add("size", word_at(shield_sizes, shield["size"]))
      .add("shield_av", shield["AV"].quantity())
      .add("block_tn", shield["blockTN"].quantity());
  add_count(item, "durability", shield["durability"]);
  read_shield_name(item, name);
}

/// The keys of a player's own item, but for its name.
Json item_numbers(Reader& saved, std::string& name, const Tables& tables) {
  constexpr std::array<Amount, 3> coins{1, copper_per_silver, copper_per_gold};
  const double weight = saved["weight"].decimal(0, limits::quantity);
  Json item =
      Json()
          .add("price", to_text(Money{saved["cost"].quantity() *
                                      coins[static_cast<std::size_t>(saved["costCurrency"].integer(0, 2))]}))
          .add("weight", weight == std::floor(weight) ? Json(static_cast<Amount>(weight)) : Json(weight));
  if (saved["unit"].quantity() > 1) add_count(item, "bundle", saved["unit"]);
  Words qualities;
  add_flags(qualities, saved["flags"], item_flags);
  const std::string kind = saved[class_key].name();
  if (kind.ends_with(".Weapon")) add_weapon(item, saved, qualities, tables);
  if (kind.ends_with(".Armor")) add_armour(item, saved, qualities, tables);
  if (kind.ends_with(".Shield")) add_shield(item, saved, name);
  if (saved["customise"].present()) saved["customise"].fail("is in a form that is not known.");
  return std::move(item).add_if_any("qualities", qualities);
}

/// Whether everything in `part` is in `whole`, in any order.
bool within(const Json& part, const Json& whole) {
  if (const Json::Object* members = part.as_object()) {
    return std::ranges::all_of(*members, [&](const Json::Member& member) {
      const Json* other = whole.find(member.key);
      return other && within(member.value, *other);
    });
  }
  if (!part.as_array() || !whole.as_array()) return part == whole;
  return std::ranges::all_of(*part.as_array(), [&](const Json& element) {
    return std::ranges::count(*whole.as_array(), element) > 0;
  });
}

/// Whether the catalogue's item has the save's numbers, and no others that the save could have held.
bool same_item(Json own, const Item& item, const Tables& tables) {
  Json listed = *tables.source.find("items")->find(item.id);
  // The two word the same special rule in different ways, and the catalogue's is the fuller.
  if (own.find("special") && item.special.empty()) return false;
  own.erase("special");
  for (const std::string_view key : {"name", "slot", "note", "special"}) listed.erase(key);
  if (item.price) listed.slot("price") = to_text(*item.price);
  if (!item.weight) listed.slot("weight") = 0;
  return within(own, listed) && within(listed, own);
}

/// What the save says of an item that no key of ours holds.
Words remarks_on(Reader& saved, const Json& item) {
  Words remarks;
  if (saved["special"]["hitModifier"].present() && !item.find("special"))
    remarks.emplace_back("Its armour value differs against some attacks.");
  if (saved["special"]["wornWith"].present())
    remarks.emplace_back("It differs when worn with another piece.");
  return remarks;
}

class InventoryReader {
 public:
  explicit InventoryReader(Translation translation)
      : tables_(translation.tables), notes_(translation.notes) {}

  /// `carry` is for an item that is not in a hand.
  void add(Reader& entry, std::string_view key, std::string_view carry) {
    Reader saved = entry[key].required();
    if (!saved.is_object()) return;
    std::string name = saved["name"].name();
    Json item = item_numbers(saved, name, tables_);
    name = trim(name).empty() ? "Unnamed item" : trim(name);
    Words remarks = remarks_on(saved, item);
    if (const auto side = side_in_name(name); side && item.find("coverage"))
      item.add("side", body_side_names[static_cast<std::size_t>(*side)]);
    const auto listed = tables_.items.find(name);
    if (listed && same_item(item, tables_.items[*listed], tables_)) {
      item = Json().add("id", tables_.items[*listed].id);
      remarks.clear();
    } else {
      item = std::move(Json().add("name", name).add_all(std::move(item)));
      if (own_names_.insert(name).second) (listed ? altered_ : unlisted_).push_back(name);
    }
    const bool held = entry["held"].quantity() > 0;
    if (held && entry["holding1H"].flag()) remarks.emplace_back("Held in one hand.");
    if (entry["attached"].flag() && !last_name_.empty()) remarks.push_back(say("Fixed to {}.", last_name_));
    item.add_if_any("note", join(remarks, " ")).add("quantity", entry["qty"].quantity(1));
    items_.push(std::move(item).add("carry", held && carry != "worn" ? "held" : carry));
    last_name_ = std::move(name);
  }

  Json finish() {
    if (!altered_.empty()) {
      notes_.inferred.push_back(
          say("These differ from the catalogue, so they are items of your own with the save's numbers: {}.",
              join(altered_)));
    }
    if (!unlisted_.empty()) {
      notes_.inferred.push_back(
          say("The catalogue lacks these, so they are items of your own with the save's numbers: {}.",
              join(unlisted_)));
    }
    return std::move(items_);
  }

 private:
  const Tables& tables_;
  ImportNotes& notes_;
  Json items_ = Json::array();
  Words altered_;
  Words unlisted_;
  std::set<std::string> own_names_;
  std::string last_name_;
};

}  // namespace

Json saved_inventory(Reader inventory, Translation translation) {
  InventoryReader reader(translation);
  const auto add_all = [&](const Reader& list, std::string_view key, std::string_view carry) {
    for (Reader& entry : list.elements()) reader.add(entry, key, carry);
  };
  add_all(inventory["weapons"], "weapon", "carried");
  add_all(inventory["shields"], "shield", "carried");
  add_all(inventory["wornArmor"], "armor", "worn");
  add_all(inventory["equipedNonMeleeItems"], "item", "carried");
  add_all(inventory["packed"]["list"], "item", inventory["dropPack"].flag() ? "stored" : "carried");
  add_all(inventory["dropped"]["list"], "item", "stored");
  return reader.finish();
}

}  // namespace muster::swords
