#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <boost/describe/class.hpp>
#include <boost/describe/enum.hpp>

#include "rules/chance.hpp"
#include "rules/finding.hpp"
#include "rules/prompt.hpp"
#include "rules/text.hpp"

namespace kiai {

// One step of a key, and what to call it: "class", or {"level", 3}.
struct Ask {
  static constexpr int kNoNumber = -1;

  Ask(const char* step) : name(step) {}
  Ask(const std::string& step) : name(step) {}
  Ask(std::string_view step, Text words = {}) : name(step), label(std::move(words)) {}
  Ask(std::string_view step, int position, Text words = {})
      : name(step), number(position), label(std::move(words)) {}

  std::string_view name;
  int number = kNoNumber;
  Text label;  // by default made from the key
  Audience audience = Audience::owner;
};

// Keys are alike whatever their case, hyphens and underscores.
bool same_key(std::string_view a, std::string_view b);

BOOST_DEFINE_ENUM_CLASS(By, player, pin)

// One line of a history.
struct Answer {
  std::string key;
  std::string dice;                  // if it was a roll
  std::string answer;                // the faces, an id, a basket or a text
  std::optional<By> by;              // kiai, if nobody else
  std::optional<Audience> audience;  // if not the owner
};
BOOST_DESCRIBE_STRUCT(Answer, (), (key, dice, answer, by, audience))

using History = std::vector<Answer>;

// Something that a rule wants to know. A driver answers it in one of three ways, and needs to know
// nothing else about it.
class Question {
 public:
  virtual ~Question() = default;

  // With the rule's own idea of a sensible answer.
  virtual void suggest(Chance& chance) = 0;
  // With any answer that a person might give, sensible or not.
  virtual void guess(Chance& chance) { suggest(chance); }
  // With what a person typed or a history holds. Refuses what does not fit.
  virtual void accept(std::string_view typed) = 0;
  // With a pin, which is a final value.
  virtual void pin(std::string_view value) { accept(value); }

  // Takes an unfinished basket, legal or not, to show it.
  virtual void hold(std::string_view /*typed*/) {}
  // Whether there is only one possible answer.
  [[nodiscard]] virtual bool forced() const { return false; }

  // The answer, as `accept` reads it.
  [[nodiscard]] virtual std::string answer() const = 0;
  // The answer, for a person.
  [[nodiscard]] virtual std::string outcome() const { return answer(); }
  [[nodiscard]] virtual std::string dice() const { return {}; }
  virtual void describe(Prompt& prompt) const = 0;
};

}  // namespace kiai
