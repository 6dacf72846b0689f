#pragma once

#include "arena/build.hpp"
#include "core/document.hpp"

namespace muster::arena {

/// The contract's `sheet`. What depends on a choice not yet made is left out.
Json sheet_json(const Build& build);

Document sheet_document(const Build& build);

/// What a screen shows beside the fields: each attribute's parts, both healths and how the roll compares.
Json details_json(const Build& build);

/// What an attribute does for a character, as "Damage +1, carries 112 kg". Empty for Speed and Luck.
std::string effect_text(std::size_t attribute, const Derived& derived);

/// "Total 412, better than 63.2% of rolls". Needs a roll.
std::string standing_text(const Build& build);

/// Markup for Document::picture_html from a PNG's data URL. Empty unless the URL is one.
std::string png_picture_html(std::string_view data_url);

}  // namespace muster::arena
