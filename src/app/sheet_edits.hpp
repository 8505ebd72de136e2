#pragma once

#include <span>

#include "rules/sheet.hpp"

// Sheets that are made from several samples, so that no game need describe them.
namespace kiai::app {

// What all the sheets say alike, with the first one's pictures if it is nothing but a picture.
Sheet common_part(std::span<const Sheet> sheets);

// To fill in by hand: what most of the sheets have, with nothing written in.
Sheet blank_form(std::span<const Sheet> sheets);

}  // namespace kiai::app
