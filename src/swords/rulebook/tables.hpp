#pragma once

#include <algorithm>
#include <array>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "core/table.hpp"
#include "swords/rulebook/item.hpp"
#include "swords/rulebook/origin.hpp"

// The game's numbers and names, as read from rules/swords and a house-rules patch.
namespace muster::swords {

/// An entry of a list that is counted from 1. Past either end it is the nearest entry, so that a character
/// with an illegal number can still be tallied.
template <class Value>
const Value& at_level(const std::vector<Value>& values, Amount level) {
  return values[static_cast<std::size_t>(std::clamp<Amount>(level, 1, std::ssize(values)) - 1)];
}

struct PowerLevel : Named {
  Amount pcp = 0;
  Amount max_per_category = 0;
};

struct Category : Named {
  bool magic = false;
  /// What 1, 2, 3... PCP buy. Empty where another table says that.
  std::vector<Amount> by_pcp;

  Amount minimum() const { return magic ? 0 : 1; }
  Amount gives(Amount pcp) const { return by_pcp.empty() || (magic && pcp == 0) ? 0 : at_level(by_pcp, pcp); }
};

struct Attribute : Named {
  bool magic = false;

  Amount minimum() const { return magic ? 0 : 1; }
};

struct Derived : Named {
  std::string note;
};

// The formulas name these rows. House rules can add rows after them but not remove them, so they keep their
// places.
namespace category {
inline constexpr Id<Category> race{0}, attributes{1}, boons_banes{2}, skills{3}, wealth{4}, proficiencies{5};
}
namespace attribute {
inline constexpr Id<Attribute> strength{0}, agility{1}, endurance{2}, health{3}, willpower{4}, wit{5},
    intelligence{6}, perception{7};
}
namespace derived {
inline constexpr Id<Derived> adroitness{0}, mobility{1}, carry{2}, charisma{3}, toughness{4}, damage_bonus{5},
    grit{6}, combat_pool{7}, reach{8}, missile_pool{9};
inline constexpr std::size_t count = 10;
/// The rest are only modifiers, to numbers that come from elsewhere.
constexpr bool has_formula(Id<Derived> id) { return id <= combat_pool; }
}  // namespace derived

/// A number for one row of another table.
template <class Row>
struct Rated {
  Id<Row> id;
  Amount amount = 0;
};

template <class Row>
Amount rating_of(const std::vector<Rated<Row>>& ratings, Id<Row> id) {
  const auto found = std::ranges::find(ratings, id, &Rated<Row>::id);
  return found == ratings.end() ? 0 : found->amount;
}

struct Modifiers {
  std::vector<Rated<Attribute>> attributes;
  std::vector<Rated<Derived>> derived;
};

struct Skill;

/// A printed figure that is no row of a table. `load` is Carry against encumbrance; the next four are a
/// weapon's, and `thrust` is the damage of its thrust alone.
enum class Figure { load, damage, thrust, range, defence, pain, bleed };
inline constexpr std::array<std::string_view, 7> figure_names{"load",    "damage", "thrust", "range",
                                                              "defence", "pain",   "bleed"};

/// What a talent, boon, bane, race or school bonus does to a figure on the sheet, beyond plain Modifiers.
struct Effect {
  using Target = std::variant<Id<Attribute>, Id<Derived>, Id<Skill>, Figure>;

  Target on;
  /// By rank. Empty where `percent` or `when` says it all.
  std::vector<Amount> add;
  /// Of a derived value's formula, before anything is added.
  Amount percent = 100;
  /// "on horseback". An effect that has this is shown beside its figure, and not counted in it. In a
  /// talent, "{choice}" stands for what the player named.
  std::string when;
  /// On Endurance: it counts only in the fatigue that a rest takes away.
  bool at_rest = false;
  /// Limits it to the weapons that have one of these as a proficiency, or as a word of their name. In a
  /// talent,
  /// "{choice}" is the weapon that the player named.
  std::vector<std::string> weapons;
  /// Limits it to the entries of a boon or bane whose detail is one of these.
  std::vector<std::string> details;
};

struct Encumbrance : Named {
  Amount combat_pool = 0;
  Amount mobility = 0;
  Amount skill_penalty = 0;
  bool immobile = false;
  /// How fast fatigue comes, and how much of Endurance a rest takes off it.
  Amount fatigue_percent = 100;
  Amount rest_percent = 100;
};

struct HitLocation : Named {
  bool paired = false;
};

enum class Side { boons, banes };
inline constexpr std::array<Side, 2> sides{Side::boons, Side::banes};
constexpr std::string_view key_of(Side side) { return side == Side::boons ? "boons" : "banes"; }

/// A boon or a bane.
struct Perk : Named {
  enum class Pricing { rank, each, rank_plus_extras };
  enum class Detail { text, distinct, hit_location };
  enum class BuyOff { removes, ends_penalties, never };

  Side side = Side::boons;
  Pricing pricing = Pricing::rank;
  /// By rank, like every other list here. Those other lists may be empty.
  std::vector<Amount> costs;
  std::vector<std::string> rank_names;
  std::vector<Modifiers> modifiers;
  std::vector<Effect> effects;
  std::vector<Amount> money_percent;
  std::vector<Amount> wealth_points_percent;
  std::vector<Amount> full_points_at_wealth;
  /// The most entries that a character may have.
  Amount times = 1;
  Amount extra_cost = 0;
  Amount bonus_points = 0;
  Amount asset_worth = 0;
  bool in_play_only = false;
  /// What arc points do to a bane, and its price by rank where that is not its cost.
  BuyOff buy_off = BuyOff::removes;
  std::vector<Amount> buy_off_costs;
  /// What each entry records, if anything.
  std::optional<Detail> detail;
  std::string detail_name;
  std::vector<std::string> detail_options;
  /// Both ways round, whichever row stated it.
  std::vector<const Perk*> excludes;
  std::string note;

  Amount ranks() const { return std::ssize(costs); }
  bool counted() const { return pricing == Pricing::each; }
};

struct Race : Named {
  std::string plural;
  Amount tier = 1;
  bool human = false;
  Modifiers modifiers;
  std::vector<Effect> effects;
  std::vector<Rated<Perk>> free_boons;
  std::vector<Id<Perk>> forbidden_banes;
  std::vector<std::string> traits;
  std::vector<std::string> notes;
};

struct Skill : Named {
  std::vector<std::string> attributes;
  bool trained_only = false;
  bool has_subjects = false;
};

/// A skill that can have a level: a plain one, or one with its subject.
struct SkillName {
  Id<Skill> skill;
  /// "Riding" or "Knowledge (Law)".
  std::string label;
  /// As in files and fields: "riding" or "Knowledge (Law)".
  std::string id;
  /// The folded label, by which two names are the same.
  std::string key;
  /// Its place in Tables::listed_skills, unless the player made the subject up.
  std::optional<std::size_t> listed;
};

struct Grant {
  Amount levels = 1;
  /// One for a fixed grant, several to pick from, or none where the player names a subject of `subject_of`.
  std::vector<SkillName> skills;
  Id<Skill> subject_of;
  /// Set where bans have left one of several skills. It is still picked, so that the other picks keep their
  /// places.
  bool narrowed = false;

  bool open() const { return skills.size() != 1 || narrowed; }
};

struct Packet : Named {
  std::vector<Grant> grants;

  Amount picks() const { return std::ranges::count_if(grants, &Grant::open); }
};

struct SocialClass : Named {
  Amount level = 1;
  Money money;
  Amount wealth_points = 0;
  Amount picks = 0;
  std::vector<Rated<Perk>> free_boons;
};

struct AssetSize : Named {
  Amount wealth_points = 1;
  Money value;
};

struct SchoolBonus : Named {
  std::string note;
  std::vector<Effect> effects;
};

struct School : Named {
  Amount cost = 0;
  Amount slots = 0;
  Money fee;
  Modifiers modifiers;
  std::vector<Id<Perk>> forbidden_banes;
  Table<SchoolBonus> bonuses{"bonus"};
  Table<SchoolBonus> choose_one{"bonus of this school called"};
};

struct SchoolLevels {
  Amount lowest = 0;
  /// Added to the combat pool from level 1.
  Amount pool_bonus = 0;
  /// Running totals, by level.
  std::vector<Amount> costs;
  std::vector<Amount> talents;
  std::vector<Amount> superior_manoeuvres;
  std::vector<Amount> mastery_manoeuvres;

  Amount highest() const { return std::ssize(costs); }
};

struct Proficiency : Named {
  enum class Kind { melee, missile };
  Kind kind = Kind::melee;
  Amount max_levels = 1;
};

struct ProficiencyCost : Named {
  Amount human = 0;
  Amount other = 0;
  /// Taken once off a human's total.
  Amount human_discount = 0;
  /// The price of one past the school's slots. Empty where the slots are a hard limit.
  std::optional<Amount> past_slots;
};

struct Manoeuvre : Named {};

struct Talent : Named {
  /// Any one of these proficiencies will do.
  struct Training {
    std::vector<Id<Proficiency>> any_of;
    std::string text;
  };

  /// What the player names on taking it. The later talents of its tree go with what was named.
  enum class Asks { nothing, weapon, manoeuvre, text };

  std::string tree;
  Asks asks = Asks::nothing;
  std::vector<Effect> effects;
  bool repeatable = false;
  std::string note;
  std::optional<Id<Talent>> follows;
  Amount school_level = 0;
  std::vector<Rated<Attribute>> attributes;
  std::vector<std::pair<SkillName, Amount>> skills;
  std::vector<Training> training;
};

/// Something whose levels are bought with the points of a category that house rules add.
struct Art : Named {
  Id<Category> category;
  std::string note;
  /// What its level is called, as Kindling is Pyromancy's.
  std::string level_name;
  /// Running totals, by level.
  std::vector<Amount> costs;
  /// The points towards it that a race is born with.
  std::vector<Rated<Race>> free_points;
  /// Its derived value is the mean of these attributes, rounded down. Its pool is that plus the level.
  std::vector<Id<Attribute>> attributes;
  std::string value_name;
  std::string pool_name;

  Amount highest() const { return std::ssize(costs); }
};

/// What advancing costs in arc points.
struct ArcPrice : Named {
  /// The group of fields that it is for, such as "attributes", and the one id among them, if any.
  std::string group;
  std::string only;
  /// The one level that it is for, or 0.
  Amount level = 0;
  /// By the level that is reached.
  std::vector<Amount> costs;
  std::string note;
};

/// A row of the wound tables. What is left empty fits any wound.
struct WoundEffect : Named {
  std::optional<Id<HitLocation>> location;
  std::string type;
  Amount level = 1;
  /// Stun and pain are -1 where they are total.
  Amount stun = 0;
  Amount pain = 0;
  Amount bleed = 0;
  std::string note;
};

struct Numbers {
  Amount attribute_max = 0;
  /// Running totals, by level.
  std::vector<Amount> attribute_costs;
  Amount toughness = 0;
  Amount bane_cap = 0;
  Amount packet_cost = 1;
  Amount packet_level_cap = 0;
  Amount asset_price_percent = 0;
};

struct Casting;
struct CombatTables;

struct Tables {
  Tables() = default;
  // Perks point at each other.
  Tables(const Tables&) = delete;
  Tables& operator=(const Tables&) = delete;

  /// What the rest was read from.
  Json source;
  /// By table and id, the rows that a pack or a house rule adds or changes.
  std::map<std::pair<std::string, std::string>, RowOrigin> origins;
  /// What the house rules change in the tables, as clauses.
  std::vector<std::string> changes;
  std::vector<Problem> warnings;

  Numbers numbers;
  Table<PowerLevel> power_levels{"power level", Kept::row};
  Table<Category> categories{"category"};
  Table<Attribute> attributes{"attribute"};
  Table<Derived> derived{"derived value"};
  Table<Encumbrance> encumbrance{"level of encumbrance"};
  Table<HitLocation> hit_locations{"hit location"};
  Table<Race> races{"race", Kept::row};
  Table<Perk> boons{"boon", Kept::row};
  Table<Perk> banes{"bane", Kept::row};
  Table<Skill> skills{"skill"};
  /// Every plain skill, then every subject that a packet names.
  std::vector<SkillName> listed_skills;
  Table<Packet> packets{"packet", Kept::row};
  Table<SocialClass> classes{"class", Kept::row};
  Table<AssetSize> assets{"size of asset", Kept::row};
  Table<Item> items{"catalogue item", Kept::row};
  Table<School> schools{"school", Kept::row};
  SchoolLevels school_levels;
  Table<Proficiency> proficiencies{"proficiency"};
  Table<ProficiencyCost> proficiency_costs{"proficiency cost"};
  Table<Talent> talents{"talent", Kept::row};
  Table<Manoeuvre> manoeuvres{"manoeuvre", Kept::row};
  Table<Art> arts{"art"};
  Table<ArcPrice> arc_prices{"arc price"};
  Table<WoundEffect> wounds{"wound"};
  /// The assistant's roles and names (casting.hpp).
  std::shared_ptr<const Casting> casting;
  /// Fatigue, target zones and what manoeuvres do (combat_tables.hpp).
  std::shared_ptr<const CombatTables> combat;

  RowOrigin origin(std::string_view table, std::string_view id) const;
  const Table<Perk>& perks(Side side) const { return side == Side::boons ? boons : banes; }
  Id<PowerLevel> default_power_level() const {
    return power_levels.find("medium").value_or(Id<PowerLevel>{});
  }
  Id<SocialClass> lowest_class() const {
    return classes.id_of(*std::ranges::min_element(classes, {}, &SocialClass::level));
  }
};

}  // namespace muster::swords
