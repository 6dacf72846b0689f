#include "core/reader.hpp"

#include <algorithm>
#include <cmath>

#include "core/json_write.hpp"
#include "core/message.hpp"
#include "core/text.hpp"

namespace muster {
namespace {

constexpr std::size_t errors_listed = 20;

const Json& nothing() {
  static const Json null;
  return null;
}

std::string shown(const Json& value) {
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

void Findings::warning(const std::string& path, std::string message) {
  warnings_.push_back({path, std::move(message)});
}

Reader::Reader(const Json& value, Findings& findings, std::string path)
    : value_(&value), findings_(&findings), path_(std::move(path)) {}

Reader Reader::operator[](std::string_view key) {
  known_keys_.push_back(key);
  const Json* member = expect_object() ? value_->find(key) : nullptr;
  return {member ? *member : nothing(), *findings_, member_path(key)};
}

Reader Reader::required() const {
  if (!present()) fail("is missing.");
  return *this;
}

void Reader::fail(std::string message) const { findings_->error(path_, std::move(message)); }

void Reader::fail_as_not(std::string_view expected) const {
  fail(say("must be {}, not {}.", expected, shown(*value_)));
}

bool Reader::expect_object() const {
  if (present() && !is_object()) fail_as_not("an object in braces");
  return is_object();
}

std::string Reader::member_path(std::string_view key) const {
  return path_.empty() ? std::string(key) : (path_ + '.').append(key);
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
    if (const auto whole = static_cast<Amount>(*value); whole >= min && whole <= max) return whole;
  }
  fail_as_not(say("a whole number from {} to {}", min, max));
  return fallback;
}

double Reader::decimal(double min, double max, double fallback) const {
  if (!present()) return fallback;
  if (const std::optional<double> value = number(); value && *value >= min && *value <= max) return *value;
  fail_as_not(say("a number from {} to {}", decimal_text(min), decimal_text(max)));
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
  if (price && *price <= price_limit) return *price;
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
  for (std::size_t at = 0; at < words.size(); ++at) {
    if (typed == words[at] || typed == fold(words[at]) || typed == fold(title_of(words[at]))) return at;
  }
  fail_as_not(either(std::vector<std::string>(words.begin(), words.end())));
  return fallback;
}

std::vector<Reader> Reader::elements() const {
  std::vector<Reader> elements;
  if (const Json::Array* list = value_->as_array()) {
    elements.reserve(list->size());
    for (const Json& element : *list)
      elements.emplace_back(element, *findings_, say("{}[{}]", path_, elements.size()));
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
    if (count_characters(key) > limits::name_characters) {
      fail(say("the key {} is longer than {} characters, which is the limit.", in_quotes(key),
               limits::name_characters));
    } else {
      members.emplace_back(key, Reader(value, *findings_, member_path(key)));
    }
  }
  return members;
}

Json Reader::unknown_members() const {
  Json unknown;
  if (!is_object()) return unknown;
  for (const auto& [key, value] : *value_->as_object()) {
    if (std::ranges::find(known_keys_, key) != known_keys_.end()) continue;
    NearestMatch nearest(key);
    if (findings_->may_suggest()) {
      for (const std::string_view known : known_keys_) nearest.consider(known);
    }
    findings_->warning(member_path(key),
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
