#include "render/share.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

namespace kiai::render {

Share::Share(const odds::Integer& part, const odds::Integer& whole) : all_(part == whole) {
  long below = 0;
  mantissa_ = mpz_get_d_2exp(&exponent_, part.get_mpz_t());
  mantissa_ /= mpz_get_d_2exp(&below, whole.get_mpz_t());
  exponent_ -= below;
}

double Share::value() const { return std::scalbln(mantissa_, exponent_); }

std::string Share::percent(bool cut) const {
  if (none()) return cut ? "(cut)" : "0%";
  if (all()) return cut ? "~100%" : "100%";
  const double percent = 100 * value();
  if (percent > 99.99) return ">99.99%";
  if (percent < 0.0001) return scientific(2, 1) + '%';
  const int decimals = percent >= 0.1 ? 2 : 1 - static_cast<int>(std::floor(std::log10(percent)));
  return fmt::format("{:.{}f}%", percent, decimals);
}

std::string Share::decimal() const {
  constexpr double kNearlyCertain = 0.9999999999;
  if (none() || all()) return all() ? "1" : "0";
  if (value() < 1e-300) return scientific(0, 6);
  return fmt::format("{:.10g}", std::min(value(), kNearlyCertain));
}

// Times 10^shift. By logarithms, since the chance may be smaller than any double.
std::string Share::scientific(int shift, int decimals) const {
  const double log = std::log10(mantissa_) + static_cast<double>(exponent_) * std::log10(2) + shift;
  const double scale = std::pow(10, decimals);
  const double power = std::floor(log);
  const double digits = std::round(std::pow(10, log - power) * scale) / scale;
  const bool carries = digits >= 10;
  return fmt::format("{:.{}f}e{}", carries ? 1 : digits, decimals, carries ? power + 1 : power);
}

std::string rounded(const odds::Fraction& number) {
  const char* const sign = number < 0 ? "-" : "";
  const odds::Integer hundredths = (200 * abs(number.get_num()) / number.get_den() + 1) / 2;
  if (hundredths == 0 && number != 0) {
    const Share tiny(abs(number.get_num()), number.get_den());
    return sign + (tiny.value() < 1e-300 ? tiny.decimal() : fmt::format("{:.2g}", tiny.value()));
  }
  const odds::Integer units = hundredths / 100;
  const odds::Integer rest = hundredths % 100;
  if (number.get_den() == 1) return number.get_str();
  if (hundredths == 100 && number > 0 && number < 1)
    return "just under 1";  // it may be the chance of a success
  std::string text = fmt::format("{}{}.{:02}", sign, units.get_str(), rest.get_ui());
  if (text.ends_with('0') && 10 % number.get_den() == 0) text.pop_back();
  return text;
}

}  // namespace kiai::render
