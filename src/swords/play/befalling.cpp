#include "swords/play/befalling.hpp"

#include <set>

namespace muster::swords {
namespace {

bool is_untouched(const Wound& wound, const Wound& given) {
  return wound.is_reopened_by(given) && wound.harm == given.harm && wound.staunched == given.staunched &&
         wound.treated == given.treated && wound.note == given.note;
}

}  // namespace

std::unique_ptr<const Condition> as_befallen(const Condition& written, std::span<const Entry> history) {
  std::unique_ptr<Condition> now;
  std::set<std::string_view> passed_over, healed;
  for (const Entry& entry : history) {
    const auto* befalling = entry.as<Befalling>();
    if (!befalling) continue;
    if (!now) {
      now = std::make_unique<Condition>(written);
      passed_over.insert(written.settled.begin(), written.settled.end());
      for (const Wound& wound : written.wounds) passed_over.insert(wound.id);
    }
    healed.insert(befalling->heals);
    if (!passed_over.insert(entry.id()).second) continue;
    if (befalling->rests) now->fatigue = 0;
    if (befalling->wound) now->wounds.emplace_back(*befalling->wound).id = entry.id();
  }
  if (now) std::erase_if(now->wounds, [&](const Wound& wound) { return healed.contains(wound.id); });
  return now;
}

Condition as_written(const Play& play, Condition wanted) {
  if (!play.befallen) return wanted;
  const auto index_of = [](const std::vector<Wound>& wounds) {
    std::map<std::string, Wound, std::less<>> index;
    for (const Wound& wound : wounds) index.emplace(wound.id, wound);
    return index;
  };
  const auto written = index_of(play.written.wounds), shown = index_of(play.condition.wounds),
             asked = index_of(wanted.wounds);
  const std::set<std::string_view> settled(play.written.settled.begin(), play.written.settled.end());
  const bool sets_fatigue = wanted.fatigue != play.condition.fatigue;
  if (!sets_fatigue) wanted.fatigue = play.written.fatigue;

  wanted.settled.clear();
  std::set<std::string_view> left_to_history;
  for (const Entry& entry : play.history) {
    const auto* befalling = entry.as<Befalling>();
    if (!befalling) continue;
    bool settles = settled.contains(entry.id()) || (befalling->rests && sets_fatigue);
    if (befalling->wound && !settles && shown.contains(entry.id())) {
      const auto wound = asked.find(entry.id());
      settles = wound == asked.end() || !is_untouched(wound->second, *befalling->wound);
      if (!settles) left_to_history.insert(entry.id());
    }
    if (settles) wanted.settled.emplace_back(entry.id());
  }
  std::erase_if(wanted.wounds, [&](const Wound& wound) { return left_to_history.contains(wound.id); });
  // One that an entry has healed stays, so that taking the entry back brings it back.
  for (const auto& [id, wound] : written) {
    if (!shown.contains(id) && !asked.contains(id)) wanted.wounds.push_back(wound);
  }
  return wanted;
}

}  // namespace muster::swords
