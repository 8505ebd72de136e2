#pragma once

#include <array>

#include "base/function_ref.hpp"
#include "rules/question.hpp"
#include "rules/table.hpp"

namespace kiai {

// The rows of the table that a roll is looked up in, if any.
struct RolledRows {
  int size = 0;
  FunctionRef<const Row&(int)> at;
};

class RollQuestion final : public Question {
 public:
  RollQuestion(Dice dice, int modifier, RolledRows rows);

  [[nodiscard]] int total() const { return *total_; }  // with the modifier
  // What is rolled, for a driver that tries every total.
  [[nodiscard]] const Dice& rolled() const { return dice_; }
  [[nodiscard]] int modifier() const { return modifier_; }
  [[nodiscard]] const RolledRows& rows() const { return rows_; }
  void settle(int total) { total_ = total; }

  void suggest(Chance& chance) override;
  // The faces of the dice, or their total.
  void accept(std::string_view typed) override;
  // The final total, or a row of the table.
  void pin(std::string_view value) override;
  [[nodiscard]] bool forced() const override { return dice_.count == 0; }
  [[nodiscard]] std::string answer() const override;
  [[nodiscard]] std::string outcome() const override;
  [[nodiscard]] std::string dice() const override { return dice_.str(); }
  void describe(Prompt& prompt) const override;

 private:
  [[nodiscard]] int row_rolled() const;
  void show_faces();
  void take_total(std::int64_t total, int modifier);
  void take_row(std::string_view name);

  Dice dice_;
  int modifier_;
  RolledRows rows_;
  std::array<int, dice::kMostTableDice> faces_;
  bool has_faces_ = false;
  std::optional<int> total_;
};

}  // namespace kiai
