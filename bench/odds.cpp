// odds_bench EXPRESSION prints the CPU seconds that it takes to parse the expression and find its
// whole distribution, as the median of several batches. bench/odds.py runs it.

#include <algorithm>
#include <ctime>
#include <vector>

#include <fmt/core.h>

#include "base/error.hpp"
#include "odds/calculation.hpp"

namespace {

double seconds_each(const char* text, int times) {
  const std::clock_t start = std::clock();
  for (int i = 0; i < times; ++i) kiai::odds::odds_of(kiai::dice::parse(text));
  return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC / times;
}

double median_seconds(const char* text) {
  constexpr double kBatch = 0.005;
  constexpr double kAll = 0.1;
  int times = 1;
  while (seconds_each(text, times) * times < kBatch) times *= 2;
  std::vector<double> batches;
  for (double spent = 0; spent < kAll; spent += batches.back() * times) {
    batches.push_back(seconds_each(text, times));
  }
  std::ranges::sort(batches);
  return batches[batches.size() / 2];
}

}  // namespace

int main(int argc, char** argv) try {
  if (argc != 2) kiai::refuse("Give one expression.");
  fmt::print("{}\n", median_seconds(argv[1]));
  return 0;
} catch (const kiai::InputError& error) {
  fmt::print(stderr, "{}\n", error.what());
  return 2;
}
