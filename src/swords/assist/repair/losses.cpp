#include "swords/assist/repair/losses.hpp"

#include <cmath>
#include <map>
#include <set>
#include <utility>

#include "core/text.hpp"
#include "swords/sections/arts.hpp"
#include "swords/sections/attributes.hpp"
#include "swords/sections/boons_banes.hpp"
#include "swords/sections/inventory.hpp"
#include "swords/sections/school.hpp"

namespace muster::swords {
namespace {

/// A proficiency or a talent.
constexpr Amount ability_worth = 2;

Amount fall(Amount from, Amount to) { return std::max<Amount>(0, from - to); }

Amount body_lost(const Build& before, const Build& after) {
  const Tables& tables = before.tables;
  Amount points = before.race && before.race != after.race ? race_worth : 0;
  for (const Attribute& attribute : tables.attributes) {
    const std::size_t at = tables.attributes.id_of(attribute).index;
    points += fall(attribute_cost(tables, attribute, before.choices.attributes[at]),
                   attribute_cost(tables, attribute, after.choices.attributes[at]));
  }
  return points;
}

/// A boon counts at its price, even where it came free. A bane that is taken on counts at what it earns, and
/// one that goes costs only a piece of the story.
Amount perks_lost(const Build& before, const Build& after) {
  const auto price = [](const OwnedPerk* boon) {
    if (!boon) return Amount{0};
    OwnedPerk unaided = *boon;
    unaided.discount = 0;
    return unaided.cost();
  };
  const auto burden = [](const Build& build, const OwnedPerk* bane) {
    return bane && !bane->instances.empty() ? bane_points(build, *bane) + bane->perk->bonus_points : 0;
  };
  Amount points = 0;
  for (const OwnedPerk& was : before.owned_perks) {
    const OwnedPerk* is = after.owned_perks.find(*was.perk);
    const Amount lowered = fall(was.value(), is ? is->value() : 0);
    points += was.perk->side == Side::boons ? fall(price(&was), price(is))
              : was.perk->counted()         ? lowered
                                            : std::min<Amount>(1, lowered);
  }
  for (const OwnedPerk& is : after.owned_perks) {
    if (is.perk->side == Side::banes)
      points += fall(burden(before, &is), burden(before, before.owned_perks.find(*is.perk)));
  }
  return points;
}

Amount training_lost(const Build& before, const Build& after) {
  const Choices& was = before.choices;
  const Choices& is = after.choices;
  Amount points = before.school && before.school != after.school ? step_worth : 0;
  points += std::max(fall(was.school_level, is.school_level),
                     fall(school_level_cost(before.tables, was.school_level),
                          school_level_cost(after.tables, is.school_level)));
  for (std::size_t at = 0; at < was.proficiencies.size(); ++at)
    points += ability_worth * fall(was.proficiencies[at], is.proficiencies[at]);
  for (const Art& art : before.tables.arts) {
    const std::size_t at = before.tables.arts.id_of(art).index;
    points += std::max(fall(was.arts[at], is.arts[at]),
                       fall(art_cost(before, art, was.arts[at]), art_cost(before, art, is.arts[at])));
  }
  return points + ability_worth * fall(std::ssize(was.talents), std::ssize(is.talents)) +
         fall(std::ssize(was.superior_manoeuvres), std::ssize(is.superior_manoeuvres)) +
         fall(std::ssize(was.mastery_manoeuvres), std::ssize(is.mastery_manoeuvres));
}

Amount standing_lost(const Build& before, const Build& after) {
  const auto land = [](const Build& build, bool unsold) {
    Amount worth = 0;
    for (const Asset& asset : build.choices.assets) {
      if (asset.size && !(unsold && asset.liquidated))
        worth += build.tables.assets[*asset.size].wealth_points;
    }
    return worth;
  };
  // A step up in class is no loss, but it is another character.
  Amount points = step_worth * (fall(before.social_class.level, after.social_class.level) +
                                fall(before.wealth.level, after.wealth.level)) +
                  fall(after.social_class.level, before.social_class.level);
  for (const bool unsold : {false, true}) points += fall(land(before, unsold), land(after, unsold));
  for (std::size_t at = category::proficiencies.index + 1; at < before.choices.pcp.size(); ++at)
    points += step_worth * fall(before.pcp({at}), after.pcp({at}));
  return points;
}

Amount gear_lost(const Build& before, const Build& after) {
  struct Stock {
    Amount was = 0;
    Amount is = 0;
    Amount price = 0;
  };
  std::map<std::string_view, Stock> stocks;
  const auto count = [&](const Build& build, Amount Stock::* quantity) {
    for (const Possession& possession : build.choices.inventory) {
      const PossessionFigures thing = figures_of(build.tables, possession);
      if (!thing.item) continue;
      Stock& stock = stocks[possession.listed ? thing.item->id : thing.item->name];
      stock.*quantity += thing.quantity;
      stock.price = std::max(stock.price, thing.price.value_or(Money{}).copper);
    }
  };
  count(before, &Stock::was);
  count(after, &Stock::is);
  Amount things = 0;
  // Sums of the largest prices and quantities pass 64 bits.
  double value = 0;
  double value_lost = 0;
  for (const auto& [name, stock] : stocks) {
    things += stock.was > 0 && stock.is == 0 ? 1 : 0;
    value += static_cast<double>(stock.price) * static_cast<double>(stock.was);
    value_lost += static_cast<double>(stock.price) * static_cast<double>(fall(stock.was, stock.is));
  }
  return things + (value_lost > 0 ? static_cast<Amount>(std::ceil(gear_worth * value_lost / value)) : 0);
}

/// Each text of the player's that hangs on a choice, with what it is about.
std::vector<std::string> written_words(const Tables& tables, const Choices& choices) {
  std::vector<std::string> words;
  const auto add = [&](std::string_view about, const std::string& text) {
    if (!trim(text).empty()) words.push_back(about.empty() ? text : say("{} ({})", about, text));
  };
  for (const Side side : sides) {
    for (const PerkEntry& entry : choices.perks(side))
      add(entry.perk ? std::string_view(tables.perks(side)[*entry.perk].name) : "", entry.detail);
  }
  for (const PacketCopy& copy : choices.packets) {
    for (const Pick& pick : copy.picks) {
      if (!pick.skill || !pick.skill->listed) add("", pick.typed);
    }
  }
  for (const BoughtSkill& skill : choices.bought_skills) {
    if (!skill.name.listed) add("", skill.name.label);
  }
  for (const Asset& asset : choices.assets) add("", asset.name);
  for (const Possession& possession : choices.inventory) {
    add("", possession.own ? possession.own->name : possession.name);
    add("", possession.own ? possession.own->note : possession.note);
  }
  for (const Learned<Talent>& talent : choices.talents) {
    add("", talent.text);
    add(talent.id ? tables.talents[*talent.id].name : talent.text, talent.choice);
  }
  for (const auto* list : {&choices.superior_manoeuvres, &choices.mastery_manoeuvres}) {
    for (const Learned<Manoeuvre>& manoeuvre : *list) add("", manoeuvre.text);
  }
  return words;
}

std::string_view first_characters(std::string_view text, std::size_t count) {
  for (std::size_t at = 0; at < text.size(); ++at) {
    const bool starts_one = (static_cast<unsigned char>(text[at]) & 0xC0U) != 0x80U;
    if (starts_one && count-- == 0) return text.substr(0, at);
  }
  return text;
}

/// A further note for what is set aside, which the sheet prints as it does the notes on the rules.
std::string& new_page(std::vector<RuleNote>& notes) {
  std::string name = "Set aside";
  for (int number = 2; std::ranges::count(notes, name, &RuleNote::name) > 0; ++number)
    name = say("Set aside {}", number);
  return notes.emplace_back(RuleNote{std::move(name)}).text;
}

}  // namespace

Amount points_given_up(const Build& before, const Build& after) {
  return body_lost(before, after) + perks_lost(before, after) +
         fall(before.budgets.skills.spent, after.budgets.skills.spent) + training_lost(before, after) +
         standing_lost(before, after) + gear_lost(before, after);
}

void keep_written_words(const Tables& tables, std::initializer_list<const Choices*> earlier, Choices& after) {
  const std::vector<std::string> kept = written_words(tables, after);
  std::set<std::string> known(kept.begin(), kept.end());
  std::vector<std::string> lost;
  for (const Choices* before : earlier) {
    for (std::string& words : written_words(tables, *before)) {
      if (known.insert(words).second) lost.push_back(std::move(words));
    }
  }
  set_aside(after, lost);
}

void set_aside(Choices& choices, const std::vector<std::string>& words) {
  if (words.empty()) return;
  choices.biography.texts.resize(biography_keys.size());
  std::string* page = &choices.biography.texts[static_cast<std::size_t>(
      std::ranges::find(biography_keys, "notes") - biography_keys.begin())];
  std::size_t length = count_characters(*page);
  std::string lead = page->empty() ? "Set aside: " : "\nSet aside: ";
  for (std::string_view rest : words) {
    while (!rest.empty()) {
      const std::string_view part = first_characters(rest, limits::text_characters);
      const std::size_t size = count_characters(part);
      if (length + lead.size() + size > limits::text_characters) {
        page = &new_page(choices.rule_notes);
        length = 0;
        lead.clear();
      }
      length += lead.size() + size;
      page->append(std::exchange(lead, "; ")).append(part);
      rest.remove_prefix(part.size());
    }
  }
}

bool has_own_words(const Possession& possession) {
  return possession.own || !possession.name.empty() || !possession.note.empty();
}

}  // namespace muster::swords
