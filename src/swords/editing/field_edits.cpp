#include "swords/editing/field_edits.hpp"

#include "core/text.hpp"
#include "swords/editing/changes.hpp"
#include "swords/rulebook/skill_names.hpp"
#include "swords/sections/evaluate.hpp"
#include "swords/sections/inventory.hpp"
#include "swords/sections/skills.hpp"

namespace muster::swords {
namespace {

constexpr std::array<std::string_view, 8> single_fields{
    "power_level",      "race",   "social_class", "wealth",
    "class_and_wealth", "school", "school_bonus", "school_level"};
constexpr std::array<std::string_view, 10> field_groups{
    "pcp",    "attributes", "boons",         "banes",     "packets",
    "skills", "assets",     "bought_assets", "inventory", "proficiencies"};

/// One edit of one field. Each step returns a failure, or leaves its result in `choices`.
class FieldEdit {
 public:
  FieldEdit(const Build& build, const Edit& edit, bool force)
      : build_(build), edit_(edit), force_(force), fields_(form_fields(build)), choices_(build.choices) {}

  Result<Choices> apply() && {
    return (edit_.tail().empty() ? set_single() : set_in_group()).map([&] { return std::move(choices_); });
  }

 private:
  /// The edit's value, if the field allows it. Null is the field's minimum.
  Result<Amount> number_for(const NumberField& field, Amount limit = limits::quantity) const {
    Findings findings;
    const Amount value = Reader(edit_.value, findings, edit_.field).integer(0, limits::quantity, field.min);
    if (findings.failed()) return findings.failure();
    if (Result<void> allowed = permit(field, value); !allowed && !force_) return failure_of(allowed);
    if (value > limit) return unreadable(edit_.field, say("a list holds at most {} entries.", limit));
    return value;
  }

  /// Calls `set` with the row that the field's name ends in, and the new value.
  template <class Row, class Set>
  Result<void> set_number(const Table<Row>& table, Set set, Amount limit = limits::quantity) const {
    const std::optional<Id<Row>> id = table.find(edit_.tail());
    if (!id) return unreadable(edit_.field, table.unknown(edit_.tail()).message);
    return number_for(*fields_.number({edit_.head(), table[*id].id}), limit).map([&](Amount value) {
      set(*id, value);
    });
  }

  template <class Row>
  Result<void> set_entry(const Table<Row>& table, std::vector<Amount>& numbers) const {
    return set_number(table, [&](Id<Row> id, Amount value) { numbers[id.index] = value; });
  }

  /// The row that the value names, or none for null, "" and "none".
  template <class Row>
  Result<Ref<Row>> option_of(const Table<Row>& table) const {
    Findings findings;
    Ref<Row> row = table.refer(Reader(edit_.value, findings, edit_.field));
    if (findings.failed()) return findings.failure();
    if (row.unknown && fold(row.unknown->typed) == "none") return Ref<Row>{};
    if (row.unknown && !force_) return refused(edit_.field, row.unknown->message);
    if (!row || force_) return row;
    return permit(field_to_obey(), table[*row].id).map([&] { return row; });
  }

  ChoiceField field_to_obey() const {
    ChoiceField field = *fields_.choice({edit_.head()});
    if (edit_.head() == "class_and_wealth" && field.chosen.empty()) {
      // An unequal pair is no option of this field, but a step from it toward the range is still allowed.
      field.chosen.emplace_back("");
      field.options.push_back({"", -build_.budgets.social_class.left()});
    }
    return field;
  }

  Result<void> set_single() {
    const Tables& tables = build_.tables;
    const std::string_view name = edit_.head();
    if (name == "power_level")
      return option_of(tables.power_levels).map([&](const auto& level) { choices_.power_level = level; });
    if (name == "race") return option_of(tables.races).map([&](const auto& race) { choices_.race = race; });
    if (name == "school_level")
      return number_for(*fields_.number({name})).map([&](Amount level) { choices_.school_level = level; });
    if (name == "school_bonus") return set_school_bonus();
    if (name == "school") {
      return option_of(tables.schools).map([&](const Ref<School>& school) {
        if (school.unknown)
          choices_.school = school;
        else
          set_school(choices_, tables, school.id);
      });
    }
    return option_of(tables.classes).map([&](const Ref<SocialClass>& row) {
      if (name != "wealth") choices_.social_class = row;
      if (name != "social_class") choices_.wealth = row;
    });
  }

  Result<void> set_school_bonus() {
    const Table<SchoolBonus> none("school, and so no bonus");
    const Table<SchoolBonus>& offers = build_.school ? build_.school->choose_one : none;
    return option_of(offers).map([&](const Ref<SchoolBonus>& bonus) {
      choices_.school_bonus = bonus ? offers[*bonus].id : bonus.unknown ? bonus.unknown->typed : "";
    });
  }

  Result<void> set_skill() {
    const auto name = parse_skill_name(build_.tables, edit_.tail());
    if (!name) return unreadable(edit_.field, name.error().message);
    return number_for(skill_field(build_, *name)).map([&](Amount level) {
      set_skill_level(choices_, build_, *name, level);
    });
  }

  Result<void> set_quantity() {
    const Table<Item>& items = build_.tables.items;
    const auto own = std::ranges::find_if(choices_.inventory, [&](const Possession& possession) {
      return possession.own && fold(possession.own->name) == fold(edit_.tail());
    });
    if (items.find(edit_.tail()) || own == choices_.inventory.end())
      return set_number(items, [&](auto id, Amount quantity) { set_item_quantity(choices_, id, quantity); });
    const Item& item = *own->own;
    return number_for(purchase_field(build_, {"inventory", item.name}, item.name, own->quantity, item.price))
        .map([&](Amount quantity) {
          own->quantity = quantity;
          if (quantity == 0) choices_.inventory.erase(own);
        });
  }

  Result<void> set_in_group() {
    const Tables& tables = build_.tables;
    const std::string_view group = edit_.head();
    constexpr auto list_limit = static_cast<Amount>(limits::list_entries);
    if (group == "pcp") return set_entry(tables.categories, choices_.pcp);
    if (group == "attributes") return set_entry(tables.attributes, choices_.attributes);
    if (group == "proficiencies") return set_entry(tables.proficiencies, choices_.proficiencies);
    if (group == "skills") return set_skill();
    if (group == "packets")
      return set_number(
          tables.packets, [&](auto id, Amount copies) { set_packet_copies(choices_, id, copies); },
          list_limit);
    if (group == "inventory") return set_quantity();
    if (group == "boons" || group == "banes") {
      const Table<Perk>& perks = group == "boons" ? tables.boons : tables.banes;
      return set_number(
          perks, [&](auto id, Amount value) { set_perk(choices_, build_, perks[id], value); }, list_limit);
    }
    const bool bought = group == "bought_assets";
    const auto set = [&](Id<AssetSize> id, Amount count) {
      set_assets(choices_, id, bought, count - fields_.number({group, tables.assets[id].id})->min);
    };
    return set_number(tables.assets, set, list_limit);
  }

  const Build& build_;
  const Edit& edit_;
  bool force_;
  Fields fields_;
  Choices choices_;
};

}  // namespace

bool names_a_field(const Edit& edit) {
  if (edit.action != Edit::Action::set) return false;
  if (std::ranges::count(single_fields, edit.field) > 0) return true;
  const std::string_view tail = edit.tail();
  if (tail.empty() || std::ranges::count(field_groups, edit.head()) == 0) return false;
  if (edit.head() == "skills" || edit.head() == "bought_assets") return true;
  // "boons.oath.detail" and "boons.0" lead into the file, and so does what replaces or removes an entry.
  const bool is_path = tail.find_first_of(".[") != std::string_view::npos ||
                       tail.find_first_not_of("0123456789") == std::string_view::npos;
  return !is_path && !edit.value.as_object() && !edit.value.is_null();
}

Result<Choices> edit_field(const Build& build, const Edit& edit, bool force) {
  return FieldEdit(build, edit, force).apply();
}

}  // namespace muster::swords
