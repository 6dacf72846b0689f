#include <algorithm>

#include "arena/files/byte_reader.hpp"
#include "arena/files/dos_text.hpp"
#include "arena/saves/layout.hpp"
#include "arena/saves/save_file.hpp"
#include "core/encoding.hpp"
#include "core/text.hpp"

namespace muster::arena {
namespace {

constexpr unsigned first_shield = 7;

std::string plain_item_name(unsigned type, unsigned kind, unsigned count, const Rulebook& rules) {
  if (kind == save::potion_kind) return count == 1 ? "Potion" : say("Potions ({})", count);
  if (kind == save::trinket_kind) return "Trinket";
  if (kind == save::weapon_kind)
    return type < rules.weapon_names.size() ? rules.weapon_names[type] : "Weapon";
  return type - first_shield < rules.shield_names.size() ? rules.shield_names[type - first_shield] : "Armour";
}

std::vector<CarriedItem> read_items(std::string_view file, const Rulebook& rules) {
  std::vector<CarriedItem> items;
  for (std::size_t slot = 0; slot < save::item_slots; ++slot) {
    const std::size_t start = save::items_at + slot * save::item_size;
    const unsigned flags = ByteReader(file, start + save::item_flags_at).u8();
    if ((flags & save::in_use) == 0) continue;
    ByteReader item(file, start);
    const unsigned type = item.u8();
    std::string name = plain_item_name(type, flags & save::kind_mask, item.u16(), rules);
    if ((flags & save::unidentified) != 0) {
      name += ", unidentified";
    } else if ((flags & save::special) != 0) {
      name += ", magic or of a special metal";
    }
    items.push_back({std::move(name), (flags & save::equipped) != 0});
  }
  return items;
}

Recorded read_values(std::string_view file, const Rulebook& rules) {
  Recorded recorded{.source = Recorded::Source::save,
                    .gold = ByteReader(file, save::gold_at).u32(),
                    .home_city = ByteReader(file, save::home_city_at).u8(),
                    .level = static_cast<int>(ByteReader(file, save::level_at).u8()) + 1,
                    .experience = ByteReader(file, save::experience_at).u32(),
                    .items = read_items(file, rules)};
  // The current attributes may include spells, disease and what is worn.
  ByteReader attributes(file, save::base_attributes_at);
  for (int& value : recorded.attributes) value = to_shown_scale(static_cast<int>(attributes.u8()));
  ByteReader health(file, save::health_at);
  recorded.current_health = static_cast<int>(health.u16());
  recorded.health = health.u16();
  ByteReader spell_points(file, save::spell_points_at);
  recorded.current_spell_points = static_cast<int>(spell_points.u16());
  recorded.spell_points = static_cast<int>(spell_points.u16());
  ByteReader spells(file, save::spells_at);
  for (std::size_t left = std::min<std::size_t>(spells.u8(), save::spell_slots); left > 0; --left)
    recorded.spells.push_back(static_cast<int>(spells.u8()));
  return recorded;
}

tl::unexpected<Failure> not_a_save(std::string_view sign) {
  return unreadable("", say("has the size of an Arena save, but is damaged or something else: {}.", sign));
}

}  // namespace

bool looks_like_save(std::string_view bytes) {
  // Text in UTF-16 has zero bytes too, but never three in a row.
  return bytes.find(std::string_view("\0\0\0", 3)) != std::string_view::npos ||
         (bytes.size() == save::file_size && !check_utf8(Decoder().decode(bytes)));
}

Result<Choices> read_save(std::string_view bytes, const Rulebook& rules) {
  if (bytes.size() != save::file_size) {
    return unreadable("", say("is not text, and not a whole Arena save: SAVEENGN.00 to .09 have {} bytes, "
                              "and this has {}.",
                              save::file_size, bytes.size()));
  }
  const std::string file = save::toggle_scrambling(std::string(bytes));
  const auto byte_at = [&](std::size_t offset) { return ByteReader(file, offset).u8(); };
  const auto vocation =
      std::ranges::find(rules.classes, static_cast<int>(byte_at(save::class_at)), &Class::byte);
  ByteReader name(std::string_view(file).substr(save::name_at, save::name_size));
  Choices choices{.name = printable(from_dos_text(name.text())),
                  .portrait = static_cast<int>(byte_at(save::face_at))};
  if (byte_at(save::race_at) >= rules.races.size()) return not_a_save("its race is none of the game's");
  if (vocation == rules.classes.end()) return not_a_save("its class is none of the game's");
  if (byte_at(save::gender_at) >= rules.genders.size()) return not_a_save("its gender is none of the game's");
  if (choices.portrait >= faces_per_portrait_set) return not_a_save("its face is none of the game's");
  if (name.overran()) return not_a_save("its name has no end");
  choices.vocation.id = rules.classes.id_of(*vocation);
  choices.race.id = Id<Race>{byte_at(save::race_at)};
  choices.gender.id = Id<Named>{byte_at(save::gender_at)};
  choices.recorded = read_values(file, rules);
  return choices;
}

std::string sign_of_play(const Recorded& recorded) {
  if (recorded.level > 1) return say("is level {}", recorded.level);
  if (recorded.experience > starting_experience) return "has gained experience";
  if (recorded.current_health < recorded.health) return "has been hurt";
  if (recorded.items.size() > 1 || recorded.gold > most_gold) return "has picked something up";
  if (std::ranges::any_of(recorded.items, &CarriedItem::equipped)) return "has equipped something";
  return {};
}

}  // namespace muster::arena
