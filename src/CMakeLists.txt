add_compile_options(-Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes)

# Makes the library deltawing_NAME of every C file under NAME/, but for those after WITHOUT.
function(add_layer name)
  cmake_parse_arguments(layer "" "" "USES;WITHOUT" ${ARGN})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${name}/*.c)
  list(REMOVE_ITEM sources "" ${layer_WITHOUT})
  if(NOT sources)
    return()
  endif()
  add_library(deltawing_${name} STATIC ${sources})
  target_include_directories(deltawing_${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
  target_link_libraries(deltawing_${name} PUBLIC ${layer_USES})
endfunction()

add_layer(base USES m)
add_layer(collision USES deltawing_base)
