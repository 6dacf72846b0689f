#include "arena/files/archive.hpp"

#include "arena/files/byte_reader.hpp"
#include "core/message.hpp"

namespace muster::arena {
namespace {

constexpr std::size_t record_size = 18;
constexpr std::size_t name_size = 12;

}  // namespace

Result<Span> locate_directory(std::string_view header, std::size_t file_size) {
  const std::size_t length = ByteReader(header).u16() * record_size;
  if (file_size < archive_header.length + length) return unreadable("", "is cut off before its directory.");
  return Span{file_size - length, length};
}

Result<std::vector<ArchiveEntry>> read_directory(std::string_view bytes, Span directory) {
  std::vector<ArchiveEntry> entries;
  // In 64 bits, so that sizes cannot wrap round to the right sum in WebAssembly.
  std::uint64_t end = archive_header.length;
  for (ByteReader records(bytes); !records.at_end();) {
    const std::string_view name = records.take(name_size);
    const unsigned flags = records.u16();
    const std::uint32_t length = records.u32();
    entries.push_back(
        {in_capitals(name.substr(0, name.find('\0'))), {static_cast<std::size_t>(end), length}, flags == 0});
    end += length;
  }
  if (bytes.size() == directory.length && end == directory.offset) return entries;
  return unreadable("", say("is cut off or damaged: its directory lists {} of data, and it holds {}.",
                            Count{static_cast<Amount>(end - archive_header.length), "byte"},
                            directory.offset - archive_header.length));
}

std::string unmasked(std::string_view name, std::string bytes) {
  if (!name.ends_with(".TXT") && !name.ends_with(".INF")) return bytes;
  constexpr std::array<unsigned, 8> keys{0xEA, 0x7B, 0x4E, 0xBD, 0x19, 0xC9, 0x38, 0x99};
  for (std::size_t at = 0; at < bytes.size(); ++at)
    bytes[at] = static_cast<char>(bytes[at] ^ (at + keys[at % keys.size()]));
  return bytes;
}

std::string in_capitals(std::string_view name) {
  std::string capitals(name);
  for (char& letter : capitals) {
    if (letter >= 'a' && letter <= 'z') letter = static_cast<char>(letter - 'a' + 'A');
  }
  return capitals;
}

}  // namespace muster::arena
