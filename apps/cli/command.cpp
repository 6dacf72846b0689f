#include "cli/command.hpp"

#include "cli/console.hpp"
#include "core/encoding.hpp"
#include "core/reader.hpp"

namespace muster::cli {

std::vector<std::string> Arguments::list(const std::string& name) const {
  return has(name) ? values_.at(name) : std::vector<std::string>{};
}

std::optional<std::string> Arguments::text(const std::string& name) const {
  return has(name) ? std::optional(values_.at(name).back()) : std::nullopt;
}

std::optional<Amount> Arguments::integer(const std::string& name, Amount min, Amount max) const {
  if (!has(name)) return std::nullopt;
  const Json typed = printable(*text(name));
  Findings findings;
  const Amount value = Reader(typed, findings, name).integer(min, max);
  if (findings.failed()) throw CommandError(findings.failure().value(), {});
  if (!findings.warnings().empty()) throw CommandError(describe(findings.warnings().front()));
  return value;
}

CommandError::CommandError(const Failure& failure, std::string_view source)
    : std::runtime_error(describe(failure, source)),
      exit_(failure.kind == Failure::Kind::refused ? Exit::broken_rule : Exit::unreadable) {}

}  // namespace muster::cli
