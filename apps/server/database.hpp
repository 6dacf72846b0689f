#pragma once

#include <SQLiteCpp/Database.h>

#include <filesystem>

#include "server/replies.hpp"

// The database file: where it is, its schema, and what can go wrong with it.
namespace muster::server {

std::filesystem::path database_path(const std::filesystem::path& data_folder);

/// Creates the folder and the file if need be, and brings the schema up to date. Throws, with the file left
/// as it was, when it is a newer Muster's or not Muster's at all.
SQLite::Database open_database(const std::filesystem::path& data_folder);

/// Writes a consistent copy into an empty file, also while a server is using the database.
void copy_database(const std::filesystem::path& data_folder, const std::string& destination);

/// What to tell a client whose request the database could not serve.
Refusal refusal_for(const SQLite::Exception& error);

}  // namespace muster::server
