#include "swords/present/words.hpp"

#include "core/message.hpp"
#include "core/text.hpp"
#include "swords/play/condition.hpp"

namespace muster::swords {
namespace {

std::string damage_text(Damage damage, bool flat) {
  const std::string_view initial = damage_type_names[static_cast<std::size_t>(damage.type)].substr(0, 1);
  return flat ? say("{}{}", damage.amount, initial) : say("{}{}", Signed{damage.amount}, initial);
}

}  // namespace

std::string harm_text(Amount harm) { return harm == total_harm ? "total" : number_text(harm); }

double weight_number(Amount weight) { return static_cast<double>(weight) / weight_unit; }

std::string weight_text(std::optional<Amount> weight) {
  return weight ? decimal_text(weight_number(*weight)) : "?";
}

std::string attack_text(const std::optional<Attack>& attack) {
  if (!attack) return "";
  std::string damage = damage_text(attack->damage, attack->flat);
  if (attack->alternative) damage += " or " + damage_text(*attack->alternative, attack->flat);
  return say("{} ({})", attack->target_number, damage);
}

std::string defence_text(const Grip& grip) {
  return grip.defence_tn ? say("{} ({})", *grip.defence_tn, grip.guard) : "";
}

std::string armour_text(const ArmourValues& values) {
  return say("{}/{}/{}", values[0], values[1], values[2]);
}

std::string item_notes(const Item& item) {
  std::vector<std::string> parts = item.qualities;
  if (item.required_strength) parts.push_back(say("needs Strength {}", *item.required_strength));
  if (item.span) parts.push_back(say("span {}", *item.span));
  if (item.load) parts.push_back(say("load {}", *item.load));
  if (item.bundle) parts.push_back(say("{} in a bundle", *item.bundle));
  if (item.stuck_chance.value_or(0) > 0) parts.push_back(say("sticks {} in 10", *item.stuck_chance));
  if (item.perception_penalty > 0) parts.push_back(say("Perception {}", Signed{-item.perception_penalty}));
  if (item.side) parts.push_back(say("{} side only", body_side_names[static_cast<std::size_t>(*item.side)]));
  if (item.carries) parts.push_back(say("carries a weight of {}", weight_text(item.carries)));
  if (item.kind == ItemKind::part && item.thrust) parts.push_back(say("thrust {}", attack_text(item.thrust)));
  if (parts.empty()) return item.note;
  return item.note.empty() ? join(parts) : say("{}. {}", join(parts), item.note);
}

std::string modifiers_text(const Tables& tables, const Modifiers& modifiers) {
  std::vector<std::string> parts;
  parts.reserve(modifiers.attributes.size() + modifiers.derived.size());
  for (const auto& [id, amount] : modifiers.attributes)
    parts.push_back(say("{} {}", tables.attributes[id].name, Signed{amount}));
  for (const auto& [id, amount] : modifiers.derived)
    parts.push_back(say("{} {}", tables.derived[id].name, Signed{amount}));
  return join(parts);
}

std::string grant_text(const Tables& tables, const Grant& grant) {
  std::vector<std::string> labels;
  labels.reserve(grant.skills.size());
  for (const SkillName& skill : grant.skills) labels.push_back(skill.label);
  if (labels.empty()) labels.push_back(tables.skills[grant.subject_of].name + " (your subject)");
  return say("{} {}", either(labels), Signed{grant.levels});
}

std::string requirements_text(const Tables& tables, const Talent& talent) {
  std::vector<std::string> parts;
  if (talent.follows) parts.push_back(tables.talents[*talent.follows].name);
  if (talent.school_level > 0) parts.push_back(say("school level {}", talent.school_level));
  for (const auto& [id, level] : talent.attributes)
    parts.push_back(say("{} {}", tables.attributes[id].name, level));
  for (const auto& [skill, level] : talent.skills) parts.push_back(say("{} {}", skill.label, level));
  for (const Talent::Training& training : talent.training) parts.push_back(training.text);
  return join(parts, "; ");
}

std::string talent_effect(const Talent& talent, std::string_view choice) {
  if (choice.empty()) return talent.note;
  // The note of one that asks reads "Name a weapon: what it does. How to take it again."
  const std::size_t colon = talent.asks == Talent::Asks::nothing ? std::string::npos : talent.note.find(": ");
  if (colon == std::string::npos) return say("{}. {}", choice, talent.note);
  const std::string_view rest = std::string_view(talent.note).substr(colon + 2);
  return say("{}; {}.", choice, rest.substr(0, rest.find('.')));
}

std::string practice_text(const Practice& practice) {
  const Art& art = *practice.art;
  std::vector<std::string> parts{
      say("{} {}", art.level_name.empty() ? "Level" : art.level_name, practice.level)};
  if (!art.value_name.empty()) parts.push_back(say("{} {}", art.value_name, practice.value));
  if (!art.pool_name.empty()) parts.push_back(say("{} {}", art.pool_name, practice.pool()));
  return join(parts);
}

}  // namespace muster::swords
