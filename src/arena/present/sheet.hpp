#pragma once

#include "arena/sheet.hpp"
#include "core/character_row.hpp"
#include "core/document.hpp"

namespace muster::arena {

/// What depends on a choice not yet made is left out.
Json sheet_json(const Sheet& sheet);
CharacterRow sheet_row(const Sheet& sheet);

Document sheet_document(const Build& build);

/// What a screen shows beside the fields: each attribute's parts, both healths and how the roll compares.
Json details_json(const Build& build);

/// Each attribute with its roll, its bonus points and its effect. Needs a roll.
Grid attributes_grid(const Build& build);

/// What an attribute does for a character, as "Damage +1, carries 112 kg". Empty for Speed and Luck.
std::string effect_text(std::size_t attribute, const Derived& derived);

/// Where the numbers come from, where that is more than the character's state and rerolls. Needs a roll.
std::string origin_text(const Build& build);

/// The roll's total, and the share of rolls that it beats. Needs a roll.
std::string standing_text(const Build& build);

/// Markup for Document::picture_html from a PNG's data URL. Empty unless the URL is one.
std::string png_picture_html(std::string_view data_url);

}  // namespace muster::arena
