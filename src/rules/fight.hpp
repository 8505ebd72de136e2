#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "rules/action.hpp"
#include "rules/random_play.hpp"

// A fight is a small copyable state and short steps. Asked, the steps are a tracker; at random they
// are a story; a million times over they are the odds.
namespace kiai {

constexpr int kSides = 2;
constexpr int kMostFighters = 200;
// A fight that nobody has won by the end of this round is a draw.
constexpr int kLastRound = 100;

BOOST_DEFINE_ENUM_CLASS(Standing, fighting,
                        beaten,  // has yielded, or lost a duel, and is on its feet
                        fled, down, dead)

// What is derived of a fighter once, and the rules do not change. A game's own adds its numbers. It
// is stored with a running fight, and fighters may be under different packs, so it copies what it
// needs of a row and refers to none.
struct Profile {
  std::string name;
  std::string summary;              // "Human bushi 3; AC 5; katana +2 (1d10+1)"
  int most_hp = 0;                  // 0 until they are rolled, if that is done for each fight
  std::vector<std::string> unused;  // abilities that kiai does not use for it, by name
  std::vector<Crowd> loot;          // to be made if it is defeated: {"treasure", "type", "a"}
};
BOOST_DESCRIBE_STRUCT(Profile, (), (name, summary, most_hp, unused, loot))

// What a fight changes of a fighter. A game's own adds to it, and should own no memory, as the
// simulator copies it for each trial.
struct Fighter {
  int side = 0;
  int hp = 0;
  Standing standing{};
  // The sum of the conditions that the GM has entered. More is better, in any game.
  int attack_bonus = 0;
  int defence_bonus = 0;
  bool held = false;  // it loses its turns

  [[nodiscard]] bool fights() const { return standing == Standing::fighting; }
};
BOOST_DESCRIBE_STRUCT(Fighter, (), (side, hp, standing, attack_bonus, defence_bonus, held))

// A game's `Fight` adds `std::vector<ItsFighter> fighters`, its order of play and its options.
struct Bout {
  int round = 0;  // 0 until the first begins
};
BOOST_DESCRIBE_STRUCT(Bout, (), (round))

// All that a game's step works on. The rules are those of the first fighter.
template <class Fight, class P, class Rules>
struct FieldOf {
  Fight& fight;
  std::span<const P> profiles;
  const Rules& rules;
};

// The options of one decision, each with a number of the rule's own choosing.
class Menu {
 public:
  // The id is kebab-case, and unique in the menu.
  void add(int code, std::string id, std::string name, std::string about = {}, Bar bar = {}) {
    items_.push_back({code, std::move(id), std::move(name), std::move(about), std::move(bar)});
  }
  // Returns the code that was chosen. `usual` is the suggestion.
  int ask(Play& play, const Ask& ask, int usual) const;

 private:
  struct Item {
    int code;
    std::string id, name, about;
    Bar bar;
  };
  std::vector<Item> items_;
};

// What a step has at hand. When nobody is listening it composes no words, and when nobody is asked
// it lists no options.
//
// A fighter's own questions may be shown to its player, so their labels, dice and options hold no
// number or secret of any other fighter. The one exception is the `about` of an option whose id is
// a fighter's position, which is for the GM alone.
class Arena {
 public:
  explicit Arena(Play& answering) : play(answering) {}
  // For the simulator, where a roll need not be put as a question: `chance` is what would answer
  // it.
  Arena(Play& answering, SeededChance& chance) : play(answering), chance_(&chance) {}
  Arena(Play& answering, std::vector<std::string>& story, bool asks)
      : play(answering), story_(&story), asks_(asks) {}

  [[nodiscard]] bool telling() const { return story_ != nullptr; }
  // Its arguments are worked out in any case, so put what is dear behind `telling`.
  template <class... Args>
  void tell(fmt::format_string<Args...> format, Args&&... args) {
    if (telling()) [[unlikely]]
      story_->push_back(fmt::vformat(format, fmt::make_format_args(args...)));
  }

  // A decision of the fighter `who`, whose automatic answer is `usual`. `list(menu)` gives all the
  // options. The label need not name the fighter.
  int decide(int who, std::string_view key, const char* label, int usual, const auto& list) {
    if (!asks_) [[likely]]
      return usual;
    Menu menu;
    list(menu);
    return put_to(who, [&] { return menu.ask(play, {key, label}, usual); });
  }
  bool decide(int who, std::string_view key, const char* label, bool usual) {
    return decide(who, key, label, usual ? 1 : 0, [](Menu& menu) {
             menu.add(1, "yes", "Yes");
             menu.add(0, "no", "No");
           }) == 1;
  }

  // A roll of the fighter `who`.
  int roll(int who, const Ask& ask, const Dice& dice) {
    if (can_throw(dice)) [[likely]]
      return thrown(dice);
    return put_to(who, [&] { return play.roll(ask, dice); });
  }
  // A roll that is no fighter's, such as a side's initiative.
  int roll(const Ask& ask, const Dice& dice) {
    return can_throw(dice) ? thrown(dice) : play.roll(ask, dice);
  }
  // For any other question of the fighter `who`, which `ask()` puts to `play`.
  auto put_to(int who, const auto& ask) -> decltype(ask()) {
    decider = who;
    auto answer = ask();
    decider.reset();
    return answer;
  }

  Play& play;
  // Who answers the question that is being put. A replay that stops there leaves it set.
  std::optional<int> decider;

 private:
  [[nodiscard]] bool can_throw(const Dice& dice) const {
    return chance_ != nullptr && dice.drop == 0 && dice.sides > 0 && dice.count > 0 &&
           dice.count <= dice::kMostTableDice;
  }
  int thrown(const Dice& dice) {
    int sum = dice.plus;
    for (int die = 0; die < dice.count; ++die) sum += 1 + chance_->below(dice.sides);
    return sum * dice.times;
  }

  SeededChance* chance_ = nullptr;
  std::vector<std::string>* story_ = nullptr;
  bool asks_ = false;
};

// Who joins a fight, and how.
struct Entry {
  const Facts& facts;
  const Sheet& sheet;  // in full, with the GM's adjustments
  int side = 0;
  // From a catalogue, and not a creature that was kept: one of its kind, with hit points that are
  // rolled anew in each trial.
  bool typical = false;
};

// What the page shows beside the fighters: a picture from one fighter's sheet, by its title.
struct Spotlight {
  int fighter = 0;
  std::string picture;
  std::string name;  // of what it shows
};
BOOST_DESCRIBE_STRUCT(Spotlight, (), (fighter, picture, name))

// A fight of any game. See define_fight.hpp for what a game supplies.
class Battle {
 public:
  virtual ~Battle() = default;

  [[nodiscard]] virtual std::unique_ptr<Battle> clone() const = 0;
  // Takes the state of a clone, without allocating.
  virtual void reset_to(const Battle& start) = 0;
  virtual void write(Writer& out) const = 0;

  // Adds one fighter or several, also in the middle of a fight.
  virtual void enter(const Entry& entry) = 0;
  // Asks for the options, once the first fighters are in.
  virtual void set_up(Play& play) = 0;
  // For a clone of the start: takes over what the fighters learnt in an earlier fight.
  virtual void remember(const Battle& earlier) = 0;

  virtual void step(Arena& arena) = 0;
  // For the simulator: steps until it is over, `most` times at most, and changes no profile.
  virtual void run(Arena& arena, int most) = 0;
  // Once, when it is over.
  virtual void conclude(Arena& arena) = 0;
  // The GM's own entry. A negative amount heals.
  virtual void hurt(Arena& arena, int fighter, int amount) = 0;

  [[nodiscard]] virtual int size() const = 0;
  [[nodiscard]] virtual int round() const = 0;
  [[nodiscard]] virtual bool is_over() const = 0;
  [[nodiscard]] virtual std::span<Fighter* const> fighters() = 0;
  [[nodiscard]] virtual Profile& profile(int fighter) = 0;
  // None if the next step is nobody's turn, as initiative is.
  [[nodiscard]] virtual std::optional<int> whose_turn() const = 0;
  // "Stunned for 2 rounds", "3 bombs"
  [[nodiscard]] virtual std::vector<std::string> status(int fighter) const = 0;
  [[nodiscard]] virtual std::optional<Spotlight> spotlight() const = 0;

  // Offers the character who was this fighter its wounds, experience and honor.
  virtual void settle(Scene& scene, Facts& facts, int fighter) const = 0;

  // The only side that still fights. None in a draw.
  [[nodiscard]] std::optional<int> winner();
};

// A game's combat. `rules` is what its `read_rules` returned.
struct Warfare {
  std::span<const PinHelp> options;  // that `set_up` asks for
  std::unique_ptr<Battle> (*begin)(const void* rules);
  std::unique_ptr<Battle> (*load)(Reader& reader, const Node& node, const void* rules);
};

// For a game's `enter`: the typed facts, or null if they are of another kind.
template <class T, class Rules>
const FactsOf<T, Rules>* as_facts_of(const Facts& facts) {
  return dynamic_cast<const FactsOf<T, Rules>*>(&facts);
}

// Adds the foes of `who` who still fight, each with its position as its code.
void list_foes(Menu& menu, const auto& fighters, const auto& profiles, int who) {
  for (int at = 0; at < std::ssize(fighters); ++at) {
    if (fighters[at].fights() && fighters[at].side != fighters[who].side)
      menu.add(at, std::to_string(at + 1), profiles[at].name,
               fmt::format("{} hp", fighters[at].hp));
  }
}

}  // namespace kiai
