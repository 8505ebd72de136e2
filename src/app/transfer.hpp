#pragma once

#include <string>
#include <string_view>

#include "app/binder.hpp"
#include "app/output.hpp"

// Whole campaigns out and in.
namespace kiai::app {

// JSON lines: a heading, then each change with what it wrote, then the dice log.
void export_campaign(Binder& binder, Output& out);

// Takes an export or characters' files, all or nothing, and says what came in. An export brings its
// whole history into an empty campaign, and only what it holds now into any other.
std::string import_text(Binder& binder, std::string_view text, std::string_view file);

}  // namespace kiai::app
