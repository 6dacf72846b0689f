#pragma once

#include <deque>

#include "swords/rulebook/rule_changes.hpp"
#include "swords/rulebook/rulebook.hpp"

namespace muster::swords {

/// Turns house rules into rulebooks. Reading the tables takes milliseconds, so the last few are kept.
class Library {
 public:
  Library() = default;
  /// With other tables than the built-in ones, such as the few that keep a fuzzer quick.
  explicit Library(Json tables) : own_tables_(std::move(tables)) {}

  /// `rules` is a house-rules file, or null for the default edition. Problems have paths that start at
  /// `path`.
  Result<Rulebook> open(const Json& rules, const std::string& path = {});

  /// The editions, options and packs that house rules can choose, with what each value means.
  Json choices_json(const Tables& tables);

  /// Each way in which `after` differs from `before`, in plain words.
  std::vector<RuleChange> differences(const Rulebook& before, const Rulebook& after);

 private:
  struct Shelved {
    std::string edition;
    std::vector<Pack> packs;
    Json patch;
    std::shared_ptr<const Tables> tables;
  };

  /// Rules that only choose an edition and options, as those of most characters do.
  struct Plain {
    Json rules;
    Rulebook book;
  };

  Result<Rulebook> read(const Json& rules, const std::string& path);
  const Json& editions_file();
  const Json::Member* find_edition(const Reader& typed);
  Result<std::shared_ptr<const Tables>> tables_for(const Json::Member& edition,
                                                   const std::vector<Pack>& packs, const Json& patch);
  RuleChange option_change(const std::string& key, const Json& value, const Rulebook& book);
  void word_changes(Rulebook& book);

  Json own_tables_;
  Json editions_file_;
  /// The most recently used first.
  std::deque<Shelved> shelf_;
  std::deque<Plain> plain_;
};

}  // namespace muster::swords
