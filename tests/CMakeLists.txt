find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

set(CMAKE_UNITY_BUILD OFF)
# Optimising instrumented tests would take longer than running them.
if(CMAKE_BUILD_TYPE STREQUAL Sanitize)
  add_compile_options(-O0 -fno-sanitize=fuzzer-no-link)
endif()

# kiai_tests(<folder> <library>...) builds tests/<folder> as one program, <last name>_test.
function(kiai_tests folder)
  cmake_path(GET folder FILENAME name)
  file(GLOB sources CONFIGURE_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/${folder}/*.cpp)
  if(NOT sources)
    return()
  endif()
  add_executable(${name}_test ${sources})
  target_include_directories(${name}_test PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
  target_link_libraries(${name}_test PRIVATE ${ARGN} GTest::gmock_main rapidcheck)
  gtest_discover_tests(${name}_test DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
                       WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
                       PROPERTIES ENVIRONMENT RC_PARAMS=seed=1)
endfunction()

file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
add_library(kiai_support STATIC ${support})
target_include_directories(kiai_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(kiai_support PUBLIC kiai_app)

kiai_tests(base kiai_base)
kiai_tests(formats kiai_formats)
kiai_tests(dice kiai_dice)
kiai_tests(odds kiai_odds gmpxx)
kiai_tests(rules kiai_support)
kiai_tests(games kiai_support)
foreach(game IN LISTS KIAI_GAMES)
  kiai_tests(games/${game} kiai_support)
endforeach()
kiai_tests(study kiai_support kiai_server)
kiai_tests(app kiai_support)
kiai_tests(campaign kiai_support SQLiteCpp)
kiai_tests(server kiai_support kiai_server)
kiai_tests(cli kiai_support)
add_dependencies(cli_test kiai)

# It is compiled and linted with the rest, but only the sanitize preset has a libFuzzer to link it to.
add_library(fuzz_targets OBJECT fuzz/fuzz.cpp)
target_link_libraries(fuzz_targets PUBLIC kiai_server)
if(CMAKE_BUILD_TYPE STREQUAL Sanitize)
  add_executable(fuzz)
  target_link_libraries(fuzz PRIVATE fuzz_targets -fsanitize=fuzzer)
endif()
