#include "api/exchange.hpp"

#include "api/csv.hpp"
#include "core/json_write.hpp"
#include "swords/character.hpp"
#include "swords/exchange/import.hpp"
#include "swords/exchange/roll20.hpp"

namespace muster {

Result<Imported> import_character(const Engine& engine, std::string_view bytes) {
  swords::Library library;
  Result<swords::Import> import = swords::import_save(library, bytes);
  if (!import) return failure_of(import);
  Result<std::unique_ptr<Character>> character = engine.open(import->file);
  if (!character) return failure_of(character);
  return Imported{std::move(*character), std::move(import->notes.inferred),
                  std::move(import->notes.left_out)};
}

Result<std::string> export_character(const Character& character, ExportFormat format) {
  if (format == ExportFormat::csv) return csv_row(character);
  const auto* of_swords = dynamic_cast<const swords::SwordsCharacter*>(&character);
  if (!of_swords) return refused("", "Muster exports only Song of Swords characters to Roll20.");
  const Json sheet = swords::roll20_json(of_swords->build());
  return format == ExportFormat::roll20 ? to_line(sheet) + '\n' : swords::roll20_script(sheet);
}

}  // namespace muster
