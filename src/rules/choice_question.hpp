#pragma once

#include <span>

#include "base/function_ref.hpp"
#include "rules/question.hpp"
#include "rules/table.hpp"

namespace kiai {

struct Option {
  std::string_view id;
  std::string_view name;
  std::string_view about;
  std::span<const std::string> aka;

  static Option of(const Row& row) { return {row.id, row.name, row.about, row.aka}; }
  [[nodiscard]] std::string shown() const;
};

// Things to choose from, by position.
struct Options {
  int size = 0;
  FunctionRef<Option(int)> at;

  // The one that a person means: by id, else by name, else by another name. Refuses the unknown.
  [[nodiscard]] int named(std::string_view typed, std::string_view what = "option") const;
  [[nodiscard]] std::optional<int> find(std::string_view typed) const;
};

// What a rule knows about its options. A suggestion draws by `weight`, or takes the highest `rank`;
// with neither, all are equally likely. An option that weighs nothing is only a last resort.
template <class T>
struct Advice {
  FunctionRef<Bar(const T&)> bar;
  FunctionRef<int(const T&)> weight;
  FunctionRef<int(const T&)> rank;
};

class ChoiceQuestion final : public Question {
 public:
  ChoiceQuestion(Options options, Advice<int> advice, std::span<const Waiver> waivers)
      : options_(options), advice_(advice), waivers_(waivers) {}

  [[nodiscard]] int chosen() const { return chosen_; }

  void suggest(Chance& chance) override;
  void guess(Chance& chance) override;
  void accept(std::string_view typed) override;
  [[nodiscard]] bool forced() const override;
  [[nodiscard]] std::string answer() const override;
  [[nodiscard]] std::string outcome() const override { return options_.at(chosen_).shown(); }
  void describe(Prompt& prompt) const override;

 private:
  [[nodiscard]] Bar bar(int option) const;

  Options options_;
  Advice<int> advice_;
  std::span<const Waiver> waivers_;
  int chosen_ = 0;
};

}  // namespace kiai
