# Static where the system has it: the program is then one file to copy, and every command starts sooner.
find_library(SQLite3_LIBRARY NAMES libsqlite3.a sqlite3 REQUIRED)
find_library(MUSTER_sodium_LIBRARY NAMES libsodium.a sodium REQUIRED)
find_path(MUSTER_sodium_ROOT sodium.h REQUIRED)
set(ZLIB_USE_STATIC_LIBS ON)

find_package(Boost 1.81 CONFIG REQUIRED)
find_package(SQLite3 3.38 REQUIRED)
find_package(SQLiteCpp 3.2 REQUIRED)
find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(muster_server STATIC ${sources})
muster_unity(muster_server)
# Alone, so that an edit to the routes does not compile Boost.Beast again.
set_source_files_properties(listener.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_include_directories(muster_server PUBLIC ${PROJECT_SOURCE_DIR}/apps)
target_include_directories(muster_server SYSTEM PRIVATE ${MUSTER_sodium_ROOT})
target_link_libraries(muster_server PUBLIC muster_api SQLiteCpp
                      PRIVATE Boost::headers SQLite::SQLite3 Threads::Threads ZLIB::ZLIB ${MUSTER_sodium_LIBRARY} m)

muster_embed(muster_server openapi ${CMAKE_CURRENT_SOURCE_DIR} ${CMAKE_CURRENT_SOURCE_DIR}/openapi.json)

# The app is built apart, by Node. Without it the server has only the API, and says so.
set(MUSTER_APP_DIR ${PROJECT_SOURCE_DIR}/build/web CACHE PATH "The built browser app, to compile into the server")
file(GLOB_RECURSE app_files CONFIGURE_DEPENDS ${MUSTER_APP_DIR}/*)
add_library(muster_app STATIC)
target_include_directories(muster_app PRIVATE ${PROJECT_SOURCE_DIR}/src)
muster_embed(muster_app app_files ${MUSTER_APP_DIR} ${app_files})
