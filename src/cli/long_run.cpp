#include "cli/long_run.hpp"

#include <chrono>
#include <csignal>
#include <iostream>

#include <unistd.h>

#include "cli/options.hpp"
#include "render/layout.hpp"

namespace kiai::cli {
namespace {

using Clock = std::chrono::steady_clock;

std::atomic<bool> interrupted = false;

// It wipes itself when the run ends.
class ProgressBar {
 public:
  ~ProgressBar() {
    if (shown_) std::cerr << "\r\033[K";
  }

  void show(std::int64_t done, std::int64_t of) {
    constexpr int kWidth = 40;
    if (done < of && !interrupted && Clock::now() < next_) return;
    next_ = Clock::now() + kInterval;
    if (done == of || interrupted) {
      if (std::exchange(shown_, false)) std::cerr << "\r\033[K";
      return;
    }
    const int filled = static_cast<int>(done * kWidth / of);
    std::cerr << fmt::format("\r{}{} {}%  Ctrl-C stops and reports", render::repeated("█", filled),
                             render::repeated("░", kWidth - filled), done * 100 / of);
    shown_ = true;
  }

 private:
  static constexpr std::chrono::milliseconds kInterval{200};

  Clock::time_point next_ = Clock::now() + kInterval;
  bool shown_ = false;
};

}  // namespace

study::Control control_of(const Arguments& args) {
  constexpr int kMostThreads = 256;
  study::Control control{.stop = &interrupted};
  if (args.threads)
    control.threads = static_cast<int>(whole_number("--threads", *args.threads, 1, kMostThreads));
  std::signal(SIGINT, [](int) { interrupted = true; });
  if (isatty(STDERR_FILENO) != 0)
    control.progress = [bar = std::make_shared<ProgressBar>()](auto done, auto of) {
      bar->show(done, of);
    };
  return control;
}

}  // namespace kiai::cli
