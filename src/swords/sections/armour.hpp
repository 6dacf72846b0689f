#pragma once

#include "swords/sections/build.hpp"

namespace muster::swords {

/// The armour on one spot against one kind of attack.
struct Cover {
  ArmourValues values{};
  /// The part of `values` that Layer adds.
  ArmourValues layer{};
  /// Each worn piece there, with its weak spots.
  std::vector<std::string> pieces;
};

/// A hit location's armour against a plain swing, and against the attacks that meet other values.
struct Protection : Cover {
  const HitLocation* location = nullptr;
  /// Set where the two sides differ.
  std::optional<BodySide> side;
  std::vector<std::pair<Blow, ArmourValues>> exceptions;
};

/// The pieces on one spot, against one kind of attack: the highest value, plus the highest Layer among the
/// others. Of two pieces that tie, either can be the other one.
class Layers {
 public:
  void add(const ArmourValues& values, Amount layer, bool is_hard);

  Amount layer(std::size_t type) const { return stacks_[type].best == 0 ? 0 : stacks_[type].others_layer; }
  Amount value(std::size_t type) const { return stacks_[type].best + layer(type); }
  bool is_hard() const { return is_hard_; }

  friend auto operator<=>(const Layers&, const Layers&) = default;

 private:
  struct Against {
    Amount best = 0;
    Amount others_layer = 0;
    /// With that of the best piece.
    Amount any_layer = 0;

    friend auto operator<=>(const Against&, const Against&) = default;
  };

  std::array<Against, 3> stacks_{};
  bool is_hard_ = false;
};

struct Worn {
  std::string_view name;
  const Item* item = nullptr;
  /// Set where it covers one side alone.
  std::optional<BodySide> side;
  /// Its place in the inventory.
  std::size_t entry = 0;
};

std::vector<Worn> worn_by(const Build& build);

bool has_quality(const Item& item, std::string_view quality);

/// What the worn pieces come to. A shield is no part of it. Borrows from the build.
class Armour {
 public:
  explicit Armour(const Build& build) : Armour(build.tables, worn_by(build)) {}
  Armour(const Tables& tables, std::span<const Worn> worn);

  /// `side` matters only for a location that is one of a pair.
  Cover at(Id<HitLocation> location, BodySide side, Blow blow = Blow::swing) const;
  /// The same, without naming the pieces.
  Cover figures_at(Id<HitLocation> location, BodySide side, Blow blow) const;
  void add_to(Layers& layers, Id<HitLocation> location, BodySide side, Blow blow) const;
  bool has_sides(Id<HitLocation> location) const;
  BodySide better_side(Id<HitLocation> location) const;

  /// One for each hit location, or two where its sides differ.
  std::vector<Protection> body() const;

  Amount perception_penalty() const { return perception_penalty_; }

 private:
  /// A worn piece on one location.
  struct Piece {
    std::string_view name;
    const Item* item = nullptr;
    const Coverage* coverage = nullptr;
    std::optional<BodySide> side;
    Amount layer = 0;
    bool is_hard = false;
    /// Those of its special rules that hold here, beside what else is worn.
    std::vector<const ArmourRule*> rules;
  };

  static void find_rules(std::vector<Piece>& pieces, Id<HitLocation> location);
  Protection protection(Id<HitLocation> location, BodySide side) const;

  const Tables* tables_;
  std::vector<std::vector<Piece>> by_location_;
  Amount perception_penalty_ = 0;
};

/// One for each hit location, on its better-covered side.
std::vector<Protection> armour_of(const Build& build);

/// The side of a piece that is named as the author's builder names one of a pair.
std::optional<BodySide> side_in_name(std::string_view name);

/// The side that a piece covers, where it is one of a pair.
std::optional<BodySide> side_of(const Possession& possession, const Item& item);

}  // namespace muster::swords
