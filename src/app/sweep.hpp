#pragma once

#include <deque>
#include <future>
#include <span>
#include <vector>

#include "app/binder.hpp"
#include "study/parallel.hpp"

namespace kiai::app {

// Goes through many records on every core. `work` gets each `Fetched` on any thread. `take` gets
// its entry and the future of that work on this thread, in order, and so meets any refusal.
template <class Work>
void sweep(Binder& binder, std::span<const campaign::Listed> entries, const Work& work,
           const auto& take) {
  using Result = std::invoke_result_t<Work, Fetched>;
  using Job = std::packaged_task<Result()>;
  constexpr std::size_t kBatch = 16;
  const auto job_for = [&](const campaign::Listed& entry) {
    try {
      return Job([&work, fetched = binder.fetch(entry.id)] { return work(fetched); });
    } catch (const InputError&) {
      return Job([error = std::current_exception()]() -> Result { std::rethrow_exception(error); });
    }
  };
  const auto run = [](std::vector<Job> jobs) {
    for (Job& job : jobs) job();
    return jobs;
  };

  const std::size_t most_running = study::Control().workers() + 1;
  std::deque<std::future<std::vector<Job>>> running;
  for (auto begun = entries.begin(), taken = begun; taken != entries.end(); running.pop_front()) {
    while (begun != entries.end() && running.size() < most_running) {
      std::vector<Job> jobs;
      while (begun != entries.end() && jobs.size() < kBatch) jobs.push_back(job_for(*begun++));
      running.push_back(std::async(std::launch::async, run, std::move(jobs)));
    }
    for (Job& job : running.front().get()) take(*taken++, job.get_future());
  }
}

}  // namespace kiai::app
