#pragma once

#include <cstdint>
#include <string>

#include "app/output.hpp"
#include "render/format.hpp"

namespace kiai::app {

struct RollRequest {
  std::string expression;
  std::uint64_t seed = 0;
  std::int64_t count = 1;  // of the whole expression, with its repeats
  render::Look look;
};

void roll(const RollRequest& request, Output& output);

}  // namespace kiai::app
