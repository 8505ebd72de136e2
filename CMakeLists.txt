cmake_minimum_required(VERSION 3.25)
project(kiai VERSION 1.0.0 LANGUAGES C CXX)

option(KIAI_TESTS "Build the tests" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
# Designated initializers leave fields to their defaults on purpose.
add_compile_options(-Wall -Wextra -Wshadow -Wno-missing-field-initializers)
# When it optimises, GCC 12 warns falsely of overlap inside std::string, of a std::variant's other
# members, and of a pointer to a Play::Scope that the scope itself takes back.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_BUILD_TYPE STREQUAL Release)
  add_compile_options(-Wno-restrict -Wno-maybe-uninitialized -Wno-dangling-pointer)
endif()
# Clang warns of a deprecated call inside GCC 12's std::stable_sort.
add_compile_options($<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations>)

find_program(CCACHE ccache)
if(CCACHE)
  # pcg-cpp names __TIME__, for a seed that kiai never uses, and so would spoil the cache.
  set(CMAKE_CXX_COMPILER_LAUNCHER
      env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_SLOPPINESS=time_macros ${CCACHE})
endif()

include(cmake/libraries.cmake)
include(cmake/layers.cmake)
include(cmake/page.cmake)

kiai_layer(base PUBLIC fmt::fmt PRIVATE PkgConfig::utf8proc)
kiai_layer(formats PUBLIC kiai_base PRIVATE Boost::json tomlplusplus::tomlplusplus csv)
kiai_layer(dice PUBLIC kiai_base)
kiai_layer(odds PUBLIC kiai_dice gmp)
kiai_layer(rules PUBLIC kiai_dice Boost::headers)

add_executable(kiai_embed tools/embed.cpp)
target_link_libraries(kiai_embed PRIVATE kiai_formats)
kiai_games()
kiai_layer(study PUBLIC kiai_rules kiai_odds)

kiai_layer(render PUBLIC kiai_rules kiai_odds kiai_formats PRIVATE pugixml::pugixml qrcodegencpp)
kiai_page(kiai_render)
kiai_layer(campaign PUBLIC kiai_base Boost::headers PRIVATE SQLiteCpp SQLite::SQLite3)
kiai_layer(app PUBLIC kiai_render kiai_games kiai_study kiai_campaign PRIVATE minizip)
kiai_layer(server PUBLIC kiai_app PRIVATE Boost::url sodium)
kiai_layer(cli PUBLIC kiai_server PRIVATE CLI11::CLI11)
target_compile_definitions(kiai_cli PRIVATE KIAI_VERSION="${PROJECT_VERSION}")

# Apart from the unity build: files with a large library of their own, or with a using-directive.
set_source_files_properties(
  src/app/bundle.cpp src/cli/arguments.cpp src/formats/toml.cpp
  src/server/http.cpp src/server/http_message.cpp
  src/games/touhou/card_picture.cpp src/render/odds_chart.cpp
  src/render/svg.cpp
  PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

add_executable(kiai src/main.cpp)
target_link_libraries(kiai PRIVATE kiai_cli)
include(cmake/package.cmake)

add_executable(odds_bench bench/odds.cpp)
target_link_libraries(odds_bench PRIVATE kiai_odds)

if(KIAI_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
