#include "server/app_files.hpp"

#define ZLIB_CONST
#include <zlib.h>

#include <array>

#include "core/embedded.hpp"
#include "core/message.hpp"
#include "server/replies.hpp"

namespace muster::embedded {
std::span<const EmbeddedFile> app_files();
}

namespace muster::server {
namespace {

constexpr std::string_view content_security_policy =
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self' data: blob:; "
    "font-src 'self'; connect-src 'self'; worker-src 'self'; manifest-src 'self'; base-uri 'none'; "
    "form-action 'none'; frame-ancestors 'none'";

/// How the app knows, without asking, that it has a server and so can offer tables.
constexpr std::string_view server_mark = R"(<meta name="muster-server" content="api/v1/">)";

std::string_view content_type_of(std::string_view name) {
  constexpr auto types = std::to_array<std::pair<std::string_view, std::string_view>>({
      {".html", "text/html; charset=utf-8"},
      {".js", "text/javascript; charset=utf-8"},
      {".css", "text/css; charset=utf-8"},
      {".txt", "text/plain; charset=utf-8"},
      {".wasm", "application/wasm"},
      {".json", "application/json"},
      {".webmanifest", "application/manifest+json"},
      {".svg", "image/svg+xml"},
      {".png", "image/png"},
      {".ico", "image/x-icon"},
      {".woff", "font/woff"},
      {".webp", "image/webp"},
      {".woff2", "font/woff2"},
  });
  for (const auto& [extension, type] : types) {
    if (name.ends_with(extension)) return type;
  }
  return "application/octet-stream";
}

/// Empty unless it saves a tenth.
std::string gzipped(std::string_view bytes) {
  constexpr int gzip_window = MAX_WBITS + 16;
  std::string packed(bytes.size() * 9 / 10, '\0');
  z_stream stream{.next_in = reinterpret_cast<const Bytef*>(bytes.data()),
                  .avail_in = static_cast<uInt>(bytes.size()),
                  .next_out = reinterpret_cast<Bytef*>(packed.data()),
                  .avail_out = static_cast<uInt>(packed.size())};
  if (deflateInit2(&stream, Z_BEST_COMPRESSION, Z_DEFLATED, gzip_window, MAX_MEM_LEVEL, Z_DEFAULT_STRATEGY) !=
      Z_OK) {
    return {};
  }
  packed.resize(deflate(&stream, Z_FINISH) == Z_STREAM_END ? stream.total_out : 0);
  deflateEnd(&stream);
  packed.shrink_to_fit();
  return packed;
}

bool accepts_gzip(std::string_view accepted) {
  const std::size_t at = accepted.find("gzip");
  if (at == std::string_view::npos) return false;
  const std::string_view entry = accepted.substr(at, accepted.find(',', at) - at);
  const std::size_t weight = entry.find("q=");
  return weight == std::string_view::npos ||
         entry.find_first_of("123456789", weight) != std::string_view::npos;
}

Response plain_not_found(std::string_view message) {
  Response response = response_of(Status::not_found, content_type_of(".txt"));
  response.body = say("{}\n", message);
  return response;
}

}  // namespace

AppFiles::AppFiles() : files_(std::async(std::launch::async, prepare)) {}

bool AppFiles::exist() { return !embedded::app_files().empty(); }

AppFiles::Files AppFiles::prepare() {
  Files files;
  for (const EmbeddedFile& embedded : embedded::app_files()) {
    File& file = files[say("/{}", embedded.name)];
    file.bytes = embedded.bytes;
    if (const std::size_t end = file.bytes.find("</head>");
        embedded.name == "index.html" && end != std::string::npos) {
      file.bytes.insert(end, server_mark);
    }
    file.gzipped = gzipped(file.bytes);
    file.content_type = content_type_of(embedded.name);
    file.tag = '"' + std::to_string(std::hash<std::string>{}(file.bytes)) + '"';
  }
  return files;
}

Response AppFiles::answer(const Request& request) const {
  if (!exist()) return plain_not_found(no_app_message);
  const Files& files = files_.get();
  const auto found = files.find(request.path == "/" ? "/index.html" : request.path);
  if (found == files.end()) return plain_not_found("Muster has no page at this address.");
  const File& file = found->second;

  // The name of a file in assets/ changes with its content.
  const std::string_view caching =
      request.path.starts_with("/assets/") ? "public, max-age=31536000, immutable" : "no-cache";
  const bool unchanged = request.has_tag(file.tag);
  Response response = response_of(unchanged ? Status::not_modified : Status::ok, file.content_type, caching);
  response.headers.emplace_back("Content-Security-Policy", content_security_policy);
  response.headers.emplace_back("ETag", "W/" + file.tag);
  response.headers.emplace_back("Vary", "Accept-Encoding");
  if (unchanged) return response;

  const bool compress = !file.gzipped.empty() && accepts_gzip(request.accept_encoding);
  if (compress) response.headers.emplace_back("Content-Encoding", "gzip");
  response.lasting_body = compress ? file.gzipped : file.bytes;
  return response;
}

}  // namespace muster::server
