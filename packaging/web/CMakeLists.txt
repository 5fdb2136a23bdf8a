# A frame is a call that returns, so there is no ASYNCIFY; and with no threads, the host needs no special headers.
set(library ${CMAKE_CURRENT_SOURCE_DIR}/library.js)
target_link_options(deltawing PRIVATE
  -O2 --js-library ${library} -sUSE_SDL=0 -sENVIRONMENT=web,worker -sMODULARIZE -sEXPORT_ES6 -sINVOKE_RUN=0
  -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=67108864 -sTOTAL_STACK=8388608 -sFORCE_FILESYSTEM -sDYNAMIC_EXECUTION=0
  -sEXPORTED_FUNCTIONS=_main,_malloc,_free -sEXPORTED_RUNTIME_METHODS=FS,ENV,allocateUTF8)
set_target_properties(deltawing PROPERTIES SUFFIX .mjs LINK_DEPENDS ${library})

# Sound is mixed on the page's only thread, so there must be enough of it to outlast a slow frame.
target_compile_definitions(deltawing_view PRIVATE BUFFER_FRAMES=2048)
