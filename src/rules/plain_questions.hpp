#pragma once

#include "base/function_ref.hpp"
#include "rules/question.hpp"
#include "rules/range.hpp"

namespace kiai {

class NumberQuestion final : public Question {
 public:
  NumberQuestion(Range range, FunctionRef<int(Chance&)> suggestion)
      : range_(range), suggestion_(suggestion) {}

  [[nodiscard]] int number() const { return number_; }

  void suggest(Chance& chance) override { number_ = suggestion_(chance); }
  void accept(std::string_view typed) override;
  [[nodiscard]] bool forced() const override { return range_.low == range_.high; }
  [[nodiscard]] std::string answer() const override { return std::to_string(number_); }
  void describe(Prompt& prompt) const override;

 private:
  Range range_;
  FunctionRef<int(Chance&)> suggestion_;
  int number_ = 0;
};

class TextQuestion final : public Question {
 public:
  explicit TextQuestion(FunctionRef<std::string(Chance&)> suggestion) : suggestion_(suggestion) {}

  void suggest(Chance& chance) override { text_ = suggestion_(chance); }
  void accept(std::string_view typed) override;
  [[nodiscard]] std::string answer() const override { return text_; }
  void describe(Prompt& prompt) const override { prompt.kind = Prompt::Kind::text; }

 private:
  FunctionRef<std::string(Chance&)> suggestion_;
  std::string text_;
};

}  // namespace kiai
