# kiai_layer(<folder> [PUBLIC|PRIVATE <library>...]) builds src/<folder> as kiai_<last name>.
# Its headers are reached through a link of their own, so that a layer can include only the layers
# that it is linked to.
function(kiai_layer folder)
  cmake_path(GET folder FILENAME name)
  cmake_path(GET folder PARENT_PATH parent)
  set(root ${PROJECT_BINARY_DIR}/layers/${name})
  file(MAKE_DIRECTORY ${root}/${parent})
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/src/${folder} ${root}/${folder} SYMBOLIC)

  file(GLOB sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/${folder}/*.cpp)
  add_library(kiai_${name} STATIC ${sources})
  target_include_directories(kiai_${name} PUBLIC ${root})
  target_link_libraries(kiai_${name} ${ARGN})
endfunction()

# Every folder of data/ is a game: its code in src/games/<id>, with the data compiled in.
function(kiai_games)
  kiai_layer(games PUBLIC kiai_rules)
  set(data ${PROJECT_SOURCE_DIR}/data)
  file(GLOB ids CONFIGURE_DEPENDS RELATIVE ${data} ${data}/*)
  foreach(id IN LISTS ids)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${data}/${id}/*.toml)
    set(embedded ${PROJECT_BINARY_DIR}/embedded/${id}.cpp)
    add_custom_command(
      OUTPUT ${embedded}
      COMMAND kiai_embed ${id} ${embedded} ${files}
      DEPENDS kiai_embed ${files}
      COMMENT "Embedding data/${id}"
      VERBATIM)
    kiai_layer(games/${id} PUBLIC kiai_rules)
    target_sources(kiai_${id} PRIVATE ${embedded})
    # game.cpp instantiates the reader and writer of every struct, which takes a job's whole memory.
    set_source_files_properties(${embedded} src/games/${id}/game.cpp
                                PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    target_link_libraries(kiai_games PUBLIC kiai_${id})
  endforeach()
  set(KIAI_GAMES ${ids} PARENT_SCOPE)
endfunction()
