#pragma once

#include "core/document.hpp"

// The formats behind render(), which hands them a document without empty parts.
namespace muster {

std::string render_text(const Document& document, TextStyle style);
std::string render_markdown(const Document& document);
std::string render_html_fragment(const Document& document);
std::string render_html(const Document& document);

}  // namespace muster
