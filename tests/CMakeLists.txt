find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

# kiai_tests(<folder> <library>...) builds tests/<folder> as one program, <last name>_test.
function(kiai_tests folder)
  cmake_path(GET folder FILENAME name)
  file(GLOB sources CONFIGURE_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/${folder}/*.cpp)
  if(NOT sources)
    return()
  endif()
  add_executable(${name}_test ${sources})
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
kiai_tests(rules kiai_support)
kiai_tests(games kiai_support)
foreach(game IN LISTS KIAI_GAMES)
  kiai_tests(games/${game} kiai_support)
endforeach()
kiai_tests(render kiai_support)
kiai_tests(app kiai_support)
kiai_tests(cli kiai_support)
