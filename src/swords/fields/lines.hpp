#pragma once

#include "core/differences.hpp"
#include "swords/sections/build.hpp"

// Each key of a character file as lines of a ledger.
namespace muster::swords {

void list_rules(const Build& build, Ledger& ledger);
void list_pcp(const Build& build, Ledger& ledger);
void list_attributes(const Build& build, Ledger& ledger);
void list_perks(const Build& build, Side side, Ledger& ledger);
void list_packets(const Build& build, Ledger& ledger);
void list_bought_skills(const Build& build, Ledger& ledger);
void list_class_boons(const Build& build, Ledger& ledger);
void list_assets(const Build& build, Ledger& ledger);
void list_inventory(const Build& build, Ledger& ledger);
void list_proficiencies(const Build& build, Ledger& ledger);
void list_arts(const Build& build, Ledger& ledger);

/// The same for a skill under any rules that have it, whatever they call it.
std::string skill_id(const Tables& tables, const SkillName& name);

/// These two take their id and noun from the ledger's heading.
void list_story(const Json& story, Ledger& ledger);
void list_learned_one(const Named* row, const std::string& text, const std::string& choice, Ledger& ledger);

template <class Row>
void list_learned(const std::vector<Learned<Row>>& entries, const Table<Row>& table, Ledger& ledger) {
  for (const Learned<Row>& entry : entries)
    list_learned_one(entry.id ? &table[*entry.id] : nullptr, entry.text, entry.choice, ledger);
}

}  // namespace muster::swords
