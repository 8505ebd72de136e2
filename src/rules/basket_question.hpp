#pragma once

#include "rules/basket.hpp"
#include "rules/question.hpp"

namespace kiai {

// Its answer is a list such as "katana, arrow:20". An entry that begins with "-" takes something
// out, "none" empties the basket, and "..." has the rule complete it.
class BasketQuestion final : public Question {
 public:
  BasketQuestion(Shop<Row> shop, std::span<const Waiver> waivers, Chance& chance,
                 Basket<Row> basket = {})
      : shop_(shop), waivers_(waivers), chance_(chance), basket_(std::move(basket)) {}

  [[nodiscard]] const Basket<Row>& basket() const { return basket_; }

  void suggest(Chance& chance) override { shop_.suggest(basket_, chance); }
  void guess(Chance& chance) override;
  void accept(std::string_view typed) override;
  void hold(std::string_view typed) override;
  [[nodiscard]] bool forced() const override { return shop_.offers.empty() && !shop_.unlisted; }
  [[nodiscard]] std::string answer() const override;
  [[nodiscard]] std::string outcome() const override;
  void describe(Prompt& prompt) const override;

 private:
  void clear();
  void change(std::string_view entry);
  void change_unlisted(std::string_view name, int count) const;
  [[nodiscard]] Prompt::Entry offer(const Row& item, const Review& before) const;

  Shop<Row> shop_;
  std::span<const Waiver> waivers_;
  Chance& chance_;
  Basket<Row> basket_;
};

}  // namespace kiai
