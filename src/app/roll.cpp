#include "app/roll.hpp"

#include <array>
#include <charconv>
#include <cstring>
#include <span>

#include "base/error.hpp"
#include "base/words.hpp"
#include "dice/roller.hpp"
#include "render/roll.hpp"

namespace kiai::app {
namespace {

// Gathers totals, one a line. Spelling each one into a string would cost more than rolling it, so
// the lines of small totals are made once and copied whole.
class TotalLines {
 public:
  explicit TotalLines(Output& output) : output_(output) {
    for (std::int64_t total = -kSmall; Line & line : small_) {
      line.size = static_cast<std::uint8_t>(spell(total++, line.text));
    }
  }

  void add(std::int64_t total) {
    const std::span room = std::span(block_).subspan(used_);
    if (total >= -kSmall && total < kSmall) {
      const Line& line = small_[total + kSmall];
      std::memcpy(room.data(), &line, sizeof line);
      used_ += line.size;
    } else {
      used_ += spell(total, room);
    }
    if (block_.size() - used_ < sizeof "-9223372036854775808") pass_on();
  }

  void pass_on() {
    output_.buffer().append(block_.data(), used_);
    output_.pass_on();
    used_ = 0;
  }

 private:
  struct Line {
    std::array<char, 7> text;
    std::uint8_t size;
  };
  static constexpr std::int64_t kSmall = 256;

  static std::size_t spell(std::int64_t total, std::span<char> room) {
    char* const end = std::to_chars(room.data(), &room.back(), total).ptr;
    *end = '\n';
    return end + 1 - room.data();
  }

  Output& output_;
  std::array<Line, 2 * kSmall> small_{};
  std::array<char, 4096> block_{};
  std::size_t used_ = 0;
};

}  // namespace

void roll(const RollRequest& request, Output& output) {
  const render::Look& look = request.look;
  const dice::Expression expression = dice::parse(request.expression);
  const auto report = render::roll_report(expression, request.seed, look);
  if (request.count < 1) refuse("The count is {}. Use 1 or more.", request.count);
  if (look.brief || look.format == render::Format::csv) {
    for (const std::string& note : expression.notes) output.remark("Note: " + printable(note));
  }

  dice::Rng rng(request.seed);
  dice::Roller roller(expression);
  const auto for_each_result = [&](auto roll_one) {
    for (std::int64_t i = 0; i < request.count; ++i) {
      for (std::int64_t repeat = 0; repeat < expression.repeats; ++repeat) roll_one();
    }
  };

  if (look.brief && look.format != render::Format::json) {
    TotalLines lines(output);
    for_each_result([&] { lines.add(roller.roll(rng)); });
    lines.pass_on();
  } else {
    dice::Record record;
    report->begin(output.buffer());
    for_each_result([&] {
      roller.roll(rng, record);
      report->add(output.buffer(), record);
      output.pass_on();
    });
    report->end(output.buffer());
  }
  output.flush();
}

}  // namespace kiai::app
