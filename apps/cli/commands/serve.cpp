#include <csignal>
#include <cstdlib>
#include <system_error>

#include "cli/commands/commands.hpp"
#include "cli/console.hpp"
#include "cli/files.hpp"
#include "core/message.hpp"
#include "server/database.hpp"
#include "server/listener.hpp"
#include "server/site.hpp"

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

void announce(const server::Addresses& addresses, const fs::path& folder) {
  print(say("Muster is at {}\n", inked(addresses.local(), Ink::bold)));
  for (const std::string& address : addresses.shared()) print(say("Others reach it at {}\n", address));
  finish_printing();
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
  server::Site site(folder, addresses, complain);
  announce(addresses, folder);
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

}  // namespace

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
           {"--url", "The address that people use, when a proxy or a name of your own leads here", "URL"}},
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
