#pragma once

#include "rules/fight.hpp"
#include "rules/reader.hpp"

// Joins a game's fight to `Battle`. It instantiates the generic reader, so include it in one file.
//
// A game has three described structs: its `Profile`, its `Fighter` and its `Fight`, a `Bout` with
// `std::vector<Fighter> fighters`. With `using Field = FieldOf<Fight, Profile, Rules>` it declares:
//
//   // Appends to both lists. Refuses what cannot fight: the dead, a hoard, a blank that it needs.
//   void enter(const Entry&, Fight&, std::vector<Profile>&);
//   void set_up(Play&, Field);  // the options, with suggestions that draw on no chance
//   // One turn, or one thing that is nobody's turn. Between steps the GM may have added fighters
//   // and changed anyone's standing. Steps must bring the round on, even if all are held.
//   void step(Arena&, Field);
//   void hurt(Arena&, Field, int fighter, int amount);
//   std::optional<int> whose_turn(const Fight&);
//   std::vector<std::string> status(const Fight&, const Profile&, int fighter);
//   void settle(Scene&, Facts&, const Fight&, std::span<const Profile>, int fighter);
//   void verify(const Fight&, std::span<const Profile>);  // refuses a damaged file
//
// and, where they apply:
//   void conclude(Arena&, Field);  // what follows at once when it is over
//   // After the options and each step: corrects what is shown, such as `most_hp` and `unused`.
//   void refresh(Profile&, Field, int fighter);
//   void remember(Fight&, const Fight& earlier);
//   std::optional<Spotlight> spotlight(const Fight&, std::span<const Profile>);
//
// A fight is over when a side has nobody left fighting, so where blows are simultaneous, nobody's
// standing changes until all have struck.
namespace kiai {

// Outside TypedBattle, whose members would hide the game's functions.
namespace hook {

void enter_of(const Entry& entry, auto& fight, auto& profiles) { enter(entry, fight, profiles); }
void set_up_of(Play& play, auto field) { set_up(play, field); }
void step_of(Arena& arena, auto field) { step(arena, field); }
void hurt_of(Arena& arena, auto field, int who, int amount) { hurt(arena, field, who, amount); }
std::optional<int> whose_turn_of(const auto& fight) { return whose_turn(fight); }
auto status_of(const auto& fight, const auto& profile, int who) {
  return status(fight, profile, who);
}
void settle_of(Scene& scene, Facts& facts, const auto& fight, auto profiles, int who) {
  settle(scene, facts, fight, profiles, who);
}
void conclude_of(Arena& arena, auto field) {
  if constexpr (requires { conclude(arena, field); }) conclude(arena, field);
}
void refresh_of(auto& profile, auto field, int who) {
  if constexpr (requires { refresh(profile, field, who); }) refresh(profile, field, who);
}
void remember_of(auto& fight, const auto& earlier) {
  if constexpr (requires { remember(fight, earlier); }) remember(fight, earlier);
}
std::optional<Spotlight> spotlight_of(const auto& fight, auto profiles) {
  if constexpr (requires { spotlight(fight, profiles); }) return spotlight(fight, profiles);
  return std::nullopt;
}

}  // namespace hook

template <class Fight, class P>
struct StoredBattle {
  std::vector<P> profiles;
  Fight fight;

  BOOST_DESCRIBE_CLASS(StoredBattle, (), (profiles, fight), (), ())
};

template <class Fight, class P, class Rules>
class TypedBattle final : public Battle, public StoredBattle<Fight, P> {
 public:
  using Stored = StoredBattle<Fight, P>;
  using Stored::fight;
  using Stored::profiles;

  explicit TypedBattle(const void* rules) : rules_(*static_cast<const Rules*>(rules)) {}

  [[nodiscard]] std::unique_ptr<Battle> clone() const override {
    return std::make_unique<TypedBattle>(*this);
  }
  void reset_to(const Battle& start) override { fight = same(start).fight; }
  void write(Writer& out) const override { kiai::write<Stored>(out, *this); }

  void enter(const Entry& entry) override { hook::enter_of(entry, fight, profiles); }
  void set_up(Play& play) override {
    hook::set_up_of(play, field());
    refresh_profiles();
  }
  void remember(const Battle& earlier) override { hook::remember_of(fight, same(earlier).fight); }

  void step(Arena& arena) override {
    hook::step_of(arena, field());
    refresh_profiles();
  }
  void run(Arena& arena, int most) override {
    for (; most > 0 && !is_over(); --most) hook::step_of(arena, field());
  }
  void conclude(Arena& arena) override { hook::conclude_of(arena, field()); }
  void hurt(Arena& arena, int fighter, int amount) override {
    hook::hurt_of(arena, field(), fighter, amount);
  }

  [[nodiscard]] int size() const override { return static_cast<int>(profiles.size()); }
  [[nodiscard]] int round() const override { return fight.round; }
  [[nodiscard]] bool is_over() const override {
    // The sides enter one after the other, so a search from both ends is soon over.
    const auto first = std::ranges::find_if(fight.fighters, &Fighter::fights);
    if (first == fight.fighters.end() || fight.round > kLastRound) return true;
    for (auto last = fight.fighters.end() - 1; last != first; --last) {
      if (last->fights() && last->side != first->side) return false;
    }
    return true;
  }
  [[nodiscard]] std::span<Fighter* const> fighters() override {
    bases_.resize(fight.fighters.size());
    for (std::size_t i = 0; i < bases_.size(); ++i) bases_[i] = &fight.fighters[i];
    return bases_;
  }
  [[nodiscard]] Profile& profile(int fighter) override { return profiles[fighter]; }
  [[nodiscard]] std::optional<int> whose_turn() const override {
    return hook::whose_turn_of(fight);
  }
  [[nodiscard]] std::vector<std::string> status(int fighter) const override {
    return hook::status_of(fight, profiles[fighter], fighter);
  }
  [[nodiscard]] std::optional<Spotlight> spotlight() const override {
    return hook::spotlight_of(fight, std::span<const P>(profiles));
  }
  void settle(Scene& scene, Facts& facts, int fighter) const override {
    hook::settle_of(scene, facts, fight, std::span<const P>(profiles), fighter);
  }

 private:
  static const TypedBattle& same(const Battle& other) {
    return static_cast<const TypedBattle&>(other);
  }
  FieldOf<Fight, P, Rules> field() { return {fight, profiles, rules_}; }
  void refresh_profiles() {
    for (int at = 0; at < size(); ++at) hook::refresh_of(profiles[at], field(), at);
  }

  const Rules& rules_;
  std::vector<Fighter*> bases_;
};

template <class Fight, class P, class Rules>
Warfare make_warfare(std::span<const PinHelp> options) {
  using Typed = TypedBattle<Fight, P, Rules>;
  return {
      options,
      [](const void* rules) -> std::unique_ptr<Battle> { return std::make_unique<Typed>(rules); },
      [](Reader& reader, const Node& node, const void* rules) -> std::unique_ptr<Battle> {
        auto loaded = std::make_unique<Typed>(rules);
        reader.read_all<typename Typed::Stored>(node, *loaded);
        const auto has_no_side = [](const Fighter& it) { return it.side < 0 || it.side >= kSides; };
        if (loaded->fight.fighters.size() != loaded->profiles.size() ||
            std::ranges::any_of(loaded->fight.fighters, has_no_side)) {
          refuse("The fight's list of fighters is damaged.");
        }
        verify(loaded->fight, std::span<const P>(loaded->profiles));
        return loaded;
      }};
}

}  // namespace kiai
