#pragma once

#include <string>

namespace kiai::test {

struct Ran {
  int status = 0;
  std::string out;
  std::string err;
};

// Runs a line of shell in a scratch folder, where `kiai` is the program that was just built.
Ran shell(const std::string& line);

}  // namespace kiai::test
