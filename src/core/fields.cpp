#include "core/fields.hpp"

#include <algorithm>

namespace muster {
namespace {

template <class Rows, class Key, class Projection>
const Rows::value_type* find_in(const Rows& rows, const Key& key, Projection projection) {
  const auto found = std::ranges::find(rows, key, projection);
  return found == rows.end() ? nullptr : &*found;
}

Json choice_json(const ChoiceField& field) {
  Json json;
  if (field.slots) {
    json.add("value", json_list(field.chosen, [](std::string_view id) { return id; }))
        .add("slots", *field.slots);
    if (std::ssize(field.chosen) >= *field.slots) json.add("reason", field.slots_reason.text());
  } else {
    json.add("value", field.chosen.empty() ? Json() : Json(field.chosen.front()));
  }
  Json options = Json::object();
  for (const Option& option : field.options) {
    Json entry = Json().add("enabled", option.enabled());
    if (!option.enabled()) entry.add("reason", option.reason.text());
    options.add(option.id, std::move(entry));
  }
  return std::move(json).add("options", std::move(options));
}

}  // namespace

std::string FieldName::text() const { return id.empty() ? std::string(group) : say("{}.{}", group, id); }

const Option* ChoiceField::option(std::string_view id) const { return find_in(options, id, &Option::id); }

NumberField& Fields::add_number(FieldName name, Amount value, Amount min, Amount max, const Message& reason) {
  return numbers.emplace_back(NumberField{name, value, min, std::max(min, max), reason});
}

ChoiceField& Fields::add_choice(FieldName name, std::string_view chosen) {
  ChoiceField& field = choices.emplace_back(ChoiceField{name});
  if (!chosen.empty()) field.chosen.push_back(chosen);
  return field;
}

const NumberField* Fields::number(FieldName name) const { return find_in(numbers, name, &NumberField::name); }
const ChoiceField* Fields::choice(FieldName name) const { return find_in(choices, name, &ChoiceField::name); }

Result<void> permit(const NumberField& field, Amount value) {
  const bool too_high = value > std::max(field.max, field.value);
  if (!too_high && value >= std::min(field.min, field.value)) return {};
  const std::string limit = too_high ? say("{} is above the maximum of {}.", value, field.max)
                                     : say("{} is below the minimum of {}.", value, field.min);
  const std::string reason = (too_high ? field.reason : field.min_reason).text();
  return tl::unexpected(
      Failure{Failure::Kind::refused,
              {{.path = field.name.text(),
                .message = reason.empty() ? limit : say("{} {}", limit, reason),
                .plain = reason.empty() ? say("This cannot go below {}.", field.min) : reason}}});
}

Result<void> permit(const ChoiceField& field, std::string_view option_id) {
  const Option* wanted = field.option(option_id);
  const Option* present = field.chosen.empty() ? nullptr : field.option(field.chosen.front());
  if (!wanted || wanted->enabled() || wanted == present) return {};
  if (present && wanted->shortfall < present->shortfall) return {};
  return refused(field.name.text(), wanted->reason.text());
}

Json to_json(const NumberField& field) {
  Json json = Json().add("value", field.value).add("min", field.min).add("max", field.max);
  if (field.value >= field.max) json.add("reason", field.reason.text());
  if (field.value <= field.min) json.add_if_any("min_reason", field.min_reason.text());
  if (field.earnable) json.add("earnable", *field.earnable);
  return json;
}

Json to_json(const Fields& fields) {
  Json json = Json::object();
  for (const ChoiceField& field : fields.choices) json.add(field.name.text(), choice_json(field));
  for (const NumberField& field : fields.numbers) json.add(field.name.text(), to_json(field));
  return json;
}

}  // namespace muster
