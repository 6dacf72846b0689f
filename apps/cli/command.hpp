#pragma once

#include <map>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "core/limits.hpp"
#include "core/result.hpp"

// Commands are described as data, so that only command_line.cpp has to compile the argument parser.
namespace muster::cli {

enum class Exit { done = 0, broken_rule = 1, unreadable = 2 };

struct Parameter {
  /// "FILE" for a positional one, else "--json" or "-o,--output".
  std::string name;
  std::string help;
  /// What an option's value is called in the help. An option without one is a flag.
  std::string value_name;
  bool required = false;
  bool repeats = false;
  /// The words that a shell offers for its value, where that is not a file.
  std::vector<std::string> suggestions;
};

/// What was given, by each parameter's last name: "FILE" or "--output".
class Arguments {
 public:
  void give(const std::string& name, std::vector<std::string> values) { values_[name] = std::move(values); }

  bool has(const std::string& name) const { return values_.contains(name); }
  std::vector<std::string> list(const std::string& name) const;
  std::optional<std::string> text(const std::string& name) const;

  /// Throws unless the value is a whole number in the range.
  std::optional<Amount> integer(const std::string& name, Amount min, Amount max) const;

 private:
  std::map<std::string, std::vector<std::string>> values_;
};

struct Command {
  std::string name;
  std::string summary;
  /// Shown below the options: further explanation and examples.
  std::string manual;
  std::vector<Parameter> parameters;
  Exit (*run)(const Arguments&) = nullptr;
  std::vector<Command> subcommands;
};

/// Ends a command with a message and the exit status that suits the failure.
class CommandError : public std::runtime_error {
 public:
  CommandError(const Failure& failure, std::string_view source);
  explicit CommandError(const std::string& message) : std::runtime_error(message) {}

  Exit exit() const { return exit_; }

 private:
  Exit exit_ = Exit::unreadable;
};

/// The value, or a CommandError that names `source`, the file that the failure is about.
template <class T>
T must(Result<T> result, std::string_view source = {}) {
  if (!result) throw CommandError(result.error(), source);
  if constexpr (!std::is_void_v<T>) return std::move(*result);
}

/// Parses the command line and runs the command that it names.
Exit run_command_line(const Command& program, int argc, char** argv);

}  // namespace muster::cli
