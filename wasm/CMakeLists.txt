# The bindings are compiled into the module itself: from a static library they would be dropped.
file(GLOB bindings CONFIGURE_DEPENDS bindings/*.cpp)
add_executable(make10_wasm ${bindings})
file(GLOB glue glue/*.js)
set_target_properties(make10_wasm PROPERTIES OUTPUT_NAME engine LINK_DEPENDS "${glue}")
# Of two JavaScript libraries, the later wins.
target_link_libraries(make10_wasm PRIVATE
  make10_core embind --js-library=${CMAKE_CURRENT_SOURCE_DIR}/glue/lighter-embind.js)
target_compile_options(make10_wasm PRIVATE -Oz -flto -msimd128 -fno-exceptions -fno-rtti)
# Only messages about faulty bindings would use the names of types.
target_compile_definitions(make10_wasm PRIVATE EMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0)
target_link_options(make10_wasm PRIVATE
  # Each function keeps the level that it was compiled at, so this hardly slows the search.
  -Oz
  # A second round of Binaryen still finds something to remove, and inlines the tiniest functions.
  -sBINARYEN_EXTRA_PASSES=--always-inline-max-function-size=8,-Oz
  -fno-exceptions
  -fno-rtti
  # Outside the hot files, inlining costs more bytes than it saves.
  LINKER:-mllvm,-inline-threshold=-10
  # Names, by which split.js tells the functions apart.
  --profiling-funcs
  -sMODULARIZE
  -sEXPORT_ES6
  # The package fetches and starts the wasm itself, so the loader is the same everywhere.
  -sMINIMAL_RUNTIME
  -sENVIRONMENT=web
  -sINCOMING_MODULE_JS_API=[]
  --pre-js=${CMAKE_CURRENT_SOURCE_DIR}/glue/instantiate.js
  -sFILESYSTEM=0
  -sTEXTDECODER=2
  # No eval, so that the page can keep a strict Content-Security-Policy.
  -sDYNAMIC_EXECUTION=0
  -sMALLOC=emmalloc
  -sINITIAL_HEAP=1MB
  -sALLOW_MEMORY_GROWTH
  -sMAXIMUM_MEMORY=128MB
  # The search recurses through every number and every stack of one-sided operators.
  -sSTACK_SIZE=512KB
  "SHELL:--emit-tsd engine.d.ts")
