enable_language(RC)

add_custom_command(OUTPUT deltawing.ico DEPENDS make_icon.py ${PROJECT_SOURCE_DIR}/assets/ui/icon.png VERBATIM
                   COMMAND /usr/bin/python3 ${CMAKE_CURRENT_SOURCE_DIR}/make_icon.py
                           ${PROJECT_SOURCE_DIR}/assets/ui/icon.png deltawing.ico)
configure_file(deltawing.manifest deltawing.manifest)
configure_file(deltawing.rc deltawing.rc)
add_library(resources OBJECT ${CMAKE_CURRENT_BINARY_DIR}/deltawing.rc)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/deltawing.rc PROPERTIES OBJECT_DEPENDS
                            "${CMAKE_CURRENT_BINARY_DIR}/deltawing.ico;${CMAKE_CURRENT_BINARY_DIR}/deltawing.manifest")

# The stack is as large as Linux's, which the limits were set for.
target_sources(deltawing PRIVATE $<TARGET_OBJECTS:resources>)
target_link_options(deltawing PRIVATE -mwindows -static -s LINKER:--stack,8388608 LINKER:--undefined=WinMain)

add_executable(console console_windows.c $<TARGET_OBJECTS:resources>)
target_link_options(console PRIVATE -static -s)
set_target_properties(console PROPERTIES OUTPUT_NAME deltawing SUFFIX .com)
add_dependencies(deltawing console)

add_executable(holder EXCLUDE_FROM_ALL ../../tests/ports/holder_windows.c $<TARGET_OBJECTS:resources>)
target_link_libraries(holder PRIVATE deltawing_files)

install(TARGETS deltawing console DESTINATION .)
install(DIRECTORY ../../assets ../../levels ../../mods ../../docs DESTINATION . PATTERN source EXCLUDE)
install(FILES README.txt ${PROJECT_BINARY_DIR}/LICENCES.txt DESTINATION .)

set(CPACK_GENERATOR ZIP)
set(CPACK_PACKAGE_FILE_NAME deltawing-${PROJECT_VERSION}-windows)
include(CPack)
