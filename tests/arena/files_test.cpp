#include "arena/arena_testing.hpp"
#include "arena/files/archive.hpp"
#include "arena/files/base64.hpp"
#include "arena/files/byte_reader.hpp"
#include "arena/files/compression.hpp"
#include "arena/files/images.hpp"
#include "arena/files/pklite.hpp"
#include "arena/files/quiz_files.hpp"

// Small inputs worked out from the formats. tests/support/arena-install.mjs writes whole installs.
namespace muster::arena {
namespace {

std::string hex(std::string_view digits) {
  std::string bytes;
  for (std::size_t at = 0; at < digits.size(); at += 3)
    bytes += static_cast<char>(std::stoi(std::string(digits.substr(at, 2)), nullptr, 16));
  return bytes;
}

TEST(ByteReader, NeverReadsPastTheEnd) {
  const std::string bytes = hex("01 02 41 00 42 43");
  ByteReader reader(bytes);
  EXPECT_EQ(reader.u16(), 0x0201);
  EXPECT_EQ(reader.text(), "A");
  EXPECT_FALSE(reader.overran());
  EXPECT_EQ(reader.u32(), 0);
  EXPECT_TRUE(reader.overran());
  EXPECT_EQ(ByteReader(bytes, 4).text(), "");
  EXPECT_TRUE(ByteReader(bytes, SIZE_MAX).overran());
}

// OpenTESArena's decoder confirms both outputs.
TEST(ImageCompression, GivesTheWorkedExamples) {
  EXPECT_EQ(value_of(expand_lzss(hex("07 01 02 03 EE F2"), 8)), hex("01 02 03 01 02 03 01 02"));
  EXPECT_EQ(value_of(expand_lzhuf(hex("ED 96 C7 DA 99 43 8B D6 29 72 0F 9F F2 12"), 16)),
            hex("4F A1 20 20 20 20 20 20 9C E5 EE 4F A2 B5 5B 6D"));
}

TEST(ImageCompression, LzssStartsWithSpacesAndEndsWithZeros) {
  EXPECT_EQ(value_of(expand_lzss(hex("01 07 00 00"), 6)), hex("07 20 20 20 00 00"));
  EXPECT_EQ(value_of(expand_lzss(hex("01 07 EE FF"), 2)), hex("07 07"));
  EXPECT_TRUE(mentions(failure_text(expand_lzss(hex("01 07 EE"), 6)), "middle of a copy"));
}

TEST(ImageCompression, RunsStopWhenTheImageIsFull) {
  EXPECT_EQ(value_of(expand_runs(hex("01 05 06 FF 09"), 5)), hex("05 06 09 09 09"));
  EXPECT_TRUE(mentions(failure_text(expand_runs(hex("01 05 06 80"), 3)), "before it is full"));
}

TEST(Images, SayWhichIsWrongAndHow) {
  const std::string good = hex("00 00 00 00 02 00 01 00 00 00 02 00 05 06");
  EXPECT_EQ(value_of(read_images(good + good + good, 2)).size(), 2);
  for (const auto& [record, cause] : std::map<std::string, std::string>{
           {"00 00 00 00 02 00 01 00 00 00 02 00 05", "it is cut off"},
           {"00 00 00 00 02 00 01 00 00 01 02 00 05 06", "it is cut off"},
           {"00 00 00 00 02 00 01 00 00 00 01 00 05", "it has 1 of its 2 pixels"},
           {"00 00 00 00 02 00 01 00 03 00 00 00", "compression type 3"},
           {"00 00 00 00 02 00 01 00 08 00 02 00 03 00", "its data is for 3 pixels, not 2"},
           {"00 00 00 00 00 00 01 00 00 00 00 00", "0 by 1 pixels"},
           {"00 00 00 00 FF FF FF FF 04 00 00 00", "65535 by 65535 pixels"}})
    EXPECT_TRUE(mentions(failure_text(read_images(good + hex(record), 10)), "image 1: " + cause));
}

TEST(Palettes, OfSixBitsAreScaled) {
  const std::string colours = hex("3F 15 00") + std::string(765, '\0');
  const std::string header = hex("08 03 00 00 23 B1 00 00");
  EXPECT_EQ(value_of(read_palette(colours))[0], (std::array<std::uint8_t, 3>{255, 85, 0}));
  EXPECT_EQ(value_of(read_palette(header + colours))[0], (std::array<std::uint8_t, 3>{63, 21, 0}));
  EXPECT_TRUE(mentions(failure_text(read_palette((header + colours).substr(0, 768))), "cut off"));
}

TEST(Archives, MustBeFilledByTheirEntries) {
  const std::string records =
      "question.txt" + hex("00 00 03 00 00 00 41 00 00 00 00 00 00 00 00 00 00 00 01 00 04 00 00 00");
  const Span directory = value_of(locate_directory(hex("02 00"), 2 + 7 + 36));
  const std::vector<ArchiveEntry> entries = value_of(read_directory(records, directory));
  ASSERT_EQ(entries.size(), 2);
  EXPECT_EQ(entries[0].name, "QUESTION.TXT");
  EXPECT_EQ(std::tuple(entries[1].name, entries[1].span.offset, entries[1].supported),
            std::tuple("A", 5U, false));
  EXPECT_TRUE(
      mentions(failure_text(read_directory(records, {8, 36})), "lists 7 bytes of data, and it holds 6"));
  EXPECT_TRUE(mentions(failure_text(locate_directory(hex("02 00"), 37)), "cut off"));
}

TEST(Archives, MaskOnlyText) {
  const std::string zeros(9, '\0');
  EXPECT_EQ(unmasked("A.TXT", zeros), hex("EA 7C 50 C0 1D CE 3E A0 F2"));
  EXPECT_EQ(unmasked("A.CIF", zeros), zeros);
}

std::string packed(const std::string& stream) {
  return std::string(0x2F0, '\0') + stream + hex("FF FF") + std::string(8, '\0');
}

TEST(Pklite, UnmasksLiteralsAndCopies) {
  // The bits 0, 0, 1 10, 1 011100: two literals with 15 and 14 bits left, a copy of two, and the end.
  EXPECT_EQ(value_of(unpack_program(packed(hex("AC 03 4E 4C 02 FF")))), "ABAB");
  EXPECT_TRUE(mentions(failure_text(unpack_program(packed(hex("AC 03 4E 4C 03 FF")))), "does not unpack"));
  EXPECT_TRUE(mentions(failure_text(unpack_program(packed(std::string(40, '\0')))), "does not unpack"));
  EXPECT_TRUE(mentions(failure_text(unpack_program("MZ")), "cut off"));
}

TEST(Pklite, LoadsAWordBeforeTheSixteenthLiteral) {
  std::string stream = hex("00 00");
  for (int unused = 15; unused > 0; --unused) stream += static_cast<char>('a' ^ unused);
  stream += hex("1D 00") + static_cast<char>('b' ^ 16) + hex("FF");
  EXPECT_EQ(value_of(unpack_program(packed(stream))), std::string(15, 'a') + "b");
}

std::string plain_questions(int first, int last) {
  std::string text;
  for (int number = first; number <= last; ++number)
    text += say("{}. Why:\na) So (5v)\nb) So (5c)\nc) So (5l)\n", number);
  return text;
}

TEST(Questions, LoseOnlyWhatIsNotText) {
  const std::string last = "10. Café \xFF:\na) x (5l)\nb) y (5l)\nc) z (5c)";
  EXPECT_EQ(value_of(read_questions(plain_questions(1, 9) + last)).whole.back().text, "Café \uFFFD:");
}

TEST(Questions, TolerateIrregularTagsAndStrayLines) {
  for (const std::string last :
       {"10.Caf\x82:\n a) x (1l)\nb)y(5l)\nc) z (5c)\x1A", "10. Caf\x82:\nA) x (L)\nB) y ( 5 l )\nC) z (5C",
        "stray\n10. Caf\x82:\na) x (5l)\nstray\nb) y (15l).\n\n7. stray\nc) z (5c)\nstray"}) {
    const Questions read = value_of(read_questions(plain_questions(1, 9) + last));
    ASSERT_EQ(read.whole.size(), 10U) << last;
    EXPECT_TRUE(read.broken.empty());
    EXPECT_EQ(read.whole.back().text, "Caf\uFFFD:");
    EXPECT_EQ(read.whole.back().answers[1].kind, Kind::mage);
    EXPECT_EQ(read.whole.back().answers.back().text, "z");
    EXPECT_EQ(read.whole.back().answers.back().kind, Kind::thief);
  }
}

TEST(Questions, LeaveOutOnlyTheBrokenOne) {
  for (const std::string tenth :
       {"10. Why:\na) So (5v)\nb) S\n", "10. Why:\na) So\nb) So (5c)\nc) So (5l)\n", "10. Why:\nb) So (5c)\n",
        "10. Why:\na) So (5v)\nb) So (5c)\nc) So (5x)\n"}) {
    const Questions read = value_of(read_questions(plain_questions(1, 9) + tenth + plain_questions(11, 14)));
    EXPECT_EQ(read.whole.size(), 13U) << tenth;
    EXPECT_EQ(read.broken, std::vector<std::string>{"10"}) << tenth;
    EXPECT_TRUE(mentions(failure_text(read_questions(plain_questions(1, 9) + tenth)), "has 9 questions"));
  }
}

TEST(Verdicts, GoByPositionInTheFile) {
  std::string file;
  for (int number = 17; number >= 0; --number) file += static_cast<char>(number | 0xE0);
  for (int tally = 0; tally < 66; ++tally) file += hex("05 03 02");
  const std::vector<Verdict> verdicts = value_of(read_verdicts(file));
  EXPECT_EQ(verdicts[0].tally, (Tally{5, 3, 2}));
  for (const auto& [at, number] : std::map<int, int>{{3, 17}, {4, 16}, {47, 6}, {48, 5}, {51, 4}, {65, 0}})
    EXPECT_EQ(verdicts[at].suggested.index, number) << at;
  EXPECT_TRUE(mentions(failure_text(read_verdicts(file.substr(1))), "215 bytes, not 216"));
  EXPECT_TRUE(mentions(failure_text(read_verdicts(hex("12") + file.substr(1))), "tally 1 "));
  EXPECT_TRUE(mentions(failure_text(read_verdicts(file.substr(0, 215) + hex("03"))), "tally 66 "));
}

TEST(Base64, FollowsRfc4648) {
  for (const auto& [bytes, text] :
       std::map<std::string, std::string>{{"", ""}, {"f", "Zg=="}, {"fo", "Zm8="}, {"foobar", "Zm9vYmFy"}}) {
    EXPECT_EQ(to_base64(bytes), text);
    EXPECT_EQ(from_base64(text), bytes);
  }
}

}  // namespace
}  // namespace muster::arena
