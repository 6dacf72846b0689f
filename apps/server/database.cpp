#include "server/database.hpp"

#include <SQLiteCpp/Statement.h>
#include <SQLiteCpp/Transaction.h>
#include <fcntl.h>
#include <sqlite3.h>
#include <unistd.h>

#include <array>
#include <cstring>

#include "core/message.hpp"
#include "server/limits.hpp"

namespace muster::server {
namespace {

namespace fs = std::filesystem;

/// "Must", in the file's header.
constexpr int application_id = 0x4D757374;

/// Entry N takes the schema from version N to N + 1. Add to the list, and never change what is in it.
constexpr std::array migrations{R"sql(
  CREATE TABLE tables (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    game TEXT NOT NULL,
    version INTEGER NOT NULL,
    seats_dealt INTEGER NOT NULL,
    gm_hash TEXT NOT NULL UNIQUE,
    join_hash TEXT NOT NULL UNIQUE,
    sealed_join_token TEXT NOT NULL,
    opened_at INTEGER NOT NULL DEFAULT (unixepoch()),
    rules TEXT NOT NULL
  );
  CREATE TABLE seats (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    number INTEGER NOT NULL,
    token_hash TEXT NOT NULL UNIQUE,
    player TEXT NOT NULL,
    dice_state INTEGER NOT NULL,
    version INTEGER NOT NULL DEFAULT 0,
    status TEXT NOT NULL DEFAULT 'building' CHECK (status IN ('building', 'waiting', 'approved', 'returned')),
    note TEXT NOT NULL DEFAULT '',
    character TEXT NOT NULL DEFAULT '',
    PRIMARY KEY (table_id, number)
  );
)sql",
                                R"sql(
  ALTER TABLE tables ADD public_id TEXT NOT NULL DEFAULT '';
  ALTER TABLE tables ADD revision INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE tables ADD awards_given INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE tables ADD defaults TEXT NOT NULL DEFAULT '{}';
  UPDATE tables SET public_id = lower(hex(randomblob(6)));

  ALTER TABLE seats ADD revision INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE seats ADD rules_version INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE seats ADD baseline_status TEXT NOT NULL DEFAULT '';
  ALTER TABLE seats ADD baseline TEXT NOT NULL DEFAULT '';
  UPDATE seats SET revision = version, rules_version = (SELECT version FROM tables WHERE id = table_id)
    WHERE character != '';
  UPDATE seats SET baseline_status = status, baseline = character WHERE status IN ('approved', 'returned');

  CREATE TABLE past_rules (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    version INTEGER NOT NULL,
    rules TEXT NOT NULL,
    PRIMARY KEY (table_id, version)
  );
  CREATE TABLE awards (
    table_id INTEGER NOT NULL,
    seat_number INTEGER NOT NULL,
    number INTEGER NOT NULL,
    withdrawn INTEGER NOT NULL DEFAULT 0,
    entry TEXT NOT NULL,
    PRIMARY KEY (table_id, seat_number, number),
    FOREIGN KEY (table_id, seat_number) REFERENCES seats ON DELETE CASCADE
  );
  CREATE TABLE receipts (
    id INTEGER PRIMARY KEY,
    key_hash TEXT NOT NULL UNIQUE,
    table_id INTEGER REFERENCES tables ON DELETE CASCADE,
    sender INTEGER NOT NULL,
    request_hash TEXT NOT NULL,
    sealed_token TEXT NOT NULL
  );
  CREATE INDEX receipts_by_sender ON receipts (table_id, sender);
)sql",
                                R"sql(
  ALTER TABLE seats ADD draft TEXT NOT NULL DEFAULT '';
  ALTER TABLE seats ADD unhanded INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE seats ADD lineage TEXT NOT NULL DEFAULT '{}';
  UPDATE seats SET lineage = json_object('earlier', revision) WHERE revision > 0;

  ALTER TABLE awards ADD id TEXT NOT NULL DEFAULT '';
  ALTER TABLE awards ADD arrived INTEGER NOT NULL DEFAULT 0;
  UPDATE awards SET id = (SELECT public_id FROM tables WHERE tables.id = table_id) || '-' || number;
  UPDATE awards SET arrived = withdrawn != (
    SELECT instr(character, '"id":"' || awards.id || '"') > 0 FROM seats
    WHERE seats.table_id = awards.table_id AND seats.number = seat_number);
  CREATE UNIQUE INDEX awards_by_id ON awards (table_id, id, seat_number);
)sql",
                                R"sql(
  ALTER TABLE tables ADD scene TEXT NOT NULL DEFAULT '';
  CREATE TABLE encounters (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    number INTEGER NOT NULL,
    id TEXT NOT NULL,
    lineage TEXT NOT NULL,
    gone INTEGER NOT NULL,
    file TEXT NOT NULL,
    PRIMARY KEY (table_id, number),
    UNIQUE (table_id, id)
  );
  CREATE TABLE rolls (
    number INTEGER PRIMARY KEY,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    encounter TEXT NOT NULL,
    id TEXT NOT NULL,
    text TEXT NOT NULL,
    UNIQUE (table_id, encounter, id)
  );
  CREATE INDEX rolls_in_order ON rolls (table_id);
)sql"};

std::runtime_error trouble_with(const fs::path& file, std::string_view cause) {
  return std::runtime_error(say("{}: {}", file.string(), cause));
}

std::string cause_of(const SQLite::Exception& error) {
  switch (error.getErrorCode()) {
    case SQLITE_BUSY:
      return "another program has the database locked";
    case SQLITE_FULL:
      return "the disk is full";
    case SQLITE_IOERR:
      return "the disk is full or failing";
    case SQLITE_READONLY:
    case SQLITE_CANTOPEN:
      return "the database or its folder cannot be written";
    case SQLITE_NOTADB:
    case SQLITE_CORRUPT:
      return "the file is damaged, or is no database";
    default:
      return error.what();
  }
}

int pragma(const SQLite::Database& database, std::string_view name) {
  SQLite::Statement query(database, say("PRAGMA {}", name));
  query.executeStep();
  return query.getColumn(0).getInt();
}

/// The schema's version, if this build can use it.
std::size_t usable_version(const SQLite::Database& database) {
  const bool is_blank = pragma(database, "schema_version") == 0;
  if (!is_blank && pragma(database, "application_id") != application_id) {
    throw trouble_with(database.getFilename(), "is another program's database, and is left alone.");
  }
  const auto version = static_cast<std::size_t>(pragma(database, "user_version"));
  if (version > migrations.size()) {
    throw trouble_with(
        database.getFilename(),
        say("is from a newer Muster (schema {}, and this one knows up to {}), and is left alone. "
            "Update Muster, or choose another folder with --data.",
            version, migrations.size()));
  }
  return version;
}

void migrate(SQLite::Database& database) {
  if (usable_version(database) == migrations.size()) return;
  SQLite::Transaction transaction(database, SQLite::TransactionBehavior::IMMEDIATE);
  // Asked again under the lock, in case two servers start together.
  for (std::size_t step = usable_version(database); step < migrations.size(); ++step)
    database.exec(migrations[step]);
  database.exec(
      say("PRAGMA application_id = {}; PRAGMA user_version = {}", application_id, migrations.size()));
  transaction.commit();
}

/// SQLite would make a new file readable by everyone.
void create_private(const fs::path& file) {
  std::error_code error;
  fs::create_directories(file.parent_path(), error);
  if (error) throw trouble_with(file.parent_path(), say("cannot make the data folder: {}.", error.message()));
  const int descriptor = open(file.c_str(), O_RDWR | O_CREAT, 0600);
  if (descriptor < 0)
    throw trouble_with(file, say("cannot write: {}.", std::string_view(std::strerror(errno))));
  close(descriptor);
}

SQLite::Database connect(const fs::path& file) {
  // Absolute, or SQLite would take a folder named "file:..." for a URI.
  return {fs::absolute(file).string(), SQLite::OPEN_READWRITE, static_cast<int>(limits::lock_time.count())};
}

}  // namespace

fs::path database_path(const fs::path& data_folder) { return data_folder / "muster.db"; }

SQLite::Database open_database(const fs::path& data_folder) {
  const fs::path file = database_path(data_folder);
  create_private(file);
  try {
    SQLite::Database database = connect(file);
    // The default rollback journal keeps everything in the one file. With EXTRA, a commit survives a power
    // cut.
    database.exec("PRAGMA synchronous = EXTRA; PRAGMA foreign_keys = ON");
    migrate(database);
    return database;
  } catch (const SQLite::Exception& error) {
    throw trouble_with(file, say("cannot open: {}.", cause_of(error)));
  }
}

void copy_database(const fs::path& data_folder, const std::string& destination) {
  const fs::path file = database_path(data_folder);
  if (!fs::exists(file))
    throw trouble_with(file, "there is no database here. Name the server's folder with --data.");
  try {
    const SQLite::Database database = connect(file);
    usable_version(database);
    SQLite::Statement copy(database, "VACUUM INTO ?");
    copy.bind(1, fs::absolute(destination).string());
    copy.exec();
  } catch (const SQLite::Exception& error) {
    throw trouble_with(file, say("cannot be copied: {}.", cause_of(error)));
  }
}

Refusal refusal_for(const SQLite::Exception& error) {
  const std::string message = say("Nothing was changed, because on the server {}.", cause_of(error));
  switch (error.getErrorCode()) {
    case SQLITE_BUSY:
      return Refusal(Status::unavailable, "locked", message + " Try again in a moment.")
          .with_header("Retry-After", "5");
    case SQLITE_FULL:
    case SQLITE_IOERR:
      return {Status::insufficient_storage, "disk_full", message + " Tell whoever runs it."};
    default:
      return {Status::internal_error, "internal", message + " Tell whoever runs it."};
  }
}

}  // namespace muster::server
