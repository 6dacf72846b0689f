#include "arena/files/name_chunks.hpp"
#include "arena/game.hpp"
#include "arena/saves/layout.hpp"
#include "arena/saves/save_file.hpp"
#include "core/encoding.hpp"
#include "core/json_write.hpp"
#include "fuzz/exercise.hpp"

using namespace muster;
using namespace muster::arena;

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static ArenaGame game;
  const Rulebook& rules = *game.rulebook();
  const std::string_view input = fuzz::text_of(data, size);
  if (const Result<NameFragments> fragments = read_name_chunks(input)) {
    Generator generator(1);
    for (const Race& race : rules.races)
      fuzz::require(check_game_name(suggest_name(*fragments, race, Gender::female, generator)).has_value(),
                    "a suggested name fits the game");
  }
  fuzz::require(size == save::file_size || !read_save(input, rules), "a save of another size is refused");
  // The input is the start of an unscrambled save, since little else would get past the size and the checks.
  std::string file(input);
  file.resize(save::file_size);
  const Result<Choices> choices = read_save(save::toggle_scrambling(file), rules);
  if (!choices) return 0;
  const Json saved = choices_json(*choices, rules);
  const auto character = game.open(saved, {});
  fuzz::require(character && (*character)->file() == saved, "a character from a save opens again");
  fuzz::require(
      check_utf8(render((*character)->sheet_document(), Format::text) + to_line((*character)->sheet()))
          .has_value(),
      "its sheet is text");
  return 0;
}
