#pragma once

#include <memory>

#include "swords/rulebook/rulebook.hpp"

// What a character file holds, with ids turned into rows. Each `unknown_keys` is an object of the keys that
// Muster does not know, kept for saving.
namespace muster::swords {

struct PerkEntry {
  Ref<Perk> perk;
  Amount rank = 1;
  std::string detail;
  /// False for a bane that the GM or a head wound gave, which earns no points.
  bool earns = true;
  /// Set in play for a bane that was bought off but stays on the sheet, without its effects.
  bool overcome = false;
  /// Set for an entry that was written only to describe a free boon.
  bool given = false;
  Json unknown_keys;

  /// Such an entry has the rank of the gift, and counts only while the gift lasts, until a rank is bought.
  bool follows_gift() const { return given && rank <= 1; }
};

struct Pick {
  std::string typed;
  /// Empty when the text is blank, or not what the grant offers.
  std::optional<SkillName> skill;
};

struct PacketCopy {
  Ref<Packet> packet;
  std::vector<Pick> picks;
  Json unknown_keys;
};

struct BoughtSkill {
  SkillName name;
  Amount levels = 0;
};

struct Asset {
  Ref<AssetSize> size;
  std::string name;
  bool bought = false;
  bool liquidated = false;
  Json unknown_keys;
};

/// What is `loaded` is on a mount or a cart.
enum class Carry { carried, worn, held, stored, loaded };
inline constexpr std::array<std::string_view, 5> carry_names{"carried", "worn", "held", "stored", "loaded"};

/// An entry of the inventory.
struct Possession {
  /// Either a catalogue item...
  Ref<Item> listed;
  /// ...or the player's own.
  std::shared_ptr<const Item> own;
  Amount quantity = 1;
  /// Its lasting id, or empty for the one that stack_ids.hpp works out.
  std::string stack;
  std::optional<Carry> carry;
  /// Set in play for a two-handed weapon that is held in one hand.
  bool one_handed = false;
  /// What the player says of a catalogue item. Price and weight count only where the catalogue has none.
  std::string name;
  std::string note;
  std::optional<Money> price;
  std::optional<Amount> weight;
  /// Set for armour that is worn on one side only.
  std::optional<BodySide> side;
  /// The entry's other keys, as they were in the file.
  Json other_keys;
  /// Ids among an own item's numbers that name nothing, each with its path.
  std::vector<Problem> unknown_ids;
};

/// A talent or manoeuvre: one from the tables, or the player's own words.
template <class Row>
struct Learned {
  std::optional<Id<Row>> id;
  std::string text;
  /// The weapon or manoeuvre that a talent asks the player to name.
  std::string choice;
};

/// An entry of `pcp`, `attributes`, `bought_skills` or `proficiencies` whose key names nothing.
struct Stray {
  std::string_view map;
  Unknown key;
  Json value;
};

/// Free text under fixed keys.
struct Story {
  /// One for each key, or none at all.
  std::vector<std::string> texts;
  Json unknown_keys;
};
inline constexpr std::array<std::string_view, 9> biography_keys{
    "player", "gender", "age", "nickname", "title", "faction", "homeland", "description", "notes"};
inline constexpr std::array<std::string_view, 5> arc_keys{"saga", "epic", "belief", "glory", "flaw"};

struct History;
struct Condition;

/// The player's words for a quality, a trait or a manoeuvre.
struct RuleNote {
  std::string name;
  std::string text;
};

struct Choices {
  /// Empty until it is first kept.
  std::string id;
  std::string name;
  /// The character's own house rules, as they were in the file.
  Json rules;
  Story biography;
  Story arcs;
  std::vector<RuleNote> rule_notes;

  Ref<PowerLevel> power_level;
  /// `pcp`, `attributes` and `proficiencies` have a number for each row of their table.
  std::vector<Amount> pcp;
  Ref<Race> race;
  std::vector<Amount> attributes;
  std::vector<PerkEntry> boons;
  std::vector<PerkEntry> banes;
  std::vector<PacketCopy> packets;
  std::vector<BoughtSkill> bought_skills;
  Ref<SocialClass> social_class;
  Ref<SocialClass> wealth;
  std::vector<Ref<Perk>> class_boons;
  std::vector<Asset> assets;
  std::vector<Possession> inventory;
  Ref<School> school;
  std::string school_bonus;
  Amount school_level = 0;
  std::vector<Amount> proficiencies;
  std::vector<Learned<Talent>> talents;
  std::vector<Learned<Manoeuvre>> superior_manoeuvres;
  std::vector<Learned<Manoeuvre>> mastery_manoeuvres;
  /// A level for each row of the table.
  std::vector<Amount> arts;

  /// What happened after creation, and how things stand. Only play/ looks inside, and each may be null.
  std::shared_ptr<const History> history;
  std::shared_ptr<const Condition> condition;

  std::vector<Stray> strays;
  Json unknown_keys;
  /// A warning for each unknown key, at any depth.
  std::vector<Problem> warnings;

  const std::vector<PerkEntry>& perks(Side side) const { return side == Side::boons ? boons : banes; }
  std::vector<PerkEntry>& perks(Side side) { return side == Side::boons ? boons : banes; }
};

// These two walk the table of fields, in fields/table.cpp, where a new member above needs its row.

/// Reads a character file under the given rules. An empty object gives a new character. `known` is the
/// history of another version under the same rules, whose entries need not be read again.
Result<Choices> read_choices(const Json& file, const Rulebook& rules,
                             std::shared_ptr<const History> known = {});

/// The file to save.
Json choices_json(const Choices& choices, const Rulebook& rules);

/// What a player's text picks from an open grant.
Pick read_pick(const Tables& tables, const Grant& grant, std::string typed);

}  // namespace muster::swords
