#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <boost/describe/class.hpp>

#include "rules/audience.hpp"

namespace kiai {

// Something typed in that is not among the offers.
struct Unlisted {
  std::string name;
  int count = 1;
};
BOOST_DESCRIBE_STRUCT(Unlisted, (), (name, count))

// A question in words, for whoever shows it to a person.
struct Prompt {
  enum class Kind { roll, choice, basket, number, text };
  BOOST_DESCRIBE_NESTED_ENUM(Kind, roll, choice, basket, number, text)

  struct Entry {
    std::string id;
    std::string name;
    std::string about;
    std::string figure;  // a table row's range, or an offer's price
    std::string bar;     // why it cannot be had
    std::string group;
    int count = 0;     // in the basket
    bool lit = false;  // the row that was rolled
  };
  struct Budget {
    std::string name;
    std::int64_t spent = 0;
    std::int64_t total = 0;
    std::string text;
  };

  Kind kind{};
  std::string key;
  std::string label;
  Audience audience = Audience::owner;
  std::string dice;
  std::string limits;  // a roll's modifier, a number's range
  std::optional<int> least, most;
  std::vector<Entry> entries;
  std::string value;  // what it holds now
  std::string suggestion;
  std::string error;  // why the last answer would not do
  // Of a basket:
  std::vector<Budget> budgets;
  std::vector<std::string> findings;
  std::vector<Unlisted> unlisted;
  bool takes_any = false;
};
BOOST_DESCRIBE_STRUCT(Prompt::Entry, (), (id, name, about, figure, bar, group, count, lit))
BOOST_DESCRIBE_STRUCT(Prompt::Budget, (), (name, spent, total, text))
BOOST_DESCRIBE_STRUCT(Prompt, (),
                      (kind, key, label, dice, limits, least, most, entries, value, suggestion,
                       error, budgets, findings, unlisted, takes_any))

}  // namespace kiai
