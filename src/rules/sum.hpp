#pragma once

#include <concepts>
#include <cstdint>
#include <vector>

#include "rules/cite.hpp"
#include "rules/table.hpp"
#include "rules/text.hpp"

namespace kiai {

struct Term {
  std::int64_t amount = 0;
  Text reason;
  Cite cite;
};

// A derived number is its terms, so the two cannot disagree.
class Sum {
 public:
  Sum() = default;
  // The first term stays even if it is 0.
  Sum(std::int64_t amount, Text reason, Cite cite = {}) {
    terms_.reserve(kUsualTerms);
    terms_.push_back({amount, std::move(reason), cite});
  }

  // A term of 0 says nothing, and is left out.
  Sum& add(std::int64_t amount, Text reason, Cite cite = {}) {
    if (amount != 0) terms_.push_back({amount, std::move(reason), cite});
    return *this;
  }
  Sum& add(const Sum& more) {
    for (const Term& term : more.terms_) add(term.amount, term.reason, term.cite);
    return *this;
  }
  // Adds whatever term brings the total to `total`: a cap, a floor, a halving.
  Sum& bring_to(std::int64_t total, Text reason, Cite cite = {}) {
    return add(total - wide_total(), std::move(reason), cite);
  }

  [[nodiscard]] std::int64_t wide_total() const {
    std::int64_t total = 0;
    for (const Term& term : terms_) total += term.amount;
    return total;
  }
  [[nodiscard]] int total() const { return static_cast<int>(wide_total()); }
  [[nodiscard]] const std::vector<Term>& terms() const { return terms_; }

 private:
  static constexpr std::size_t kUsualTerms = 3;

  std::vector<Term> terms_;
};

}  // namespace kiai
