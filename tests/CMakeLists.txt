find_package(GTest REQUIRED)

# Optimising the tests themselves would take longer than it saves.
add_compile_options(-O0)

# One test program for each folder that mirrors a layer of src/, so that an edit relinks little.
function(muster_tests folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_executable(${folder}_tests ${sources})
  muster_unity(${folder}_tests)
  target_link_libraries(${folder}_tests PRIVATE muster_test_support ${ARGN})
  # In parts, so that ctest can keep every core busy.
  foreach(part RANGE 3)
    add_test(NAME ${folder}_${part} COMMAND ${folder}_tests --gtest_brief=1)
    set_tests_properties(${folder}_${part} PROPERTIES ENVIRONMENT "GTEST_TOTAL_SHARDS=4;GTEST_SHARD_INDEX=${part}")
  endforeach()
endfunction()

add_library(muster_test_support STATIC support/json_testing.cpp)
target_include_directories(muster_test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(muster_test_support PUBLIC muster_core GTest::gmock_main)
set_source_files_properties(support/json_testing.cpp PROPERTIES COMPILE_DEFINITIONS
                                                                MUSTER_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

muster_tests(core)
muster_tests(library Muster::muster)
muster_tests(arena muster_arena)
muster_tests(swords muster_swords)
if(MUSTER_SERVER)
  muster_tests(server muster_server muster_app)
endif()

# The engine's door on standard input and output, for comparing with the WebAssembly build.
add_executable(native_door support/native_door.cpp)
target_link_libraries(native_door PRIVATE muster_api)

add_library(signal_at_sync MODULE support/signal_at_sync.cpp)
target_compile_options(signal_at_sync PRIVATE -fno-sanitize=all)
target_link_options(signal_at_sync PRIVATE -fno-sanitize=all)

add_subdirectory(fuzz)
