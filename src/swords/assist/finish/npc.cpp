#include "swords/assist/finish/npc.hpp"

#include <numeric>

#include "core/text.hpp"
#include "swords/assist/finish/finish.hpp"
#include "swords/sections/evaluate.hpp"
#include "swords/sections/race.hpp"

namespace muster::swords {
namespace {

constexpr int npc_attempts = 20;
constexpr Amount names_for_a_line = 11;
constexpr Amount names_for_a_reroll = 41;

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

/// A race without names of its own borrows those of the first that has some. Neighbours in a group step
/// through one shuffled list of given names, so that the GM can tell them apart.
std::string draw_name(const Tables& tables, Id<Race> race, const Role& role, std::string_view seed,
                      NpcPlace place, Random& random) {
  const std::vector<People>& peoples = tables.casting->peoples;
  const auto has_names = [](const People& people) { return !people.given_names.empty(); };
  const auto people = has_names(peoples[race.index])
                          ? peoples.begin() + static_cast<std::ptrdiff_t>(race.index)
                          : std::ranges::find_if(peoples, has_names);
  if (people == peoples.end()) return role.name;
  std::vector<std::size_t> order(people->given_names.size());
  std::iota(order.begin(), order.end(), std::size_t{0});
  seeded(seed, -1).shuffle(order);
  const Amount step = place.number + place.line * names_for_a_line + place.rerolls * names_for_a_reroll;
  const std::string& given = people->given_names[order[static_cast<std::size_t>(step) % order.size()]];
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
  for (const Problem& problem : blank.rules.warnings) {
    if (problem.in_doubt) findings.error(problem.path, problem.message);
  }
  if (findings.failed()) return findings.failure();

  const PowerLevel& level = asked_level ? tables.power_levels[*asked_level] : blank.power_level;
  NpcMaker maker(blank, request.seed);
  for (const Role& row : tables.casting->roles) {
    if (role ? tables.casting->roles.id_of(row) == role : !row.weak) maker.roles_.push_back(&row);
  }
  if (maker.roles_.empty()) return refused("", "The house rules leave no role for an NPC.");
  if (&level != &blank.power_level) {
    maker.rules_.fixed_power_level.reset();
    maker.blank_.rules.erase("power_level");
  }
  maker.race_pcp_ = most_for_race(tables, level);
  maker.blank_.power_level = {tables.power_levels.id_of(level)};
  maker.blank_.race = {race};
  const Race& lowest = race ? tables.races[*race] : *std::ranges::min_element(tables.races, {}, &Race::tier);
  if (lowest.tier > tables.categories[category::race].gives(maker.race_pcp_))
    return refused("", out_of_reach(tables, lowest, level));
  return maker;
}

Result<Npc> NpcMaker::make(NpcPlace place) const {
  const Tables& tables = *rules_.tables;
  Random random = seeded(seed_, place.number);
  for (const Amount part : {place.line, place.rerolls})
    random = Random(Random(random.next() + static_cast<std::uint64_t>(part)).next());
  const Role& role = *random.pick(roles_);
  std::vector<Issue> errors;
  for (int attempt = 0; attempt < npc_attempts; ++attempt) {
    Draft draft(rules_, blank_);
    const Id<Race> race =
        blank_.race ? *blank_.race : draw_race(tables, race_pcp_, random).value_or(Id<Race>{});
    take_race(draft, race);
    draft.change().name = draw_name(tables, race, role, seed_, place, random);
    Spending spending{draft, role, random};
    // House rules may leave too few banes to pay with.
    if (attempt > 0) spending.bearable_banes = 0;
    spend_all(spending, random.between(0, 2));
    buy_property(spending);
    errors = errors_of(draft.build());
    if (errors.empty()) return Npc{std::move(draft).take(), &role};
  }
  return refused("",
                 say("Muster found no legal {} under these rules. {}", role.name, errors.front().message));
}

}  // namespace muster::swords
