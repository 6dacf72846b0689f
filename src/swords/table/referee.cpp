#include "swords/table/referee.hpp"

#include "core/text.hpp"
#include "swords/character.hpp"
#include "swords/play/play.hpp"
#include "swords/present/sheet.hpp"
#include "swords/present/words.hpp"
#include "swords/sections/stats.hpp"
#include "swords/table/shared_play.hpp"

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

  Result<Judged> judge(const Json& file, const Json& rules, Amount /*dealt*/) override {
    Result<Rulebook> book = library_->open(rules);
    if (!book) return failure_of(book);
    auto character = SwordsCharacter::open(library_, file, &*book);
    if (!character) return failure_of(character);
    Judged judged{.report = (*character)->report(), .summary = summary_of(**character)};
    judged.character = std::move(*character);
    return judged;
  }

  Json settled_by(const Json& rules) const override {
    const Json* level = rules.find("power_level");
    return Json::object().add_if_any("power_level", level ? *level : Json());
  }

  Json with_play(Json handed_in, const Json& current) const override {
    return shared_play::with_play(std::move(handed_in), current);
  }
  std::vector<Json> read_award(Reader& award) const override { return shared_play::read_award(award); }
  std::string award_text(const Json& entry) const override { return shared_play::award_text(entry); }
  std::vector<bool> arrived(const Json& file, std::span<const Award> awards) const override {
    return shared_play::arrived(file, awards);
  }
  Json with_awards(Json file, std::span<const Award> awards) const override {
    return shared_play::with_awards(std::move(file), awards);
  }

 private:
  std::shared_ptr<Library> library_;
};

}  // namespace

std::unique_ptr<Referee> make_referee(std::shared_ptr<Library> library) {
  return std::make_unique<SwordsReferee>(std::move(library));
}

}  // namespace muster::swords
