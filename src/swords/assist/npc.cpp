#include "swords/assist/npc.hpp"

#include "core/text.hpp"
#include "swords/assist/finish.hpp"
#include "swords/sections/evaluate.hpp"
#include "swords/sections/race.hpp"

namespace muster::swords {
namespace {

constexpr int npc_attempts = 20;

template <class Row>
std::optional<Id<Row>> asked_for(const Table<Row>& table, const std::string& typed, const std::string& path,
                                 Findings& findings) {
  if (trim(typed).empty()) return std::nullopt;
  const std::optional<Id<Row>> id = table.find(typed);
  if (!id) findings.error(path, table.unknown(typed).message);
  return id;
}

Amount most_for_race(const Tables& tables, const PowerLevel& level) {
  Amount pcp = level.pcp + tables.categories[category::race].minimum();
  for (const Category& category : tables.categories) pcp -= category.minimum();
  return std::min(pcp, level.max_per_category);
}

std::string out_of_reach(const Tables& tables, const Race& race, const PowerLevel& level) {
  const std::optional<Amount> needed = pcp_for_race(tables, race);
  if (!needed) return say("{} is of tier {}, which no number of PCP reaches.", race.name, race.tier);
  std::string text = say("{} is of tier {} and needs {} PCP in Race, but {} allows at most {}.", race.name,
                         race.tier, *needed, level.name, most_for_race(tables, level));
  const auto enough = std::ranges::find_if(
      tables.power_levels, [&](const PowerLevel& other) { return most_for_race(tables, other) >= *needed; });
  return enough == tables.power_levels.end() ? text : say("{} {} allows it.", text, enough->name);
}

/// A race without names of its own borrows those of the first that has some.
std::string draw_name(const Tables& tables, Id<Race> race, const Role& role, Random& random) {
  const std::vector<People>& peoples = tables.casting->peoples;
  const auto has_names = [](const People& people) { return !people.given_names.empty(); };
  const auto people = has_names(peoples[race.index])
                          ? peoples.begin() + static_cast<std::ptrdiff_t>(race.index)
                          : std::ranges::find_if(peoples, has_names);
  if (people == peoples.end()) return role.name;
  const std::string& given = random.pick(people->given_names);
  if (people->family_names.empty()) return given;
  const std::string whole = given + ' ' + random.pick(people->family_names);
  return count_characters(whole) <= limits::name_characters ? whole : given;
}

}  // namespace

NpcMaker::NpcMaker(const Build& blank, std::string seed)
    : rules_(blank.rules), blank_(blank.choices), seed_(std::move(seed)) {}

Result<NpcMaker> NpcMaker::open(const Build& blank, const NpcRequest& request) {
  const Tables& tables = blank.tables;
  Findings findings;
  const auto role = asked_for(tables.casting->roles, request.role, "role", findings);
  const auto race = asked_for(tables.races, request.race, "race", findings);
  const auto asked_level = asked_for(tables.power_levels, request.power_level, "power_level", findings);
  if (findings.failed()) return findings.failure();
  if (tables.casting->roles.empty()) return refused("", "The house rules leave no role for an NPC.");
  if (asked_level && blank.rules.fixed_power_level && asked_level != blank.rules.fixed_power_level)
    return refused("", say("The house rules set the power level to {}.", blank.power_level.name));

  const PowerLevel& level = asked_level ? tables.power_levels[*asked_level] : blank.power_level;
  NpcMaker maker(blank, request.seed);
  maker.role_ = role ? &tables.casting->roles[*role] : nullptr;
  maker.race_pcp_ = most_for_race(tables, level);
  maker.blank_.power_level = {tables.power_levels.id_of(level)};
  maker.blank_.race = {race};
  const Race& lowest = race ? tables.races[*race] : *std::ranges::min_element(tables.races, {}, &Race::tier);
  if (lowest.tier > tables.categories[category::race].gives(maker.race_pcp_))
    return refused("", out_of_reach(tables, lowest, level));
  return maker;
}

Result<Npc> NpcMaker::make(Amount number) const {
  const Tables& tables = *rules_.tables;
  const Table<Role>& roles = tables.casting->roles;
  Random random = seeded(seed_, number);
  const Role& role = role_ ? *role_ : roles[{random.below(roles.size())}];
  std::vector<Issue> errors;
  for (int attempt = 0; attempt < npc_attempts; ++attempt) {
    Draft draft(rules_, blank_);
    const Id<Race> race =
        blank_.race ? *blank_.race : draw_race(tables, race_pcp_, random).value_or(Id<Race>{});
    take_race(draft, race);
    draft.change().name = draw_name(tables, race, role, random);
    Spending spending{draft, role, random};
    // House rules may leave too few banes to pay with.
    if (attempt > 0) spending.bearable_banes = 0;
    spend_all(spending, random.between(0, 2));
    errors = errors_of(draft.build());
    if (errors.empty()) return Npc{std::move(draft).take(), &role};
  }
  return refused("",
                 say("Muster found no legal {} under these rules. {}", role.name, errors.front().message));
}

}  // namespace muster::swords
