// Preloaded into the program, this sends it the signal SIGNAL just as it flushes its AT_SYNC-th file or
// folder.
#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <string>

extern "C" int fsync(int descriptor) {
  static int count = 0;
  if (++count == std::stoi(std::getenv("AT_SYNC"))) kill(getpid(), std::stoi(std::getenv("SIGNAL")));
  return fdatasync(descriptor);
}
