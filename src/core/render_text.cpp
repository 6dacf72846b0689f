#include <algorithm>
#include <numeric>

#include "core/encoding.hpp"
#include "core/renderers.hpp"

namespace muster {
namespace {

using Row = std::vector<std::string>;

constexpr std::size_t gap = 2;
constexpr std::size_t narrowest_wrapped = 16;
constexpr std::string_view bold = "\x1b[1m";
constexpr std::string_view dim = "\x1b[2m";
constexpr std::string_view heading = "\x1b[1;33m";

/// Printable lines of at most `width` columns, except for a single word that is longer.
std::vector<std::string> wrap(std::string_view text, std::size_t width) {
  const std::string safe = printable(text, true);
  std::vector<std::string> lines(1);
  for (std::string_view rest = safe; !rest.empty();) {
    const std::string_view word = rest.substr(0, rest.find_first_of(" \n"));
    if (!lines.back().empty() && display_width(lines.back()) + 1 + display_width(word) > width)
      lines.emplace_back();
    lines.back().append(lines.back().empty() ? "" : " ").append(word);
    if (rest.substr(word.size()).starts_with('\n')) lines.emplace_back();
    rest.remove_prefix(std::min(rest.size(), word.size() + 1));
  }
  return lines;
}

class TextPage {
 public:
  explicit TextPage(TextStyle style) : style_(style) {}

  void paragraph(std::string_view text, std::string_view ink = {}, std::size_t indent = 0) {
    if (text.empty()) return;
    for (const std::string& wrapped : wrap(text, style_.width - indent))
      line(std::string(indent, ' ') + wrapped, ink);
  }

  void blank_line() { out_ += '\n'; }

  void operator()(const Note& note) { paragraph(note.text, dim, gap); }

  void operator()(const Prose& prose) { paragraph(prose.text, {}, gap); }

  void operator()(const Facts& facts) {
    Grid grid{.columns = {{}, {}}};
    for (const Fact& fact : facts.facts) {
      grid.rows.push_back({fact.label, fact.note.empty() ? fact.value : fact.value + " (" + fact.note + ")"});
    }
    (*this)(grid);
  }

  void operator()(const Tracks& tracks) { (*this)(Facts{tracks.facts}); }

  void operator()(const Tiles& tiles) {
    // Two to a line where they fit, read down and then across.
    const std::size_t lines = style_.width < 80 ? tiles.facts.size() : (tiles.facts.size() + 1) / 2;
    Grid grid{.columns = {{}, {.numeric = true}, {}, {}, {.numeric = true}, {}},
              .rows = std::vector<Row>(lines)};
    for (std::size_t at = 0; at < tiles.facts.size(); ++at) {
      const Fact& fact = tiles.facts[at];
      Row& row = grid.rows[at % lines];
      row.insert(row.end(), {fact.label, fact.value, fact.note});
    }
    (*this)(grid);
  }

  void operator()(const Grid& grid) {
    Row titles;
    for (const Column& column : grid.columns) titles.push_back(column.title);
    const std::vector<std::size_t> widths = column_widths(grid, titles);
    if (std::ranges::any_of(titles, [](const std::string& title) { return !title.empty(); })) {
      table_row(grid, widths, titles, dim);
    }
    for (const Row& row : grid.rows) table_row(grid, widths, row, {});
  }

  std::string take() { return std::move(out_); }

 private:
  void line(std::string_view text, std::string_view ink) {
    const bool inked = style_.colour && !ink.empty();
    out_.append(inked ? ink : "").append(text.substr(0, text.find_last_not_of(' ') + 1));
    out_.append(inked ? "\x1b[0m\n" : "\n");
  }

  /// Narrows the widest columns until the table fits, but never below a column's longest word.
  std::vector<std::size_t> column_widths(const Grid& grid, const Row& titles) const {
    std::vector<std::size_t> widths(titles.size());
    std::vector<std::size_t> floors(titles.size(), narrowest_wrapped);
    const auto measure = [&](const Row& row) {
      for (std::size_t at = 0; at < row.size(); ++at) {
        for (const std::string& whole : wrap(row[at], style_.width))
          widths[at] = std::max(widths[at], display_width(whole));
        for (const std::string& word : wrap(row[at], 0))
          floors[at] = std::max(floors[at], display_width(word));
      }
    };
    measure(titles);
    std::ranges::for_each(grid.rows, measure);
    for (auto total = std::reduce(widths.begin(), widths.end(), gap * widths.size()); total > style_.width;
         --total) {
      std::size_t* widest = nullptr;
      for (std::size_t at = 0; at < widths.size(); ++at) {
        if (widths[at] > floors[at] && (!widest || widths[at] > *widest)) widest = &widths[at];
      }
      if (!widest) break;
      --*widest;
    }
    return widths;
  }

  void table_row(const Grid& grid, const std::vector<std::size_t>& widths, const Row& row,
                 std::string_view ink) {
    std::vector<std::vector<std::string>> cells;
    std::size_t height = 0;
    for (const std::string& cell : row) {
      cells.push_back(wrap(cell, widths[cells.size()]));
      height = std::max(height, cells.back().size());
    }
    for (std::size_t down = 0; down < height; ++down) {
      std::string text;
      for (std::size_t at = 0; at < cells.size(); ++at) {
        const std::string part = down < cells[at].size() ? cells[at][down] : "";
        const std::string padding(widths[at] - std::min(widths[at], display_width(part)), ' ');
        text.append(gap, ' ').append(grid.columns[at].numeric ? padding + part : part + padding);
      }
      line(text, ink);
    }
  }

  TextStyle style_;
  std::string out_;
};

}  // namespace

std::string render_text(const Document& document, TextStyle style) {
  TextPage page(style);
  page.paragraph(printable(document.title), bold);
  page.paragraph(document.subtitle);
  for (const Section& section : document.sections) {
    page.blank_line();
    page.paragraph(section.title, heading);
    for (const Block& block : section.blocks) {
      if (&block != section.blocks.data() && !std::holds_alternative<Note>(block)) page.blank_line();
      std::visit(page, block);
    }
  }
  if (!document.footer.empty()) page.blank_line();
  page.paragraph(document.footer, dim);
  return page.take();
}

}  // namespace muster
