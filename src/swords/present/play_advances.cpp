#include "core/text.hpp"
#include "swords/play/book.hpp"
#include "swords/present/play_views.hpp"
#include "swords/present/words.hpp"

namespace muster::swords {
namespace {

using Offered = Target::Kind;
using Offers = std::vector<Offer>;

Offer offer_of(const Play& play, Deed deed, const Target& target) {
  const Tables& tables = play.created().tables;
  Step step = next_step(play, deed, target);
  Offer offer{std::string(name_of(tables, target)), step.level, deed, field_of(tables, target),
              target.detail};
  offer.reason = std::move(step.refusal);
  if (deed == Deed::end) return offer;
  if (!step.price) {
    if (deed == Deed::advance) offer.book = book_id(tables, target, step.level);
    offer.last = remembered_price(play, target, step.level);
    return offer;
  }
  offer.price = step.price;
  if (takes_saved_points(target.kind)) offer.points = std::clamp<Amount>(play.saved_points, 0, *step.price);
  offer.lacking = std::max<Amount>(0, *step.price - offer.points - std::max<Amount>(0, play.arc.left()));
  return offer;
}

template <class Row>
Offers offers_of(const Play& play, Offered kind, const Table<Row>& table, auto describe) {
  Offers offers;
  for (const Row& row : table)
    describe(
        offers.emplace_back(offer_of(play, Deed::advance, {.kind = kind, .row = table.id_of(row).index})),
        row);
  return offers;
}

/// For a subject, talent or manoeuvre that the player names.
Offer unnamed_offer(const Play& play, Target target, std::string name, std::string field,
                    std::string_view label) {
  target.words = " ";
  Offer offer = offer_of(play, Deed::advance, target);
  offer.name = std::move(name);
  offer.field = std::move(field);
  offer.names = label;
  return offer;
}

Offers skill_offers(const Play& play) {
  const Build& build = play.now();
  Offers offers;
  for (const SkillLevel& skill : build.skills)
    offers.push_back(offer_of(play, Deed::advance,
                              {.kind = Offered::skill, .skill = std::make_shared<SkillName>(*skill.name)}));
  for (const Art& art : build.tables.arts)
    offers.push_back(
        offer_of(play, Deed::advance, {.kind = Offered::art, .row = build.tables.arts.id_of(art).index}));
  for (const Skill& skill : build.tables.skills) {
    if (!skill.has_subjects) continue;
    offers.push_back(unnamed_offer(play, {.kind = Offered::skill, .skill = std::make_shared<SkillName>()},
                                   say("{} (a new subject)", skill.name), "skills." + skill.name + " ({})",
                                   "Subject"));
  }
  return offers;
}

Offers training_offers(const Play& play) {
  const Tables& tables = play.created().tables;
  if (!play.now().school) {
    return offers_of(play, Offered::school, tables.schools, [](Offer& offer, const School& school) {
      if (school.fee.copper > 0) offer.note = say("Its fee of {} comes out of your purse.", school.fee);
    });
  }
  Offers offers{offer_of(play, Deed::advance, {})};
  for (const Proficiency& proficiency : tables.proficiencies) {
    const std::size_t row = tables.proficiencies.id_of(proficiency).index;
    if (play.choices().proficiencies[row] < proficiency.max_levels)
      offers.push_back(offer_of(play, Deed::advance, {.kind = Offered::proficiency, .row = row}));
  }
  return offers;
}

Offers talent_offers(const Play& play) {
  const Build& build = play.now();
  std::vector<std::string> weapons;
  for (const PossessionFigures& thing : possessions_of(build)) {
    if (thing.item && thing.item->is_weapon()) weapons.push_back(thing.item->name);
  }
  std::vector<std::string> manoeuvres;
  for (const Manoeuvre& manoeuvre : build.tables.manoeuvres) manoeuvres.push_back(manoeuvre.name);
  Offers offers =
      offers_of(play, Offered::talent, build.tables.talents, [&](Offer& offer, const Talent& talent) {
        offer.note = talent.note;
        if (talent.asks == Talent::Asks::weapon) offer.asks = {"Weapon", weapons};
        if (talent.asks == Talent::Asks::manoeuvre) offer.asks = {"Manoeuvre", manoeuvres};
        if (talent.asks == Talent::Asks::text) offer.asks = {"Your choice", {}};
      });
  offers.push_back(unnamed_offer(play, {.kind = Offered::talent}, "Another talent from your book",
                                 "talents.{}", "Talent"));
  return offers;
}

Offers manoeuvre_offers(const Play& play) {
  const Tables& tables = play.created().tables;
  const Table<CombatManoeuvre>& known = tables.combat->manoeuvres;
  Offers offers = offers_of(play, Offered::superior_manoeuvre, tables.manoeuvres,
                            [&](Offer& offer, const Manoeuvre& row) {
                              offer.name = "Superior " + row.name;
                              if (const auto id = known.find(row.id)) offer.note = known[*id].superior;
                            });
  offers.push_back(unnamed_offer(play, {.kind = Offered::superior_manoeuvre}, "Another superior manoeuvre",
                                 "superior_manoeuvres.{}", "Manoeuvre"));
  offers.push_back(unnamed_offer(play, {.kind = Offered::mastery_manoeuvre}, "A mastery manoeuvre",
                                 "mastery_manoeuvres.{}", "Manoeuvre"));
  return offers;
}

Offers perk_offers(const Play& play, Side side) {
  const Tables& tables = play.created().tables;
  const auto describe = [&](Offer& offer, const Perk& perk) {
    if (!perk.counted() && offer.level <= perk.ranks()) offer.name = perk_title(perk, offer.level);
    offer.note = perk.note;
    if (perk.counted() && perk.ranks() > 1) {
      for (Amount rank = 1; rank <= perk.ranks(); ++rank) offer.ranks.push_back(perk_title(perk, rank));
    }
    if (!perk.detail) return;
    offer.asks = {perk.detail_name, perk.detail_options};
    if (perk.detail != Perk::Detail::hit_location) return;
    for (const HitLocation& location : tables.hit_locations) offer.asks->options.push_back(location.name);
  };
  return offers_of(play, side == Side::boons ? Offered::boon : Offered::bane, tables.perks(side), describe);
}

/// The banes that could be bought off, then the boons that could end.
Offers removal_offers(const Play& play) {
  const Build& build = play.now();
  Offers offers;
  for (const Side side : {Side::banes, Side::boons}) {
    for (const OwnedPerk& owned_perk : build.owned_perks) {
      const Perk& perk = *owned_perk.perk;
      if (perk.side != side) continue;
      for (const OwnedPerk::Instance& instance : owned_perk.instances) {
        const Target target{.kind = side == Side::boons ? Offered::boon : Offered::bane,
                            .row = build.tables.perks(side).id_of(perk).index,
                            .detail = instance.entry ? instance.entry->detail : ""};
        Offer& offer = offers.emplace_back(
            offer_of(play, side == Side::boons || perk.in_play_only ? Deed::end : Deed::buy_off, target));
        offer.name = perk_title(perk, instance.rank) + (target.detail.empty() ? "" : ": " + target.detail);
        offer.note = perk.note;
      }
    }
  }
  return offers;
}

}  // namespace

std::vector<OfferGroup> offer_groups(const Play& play) {
  const auto plain = [](Offer& /*offer*/, const Attribute& /*row*/) {};
  return {{"attributes", offers_of(play, Offered::attribute, play.created().tables.attributes, plain)},
          {"skills", skill_offers(play)},
          {"school", training_offers(play)},
          {"talents", talent_offers(play)},
          {"manoeuvres", manoeuvre_offers(play)},
          {"boons", perk_offers(play, Side::boons)},
          {"banes", perk_offers(play, Side::banes)},
          {"removals", removal_offers(play)}};
}

}  // namespace muster::swords
