#include "swords/rulebook/packs.hpp"

#include "core/embedded.hpp"
#include "core/message.hpp"
#include "core/text.hpp"

namespace muster::embedded {
std::span<const PreparedJson> swords_packs();
}

namespace muster::swords {
namespace {

std::string_view pack_id(const PreparedJson& file) { return file.name.substr(0, file.name.rfind('.')); }

}  // namespace

Json pack_file(const Pack& pack) {
  return std::ranges::find(embedded::swords_packs(), pack.id, pack_id)->json();
}

std::vector<Pack> shipped_packs() {
  // House rules are opened for every edit of a character, so the files are not read each time.
  static const std::vector<Pack> packs = [] {
    std::vector<Pack> all;
    for (const PreparedJson& file : embedded::swords_packs()) {
      Pack& pack = all.emplace_back(Pack{std::string(pack_id(file))});
      const Json json = pack_file(pack);
      pack.name = *json.find("name")->as_string();
      pack.about = *json.find("about")->as_string();
    }
    return all;
  }();
  return packs;
}

std::vector<Pack> read_packs(const Reader& names) {
  std::vector<Pack> packs;
  for (const Reader& name : names.json().as_string() ? std::vector{names} : names.elements()) {
    const std::string typed = fold(name.name());
    std::vector<std::string> others;
    const std::vector<Pack> shipped = shipped_packs();
    for (const Pack& pack : shipped) {
      if (typed != pack.id && typed != fold(pack.name))
        others.push_back(in_quotes(pack.id));
      else if (std::ranges::count(packs, pack) == 0)
        packs.push_back(pack);
    }
    if (others.size() == shipped.size())
      name.fail(say("there is no pack {}. It must be {}.", in_quotes(name.name()), either(others)));
  }
  return packs;
}

}  // namespace muster::swords
