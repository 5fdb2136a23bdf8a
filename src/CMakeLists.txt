if(DELTAWING_GAME)
  add_compile_options(-Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes)
endif()

# A file whose name ends in one of these words is for those systems alone. A browser has POSIX's calls.
if(EMSCRIPTEN)
  set(other_systems "windows|desktop")
elseif(WIN32)
  set(other_systems "posix|browser")
else()
  set(other_systems "windows|browser")
endif()

# Makes the library deltawing_NAME of every C file under NAME/, but for those after WITHOUT.
function(add_layer name)
  cmake_parse_arguments(layer "" "" "USES;WITHOUT" ${ARGN})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${name}/*.c)
  list(REMOVE_ITEM sources "" ${layer_WITHOUT})
  list(FILTER sources EXCLUDE REGEX "_(${other_systems})\\.c$")
  add_library(deltawing_${name} STATIC ${sources})
  target_include_directories(deltawing_${name} BEFORE PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)
  target_link_libraries(deltawing_${name} PUBLIC ${layer_USES})
endfunction()

# Where the processor has a fused multiply-add, GCC's vectoriser uses it in spite of -ffp-contract=off, when x adds a
# product and y subtracts one. The collision layer is a quarter slower without the vectoriser, so .ci/run looks there.
function(keep_from_vectorising)
  foreach(layer ${ARGN})
    target_compile_options(deltawing_${layer} PRIVATE $<$<C_COMPILER_ID:GNU>:-fno-tree-vectorize>)
  endforeach()
endfunction()

# These three are the library. Its headers do arithmetic inline, so whatever includes them needs the same flag.
add_layer(base USES m)
add_layer(collision USES deltawing_base)
add_layer(timing USES deltawing_base)
keep_from_vectorising(base)
target_compile_options(deltawing_base PUBLIC $<$<COMPILE_LANGUAGE:C,CXX>:${EXACT_ARITHMETIC}>)
foreach(layer base collision timing)
  target_compile_options(deltawing_${layer} PRIVATE -fno-math-errno)
  set_target_properties(deltawing_${layer} PROPERTIES C_STANDARD 11 EXPORT_NAME ${layer})
  add_library(Deltawing::${layer} ALIAS deltawing_${layer})
endforeach()
if(NOT DELTAWING_GAME)
  return()
endif()

set(file_libraries SDL2_image::SDL2_image SDL2::SDL2 PNG::PNG $<TARGET_NAME_IF_EXISTS:Iconv::Iconv>)
if(HAS_ZIPS)
  add_layer(files USES deltawing_base ${file_libraries} zip::zip ZLIB::ZLIB WITHOUT files/absent/zip_file.c)
else()
  add_layer(files USES deltawing_base ${file_libraries} WITHOUT files/zip_file.c)
endif()
add_layer(content USES deltawing_files deltawing_collision ${TILED_LIBRARIES} WITHOUT ${TILED_UNUSED_FILES})
add_layer(game USES deltawing_content)
add_layer(pilot USES deltawing_game)
add_layer(endless USES deltawing_pilot)
keep_from_vectorising(game pilot endless)

add_layer(workshop USES deltawing_pilot)
add_layer(run USES deltawing_game deltawing_timing)
add_layer(platform USES deltawing_base SDL2::SDL2)
if(NOT DELTAWING_PORT) # whose data is only ever beside it
  file(RELATIVE_PATH data_from_program ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR}/deltawing)
  set_source_files_properties(platform/folders.c PROPERTIES COMPILE_DEFINITIONS
                              "SOURCE_FOLDER=\"${PROJECT_SOURCE_DIR}\";INSTALLED_FOLDER=\"${data_from_program}\"")
endif()

add_layer(profile USES deltawing_content deltawing_platform)

if(SDL2_mixer_FOUND)
  add_layer(view USES deltawing_game SDL2_ttf::SDL2_ttf SDL2_mixer::SDL2_mixer WITHOUT view/speaker_silent.c)
else()
  add_layer(view USES deltawing_game SDL2_ttf::SDL2_ttf WITHOUT view/speaker_mixer.c)
endif()
add_layer(screens USES deltawing_view deltawing_run deltawing_workshop deltawing_endless deltawing_profile)
set_source_files_properties(screens/menus/sharing.c PROPERTIES COMPILE_DEFINITIONS "SITE=\"${DELTAWING_SITE}\"")
add_layer(app USES deltawing_screens WITHOUT app/main.c)

add_executable(deltawing app/main.c)
target_compile_definitions(deltawing PRIVATE VERSION="${PROJECT_VERSION}")
target_link_libraries(deltawing PRIVATE $<TARGET_NAME_IF_EXISTS:SDL2::SDL2main> deltawing_app)
set_target_properties(deltawing PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
