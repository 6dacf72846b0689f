#include "swords/choices/skill_renames.hpp"

#include <map>

#include "core/text.hpp"

namespace muster::swords {
namespace {

using IdsByName = std::map<std::string, std::string>;

IdsByName renamed_skills(const Json& file) {
  const Json* skills = &file;
  for (const std::string_view key : {"rules", "tables", "skills"})
    skills = skills ? skills->find(key) : nullptr;
  IdsByName ids;
  if (!skills || !skills->as_object()) return ids;
  for (const auto& [id, row] : *skills->as_object()) {
    const Json* name = row.find("name");
    if (name && name->as_string() && fold(*name->as_string()) != fold(title_of(id)))
      ids[fold(*name->as_string())] = id;
  }
  return ids;
}

void respell_skill(std::string& typed, const IdsByName& ids) {
  for (const std::size_t end : {typed.size(), std::min(typed.size(), typed.find('('))}) {
    const auto found = ids.find(fold(typed.substr(0, end)));
    if (found == ids.end()) continue;
    typed = trim(found->second + " " + typed.substr(end));
    return;
  }
}

}  // namespace

std::optional<Json> with_skill_ids(const Json& file) {
  const IdsByName ids = renamed_skills(file);
  if (ids.empty()) return std::nullopt;
  Json respelt = file;
  if (Json* bought = respelt.find("bought_skills"); bought && bought->as_object()) {
    for (Json::Member& skill : *bought->as_object()) respell_skill(skill.key, ids);
  }
  Json* packets = respelt.find("packets");
  if (!packets || !packets->as_array()) return respelt;
  for (Json& copy : *packets->as_array()) {
    Json* picks = copy.find("picks");
    if (!picks || !picks->as_array()) continue;
    for (Json& pick : *picks->as_array()) {
      if (!pick.as_string()) continue;
      std::string typed = *pick.as_string();
      respell_skill(typed, ids);
      pick = std::move(typed);
    }
  }
  return respelt;
}

}  // namespace muster::swords
