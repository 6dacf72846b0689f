find_package(CLI11 REQUIRED)
find_library(MUSTER_LIBCSV csv REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
if(NOT MUSTER_SERVER)
  list(FILTER sources EXCLUDE REGEX "/serve\\.cpp$")
endif()
# All of the program but the app, so that the two can be built side by side.
add_library(muster_code OBJECT ${sources})
muster_unity(muster_code)
target_include_directories(muster_code PRIVATE ${PROJECT_SOURCE_DIR}/apps)
target_link_libraries(muster_code PUBLIC muster_api CLI11::CLI11 ${MUSTER_LIBCSV})
add_executable(muster $<TARGET_OBJECTS:muster_code>)
set_target_properties(muster PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(muster PRIVATE muster_api ${MUSTER_LIBCSV})
if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # Loading these would be a good part of the time of a short command.
  target_link_options(muster PRIVATE -static-libstdc++ -static-libgcc)
endif()
set_source_files_properties(command_line.cpp PROPERTIES COMPILE_DEFINITIONS MUSTER_VERSION="${PROJECT_VERSION}")
if(MUSTER_SERVER)
  target_link_libraries(muster_code PUBLIC muster_server)
  target_link_libraries(muster PRIVATE muster_server muster_app)
  set_source_files_properties(main.cpp PROPERTIES COMPILE_DEFINITIONS MUSTER_SERVER)
endif()

# The man page and the completions come from the program's own help.
add_custom_command(TARGET muster POST_BUILD
  COMMAND muster generate man > muster.1
  COMMAND muster generate bash > muster.bash
  COMMAND muster generate zsh > muster.zsh
  COMMAND muster generate fish > muster.fish)
