# muster_embed(TARGET FUNCTION BASE_DIR FILE...) compiles files into a target. They are then offered by
#   std::span<const muster::EmbeddedFile> muster::embedded::FUNCTION()
# under their paths below BASE_DIR.
if(NOT CMAKE_SCRIPT_MODE_FILE)
  function(muster_embed target function base_dir)
    set(output ${CMAKE_CURRENT_BINARY_DIR}/embedded_${function}.cpp)
    add_custom_command(
      OUTPUT ${output}
      COMMAND ${CMAKE_COMMAND} -DOUTPUT=${output} -DFUNCTION=${function} -DBASE_DIR=${base_dir} "-DFILES=${ARGN}"
              -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
      DEPENDS ${ARGN} ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
      COMMENT "Embedding ${function}"
      VERBATIM)
    target_sources(${target} PRIVATE ${output})
    set_source_files_properties(${output} PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)
  endfunction()
  return()
endif()

list(LENGTH FILES count)
set(entries "")
foreach(file IN LISTS FILES)
  file(RELATIVE_PATH name ${BASE_DIR} ${file})
  file(SIZE ${file} size)
  file(READ ${file} bytes HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
  string(APPEND entries "    {\"${name}\", {\"${bytes}\", ${size}}},\n")
endforeach()
file(WRITE ${OUTPUT} "#include <array>
#include \"core/embedded.hpp\"
namespace muster::embedded {
std::span<const EmbeddedFile> ${FUNCTION}() {
  static constexpr std::array<EmbeddedFile, ${count}> files{{\n${entries}  }};
  return files;
}
}
")
