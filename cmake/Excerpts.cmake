# The code that the labs show is cut out of the code that they run, so the two cannot differ. A source marks it so:
#
#     /* Excerpt MOVE */
#     x += speed * dt;
#     NOTE(notes, "x = %.1f", x);
#     /* End of excerpt */
#
# and the build defines EXCERPT_MOVE: see src/screens/labs/common/excerpt.h. A NOTE is left out of the text.
# Included, this file gives add_excerpts. The build then runs it as a script, to do the cutting.

# Gives TARGET the excerpts of every C file under FOLDER.
function(add_excerpts target folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.c)
  set(script ${CMAKE_CURRENT_FUNCTION_LIST_FILE})
  set(output ${CMAKE_CURRENT_BINARY_DIR}/excerpts.c)
  add_custom_command(OUTPUT ${output} DEPENDS ${script} ${sources} VERBATIM
                     COMMAND ${CMAKE_COMMAND} -DFOLDER=${folder} -DOUTPUT=${output} -P ${script})
  target_sources(${target} PRIVATE ${output})
endfunction()

if(NOT CMAKE_SCRIPT_MODE_FILE)
  return()
endif()
cmake_policy(VERSION 3.18)

# Takes the first line of `rest` into `line`, and counts it in `number`. C cannot be split as a CMake list, which has
# its own uses for semicolons and brackets.
macro(take_line)
  string(FIND "${rest}" "\n" length)
  if(length EQUAL -1)
    message(FATAL_ERROR "${source}: the excerpt ${name} has no /* End of excerpt */")
  endif()
  string(SUBSTRING "${rest}" 0 ${length} line)
  math(EXPR length "${length} + 1")
  string(SUBSTRING "${rest}" ${length} -1 rest)
  math(EXPR number "${number} + 1")
endmacro()

# Adds the excerpts of one source to `code`.
function(cut_excerpts source)
  file(READ "${source}" rest)
  string(REPLACE "\r" "" rest "${rest}")
  set(number 0)
  while(rest MATCHES "/\\* Excerpt ")
    take_line()
    if(NOT line MATCHES "^( *)/\\* Excerpt ([A-Z0-9_]+) \\*/$")
      continue()
    endif()
    string(LENGTH "${CMAKE_MATCH_1}" indent)
    set(name ${CMAKE_MATCH_2})
    set(count 0)
    set(is_in_note FALSE)
    string(APPEND code "\nstatic const CodeLine LINES_OF_${name}[] = {\n")
    take_line()
    while(NOT line MATCHES "/\\* End of excerpt \\*/")
      if(is_in_note OR line MATCHES "^ *NOTE\\(")
        set(is_in_note TRUE)
        if(line MATCHES ";$")
          set(is_in_note FALSE)
        endif()
      elseif(NOT line STREQUAL "")
        string(SUBSTRING "${line}" ${indent} -1 line)
        string(REGEX REPLACE "([\\\\\"])" "\\\\\\1" line "${line}")
        string(APPEND code "    {\"${line}\", ${number}},\n")
        math(EXPR count "${count} + 1")
      endif()
      take_line()
    endwhile()
    string(APPEND code "};\nconst Excerpt EXCERPT_${name} = {LINES_OF_${name}, ${count}, ${number}};\n")
  endwhile()
  set(code "${code}" PARENT_SCOPE)
endfunction()

set(code "/* Made by cmake/Excerpts.cmake. */\n#include \"screens/labs/common/excerpt.h\"\n")
file(GLOB_RECURSE sources "${FOLDER}/*.c")
foreach(source ${sources})
  cut_excerpts("${source}")
endforeach()
file(WRITE "${OUTPUT}" "${code}")
