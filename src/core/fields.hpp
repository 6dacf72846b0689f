#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/json.hpp"
#include "core/message.hpp"
#include "core/result.hpp"

// What a player may do to each field right now, and why not. Fields borrow their text from the rules and the
// choices that they were made from.
namespace muster {

/// "attributes" and "str" name the field "attributes.str". A field on its own has no id.
struct FieldName {
  std::string_view group;
  std::string_view id;

  std::string text() const;
  friend bool operator==(const FieldName&, const FieldName&) = default;
};

struct NumberField {
  FieldName name;
  Amount value = 0;
  Amount min = 0;
  Amount max = 0;
  /// Why it stops at `max`, and what would lift that.
  Message reason;
  /// Why it stops at `min`, where that is not plain.
  Message min_reason;
  std::optional<bool> earnable;
};

struct Option {
  std::string_view id;
  /// How far out of reach it is, in whatever the field counts: 0 when it is enabled.
  Amount shortfall = 0;
  Message reason;

  bool enabled() const { return shortfall <= 0; }
};

struct ChoiceField {
  FieldName name;
  std::vector<std::string_view> chosen;
  std::vector<Option> options;
  /// Set for a field that holds a list of options: how many it may hold, and why.
  std::optional<Amount> slots;
  Message slots_reason;

  const Option* option(std::string_view id) const;
};

struct Fields {
  std::vector<ChoiceField> choices;
  std::vector<NumberField> numbers;

  /// Adds a number field, with `max` raised to `min` where a budget is so far over that it fell below.
  NumberField& add_number(FieldName name, Amount value, Amount min, Amount max, const Message& reason);
  ChoiceField& add_choice(FieldName name, std::string_view chosen = {});

  const NumberField* number(FieldName name) const;
  const ChoiceField* choice(FieldName name) const;
};

/// Refuses a value outside the field's range, unless it is a step toward that range.
Result<void> permit(const NumberField& field, Amount value);

/// Refuses a disabled option, unless it is less far out of reach than the present one.
Result<void> permit(const ChoiceField& field, std::string_view option_id);

Json to_json(const NumberField& field);
Json to_json(const Fields& fields);

}  // namespace muster
