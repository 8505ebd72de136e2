#include "app/moment.hpp"

#include <ctime>

#include <fmt/chrono.h>

namespace kiai::app {

std::string moment_text(const std::string& stored) {
  std::tm time{};
  if (strptime(stored.c_str(), "%Y-%m-%dT%H:%M:%SZ", &time) == nullptr) return stored;
  return fmt::format("{} {:%b %Y, %H:%M} UTC", time.tm_mday, time);
}

}  // namespace kiai::app
