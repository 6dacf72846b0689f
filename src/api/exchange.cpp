#include "api/exchange.hpp"

#include <algorithm>

#include "core/text.hpp"

namespace muster {

Result<Imported> import_character(const Engine& engine, std::string_view bytes) {
  for (const auto& game : engine.games()) {
    if (game->recognises_save(bytes)) return game->import(bytes);
  }
  return engine.games().front()->import(bytes);
}

std::vector<std::string_view> export_formats(const Engine& engine) {
  std::vector<std::string_view> formats;
  for (const auto& game : engine.games())
    std::ranges::copy(game->export_formats(), std::back_inserter(formats));
  formats.push_back(csv_format);
  return formats;
}

Result<std::string> export_character(const Engine& engine, const Character& character,
                                     std::string_view format) {
  if (std::optional<std::string> text = character.exported(format)) return std::move(*text);
  std::vector<std::string> names;
  for (const auto& game : engine.games()) {
    if (std::ranges::count(game->export_formats(), format) > 0) names.emplace_back(game->name());
  }
  return refused("", say("Muster exports only {} characters to {}.", either(names),
                         title_of(format.substr(0, format.find('-')))));
}

}  // namespace muster
