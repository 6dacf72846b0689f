# muster_prepare(TARGET FUNCTION FILE...) compiles JSON files into a target, already parsed. They are then offered by
#   std::span<const muster::PreparedJson> muster::embedded::FUNCTION()
if(CMAKE_SYSTEM_NAME STREQUAL "WASI")
  # Without its --target, the same compiler builds for this machine.
  set(MUSTER_PREPARE_JSON ${PROJECT_BINARY_DIR}/prepare_json)
  add_custom_command(
    OUTPUT ${MUSTER_PREPARE_JSON}
    COMMAND ${CMAKE_CXX_COMPILER} -std=c++20 -isystem ${PROJECT_BINARY_DIR}/host-headers
            ${CMAKE_CURRENT_LIST_DIR}/prepare_json.cpp -o ${MUSTER_PREPARE_JSON}
    DEPENDS ${CMAKE_CURRENT_LIST_DIR}/prepare_json.cpp
    VERBATIM)
  add_custom_target(muster_prepare_json DEPENDS ${MUSTER_PREPARE_JSON})
else()
  set(MUSTER_PREPARE_JSON muster_prepare_json)
  add_executable(muster_prepare_json ${CMAKE_CURRENT_LIST_DIR}/prepare_json.cpp)
  target_link_libraries(muster_prepare_json PRIVATE nlohmann_json::nlohmann_json)
  # Optimising it would take longer than it runs.
  target_compile_options(muster_prepare_json PRIVATE -O0)
endif()

function(muster_prepare target function)
  set(output ${CMAKE_CURRENT_BINARY_DIR}/prepared_${function}.cpp)
  add_custom_command(
    OUTPUT ${output}
    COMMAND ${MUSTER_PREPARE_JSON} ${output} ${function} ${ARGN}
    DEPENDS ${ARGN} muster_prepare_json ${MUSTER_PREPARE_JSON}
    COMMENT "Preparing ${function}"
    VERBATIM)
  target_sources(${target} PRIVATE ${output})
  set_source_files_properties(${output} PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings
                                                   SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()
