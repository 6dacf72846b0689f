# CMake knows this platform only from version 3.31 on, and complains without a file for it.
set(WASI 1)
# The linker needs no index of an archive, and the system's archiver may be too old to read the compiler's bitcode.
set(CMAKE_CXX_ARCHIVE_CREATE "<CMAKE_AR> qcS <TARGET> <OBJECTS>")
set(CMAKE_CXX_ARCHIVE_FINISH "")
