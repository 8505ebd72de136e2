#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace kiai::app {

constexpr std::size_t kMegabyte = std::size_t{1} << 20;

// A user's UTF-8 file without its byte-order mark; "-" is standard input. Refuses a larger one.
std::string read_text_file(const std::string& path, std::size_t most_bytes);

// Writes a file in the current folder under a name that is not taken yet, and returns its path.
std::string write_new_file(std::string_view stem, std::string_view extension,
                           std::string_view text);

}  // namespace kiai::app
