set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

find_program(MUSTER_CCACHE ccache)
if(MUSTER_CCACHE AND PROJECT_IS_TOP_LEVEL AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  set(CMAKE_CXX_COMPILER_LAUNCHER ${MUSTER_CCACHE})
endif()

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                    -Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  # g++ 12 reports these inside its own std::string and std::variant once they are inlined.
  add_compile_options(-Wno-restrict -Wno-maybe-uninitialized)
endif()
set(CMAKE_COMPILE_WARNING_AS_ERROR ${MUSTER_WARNINGS_ARE_ERRORS})

if(CMAKE_SYSTEM_NAME STREQUAL "WASI")
  if(MUSTER_SMALL_WASM)
    # The module is most of what a browser fetches. Clang also runs wasm-opt on it, when that is installed.
    add_compile_options(-Oz -flto -fwhole-program-vtables -fvirtual-function-elimination)
    add_link_options(-Oz -flto)
  else()
    add_compile_options(-O0)
    add_link_options(-O0)
  endif()
  # Without this, fmt links all of the standard library's locales.
  add_compile_definitions(FMT_STATIC_THOUSANDS_SEPARATOR=',')
endif()
