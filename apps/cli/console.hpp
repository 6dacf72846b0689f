#pragma once

#include <string>
#include <string_view>

#include "core/document.hpp"

namespace muster::cli {

enum class Stream { input = 0, output = 1, error = 2 };
enum class Ink { good, bad, caution, bold };

bool is_terminal(Stream stream);

/// Colour only on a terminal, and not under NO_COLOR; the terminal's width, or 100.
TextStyle text_style(Stream stream = Stream::output);

std::string inked(std::string_view text, Ink ink, Stream stream = Stream::output);

/// Writes a result to standard output as it is. Throws when it cannot be written.
void print(std::string_view text);
void finish_printing();

/// Writes a message and a line break to standard error. Control characters are spelled out.
void tell(std::string_view message);

/// For text that is already printable, and may be inked.
void tell_as_is(const std::string& text);

/// Like tell, with the program's name before each line.
void complain(std::string_view message);

}  // namespace muster::cli
