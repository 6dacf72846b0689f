#include "arena/files/install.hpp"

#include <algorithm>

#include "arena/files/name_chunks.hpp"
#include "arena/files/pklite.hpp"
#include "arena/files/png.hpp"
#include "arena/files/quiz_files.hpp"
#include "arena/generation.hpp"
#include "core/message.hpp"
#include "core/text.hpp"

namespace muster::arena {
namespace {

constexpr const char* archive_name = "GLOBAL.BSA";
constexpr Span whole_file{0, largest_game_file};

tl::unexpected<Failure> in_file(const std::string& name, const Failure& failure) {
  return unreadable(name, describe(failure));
}

std::string faces_name(Id<Race> race, Gender gender) {
  return say("FACES{}1{}.CIF", gender == Gender::female ? "F" : "", race.index);
}

}  // namespace

void Install::note(const Failure& failure, std::string_view consequence) {
  std::string text = describe(failure);
  if (!consequence.empty()) text += say(" {}", consequence);
  if (std::ranges::count(notes_, text) == 0) notes_.push_back(std::move(text));
}

void Install::note(const std::string& file, const std::string& message) {
  note(unreadable(file, message).value());
}

Result<std::optional<FilePart>> Install::loose(const std::string& name, Span span) {
  Result<std::optional<FilePart>> part = folder_.read(name, span);
  if (part && *part && (*part)->file_size > largest_game_file)
    return unreadable(name, "is larger than the limit of 64 MiB.");
  return part;
}

Result<std::vector<ArchiveEntry>> Install::read_archive() {
  auto header = loose(archive_name, archive_header);
  if (!header) return failure_of(header);
  if (!*header) return std::vector<ArchiveEntry>();
  const Result<Span> span =
      locate_directory((*header)->bytes, static_cast<std::size_t>((*header)->file_size));
  if (!span) return in_file(archive_name, span.error());
  auto records = loose(archive_name, *span);
  if (!records) return failure_of(records);
  auto entries = read_directory(records->value_or(FilePart()).bytes, *span);
  if (!entries) return in_file(archive_name, entries.error());
  return entries;
}

Result<std::optional<std::string>> Install::find(const std::string& name) {
  auto file = loose(name, whole_file);
  if (!file) return failure_of(file);
  if (*file) return std::move((*file)->bytes);
  if (!archive_) archive_ = read_archive();
  if (!*archive_) return tl::unexpected(archive_->error());
  const auto entry = std::ranges::find(**archive_, name, &ArchiveEntry::name);
  if (entry == (*archive_)->end()) return std::nullopt;
  if (!entry->supported)
    return unreadable(name, "is stored in GLOBAL.BSA in a way that Muster does not know.");
  auto stored = loose(archive_name, entry->span);
  if (!stored) return failure_of(stored);
  return unmasked(name, stored->value_or(FilePart()).bytes);
}

template <class Read>
auto Install::parsed(const std::string& name, Read read) -> decltype(read("")) {
  auto bytes = find(name);
  if (!bytes) return failure_of(bytes);
  if (!*bytes) return unreadable(name, "is not in the game's folder, loose or in GLOBAL.BSA.");
  auto value = read(**bytes);
  if (!value) return in_file(name, value.error());
  return value;
}

Result<std::vector<std::string>> Install::portraits(Id<Race> race, Gender gender) {
  const std::string name = faces_name(race, gender);
  auto images =
      parsed(name, [](std::string_view bytes) { return read_images(bytes, faces_per_portrait_set); });
  Result<Palette> palette = parsed("CHARSHT.COL", read_palette);
  if (!images) return failure_of(images);
  if (images->size() < faces_per_portrait_set)
    note(name, say("has only {} of the ten faces.", images->size()));
  std::vector<std::string> pngs;
  for (const Image& image : *images) {
    if (!image.palette && !palette) return failure_of(palette);
    pngs.push_back(png_of(image, image.palette ? *image.palette : *palette));
  }
  return pngs;
}

Result<std::string> Install::portrait(Id<Race> race, Gender gender, int face) {
  auto pngs = portraits(race, gender);
  if (!pngs) return failure_of(pngs);
  if (face >= std::ssize(*pngs))
    return unreadable(faces_name(race, gender), say("ends before face {}.", face));
  return std::move((*pngs)[face]);
}

Result<std::string> Install::program_name() {
  // Only a loose file counts here, so that a damaged archive cannot hide the floppy release's program.
  const auto is_loose = [&](const std::string& name) {
    const auto part = loose(name, {});
    return !part || *part;
  };
  std::string name = !is_loose("ACD.EXE") && is_loose("A.EXE") ? "A.EXE" : "ACD.EXE";
  if (const auto bytes = find(name); bytes && !*bytes)
    return unreadable(name, "is not in the game's folder, and nor is A.EXE.");
  return name;
}

Result<int> Install::weapon_price(int weapon) {
  Result<std::string> name = program_name();
  if (!name) return failure_of(name);
  return parsed(*name, [&](std::string_view bytes) {
    return unpack_program(bytes).and_then(
        [&](const std::string& image) { return read_weapon_price(image, weapon); });
  });
}

Result<NameFragments> Install::name_fragments() { return parsed("NAMECHNK.DAT", read_name_chunks); }

Result<std::string> Install::saved_file(const std::string& name) {
  auto file = loose(name, whole_file);
  if (!file) return failure_of(file);
  if (!*file) return unreadable(name, "is not in the game's folder.");
  return std::move((*file)->bytes);
}

Result<AttributeTable> Install::attribute_table() {
  Result<std::string> program = program_name();
  if (!program) return failure_of(program);
  const std::string& name = *program;
  auto table = parsed(
      name, [](std::string_view bytes) { return unpack_program(bytes).and_then(read_attribute_table); });
  if (!table) return table;
  for (std::size_t row = 0; row < table->races.size(); ++row) {
    const Race& race = rules_.races[{row / 2}];
    const auto gender = static_cast<Gender>(row % 2);
    for (std::size_t at = 0; at < attribute_count; ++at) {
      const int theirs = to_shown_scale(table->races[row][at]);
      if (theirs == race.base(gender)[at]) continue;
      note(name,
           say("differs from Muster's table: a {} {} has {} {}, but Muster rolls from {}.",
               rules_.row(gender).id, race.name, rules_.attribute(at).name, theirs, race.base(gender)[at]));
    }
  }
  return table;
}

Quiz Install::quiz() {
  auto questions = parsed("QUESTION.TXT", read_questions);
  auto verdicts = parsed("CLASSES.DAT", read_verdicts);
  if (!questions) note(questions.error(), "The quiz asks Muster's own questions.");
  if (questions && !questions->broken.empty()) {
    note("QUESTION.TXT",
         say("the quiz leaves out what lacks three answers with a tag like (5v): question {}.",
             join(questions->broken)));
  } else if (questions && questions->whole.size() < question_pool) {
    note("QUESTION.TXT", say("has only {} of the {} questions.", questions->whole.size(), question_pool));
  }
  if (!verdicts) note(verdicts.error(), "The quiz suggests a class from Muster's own table.");
  return {questions ? questions->whole : rules_.quiz.questions, verdicts.value_or(rules_.quiz.verdicts)};
}

}  // namespace muster::arena
