#pragma once

#include <array>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

// A page without a format. The games describe their sheets and lists in these terms, and the renderers do all
// the escaping, so a user's text is always only text.
namespace muster {

struct Fact {
  std::string label;
  std::string value;
  /// Smaller print beside the value.
  std::string note;
};

/// Short values, shown large.
struct Tiles {
  std::vector<Fact> facts;
};

/// Labelled lines, whose values may be long. Those without a value are left out.
struct Facts {
  std::vector<Fact> facts;
};

struct Column {
  std::string title;
  bool numeric = false;
};

/// A table. One without rows is left out, and so is a column without any text.
struct Grid {
  std::vector<Column> columns;
  std::vector<std::vector<std::string>> rows;
};

struct Note {
  std::string text;
};

using Block = std::variant<Tiles, Facts, Grid, Note>;

struct Section {
  enum class Width { full, half };

  std::string title;
  std::vector<Block> blocks;
  /// Half-width sections stand side by side where there is room.
  Width width = Width::full;
};

struct Document {
  std::string title;
  std::string subtitle;
  /// Markup for an image beside the title, in HTML only. It is not escaped, so it must hold no user's text.
  std::string picture_html;
  std::vector<Section> sections;
  std::string footer;
};

enum class Format { text, markdown, html, html_fragment };
inline constexpr std::array<std::string_view, 4> format_names{"text", "markdown", "html", "html-fragment"};

struct TextStyle {
  bool colour = false;
  std::size_t width = 100;
};

/// `html` is a whole page with its styles inside. `html_fragment` is its article alone, for a page that loads
/// core/sheet.css itself. Empty blocks and sections are left out.
std::string render(Document document, Format format, TextStyle style = {});

}  // namespace muster
