# muster.wasm is the whole engine. first.wasm has only what a new character's form needs, so that it shows sooner.
function(muster_module name source)
  add_executable(${name}_wasm ${source} exports.cpp stack_guard.cpp)
  set_target_properties(${name}_wasm PROPERTIES OUTPUT_NAME ${name} SUFFIX .wasm
                                                RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  target_include_directories(${name}_wasm PRIVATE ${PROJECT_SOURCE_DIR}/apps)
  target_link_libraries(${name}_wasm PRIVATE muster_api)
  # With the stack first in memory, overflowing it traps instead of overwriting the rules.
  target_link_options(${name}_wasm PRIVATE -mexec-model=reactor LINKER:-z,stack-size=1048576 LINKER:--stack-first
                      LINKER:--strip-all)
endfunction()

muster_module(muster whole.cpp)
muster_module(first first.cpp)
