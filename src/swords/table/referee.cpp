#include "swords/table/referee.hpp"

#include "core/text.hpp"
#include "swords/character.hpp"
#include "swords/play/play.hpp"
#include "swords/present/sheet.hpp"
#include "swords/present/words.hpp"
#include "swords/sections/stats.hpp"
#include "swords/table/awards.hpp"
#include "swords/table/claims.hpp"

namespace muster::swords {
namespace {

Summary summary_of(const SwordsCharacter& character) {
  const Build& build = character.play().now();
  const Tables& tables = build.tables;
  const Stats stats = stats_of(build);
  Summary::Group values{"Attributes"};
  for (const Attribute& attribute : tables.attributes)
    values.figures.push_back({attribute.name, number_text(stats[tables.attributes.id_of(attribute)])});
  for (const Derived& value : tables.derived) {
    const Id<Derived> id = tables.derived.id_of(value);
    if (derived::has_formula(id)) {
      values.figures.push_back({value.name, number_text(stats[id])});
    } else if (stats[id] != 0) {
      values.figures.push_back({value.name, say("{}", Signed{stats[id]})});
    }
  }
  for (const Category& category : tables.categories) {
    const Id<Category> id = tables.categories.id_of(category);
    if (id > category::proficiencies && build.pcp(id) > 0)
      values.figures.push_back(
          {category.name, number_text(category.by_pcp.empty() ? build.pcp(id) : build.points(id))});
  }
  Summary::Group skills{"Skills"};
  for (const SkillLevel& skill : trained_skills(build))
    skills.figures.push_back({skill.name->label, number_text(build.skills.level(skill))});
  return {character.sheet_document().subtitle, {std::move(values), std::move(skills)}};
}

class SwordsReferee final : public Referee {
 public:
  explicit SwordsReferee(std::shared_ptr<Library> library) : library_(std::move(library)) {}

  Result<std::unique_ptr<Character>> open(const Json& file, const Json& rules) override {
    return library_->open(rules).and_then([&](const Rulebook& book) -> Result<std::unique_ptr<Character>> {
      return SwordsCharacter::open(library_, file, &book);
    });
  }

  Summary summary(const Character& character) const override { return summary_of(own(character)); }

  Json settled_by(const Json& rules) const override {
    const Json* level = rules.find("power_level");
    return Json::object().add_if_any("power_level", level ? *level : Json());
  }

  std::span<const std::string_view> play_keys() const override {
    static constexpr std::array<std::string_view, 2> keys{"history", "condition"};
    return keys;
  }
  std::vector<Claim> claims(const Character& character, std::span<const Award> given) const override {
    return claims_of(own(character).play(), given);
  }
  std::optional<Earned> earned(const Character& character, std::span<const Award> given) const override {
    return awards::earned(own(character).play(), given);
  }

  std::vector<Json> read_award(Reader& award) const override { return awards::read(award); }
  std::string award_text(const Json& entry) const override { return awards::text(entry); }
  std::vector<bool> arrived(const Json& file, std::span<const Award> given) const override {
    return awards::arrived(file, given);
  }
  Json with_awards(Json file, std::span<const Award> given, const Json& earlier) const override {
    return awards::apply(std::move(file), given, earlier);
  }

 private:
  static const SwordsCharacter& own(const Character& character) {
    return static_cast<const SwordsCharacter&>(character);
  }

  std::shared_ptr<Library> library_;
};

}  // namespace

std::unique_ptr<Referee> make_referee(std::shared_ptr<Library> library) {
  return std::make_unique<SwordsReferee>(std::move(library));
}

}  // namespace muster::swords
