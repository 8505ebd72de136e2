#include "study/parallel.hpp"

#include <algorithm>
#include <future>
#include <thread>
#include <vector>

namespace kiai::study {

int Control::workers() const {
  return threads > 0 ? threads : std::max(static_cast<int>(std::thread::hardware_concurrency()), 1);
}

std::int64_t in_batches(std::int64_t count, std::int64_t batch, const Control& control,
                        FunctionRef<void(int, std::int64_t, std::int64_t)> work) {
  std::atomic<std::int64_t> next = 0;
  const auto labour = [&](int worker) {
    while (control.stop == nullptr || !*control.stop) {
      const std::int64_t first = next.fetch_add(batch);
      if (first >= count) return;
      try {
        work(worker, first, std::min(first + batch, count));
      } catch (...) {
        next = count;  // so that the others stop too
        throw;
      }
      if (worker == 0 && control.progress) control.progress(std::min(next.load(), count), count);
    }
  };
  std::vector<std::future<void>> others;
  for (int worker = 1; worker < control.workers() && worker * batch < count; ++worker)
    others.push_back(std::async(std::launch::async, labour, worker));
  labour(0);
  for (std::future<void>& other : others) other.get();
  return std::min(next.load(), count);
}

}  // namespace kiai::study
