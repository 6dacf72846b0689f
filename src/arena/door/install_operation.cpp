#include "arena/door/install_operation.hpp"

#include <algorithm>

#include "arena/files/base64.hpp"
#include "arena/files/install.hpp"
#include "arena/files/png.hpp"
#include "arena/present/install_listings.hpp"
#include "arena/quiz.hpp"

namespace muster::arena {
namespace {

/// Room for the largest directory that an archive can have.
constexpr std::size_t longest_part = 1'200'000;

/// The parts that a request brought. Any other that is read becomes a need.
class SentFolder final : public Folder {
 public:
  explicit SentFolder(const Reader& parts) {
    for (Reader& part : parts.elements()) {
      const Json key = key_of(part["name"].name(), {position(part["offset"]), position(part["length"])});
      sent_.push_back({key, read_part(part)});
    }
  }

  Result<std::optional<FilePart>> read(const std::string& name, Span span) override {
    const Json key = key_of(name, {span.offset, std::min(span.length, longest_part)});
    const auto found = std::ranges::find(sent_, key, &Sent::key);
    if (found == sent_.end()) {
      if (std::ranges::count(needs, key) == 0) needs.push_back(key);
      return unreadable(name, "has not been sent yet.");
    }
    const std::optional<FilePart>& part = found->part;
    if (part && span.length > longest_part && part->file_size > span.offset + longest_part)
      return unreadable(name, "is far larger than the game's own, and past the app's limit of 1.2 MB.");
    return part;
  }

  bool has_any_file() const {
    return std::ranges::any_of(sent_, [](const Sent& sent) { return sent.part.has_value(); });
  }

  Json::Array needs;

 private:
  struct Sent {
    Json key;
    std::optional<FilePart> part;
  };

  static Json key_of(const std::string& name, Span span) {
    return Json().add("name", name).add("offset", span.offset).add("length", span.length);
  }

  static std::size_t position(const Reader& value) {
    return static_cast<std::size_t>(value.integer(0, largest_game_file));
  }

  static std::optional<FilePart> read_part(Reader& part) {
    if (!part["size"].present()) return std::nullopt;
    const std::string* text = part["base64"].json().as_string();
    const std::optional<std::string> bytes = text ? from_base64(*text) : std::nullopt;
    if (!bytes) part["base64"].fail("must be base64 text.");
    return FilePart{bytes.value_or(""), static_cast<std::uint64_t>(part["size"].integer(0, Amount{1} << 53))};
  }

  std::vector<Sent> sent_;
};

Json portraits_json(Install& install, const Rulebook& rules) {
  Json portraits = Json::object();
  for (const Race& race : rules.races) {
    for (const Gender gender : {Gender::male, Gender::female}) {
      if (const auto pngs = install.portraits(rules.races.id_of(race), gender)) {
        portraits.add(say("{} {}", race.id, rules.row(gender).id), json_list(*pngs, png_data_url));
      } else {
        install.note(pngs.error());
      }
    }
  }
  return portraits;
}

}  // namespace

Result<Json> read_install(ArenaGame& game, Reader& request) {
  const Rulebook& rules = *game.rulebook();
  SentFolder folder(request["parts"]);
  Install install(folder, rules);
  Json contents =
      Json().add("portraits", portraits_json(install, rules)).add("quiz", quiz_json(install.quiz(), rules));
  if (const Result<AttributeTable> table = install.attribute_table()) {
    contents.add("tables", install_tables_json(*table, rules));
  } else {
    install.note(table.error());
  }
  if (!folder.needs.empty()) return Json().add("needs", std::move(folder.needs));
  if (!folder.has_any_file())
    return refused("", "This folder has none of Arena's files. Choose the one that holds GLOBAL.BSA.");
  return contents.add("notes", install.notes());
}

}  // namespace muster::arena
