// What must hold for every legal build, tried on seeded random ones.
#include <algorithm>
#include <functional>
#include <map>

#include "core/json_write.hpp"
#include "core/limits.hpp"
#include "core/random.hpp"
#include "swords/character.hpp"
#include "swords/player.hpp"
#include "swords/sections/boons_banes.hpp"

namespace muster::swords {
namespace {

constexpr std::uint64_t builds = 24;

const std::map<std::string_view, std::string_view> budget_of_group{{"pcp", "pcp"},
                                                                   {"attributes", "attributes"},
                                                                   {"boons", "boons_banes"},
                                                                   {"banes", "boons_banes"},
                                                                   {"packets", "skills"},
                                                                   {"skills", "skills"},
                                                                   {"assets", "wealth_points"},
                                                                   {"bought_assets", "money"},
                                                                   {"inventory", "money"},
                                                                   {"school_level", "proficiencies"},
                                                                   {"proficiencies", "proficiencies"}};

std::unique_ptr<Character> with(const Character& character, const std::string& field, Json value) {
  return value_of(character.edited({field, std::move(value)}, true));
}

/// What is left in the field's own budget. For boons that counts the banes still to be had.
Amount left_for(const Character& character, FieldName field) {
  if (field.group == "boons")
    return perk_points(dynamic_cast<const SwordsCharacter&>(character).build()).spendable();
  return character.report().budget(budget_of_group.at(field.group))->left();
}

/// Makes random choices that the form allows, section by section, and keeps each that adds no error.
class RandomPlayer {
 public:
  explicit RandomPlayer(std::uint64_t seed) : random_(seed) {}

  std::unique_ptr<Character> build() && {
    Json options =
        Json()
            .add("proficiency_cost", any(Texts{"version-1", "version-2", "free-for-humans", "release"}))
            .add("excess_banes", any(Texts{"subtract", "ignore"}))
            .add("skill_int", any(Texts{"bought", "modified"}))
            .add("packet_policy", any(Texts{"lenient", "pennywise", "choosy"}))
            .add("packet_clamp", any(Texts{"packets", "combined"}));
    Json file = json(R"({"game": "swords", "race": "human", "pcp": {"boons_banes": 3}, "banes": ["bigoted"],
                         "attributes": {"str": 2, "hlt": 3}})");
    file.add("rules", Json().add("edition", any(Texts{"beta-2.0", "release-1.0"})).add("options", options));
    character_ = value_of(test_game().open(file, {}));
    pick("power_level");
    raise("pcp", 8);
    pick("race");
    raise("attributes", 6);
    pick("class_and_wealth");
    pick("wealth");
    for (const std::string_view group : {"banes", "boons", "packets", "skills", "assets", "bought_assets"})
      raise(group, 3);
    pick("school");
    for (const std::string_view group : {"proficiencies", "school_level", "inventory"}) raise(group, 3);
    return std::move(character_);
  }

 private:
  template <class Value>
  Value any(const std::vector<Value>& values) {
    return values[random_.below(values.size())];
  }

  void attempt(const std::string& field, Json value) {
    auto next = with(*character_, field, std::move(value));
    if (next->report().valid()) character_ = std::move(next);
  }

  void pick(std::string_view name) {
    const Fields fields = character_->fields();
    std::vector<Option> options = fields.choice({name})->options;
    std::erase_if(options, [](const Option& option) { return !option.enabled(); });
    attempt(std::string(name), any(options).id);
  }

  void raise(std::string_view group, int times) {
    while (times-- > 0) {
      std::vector<NumberField> open = character_->fields().numbers;
      std::erase_if(open, [&](const NumberField& field) {
        return field.name.group != group || field.value >= field.max;
      });
      if (open.empty()) return;
      const NumberField field = any(open);
      attempt(field.name.text(), std::min(field.max, field.value + any(std::vector<Amount>{1, 2, 3, 4})));
    }
  }

  Random random_;
  std::unique_ptr<Character> character_;
};

const std::vector<std::unique_ptr<Character>>& legal_builds() {
  static const auto all = [] {
    std::vector<std::unique_ptr<Character>> made;
    made.reserve(builds);
    for (std::uint64_t seed = 0; seed < builds; ++seed) made.push_back(RandomPlayer(seed).build());
    return made;
  }();
  return all;
}

/// Calls `check` with a share of each build's number fields, so that each field is tried on some build.
void for_sampled_fields(const std::function<void(const Character&, const NumberField&)>& check) {
  std::size_t turn = 0;
  for (const auto& character : legal_builds()) {
    ASSERT_TRUE(character->report().valid()) << character->file();
    SCOPED_TRACE(to_line(character->file()));
    std::size_t at = turn++;
    for (const NumberField& field : character->fields().numbers) {
      const std::size_t stride = field.name.group == "inventory" ? builds : field.name.group == "pcp" ? 1 : 6;
      if (at++ % stride != 0) continue;
      SCOPED_TRACE(field.name.text());
      check(*character, field);
    }
  }
}

/// Whether the report objects to a field for something other than its cost.
bool is_capped(const Character& character, FieldName field) {
  const Report report = character.report();
  const auto objects = [&](const Issue& issue) {
    return issue.code != "overspent" && issue.code != "missing";
  };
  const auto lacks_price = [&](const Issue& issue) {
    return issue.section == "inventory" && issue.code == "missing";
  };
  const auto wasted = [&](const Issue& issue) {
    return issue.code == "wasted" && issue.field == field.text();
  };
  return std::ranges::any_of(report.errors, objects) || std::ranges::any_of(report.errors, lacks_price) ||
         std::ranges::any_of(report.warnings, wasted);
}

bool has_picks(const Character& character, FieldName field) {
  const Table<Packet>& packets = dynamic_cast<const SwordsCharacter&>(character).build().tables.packets;
  return field.group == "packets" && packets[*packets.find(field.id)].picks() > 0;
}

TEST(Properties, MaxIsAffordableAndOneMoreIsNot) {
  for_sampled_fields([](const Character& character, const NumberField& field) {
    EXPECT_FALSE(field.reason.empty());
    if (field.max == limits::quantity) return;
    EXPECT_FALSE(character.edited({field.name.text(), field.max + 1}, false));
    // Banes earn points, so no budget limits them.
    const bool costs = field.name.group != "banes";
    if (costs) {
      EXPECT_GE(left_for(*with(character, field.name.text(), field.max), field.name), 0);
    }
    // A packet with picks is capped at one more copy at a time.
    if (has_picks(character, field.name) || field.max >= static_cast<Amount>(limits::list_entries) / 2)
      return;
    const auto beyond = with(character, field.name.text(), field.max + 1);
    EXPECT_TRUE((costs && left_for(*beyond, field.name) < 0) || is_capped(*beyond, field.name));
  });
}

TEST(Properties, RaisingANumberAndLoweringItRestoresTheReport) {
  for_sampled_fields([](const Character& character, const NumberField& field) {
    const auto raised = with(character, field.name.text(), field.value + 1);
    const auto lowered = value_of(raised->edited({field.name.text(), field.value}, false));
    EXPECT_EQ(to_json(lowered->report()), to_json(character.report()));
  });
}

TEST(Properties, SavingAndReadingChangesNothing) {
  for (const auto& character : legal_builds()) {
    const Player read(json(to_line(character->file())));
    EXPECT_EQ(read.character().file(), character->file());
    EXPECT_EQ(to_json(read.character().report()), to_json(character->report()));
    EXPECT_EQ(read.character().sheet(), character->sheet());
  }
}

TEST(Properties, EveryDisabledOptionHasAReasonAndIsRefused) {
  for (const auto& character : legal_builds()) {
    const Fields fields = character->fields();
    for (const std::string_view name : {"race", "social_class", "school"}) {
      for (const Option& option : fields.choice({name})->options) {
        const auto edited = character->edited({std::string(name), option.id}, false);
        EXPECT_EQ(edited.has_value(), option.enabled()) << name << " " << option.id;
        if (option.enabled()) continue;
        EXPECT_TRUE(mentions(failure_text(edited), option.reason.text()));
        EXPECT_FALSE(with(*character, std::string(name), option.id)->report().valid());
      }
    }
  }
}

}  // namespace
}  // namespace muster::swords
