#include "cli/man_page.hpp"

#include <sstream>

#include "core/message.hpp"

namespace muster::cli {
namespace {

/// Plain hyphens and apostrophes, so that an example can be pasted into a shell.
std::string escaped(std::string_view text) {
  std::string roff = text.starts_with('.') ? "\\&" : "";
  for (const char c : text)
    roff += c == '\\' ? "\\e" : c == '-' ? "\\-" : c == '\'' ? "\\(aq" : std::string(1, c);
  return roff;
}

/// Indented lines keep their layout, and the others are filled.
std::string paragraphs(const std::string& text) {
  std::string roff = ".PP\n";
  std::istringstream lines(text);
  for (std::string line; std::getline(lines, line);) {
    if (line.empty())
      roff += ".PP\n";
    else
      roff += line.starts_with(' ') ? say(".nf\n{}\n.fi\n", escaped(line)) : escaped(line) + '\n';
  }
  return roff;
}

std::string synopsis(const Command& command, const std::string& words) {
  std::string line = words;
  bool has_options = false;
  for (const Parameter& parameter : command.parameters) {
    const std::string name = parameter.name + (parameter.repeats ? "..." : "");
    if (!name.starts_with('-'))
      line += parameter.required ? " " + name : say(" [{}]", name);
    else if (parameter.required)
      line += say(" {} {}", name, parameter.value_name);
    else
      has_options = true;
  }
  return has_options ? line + " [OPTION...]" : line;
}

std::string command_sections(const Command& command, const std::string& words) {
  std::string roff;
  if (command.run) {
    roff = say(".SS \"{}\"\n{}.\n", escaped(synopsis(command, words)), escaped(command.summary));
    for (const Parameter& parameter : command.parameters) {
      std::string names = parameter.name;
      if (const std::size_t comma = names.find(','); comma != std::string::npos) names.insert(comma + 1, " ");
      roff += say(".TP\n\\fB{}\\fR \\fI{}\\fR\n{}\n", escaped(names), escaped(parameter.value_name),
                  escaped(parameter.help));
    }
    if (!command.manual.empty()) roff += paragraphs(command.manual);
  }
  for (const Command& subcommand : command.subcommands)
    roff += command_sections(subcommand, say("{} {}", words, subcommand.name));
  return roff;
}

}  // namespace

std::string man_page(const Command& program) {
  return say(R"(.TH MUSTER 1 "" Muster "User Commands"
.nh
.ad l
.SH NAME
muster \- build and check role-playing characters
.SH SYNOPSIS
\fBmuster\fR \fICOMMAND\fR [\fIARGUMENT\fR...]
.SH DESCRIPTION
{}
{}.SH COMMANDS
{}.SH FILES
The manual is in \fIshare/doc/muster\fR under the prefix where Muster is installed.
Example characters, house rules and JSON Schemas are in \fIshare/muster\fR.
)",
             escaped(program.summary), paragraphs(program.manual), command_sections(program, program.name));
}

}  // namespace muster::cli
