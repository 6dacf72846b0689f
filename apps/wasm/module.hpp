#pragma once

#include <string>
#include <string_view>

/// Answers a request at the door. Each of the two modules has its own, and the linker leaves out whatever
/// that cannot reach.
std::string answer_request(std::string_view request);
