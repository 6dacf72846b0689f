#include "swords/workshop/header.hpp"

#include "core/text.hpp"

namespace muster::swords {

std::string heading_key(std::string_view heading) {
  std::string key = fold(heading);
  std::erase_if(key, [](char c) { return std::string_view(" _-.:*\n").find(c) != std::string_view::npos; });
  return key;
}

Header find_header(const Spreadsheet& sheet, const TableShape& table,
                   const std::vector<TableColumn>& columns) {
  // A label wins over a key, and a key over another word for it.
  std::map<std::string, const TableColumn*> by_heading;
  for (const TableColumn& column : columns) by_heading.emplace(heading_key(column.label), &column);
  for (const TableColumn& column : columns) by_heading.emplace(heading_key(column.key()), &column);
  for (const TableColumn& column : columns) {
    const std::string aliases = column.key() != "name" ? std::string(column.shape->aliases)
                                : table.key == "items"
                                    ? "Item|Weapon|Melee|Missile|Gear|Shield|Ammunition|Part"
                                    : std::string(table.noun);
    for (const std::string_view alias : split_at(aliases, "|"))
      by_heading.emplace(heading_key(alias), &column);
  }
  Header best;
  for (std::size_t at = 0; at < std::min(sheet.size(), header_rows); ++at) {
    Header header{at};
    for (const std::string& cell : sheet[at]) {
      const std::size_t open = std::min(cell.find('('), cell.size());
      const std::string key = heading_key(cell.substr(0, open));
      const auto found = by_heading.find(key);
      const std::string unit =
          open < cell.size() ? cell.substr(open + 1, cell.find(')', open) - open - 1) : "";
      header.headings.push_back(
          {std::string(trim(cell)), found == by_heading.end() ? nullptr : found->second, key == "id", unit});
    }
    if (header.known() > best.known()) best = std::move(header);
  }
  return best;
}

}  // namespace muster::swords
