#include <gtest/gtest.h>

#include <algorithm>

#include "swords/assist/advice/advice.hpp"
#include "swords/assist/advice/wearing.hpp"
#include "swords/assist/samples.hpp"
#include "swords/sections/inventory.hpp"

namespace muster::swords {
namespace {

std::vector<Foe> foes_of(const SwordsCharacter& character) {
  return typical_foes(character.build().rules, character.build().power_level);
}

/// By the blow itself: the mean over the foes and the zones, with the defence that is least often hit.
double chance_of_a_wound(const Rested& character, std::span<const Foe> foes) {
  double mean = 0;
  for (const Foe& foe : foes) {
    double sum = 0, zones = 0;
    for (const TargetZone& zone : character.build.tables.combat->target_zones) {
      const auto blow =
          aim_blow(foe.fighter, character.fighter, {foe.fighter.weapons.front().key, zone.id, "void"});
      if (!blow) continue;
      sum += blow->odds.wound;
      if (zones++ > 0) continue;
      // One more of the first kind comes from behind, on either half of the back.
      for (const std::string_view back : {"upper-back", "lower-back"}) {
        Fighter turned = character.fighter;
        std::ranges::fill(
            turned.body,
            character.fighter
                .body[turned.tables->hit_locations.find(back).value_or(Id<HitLocation>{}).index]);
        sum += value_of(aim_blow(foe.fighter, turned, {foe.fighter.weapons.front().key, zone.id, "void"}))
                   .odds.wound /
               2;
      }
      ++zones;
    }
    mean += sum / zones / static_cast<double>(foes.size());
  }
  return mean;
}

/// An unarmed human, for whom only these pieces are for sale.
std::unique_ptr<SwordsCharacter> shopper_among(Random& random, std::size_t pieces) {
  const auto blank = swords_character(Json::object());
  std::vector<std::string> armour;
  for (const Item& item : blank->build().tables.items) {
    if (item.kind == ItemKind::armour) armour.push_back(item.id);
  }
  random.shuffle(armour);
  Json items;
  for (const std::string& id : std::span(armour).subspan(pieces))
    items.add(id, Json().add("price", "100000 gp"));
  Json file = json(R"({"race": "human", "social_class": "freeman", "pcp": {"wealth": 4}})");
  return swords_character(file.add("attributes", Json().add("str", random.between(1, 4)).add("agi", 5))
                              .add("rules", Json().add("tables", Json().add("items", items))));
}

double best_by_brute_force(const SwordsCharacter& character, std::span<const Foe> foes, Money spend) {
  const Tables& tables = character.build().tables;
  std::vector<const Item*> wares;
  for (const Item& item : tables.items) {
    if (item.kind == ItemKind::armour && item.price <= spend) wares.push_back(&item);
  }
  double best = 1;
  for (std::size_t set = 0; set < std::size_t{1} << wares.size(); ++set) {
    std::vector<const Item*> worn;
    Choices choices = character.build().choices;
    bool fits = true;
    Amount price = 0;
    for (std::size_t at = 0; at < wares.size(); ++at) {
      if ((set >> at & 1U) == 0) continue;
      fits = fits && std::ranges::all_of(
                         worn, [&](const Item* other) { return can_wear_together(*wares[at], *other); });
      price += wares[at]->price->copper;
      worn.push_back(wares[at]);
      choices.inventory.emplace_back().listed = {tables.items.id_of(*wares[at])};
    }
    const auto has = [&](std::string_view slot) { return std::ranges::count(worn, slot, &Item::slot) > 0; };
    if (!fits || price > spend.copper || (has("visor") && !has("helmet"))) continue;
    const Rested dressed(character.build().rules, std::move(choices));
    if (dressed.sheet.standing.load.level == 0) best = std::min(best, chance_of_a_wound(dressed, foes));
  }
  return best;
}

TEST(Kit, EqualsBruteForceOnSmallCatalogues) {
  const std::vector<Foe> foes = foes_of(*swords_character(Json::object()));
  for (Amount seed = 0; seed < sample_count(12); ++seed) {
    Random random(static_cast<std::uint64_t>(seed));
    const auto character = shopper_among(random, 9);
    const Money spend{random.between(20, 700)};
    const KitPlan plan = plan_kit(character->play(), foes, {spend});
    const Rested dressed(character->build().rules, with_kit(character->build().choices, plan));
    EXPECT_TRUE(plan.is_proved) << seed;
    EXPECT_NEAR(chance_of_a_wound(dressed, foes), plan.after, 1e-9) << seed;
    EXPECT_NEAR(plan.after, best_by_brute_force(*character, foes, spend), 1e-9) << seed;
  }
}

TEST(Kit, ReturnsWhatTheRulesBan) {
  const auto character =
      swords_character(json(R"({"race": "human", "social_class": "freeman", "pcp": {"wealth": 4},
      "inventory": [{"id": "bevor"}], "rules": {"tables": {"items": {"bevor": null}}}})"));
  EXPECT_EQ(plan_kit(character->play(), foes_of(*character), {Money{}}).taken_off,
            std::vector<std::size_t>{0});
}

TEST(Fighter, ABerserkerDefendsAtOneHigher) {
  const auto character =
      swords_character(json(R"({"boons": [{"id": "berserker"}], "inventory": [{"id": "wooden-targe"}]})"));
  std::vector<Amount> numbers;
  const Rested rested(character->play());
  numbers.reserve(rested.fighter.defences.size());
  for (const Defence& defence : rested.fighter.defences) numbers.push_back(defence.target_number);
  // The targe blocks at 6, and a void is at 8.
  EXPECT_EQ(numbers, (std::vector<Amount>{7, 9}));
}

TEST(Kit, IsLegalNoHeavierAndNeverWorseAtCreationAndInPlay) {
  for (Amount seed = 0; seed < sample_count(10); ++seed) {
    Random random(static_cast<std::uint64_t>(seed));
    std::unique_ptr<Character> made = npc(random_rules(random), {.seed = std::to_string(seed)});
    if (seed % 2 == 1)
      made = value_of(
          made->edited(value_of(parse_edit(R"(history+={"do": "money", "amount": "1 gp"})")), false));
    const auto& character = dynamic_cast<const SwordsCharacter&>(*made);
    const std::vector<Foe> foes = foes_of(character);
    const Proposal proposal = value_of(kit_proposal(character, plan_kit(character.play(), foes, {}), 1));
    const auto& dressed = dynamic_cast<const SwordsCharacter&>(*proposal.character);
    const Rested before(character.play()), after(dressed.play());
    EXPECT_EQ(error_texts(dressed), Texts{}) << seed;
    EXPECT_LE(after.sheet.standing.load.level, before.sheet.standing.load.level) << seed;
    EXPECT_LE(Threats(after.fighter, foes).chance_in(after.fighter.body),
              Threats(before.fighter, foes).chance_in(before.fighter.body) + 1e-12)
        << seed;
    if (seed % 2 == 1) {
      EXPECT_EQ(dressed.build().choices.inventory.size(), character.build().choices.inventory.size()) << seed;
    }
  }
}

TEST(Kit, KeepsAPieceThatThePlayerNamed) {
  const auto character =
      swords_character(json(R"({"race": "human", "social_class": "freeman", "pcp": {"wealth": 4},
    "inventory": [{"id": "hat-cap", "name": "Father's hat"}, "cloth-shirt-vest"]})"));
  const KitPlan plan = plan_kit(character->play(), foes_of(*character), {});
  EXPECT_EQ(plan.taken_off, std::vector<std::size_t>{1});
  for (const Id<Item> id : plan.bought) EXPECT_NE(character->build().tables.items[id].slot, "helmet");
}

const Prospect& prospect_for(const std::vector<Prospect>& all, std::string_view field) {
  return *std::ranges::find(all, field, &Prospect::field);
}

TEST(Prospects, SayWhatAPointGivesAndWhatRoundingLoses) {
  // Agility + Wit is 15, Strength + Agility + Endurance 18, and Willpower + Wit + Perception 15.
  const auto character = swords_character(json(
      R"({"race": "human", "attributes": {"str": 6, "agi": 8, "end": 4, "wit": 7, "wil": 4, "per": 4}})"));
  const std::vector<Prospect> all =
      prospects_of(Rested(character->play()), nullptr, ProspectGroup::attributes, true);
  EXPECT_EQ(prospect_for(all, "attributes.str").changes, Texts{"+1 Carry"});
  EXPECT_EQ(prospect_for(all, "attributes.agi").changes, (Texts{"+1 Adroitness", "+1 Combat pool"}));
  EXPECT_EQ(prospect_for(all, "attributes.wit").rounded, (Texts{"Adroitness", "Charisma", "Combat pool"}));
  EXPECT_TRUE(prospect_for(all, "attributes.wit").is_idle);
  EXPECT_FALSE(prospect_for(all, "attributes.agi").is_idle);
  EXPECT_EQ(prospect_for(all, "attributes.int").changes, Texts{"+2 skill points"});
}

TEST(Wares, GiveTheOddsThatBuyingWould) {
  const Json file = json(project_file("examples/soldier.json"));
  const auto character = swords_character(file);
  const std::vector<Foe> foes = foes_of(*character);
  const Foe& foe = usual_foe(foes);
  const Rested now(character->play());
  const std::vector<Ware> wares = rank_wares(now, foe);
  EXPECT_TRUE(std::ranges::is_sorted(
      wares, [](const Ware& one, const Ware& other) { return one.gain() > other.gain() + 1e-9; }));
  int heavier = 0;
  for (const Ware& ware : wares) {
    if (ware.item->kind != ItemKind::armour) continue;
    Choices choices = now.build.choices;
    std::erase_if(choices.inventory, [&](const Possession& owned) {
      return std::ranges::count(ware.replaces, figures_of(now.build.tables, owned).name) > 0;
    });
    choices.inventory.emplace_back().listed = {now.build.tables.items.id_of(*ware.item)};
    const Rested bought(now.build.rules, std::move(choices));
    EXPECT_NEAR(ware.after, Threats(bought.fighter, {&foe, 1}).chance_in(bought.fighter.body), 1e-12)
        << ware.item->name;
    heavier += ware.load ? 1 : 0;
  }
  EXPECT_GT(heavier, 0);
}

TEST(Roles, WasteNoPointOnRounding) {
  for (Amount seed = 0; seed < 40; ++seed) {
    const auto duellist = npc({}, {.seed = std::to_string(seed), .role = "duellist", .race = "human"});
    const Stats stats = stats_of(duellist->build());
    for (const Id<Attribute> from :
         {attribute::agility, attribute::wit, attribute::willpower, attribute::perception}) {
      for (std::size_t to = 0; to < stats.attributes.size() && stats[from] > 2; ++to) {
        Choices moved = duellist->build().choices;
        --moved.attributes[from.index];
        if (++moved.attributes[to] > 8) continue;
        const Stats other = stats_of(Build(duellist->build().rules, moved));
        const bool loses_nothing = std::ranges::equal(other.derived, stats.derived, std::greater_equal());
        EXPECT_FALSE(loses_nothing && other.derived != stats.derived)
            << "seed " << seed << ", from " << from.index << " to " << to;
      }
    }
  }
}

TEST(Roles, ArmourAPlayerAsTheirMannerAllows) {
  const auto finished = [](std::string_view role) {
    return std::move(
        value_of(swords_character(json(R"({"race": "human"})"))->assistant()->finish("1", role)).character);
  };
  const auto duellist = finished("duellist"), thief = finished("thief");
  const Build& fencer = dynamic_cast<const SwordsCharacter&>(*duellist).build();
  const Armour armour(fencer);
  for (const char* location : {"face", "neck", "forearm", "thigh", "shin"})
    EXPECT_GT(armour.at(*fencer.tables.hit_locations.find(location), BodySide::left).values[0], 0)
        << location;
  EXPECT_EQ(armour.perception_penalty(), 0);
  EXPECT_EQ(load_of(fencer, stats_of(fencer)).level, 0);
  for (const Worn& piece : worn_by(dynamic_cast<const SwordsCharacter&>(*thief).build()))
    EXPECT_FALSE(has_quality(*piece.item, "Hard")) << piece.name;
}

}  // namespace
}  // namespace muster::swords
