# libmuster.a holds the whole engine, so that those who install it need none of the engine's own dependencies.
get_property(layers DIRECTORY ${PROJECT_SOURCE_DIR}/src PROPERTY BUILDSYSTEM_TARGETS)
list(TRANSFORM layers REPLACE "(.+)" "$<TARGET_OBJECTS:\\1>")

add_library(muster_library STATIC muster.cpp assist.cpp arena.cpp play.cpp ${layers})
set_target_properties(muster_library PROPERTIES UNITY_BUILD ON)
target_include_directories(muster_library PRIVATE ..)
add_library(Muster::muster ALIAS muster_library)
set_target_properties(muster_library PROPERTIES OUTPUT_NAME muster EXPORT_NAME muster)
target_sources(muster_library PUBLIC FILE_SET HEADERS BASE_DIRS ${PROJECT_SOURCE_DIR}/include
                                     FILES ${PROJECT_SOURCE_DIR}/include/muster/muster.hpp)
target_compile_features(muster_library PUBLIC cxx_std_20)
target_compile_definitions(muster_library PRIVATE MUSTER_VERSION="${PROJECT_VERSION}")
target_link_libraries(muster_library PRIVATE $<BUILD_INTERFACE:muster_api>)
