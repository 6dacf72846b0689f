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

/// What the worn pieces come to. A shield is no part of it. Borrows from the build.
class Armour {
 public:
  explicit Armour(const Build& build);

  /// `side` matters only for a location that is one of a pair.
  Cover at(Id<HitLocation> location, BodySide side, Blow blow = Blow::swing) const;
  /// The same, without naming the pieces.
  Cover figures_at(Id<HitLocation> location, BodySide side, Blow blow) const;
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
    /// Those of its special rules that hold here, beside what else is worn.
    std::vector<const ArmourRule*> rules;
  };

  static void find_rules(std::vector<Piece>& pieces, Id<HitLocation> location);
  bool has_sides(Id<HitLocation> location) const;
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
