#pragma once

#include <pugixml.hpp>

#include "rules/family.hpp"

namespace kiai::render {

// An SVG with a row for each generation, in the colour of the text around it.
void draw_family_tree(pugi::xml_node parent, const Kin& kin);

}  // namespace kiai::render
