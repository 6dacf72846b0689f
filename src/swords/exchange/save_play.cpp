#include "core/text.hpp"
#include "swords/exchange/save.hpp"
#include "swords/play/condition.hpp"

namespace muster::swords {
namespace {

/// The first of several spellings that is there.
Reader either_key(Reader& entry, std::string_view key, std::string_view other) {
  return entry[key].present() ? entry[key] : entry[other];
}

/// A location is saved as its position, its id, or whole.
std::optional<Id<HitLocation>> saved_location(Reader place, const Tables& tables) {
  if (const Amount* index = place.json().as_integer()) {
    if (*index < 0 || *index >= std::ssize(tables.hit_locations)) return std::nullopt;
    return Id<HitLocation>{static_cast<std::size_t>(*index)};
  }
  return tables.hit_locations.find(
      spaced((place.is_object() ? either_key(place, "id", "name") : place).name()));
}

Wound saved_wound(Reader& entry, const Tables& tables) {
  constexpr Amount staunched_flag = 1;
  constexpr Amount treated_flag = 2;
  const Amount flags = entry["flags"].quantity();
  Wound wound{.location = {saved_location(either_key(entry, "locationId", "location"), tables)},
              .level = entry["level"].integer(1, limits::quantity, 1),
              .type = static_cast<WoundType>(entry["damageType"].integer(0, std::ssize(harm_words) - 1)),
              .harm = {entry["stun"].integer(total_harm, limits::quantity),
                       entry["pain"].integer(total_harm, limits::quantity),
                       either_key(entry, "BL", "bleed").quantity()},
              .staunched = entry["staunched"].flag((flags & staunched_flag) != 0),
              .treated = entry["treated"].flag((flags & treated_flag) != 0),
              .note = entry["notes"].text()};
  if (wound.location && tables.hit_locations[*wound.location].paired) {
    const BodySide by_flag = entry["leftSide"].flag() ? BodySide::left : BodySide::right;
    wound.side = entry["side"].word(body_side_names, by_flag);
  }
  return wound;
}

Json saved_condition(Reader& save, Translation translation) {
  Condition condition{.fatigue = save["fatique"].quantity(),
                      .health_lost = save["healthLoss"].quantity(),
                      .prone = save["prone"].flag(),
                      .extra_grit = save["gritAccum"].modifier()};
  for (Reader& entry : save["wounds"].elements()) {
    Wound wound = saved_wound(entry, translation.tables);
    if (wound.location)
      condition.wounds.push_back(std::move(wound));
    else
      translation.notes.left_out.push_back(say("A wound whose place is not known. {}.", wound_text(wound)));
  }
  if (!condition.wounds.empty())
    translation.notes.inferred.push_back(
        say("{}: compare with your builder, as the form of saved wounds is unconfirmed.",
            Count{std::ssize(condition.wounds), "wound"}));
  return condition_json(condition, translation.tables);
}

}  // namespace

void add_saved_play(Json& file, Reader& save, Translation translation) {
  const Amount earned = save["arcPointsAccum"].quantity();
  // The builder shows no fewer than 0 in hand.
  const Amount spent = std::min(earned, save["arcSpent"].quantity());
  if (earned > 0)
    file.slot("history").push(
        Json().add("do", "award").add("arc", earned).add("note", "Earned before the import"));
  if (spent > 0) {
    file.slot("history").push(Json()
                                  .add("do", "award")
                                  .add("arc", -spent)
                                  .add("id", spent_before_import)
                                  .add("note", "Spent before the import"));
    translation.notes.inferred.push_back(
        say("A save does not say what its {} bought, so that counts as part of creation.",
            Count{spent, "spent arc point"}));
  }
  file.add_if_any("condition", saved_condition(save, translation));
}

}  // namespace muster::swords
