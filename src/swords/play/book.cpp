#include "swords/play/book.hpp"

#include "core/ids.hpp"
#include "core/message.hpp"
#include "core/text.hpp"

namespace muster::swords {
namespace {

/// Null for a kind that house rules cannot price. As with what a character remembers, one attribute's price
/// for a level is taken for every attribute's, and one talent's for every talent's.
Json price_row(const Tables& tables, const Target& target, Amount level) {
  using enum Target::Kind;
  const bool by_level = target.kind == attribute || target.kind == skill || target.kind == boon;
  if (!target.unknown.empty() || (!by_level && (target.kind < talent || target.kind > mastery_manoeuvre)))
    return {};
  const std::string field = field_of(tables, target);
  const std::string group = field.substr(0, field.find('.'));
  const std::string what = target.kind == boon ? std::string(name_of(tables, target)) : title_of(group);
  Json row = Json().add("name", by_level ? say("{}, level {}", what, level) : what).add("field", group);
  if (target.kind == boon) row.add("only", field.substr(group.size() + 1));
  if (by_level) row.add("level", level);
  return row;
}

std::string row_id_of(std::string_view name) {
  std::string id;
  bool is_plain = true;
  for (const char letter : fold(name)) {
    is_plain = is_plain && static_cast<unsigned char>(letter) < 0x80;
    if ((letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9')) {
      id += letter;
    } else if (!id.empty() && id.back() != '-') {
      id += '-';
    }
  }
  if (id.ends_with('-')) id.pop_back();
  return is_plain && !id.empty() ? id : id_from(fingerprint(fold(name)));
}

bool is_a_quality(const Tables& tables, std::string_view name) {
  const std::string wanted = fold(name);
  return std::ranges::any_of(tables.items, [&](const Item& item) {
    return std::ranges::any_of(item.qualities, [&](std::string_view quality) {
      return quality.size() >= wanted.size() &&
             fold(quality.substr(0, quality.find_first_of("0123456789"))) == wanted;
    });
  });
}

}  // namespace

std::string book_id(const Tables& tables, const Wound& wound) {
  return say("{}-{}-{}", wound.location ? tables.hit_locations[*wound.location].id : "", wound.type_name(),
             wound.level);
}

std::string book_id(const Tables& tables, const Target& target, Amount level) {
  const Json row = price_row(tables, target, level);
  return row.is_null() ? "" : row_id_of(*row.find("name")->as_string());
}

Json wound_row(const Tables& tables, const Wound& wound) {
  const HitLocation& location = tables.hit_locations[*wound.location];
  Json row = Json()
                 .add("name", say("{}, {} {}", location.name, wound.type_name(), wound.level))
                 .add("location", location.id)
                 .add("type", wound.type_name())
                 .add("level", wound.level);
  return std::move(row.add_all(harm_json(wound.harm)));
}

Json book_of(const Play& play) {
  const Tables& tables = play.created().tables;
  Json wounds = Json::object(), prices = Json::object(), qualities = Json::object(), notes = Json::object();
  for (const Wound& wound : play.condition.known_wounds) {
    if (wound.location) wounds.slot(book_id(tables, wound)) = wound_row(tables, wound);
  }
  for (std::size_t at = 0; at < play.history.size(); ++at) {
    const auto* step = play.history[at].as<Progress>();
    const Outcome& outcome = play.outcomes[at];
    if (!step || step->deed != Deed::advance || !step->arc || outcome.price) continue;
    if (Json row = price_row(tables, step->target, outcome.level); !row.is_null())
      prices.slot(book_id(tables, step->target, outcome.level)) =
          std::move(row).add("costs", Json::Array{*step->arc});
  }
  for (const RuleNote& note : play.created().choices.rule_notes)
    (is_a_quality(tables, note.name) ? qualities : notes).slot(row_id_of(note.name)) =
        Json().add("name", note.name).add("effect", note.text);
  return Json()
      .add("wounds", std::move(wounds))
      .add("arc_prices", std::move(prices))
      .add("qualities", std::move(qualities))
      .add("notes", std::move(notes));
}

}  // namespace muster::swords
