# cmake -D FOLDER=<bundled page> -P embed_page.cmake writes <bundled page>.cpp.
set(source [[#include "render/html.hpp"
std::optional<std::string_view> kiai::render::web_file(std::string_view name) {
  using namespace std::literals;
]])
file(GLOB names RELATIVE ${FOLDER} ${FOLDER}/*)
foreach(name IN LISTS names)
  file(READ ${FOLDER}/${name} text)
  string(APPEND source "  if (name == \"${name}\") return R\"kiai(${text})kiai\"sv;\n")
endforeach()
file(WRITE ${FOLDER}.cpp "${source}  return std::nullopt;\n}\n")
