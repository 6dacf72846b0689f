#include "server/addresses.hpp"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <stdexcept>

#include "core/encoding.hpp"
#include "core/message.hpp"
#include "core/text.hpp"
#include "server/replies.hpp"

namespace muster::server {
namespace {

/// A name or an origin as it is compared.
std::string plain(std::string_view text) { return fold(printable(text)); }

/// "example.org" for "example.org:8080", and "::1" for "[::1]:8080".
std::string name_in(const std::string& authority) {
  if (authority.starts_with('[')) return authority.substr(1, authority.find(']') - 1);
  return authority.substr(0, authority.find(':'));
}

bool is_numeric(const std::string& name) {
  in6_addr parsed{};
  return inet_pton(AF_INET, name.c_str(), &parsed) == 1 || inet_pton(AF_INET6, name.c_str(), &parsed) == 1;
}

std::string url_of(const std::string& address, std::uint16_t port) {
  return address.find(':') == std::string::npos ? say("http://{}:{}/", address, port)
                                                : say("http://[{}]:{}/", address, port);
}

std::string computer_name() {
  std::array<char, 256> name{};
  gethostname(name.data(), name.size() - 1);
  return plain(name.data());
}

std::vector<std::string> network_addresses() {
  std::vector<std::string> found;
  ifaddrs* interfaces = nullptr;
  if (getifaddrs(&interfaces) != 0) return found;
  for (const ifaddrs* at = interfaces; at; at = at->ifa_next) {
    if (!at->ifa_addr || at->ifa_addr->sa_family != AF_INET) continue;
    if ((at->ifa_flags & IFF_LOOPBACK) || !(at->ifa_flags & IFF_RUNNING)) continue;
    std::array<char, INET_ADDRSTRLEN> text{};
    inet_ntop(AF_INET, &reinterpret_cast<const sockaddr_in*>(at->ifa_addr)->sin_addr, text.data(),
              text.size());
    found.emplace_back(text.data());
  }
  freeifaddrs(interfaces);
  // Home routers use these. The rest are more often containers and tunnels.
  std::ranges::sort(found, {}, [](const std::string& address) {
    return std::pair(!address.starts_with("192.168."), address);
  });
  return found;
}

/// As a browser would send it: "https://example.org" for "https://Example.org:443/muster/".
std::string origin_of(const std::string& url) {
  const std::string typed = plain(url);
  const std::string_view scheme = typed.starts_with("https://") ? "https://" : "http://";
  std::string origin = typed.substr(0, typed.find('/', scheme.size()));
  if (!typed.starts_with(scheme) || origin == scheme || url.find_first_of("?#@ ") != std::string::npos) {
    throw std::invalid_argument(
        say("--url: {} is not a web address such as https://muster.example.org.", in_quotes(printable(url))));
  }
  if (origin.ends_with(scheme == "https://" ? ":443" : ":80")) origin.erase(origin.rfind(':'));
  return origin;
}

}  // namespace

Addresses::Addresses(const std::string& host, const std::string& bound, std::uint16_t port,
                     std::string public_url)
    : names_{"localhost", plain(host)} {
  if (!public_url.empty()) {
    is_public_ = true;
    public_origin_ = origin_of(public_url);
    names_.push_back(name_in(public_origin_.substr(public_origin_.find("//") + 2)));
    if (!public_url.ends_with('/')) public_url += '/';
    shared_.push_back(std::move(public_url));
  }
  const bool everywhere = bound == "0.0.0.0" || bound == "::";
  local_ = url_of(everywhere ? "127.0.0.1" : bound, port);
  if (bound.starts_with("127.") || bound == "::1") return;

  is_public_ = true;
  names_.push_back(computer_name());
  names_.push_back(computer_name() + ".local");
  for (const std::string& address : everywhere ? network_addresses() : std::vector{bound}) {
    shared_.push_back(url_of(address, port));
  }
}

void Addresses::admit(const Request& request) const {
  if (request.host.empty())
    throw Refusal(Status::bad_request, "unreadable", "The request has no Host header.");
  const std::string host = plain(request.host);
  // No website can own a numeric address, so any will do: a router may well forward one to us.
  if (const std::string name = name_in(host); !is_numeric(name) && std::ranges::count(names_, name) == 0) {
    throw Refusal(Status::forbidden, "wrong_host",
                  say("This server does not answer to the name {}. If that is its address, start it with "
                      "muster serve --url and that address.",
                      in_quotes(name)));
  }
  if (request.origin.empty()) return;
  const std::string origin = plain(request.origin);
  if (origin != "http://" + host && (public_origin_.empty() || origin != public_origin_)) {
    throw Refusal(Status::forbidden, "wrong_origin",
                  say("This server takes no requests from pages at {}. If that is its address, start it with "
                      "muster serve --url and that address.",
                      in_quotes(origin)));
  }
}

}  // namespace muster::server
