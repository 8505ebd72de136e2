#pragma once

#include <atomic>
#include <cstdint>
#include <functional>

#include "base/function_ref.hpp"

namespace kiai::study {

// How a long run is watched and stopped.
struct Control {
  int threads = 0;  // 0 for one on each core
  const std::atomic<bool>* stop = nullptr;
  std::function<void(std::int64_t done, std::int64_t of)> progress;  // on the calling thread

  [[nodiscard]] int workers() const;
};

// Hands out the numbers below `count` in batches, in order, to `work(worker, first, end)`. A batch
// that is begun is finished, so what is done is always the first so many, whatever the number of
// threads. Returns how many that is.
std::int64_t in_batches(std::int64_t count, std::int64_t batch, const Control& control,
                        FunctionRef<void(int, std::int64_t, std::int64_t)> work);

}  // namespace kiai::study
