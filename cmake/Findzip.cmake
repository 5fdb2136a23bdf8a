# libzip's own CMake files fail unless its tools are installed too.
include(FindByFiles)
find_by_files(zip zip.h zip)
