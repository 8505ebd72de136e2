#include "cli/options.hpp"

#include <climits>
#include <filesystem>

#include "app/create.hpp"
#include "base/words.hpp"
#include "odds/budget.hpp"

namespace kiai::cli {
namespace {

// Both sides of the first `sign`, neither of them empty.
std::pair<std::string, std::string> sides(std::string_view text, char sign, std::string_view form) {
  const auto at = as_utf8(text, "An option").find(sign);
  if (at == std::string_view::npos || trim(text.substr(0, at)).empty() ||
      trim(text.substr(at + 1)).empty()) {
    refuse("\"{}\" lacks a part. Write {}.", text, form);
  }
  return {std::string(trim(text.substr(0, at))), printable(trim(text.substr(at + 1)))};
}

}  // namespace

std::int64_t whole_number(std::string_view option, std::string_view text, std::int64_t least,
                          std::int64_t most) {
  const auto number = to_integer(text);
  if (!number || *number < least || *number > most) {
    refuse("{} takes a whole number from {} to {}, not \"{}\".", option, with_commas(least),
           with_commas(most), text);
  }
  return *number;
}

std::int64_t seed_of(const Arguments& args) {
  constexpr std::int64_t kMostExactInJson = (std::int64_t{1} << 53) - 1;
  if (!args.seed) return app::fresh_seed();
  return whole_number("--seed", *args.seed, 0, kMostExactInJson);
}

std::int64_t count_of(const Arguments& args) {
  return args.count ? whole_number("--count", *args.count, 1, 1'000'000'000) : 1;
}

int depth_of(const Arguments& args) {
  if (!args.depth) return odds::kUsualDepth;
  return static_cast<int>(whole_number("--depth", *args.depth, 0, odds::kMostDepth));
}

int port_of(const Arguments& args) {
  constexpr int kUsualPort = 5424;  // "kiai" on a telephone
  return args.port ? static_cast<int>(whole_number("--port", *args.port, 0, 65'535)) : kUsualPort;
}

render::Format format_of(const Arguments& args) {
  if (args.format) return render::format_named(*args.format);
  const std::string ending = std::filesystem::path(args.output.value_or("")).extension();
  return render::find_format(ending).value_or(render::Format::text);
}

std::vector<Pin> pins_of(const Arguments& args) {
  std::vector<Pin> pins;
  for (const std::string& text : args.pins) {
    auto [key, value] = sides(text, '=', "--set KEY=VALUE");
    pins.push_back({std::move(key), std::move(value)});
  }
  return pins;
}

app::Overrides overrides_of(const Arguments& args) {
  app::Overrides overrides;
  for (const std::string& text : args.waivers) {
    auto [rule, reason] = sides(text, '=', "--waive RULE=REASON");
    overrides.waivers.push_back({std::move(rule), std::move(reason)});
  }
  for (const std::string& text : args.adjustments) {
    auto [key, change] = sides(text, '=', "--adjust KEY=N:REASON");
    auto [amount, reason] = sides(change, ':', "--adjust KEY=N:REASON");
    const auto by = whole_number("--adjust", amount, -INT_MAX, INT_MAX);
    overrides.adjustments.push_back({std::move(key), static_cast<int>(by), std::move(reason)});
  }
  return overrides;
}

}  // namespace kiai::cli
