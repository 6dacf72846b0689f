# One library for each layer, linked in the direction that includes may point.
function(muster_layer name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
  add_library(muster_${name} STATIC ${sources})
  muster_unity(muster_${name})
  target_include_directories(muster_${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
  target_link_libraries(muster_${name} PUBLIC ${ARGN})
  # WebAssembly has no exceptions, and the engine must behave the same everywhere.
  target_compile_options(muster_${name} PRIVATE -fno-exceptions ${MUSTER_ENGINE_FLAGS})
endfunction()

function(muster_game name)
  muster_layer(${name} muster_core)
  file(GLOB tables CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/rules/${name}/*.json)
  muster_prepare(muster_${name} ${name}_rules ${tables})
endfunction()

muster_layer(core muster_headers)
muster_embed(muster_core sheet_styles ${CMAKE_CURRENT_SOURCE_DIR}/core ${CMAKE_CURRENT_SOURCE_DIR}/core/sheet.css)

muster_game(swords)
file(GLOB packs CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/rules/packs/*.json)
muster_prepare(muster_swords swords_packs ${packs})
muster_game(arena)

muster_layer(api muster_swords muster_arena)

# Alone, so that an edit to its neighbours does not compile nlohmann/json again.
set_source_files_properties(core/json_parse.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

if(WASI AND MUSTER_SMALL_WASM)
  # Most of the time of a key press in the app is spent in these, so they alone are built for speed.
  set_source_files_properties(core/json.cpp core/json_write.cpp core/fields.cpp core/message.cpp api/changes.cpp
                              PROPERTIES COMPILE_OPTIONS -O2)
elseif(CMAKE_BUILD_TYPE STREQUAL "Release" AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # Most of the time of a command is spent in these, and at -O2 each character and member would take a call.
  set_source_files_properties(core/json.cpp core/json_parse.cpp core/json_write.cpp core/reader.cpp core/embedded.cpp
                              PROPERTIES COMPILE_OPTIONS "-O3;-finline-limit=1000")
endif()
