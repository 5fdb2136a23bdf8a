# Not every system ships cJSON's own CMake files.
include(FindByFiles)
find_by_files(cJSON cjson/cJSON.h cjson)
