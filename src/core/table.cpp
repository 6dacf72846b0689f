#include "core/table.hpp"

#include "core/message.hpp"
#include "core/text.hpp"

namespace muster {

void NameIndex::add(const Named& row, std::size_t index) {
  // An id wins over another row's name, so that what Muster saved always reads back as the same row.
  indices_.insert_or_assign(row.id, index);
  indices_.emplace(fold(row.name), index);
  ids_.push_back(row.id);
}

std::optional<std::size_t> NameIndex::find(std::string_view typed) const {
  if (indices_.empty()) return std::nullopt;
  auto found = indices_.find(typed);
  if (found == indices_.end()) found = indices_.find(fold(typed));
  return found == indices_.end() ? std::nullopt : std::optional(found->second);
}

Unknown NameIndex::unknown(std::string_view noun, std::string_view typed, bool suggest) const {
  NearestMatch nearest(typed);
  if (suggest) {
    for (const auto& [spelling, index] : indices_) nearest.consider(spelling, ids_[index]);
  }
  return {std::string(typed), say("There is no {} {}.{}", noun, in_quotes(typed), nearest.hint())};
}

Named read_named(std::string_view id, Reader& row) {
  const bool well_formed =
      id.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-_") == std::string_view::npos &&
      id.find_first_not_of("0123456789") != std::string_view::npos;
  if (!well_formed) row.fail(R"(an id is lower-case letters, digits and hyphens, such as "half-giant".)");
  std::string name(trim(row["name"].name()));
  return {std::string(id), name.empty() ? title_of(id) : std::move(name)};
}

}  // namespace muster
