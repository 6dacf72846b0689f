#include <algorithm>

#include "arena/names.hpp"
#include "arena/saves/layout.hpp"
#include "arena/saves/save_file.hpp"
#include "core/text.hpp"

namespace muster::arena {
namespace {

constexpr int bare_hands = 9;

/// Writes little-endian values in order, over a file that is long enough. A negative one wraps round.
class ByteWriter {
 public:
  ByteWriter(std::string& file, std::size_t offset) : file_(file), at_(offset) {}

  ByteWriter& u8(Amount value) {
    file_[at_++] = static_cast<char>(value & 0xFF);
    return *this;
  }
  ByteWriter& u16(Amount value) { return u8(value).u8(value >> 8); }
  ByteWriter& u32(Amount value) { return u16(value).u16(value >> 16); }

 private:
  std::string& file_;
  std::size_t at_;
};

/// The game's loader does not work these out again. Those that no screen shows have no names.
void write_derived(std::string& file, const Attributes& stored, const Derived& derived) {
  constexpr int average = 128;
  const int will = stored[willpower] - average;
  const int nimbleness = stored[agility] - average;
  ByteWriter(file, save::derived_at)
      .u16(derived.damage)
      .u16(Amount{2} * stored[strength])
      .u16(derived.spell_points)
      .u16(stored[intelligence] - average)
      .u16(0)
      .u16(-will)
      .u16((will & 0xFFFF) >> 1)
      .u16(nimbleness)
      .u16(nimbleness)
      .u16(nimbleness)
      .u16((268 - stored[speed]) / 25)
      .u16(derived.health)
      .u16(Amount{2} * stored[endurance])
      .u16(derived.health)
      .u16(stored[personality] - average)
      .u16(50);
  ByteWriter(file, save::fatigue_at)
      .u16(Amount{64} * (stored[strength] + stored[endurance]))
      .u8((stored[willpower] + stored[endurance]) % 256 / 200)
      // Of the six saving throws, a new character has the third and the fifth.
      .u16(0)
      .u8(to_shown_scale(stored[endurance] >> 2))
      .u8(0)
      .u8(to_shown_scale(-will));
}

void write_weapon(std::string& file, const Build& build, int base_price) {
  constexpr int plain_metal = 0xFF;
  const Weapon& weapon = build.rules.starting_weapon(*build.vocation);
  const auto condition = static_cast<Amount>(weapon.kilos * 100);
  ByteWriter(file, save::items_at)
      .u8(starting_weapon_number(build))
      .u16(static_cast<Amount>(weapon.kilos * 256))
      .u8(1)  // hands
      .u8(1)  // least damage
      .u8(weapon.most_damage)
      .u16(condition)
      .u16(condition)
      .u32(std::max(1, base_price * 3 / 4))
      .u8(save::in_use | save::weapon_kind)
      .u8(0)  // enchantment
      .u8(plain_metal);
}

void write_magic(std::string& file, const Build& build, const Derived& derived) {
  ByteWriter(file, save::spell_points_at)
      .u16(build.vocation->starts_drained ? 0 : derived.spell_points)
      .u16(derived.spell_points);
  const std::vector<int> spells = build.spells();
  ByteWriter known(file, save::spells_at);
  known.u8(std::ssize(spells));
  for (const int spell : spells) known.u8(spell);
}

}  // namespace

Result<void> check_playable(const Build& build) {
  if (build.choices.recorded)
    return refused(
        "", "This character came from the game, and only one that was rolled in Muster can go into it.");
  const Report report = check(build);
  if (!report.valid()) return refused("", "This character is not finished. " + report.errors.front().message);
  return check_game_name(trim(build.choices.name));
}

int starting_weapon_number(const Build& build) {
  const std::vector<std::string>& names = build.rules.weapon_names;
  return static_cast<int>(std::ranges::find(names, build.rules.starting_weapon(*build.vocation).name) -
                          names.begin());
}

std::string write_save(std::string_view bytes, const Build& build, int weapon_base_price) {
  std::string file = save::toggle_scrambling(std::string(bytes));
  std::fill_n(file.begin(), save::record_size, '\0');
  const Id<Race> race = *build.choices.race;
  ByteWriter(file, save::race_at)
      .u8(static_cast<Amount>(race.index))
      .u8(build.vocation->byte)
      .u8(0)  // levels gained
      .u8(static_cast<int>(build.gender))
      .u8(*build.home_city());
  std::ranges::copy(trim(build.choices.name), file.begin() + save::name_at);

  const Attributes shown = build.attributes();
  Attributes stored{};
  for (std::size_t at = 0; at < attribute_count; ++at) {
    stored[at] = to_stored_scale(shown[at]);
    ByteWriter(file, save::current_attributes_at + at).u8(stored[at]);
    ByteWriter(file, save::base_attributes_at + at).u8(stored[at]);
  }
  const Derived derived = derive(shown, *build.vocation);
  write_derived(file, stored, derived);
  ByteWriter(file, save::health_at).u16(*build.health()).u16(*build.health());
  write_magic(file, build, derived);
  write_weapon(file, build, weapon_base_price);
  ByteWriter(file, save::face_at).u8(build.face());
  ByteWriter(file, save::experience_at).u32(starting_experience);
  ByteWriter(file, save::status_at).u16(player_status);
  ByteWriter(file, save::gold_at).u32(*build.gold());
  ByteWriter(file, save::province_at).u8(*build.home_city() / cities_per_province);
  ByteWriter(file, save::city_at).u8(*build.home_city());
  ByteWriter(file, save::drawn_weapon_at).u8(bare_hands);
  ByteWriter(file, save::portrait_at).u8(portrait_byte(race, build.gender, build.face()));
  return save::toggle_scrambling(std::move(file));
}

}  // namespace muster::arena
