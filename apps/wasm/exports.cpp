// The engine's door as WebAssembly exports. The host writes a request to muster_request(size), calls
// muster_answer() and reads muster_reply_size() bytes from the address that it returns.
#include <string>

#include "api/door.hpp"

namespace {

struct Instance {
  muster::Engine engine;
  std::string request;
  std::string reply;
};

Instance& instance() {
  static Instance only;
  return only;
}

}  // namespace

extern "C" {

[[clang::export_name("muster_request")]] char* muster_request(std::size_t size) {
  instance().request.resize(size);
  return instance().request.data();
}

[[clang::export_name("muster_answer")]] const char* muster_answer() {
  instance().reply = muster::answer(instance().engine, instance().request);
  return instance().reply.data();
}

[[clang::export_name("muster_reply_size")]] std::size_t muster_reply_size() {
  return instance().reply.size();
}
}
