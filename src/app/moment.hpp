#pragma once

#include <string>

namespace kiai::app {

// A stored time, "2027-01-02T17:23:37Z", as people write it: "2 Jan 2027, 17:23 UTC".
std::string moment_text(const std::string& stored);

}  // namespace kiai::app
