#pragma once

#include <future>
#include <map>
#include <string>

#include "server/http.hpp"

namespace muster::server {

/// The browser app, from the files that were compiled in.
class AppFiles {
 public:
  /// Starts to compress them, on another thread.
  AppFiles();

  /// False for a build that was made without the app.
  static bool exist();

  Response answer(const Request& request) const;

 private:
  struct File {
    std::string bytes;
    /// Empty where compressing gains nothing.
    std::string gzipped;
    std::string_view content_type;
    std::string tag;
  };
  using Files = std::map<std::string, File, std::less<>>;

  static Files prepare();

  std::shared_future<Files> files_;
};

inline constexpr std::string_view no_app_message =
    "This Muster was built without the browser app, so it serves only the API. To build the app too, "
    "start it with ./run on a computer that has Node 18.19 or later.";

}  // namespace muster::server
