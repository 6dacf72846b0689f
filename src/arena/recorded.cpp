#include "arena/recorded.hpp"

#include "arena/generation.hpp"
#include "core/message.hpp"
#include "core/text.hpp"

namespace muster::arena {
namespace {

constexpr std::array<std::string_view, 2> source_names{"screen", "save"};

// What the fields of a save can hold.
int read_byte(const Reader& value) { return static_cast<int>(value.integer(0, 0xFF)); }
int read_word(const Reader& value) { return static_cast<int>(value.integer(0, 0xFFFF)); }
Amount read_long(const Reader& value) { return value.integer(0, 0xFFFF'FFFF); }

void read_progress(Recorded& recorded, Reader& value) {
  if (value["home_city"].present()) recorded.home_city = read_byte(value["home_city"]);
  recorded.level = static_cast<int>(value["level"].integer(1, 256, 1));
  recorded.experience = read_long(value["experience"]);
  recorded.current_health = read_word(value["current_health"]);
  recorded.spell_points = read_word(value["spell_points"]);
  recorded.current_spell_points = read_word(value["current_spell_points"]);
  for (Reader& item : value["items"].elements())
    recorded.items.push_back({item["name"].required().name(), item["equipped"].flag()});
  for (const Reader& spell : value["spells"].elements()) recorded.spells.push_back(read_byte(spell));
}

}  // namespace

Attributes read_all_attributes(const Reader& values, const Rulebook& rules) {
  Attributes attributes{};
  std::array<bool, attribute_count> seen{};
  for (const auto& [key, value] : values.members()) {
    const auto id = rules.attributes.require(key, values);
    if (!id) continue;
    if (seen[id->index]) value.fail(say("{} is given twice.", rules.attributes[*id].name));
    seen[id->index] = true;
    attributes[id->index] = static_cast<int>(value.required().integer(0, attribute_cap));
  }
  std::vector<std::string> missing;
  for (std::size_t at = 0; at < attribute_count; ++at) {
    if (!seen[at]) missing.push_back(rules.attribute(at).name);
  }
  if (!missing.empty())
    values.fail(say("A roll has all eight attributes, and this lacks {}.", join(missing)));
  return attributes;
}

std::optional<Recorded> read_recorded(Reader value, const Rulebook& rules) {
  if (!value.present()) return std::nullopt;
  Recorded recorded{.source = value["from"].word<Recorded::Source>(source_names),
                    .attributes = read_all_attributes(value["attributes"], rules)};
  if (value["health"].present()) recorded.health = read_word(value["health"]);
  if (value["gold"].present()) recorded.gold = read_long(value["gold"]);
  if (recorded.source == Recorded::Source::save) {
    read_progress(recorded, value);
  } else {
    const Reader points = value["bonus_points"];
    if (!points.present()) points.fail("A roll also has bonus points, if only 0.");
    recorded.bonus_points = read_byte(points);
    recorded.experience = starting_experience;
  }
  recorded.unknown_keys = value.unknown_members();
  return recorded;
}

Json recorded_json(const Recorded& recorded, const Rulebook& rules) {
  Json json = Json()
                  .add("from", source_names[static_cast<std::size_t>(recorded.source)])
                  .add("attributes", attributes_json(rules, recorded.attributes));
  if (recorded.health) json.add("health", *recorded.health);
  if (recorded.gold) json.add("gold", *recorded.gold);
  if (recorded.source == Recorded::Source::screen) {
    json.add("bonus_points", recorded.bonus_points);
  } else {
    if (recorded.home_city) json.add("home_city", *recorded.home_city);
    json.add("level", recorded.level)
        .add("experience", recorded.experience)
        .add("current_health", recorded.current_health)
        .add("spell_points", recorded.spell_points)
        .add("current_spell_points", recorded.current_spell_points)
        .add("items", json_list(recorded.items, item_json))
        .add("spells", json_list(recorded.spells, [](int spell) { return spell; }));
  }
  json.add_all(recorded.unknown_keys);
  return json;
}

Json item_json(const CarriedItem& item) {
  return Json().add("name", item.name).add_if_any("equipped", item.equipped);
}

}  // namespace muster::arena
