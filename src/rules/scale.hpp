#pragma once

#include <algorithm>
#include <cstdint>

#include <boost/describe/class.hpp>

namespace kiai {

// A number that grows with level: `base` at level `from`, and `step` more for `every` levels past
// it.
struct Scale {
  int base = 0;
  int step = 0;
  int every = 1;
  int from = 0;
  int least = 0;
  int most = 1'000'000;

  [[nodiscard]] constexpr int at(int level) const {
    const std::int64_t steps = std::max(level - from, 0) / std::max(every, 1);
    return static_cast<int>(
        std::max<std::int64_t>(least, std::min<std::int64_t>(base + step * steps, most)));
  }
};
BOOST_DESCRIBE_STRUCT(Scale, (), (base, step, every, from, least, most))

}  // namespace kiai
