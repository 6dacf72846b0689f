#include "arena/files/png.hpp"
#include "fuzz/allocations.hpp"
#include "fuzz/exercise.hpp"

using namespace muster;
using namespace muster::arena;

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view file = fuzz::text_of(data, size);
  std::vector<Image> images;
  {
    // A few bytes may stand for a blank screen of 64,000 pixels, and a growing string doubles.
    const fuzz::AllocationLimit limit(128'000);
    images = read_images(file, 10).value_or(images);
  }
  const Palette palette = read_palette(file).value_or(Palette{});
  for (const Image& image : images) {
    fuzz::require(image.pixels.size() == std::size_t{image.width} * image.height, "an image is full");
    // Large ones would take all of the fuzzer's time.
    if (image.pixels.size() <= 256)
      fuzz::require(png_of(image, image.palette.value_or(palette)).starts_with("\x89PNG"),
                    "an image makes a PNG");
  }
  return 0;
}
