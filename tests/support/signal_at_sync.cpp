// Preloaded into the program, this sends it the signal SIGNAL just as it flushes its AT_SYNC-th file or
// folder.
#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <string>

namespace {

int number_in(const char* variable) {
  const char* text = std::getenv(variable);
  return text ? std::stoi(text) : 0;
}

}  // namespace

extern "C" int fsync(int descriptor) {
  static int count = 0;
  if (++count == number_in("AT_SYNC")) kill(getpid(), number_in("SIGNAL"));
  return fdatasync(descriptor);
}
