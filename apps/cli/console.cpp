#include "cli/console.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <cstring>

#include "cli/command.hpp"
#include "core/encoding.hpp"
#include "core/message.hpp"

namespace muster::cli {
namespace {

std::string_view environment(const char* name) {
  const char* value = std::getenv(name);
  return value ? value : "";
}

[[noreturn]] void fail_to_print() {
  throw CommandError(say("standard output: cannot write: {}", std::strerror(errno)));
}

}  // namespace

bool is_terminal(Stream stream) { return isatty(static_cast<int>(stream)) == 1; }

TextStyle text_style(Stream stream) {
  if (!is_terminal(stream)) return {};
  TextStyle style{.colour = environment("NO_COLOR").empty() && environment("TERM") != "dumb"};
  if (winsize size{}; ioctl(static_cast<int>(stream), TIOCGWINSZ, &size) == 0 && size.ws_col > 0) {
    style.width = std::clamp<std::size_t>(size.ws_col, 40, 140);
  }
  return style;
}

std::string inked(std::string_view text, Ink ink, Stream stream) {
  constexpr std::array<std::string_view, 4> codes{"1;32", "1;31", "33", "1"};
  if (!text_style(stream).colour) return std::string(text);
  return say("\x1b[{}m{}\x1b[0m", codes[static_cast<std::size_t>(ink)], text);
}

void print(std::string_view text) {
  if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size()) fail_to_print();
}

void finish_printing() {
  if (std::fflush(stdout) != 0) fail_to_print();
}

void tell_as_is(const std::string& text) {
  std::fflush(stdout);
  std::fputs(text.c_str(), stderr);
}

void tell(std::string_view message) { tell_as_is(printable(message, true) + '\n'); }

void complain(std::string_view message) {
  while (!message.empty()) {
    const std::string_view line = message.substr(0, message.find('\n'));
    tell(say("muster: {}", line));
    message.remove_prefix(std::min(message.size(), line.size() + 1));
  }
}

}  // namespace muster::cli
