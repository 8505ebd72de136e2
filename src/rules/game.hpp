#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "base/node.hpp"
#include "base/writer.hpp"
#include "rules/calendar.hpp"
#include "rules/finding.hpp"
#include "rules/parcel.hpp"

namespace kiai {

struct Action;
class Form;
struct Kin;
class Play;
class Reader;
class Scene;
class Sheet;
struct Warfare;

// The facts of a character, or of anything else that a game makes, with the rules they belong to.
class Facts {
 public:
  virtual ~Facts() = default;

  virtual void describe(Sheet& sheet) const = 0;
  virtual void audit(Findings& findings) const = 0;
  virtual void write(Writer& out) const = 0;
  // Adds no field to the form if there is nothing to edit.
  virtual void revise(Form& form) = 0;
  // Null unless the game's own rules give it a family.
  virtual Kin* kin() = 0;
  [[nodiscard]] virtual std::unique_ptr<Facts> clone() const = 0;

  // What it could hand over. None if it can own nothing.
  [[nodiscard]] virtual std::optional<Parcel> holdings() const = 0;
  // A negative amount or count takes away some of its holdings. False if the game has no place for
  // such a ware.
  virtual bool gain(const Ware& ware) = 0;
  virtual void gain_money(std::int64_t amount) = 0;
  // A share of a hoard's experience, which is negative for the hoard itself.
  virtual void gain_experience(Scene& scene, std::int64_t amount) = 0;

  // What it puts on the calendar.
  [[nodiscard]] virtual std::vector<Event> events() const = 0;
};

template <class T, class Rules>
class FactsOf : public Facts {
 public:
  FactsOf(T made, const Rules& in_force) : facts(std::move(made)), rules(in_force) {}

  T facts;
  const Rules& rules;
};

// A key that --set accepts, or a ruling, for the help.
struct PinHelp {
  std::string_view key;
  std::string_view about;
};

// One kind of thing that a game makes.
struct Kind {
  static constexpr std::string_view kCharacter = "character";

  std::string_view id;
  std::string_view summary;
  std::span<const PinHelp> pins;
  // If set, `show GAME/NAME` makes one of these with this key pinned to NAME.
  std::string_view catalogue_key;
  bool another_way_to_a_character = false;

  [[nodiscard]] bool is_character() const { return id == kCharacter || another_way_to_a_character; }
};

// `rules` is what the game's `read_rules` returned.
struct Maker : Kind {
  std::function<std::unique_ptr<Facts>(Play&, const void* rules)> create;
  std::function<std::unique_ptr<Facts>(Reader&, const Node&, const void* rules)> load;
  // What a copy from paper begins as. Empty if there is no such thing.
  std::function<std::unique_ptr<Facts>(const void* rules)> blank;
  // What it can do, beside what anyone can in any game. May be null.
  std::vector<Action> (*actions)() = nullptr;
};

struct BuiltInPack {
  std::string_view name;
  std::string_view toml;
};

// A game's folder of data, as the build compiled it in.
struct Embedded {
  std::string_view tables;  // as formats/flat.hpp writes them
  std::span<const BuiltInPack> packs;
};

// How a game counts money, which is kept in its smallest coin.
struct Currency {
  std::string (*str)(std::int64_t amount);
  std::int64_t (*parse)(std::string_view typed, const void* rules);  // refuses what is no sum
};

// Making one reads no data, so a game that is not in use costs nothing.
struct Game {
  std::string_view id;
  std::string_view name;
  Embedded data;
  std::span<const Rule* const> rules;  // that can be waived
  std::span<const PinHelp> rulings;
  std::shared_ptr<const void> (*read_rules)(Reader&, const Node&);
  std::vector<Maker> makers;  // the character first
  const Warfare& (*warfare)();
  std::optional<Currency> currency;                           // if none, money is a plain number
  std::vector<Month> (*months)(const void* rules) = nullptr;  // if the book has a calendar
};

}  // namespace kiai
