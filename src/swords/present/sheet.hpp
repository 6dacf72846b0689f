#pragma once

#include "core/character_row.hpp"
#include "core/differences.hpp"
#include "core/document.hpp"
#include "swords/sheet/sheet.hpp"

// The ways to print a sheet.
namespace muster::swords {

Document sheet_document(const Sheet& sheet);
CharacterRow sheet_row(const Sheet& sheet);

/// A brief sheet has no `armour`, which is as long as all the rest.
enum class SheetExtent { brief, whole };

Json sheet_json(const Sheet& sheet, SheetExtent extent);
Json armour_json(const Build& build);
/// Its member `condition`.
Json standing_json(const Sheet& sheet);

/// Adds its figures, as what the choices come to.
void list_effects(const Sheet& sheet, Ledger& ledger);

}  // namespace muster::swords
