# What find_package(Deltawing) reads, once it is installed.
include(${CMAKE_CURRENT_LIST_DIR}/DeltawingTargets.cmake)

foreach(deltawing_component ${Deltawing_FIND_COMPONENTS})
  if(TARGET Deltawing::${deltawing_component})
    set(Deltawing_${deltawing_component}_FOUND TRUE)
  elseif(Deltawing_FIND_REQUIRED_${deltawing_component})
    set(Deltawing_FOUND FALSE)
    set(Deltawing_NOT_FOUND_MESSAGE "Deltawing has collision and timing, but no ${deltawing_component}")
  endif()
endforeach()
