#pragma once

#include <functional>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "base/node.hpp"
#include "base/writer.hpp"
#include "rules/finding.hpp"

namespace kiai {

class Form;
struct Kin;
class Play;
class Reader;
class Sheet;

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
};

// `rules` is what the game's `read_rules` returned.
struct Maker : Kind {
  std::function<std::unique_ptr<Facts>(Play&, const void* rules)> create;
  std::function<std::unique_ptr<Facts>(Reader&, const Node&, const void* rules)> load;
  // What a copy from paper begins as. Empty if there is no such thing.
  std::function<std::unique_ptr<Facts>(const void* rules)> blank;
};

struct BuiltInPack {
  std::string_view name;
  std::string_view toml;
};

// A game's folder of data, as the build compiled it in.
struct Embedded {
  std::string_view json;
  std::span<const BuiltInPack> packs;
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
};

}  // namespace kiai
