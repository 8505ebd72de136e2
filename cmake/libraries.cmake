find_package(PkgConfig REQUIRED)

set(Boost_USE_STATIC_LIBS ON) # one library fewer to load at each start
find_package(Boost 1.81 CONFIG REQUIRED COMPONENTS json url)
find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(pugixml REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(SQLiteCpp REQUIRED)
find_package(tomlplusplus REQUIRED)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)

# These two ship no package file.
find_library(CSV_LIBRARY csv REQUIRED)
add_library(csv UNKNOWN IMPORTED)
set_target_properties(csv PROPERTIES IMPORTED_LOCATION ${CSV_LIBRARY})
find_path(PCG_INCLUDE_DIR pcg_random.hpp REQUIRED)
include_directories(SYSTEM ${PCG_INCLUDE_DIR})

# Static, like Boost, so that the commands which do not use them do not load them.
foreach(name gmp sodium qrcodegencpp minizip z)
  find_library(${name}_LIBRARY NAMES lib${name}.a ${name} REQUIRED)
  add_library(${name} UNKNOWN IMPORTED)
  set_target_properties(${name} PROPERTIES IMPORTED_LOCATION ${${name}_LIBRARY})
endforeach()
set_target_properties(minizip PROPERTIES INTERFACE_LINK_LIBRARIES z)
