// Answers the report's errors one by one. The report alone says what is wrong: where it does not say how far
// or which entry, a change is tried and the report asked again.
#include <functional>
#include <set>

#include "swords/assist/finish/finish.hpp"
#include "swords/assist/repair/repairing.hpp"
#include "swords/editing/changes.hpp"
#include "swords/sections/evaluate.hpp"
#include "swords/sections/inventory.hpp"
#include "swords/sections/school.hpp"

namespace muster::swords {
namespace {

/// One answer can bring up the next error, as a talent that goes does for the one that follows it.
constexpr int repair_rounds = 40;
/// In a longer list, which entry is at fault is not worth a search.
constexpr std::size_t most_entries_tried = 32;

class RuleRepairer {
 public:
  RuleRepairer(Draft& draft, const Approach& approach)
      : draft_(draft), tables_(draft.tables), approach_(approach) {}

  void repair() {
    for (int round = 0; round < repair_rounds; ++round) {
      errors_ = errors_of(draft_.build());
      std::erase_if(errors_,
                    [](const Issue& error) { return is_about_a_budget(error) || asks_for_a_price(error); });
      if (errors_.empty()) return;
      // One answer serves all the errors of a kind on a field, and all those of the packets or the inventory.
      std::set<std::pair<std::string_view, std::string_view>> answered;
      for (const Issue& error : errors_) {
        const std::string_view field = error.field;
        if (answered.emplace(error.code, field.substr(0, field.find('['))).second) answer(error);
      }
    }
  }

 private:
  void answer(const Issue& error) {
    const std::string_view field = error.field;
    const std::string_view group = field.substr(0, field.find_first_of(".["));
    const std::string_view id = field.substr(std::min(field.size(), group.size() + 1));
    for (const Side side : sides) {
      if (const auto perk = group == key_of(side) ? tables_.perks(side).find(id) : std::nullopt)
        return answer_perk(error, tables_.perks(side)[*perk]);
    }
    if (error.code == "above_maximum" || error.code == "below_minimum") return answer_limit(error, group, id);
    if (group == "race")
      return take_race(draft_,
                       tables_.races.id_of(*std::ranges::min_element(tables_.races, {}, &Race::tier)));
    if (group == "packets") return repair_picks();
    if (group == "class_boons") return repair_class_boons(draft_);
    if (group == "inventory") return drop_refused_items(error.code);
    if (group == "school") return answer_school(error);
    if (group == "school_bonus") return draft_.change().school_bonus.clear();
    if (group == "proficiencies") return drop_proficiencies(error);
    if (group == "talents") return answer_list(error, &Choices::talents);
    if (group == "superior_manoeuvres") return answer_list(error, &Choices::superior_manoeuvres);
    if (group == "mastery_manoeuvres") return answer_list(error, &Choices::mastery_manoeuvres);
  }

  /// How often the report now has an error of this kind on this field.
  Amount count_of(const Issue& error) {
    return std::ranges::count_if(errors_of(draft_.build()), [&](const Issue& other) {
      return other.code == error.code && other.field == error.field;
    });
  }

  /// Sets the number to the nearest value from `low` to `high` that is rid of the error.
  void set_within(const Issue& error, Amount low, Amount high,
                  const std::function<void(Choices&, Amount)>& set) {
    const Choices start = draft_.choices();
    const bool is_low = error.code == "below_minimum";
    const auto is_past_the_edge = [&](Amount value) {
      set(draft_.change() = start, value);
      return (count_of(error) > 0) != is_low ? 1 : 0;
    };
    const Amount edge = highest_affordable(low, high, 0, is_past_the_edge);
    set(draft_.change() = start, is_low ? edge + 1 : edge);
  }

  void answer_limit(const Issue& error, std::string_view group, std::string_view id) {
    if (count_of(error) == 0) return;
    const auto bring_within = [&](Amount value, const std::function<void(Choices&, Amount)>& set) {
      const bool is_low = error.code == "below_minimum";
      set_within(error, is_low ? value : 0, is_low ? limits::quantity - 1 : value, set);
    };
    const auto answer_in = [&](std::string_view name, std::vector<Amount> Choices::* numbers,
                               const auto& table) {
      const auto row = group == name ? table.find(id) : std::nullopt;
      if (!row) return;
      bring_within((draft_.choices().*numbers)[row->index],
                   [&](Choices& choices, Amount value) { (choices.*numbers)[row->index] = value; });
    };
    answer_in("attributes", &Choices::attributes, tables_.attributes);
    answer_in("proficiencies", &Choices::proficiencies, tables_.proficiencies);
    answer_in("arts", &Choices::arts, tables_.arts);
    if (group == "school_level")
      bring_within(draft_.choices().school_level,
                   [](Choices& choices, Amount level) { choices.school_level = level; });
    if (const auto item = group == "inventory" ? tables_.items.find(id) : std::nullopt)
      set_item_quantity(draft_.change(), *item, limits::quantity);
  }

  /// Makes `change` to the last of `count` entries for which that leaves one error fewer. False for none.
  bool change_the_culprit(const Issue& error, std::size_t count,
                          const std::function<void(Choices&, std::size_t)>& change) {
    const Amount before = count_of(error);
    const Choices start = draft_.choices();
    for (std::size_t at = count; at-- > 0 && before > 0;) {
      change(draft_.change(), at);
      if (count_of(error) < before) return true;
      draft_.change() = start;
    }
    return before == 0;
  }

  void answer_perk(const Issue& error, const Perk& perk) {
    const Id<Perk> id = tables_.perks(perk.side).id_of(perk);
    std::vector<PerkEntry>& entries = draft_.change().perks(perk.side);
    std::vector<std::size_t> places;
    for (std::size_t at = 0; at < entries.size(); ++at) {
      if (entries[at].perk == id && entries[at].rank > 0) places.push_back(at);
    }
    if (error.code == "above_maximum") {
      for (const std::size_t at : places) entries[at].rank = std::min(entries[at].rank, perk.ranks());
    } else if (error.code == "repeated" && std::ssize(places) > perk.times) {
      Amount seen = 0;
      std::erase_if(entries, [&](const PerkEntry& entry) { return entry.perk == id && ++seen > perk.times; });
    } else if (error.code == "excluded") {
      // The error is on the later of the two. What the race gives cannot go, and then the other must.
      for (const bool others : {approach_.other_way, !approach_.other_way}) {
        if (count_of(error) == 0) return;
        for (const Perk* dropped : others ? perk.excludes : std::vector{&perk}) drop_perk(draft_, *dropped);
      }
    } else if (error.code == "forbidden") {
      drop_perk(draft_, perk);
    } else if (places.size() <= most_entries_tried) {
      change_the_culprit(error, places.size(), [&](Choices& choices, std::size_t at) {
        choices.perks(perk.side)[places[at]].detail.clear();
      });
    }
  }

  /// Reads each pick again, since the packet's own id may have been corrected, and makes those that are
  /// lacking.
  void repair_picks() {
    for (PacketCopy& copy : draft_.change().packets) {
      if (!copy.packet) continue;
      const Packet& packet = tables_.packets[*copy.packet];
      copy.picks.resize(static_cast<std::size_t>(packet.picks()));
      auto pick = copy.picks.begin();
      for (const Grant& grant : packet.grants) {
        if (!grant.open()) continue;
        if (!pick->skill) *pick = read_pick(tables_, grant, pick->typed);
        if (!pick->skill) pick->typed.clear();
        ++pick;
      }
    }
    Random random(0);
    Spending spending{draft_, likeliest_role(draft_.build(), random), random};
    make_missing_picks(spending);
  }

  void drop_refused_items(std::string_view code) {
    std::set<std::string> refused;
    for (const Issue& error : errors_of(draft_.build())) {
      if (error.code == code) refused.insert(error.field.substr(0, error.field.find('.')));
    }
    std::vector<Possession> kept;
    std::size_t at = 0;
    for (Possession& possession : draft_.change().inventory) {
      if (!refused.contains(say("inventory[{}]", at++))) kept.push_back(std::move(possession));
    }
    draft_.change().inventory = std::move(kept);
  }

  /// Either the character has no school and needs one, or the school will not have the character.
  void answer_school(const Issue& error) {
    if (count_of(error) == 0) return;
    const Build& build = draft_.build();
    if (build.school && !approach_.other_way) {
      for (const Id<Perk> bane : build.school->forbidden_banes) drop_perk(draft_, tables_.banes[bane]);
      return;
    }
    const School* school = build.school || !approach_.other_way ? cheapest_school(build) : nullptr;
    set_school(draft_.change(), tables_,
               school ? std::optional(tables_.schools.id_of(*school)) : std::nullopt);
  }

  /// Those without a weapon to use them go first.
  void drop_proficiencies(const Issue& error) {
    std::vector<bool> armed(tables_.proficiencies.size());
    for (const PossessionFigures& thing : possessions_of(draft_.build())) {
      for (const Id<Proficiency> id : thing.item->proficiencies) armed[id.index] = true;
    }
    for (const bool with_weapon : {false, true}) {
      for (std::size_t at = armed.size(); at-- > 0;) {
        if (draft_.choices().proficiencies[at] == 0 || armed[at] != with_weapon) continue;
        if (count_of(error) == 0) return;
        draft_.change().proficiencies[at] = 0;
      }
    }
  }

  template <class Row>
  void answer_list(const Issue& error, std::vector<Learned<Row>> Choices::* list) {
    const std::size_t size = (draft_.choices().*list).size();
    const auto erase = [&](Choices& choices, std::size_t at) {
      (choices.*list).erase((choices.*list).begin() + static_cast<std::ptrdiff_t>(at));
    };
    if (error.code != "too_many") {
      if (size > 0 && !change_the_culprit(error, std::min(size, most_entries_tried), erase))
        erase(draft_.change(), size - 1);
      return;
    }
    // Those that are wrong in themselves go first, and that may be enough.
    if (size <= most_entries_tried && std::ranges::count(errors_, error.field, &Issue::field) > 1) return;
    (draft_.change().*list).resize(size - std::min(size, static_cast<std::size_t>(-error.left.value_or(-1))));
  }

  Draft& draft_;
  const Tables& tables_;
  const Approach& approach_;
  std::vector<Issue> errors_;
};

}  // namespace

bool is_about_a_budget(const Issue& error) {
  return error.code == "overspent" || error.section == "pcp" ||
         (error.section == "race" && error.code == "locked");
}

bool asks_for_a_price(const Issue& error) { return error.section == "inventory" && error.code == "missing"; }

void drop_perk(Draft& draft, const Perk& perk) {
  draft.set(perk, 0);
  if (perk.side == Side::banes) return;
  const Id<Perk> id = draft.tables.boons.id_of(perk);
  std::erase_if(draft.change().class_boons, [&](const Ref<Perk>& pick) { return pick == id; });
}

void repair_class_boons(Draft& draft) {
  const std::vector<Rated<Perk>> honoured = honoured_picks(draft.choices(), draft.build().social_class);
  std::vector<Ref<Perk>>& picks = draft.change().class_boons;
  picks.clear();
  for (const Rated<Perk>& pick : honoured) picks.push_back({pick.id});
}

void repair_rules(Draft& draft, const Approach& approach) { RuleRepairer(draft, approach).repair(); }

}  // namespace muster::swords
