#pragma once

#include <filesystem>
#include <memory>

#include "server/addresses.hpp"
#include "server/app_files.hpp"
#include "server/http.hpp"

namespace muster::server {

struct Storage;

/// Everything that the server answers: the app, checks and tables.
class Site : public Handler {
 public:
  /// With a `host_token`, only its holder starts tables. Throws when the database cannot be used.
  Site(const std::filesystem::path& data_folder, Addresses addresses, std::string host_token, Log log);
  ~Site() override;

  std::unique_ptr<Job> start(const Request& request) override;

 private:
  Addresses addresses_;
  std::string host_token_;
  Log log_;
  std::unique_ptr<Storage> storage_;
  AppFiles app_;
};

}  // namespace muster::server
