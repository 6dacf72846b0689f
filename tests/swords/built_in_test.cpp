#include "core/embedded.hpp"
#include "core/json_parse.hpp"
#include "support/json_testing.hpp"

namespace muster::embedded {
std::span<const PreparedJson> swords_rules();
std::span<const PreparedJson> swords_packs();

// The build's parser lets a repeated key pass, so this is also where such a slip in a table is caught.
TEST(BuiltInTables, AreWhatTheirFilesSay) {
  for (const auto& [folder, files] :
       {std::pair("swords", swords_rules()), std::pair("packs", swords_packs())}) {
    ASSERT_FALSE(files.empty());
    for (const PreparedJson& file : files) {
      const std::string path = std::string("rules/") + folder + '/' + std::string(file.name);
      EXPECT_TRUE(file.json() == value_of(parse_json(project_file(path)))) << path;
    }
  }
}

}  // namespace muster::embedded
