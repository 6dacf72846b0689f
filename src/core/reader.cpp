#include "core/reader.hpp"

#include <algorithm>
#include <cmath>

#include "core/json_write.hpp"
#include "core/message.hpp"
#include "core/text.hpp"

namespace muster {
namespace {

constexpr std::size_t errors_listed = 20;
constexpr std::string_view two_readings_code = "ambiguous_number";
constexpr std::size_t most_candidates = 30'000;
/// No form has a field this wide, so such a bound is told only to whoever passes it.
constexpr double wide_bound = 100'000;

/// Keys of one length mostly differ at once, which spares the call that compares the rest.
bool same_key(std::string_view one, std::string_view other) {
  return one.size() == other.size() && (one.empty() || (one[0] == other[0] && one == other));
}

const Json& nothing() {
  static const Json null;
  return null;
}

std::string in_thousands(std::string number) {
  const std::size_t first = number.starts_with('-') ? 1 : 0;
  for (std::size_t end = std::min(number.size(), number.find('.')); end > first + 3; end -= 3)
    number.insert(end - 3, ",");
  return number;
}

std::string as_typed(const Json& value) {
  if (value.as_object()) return "an object";
  if (value.as_array()) return "a list";
  return value.as_string() ? in_quotes(*value.as_string()) : to_line(value);
}

}  // namespace

void Findings::error(const std::string& path, std::string message) {
  // The first error at a path is the cause; more would only follow from it.
  if (std::ranges::find(errors_, path, &Problem::path) != errors_.end()) return;
  if (errors_.size() < errors_listed) errors_.push_back({path, std::move(message)});
}

void Findings::warning(const std::string& path, std::string message, std::string_view code) {
  // A value may be read more than once.
  if (!warnings_.empty() && warnings_.back().path == path && warnings_.back().message == message) return;
  warnings_.push_back(
      {.path = path, .message = std::move(message), .code = code, .in_doubt = code == two_readings_code});
}

bool Findings::may_suggest(std::size_t candidates) {
  if (candidates_searched_ >= most_candidates) return false;
  candidates_searched_ += std::max<std::size_t>(candidates, 100);
  return true;
}

std::string Findings::path_to(const Step& step) const {
  if (step.parent == Step::none) return step.index == Step::none ? "" : starts_[step.index];
  std::string path = path_to(steps_[step.parent]);
  if (step.index != Step::none) return say("{}[{}]", path, step.index);
  return path.append(path.empty() ? "" : ".").append(step.key);
}

Reader::Reader(const Json& value, Findings& findings, std::string path)
    : value_(&value), findings_(&findings) {
  if (path.empty()) return;
  step_.index = findings.starts_.size();
  findings.starts_.push_back(std::move(path));
}

Reader::Reader(const Json& value, const Reader& parent, std::string_view key, std::size_t index)
    : value_(&value), findings_(parent.findings_) {
  if (parent.place_ == Findings::Step::none) {
    parent.place_ = findings_->steps_.size();
    findings_->steps_.push_back(parent.step_);
  }
  step_ = {parent.place_, key, index};
}

Reader Reader::operator[](std::string_view key) {
  if (!expect_object()) return {nothing(), *this, key};
  if (known_keys_.empty()) known_keys_.reserve(48);
  known_keys_.push_back(key);
  for (const Json::Member& member : *value_->as_object()) {
    if (same_key(member.key, key)) return {member.value, *this, member.key};
  }
  return {nothing(), *this, key};
}

Reader Reader::required() const {
  if (!present()) fail("is missing.");
  return *this;
}

void Reader::fail(std::string message) const { findings_->error(path(), std::move(message)); }

void Reader::fail_as_not(std::string_view expected) const {
  fail(say("must be {}, not {}.", expected, as_typed(*value_)));
}

bool Reader::expect_object() const {
  if (present() && !is_object()) fail_as_not("an object in braces");
  return is_object();
}

void Reader::fail_as_outside(std::string_view kind, double min, double max) const {
  const std::optional<double> value = number();
  const std::string low = decimal_text(min);
  const std::string high = decimal_text(max);
  if (min > -wide_bound && max < wide_bound) return fail_as_not(say("{} from {} to {}", kind, low, high));
  if (value && *value > max) return fail_as_not(say("at most {}", in_thousands(high)));
  if (value && *value < min) return fail_as_not(say("{} or more", in_thousands(low)));
  fail_as_not(kind);
}

void Reader::warn_of_two_readings(bool whole_numbers_only) const {
  const std::optional<TwoReadings> number =
      value_->as_string() ? two_readings(*value_->as_string()) : std::nullopt;
  if (!number || (whole_numbers_only && number->decimal.find('.') != std::string::npos)) return;
  findings_->warning(path(),
                     say("{} can be read as {} or as {}. Write the one that you mean.", as_typed(*value_),
                         number->decimal, number->thousands),
                     two_readings_code);
}

std::optional<double> Reader::number() const {
  if (const Amount* integer = value_->as_integer()) return static_cast<double>(*integer);
  if (const double* decimal = value_->as_decimal()) return *decimal;
  return value_->as_string() ? parse_decimal(*value_->as_string()) : std::nullopt;
}

Amount Reader::integer(Amount min, Amount max, Amount fallback) const {
  if (!present()) return fallback;
  if (const Amount* exact = value_->as_integer(); exact && *exact >= min && *exact <= max) return *exact;
  const std::optional<double> value = number();
  constexpr double largest_exact = 0x1p53;
  if (value && *value == std::floor(*value) && std::abs(*value) < largest_exact) {
    if (const auto whole = static_cast<Amount>(*value); whole >= min && whole <= max) {
      // In a range that stops short of 1,000, only one reading is possible.
      if (max >= 1'000) warn_of_two_readings(true);
      return whole;
    }
  }
  fail_as_outside("a whole number", static_cast<double>(min), static_cast<double>(max));
  return fallback;
}

double Reader::decimal(double min, double max, double fallback) const {
  if (!present()) return fallback;
  std::optional<double> value = number();
  // Much of the world writes 1,5.
  if (const std::string* typed = value_->as_string(); !value && typed && !two_readings(*typed)) {
    std::string text = *typed;
    std::ranges::replace(text, ',', '.');
    value = parse_decimal(text);
  }
  if (value && *value >= min && *value <= max) {
    warn_of_two_readings(false);
    return *value;
  }
  fail_as_outside("a number", min, max);
  return fallback;
}

bool Reader::flag(bool fallback) const {
  if (!present()) return fallback;
  if (const bool* value = value_->as_bool()) return *value;
  const std::string word = value_->as_string() ? fold(*value_->as_string()) : to_line(*value_);
  if (word == "true" || word == "yes" || word == "1") return true;
  if (word != "false" && word != "no" && word != "0") fail_as_not("true or false");
  return false;
}

Money Reader::money() const {
  if (!present()) return {};
  const std::optional<Money> price =
      parse_money(value_->as_string() ? *value_->as_string() : to_line(*value_));
  if (price && *price <= price_limit) {
    warn_of_two_readings(false);
    return *price;
  }
  fail_as_not(price ? say("at most {}", price_limit)
                    : R"(whole coins with their unit, such as "1 gp 6 sp" or "8 cp")");
  return {};
}

std::string Reader::limited_text(std::size_t limit) const {
  if (!present()) return {};
  if (is_object() || value_->as_array()) {
    fail_as_not("text");
    return {};
  }
  std::string text = value_->as_string() ? *value_->as_string() : to_line(*value_);
  if (text.size() <= limit || count_characters(text) <= limit) return text;
  fail(say("has {} characters; the limit is {}.", count_characters(text), limit));
  return {};
}

std::vector<std::string> Reader::names() const {
  std::vector<std::string> names;
  for (const Reader& element : elements()) names.push_back(element.name());
  return names;
}

std::size_t Reader::one_of(std::span<const std::string_view> words, std::size_t fallback) const {
  if (!present()) return fallback;
  const std::string typed = fold(name());
  if (const auto exact = std::ranges::find(words, typed); exact != words.end())
    return static_cast<std::size_t>(exact - words.begin());
  for (std::size_t at = 0; at < words.size(); ++at) {
    if (typed == fold(words[at]) || typed == fold(title_of(words[at]))) return at;
  }
  fail_as_not(either(std::vector<std::string>(words.begin(), words.end())));
  return fallback;
}

std::vector<Reader> Reader::elements() const {
  std::vector<Reader> elements;
  if (const Json::Array* list = value_->as_array()) {
    elements.reserve(list->size());
    for (const Json& element : *list) elements.push_back({element, *this, {}, elements.size()});
  } else if (present()) {
    fail_as_not("a list in square brackets");
  }
  return elements;
}

std::vector<std::pair<std::string_view, Reader>> Reader::members() const {
  std::vector<std::pair<std::string_view, Reader>> members;
  if (!expect_object()) return members;
  members.reserve(value_->as_object()->size());
  for (const auto& [key, value] : *value_->as_object()) {
    if (key.size() > limits::name_characters && count_characters(key) > limits::name_characters) {
      fail(say("the key {} is longer than {} characters, which is the limit.", in_quotes(key),
               limits::name_characters));
    } else {
      members.emplace_back(key, Reader(value, *this, key));
    }
  }
  return members;
}

Json Reader::unknown_members() const {
  Json unknown;
  if (!is_object()) return unknown;
  for (const auto& [key, value] : *value_->as_object()) {
    if (std::ranges::any_of(known_keys_,
                            [&typed = key](std::string_view known) { return same_key(known, typed); }))
      continue;
    NearestMatch nearest(key);
    if (findings_->may_suggest(known_keys_.size())) {
      for (const std::string_view known : known_keys_) nearest.consider(known);
    }
    findings_->warning(Reader(value, *this, key).path(),
                       say("Muster does not know the key {}.{}", in_quotes(key), nearest.hint()));
    unknown.add(key, value);
  }
  return unknown;
}

bool check_format(Reader& file) {
  const Reader format = file["format"];
  const Amount version = format.integer(1, limits::quantity, file_format);
  if (version <= file_format) return true;
  format.fail(say("this file has format {}, and this Muster reads up to format {}. Update Muster to open it.",
                  version, file_format));
  return false;
}

}  // namespace muster
