# The operators' table is fixed at compile time, so these tests compile the solver again with theirs.
set(core ${PROJECT_SOURCE_DIR}/core)
file(GLOB solver CONFIGURE_DEPENDS
  ${core}/numbers/*.cpp ${core}/rules/*.cpp ${core}/support/*.cpp
  ${core}/search/*.cpp ${core}/expression/*.cpp ${core}/ideas/*.cpp)
add_executable(make10_extending_tests extending_test.cpp ${solver}
  ${core}/coach/closest.cpp ${core}/coach/nearest.cpp ${core}/coach/rescue.cpp
  ${core}/coach/targets.cpp)
target_include_directories(make10_extending_tests PRIVATE ${core})
target_compile_options(make10_extending_tests PRIVATE
  "SHELL:-include ${CMAKE_CURRENT_SOURCE_DIR}/more_operators.hpp")
target_link_libraries(make10_extending_tests PRIVATE GTest::gmock GTest::gtest_main)
gtest_discover_tests(make10_extending_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)
add_dependencies(make10_tests make10_extending_tests)
