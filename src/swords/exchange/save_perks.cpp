#include "core/message.hpp"
#include "core/text.hpp"
#include "swords/exchange/save.hpp"

namespace muster::swords {
namespace {

struct Instance {
  Amount rank = 1;
  std::string detail;
};
using Instances = std::vector<Instance>;

/// A field in which the builder keeps the instances of a boon or bane that is priced each.
struct InstanceField {
  enum class Shape { list_or_count, location_mask, option_mask };

  std::string_view key;
  Amount rank = 1;
  Shape shape = Shape::list_or_count;
};

constexpr std::array<InstanceField, 14> instance_fields{{
    {"minorPowerList"},
    {"moderatePowerList", 2},
    {"majorPowerList", 3},
    {"simpleFavors"},
    {"greaterFavors", 2},
    {"estates"},
    {"scripts"},
    {"count1"},
    {"count2", 2},
    {"hitLocations", 1, InstanceField::Shape::location_mask},
    {"hitLocationsMinor", 1, InstanceField::Shape::location_mask},
    {"hitLocationsMajor", 2, InstanceField::Shape::location_mask},
    {"voiceQualities", 1, InstanceField::Shape::option_mask},
    {"affectedLimbs", 1, InstanceField::Shape::option_mask},
}};

/// The masks of a limb that is severed at each rank.
struct Limb {
  std::string_view key;
  std::string_view name;
  std::array<Amount, 3> masks;
};
constexpr std::array<Amount, 3> arm_masks{131072, 196608, 245776};
constexpr std::array<Amount, 3> leg_masks{8192, 12288, 15360};
constexpr std::array<Limb, 4> limbs{{{"severedArmLeft", "left arm", arm_masks},
                                     {"severedArmRight", "right arm", arm_masks},
                                     {"severedLegLeft", "left leg", leg_masks},
                                     {"severedLegRight", "right leg", leg_masks}}};

/// From a list of names or of named things, from one name, or blanks from a count.
std::vector<std::string> names_in(const Reader& field) {
  if (field.json().as_string()) return {field.name()};
  if (!field.json().as_array())
    return std::vector<std::string>(static_cast<std::size_t>(field.integer(0, limits::list_entries)));
  std::vector<std::string> names;
  for (Reader& element : field.elements())
    names.push_back((element.is_object() ? element["name"] : element).name());
  return names;
}

Instances counted_instances(Reader& entry, const Perk& perk, const Tables& tables) {
  Instances instances;
  for (const auto& [key, rank, shape] : instance_fields) {
    const Reader field = entry[key];
    if (shape == InstanceField::Shape::list_or_count) {
      for (std::string& name : names_in(field)) instances.push_back({rank, std::move(name)});
    } else if (shape == InstanceField::Shape::location_mask) {
      for (const std::size_t bit : saved_bits(field, tables.hit_locations.size()))
        instances.push_back({rank, tables.hit_locations[Id<HitLocation>{bit}].name});
    } else {
      for (const std::size_t bit : saved_bits(field, perk.detail_options.size()))
        instances.push_back({rank, perk.detail_options[bit]});
    }
  }
  for (const auto& [key, name, masks] : limbs) {
    const Amount mask = entry[key].quantity();
    const Amount rank = std::ranges::count_if(masks, [&](Amount least) { return mask >= least; });
    if (mask > 0) instances.push_back({std::max<Amount>(1, rank), std::string(name)});
  }
  return instances;
}

/// The first entry holds the languages that the rank gives, and each that cost extra has one of its own.
Instances language_instances(Reader& entry, const Perk& perk, Amount rank) {
  std::vector<std::string> names;
  for (const std::string_view key :
       {"ingameLanguages", "polyglotLanguages", "secondLanguage", "startingLanguages"}) {
    for (std::string& name : names_in(entry[key])) {
      if (!trim(name).empty()) names.push_back(std::move(name));
    }
  }
  Instances instances{{rank}};
  Amount paid = at_level(perk.costs, rank);
  for (const Amount cost = entry["_costCached"].modifier(); paid < cost && names.size() > 1;
       paid += perk.extra_cost) {
    instances.push_back({1, std::move(names.back())});
    names.pop_back();
  }
  instances.front().detail = join(names);
  return instances;
}

Instances instances_of(Reader& entry, const Perk* perk, const Tables& tables) {
  Amount rank = entry["rank"].integer(1, limits::quantity, 1);
  Instances instances;
  if (perk && perk->counted()) {
    instances = counted_instances(entry, *perk, tables);
  } else if (perk && perk->pricing == Perk::Pricing::rank_plus_extras) {
    instances = language_instances(entry, *perk, rank);
  } else if (const Reader cost = entry["cost"]; perk && cost.present()) {
    // An Oath is saved by its price.
    rank =
        cost.integer(perk->costs.front(), perk->costs.back(), perk->costs.front()) - perk->costs.front() + 1;
  }
  if (instances.empty()) instances.push_back({rank});

  if (const Money owed = saved_money(entry["currentOwed"]); owed.copper > 0)
    instances.front().detail = say("Owes {}", owed);
  return instances;
}

class PerkReader {
 public:
  PerkReader(Json& file, Translation translation)
      : file_(file), tables_(translation.tables), notes_(translation.notes) {}

  void add(Reader& entry, Side side) {
    if (!entry.present() || entry["_canceled"].flag()) return;
    std::string name = entry[side == Side::boons ? "boon" : "bane"]["name"].required().name();
    if (name == "Language") name = "Languages";
    if (trim(name).empty() || count(side) > limits::list_entries) return;
    const auto id = tables_.perks(side).find(name);
    const Perk* perk = id ? &tables_.perks(side)[*id] : nullptr;
    Instances instances = instances_of(entry, perk, tables_);
    add_notes(entry["notes"].text(), perk, instances.front().detail);

    Amount discount = entry["discount"].quantity();
    for (const auto& [rank, detail] : instances) {
      Json json = Json().add("id", name).add("rank", rank).add("detail", detail);
      if (const Amount worth = perk ? at_level(perk->costs, rank) : 0;
          side == Side::banes && worth > 0 && discount >= worth) {
        json.add("earns", false);
        discount -= worth;
      }
      file_.slot(key_of(side)).push(std::move(json));
    }
    if (id && side == Side::boons) discount -= pick_if_offered(*id, discount);
    if (discount > 0)
      notes_.left_out.push_back(
          say("A discount of {} on {}, which no rule explains.", Count{discount, "point"}, name));
  }

  void add_dire_past() {
    const auto is_dire_past = [](const Json& bane) { return *bane.find("id") == Json("Dire Past"); };
    if (count(Side::banes) == 0 || std::ranges::none_of(*file_.slot("banes").as_array(), is_dire_past))
      file_.slot("banes").push("dire-past");
  }

 private:
  std::size_t count(Side side) const {
    const Json* list = file_.find(key_of(side));
    return list ? list->as_array()->size() : 0;
  }

  void add_notes(const std::string& notes, const Perk* perk, std::string& detail) {
    if (trim(notes).empty()) return;
    if (perk && perk->detail == Perk::Detail::distinct)
      notes_.left_out.push_back(say("The note on {}: {}", perk->name, notes));
    else
      detail = detail.empty() ? notes : say("{}: {}", detail, notes);
  }

  template <class Row>
  Amount given_by(const Table<Row>& table, std::string_view key, Id<Perk> boon) const {
    const std::string* chosen = file_.find(key)->as_string();
    const auto id = chosen ? table.find(*chosen) : std::nullopt;
    return id ? rating_of(table[*id].free_boons, boon) : 0;
  }

  /// Makes the boon a class pick if the race does not explain its discount. Gives the points explained.
  Amount pick_if_offered(Id<Perk> boon, Amount discount) {
    const Amount by_race = given_by(tables_.races, "race", boon);
    const Amount by_class = given_by(tables_.classes, "social_class", boon);
    if (discount > by_race && by_class > 0) file_.slot("class_boons").push(tables_.boons[boon].id);
    return by_race + by_class;
  }

  Json& file_;
  const Tables& tables_;
  ImportNotes& notes_;
};

}  // namespace

void add_saved_perks(Json& file, Reader& save, Translation translation) {
  PerkReader reader(file, translation);
  for (const Side side : sides) {
    for (Reader& entry : save[key_of(side)]["list"].elements()) reader.add(entry, side);
  }
  if (save["direPast"].flag()) reader.add_dire_past();
}

}  // namespace muster::swords
