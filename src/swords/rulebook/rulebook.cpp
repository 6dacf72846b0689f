#include "swords/rulebook/rulebook.hpp"

#include "core/message.hpp"
#include "core/text.hpp"
#include "swords/rulebook/rule_changes.hpp"

namespace muster::swords {
namespace {

constexpr std::array<std::string_view, 2> excess_banes_names{"subtract", "ignore"};
constexpr std::array<std::string_view, 2> skill_int_names{"bought", "modified"};
constexpr std::array<std::string_view, 2> packet_clamp_names{"packets", "combined"};
constexpr std::array<std::string_view, 2> own_items_names{"allowed", "forbidden"};
constexpr std::array<std::string_view, 2> blow_tie_names{"misses", "hits"};
constexpr std::array<std::string_view, 3> melee_ap_names{"hard", "always", "never"};

/// A line of a report has room for so many clauses.
constexpr std::size_t clauses_in_a_line = 6;

template <class Enum>
std::string_view word_for(Enum value, std::span<const std::string_view> words) {
  return words[static_cast<std::size_t>(value)];
}

}  // namespace

void read_options(Options& options, Reader entry, const Tables& tables) {
  if (const Reader cost = entry["proficiency_cost"]; cost.present())
    options.proficiency_cost =
        tables.proficiency_costs.require(cost.name(), cost).value_or(Id<ProficiencyCost>{});
  options.excess_banes = entry["excess_banes"].word(excess_banes_names, options.excess_banes);
  options.skill_points_per_int = entry["skill_points_per_int"].quantity(options.skill_points_per_int);
  options.skill_int = entry["skill_int"].word(skill_int_names, options.skill_int);
  options.packet_policy = entry["packet_policy"].word(packet_policy_names, options.packet_policy);
  options.packet_clamp = entry["packet_clamp"].word(packet_clamp_names, options.packet_clamp);
  options.own_items = entry["own_items"].word(own_items_names, options.own_items);
  options.blow_tie = entry["blow_tie"].word(blow_tie_names, options.blow_tie);
  options.damage_per_wound_level =
      entry["damage_per_wound_level"].integer(1, limits::quantity, options.damage_per_wound_level);
  options.melee_ap = entry["melee_ap"].word(melee_ap_names, options.melee_ap);
  entry.unknown_members();
}

Json options_json(const Options& options, const Tables& tables) {
  return Json()
      .add("proficiency_cost", tables.proficiency_costs[options.proficiency_cost].id)
      .add("excess_banes", word_for(options.excess_banes, excess_banes_names))
      .add("skill_points_per_int", options.skill_points_per_int)
      .add("skill_int", word_for(options.skill_int, skill_int_names))
      .add("packet_policy", word_for(options.packet_policy, packet_policy_names))
      .add("packet_clamp", word_for(options.packet_clamp, packet_clamp_names))
      .add("own_items", word_for(options.own_items, own_items_names))
      .add("blow_tie", word_for(options.blow_tie, blow_tie_names))
      .add("damage_per_wound_level", options.damage_per_wound_level)
      .add("melee_ap", word_for(options.melee_ap, melee_ap_names));
}

Json rules_json(const Rulebook& rules) {
  Json json = Json()
                  .add("edition", rules.edition)
                  .add_if_any("name", rules.name)
                  .add("options", options_json(rules.options, *rules.tables))
                  .add("changed", !rules.changed_options.empty() || !rules.changed_tables.empty() ||
                                      !rules.packs.empty())
                  .add("changed_options", rules.changed_options)
                  .add("changed_tables", rules.changed_tables)
                  .add("packs", json_list(rules.packs, [](const Pack& pack) { return pack.id; }))
                  .add("changes", json_list(rules.changes, as_sentence))
                  .add("imposed", rules.imposed);
  if (rules.fixed_power_level)
    json.add("power_level", rules.tables->power_levels[*rules.fixed_power_level].id);
  return json;
}

std::string rules_text(const Rulebook& rules) {
  std::vector<std::string> changes = rules.changes;
  if (changes.size() > clauses_in_a_line) {
    changes.resize(clauses_in_a_line - 1);
    changes.push_back(say("and {} more changes", rules.changes.size() - changes.size()));
  }
  const std::string edition =
      rules.name.empty() ? rules.edition_name : say("{}: {}", rules.name, rules.edition_name);
  return changes.empty() ? edition + ", unchanged"
                         : say("{} with house rules ({})", edition, join(changes, "; "));
}

}  // namespace muster::swords
