#include "swords/workshop/draft.hpp"

#include "core/json_write.hpp"
#include "core/message.hpp"
#include "core/text.hpp"
#include "swords/rulebook/read_tables.hpp"
#include "swords/workshop/read_cell.hpp"

namespace muster::swords {
namespace {

constexpr std::size_t summary_length = 160;

/// The merge patch that turns one value into another.
Json patch_between(const Json& before, const Json& after) {
  if (!before.as_object() || !after.as_object()) return after;
  Json patch = Json::object();
  for (const auto& [key, value] : *after.as_object()) {
    const Json* old = before.find(key);
    if (!old) {
      patch.add(key, value);
    } else if (*old != value) {
      if (Json inner = patch_between(*old, value); inner != Json::object()) patch.add(key, std::move(inner));
    }
  }
  for (const auto& [key, value] : *before.as_object()) {
    if (!after.find(key)) patch.add(key, Json());
  }
  return patch;
}

}  // namespace

Result<HouseRules> HouseRules::open(Library& library, Json file) {
  if (file.is_null()) file = Json().add("format", file_format);
  Result<Rulebook> book = library.open(file);
  if (!book) return failure_of(book);
  const Json packs = json_list(book->packs, [](const Pack& pack) { return pack.id; });
  Result<Rulebook> base = library.open(Json().add("edition", book->edition).add("packs", packs));
  if (!base) return failure_of(base);
  if (Json* patch = file.find("tables")) *patch = respelt_patch(*patch, base->tables->source);
  return HouseRules{std::move(file), std::move(*book), std::move(*base)};
}

TableDraft::TableDraft(const HouseRules& rules, const TableShape& shape)
    : rules_(rules), shape_(shape), columns_(columns_of(shape)) {
  const Json& book = *rules.base.tables->source.find(shape.key);
  const Json& now = *source().find(shape.key);
  if (!shape.has_rows()) {
    book_rows_[ids_.emplace_back(shape.key)] = &book;
    rows_[ids_.back()] = now;
    return;
  }
  for (const auto& [id, entry] : *book.as_object()) {
    book_rows_[ids_.emplace_back(id)] = &entry;
    ids_by_name_.emplace(fold(row_name(shape, id, entry, source())), id);
  }
  for (const auto& [id, entry] : *now.as_object()) put(id, entry);
}

const Json* TableDraft::row(const std::string& id) const {
  const auto found = rows_.find(id);
  return found == rows_.end() ? nullptr : &found->second;
}

const Json* TableDraft::book_row(const std::string& id) const {
  const auto found = book_rows_.find(id);
  return found == book_rows_.end() ? nullptr : found->second;
}

std::string TableDraft::name(const std::string& id) const {
  if (!shape_.has_rows()) return std::string(shape_.label);
  const Json* entry = row(id) ? row(id) : book_row(id);
  return entry ? row_name(shape_, id, *entry, source()) : title_of(id);
}

std::optional<std::string> TableDraft::find(std::string_view typed) const {
  std::string wanted = fold(typed);
  if (row(wanted) || book_row(wanted)) return wanted;
  const auto found = ids_by_name_.find(wanted);
  return found == ids_by_name_.end() ? std::nullopt : std::optional(found->second);
}

std::string TableDraft::cell(const TableColumn& column, const Json& entry) const {
  return cell_text(column, entry, source());
}

std::string TableDraft::summary(const Json& entry) const {
  std::vector<std::string> parts;
  std::size_t length = 0;
  for (const TableColumn& column : columns_) {
    if (!column.is_shown() || column.group == "More" || column.path.back() == "name") continue;
    std::string text = cell(column, entry);
    if (text.empty() || length + text.size() > summary_length) continue;
    std::ranges::replace(text, '\n', ' ');
    const Shape& shape = *column.shape;
    const bool is_prose = shape.type == Shape::Type::text || shape.element_type == Shape::Type::text;
    if (shape.type == Shape::Type::flag)
      parts.push_back(column.label);
    else if (is_prose || shape.key == "kind")
      parts.push_back(is_prose ? text : title_of(text));
    else
      parts.push_back(say("{}{} {}", column.label, text.front() >= 'A' && text.size() > 2 ? ":" : "", text));
    length += parts.back().size();
  }
  return join(parts, " · ");
}

std::string TableDraft::name_from_keys(const Json& entry) const {
  std::vector<std::string> parts;
  for (const TableColumn& column : std::span(columns_).subspan(1, shape_.naming_keys)) {
    if (std::string text = cell(column, entry); !text.empty())
      parts.push_back(column.shape->type == Shape::Type::integer ? say("{} {}", fold(column.label), text)
                                                                 : text);
  }
  return parts.empty() ? "" : title_of(join(parts));
}

Result<Json> TableDraft::written(Json entry, const Cells& cells) const {
  const Json before = entry;
  Failure failure;
  for (const auto& [column, text] : cells) {
    // A cell that was left alone keeps its value exactly, however that was spelt, unless that reads two ways.
    const Json* spelt = column->value_in(before);
    const bool is_unclear = spelt && spelt->as_string() && column->shape->type <= Shape::Type::money &&
                            two_readings(*spelt->as_string());
    if (text == cell(*column, before) && !is_unclear) continue;
    if (Result<void> done = write_cell(entry, *column, text, source()); !done)
      failure.problems.push_back(std::move(done.error().problems.front()));
  }
  if (!failure.problems.empty()) return tl::unexpected(std::move(failure));
  if (shape_.naming_keys > 0) {
    const Json* called = entry.find("name");
    if (called && *called != Json(name_from_keys(before))) return entry;
    entry.erase("name");
    return Json().add("name", name_from_keys(entry)).add_all(entry);
  }
  return entry;
}

Result<std::string> TableDraft::new_id(const std::string& typed) const {
  if (trim(typed).empty()) return unreadable("name", "is missing.");
  if (const auto other = find(typed))
    return unreadable("name", say("is that of another {}, {}.", shape_.noun, name(*other)));
  if (!shape_.rows_of.empty()) {
    const Json::Member* subject = linked_row(shape_.rows_of, typed, source());
    if (!subject) return unreadable("name", say("must be that of one of the {}.", shape_.rows_of));
    return subject->key;
  }
  const std::string stem = id_from(typed);
  std::string id = stem;
  for (std::size_t count = 2; find(id); ++count) id = say("{}-{}", stem, count);
  return id;
}

void TableDraft::put(const std::string& id, Json entry) {
  if (entry.is_null()) {
    rows_.erase(id);
    if (!book_row(id)) std::erase(ids_, id);
    return;
  }
  if (!row(id) && !book_row(id)) ids_.push_back(id);
  rows_[id] = std::move(entry);
  ids_by_name_.emplace(fold(name(id)), id);
}

Result<HouseRules> TableDraft::saved(Library& library) const {
  Json patch = Json::object();
  for (const std::string& id : ids_) {
    const Json* book = book_row(id);
    Json change = !row(id) ? Json() : book ? patch_between(*book, *row(id)) : *row(id);
    if (!book || change != Json::object()) patch.add(id, std::move(change));
  }
  if (patch.as_object()->size() > limits::list_entries)
    return unreadable("",
                      say("House rules can add or change at most {} rows of a table.", limits::list_entries));
  if (!shape_.has_rows() && patch != Json::object()) patch = Json(*patch.find(shape_.key));

  Json file = rules_.file;
  Json& tables = file.slot("tables");
  tables.slot(shape_.key) = patch;
  if (patch == Json::object()) tables.erase(shape_.key);
  if (tables == Json::object()) file.erase("tables");
  if (to_line(file).size() >= limits::file_bytes)
    return unreadable("", "The house rules would be larger than 1 MiB, which is the limit.");
  return HouseRules::open(library, std::move(file));
}

Json patch_without_doubts(const HouseRules& rules) {
  Json patch;
  for (const Problem& problem : rules.book.warnings) {
    const std::vector<std::string_view> keys = split_at(problem.path, ".");
    const Json* value = problem.in_doubt ? &rules.file : nullptr;
    for (const std::string_view key : keys) value = value ? value->find(key) : nullptr;
    if (!value) continue;
    Json* place = &patch;
    for (const std::string_view key : keys) place = &place->slot(key);
  }
  return patch;
}

Place place_of(std::string_view path) {
  const std::string_view whole = path.substr(0, path.find('['));
  constexpr std::string_view prefix = "tables.";
  if (!whole.starts_with(prefix)) return {};
  std::string_view rest = whole.substr(prefix.size());
  const auto step = [&] {
    const std::string_view first = rest.substr(0, rest.find('.'));
    rest.remove_prefix(std::min(rest.size(), first.size() + 1));
    return first;
  };
  Place place{.table = find_table_shape(step())};
  if (!place.table) return place;
  place.id = place.table->has_rows() ? step() : place.table->key;
  for (const TableColumn& column : columns_of(*place.table)) {
    // The guard has no cell of its own, and follows the one that it is in.
    if (column.is_shown()) place = {place.table, place.id, column.key(), column.label};
    if (rest == column.key() || rest.starts_with(column.key() + '.')) return place;
  }
  return {place.table, place.id};
}

std::string told(const Problem& problem, const Json& source) {
  const Place place = place_of(problem.path);
  std::vector<std::string> where;
  if (place.table) {
    where.emplace_back(place.table->label);
    const Json* entry = source.find(place.table->key)->find(place.id);
    if (entry && place.table->has_rows()) where.push_back(row_name(*place.table, place.id, *entry, source));
    if (!place.column_label.empty()) where.push_back(place.column_label);
  } else if (!problem.path.empty()) {
    where.push_back(title_of(problem.path.substr(problem.path.rfind('.') + 1)));
  }
  return where.empty() ? problem.message : say("{}: {}", join(where), problem.message);
}

}  // namespace muster::swords
