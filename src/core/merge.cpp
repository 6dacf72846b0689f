#include "core/merge.hpp"

#include <algorithm>
#include <unordered_map>

#include "core/differences.hpp"
#include "core/merge_entries.hpp"
#include "core/merge_prose.hpp"
#include "core/text.hpp"

namespace muster {
namespace {

/// A thing in three versions, each null where that version lacks it. A JSON null is a value like any other.
struct Versions {
  const Json* base;
  const Json* ours;
  const Json* theirs;

  /// Whether each version that has it passes.
  bool all(auto test) const {
    return std::ranges::all_of(std::array{base, ours, theirs},
                               [&](const Json* of) { return !of || test(*of); });
  }
};
using Value = std::optional<Json>;
using MembersByKey = std::unordered_map<std::string_view, const Json*>;

Value value_of(const Json* value) { return value ? Value(*value) : std::nullopt; }

MembersByKey members_by_key(const Json* object) {
  MembersByKey members;
  if (!object) return members;
  for (const auto& [key, value] : *object->as_object()) members.emplace(key, &value);
  return members;
}

const Json* member_of(const MembersByKey& members, std::string_view key) {
  const auto found = members.find(key);
  return found == members.end() ? nullptr : found->second;
}

/// JavaScript reorders keys, which changes nothing.
bool same(const Json* one, const Json* other) {
  if (!one || !other) return one == other;
  if (*one == *other) return true;
  if (one->as_array() && other->as_array()) {
    return std::ranges::equal(*one->as_array(), *other->as_array(),
                              [](const Json& a, const Json& b) { return same(&a, &b); });
  }
  if (!one->as_object() || !other->as_object() || one->as_object()->size() != other->as_object()->size())
    return false;
  const MembersByKey others = members_by_key(other);
  return std::ranges::all_of(*one->as_object(), [&](const Json::Member& member) {
    return same(&member.value, member_of(others, member.key));
  });
}

Json only_keys(const Json* object, const std::vector<std::string_view>& keys) {
  Json part = Json::object();
  for (const std::string_view key : keys) {
    if (const Json* value = object ? object->find(key) : nullptr) part.add(key, *value);
  }
  return part;
}

/// A clash on its way out of the file's depths. Each level wraps its two values in itself.
struct OpenClash {
  Clash clash;
  Value before;
  Value after;
};

class Merger {
 public:
  explicit Merger(bool theirs_wins) : theirs_wins_(theirs_wins) {}

  Value merge(const Anatomy& anatomy, Versions of) {
    using enum Anatomy::Kind;
    if (same(of.base, of.theirs)) return value_of(of.ours);
    if (same(of.base, of.ours)) return value_of(of.theirs);
    if (same(of.ours, of.theirs)) return value_of(of.ours);
    if (anatomy.choose) {
      const Anatomy& chosen = anatomy.choose(of.ours ? *of.ours : *of.theirs);
      if (&chosen != &anatomy) return merge(chosen, of);
    }
    if (anatomy.kind == quiet) return value_of(of.ours ? of.ours : of.theirs);
    if (anatomy.kind == prose && !theirs_wins_ && of.all([](const Json& text) { return text.as_string(); }))
      return merge_text(of);
    if (anatomy.kind == entries && of.all([](const Json& list) { return list.as_array(); }))
      return merge_list(anatomy, of);
    const bool has_parts = anatomy.kind == parts || (anatomy.kind == record && of.ours && of.theirs);
    if (has_parts && of.all([](const Json& object) { return object.as_object(); }) && are_alike(anatomy, of))
      return merge_object(anatomy, of);
    return clash(of);
  }

  std::vector<OpenClash> clashes;

 private:
  static bool are_alike(const Anatomy& anatomy, Versions of) {
    if (!anatomy.identify || !of.ours || !of.theirs) return true;
    const std::string our = anatomy.identify(*of.ours).kind, their = anatomy.identify(*of.theirs).kind;
    return our.empty() || their.empty() || our == their;
  }

  Value clash(Versions of) {
    if (theirs_wins_) return value_of(of.theirs);
    const auto words = [](const Json* value) {
      return !value ? "" : value->is_null() ? "null" : plain_words(*value);
    };
    clashes.push_back(
        {{.ours = words(of.ours), .theirs = words(of.theirs)}, value_of(of.ours), value_of(of.theirs)});
    return value_of(of.ours);
  }

  Value merge_text(Versions of) {
    const auto text = [](const Json* value) { return value ? *value->as_string() : std::string(); };
    MergedProse merged = merge_prose(text(of.base), text(of.ours), text(of.theirs));
    Value result = merged.text.empty() ? Value() : Value(std::move(merged.text));
    if (merged.clashed) {
      clashes.push_back(
          {{.ours = text(of.ours), .theirs = text(of.theirs), .is_prose = true, .kept_both = merged.has_both},
           result,
           value_of(of.theirs)});
    }
    return result;
  }

  void name_clashes_since(std::size_t first, std::string_view step) {
    for (OpenClash& open : std::span(clashes).subspan(first)) {
      Clash& clash = open.clash;
      clash.id = clash.id.empty() ? std::string(step) : std::string(step) + '.' + clash.id;
      clash.label = clash.label.empty() ? title_of(step) : title_of(step) + ": " + clash.label;
    }
  }

  /// The keys that go together as one side has them, where they cannot be merged one by one.
  Value merge_together(const Anatomy::Together& together, const std::vector<std::string_view>& keys,
                       Versions of) {
    if (only_keys(of.ours, together.leading) == only_keys(of.theirs, together.leading)) return {};
    const Json base = only_keys(of.base, keys), ours = only_keys(of.ours, keys),
               theirs = only_keys(of.theirs, keys);
    const std::size_t first = clashes.size();
    Value merged = merge({Anatomy::Kind::whole}, {&base, &ours, &theirs});
    name_clashes_since(first, together.label);
    return merged;
  }

  Value merge_object(const Anatomy& anatomy, Versions of) {
    const MembersByKey base = members_by_key(of.base), ours = members_by_key(of.ours),
                       theirs = members_by_key(of.theirs);
    std::vector<std::string_view> joined;
    if (anatomy.together) {
      joined = anatomy.together->leading;
      joined.insert(joined.end(), anatomy.together->following.begin(), anatomy.together->following.end());
    }
    const Value settled = anatomy.together ? merge_together(*anatomy.together, joined, of) : Value();
    Json merged = Json::object();
    std::vector<std::pair<std::size_t, std::string_view>> keys_of_clashes;
    const auto merge_member = [&](std::string_view key) {
      const std::size_t first = clashes.size();
      Value value =
          settled && std::ranges::count(joined, key) > 0
              ? value_of(settled->find(key))
              : merge(anatomy[key], {member_of(base, key), member_of(ours, key), member_of(theirs, key)});
      if (value) merged.add(key, std::move(*value));
      name_clashes_since(first, key);
      for (std::size_t at = first; at < clashes.size(); ++at) keys_of_clashes.emplace_back(at, key);
    };
    for (const Json* side : {of.ours, of.theirs}) {
      for (const Json::Member& member :
           side ? std::span(*side->as_object()) : std::span<const Json::Member>()) {
        if (side == of.ours || !ours.contains(member.key)) merge_member(member.key);
      }
    }
    for (const auto& [at, key] : keys_of_clashes) {
      for (Value* value : {&clashes[at].before, &clashes[at].after}) {
        // A record is only known by all of its keys.
        Json outer = anatomy.kind == Anatomy::Kind::record ? merged : Json::object();
        outer.erase(key);
        if (*value) outer.add(key, std::move(**value));
        *value = std::move(outer);
      }
    }
    if (merged.as_object()->empty() && !(of.ours && of.theirs)) return {};
    return merged;
  }

  Json::Array merge_thing(const Anatomy& entry, const Pairing::Thing& thing) {
    const std::size_t first = clashes.size();
    const auto& [base, ours, theirs] = thing.copies;
    Json::Array merged;
    if (base.size() <= 1 && ours.size() <= 1 && theirs.size() <= 1) {
      const auto only = [](const std::vector<const Json*>& copies) {
        return copies.empty() ? nullptr : copies[0];
      };
      if (Value value = merge(entry, {only(base), only(ours), only(theirs)}))
        merged.push_back(std::move(*value));
      for (OpenClash& open : std::span(clashes).subspan(first)) {
        for (Value* value : {&open.before, &open.after})
          *value = *value ? Json::Array{**value} : Json::Array();
      }
    } else {
      std::array<Json, 3> lists;
      std::ranges::transform(thing.copies, lists.begin(), [](const std::vector<const Json*>& copies) {
        return json_list(copies, [](const Json* copy) { return *copy; });
      });
      merged = *merge({Anatomy::Kind::whole}, {lists.data(), &lists[1], &lists[2]})->as_array();
    }
    name_clashes_since(first, thing.kind);
    return merged;
  }

  Value merge_list(const Anatomy& anatomy, Versions of) {
    const Json::Array none;
    const auto entries = [&](const Json* list) { return list ? list->as_array() : &none; };
    std::array lists{entries(of.base), entries(of.ours), entries(of.theirs)};
    ListVersions aligned;
    if (!theirs_wins_ && anatomy.needs_aligning && anatomy.needs_aligning(*lists[0], *lists[1], *lists[2])) {
      aligned = {*lists[0], *lists[1], *lists[2]};
      if (!anatomy.align(aligned)) return clash(of);
      lists = {&aligned.base, &aligned.ours, &aligned.theirs};
    }
    const Pairing pairing(anatomy, lists);
    const Anatomy& entry = anatomy["*"];
    std::vector<Json::Array> things;
    things.reserve(pairing.things().size());
    for (const Pairing::Thing& thing : pairing.things()) things.push_back(merge_thing(entry, thing));
    Json::Array merged = pairing.in_order(std::move(things));
    if (merged.empty() && !(of.ours && of.theirs)) return {};
    return merged;
  }

  bool theirs_wins_;
};

}  // namespace

Merged merge(const Anatomy& anatomy, const Json& base, const Json& ours, const Json& theirs) {
  Merger merger(false);
  Merged merged{merger.merge(anatomy, {base.is_null() ? nullptr : &base, &ours, &theirs}).value_or(Json())};
  for (OpenClash& open : merger.clashes) {
    open.clash.before = std::move(open.before).value_or(Json());
    open.clash.after = std::move(open.after).value_or(Json());
    merged.clashes.push_back(std::move(open.clash));
  }
  return merged;
}

Json take_theirs(const Anatomy& anatomy, const Json& now, const Clash& clash) {
  return Merger(true).merge(anatomy, {&clash.before, &now, &clash.after}).value_or(Json());
}

Merged merge_rules(const Json& base, const Json& ours, const Json& theirs) {
  Merged merged = merge(rules_anatomy(), base, ours, theirs);
  for (Clash& clash : merged.clashes) {
    constexpr std::string_view tables = "Tables: ";
    if (clash.label.starts_with(tables)) clash.label.erase(0, tables.size());
    for (std::string* words : {&clash.ours, &clash.theirs}) {
      if (*words == "null") *words = std::ranges::count(clash.id, '.') == 2 ? "banned" : "none";
      if (words->empty()) *words = "no house rule";
    }
  }
  return merged;
}

Json to_json(const Clash& clash) {
  const auto shown = [](const std::string& words) { return words.empty() ? "nothing" : words; };
  return Json()
      .add("id", clash.id)
      .add("label", clash.label)
      .add("ours", shown(clash.ours))
      .add("theirs", shown(clash.theirs))
      .add("kept_both", clash.kept_both)
      .add("before", clash.before)
      .add("after", clash.after);
}

}  // namespace muster
