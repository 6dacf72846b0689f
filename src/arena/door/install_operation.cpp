#include "arena/door/install_operation.hpp"

#include "arena/door/sent_folder.hpp"
#include "arena/files/install.hpp"
#include "arena/files/png.hpp"
#include "arena/present/install_listings.hpp"
#include "arena/quiz.hpp"

namespace muster::arena {
namespace {

Json portraits_json(Install& install, const Rulebook& rules) {
  Json portraits = Json::object();
  for (const Race& race : rules.races) {
    for (const Gender gender : {Gender::male, Gender::female}) {
      if (const auto pngs = install.portraits(rules.races.id_of(race), gender)) {
        portraits.add(say("{} {}", race.id, rules.row(gender).id), json_list(*pngs, png_data_url));
      } else {
        install.note(pngs.error());
      }
    }
  }
  return portraits;
}

}  // namespace

Result<Json> read_install(ArenaGame& game, Reader& request) {
  const Rulebook& rules = *game.rulebook();
  SentFolder folder(request["parts"]);
  Install install(folder, rules);
  Json contents =
      Json().add("portraits", portraits_json(install, rules)).add("quiz", quiz_json(install.quiz(), rules));
  if (const Result<AttributeTable> table = install.attribute_table()) {
    contents.add("tables", install_tables_json(*table, rules));
  } else {
    install.note(table.error());
  }
  if (const Result<NameFragments> fragments = install.name_fragments()) {
    contents.add("fragments", json_list(*fragments, [](const auto& list) { return Json(list); }));
  } else {
    install.note(fragments.error(), "Suggested names are Muster's own.");
  }
  if (!folder.has_any_file())
    return folder.reply(
        refused("", "This folder has none of Arena's files. Choose the one that holds GLOBAL.BSA."));
  return folder.reply(contents.add("notes", install.notes()));
}

}  // namespace muster::arena
