#pragma once

#include <filesystem>
#include <string>

#include "app/bundle.hpp"

namespace kiai::cli {

// Writes the files where -o says: as one file, as a zip, or into a folder. Nothing is ever deleted,
// and a note that is not as kiai wrote it is never replaced.
void save_bundle(const app::Bundle& bundle, const std::string& target,
                 const std::filesystem::path& campaign, app::Output& out);

}  // namespace kiai::cli
