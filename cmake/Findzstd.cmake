# Not every system ships zstd's own CMake files.
include(FindByFiles)
find_by_files(zstd zstd.h zstd)
