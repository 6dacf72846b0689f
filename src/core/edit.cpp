#include "core/edit.hpp"

#include <algorithm>

#include "core/differences.hpp"
#include "core/encoding.hpp"
#include "core/ids.hpp"
#include "core/json_parse.hpp"
#include "core/json_write.hpp"
#include "core/message.hpp"
#include "core/reader.hpp"
#include "core/text.hpp"

namespace muster {
namespace {

bool looks_like_json(std::string_view text) {
  const std::string_view inside = trim(text.substr(std::min<std::size_t>(1, text.size())));
  return text.starts_with('{') || (text.starts_with('[') && inside.find_first_of("{\"") == 0);
}

Result<Json> parse_value(std::string_view field, std::string_view text) {
  Result<Json> json = parse_json(text);
  if (!json) {
    if (!looks_like_json(trim(text))) return text;
    return unreadable(std::string(field), describe(json.error()));
  }
  // A number counts as one only if it prints back the same, so that a name such as 1.50 stays as typed.
  const bool is_literal = !json->as_string() && !json->as_array() && !json->as_object();
  if (is_literal && to_line(*json) != text) return text;
  return json;
}

std::vector<std::string_view> split_path(std::string_view path) {
  std::vector<std::string_view> steps;
  while (!path.empty()) {
    const std::string_view step = path.substr(0, path.find_first_of(".[]"));
    if (!trim(step).empty()) steps.push_back(trim(step));
    path.remove_prefix(std::min(path.size(), step.size() + 1));
  }
  return steps;
}

/// Equal for an id and the display name that it was made from.
std::string letters_of(std::string_view text) {
  std::string letters = fold(text);
  std::erase_if(letters,
                [](char c) { return std::string_view(" -_/()'!,?").find(c) != std::string_view::npos; });
  return letters;
}

bool is_called(const Json& entry, std::string_view name) {
  const auto matches = [&](const Json* text) {
    return text && text->as_string() && letters_of(*text->as_string()) == letters_of(name);
  };
  return matches(&entry) || std::ranges::any_of(std::array{"id", "name", "size", "stack"},
                                                [&](auto key) { return matches(entry.find(key)); });
}

bool matches_value(const Json& entry, const Json& wanted) {
  if (const std::string* name = wanted.as_string()) return is_called(entry, *name);
  if (!wanted.as_object()) return entry == wanted;
  return std::ranges::all_of(*wanted.as_object(), [&](const Json::Member& member) {
    const Json* value = entry.find(member.key);
    return value && *value == member.value;
  });
}

bool is_index(std::string_view step) {
  return step.size() < 9 && step.find_first_not_of("0123456789") == std::string_view::npos;
}

/// The entries that fit a name or a value. One with a name of its own gives way to one that has only that id.
Result<std::vector<Json::Array::iterator>> entries_meant(Json::Array& list, const Json& wanted,
                                                         const Edit& edit, bool counts_down) {
  std::vector<Json::Array::iterator> found;
  const std::string* name = wanted.as_string();
  for (auto entry = list.begin(); entry != list.end(); ++entry) {
    if (matches_value(*entry, wanted)) found.push_back(entry);
  }
  const auto is_renamed = [&](auto entry) {
    return name && entry->find("name") && !is_called(*entry->find("name"), *name);
  };
  if (!std::ranges::all_of(found, is_renamed)) std::erase_if(found, is_renamed);
  const auto bare = [](auto entry) {
    Json copy = *entry;
    copy.erase("stack");
    return copy;
  };
  // Copies are counted down from the last, but each stack of gear is a thing of its own.
  const auto is_stack = [](auto entry) { return entry->find("stack") != nullptr; };
  if ((counts_down && std::ranges::none_of(found, is_stack)) ||
      std::ranges::all_of(found, [&](auto entry) { return bare(entry) == bare(found[0]); }))
    return found;
  constexpr std::size_t most_listed = 8;
  std::vector<std::string> choices;
  for (const auto entry : std::span(found).first(std::min(found.size(), most_listed)))
    choices.push_back(say("[{}] ({})", entry - list.begin(), plain_words(bare(entry))));
  return refused(edit.field, say("{} fits more than one entry. Say which by its number: {}.", to_line(wanted),
                                 either(choices)));
}

Result<Json::Array::iterator> find_entry(Json::Array& list, std::string_view step, const Edit& edit) {
  const auto place = static_cast<std::size_t>(&step.front() - edit.field.data());
  const bool is_bracketed = place > 0 && edit.field[place - 1] == '[';
  if (!is_bracketed && std::ranges::count(list, step, id_in) == 1)
    return std::ranges::find(list, step, id_in);
  if (is_index(step)) {
    const auto index = static_cast<std::ptrdiff_t>(*parse_decimal(step));
    if (index < std::ssize(list)) return list.begin() + index;
    return unreadable(edit.field,
                      say("there is no entry {}: the list has {}, counted from 0.", step, list.size()));
  }
  auto found = entries_meant(list, step, edit, false);
  if (!found) return failure_of(found);
  if (!found->empty()) return found->front();
  return unreadable(edit.field, say("the list has no entry {}. Add it first.", in_quotes(step)));
}

Result<void> change_number(Json& target, const Edit& edit) {
  Findings findings;
  const Amount step = Reader(edit.value, findings, edit.field).required().modifier();
  const Amount start = Reader(target, findings, edit.field).modifier();
  if (findings.failed()) return findings.failure();
  if (!findings.warnings().empty()) return unreadable(edit.field, findings.warnings().front().message);
  target = edit.action == Edit::Action::append ? start + step : start - step;
  return {};
}

Result<void> change_list(Json& target, const Edit& edit) {
  if (target.as_integer() || (target.is_null() && edit.value.as_integer()))
    return change_number(target, edit);
  if (target.is_null()) target = Json::array();
  Json::Array* list = target.as_array();
  if (!list) return unreadable(edit.field, "is neither a list nor a number, so use = to change it.");
  for (const Json& value : edit.value.as_array() ? *edit.value.as_array() : Json::Array{edit.value}) {
    if (edit.action == Edit::Action::append) {
      list->push_back(value);
      continue;
    }
    auto found = entries_meant(*list, value, edit, true);
    if (!found) return failure_of(found);
    if (found->empty()) return unreadable(edit.field, say("the list has no entry {}.", to_line(value)));
    list->erase(found->back());
  }
  return {};
}

}  // namespace

std::string_view Edit::head() const { return std::string_view(field).substr(0, field.find_first_of(".[")); }

std::string_view Edit::tail() const {
  const std::string_view rest = std::string_view(field).substr(head().size());
  return rest.starts_with('.') ? rest.substr(1) : std::string_view();
}

std::string entry_path(std::string_view id, std::string_view list, std::size_t index) {
  const bool is_spelt =
      !id.empty() && id != "fold" && id == trim(id) && id.find_first_of(".[]") == std::string_view::npos;
  return is_spelt ? say("{}.{}", list, id) : say("{}[{}]", list, index);
}

Result<Edit> parse_edit(std::string_view text) {
  if (!check_utf8(text)) return unreadable("", say("{} is not UTF-8 text.", in_quotes(printable(text))));
  const std::size_t equals = text.find('=');
  if (equals == std::string_view::npos || equals == 0) {
    return unreadable(
        "", say("{} is not an edit. Write FIELD=VALUE, such as attributes.str=5.", in_quotes(text)));
  }
  Edit edit;
  if (text[equals - 1] == '+') edit.action = Edit::Action::append;
  if (text[equals - 1] == '-') edit.action = Edit::Action::remove;
  edit.field = trim(text.substr(0, edit.action == Edit::Action::set ? equals : equals - 1));
  Result<Json> value = parse_value(edit.field, text.substr(equals + 1));
  if (!value) return failure_of(value);
  edit.value = std::move(*value);
  return edit;
}

Result<void> edit_by_path(Json& file, const Edit& edit, std::string_view nulls_kept_under) {
  const std::vector<std::string_view> steps = split_path(edit.field);
  if (steps.empty() || steps.size() >= limits::nesting)
    return unreadable(edit.field, "this is not a field's name.");
  const bool removes = edit.action == Edit::Action::set && edit.value.is_null() &&
                       (nulls_kept_under.empty() || !edit.field.starts_with(nulls_kept_under));
  Json* target = &file;
  for (const std::string_view& step : steps) {
    const bool remove_here = removes && &step == &steps.back();
    if (Json::Array* list = target->as_array()) {
      auto entry = find_entry(*list, step, edit);
      if (!entry) return failure_of(entry);
      if (remove_here) {
        list->erase(*entry);
        return {};
      }
      target = &**entry;
    } else if (!target->is_null() && !target->as_object()) {
      return unreadable(edit.field,
                        say("{} is a single value, with no {} inside.", to_line(*target), in_quotes(step)));
    } else if (remove_here && target->find(step)) {
      target->erase(step);
      return {};
    } else {
      target = &target->slot(step);
    }
  }
  if (edit.action != Edit::Action::set) return change_list(*target, edit);
  *target = edit.value;
  return {};
}

}  // namespace muster
