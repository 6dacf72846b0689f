#include "core/encoding.hpp"
#include "core/renderers.hpp"

namespace muster {
namespace {

/// Text that stays text in a heading, a list item or a table cell.
std::string markdown_escaped(std::string_view text) {
  std::string out;
  for (const char c : printable(text, true)) {
    switch (c) {
      case '\n':
        out += "<br>";
        break;
      case '<':
        out += "&lt;";
        break;
      case '>':
        out += "&gt;";
        break;
      case '&':
        out += "&amp;";
        break;
      default:
        if (std::string_view("\\`*_[]|#~$").find(c) != std::string_view::npos) out += '\\';
        out += c;
    }
  }
  return out;
}

std::string markdown(const Note& note) { return "*" + markdown_escaped(note.text) + "*\n"; }

std::string markdown(const Prose& prose) {
  // At the start of a paragraph, these would begin a list.
  std::string text = escaped(prose.text);
  const std::size_t mark = text.find_first_not_of("0123456789");
  if (mark < text.size() &&
      std::string_view(mark == 0 ? "-+" : ".)").find(text[mark]) != std::string_view::npos)
    text.insert(mark, "\\");
  return text + "\n";
}

std::string markdown(const Facts& facts) {
  std::string out;
  for (const Fact& fact : facts.facts) {
    out += "- **" + markdown_escaped(fact.label) + ":** " + markdown_escaped(fact.value);
    out += fact.note.empty() ? "\n" : " (" + markdown_escaped(fact.note) + ")\n";
  }
  return out;
}

std::string markdown(const Tiles& tiles) { return markdown(Facts{tiles.facts}); }

std::string markdown(const Tracks& tracks) { return markdown(Facts{tracks.facts}); }

std::string markdown(const Grid& grid) {
  std::string out;
  for (const Column& column : grid.columns) out += "| " + markdown_escaped(column.title) + " ";
  out += "|\n";
  for (const Column& column : grid.columns) out += column.numeric ? "| --: " : "| --- ";
  out += "|\n";
  for (const auto& row : grid.rows) {
    for (const std::string& cell : row) out += "| " + markdown_escaped(cell) + " ";
    out += "|\n";
  }
  return out;
}

}  // namespace

std::string render_markdown(const Document& document) {
  std::string out = "# " + markdown_escaped(document.title) + "\n";
  if (!document.subtitle.empty()) out += "\n" + markdown(Note{document.subtitle});
  for (const Section& section : document.sections) {
    if (!section.title.empty()) out += "\n## " + markdown_escaped(section.title) + "\n";
    for (const Block& block : section.blocks) {
      out += "\n" + std::visit([](const auto& content) { return markdown(content); }, block);
    }
  }
  if (!document.footer.empty()) out += "\n" + markdown(Note{document.footer});
  return out;
}

}  // namespace muster
