# CMake knows this platform only from version 3.31 on, and complains without a file for it.
set(WASI 1)
