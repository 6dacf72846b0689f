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

/// A table. One without rows is left out, and so is a column without any text, unless there are blank rows.
struct Grid {
  std::vector<Column> columns;
  std::vector<std::vector<std::string>> rows;
  /// Lines to write on. They are only on paper.
  std::size_t blank_rows = 0;
};

/// Labelled rows of boxes to tick, only on paper. Each value comes from `boxes`.
struct Tracks {
  std::vector<Fact> facts;
};

/// So many boxes in groups of five, of which the first are ticked.
std::string boxes(std::size_t count, std::size_t ticked = 0);

struct Note {
  std::string text;
};

/// Running text at full size, with its own line breaks.
struct Prose {
  std::string text;
};

using Block = std::variant<Tiles, Facts, Grid, Tracks, Note, Prose>;

struct Section {
  enum class Width { full, half, card };

  std::string title;
  std::vector<Block> blocks;
  /// Half-width sections stand side by side where there is room. Cards do too, in small print, and are
  /// never split between pages.
  Width width = Width::full;
  bool only_on_paper = false;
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
/// core/sheet.css itself, and shows what is only on paper when it is printed. Empty blocks and sections are
/// left out.
std::string render(Document document, Format format, TextStyle style = {});

}  // namespace muster
