#include "swords/rulebook/table_reading.hpp"

namespace muster::swords {

void read_origin_tables(TableReading& reading) {
  Tables& tables = reading.tables;
  reading.read(tables.races, "races", [&](Race& race, Reader& row) {
    race.tier = row["tier"].required().quantity();
    race.human = row["human"].flag();
    race.modifiers = read_modifiers(row["modifiers"], reading);
    race.effects = read_effects(row["effects"], reading);
    race.free_boons = reading.links.ratings(tables.boons, row["free_boons"]);
    race.forbidden_banes = reading.links.list(tables.banes, row["forbidden_banes"]);
    race.traits = row["traits"].names();
    for (const Reader& note : row["notes"].elements()) race.notes.push_back(note.text());
  });
  if (tables.races.empty()) reading.root["races"].fail("needs at least one race.");

  reading.read(tables.classes, "classes", [&](SocialClass& social_class, Reader& row) {
    social_class.level = row["level"].required().integer(1, limits::quantity, 1);
    social_class.money = row["money"].required().money();
    social_class.wealth_points = row["wealth_points"].quantity();
    social_class.free_boons = reading.links.ratings(tables.boons, row["free_boons"]);
    social_class.picks = std::min<Amount>(row["picks"].quantity(), std::ssize(social_class.free_boons));
  });
  if (tables.classes.empty()) reading.root["classes"].fail("needs at least one class.");

  reading.read(tables.assets, "assets", [](AssetSize& size, Reader& row) {
    size.wealth_points = row["wealth_points"].required().integer(1, limits::quantity, 1);
    size.value = row["value"].required().money();
  });
}

}  // namespace muster::swords
