#pragma once

#include <string>
#include <string_view>

#include <boost/crc.hpp>
#include <fmt/core.h>

namespace kiai::render {

// Eight hexadecimal digits.
inline std::string checksum(std::string_view text) {
  boost::crc_32_type crc;
  crc.process_bytes(text.data(), text.size());
  return fmt::format("{:08x}", crc.checksum());
}

}  // namespace kiai::render
