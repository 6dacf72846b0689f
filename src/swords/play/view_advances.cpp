#include "core/text.hpp"
#include "swords/play/journal.hpp"
#include "swords/play/steps.hpp"
#include "swords/play/views.hpp"
#include "swords/present/words.hpp"
#include "swords/rulebook/combat_tables.hpp"
#include "swords/sections/inventory.hpp"

namespace muster::swords {
namespace {

using Offered = Target::Kind;

void add_price(Json& offer, const Play& play, const Target& target, const Step& step) {
  if (!step.price) {
    if (const auto last = remembered_price(play, target, step.level))
      offer.add(
          "last",
          Json().add("arc", last->arc).add("exact", last->exact).add("text", entry_text(play, last->entry)));
    return;
  }
  const Amount points =
      takes_saved_points(target.kind) ? std::clamp<Amount>(play.saved_points, 0, *step.price) : 0;
  offer.add("price", *step.price).add("points", points);
  if (const Amount lacking = *step.price - points - std::max<Amount>(0, play.arc.left()); lacking > 0)
    offer.add("lacking", lacking);
}

/// `entry` is what the history would get, short of what the player adds to it.
Json offer_json(const Play& play, Deed deed, const Target& target) {
  const Tables& tables = play.created().tables;
  const Step step = next_step(play, deed, target);
  Json entry =
      Json().add("do", deed_names[static_cast<std::size_t>(deed)]).add("field", field_of(tables, target));
  entry.add_if_any("detail", target.detail);
  Json offer =
      Json().add("name", name_of(tables, target)).add("level", step.level).add("entry", std::move(entry));
  if (deed != Deed::end) add_price(offer, play, target, step);
  return std::move(offer.add_if_any("reason", step.refusal));
}

template <class Row>
Json offers_of(const Play& play, Offered kind, const Table<Row>& table, auto describe) {
  return json_list(table, [&](const Row& row) {
    Json offer = offer_json(play, Deed::advance, {.kind = kind, .row = table.id_of(row).index});
    describe(offer, row);
    return offer;
  });
}

/// For a subject, talent or manoeuvre that the player names: its `field` has "{}" where the name goes.
Json unnamed_offer(const Play& play, Target target, std::string_view name, const std::string& field,
                   std::string_view label) {
  target.words = " ";
  Json offer = offer_json(play, Deed::advance, target);
  offer.slot("name") = name;
  offer.slot("entry").slot("field") = field;
  return std::move(offer.add("names", label));
}

Json asks_json(std::string_view label, const std::vector<std::string>& options) {
  return Json().add("label", label).add("options", options);
}

Json skill_offers(const Play& play) {
  const Build& build = play.now();
  Json offers = Json::array();
  for (const SkillLevel& skill : build.skills)
    offers.push(offer_json(play, Deed::advance,
                           {.kind = Offered::skill, .skill = std::make_shared<SkillName>(*skill.name)}));
  for (const Art& art : build.tables.arts)
    offers.push(
        offer_json(play, Deed::advance, {.kind = Offered::art, .row = build.tables.arts.id_of(art).index}));
  for (const Skill& skill : build.tables.skills) {
    if (!skill.has_subjects) continue;
    offers.push(unnamed_offer(play, {.kind = Offered::skill, .skill = std::make_shared<SkillName>()},
                              say("{} (a new subject)", skill.name), "skills." + skill.name + " ({})",
                              "Subject"));
  }
  return offers;
}

Json training_offers(const Play& play) {
  const Tables& tables = play.created().tables;
  if (!play.now().school) {
    return offers_of(play, Offered::school, tables.schools, [](Json& offer, const School& school) {
      if (school.fee.copper > 0) offer.add("note", say("Its fee of {} comes out of your purse.", school.fee));
    });
  }
  Json offers = Json::Array{offer_json(play, Deed::advance, {})};
  for (const Proficiency& proficiency : tables.proficiencies) {
    const std::size_t row = tables.proficiencies.id_of(proficiency).index;
    if (play.choices().proficiencies[row] < proficiency.max_levels)
      offers.push(offer_json(play, Deed::advance, {.kind = Offered::proficiency, .row = row}));
  }
  return offers;
}

Json talent_offers(const Play& play) {
  const Build& build = play.now();
  std::vector<std::string> weapons;
  for (const PossessionFigures& thing : possessions_of(build)) {
    if (thing.item && thing.item->is_weapon()) weapons.push_back(thing.item->name);
  }
  std::vector<std::string> manoeuvres;
  for (const Manoeuvre& manoeuvre : build.tables.manoeuvres) manoeuvres.push_back(manoeuvre.name);
  Json offers =
      offers_of(play, Offered::talent, build.tables.talents, [&](Json& offer, const Talent& talent) {
        offer.add_if_any("note", talent.note);
        if (talent.asks == Talent::Asks::weapon) offer.add("asks", asks_json("Weapon", weapons));
        if (talent.asks == Talent::Asks::manoeuvre) offer.add("asks", asks_json("Manoeuvre", manoeuvres));
        if (talent.asks == Talent::Asks::text) offer.add("asks", asks_json("Your choice", {}));
      });
  offers.push(unnamed_offer(play, {.kind = Offered::talent}, "Another talent from your book", "talents.{}",
                            "Talent"));
  return offers;
}

Json manoeuvre_offers(const Play& play) {
  const Tables& tables = play.created().tables;
  const Table<CombatManoeuvre>& known = tables.combat->manoeuvres;
  Json offers =
      offers_of(play, Offered::superior_manoeuvre, tables.manoeuvres, [&](Json& offer, const Manoeuvre& row) {
        offer.slot("name") = "Superior " + row.name;
        if (const auto id = known.find(row.id)) offer.add_if_any("note", known[*id].superior);
      });
  offers.push(unnamed_offer(play, {.kind = Offered::superior_manoeuvre}, "Another superior manoeuvre",
                            "superior_manoeuvres.{}", "Manoeuvre"));
  offers.push(unnamed_offer(play, {.kind = Offered::mastery_manoeuvre}, "A mastery manoeuvre",
                            "mastery_manoeuvres.{}", "Manoeuvre"));
  return offers;
}

Json perk_offers(const Play& play, Side side) {
  const Tables& tables = play.created().tables;
  return offers_of(play, side == Side::boons ? Offered::boon : Offered::bane, tables.perks(side),
                   [&](Json& offer, const Perk& perk) {
                     const Amount level = *offer.find("level")->as_integer();
                     if (!perk.counted() && level <= perk.ranks())
                       offer.slot("name") = perk_title(perk, level);
                     offer.add_if_any("note", perk.note);
                     if (perk.counted() && perk.ranks() > 1) {
                       for (Amount rank = 1; rank <= perk.ranks(); ++rank)
                         offer.slot("ranks").push(perk_title(perk, rank));
                     }
                     std::vector<std::string> options = perk.detail_options;
                     if (perk.detail == Perk::Detail::hit_location) {
                       for (const HitLocation& location : tables.hit_locations)
                         options.push_back(location.name);
                     }
                     if (perk.detail) offer.add("asks", asks_json(perk.detail_name, options));
                   });
}

/// The banes that could be bought off, then the boons that could end.
Json removal_offers(const Play& play) {
  const Build& build = play.now();
  Json offers = Json::array();
  for (const Side side : {Side::banes, Side::boons}) {
    for (const OwnedPerk& owned_perk : build.owned_perks) {
      const Perk& perk = *owned_perk.perk;
      if (perk.side != side) continue;
      for (const OwnedPerk::Instance& instance : owned_perk.instances) {
        const Target target{.kind = side == Side::boons ? Offered::boon : Offered::bane,
                            .row = build.tables.perks(side).id_of(perk).index,
                            .detail = instance.entry ? instance.entry->detail : ""};
        Json offer =
            offer_json(play, side == Side::boons || perk.in_play_only ? Deed::end : Deed::buy_off, target);
        offer.slot("name") =
            perk_title(perk, instance.rank) + (target.detail.empty() ? "" : ": " + target.detail);
        offers.push(std::move(offer.add_if_any("note", perk.note)));
      }
    }
  }
  return offers;
}

}  // namespace

Json advances_json(const Play& play) {
  const auto plain = [](Json& /*offer*/, const Attribute& /*row*/) {};
  Json groups =
      Json().add("attributes", offers_of(play, Offered::attribute, play.created().tables.attributes, plain));
  groups.add("skills", skill_offers(play))
      .add("school", training_offers(play))
      .add("talents", talent_offers(play))
      .add("manoeuvres", manoeuvre_offers(play))
      .add("boons", perk_offers(play, Side::boons))
      .add("banes", perk_offers(play, Side::banes))
      .add("removals", removal_offers(play));
  return Json().add("saved_points", std::max<Amount>(0, play.saved_points)).add("groups", std::move(groups));
}

}  // namespace muster::swords
