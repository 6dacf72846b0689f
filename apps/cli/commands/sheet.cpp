#include <filesystem>

#include "arena/character.hpp"
#include "arena/files/png.hpp"
#include "arena/present/sheet.hpp"
#include "cli/arena/game_dir.hpp"
#include "cli/character_stream.hpp"
#include "cli/commands/commands.hpp"
#include "cli/console.hpp"
#include "cli/files.hpp"
#include "cli/inputs.hpp"
#include "core/encoding.hpp"
#include "core/text.hpp"

namespace muster::cli {
namespace {

/// By what an output file ends in, where --format does not say.
Format format_for(std::string_view extension) {
  if (extension == ".html" || extension == ".htm") return Format::html;
  return extension == ".md" ? Format::markdown : Format::text;
}

/// By its name or, since a character's file may have any name, by what it holds.
bool may_hold_characters(const std::string& path, std::string_view extension) {
  if (extension.starts_with(".json")) return true;
  std::error_code error;
  if (!std::filesystem::is_regular_file(path, error)) return false;
  const std::optional<CharacterStream::Entry> first = CharacterStream(path).next();
  return first && first->json && first->json->find("game");
}

void use_game_portrait(Document& sheet, const arena::Build& build, GameDir& game) {
  if (!build.race) return;
  if (const auto png = game.install().portrait(*build.choices.race, build.gender, build.face())) {
    sheet.picture_html = arena::png_picture_html(arena::png_data_url(*png));
  } else {
    complain(describe(png.error()) + " The sheet has Muster's own drawing.");
  }
}

Exit run_sheet(const Arguments& arguments) {
  const Engine engine;
  const std::string path = arguments.text("--output").value_or("-");
  const std::string extension = fold(printable(std::filesystem::path(path).extension().string()));
  const Format format = format_argument(arguments, format_for(extension));
  const auto character = character_argument(engine, arguments);
  Document sheet = character->sheet_document();
  if (arguments.has("--game-dir")) {
    GameDir game(arguments);
    game.protect_from(path);
    if (arena::as_arena(*character) && format == Format::html)
      use_game_portrait(sheet, arena::as_arena(*character)->build(), game);
  }
  if (path == "-") {
    print(render(sheet, format, text_style()));
    return Exit::done;
  }
  if (std::error_code error; std::filesystem::equivalent(path, *arguments.text("FILE"), error)) {
    throw CommandError(say("{}: is the character itself. Choose another name for the sheet.", path));
  }
  if (may_hold_characters(path, extension))
    throw CommandError(say("{}: a sheet is not JSON, and could replace a character here.", path));
  replace_file(path, render(sheet, format));
  return Exit::done;
}

}  // namespace

Command sheet_command() {
  return {"sheet",
          "Print the character sheet",
          R"(The HTML sheet is one file that needs nothing else, and prints on A4 or Letter.

Examples:
  muster sheet ysolde.json
  muster sheet ysolde.json --format markdown
  muster sheet ysolde.json -o ysolde.html)",
          {file_parameter(),
           {.name = "--format",
            .help = "text, markdown or html; by default text, or what -o ends in",
            .value_name = "FORMAT",
            .suggestions = {"text", "markdown", "html"}},
           {"-o,--output", "Write the sheet to this file", "FILE"},
           rules_parameter(),
           game_dir_parameter(", for its portrait on the HTML sheet")},
          run_sheet};
}

}  // namespace muster::cli
