#pragma once

#include <memory>

#include "rules/game.hpp"
#include "rules/reader.hpp"

// Joins a game's typed structs and functions to `Game`. It instantiates the generic reader, so
// include it in one file of a game only.
namespace kiai {

// The game declares `void prepare(Rules&)`.
template <class Rules>
std::shared_ptr<const void> read_rules(Reader& reader, const Node& data) {
  auto rules = std::make_shared<Rules>();
  reader.read_all(data, *rules);
  prepare(*rules);
  return rules;
}

// Outside TypedFacts, whose members would hide the game's functions.
template <class T, class Rules>
void describe_facts(Sheet& sheet, const T& facts, const Rules& rules) {
  describe(sheet, facts, rules);
}
template <class T, class Rules>
void audit_facts(Findings& findings, const T& facts, const Rules& rules) {
  audit(findings, facts, rules);
}

template <class T, class Rules>
void revise_facts(Form& form, T& facts, const Rules& rules) {
  if constexpr (requires { revise(form, facts, rules); }) revise(form, facts, rules);
}

// For its facts `T` the game declares:
//   void describe(Sheet&, const T&, const Rules&);
//   void audit(Findings&, const T&, const Rules&);
//   void verify(const T&, const Rules&);  // refuses a damaged file that the other two would trip
//   on
// and, where they apply:
//   void revise(Form&, T&, const Rules&);
//   void make_blank(T&, const Rules&);  // neutral facts, for `revise` to fill in from paper
//   Kin* kin_of(T&);
template <class T, class Rules>
class TypedFacts final : public Facts {
 public:
  TypedFacts(T made, const Rules& rules) : facts(std::move(made)), rules_(rules) {}

  void describe(Sheet& sheet) const override { describe_facts(sheet, facts, rules_); }
  void audit(Findings& findings) const override { audit_facts(findings, facts, rules_); }
  void write(Writer& out) const override { kiai::write(out, facts); }
  void revise(Form& form) override { revise_facts(form, facts, rules_); }
  Kin* kin() override {
    if constexpr (requires { kin_of(facts); }) return kin_of(facts);
    return nullptr;
  }

  T facts;

 private:
  const Rules& rules_;
};

template <class T, class Rules>
Maker make_maker(Kind kind, T (*create)(Play&, const Rules&)) {
  using Typed = TypedFacts<T, Rules>;
  const auto typed = [](const void* rules) -> auto& { return *static_cast<const Rules*>(rules); };
  Maker maker{
      kind,
      [=](Play& play, const void* rules) {
        return std::make_unique<Typed>(create(play, typed(rules)), typed(rules));
      },
      [=](Reader& reader, const Node& node, const void* rules) {
        auto loaded = std::make_unique<Typed>(T(), typed(rules));
        reader.read_all(node, loaded->facts);
        verify(loaded->facts, typed(rules));
        return loaded;
      },
  };
  if constexpr (requires(T facts, Rules rules) { make_blank(facts, rules); }) {
    maker.blank = [=](const void* rules) {
      auto blank = std::make_unique<Typed>(T(), typed(rules));
      make_blank(blank->facts, typed(rules));
      return blank;
    };
  }
  return maker;
}

}  // namespace kiai
