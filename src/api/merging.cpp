#include <algorithm>

#include "api/engine.hpp"
#include "core/ids.hpp"
#include "core/merge.hpp"
#include "core/message.hpp"

namespace muster {
namespace {

/// Any JSON: lists of objects go by their ids.
class DataAnatomy {
 public:
  DataAnatomy() {
    any_.choose = [this](const Json& value) -> const Anatomy& { return of(value); };
    list_ = {Anatomy::Kind::entries, {{"*", any_}}, by_id};
    object_.members = {{"*", any_}};
    record_ = {Anatomy::Kind::record, {{"*", any_}}};
  }
  DataAnatomy(const DataAnatomy&) = delete;
  DataAnatomy& operator=(const DataAnatomy&) = delete;

  const Anatomy& any() const { return any_; }

 private:
  const Anatomy& of(const Json& value) const {
    if (const Json::Array* list = value.as_array())
      return std::ranges::all_of(*list, [](const Json& entry) { return entry.find("id"); }) ? list_ : plain_;
    return value.find("id") ? record_ : object_;
  }

  Anatomy any_, list_, record_, object_, plain_;
};

/// The game of all the versions that there are.
Result<Game*> common_game(const Engine& engine, MergeKind kind, const Json& ours,
                          std::initializer_list<const Json*> others) {
  const auto game_of = [&](const Json& file) {
    return kind == MergeKind::rules ? engine.game_of_rules(file) : engine.game_of(file);
  };
  Result<Game*> game = game_of(ours);
  for (const Json* other : others) {
    if (!game || other->is_null()) continue;
    Result<Game*> its = game_of(*other);
    if (!its) return its;
    if (*its != *game) return unreadable("", "these are for two different games, so they cannot be merged.");
  }
  return game;
}

}  // namespace

Result<Merged> Engine::merge(MergeKind kind, const Json& base, const Json& ours, const Json& theirs,
                             const Json& rules) const {
  if (kind == MergeKind::data) return muster::merge(DataAnatomy().any(), base, ours, theirs);
  return common_game(*this, kind, ours, {&base, &theirs}).and_then([&](Game* game) -> Result<Merged> {
    if (kind == MergeKind::character) return game->merge(base, ours, theirs, rules);
    return merge_rules(base, ours, theirs);
  });
}

Result<Json> Engine::take_theirs(MergeKind kind, const Json& now, const Clash& clash,
                                 const Json& rules) const {
  if (kind == MergeKind::data) return muster::take_theirs(DataAnatomy().any(), now, clash);
  if (kind == MergeKind::rules) return muster::take_theirs(rules_anatomy(), now, clash);
  return open(now, rules)
      .and_then([&](const auto& character) {
        return open(muster::take_theirs(character->anatomy(), character->file(), clash), rules);
      })
      .map([](const auto& character) { return character->file(); });
}

Result<std::unique_ptr<Character>> Engine::open_to_keep(const Json& file, const Json& rules) const {
  auto character = open(file, rules);
  if (!character || !id_in(file).empty()) return character;
  const Json saved = (*character)->file();
  if (!id_in(saved).empty()) return character;
  // From the file as it was given, whose mistakes saving would hide, unless something else has that key.
  const Json* other = file.find("id");
  Json named = other && !other->is_null() ? saved : file;
  named.slot("id") = id_from(fingerprint(saved));
  return open(named, rules);
}

}  // namespace muster
