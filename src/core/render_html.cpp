#include <algorithm>
#include <span>

#include "core/embedded.hpp"
#include "core/encoding.hpp"
#include "core/message.hpp"
#include "core/renderers.hpp"

namespace muster {

namespace embedded {
std::span<const EmbeddedFile> sheet_styles();
}

namespace {

std::string escaped(std::string_view text) {
  std::string out;
  for (const char c : printable(text, true)) {
    const bool is_markup = std::string_view("<>&\"'").find(c) != std::string_view::npos;
    if (!is_markup) {
      out += c;
    } else {
      out += c == '<' ? "&lt;" : c == '>' ? "&gt;" : c == '&' ? "&amp;" : c == '"' ? "&quot;" : "&#39;";
    }
  }
  return out;
}

std::string definitions(std::string_view style, const std::vector<Fact>& facts) {
  std::string out = say("<dl class=\"{}\">\n", style);
  for (const Fact& fact : facts) {
    const std::string note = fact.note.empty() ? "" : say(" <small>{}</small>", escaped(fact.note));
    out += say("<div><dt>{}</dt><dd>{}{}</dd></div>\n", escaped(fact.label), escaped(fact.value), note);
  }
  return out + "</dl>\n";
}

std::string html(const Tiles& tiles) { return definitions("sheet-tiles", tiles.facts); }
std::string html(const Facts& facts) { return definitions("sheet-facts", facts.facts); }
std::string html(const Tracks& tracks) {
  return definitions("sheet-facts sheet-tracks sheet-paper", tracks.facts);
}
std::string html(const Prose& prose) { return say("<p class=\"sheet-prose\">{}</p>\n", escaped(prose.text)); }
std::string html(const Note& note) { return say("<p class=\"sheet-note\">{}</p>\n", escaped(note.text)); }

std::string html(const Grid& grid) {
  std::vector<std::string_view> classes;
  for (std::size_t at = 0; at < grid.columns.size(); ++at) {
    // A figure such as "7 (+1c)" must not be wrapped to make room for a note.
    constexpr std::size_t letters_of_a_figure = 16;
    const bool is_short = std::ranges::all_of(
        grid.rows, [&](const auto& row) { return row[at].size() <= letters_of_a_figure; });
    classes.emplace_back(grid.columns[at].numeric ? " class=\"sheet-number\""
                         : is_short               ? " class=\"sheet-short\""
                                                  : "");
  }
  // A table of many columns is restacked on a phone, where each cell then shows its column's title.
  constexpr std::size_t letters_that_fit = 32;
  std::size_t letters = 0;
  for (const Column& column : grid.columns) letters += column.title.size();
  const bool wide = grid.columns.size() > 4 && letters > letters_that_fit;
  const std::string_view style = grid.rows.empty() ? " class=\"sheet-paper\""
                                 : wide            ? " class=\"sheet-wide\""
                                                   : "";
  std::string titles;
  for (std::size_t at = 0; at < grid.columns.size(); ++at)
    titles += say("<th scope=\"col\"{}>{}</th>", classes[at], escaped(grid.columns[at].title));
  std::string out =
      say("<table{}>\n{}<tbody>\n", style, letters > 0 ? say("<thead><tr>{}</tr></thead>\n", titles) : "");
  for (const auto& row : grid.rows) {
    out += say("<tr><th scope=\"row\">{}</th>", escaped(row[0]));
    for (std::size_t at = 1; at < row.size(); ++at) {
      const std::string label = wide ? say(" data-title=\"{}\"", escaped(grid.columns[at].title)) : "";
      out += say("<td{}{}>{}</td>", classes[at], label, escaped(row[at]));
    }
    out += "</tr>\n";
  }
  for (std::size_t row = 0; row < grid.blank_rows; ++row) {
    out += "<tr class=\"sheet-paper sheet-blank\">";
    for (std::size_t at = 0; at < grid.columns.size(); ++at) out += "<td></td>";
    out += "</tr>\n";
  }
  return out + "</tbody>\n</table>\n";
}

std::string html(const Section& section) {
  std::string out = section.only_on_paper ? "<section class=\"sheet-paper\">\n" : "<section>\n";
  if (!section.title.empty())
    out += say("<div class=\"sheet-title\"><h2>{}</h2></div>\n", escaped(section.title));
  for (const Block& block : section.blocks)
    out += std::visit([](const auto& content) { return html(content); }, block);
  return out + "</section>\n";
}

/// Roughly how many lines a section takes at half width.
std::size_t lines_of(const Section& section) {
  constexpr std::size_t letters_in_a_line = 48;
  std::size_t lines = 2;
  for (const Block& block : section.blocks) {
    if (const auto* grid = std::get_if<Grid>(&block)) {
      lines += 1 + grid->rows.size() + grid->blank_rows;
    } else if (const auto* facts = std::get_if<Facts>(&block)) {
      for (const Fact& fact : facts->facts)
        lines += 1 + (fact.value.size() + fact.note.size()) / letters_in_a_line;
    } else {
      lines += 3;
    }
  }
  return lines;
}

std::string html(std::span<const Section> sections) {
  std::string out;
  for (const Section& section : sections) out += html(section);
  return out;
}

/// Half-width sections in two stacks of about the same height. CSS columns would do this, but Safari prints
/// them as one.
std::string stacks(std::span<const Section> sections) {
  if (sections.size() == 1) return html(sections);
  std::size_t below = 0;
  for (const Section& section : sections) below += lines_of(section);
  std::size_t above = 0;
  std::size_t split = 0;
  for (; split + 1 < sections.size(); ++split) {
    const std::size_t lines = lines_of(sections[split]);
    if (split > 0 && above + lines > below) break;
    above += lines;
    below -= lines;
  }
  return say("<div class=\"sheet-row\">\n<div>\n{}</div>\n<div>\n{}</div>\n</div>\n",
             html(sections.first(split)), html(sections.subspan(split)));
}

std::string cards(std::span<const Section> sections) {
  std::string out;
  for (std::size_t at = 0; at < sections.size(); at += 2) {
    out += say("<div class=\"sheet-row sheet-cards\">\n{}</div>\n",
               html(sections.subspan(at, std::min<std::size_t>(2, sections.size() - at))));
  }
  return out;
}

std::string laid_out(std::span<const Section> sections) {
  std::string out;
  while (!sections.empty()) {
    const Section::Width width = sections.front().width;
    const auto next =
        std::ranges::find_if(sections, [&](const Section& other) { return other.width != width; });
    const std::span<const Section> run = sections.first(static_cast<std::size_t>(next - sections.begin()));
    out += width == Section::Width::half   ? stacks(run)
           : width == Section::Width::card ? cards(run)
                                           : html(run);
    sections = sections.subspan(run.size());
  }
  return out;
}

}  // namespace

std::string render_html_fragment(const Document& document) {
  std::string out = "<article class=\"sheet\">\n<div class=\"sheet-head\">\n";
  if (!document.picture_html.empty())
    out += say("<div class=\"sheet-picture\">{}</div>\n", document.picture_html);
  out +=
      say("<div><h1>{}</h1><p>{}</p></div>\n</div>\n", escaped(document.title), escaped(document.subtitle));
  out += laid_out(document.sections);
  if (!document.footer.empty()) out += say("<p class=\"sheet-foot\">{}</p>\n", escaped(document.footer));
  return out + "</article>\n";
}

std::string render_html(const Document& document) {
  return say(R"(<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{}</title>
<style>
body { max-width: 54rem; margin: 0 auto; padding: 1.5rem 1rem; background: #fffdf8; }
@media print { body { max-width: none; padding: 0; background: none; } }
{}</style>
</head>
<body>
<main class="sheet-page">
{}</main>
</body>
</html>
)",
             escaped(document.title), embedded::sheet_styles().front().bytes, render_html_fragment(document));
}

}  // namespace muster
