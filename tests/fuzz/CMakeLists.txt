# Each NAME_fuzzer.cpp is a libFuzzer program, which scripts/fuzz runs on the files in seeds/NAME, if there are
# any. Like the engine, they are built without exceptions.
add_library(muster_fuzz_support STATIC EXCLUDE_FROM_ALL allocations.cpp exercise.cpp mutator.cpp)
target_include_directories(muster_fuzz_support PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(muster_fuzz_support PUBLIC muster_api)
target_compile_options(muster_fuzz_support PUBLIC -fno-exceptions)
file(GLOB donors CONFIGURE_DEPENDS seeds/character/*.json)
muster_embed(muster_fuzz_support fuzz_characters ${CMAKE_CURRENT_SOURCE_DIR}/seeds/character ${donors})

add_custom_target(fuzzers)
file(GLOB sources CONFIGURE_DEPENDS *_fuzzer.cpp)
foreach(source IN LISTS sources)
  cmake_path(GET source STEM name)
  add_executable(${name} EXCLUDE_FROM_ALL ${source})
  target_link_libraries(${name} PRIVATE muster_fuzz_support)
  target_link_options(${name} PRIVATE -fsanitize=fuzzer)
  add_dependencies(fuzzers ${name})
endforeach()
