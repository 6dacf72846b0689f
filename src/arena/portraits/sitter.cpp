#include "arena/portraits/sitter.hpp"

#include "arena/portraits/races.hpp"
#include "core/random.hpp"

namespace muster::arena::art {
namespace {

/// The face that is old and grey in every race.
constexpr int elder = 8;

using Choice = std::initializer_list<const Part*>;

void add_one_of_each(Sitter& sitter, Random& random, std::initializer_list<Choice> choices) {
  for (const Choice& choice : choices) sitter.parts.push_back(*choice.begin()[random.below(choice.size())]);
}

void add_features(Sitter& sitter, Random& random, const Race& race, bool female) {
  const Part* neck = female ? &slender_neck : &broad_neck;
  const bool elf = race.kin == Kin::elf;
  if (race.kin == Kin::cat) {
    add_one_of_each(sitter, random, {{neck}, {female ? &sleek_cat : &ruffed_cat}, {&cat_face}});
  } else if (race.kin == Kin::lizard) {
    add_one_of_each(sitter, random, {{&lizard_neck}, {female ? &fine_snout : &long_snout}, {&lizard_face}});
  } else if (female) {
    add_one_of_each(sitter, random,
                    {{neck},
                     {race.ears},
                     {&soft_light},
                     {&irises},
                     {&oval_head, &heart_head, elf ? &heart_head : &round_head},
                     {&almond_eyes, elf ? &slanted_eyes : &wide_eyes},
                     {&arched_brows, elf ? &swept_brows : &level_brows},
                     {&fine_nose, &race == &redguards ? &broad_nose : &fine_nose, &straight_nose},
                     {&full_mouth, &smiling_mouth, &race == &redguards ? &full_mouth : &small_mouth}});
  } else {
    add_one_of_each(sitter, random,
                    {{neck},
                     {race.ears},
                     {&hard_light},
                     {&irises},
                     {&lean_head, elf ? &pointed_head : &square_head},
                     {&keen_eyes, elf ? &slanted_eyes : &steady_eyes},
                     {&stern_brows, &wry_brows, elf ? &swept_brows : &heavy_brows},
                     {&strong_nose, &race == &redguards ? &broad_nose : &straight_nose,
                      elf ? &straight_nose : &broad_nose},
                     {&firm_mouth, &wry_mouth}});
  }
}

/// The lists differ in length or in stride, so that no two faces of a race share all their colours.
std::array<Colour, material_count> colours(const Race& race, bool female, int face) {
  const int at = face + (female ? 1 : 0);
  std::array<Colour, material_count> colour{};
  colour[skin] = race.skins[face % race.skins.size()];
  colour[lip] = mix(colour[skin], &race == &dark_elves ? 0x5C2440 : 0xB03C44, female ? 58 : 40);
  colour[hair] = face == elder ? 0xC4C0BC : race.hairs[at % race.hairs.size()];
  colour[iris] = race.irises[at % race.irises.size()];
  colour[sclera] = race.sclera;
  colour[dye] = race.dyes[face / 2 % race.dyes.size()];
  colour[cloth] = race.cloths[(at + face / 4) % race.cloths.size()];
  colour[sky] = mix(race.sky, face % 2 == 0 ? 0x202838 : 0xE8D8B8, face % 3 * 9);
  colour[gold] = 0xD4A444;
  colour[steel] = &race == &high_elves ? 0xC8B070 : &race == &dark_elves ? 0x545060 : 0x9CA6B0;
  colour[leather] = 0x6A4228;
  colour[fur] = race.kin == Kin::cat ? mix(colour[skin], 0xF8F0E0, 66) : 0xD8CCB8;
  colour[bone] = 0xDCCCA0;
  colour[ink] = 0x20141A;
  colour[white] = 0xFFFFFF;
  return colour;
}

}  // namespace

Sitter cast_sitter(int race_id, bool female, int face) {
  const Race& race = *races[race_id];
  Random random((race_id * 2 + (female ? 1 : 0)) * face_count + face);
  Sitter sitter{.parts = {halo, *race.scenery}, .colours = colours(race, female, face)};
  add_features(sitter, random, race, female);
  if (face == elder && race.ears) sitter.parts.push_back(wrinkles);
  for (const Part* part : (female ? race.women : race.men)[face]) {
    if (part) sitter.parts.push_back(*part);
  }
  sitter.turn = race.kin == Kin::lizard ? 0 : static_cast<int>(random.between(-28, 8));
  sitter.tilt = static_cast<int>(random.between(-4, 4));
  const int build = &race == &nords ? 103 : &race == &high_elves ? 93 : race.kin == Kin::elf ? 96 : 100;
  sitter.breadth = build - (female ? 2 : 0) + static_cast<int>(random.between(-2, 2));
  sitter.flipped = random.chance(50);
  return sitter;
}

}  // namespace muster::arena::art
