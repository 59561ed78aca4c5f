option(MAKE10_FUZZ "Build the libFuzzer targets, which need Clang" OFF)
set(MAKE10_FUZZ_ARGS "" CACHE STRING "What CTest passes to each libFuzzer target")

# GoogleTest is built from source, to get the same compiler and sanitizers as the core.
# Debian's copy of that source saves the download.
include(FetchContent)
if(EXISTS /usr/src/googletest/CMakeLists.txt)
  set(FETCHCONTENT_SOURCE_DIR_GOOGLETEST /usr/src/googletest CACHE PATH "GoogleTest's source")
endif()
set(CMAKE_POLICY_VERSION_MINIMUM 3.10)
set(INSTALL_GTEST OFF)
set(gtest_disable_pthreads ON CACHE BOOL "The core has no threads")
FetchContent_Declare(googletest SYSTEM
  GIT_REPOSITORY https://github.com/google/googletest.git
  GIT_TAG release-1.12.1
  GIT_SHALLOW ON)
FetchContent_MakeAvailable(googletest)
target_compile_options(gtest PRIVATE -w)
target_compile_options(gmock PRIVATE -w)

file(GLOB core_tests CONFIGURE_DEPENDS core/*.cpp)
add_executable(make10_tests ${core_tests})
target_link_libraries(make10_tests PRIVATE make10_core GTest::gmock GTest::gtest_main)
if(EMSCRIPTEN)
  # Node would take a .js file in this package for an ES module.
  set_target_properties(make10_tests PROPERTIES SUFFIX .cjs)
  target_link_options(make10_tests PRIVATE
    -O1 -sNODERAWFS -sEXIT_RUNTIME -sALLOW_MEMORY_GROWTH -sSTACK_OVERFLOW_CHECK=2
    # The stack of the shipped module, so that what would overflow there fails here.
    $<FILTER:$<TARGET_PROPERTY:make10_wasm,LINK_OPTIONS>,INCLUDE,STACK_SIZE>)
endif()
include(GoogleTest)
gtest_discover_tests(make10_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)

if(MAKE10_FUZZ)
  add_custom_target(make10_fuzzers)
  file(GLOB fuzzers CONFIGURE_DEPENDS fuzz/*.cpp)
  foreach(source IN LISTS fuzzers)
    cmake_path(GET source STEM name)
    add_executable(fuzz_${name} ${source})
    target_link_libraries(fuzz_${name} PRIVATE make10_core)
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
    add_dependencies(make10_fuzzers fuzz_${name})

    file(GLOB dictionary CONFIGURE_DEPENDS fuzz/${name}.dict)
    list(TRANSFORM dictionary PREPEND -dict=)
    set(corpus ${PROJECT_BINARY_DIR}/corpus/${name})
    file(MAKE_DIRECTORY ${corpus})
    add_test(NAME fuzz_${name} WORKING_DIRECTORY ${corpus} COMMAND fuzz_${name}
      -artifact_prefix=${PROJECT_BINARY_DIR}/${name}- ${dictionary} ${MAKE10_FUZZ_ARGS})
  endforeach()
endif()

if(NOT EMSCRIPTEN)
  add_subdirectory(extending)
  add_executable(bench_shortcuts EXCLUDE_FROM_ALL benchmarks/shortcuts.cpp)
  target_link_libraries(bench_shortcuts PRIVATE make10_core)
  add_executable(fit_difficulty EXCLUDE_FROM_ALL difficulty/fit.cpp)
  target_link_libraries(fit_difficulty PRIVATE make10_core)
endif()
