#include <csignal>
#include <cstdlib>
#include <fstream>
#include <system_error>

#include "cli/commands/commands.hpp"
#include "cli/console.hpp"
#include "cli/files.hpp"
#include "core/encoding.hpp"
#include "core/json_write.hpp"
#include "core/message.hpp"
#include "core/text.hpp"
#include "server/database.hpp"
#include "server/listener.hpp"
#include "server/site.hpp"
#include "server/store.hpp"
#include "server/tokens.hpp"

namespace muster::cli {
namespace {

namespace fs = std::filesystem;

constexpr std::uint16_t default_port = 7460;

Parameter data_parameter() {
  return {"--data", "The folder that holds the tables (default: ~/.local/share/muster)", "DIR"};
}

fs::path data_argument(const Arguments& arguments) {
  if (const auto folder = arguments.text("--data")) {
    if (folder->empty()) throw CommandError("--data: must name a folder.");
    return *folder;
  }
  if (const char* data = std::getenv("XDG_DATA_HOME"); data && *data == '/') return fs::path(data) / "muster";
  if (const char* home = std::getenv("HOME"); home && *home) return fs::path(home) / ".local/share/muster";
  throw CommandError("HOME is not set, so name a folder for the tables with --data.");
}

server::Listener listen(const std::string& host, std::uint16_t port) {
  if (host.empty()) throw CommandError("--host: must name an address.");
  try {
    return {host, port};
  } catch (const std::system_error& error) {
    if (error.code() == std::errc::address_in_use) {
      throw CommandError(say(
          "port {} is already in use, perhaps by another Muster. Stop that program, or choose another port "
          "with --port. A browser keeps a separate roster of characters for each port.",
          port));
    }
    throw CommandError(say("cannot listen on {}, port {}: {}.", host, port, error.code().message()));
  }
}

/// It lasts through restarts. Deleting its file makes a new one.
std::string host_token(const fs::path& folder) {
  const std::string path = (folder / "host-token").string();
  std::error_code unused;
  fs::create_directories(folder, unused);
  if (!fs::exists(path))
    create_private_file(
        path, [](const std::string& draft) { std::ofstream(draft) << server::new_token() << '\n'; });
  std::string token(trim(read_file(path)));
  if (token.size() != server::new_token().size())
    throw CommandError(say("{}: this is no token. Delete the file, and Muster makes a new one.", path));
  return token;
}

void announce(const server::Addresses& addresses, const fs::path& folder, const std::string& token) {
  print(say("Muster is at {}\n", inked(addresses.local(), Ink::bold)));
  for (const std::string& address : addresses.shared()) print(say("Others reach it at {}\n", address));
  if (!token.empty()) {
    const std::string& home = addresses.shared().empty() ? addresses.local() : addresses.shared().front();
    print(say("To start tables, open the host's link. Give it only to GMs: {}#/host/{}\n", home, token));
  }
  finish_printing();
  if (std::ranges::any_of(addresses.shared(),
                          [](const std::string& address) { return address.starts_with("http:"); }))
    tell("Plain HTTP is not private: others on the way can read characters and links.");
  if (!server::AppFiles::exist()) tell(server::no_app_message);
  if (addresses.shared().empty())
    tell("Only this computer can reach it. To let your network in, add --host 0.0.0.0.");
  tell(say("Tables are kept in {}. Stop with Ctrl+C.", server::database_path(folder).string()));
}

Exit serve(const Arguments& arguments) {
  // A closed log or a quota must fail one write, not end the server.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);

  const std::string host = arguments.text("--host").value_or("127.0.0.1");
  const auto port = static_cast<std::uint16_t>(arguments.integer("--port", 0, 65'535).value_or(default_port));
  const fs::path folder = data_argument(arguments);
  server::Listener listener = listen(host, port);
  const server::Addresses addresses(host, listener.address(), listener.port(),
                                    arguments.text("--url").value_or(""));
  const std::string token =
      addresses.is_public() && !arguments.has("--open-to-all") ? host_token(folder) : "";
  server::Site site(folder, addresses, token, complain);
  announce(addresses, folder, token);
  listener.run(site);
  return Exit::done;
}

Exit back_up(const Arguments& arguments) {
  std::signal(SIGXFSZ, SIG_IGN);
  const fs::path folder = data_argument(arguments);
  const std::string path = *arguments.text("FILE");
  if (path == "-") throw CommandError("a backup cannot go to standard output. Name a file.");
  create_private_file(path, [&](const std::string& draft) { server::copy_database(folder, draft); });
  tell(say("Copied {} to {}.", server::database_path(folder).string(), path));
  return Exit::done;
}

Exit run_tables(const Arguments& arguments) {
  const fs::path folder = data_argument(arguments);
  if (!fs::exists(server::database_path(folder)))
    throw CommandError(say("{}: there is no database here. Name the server's folder with --data.",
                           server::database_path(folder).string()));
  const SQLite::Database database = server::open_database(folder);
  server::Store store(database);
  const std::vector<server::ListedTable> tables = store.tables();
  if (const auto wanted = arguments.text("--remove")) {
    const auto table = std::ranges::find(tables, *wanted, &server::ListedTable::public_id);
    if (table == tables.end())
      throw CommandError(say("--remove: there is no table {}. `muster tables` lists their ids.",
                             in_quotes(printable(*wanted))));
    store.remove(store.table(table->id));
    tell(say("Removed {}, with its {}.", in_quotes(table->name), Count{table->seats, "seat"}));
    return Exit::done;
  }
  Grid grid{.columns = {{"Id"}, {"Name"}, {"Game"}, {"Seats", true}, {"Started"}}};
  for (const auto& [id, name, game, seats, opened, row] : tables) {
    grid.rows.push_back({id, name, game, std::to_string(seats), opened});
    if (arguments.has("--json"))
      print(to_line(Json()
                        .add("id", id)
                        .add("name", name)
                        .add("game", game)
                        .add("seats", seats)
                        .add("started", opened)) +
            '\n');
  }
  if (!arguments.has("--json"))
    print(render(
        {.title = say("{}", Count{std::ssize(tables), "table"}), .sections = {{"", {std::move(grid)}}}},
        Format::text, text_style()));
  return Exit::done;
}

}  // namespace

Command tables_command() {
  return {"tables",
          "List a server's tables, or remove one, also while it runs",
          R"(A table that is removed is gone for good, with its seats. Players keep their characters.

Examples:
  muster tables
  muster tables --remove 3fa9c01b77d2)",
          {{"--remove", "The id of the table to remove", "ID"},
           data_parameter(),
           {"--json", "One line of JSON for each table"}},
          run_tables};
}

Command serve_command() {
  return {"serve",
          "Serve the browser app, the API and GMs' tables",
          R"(Examples:
  muster serve                                    for this computer alone
  muster serve --host 0.0.0.0                     for a home network
  muster serve --url https://muster.example.org   behind a proxy that adds TLS)",
          {{"--host", "The address to listen on (default: 127.0.0.1)", "HOST"},
           {"--port", "The port to listen on, or 0 for any free one (default: 7460)", "PORT"},
           data_parameter(),
           {"--url", "The address that people use, when a proxy or a name of your own leads here", "URL"},
           {"--open-to-all", "Let anyone who reaches the server start tables, without the host's link"}},
          serve};
}

Command backup_command() {
  return {
      "backup",
      "Copy the server's tables, also while it runs",
      R"(To restore a copy, stop the server and put it in the data folder as muster.db.

Example:
  muster backup tables-may.db)",
      {{.name = "FILE", .help = "The file to create; one that exists is never overwritten", .required = true},
       data_parameter()},
      back_up};
}

}  // namespace muster::cli
