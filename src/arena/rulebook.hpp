#pragma once

#include <array>
#include <string>
#include <vector>

#include "arena/dice.hpp"
#include "core/table.hpp"

// The tables of rules/arena. A row's position is the number that the game has for it.
namespace muster::arena {

inline constexpr std::size_t attribute_count = 8;
inline constexpr std::size_t class_count = 18;
inline constexpr unsigned class_number_mask = 0x1F;
inline constexpr int attribute_cap = 100;
inline constexpr int faces_per_portrait_set = 10;
inline constexpr int cities_per_province = 32;
inline constexpr int reroll_limit = 10'000;

/// A value for each attribute, on the scale of 0 to 100 that the game shows.
using Attributes = std::array<int, attribute_count>;
enum AttributeIndex : std::size_t {
  strength,
  intelligence,
  willpower,
  agility,
  speed,
  endurance,
  personality,
  luck
};

enum class Gender { male, female };

/// The three families of classes, in the order that the quiz counts them.
enum class Kind { warrior, thief, mage };
inline constexpr std::array<std::string_view, 3> kind_names{"warrior", "thief", "mage"};

struct Described : Named {
  std::string note;
};

/// A starting weapon. Each takes one hand, and does at least 1 damage.
struct Weapon : Named {
  int most_damage = 0;
  double kilos = 0;
};

struct Spell : Named {
  int number = 0;
};

struct Class : Named {
  /// The game's class byte: the class's number, with flags above it.
  int byte = 0;
  int health_die = 1;
  /// Spell points for each point of Intelligence, in quarters.
  int spell_point_quarters = 0;
  bool starts_drained = false;
  bool night_vision = false;
  int level_2_experience = 0;
  std::vector<std::string> armour;
  std::vector<std::string> shields;
  std::vector<std::string> weapons;
  /// Our own advice: the attributes to raise, the most useful first.
  std::vector<std::size_t> suits;
  std::string note;

  int number() const { return static_cast<int>(byte & class_number_mask); }
  bool casts_spells() const { return (byte & 0x20) != 0; }
  bool hits_critically() const { return (byte & 0x40) != 0; }
  bool has_thief_skills() const { return (byte & 0x80) != 0; }
  Kind kind() const { return static_cast<Kind>(2 - number() / 6); }
};

/// One step in making a name: fixed text, or else a fragment from one of the lists in the game's files.
struct NameStep {
  std::string text;
  std::size_t list = 0;
  /// The step is taken when a draw of 0 to 99 is at most this.
  std::optional<int> chance;
};

struct Race : Named {
  std::string province;
  std::string trait;
  bool night_vision = false;
  std::array<Attributes, 2> base_by_gender{};
  /// Our own, for characters that are picked at random.
  std::array<std::vector<std::string>, 2> names_by_gender;
  std::array<std::vector<NameStep>, 2> name_steps_by_gender;
  std::vector<std::string> cities;
  /// How many of them the original program can draw.
  int original_cities = cities_per_province;

  const Attributes& base(Gender gender) const { return base_by_gender[static_cast<std::size_t>(gender)]; }
};

struct Answer {
  std::string text;
  Kind kind = Kind::warrior;
};

struct Question {
  std::string text;
  std::vector<Answer> answers;
};

/// How many answers there were of each Kind.
using Tally = std::array<int, 3>;

struct Verdict {
  Tally tally{};
  Id<Class> suggested;
};

struct Quiz {
  std::vector<Question> questions;
  std::vector<Verdict> verdicts;
};

/// Our own advice: what a point of a roll is worth to a class.
struct Weights {
  /// In each of the attributes that suit it, and in any other.
  std::vector<int> suited;
  int other = 0;
  int bonus_point = 0;
  /// A roll is worth keeping when only one in so many is better.
  int rolls = 1;
};

struct Rulebook {
  Table<Named> attributes{"attribute"};
  Table<Named> genders{"gender"};
  Table<Described> dice{"kind of dice"};
  Table<Weapon> weapons{"weapon"};
  Table<Spell> spells{"spell"};
  Table<Class> classes{"class"};
  Table<Race> races{"race"};
  Quiz quiz;
  Weights weights;
  /// Every weapon and shield, in the order of their numbers in a save.
  std::vector<std::string> weapon_names;
  std::vector<std::string> shield_names;

  const Named& attribute(std::size_t index) const { return attributes[{index}]; }
  const Named& row(Gender gender) const { return genders[{static_cast<std::size_t>(gender)}]; }
  const Described& row(Dice reading) const { return dice[{static_cast<std::size_t>(reading)}]; }

  /// Cities are numbered through all the provinces, in the order of their races.
  const Race& race_of_city(int city) const {
    return races[{static_cast<std::size_t>(city / cities_per_province)}];
  }
  const std::string& city_name(int city) const {
    return race_of_city(city).cities[city % cities_per_province];
  }

  /// The spec's giveWeapon: a dagger, shortsword or broadsword for each six classes.
  const Weapon& starting_weapon(const Class& vocation) const {
    return weapons[{static_cast<std::size_t>(vocation.number() / 6)}];
  }
};

/// Reads the built-in tables. `findings` lets the tests see that they are sound.
Rulebook read_rulebook(Findings& findings);

/// `{"str": 40, ...}`
Json attributes_json(const Rulebook& rules, const Attributes& values);

}  // namespace muster::arena
