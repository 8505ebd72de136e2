#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <boost/describe/class.hpp>

#include "base/error.hpp"
#include "rules/text.hpp"

namespace kiai {

// A rule that can be broken, and so waived.
struct Rule {
  std::string_view id;
  std::string_view summary;
  std::string_view source;
};

// A broken rule. The same finding bars an option and blocks a finished character.
struct Finding {
  const Rule* rule;
  Text reason;  // a sentence without its full stop

  // "A kensai must be lawful (Oriental Adventures, Table 9)"
  [[nodiscard]] std::string str() const;
};

using Bar = std::optional<Finding>;

class Findings : public std::vector<Finding> {
 public:
  void add(const Rule& rule, Text reason) { push_back({&rule, std::move(reason)}); }
  void add(Bar bar) {
    if (bar) push_back(std::move(*bar));
  }

  // False of a fact that a copy from paper left blank. It holds only a neutral stand-in, so an
  // audit says nothing of it.
  [[nodiscard]] bool knows(std::string_view key) const;
  std::span<const std::string> blanks;
};

struct Waiver {
  std::string rule;
  std::string reason;
};
BOOST_DESCRIBE_STRUCT(Waiver, (), (rule, reason))

// The GM's change to one number of a sheet.
struct Adjustment {
  std::string key;
  int amount = 0;
  std::string reason;
};
BOOST_DESCRIBE_STRUCT(Adjustment, (), (key, amount, reason))

// Null if the finding blocks.
const Waiver* waiver_of(const Finding& finding, std::span<const Waiver> waivers);

// Input that a rule forbids, which the GM may allow. Each interface says how.
class Forbidden : public InputError {
 public:
  Forbidden(const std::string& message, const Rule& broken) : InputError(message), rule(&broken) {}

  const Rule* rule;
};

[[noreturn]] void refuse_finding(const Finding& finding);

}  // namespace kiai
