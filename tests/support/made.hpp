#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "app/create.hpp"
#include "support/refusal.hpp"

// Makes things as a user would, and reads their sheets.
namespace kiai::test {

// Pins as one string: "race=human class=wu-jen gear=katana,arrow:20". A value may hold spaces, as
// long as no later word of it has an "=".
std::vector<Pin> pins(std::string_view text);

// `what` is "oa" for a character, or "oa/style".
app::Order order(std::string_view what, std::string_view pin_text = "");

class Made {
 public:
  explicit Made(app::Record made) : record(std::move(made)), sheet(record.sheet()) {}

  [[nodiscard]] std::int64_t operator[](std::string_view key) const;  // a number, or 1 for true
  [[nodiscard]] std::string word(std::string_view key) const;         // an id or a text
  [[nodiscard]] bool has(std::string_view key) const { return sheet.find(key) != nullptr; }
  // The whole text sheet on one line, with single spaces.
  [[nodiscard]] std::string text() const;
  [[nodiscard]] std::string json() const;

  app::Record record;
  Sheet sheet;
};

Made make(const app::Order& order, std::int64_t seed = 1);
inline Made make(std::string_view what, std::string_view pin_text = "", std::int64_t seed = 1) {
  return make(order(what, pin_text), seed);
}
Made load(std::string_view json);

std::string refusal(const app::Order& order);
inline std::string refusal(std::string_view what, std::string_view pin_text) {
  return refusal(order(what, pin_text));
}

// A game's typed rules, without packs.
const void* rules_of_game(std::string_view game);
template <class Rules>
const Rules& rules(std::string_view game) {
  return *static_cast<const Rules*>(rules_of_game(game));
}

// A file with these contents in a folder of this test's own, which is removed at exit.
std::string scratch_file(std::string_view name, std::string_view contents);

}  // namespace kiai::test
