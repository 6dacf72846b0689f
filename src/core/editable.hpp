#pragma once

#include "core/field_table.hpp"
#include "core/game.hpp"

namespace muster {

/// A character that is edited through its game's table of fields. This is the one path that every edit takes:
/// whether it names a field of the form or a place in the file, the same change meets the same limits.
class Editable : public Character {
 public:
  Result<std::unique_ptr<Character>> edited(const Edit& edit, bool force) const override;

 protected:
  virtual std::vector<const FieldSpec*> field_specs() const = 0;
  virtual Result<Counter> counter(const FieldSpec& spec, FieldName typed) const = 0;

  /// Opens the file that an edit of `key` made, with whatever the rules change along with it.
  virtual Result<std::unique_ptr<Character>> after_edit(const Json& file, std::string_view key) const = 0;

  /// Whether rules were given in place of the character's own.
  virtual bool has_imposed_rules() const = 0;

  /// Limits of the game's own that no field shows, such as the money for an item that the player made up.
  virtual Result<void> guard(const Character& /*after*/, const Edit& /*edit*/) const { return {}; }

  /// Makes and judges an edit of a key that holds play. A game with such keys has to override it.
  virtual Result<std::unique_ptr<Character>> played(const FieldSpec& spec, const Edit& edit,
                                                    bool force) const;

  /// The outcome of an edit that was allowed, with ids for what it added.
  virtual std::unique_ptr<Character> with_ids(std::unique_ptr<Character> after, const Edit& /*edit*/) const {
    return after;
  }

 private:
  class Attempt;
};

}  // namespace muster
