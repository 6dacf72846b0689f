#pragma once

#include <limits>

#include "core/json_parse.hpp"
#include "core/message.hpp"
#include "core/reader.hpp"
#include "core/text.hpp"
#include "server/replies.hpp"

namespace muster::server {

/// A request's JSON body. What is read from it counts only once `finish` has returned.
class Body {
 public:
  explicit Body(const Request& request)
      : json_(or_refuse(parse_json(request.body, {.nesting = limits::nesting + 1}))),
        reader_(json_, findings_) {}

  Reader& reader() { return reader_; }
  Reader operator[](std::string_view key) { return reader_[key]; }

  std::string name(std::string_view key) {
    const Reader field = reader_[key].required();
    std::string typed(trim(field.name()));
    if (typed.empty() && field.json().as_string() && !findings_.failed()) field.fail("must not be blank.");
    return typed;
  }

  Amount version(std::string_view key) {
    return reader_[key].required().integer(0, std::numeric_limits<std::int32_t>::max());
  }

  /// A misspelt key is refused: "rule" for "rules" would otherwise open a table with the default ones.
  void finish() {
    reader_.unknown_members();
    for (const Problem& unknown : findings_.warnings()) findings_.error(unknown.path, unknown.message);
    if (findings_.failed()) throw Refusal(findings_.failure().value());
  }

 private:
  Json json_;
  Findings findings_;
  Reader reader_;
};

}  // namespace muster::server
