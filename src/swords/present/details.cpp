#include "swords/present/details.hpp"

#include "core/text.hpp"
#include "swords/present/sheet.hpp"
#include "swords/present/words.hpp"
#include "swords/sections/arts.hpp"
#include "swords/sections/boons_banes.hpp"
#include "swords/sections/packets.hpp"
#include "swords/sections/school.hpp"
#include "swords/sections/skills.hpp"
#include "swords/sections/wealth.hpp"

namespace muster::swords {
namespace {

std::string races_text(const Tables& tables, Amount tier) {
  Amount best = 0;
  for (const Race& race : tables.races) best = race.tier <= tier ? std::max(best, race.tier) : best;
  std::vector<std::string> names;
  for (const Race& race : tables.races) {
    if (race.tier == best) names.push_back(race.name);
  }
  return names.empty() ? "no race" : say("tier {}: {}", best, join(names));
}

/// The spec's `categoryPCP - 1`: the class, with its own wealth, that so many PCP pay for.
const SocialClass* class_for_pcp(const Tables& tables, Amount pcp) {
  const SocialClass* best = nullptr;
  for (const SocialClass& row : tables.classes) {
    if (pcp_required(row, row) <= pcp && (!best || row.level > best->level)) best = &row;
  }
  return best;
}

std::string class_text(const Tables& tables, Amount pcp) {
  const SocialClass* best = class_for_pcp(tables, pcp);
  return best ? say("{}, with {}", best->name, best->money) : "no class";
}

/// Says what the character really is, and offers the class that the PCP pay for where that is another.
void add_class_offer(const Build& build, Json& json) {
  const std::string held = say("{}, with {}", build.social_class.name, starting_money(build));
  const SocialClass* paid_for = class_for_pcp(build.tables, build.pcp(category::wealth));
  const bool is_held = paid_for == &build.social_class && paid_for == &build.wealth;
  json.slot("now") = held;
  if (paid_for && !is_held && build.budgets.social_class.left() != 0) {
    json.add("offer", Json()
                          .add("class_and_wealth", paid_for->id)
                          .add("text", class_text(build.tables, build.pcp(category::wealth))));
  }
}

/// What so many PCP in a category buy.
std::string purchase_text(const Build& build, Id<Category> id, Amount pcp) {
  const Category& row = build.tables.categories[id];
  const Amount points = row.gives(pcp);
  if (id == category::race) return races_text(build.tables, points);
  if (id == category::wealth) return class_text(build.tables, pcp);
  if (id == category::attributes) return say("{}", Count{points, "attribute point"});
  if (id == category::skills)
    return say("{}", Count{points + skill_points_from_intelligence(build), "skill point"});
  if (id == category::proficiencies) return say("{}", Count{points, "proficiency point"});
  if (id != category::boons_banes)
    return row.by_pcp.empty() ? say("{} PCP", pcp) : say("{}", Count{points, "point"});
  return points < 0 ? say("{} to earn back with banes", Count{-points, "point"})
                    : say("{} for boons", Count{points, "point"});
}

Json categories_json(const Build& build) {
  Json categories;
  for (const Category& row : build.tables.categories) {
    const Id<Category> id = build.tables.categories.id_of(row);
    const Amount pcp = build.pcp(id);
    Json json = Json().add("now", purchase_text(build, id, pcp));
    if (pcp > row.minimum()) json.add("less", purchase_text(build, id, pcp - 1));
    if (pcp < build.power_level.max_per_category) json.add("more", purchase_text(build, id, pcp + 1));
    if (id == category::wealth) add_class_offer(build, json);
    categories.add(row.id, std::move(json));
  }
  return categories;
}

/// By id. Each instance has the `path` of its entry in the file. What is only given has no entry, so an edit
/// of the list comes after the edits in `write_out`, which make one. `index` is that of an entry that is
/// there already.
Json owned_perks_json(const Build& build, Side side) {
  const std::vector<PerkEntry>& entries = build.choices.perks(side);
  Json held = Json::object();
  for (const OwnedPerk& owned_perk : build.owned_perks) {
    if (owned_perk.perk->side != side) continue;
    Json write_out = Json::array();
    auto next = std::ssize(entries);
    const Json instances = json_list(owned_perk.instances, [&](const OwnedPerk::Instance& instance) {
      const auto index = instance.entry ? instance.entry - entries.data() : next++;
      Json json = Json().add("rank", instance.rank).add("path", say("{}[{}]", key_of(side), index));
      if (instance.entry) return Json(std::move(json).add("index", index));
      const Json gift = Json().add("id", owned_perk.perk->id).add("given", true);
      write_out.push(Json().add("field", key_of(side)).add("action", "append").add("value", gift));
      return json;
    });
    held.add(owned_perk.perk->id,
             Json()
                 .add("points", side == Side::boons ? owned_perk.cost() : bane_points(build, owned_perk))
                 .add("discount", owned_perk.discount)
                 .add("instances", instances)
                 .add("write_out", std::move(write_out)));
  }
  return held;
}

Json perk_points_json(const Build& build) {
  const PerkPoints points = perk_points(build);
  return Json()
      .add("base", points.base)
      .add("cap", points.cap)
      .add("banes", points.banes)
      .add("excess", points.excess())
      .add("bonus", points.bonus)
      .add("boons", points.boons)
      .add("spendable", points.spendable());
}

/// By id: each grant of one more copy, and how many of its levels would be wasted at best.
Json next_copies_json(const Build& build) {
  Json packets = Json::object();
  for (const Packet& packet : build.tables.packets) {
    packets.add(packet.id, json_list(packet.grants, [&](const Grant& grant) {
                  const SkillName* best = favourable_skill(build.rules, build.skills, grant);
                  const Amount room = build.tables.numbers.packet_level_cap -
                                      (best ? build.skills.from_packets(build.skills.of(*best)) : 0);
                  Json json = Json()
                                  .add("text", grant_text(build.tables, grant))
                                  .add("levels", grant.levels)
                                  .add("wasted", std::max<Amount>(0, grant.levels - room));
                  if (grant.skills.empty())
                    json.add("subject_of", build.tables.skills[grant.subject_of].name);
                  if (grant.open() && !grant.skills.empty())
                    json.add("one_of",
                             json_list(grant.skills, [](const SkillName& skill) { return skill.label; }));
                  return json;
                }));
  }
  return packets;
}

Json copies_json(const Build& build) {
  SkillLevels so_far(build.tables, build.choices.bought_skills);
  return json_list(build.choices.packets,
                   [&](const PacketCopy& copy) { return Json().add("wasted", so_far.add(copy)); });
}

Json skills_json(const Build& build) {
  Json skills = Json::object();
  for (const SkillLevel& skill : build.skills)
    skills.add(skill.name->id, Json()
                                   .add("label", skill.name->label)
                                   .add("skill", build.tables.skills[skill.name->skill].id)
                                   .add("bought", skill.bought));
  return skills;
}

Json possession_json(const Build& build, const Possession& possession) {
  const PossessionFigures thing = figures_of(build.tables, possession);
  Json json =
      Json()
          .add("name", thing.name)
          .add("carry", carry_names[static_cast<std::size_t>(thing.carry)])
          .add("cost", to_text(thing.cost()))
          .add("quantity", to_json(purchase_field(build, {}, thing.name, thing.quantity, thing.price)));
  if (thing.price) json.add("price", to_text(*thing.price));
  if (thing.weight) json.add("weight", weight_number(*thing.weight));
  if (thing.item) json.add("kind", item_kind_names[static_cast<std::size_t>(thing.item->kind)]);
  return json;
}

Json possessions_json(const Build& build) {
  return json_list(build.choices.inventory,
                   [&](const Possession& entry) { return possession_json(build, entry); });
}

Json school_details(const Build& build) {
  if (!build.school) return {};
  const Training now = training_of(build.choices);
  const Amount cost = training_cost(build, *build.school, now);
  return Json()
      .add("level_cost", school_level_cost(build.tables, build.choices.school_level))
      .add("proficiencies_cost", cost)
      .add("next_proficiency_cost",
           training_cost(build, *build.school, {now.proficiencies + 1, now.levels + 1}) - cost)
      .add("slots_used", now.proficiencies)
      .add("slots", build.school->slots);
}

}  // namespace

Json details_listing(const Build& build, std::string_view name) {
  if (name == "next_packets") return next_copies_json(build);
  if (name == "skills") return skills_json(build);
  return name == "inventory" ? possessions_json(build) : Json();
}

Json details_json(const Build& build) {
  return Json()
      .add("pcp", categories_json(build))
      .add("perk_points", perk_points_json(build))
      .add("boons", owned_perks_json(build, Side::boons))
      .add("banes", owned_perks_json(build, Side::banes))
      .add("packets", copies_json(build))
      .add("new_subject", to_json(skill_field(build, SkillName{})))
      .add("skill_points_from_intelligence", skill_points_from_intelligence(build))
      .add("coin_rates", say("1 gp = {} sp = {} cp", copper_per_gold / copper_per_silver, copper_per_gold))
      .add("starting_money", to_text(starting_money(build)))
      .add("art_budgets", json_list(art_budgets(build),
                                    [](const Budget& budget) {
                                      return Json().add("id", budget.id).add("name", budget.name);
                                    }))
      .add("school", school_details(build));
}

}  // namespace muster::swords
