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
std::string html(const Note& note) { return say("<p class=\"sheet-note\">{}</p>\n", escaped(note.text)); }

std::string html(const Grid& grid) {
  const auto alignment = [&](std::size_t at) {
    return grid.columns[at].numeric ? " class=\"sheet-number\"" : "";
  };
  // A table of many columns is restacked on a phone, where each cell then shows its column's title.
  constexpr std::size_t letters_that_fit = 32;
  std::size_t letters = 0;
  for (const Column& column : grid.columns) letters += column.title.size();
  const bool wide = grid.columns.size() > 4 && letters > letters_that_fit;
  std::string out = wide ? "<table class=\"sheet-wide\">\n<thead><tr>" : "<table>\n<thead><tr>";
  for (std::size_t at = 0; at < grid.columns.size(); ++at) {
    out += say("<th scope=\"col\"{}>{}</th>", alignment(at), escaped(grid.columns[at].title));
  }
  out += "</tr></thead>\n<tbody>\n";
  for (const auto& row : grid.rows) {
    out += say("<tr><th scope=\"row\">{}</th>", escaped(row[0]));
    for (std::size_t at = 1; at < row.size(); ++at) {
      const std::string label = wide ? say(" data-title=\"{}\"", escaped(grid.columns[at].title)) : "";
      out += say("<td{}{}>{}</td>", alignment(at), label, escaped(row[at]));
    }
    out += "</tr>\n";
  }
  return out + "</tbody>\n</table>\n";
}

std::string html(const Section& section) {
  std::string out =
      section.width == Section::Width::half ? "<section class=\"sheet-half\">\n" : "<section>\n";
  if (!section.title.empty()) out += say("<h2>{}</h2>\n", escaped(section.title));
  for (const Block& block : section.blocks)
    out += std::visit([](const auto& content) { return html(content); }, block);
  return out + "</section>\n";
}

}  // namespace

std::string render_html_fragment(const Document& document) {
  std::string out = "<article class=\"sheet\">\n<div class=\"sheet-head\">\n";
  if (!document.picture_html.empty())
    out += say("<div class=\"sheet-picture\">{}</div>\n", document.picture_html);
  out +=
      say("<div><h1>{}</h1><p>{}</p></div>\n</div>\n", escaped(document.title), escaped(document.subtitle));
  for (const Section& section : document.sections) out += html(section);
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
<main>
{}</main>
</body>
</html>
)",
             escaped(document.title), embedded::sheet_styles().front().bytes, render_html_fragment(document));
}

}  // namespace muster
