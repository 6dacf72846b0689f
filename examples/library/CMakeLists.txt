cmake_minimum_required(VERSION 3.25)
project(Recruit LANGUAGES CXX)

set(MUSTER_GIT_URL "" CACHE STRING "Where to fetch Muster from; leave it empty to use the installed one")
set(MUSTER_GIT_TAG main CACHE STRING "The tag or commit to fetch")

if(MUSTER_GIT_URL)
  include(FetchContent)
  FetchContent_Declare(Muster GIT_REPOSITORY ${MUSTER_GIT_URL} GIT_TAG ${MUSTER_GIT_TAG})
  FetchContent_MakeAvailable(Muster)
else()
  find_package(Muster 0.1 REQUIRED)
endif()

add_executable(recruit recruit.cpp)
target_link_libraries(recruit PRIVATE Muster::muster)
