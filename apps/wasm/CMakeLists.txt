add_executable(muster_wasm exports.cpp stack_guard.cpp)
set_target_properties(muster_wasm PROPERTIES OUTPUT_NAME muster SUFFIX .wasm
                                             RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(muster_wasm PRIVATE muster_api)
# With the stack first in memory, overflowing it traps instead of overwriting the rules.
target_link_options(muster_wasm PRIVATE -mexec-model=reactor LINKER:-z,stack-size=1048576 LINKER:--stack-first
                    LINKER:--strip-all)
