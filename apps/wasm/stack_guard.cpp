// Debian builds the compiler's 128-bit arithmetic with a stack protector, whose two symbols its wasi-libc
// lacks. They are weak, for a wasi-libc that has them.
#include <cstdint>

// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming)
extern "C" {
[[gnu::weak]] std::uintptr_t __stack_chk_guard = 0x5a3c96e1;
[[gnu::weak]] void __stack_chk_fail() { __builtin_trap(); }
}
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)
