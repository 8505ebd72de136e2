# Bundles web/ and compiles the files into `target`, as render::web_file.
function(kiai_page target)
  find_program(NPM npm REQUIRED)
  find_program(NODE node REQUIRED)
  set(web ${PROJECT_SOURCE_DIR}/web)
  set(bundle ${PROJECT_BINARY_DIR}/page)
  # If ./check has installed them, with the tools for tests, that stands.
  set(installed ${web}/node_modules/.package-lock.json)
  add_custom_command(
    OUTPUT ${bundle}.installed
    COMMAND sh -c "[ '${installed}' -nt package-lock.json ] || '${NPM}' ci --omit=dev --no-audit --no-fund"
    COMMAND ${CMAKE_COMMAND} -E touch ${bundle}.installed
    DEPENDS ${web}/package-lock.json
    WORKING_DIRECTORY ${web}
    COMMENT "Installing the page's packages"
    VERBATIM)

  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${web}/src/*)
  add_custom_command(
    OUTPUT ${bundle}.cpp
    COMMAND ${NODE} build.mjs ${bundle}
    COMMAND ${CMAKE_COMMAND} -D FOLDER=${bundle} -P ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/embed_page.cmake
    DEPENDS ${bundle}.installed ${web}/build.mjs ${sources}
    WORKING_DIRECTORY ${web}
    COMMENT "Bundling the page"
    VERBATIM)
  target_sources(${target} PRIVATE ${bundle}.cpp)
  set_source_files_properties(${bundle}.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()
