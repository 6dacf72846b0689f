#include "core/merge_entries.hpp"

#include <algorithm>
#include <map>
#include <unordered_map>

#include "core/json_write.hpp"

namespace muster {

Pairing::Pairing(const Anatomy& list, const std::array<const Json::Array*, 3>& versions) {
  std::unordered_map<std::string, std::size_t> places;
  places.reserve(versions[ours]->size());
  for (const Version version : {base, ours, theirs}) {
    for (const Json& entry : *versions[version]) {
      Identity identity = list.identify       ? list.identify(entry)
                          : entry.as_string() ? Identity{*entry.as_string()}
                                              : Identity{to_line(entry)};
      const auto [place, is_new] = places.try_emplace(identity.kind + '\n' + identity.mark, things_.size());
      if (is_new) things_.push_back({std::move(identity.kind)});
      things_[place->second].copies[version].push_back(&entry);
      order_[version].push_back(place->second);
    }
  }
  follow_changed_marks(ours);
  follow_changed_marks(theirs);
}

/// Where a side lacks an entry of the base and alone has a new one of that kind, it changed that entry.
void Pairing::follow_changed_marks(Version side) {
  std::multimap<std::string_view, std::size_t> gone;
  for (std::size_t at = 0; at < things_.size(); ++at) {
    if (things_[at].copies[base].size() == 1 && things_[at].copies[side].empty())
      gone.emplace(things_[at].kind, at);
  }
  for (std::size_t& place : order_[side]) {
    auto& copies = things_[place].copies;
    if (copies[base].size() + copies[ours].size() + copies[theirs].size() != 1) continue;
    const auto earlier = gone.lower_bound(things_[place].kind);
    if (earlier == gone.end() || earlier->first != things_[place].kind) continue;
    std::swap(things_[earlier->second].copies[side], copies[side]);
    place = earlier->second;
    gone.erase(earlier);
  }
}

bool Pairing::keeps_order(Version side) const {
  const auto shared = [&](Version version) {
    std::vector<std::size_t> places = order_[version];
    std::erase_if(places, [&](std::size_t at) {
      return things_[at].copies[base].size() != things_[at].copies[side].size();
    });
    return places;
  };
  return shared(base) == shared(side);
}

Json::Array Pairing::in_order(std::vector<Json::Array> merged) const {
  const Version lead = keeps_order(ours) && !keeps_order(theirs) ? theirs : ours;
  const Version other = lead == ours ? theirs : ours;
  // What the leading side lacks, by the thing that it follows. The last list goes first.
  std::vector<std::vector<std::size_t>> followers(things_.size() + 1);
  std::size_t previous = things_.size();
  for (const std::size_t at : order_[other]) {
    if (things_[at].copies[lead].empty())
      followers[previous].push_back(at);
    else
      previous = at;
  }
  Json::Array list;
  std::vector<std::size_t> taken(things_.size());
  const auto take = [&](std::size_t at, std::size_t count) {
    for (; taken[at] < std::min(count, merged[at].size()); ++taken[at])
      list.push_back(std::move(merged[at][taken[at]]));
  };
  const auto take_followers = [&](std::size_t at) {
    for (const std::size_t follower : followers[at]) take(follower, merged[follower].size());
  };
  take_followers(things_.size());
  std::vector<std::size_t> met(things_.size());
  for (const std::size_t at : order_[lead]) {
    const bool is_last_copy = ++met[at] == things_[at].copies[lead].size();
    take(at, is_last_copy ? merged[at].size() : met[at]);
    if (is_last_copy) take_followers(at);
  }
  return list;
}

}  // namespace muster
