#pragma once

#include <filesystem>
#include <functional>
#include <memory>

#include "server/addresses.hpp"
#include "server/app_files.hpp"
#include "server/http.hpp"

namespace muster::server {

/// Everything that the server answers: the app, checks and tables.
class Site : public Handler {
 public:
  /// Hears of failures on the server's side, from any thread. It is never given any part of a request.
  using Log = std::function<void(std::string_view)>;

  /// Throws when the database cannot be used.
  Site(const std::filesystem::path& data_folder, Addresses addresses, Log log);
  ~Site() override;

  Lane lane(const Request& request) const override;
  Response answer(const Request& request) override;

 private:
  struct Storage;

  Response route(const Request& request);
  Response answer_for_tables(const Request& request);

  Addresses addresses_;
  Log log_;
  std::unique_ptr<Storage> storage_;
  AppFiles app_;
};

}  // namespace muster::server
