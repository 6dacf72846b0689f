#include "core/document.hpp"

#include <algorithm>

#include "core/renderers.hpp"

namespace muster {
namespace {

// Each drops a block's empty parts and says whether anything is left.
bool prune(Tiles& tiles) { return !tiles.facts.empty(); }

bool prune(Tracks& tracks) { return !tracks.facts.empty(); }

bool prune(Note& note) { return !note.text.empty(); }

bool prune(Prose& prose) { return !prose.text.empty(); }

bool prune(Facts& facts) {
  std::erase_if(facts.facts, [](const Fact& fact) { return fact.value.empty(); });
  return !facts.facts.empty();
}

bool prune(Grid& grid) {
  for (auto& row : grid.rows) row.resize(grid.columns.size());
  if (grid.blank_rows > 0) return true;
  for (auto column = std::ssize(grid.columns) - 1; column >= 0; --column) {
    if (std::ranges::any_of(grid.rows, [&](const auto& row) { return !row[column].empty(); })) continue;
    grid.columns.erase(grid.columns.begin() + column);
    for (auto& row : grid.rows) row.erase(row.begin() + column);
  }
  return !grid.columns.empty();
}

void prune(Document& document) {
  for (Section& section : document.sections) {
    std::vector<Block> kept;
    for (Block& block : section.blocks) {
      if (std::visit([](auto& content) { return prune(content); }, block)) kept.push_back(std::move(block));
    }
    section.blocks = std::move(kept);
  }
  std::erase_if(document.sections, [](const Section& section) { return section.blocks.empty(); });
}

/// Drops what is there to be written on.
void take_off_paper(Document& document) {
  std::erase_if(document.sections, [](const Section& section) { return section.only_on_paper; });
  for (Section& section : document.sections) {
    for (Block& block : section.blocks) {
      if (auto* grid = std::get_if<Grid>(&block)) grid->blank_rows = 0;
      if (auto* tracks = std::get_if<Tracks>(&block)) tracks->facts.clear();
    }
  }
}

}  // namespace

std::string boxes(std::size_t count, std::size_t ticked) {
  std::string text;
  for (std::size_t at = 0; at < count; ++at)
    text.append(at > 0 && at % 5 == 0 ? " " : "").append(at < ticked ? "■" : "□");
  return text;
}

std::string render(Document document, Format format, TextStyle style) {
  if (format == Format::text || format == Format::markdown) take_off_paper(document);
  prune(document);
  switch (format) {
    case Format::markdown:
      return render_markdown(document);
    case Format::html:
      return render_html(document);
    case Format::html_fragment:
      return render_html_fragment(document);
    case Format::text:
      break;
  }
  return render_text(document, style);
}

}  // namespace muster
