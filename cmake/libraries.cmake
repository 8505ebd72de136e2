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

# Static, like Boost, so that commands which work out no odds do not load it.
find_library(GMP_LIBRARY NAMES libgmp.a gmp REQUIRED)
add_library(gmp UNKNOWN IMPORTED)
set_target_properties(gmp PROPERTIES IMPORTED_LOCATION ${GMP_LIBRARY})

# Static too, for the few exports that are a zip.
find_library(MINIZIP_LIBRARY NAMES libminizip.a minizip REQUIRED)
find_library(ZLIB_LIBRARY NAMES libz.a z REQUIRED)
add_library(minizip UNKNOWN IMPORTED)
set_target_properties(minizip PROPERTIES IMPORTED_LOCATION ${MINIZIP_LIBRARY}
                                         INTERFACE_LINK_LIBRARIES ${ZLIB_LIBRARY})
