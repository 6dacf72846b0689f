#pragma once

#include "arena/files/folder.hpp"
#include "core/reader.hpp"

namespace muster::arena {

/// The parts of the game's folder that a request brought. Any other that is read becomes a need.
class SentFolder final : public Folder {
 public:
  explicit SentFolder(const Reader& parts);

  Result<std::optional<FilePart>> read(const std::string& name, Span span) override;
  bool has_any_file() const;

  /// The answer, or instead the `needs` if it was worked out without them.
  Result<Json> reply(Result<Json> answer) const;

 private:
  struct Sent {
    Json key;
    std::optional<FilePart> part;
  };

  std::vector<Sent> sent_;
  Json::Array needs_;
};

}  // namespace muster::arena
