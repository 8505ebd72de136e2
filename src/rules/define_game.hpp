#pragma once

#include <memory>

#include "rules/game.hpp"
#include "rules/reader.hpp"

// Joins a game's typed structs and functions to `Game`. It instantiates the generic reader, so
// include it in as few files as can be.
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
namespace hook {

void describe_of(Sheet& sheet, const auto& facts, const auto& rules) {
  describe(sheet, facts, rules);
}
void audit_of(Findings& findings, const auto& facts, const auto& rules) {
  audit(findings, facts, rules);
}
void revise_of(Form& form, auto& facts, const auto& rules) {
  if constexpr (requires { revise(form, facts, rules); }) revise(form, facts, rules);
}
std::optional<Parcel> holdings_of(const auto& facts, const auto& rules) {
  if constexpr (requires { holdings(facts, rules); }) return holdings(facts, rules);
  return std::nullopt;
}
bool gain_of(auto& facts, const Ware& ware, const auto& rules) {
  if constexpr (requires { gain(facts, ware, rules); }) return gain(facts, ware, rules);
  return false;
}
void gain_money_of(auto& facts, std::int64_t amount, const auto& rules) {
  if constexpr (requires { gain_money(facts, amount, rules); }) {
    gain_money(facts, amount, rules);
  } else {
    refuse("This game does not count money in coins.");
  }
}
void gain_experience_of(Scene& scene, auto& facts, std::int64_t amount, const auto& rules) {
  if constexpr (requires { gain_experience(scene, facts, amount, rules); })
    gain_experience(scene, facts, amount, rules);
}
std::vector<Event> events_of(const auto& facts, const auto& rules) {
  if constexpr (requires { events(facts, rules); }) return events(facts, rules);
  return {};
}

}  // namespace hook

// For its facts `T` the game declares:
//   void describe(Sheet&, const T&, const Rules&);
//   void audit(Findings&, const T&, const Rules&);
//   void verify(const T&, const Rules&);  // refuses a damaged file that those two would trip on
// and, where they apply:
//   void revise(Form&, T&, const Rules&);
//   void make_blank(T&, const Rules&);  // neutral facts, for `revise` to fill in from paper
//   Kin* kin_of(T&);
//   Parcel holdings(const T&, const Rules&);
//   bool gain(T&, const Ware&, const Rules&);
//   void gain_money(T&, std::int64_t amount, const Rules&);
//   void gain_experience(Scene&, T&, std::int64_t amount, const Rules&);
//   std::vector<Event> events(const T&, const Rules&);
template <class T, class Rules>
class TypedFacts final : public FactsOf<T, Rules> {
 public:
  using FactsOf<T, Rules>::FactsOf;
  using FactsOf<T, Rules>::facts;
  using FactsOf<T, Rules>::rules;

  void describe(Sheet& sheet) const override { hook::describe_of(sheet, facts, rules); }
  void audit(Findings& findings) const override { hook::audit_of(findings, facts, rules); }
  void write(Writer& out) const override { kiai::write(out, facts); }
  void revise(Form& form) override { hook::revise_of(form, facts, rules); }
  Kin* kin() override {
    if constexpr (requires { kin_of(facts); }) return kin_of(facts);
    return nullptr;
  }
  [[nodiscard]] std::unique_ptr<Facts> clone() const override {
    return std::make_unique<TypedFacts>(facts, rules);
  }
  [[nodiscard]] std::optional<Parcel> holdings() const override {
    return hook::holdings_of(facts, rules);
  }
  bool gain(const Ware& ware) override { return hook::gain_of(facts, ware, rules); }
  void gain_money(std::int64_t amount) override { hook::gain_money_of(facts, amount, rules); }
  void gain_experience(Scene& scene, std::int64_t amount) override {
    hook::gain_experience_of(scene, facts, amount, rules);
  }
  [[nodiscard]] std::vector<Event> events() const override { return hook::events_of(facts, rules); }
};

template <class T, class Rules>
Maker make_maker(Kind kind, T (*create)(Play&, const Rules&),
                 std::vector<Action> (*actions)() = nullptr) {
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
  maker.actions = actions;
  return maker;
}

inline std::vector<Maker> followed_by(std::vector<Maker> makers, std::vector<Maker> more) {
  std::ranges::move(more, std::back_inserter(makers));
  return makers;
}

}  // namespace kiai
