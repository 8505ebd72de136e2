#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "rules/companion.hpp"
#include "rules/game.hpp"
#include "rules/play.hpp"

// What can happen to a character once it is made. An action changes copies, and the app keeps all
// of them or none, so an action may refuse at any point.
namespace kiai {

// Someone else whom an action touches. They may be under other packs, so match rows by id.
template <class T, class Rules>
struct Actor {
  explicit Actor(FactsOf<T, Rules>& typed) : who(typed.facts), rules(typed.rules), facts(typed) {}

  T& who;
  const Rules& rules;
  const Facts& facts;
};

// What an action has at hand beside the one who acts. When several take an action together, it
// runs once for each. By itself a scene has nobody else in it, which suits a generator.
class Scene {
 public:
  explicit Scene(Play& asked) : play(asked) {}
  virtual ~Scene() = default;

  // A sentence of the story, with the rolls and the rule behind it. The story is all that a player
  // is shown of an action, so it says what changed: "Honor 20 → 10 (…, Table 42)."
  void tell(std::string sentence) { told.push_back(std::move(sentence)); }
  template <class... Args>
    requires(sizeof...(Args) > 0)
  void tell(fmt::format_string<Args...> format, Args&&... args) {
    tell(fmt::format(format, std::forward<Args>(args)...));
  }

  // Asks once what is the same for all who take the action: the deed, the experience.
  auto for_all(const auto& ask) {
    const Play::Shared shared(play);
    return ask();
  }
  [[nodiscard]] virtual int cast_size() const { return 1; }

  // A number of the actor's sheet as it stands, with the GM's adjustments. Refuses one that a copy
  // from paper left blank. It derives the whole sheet, so it is for a check and not for a loop.
  [[nodiscard]] int number(std::string_view key) { return number_of(nullptr, key); }
  [[nodiscard]] int number(const Facts& other, std::string_view key) {
    return number_of(&other, key);
  }
  [[nodiscard]] virtual int adjustment(std::string_view /*key*/) const { return 0; }
  // False of a fact that a copy from paper left blank.
  [[nodiscard]] virtual bool knows(std::string_view /*key*/) const { return true; }
  // Refuses such a fact.
  void require_known(std::string_view key) const;

  // For a spell or an item of which kiai has only the name: tells where the book lists it, and the
  // group's own note, and rolls the group's dice.
  virtual void invoke(const Row& row);
  // Moves the campaign's calendar, if the action is a whole party's.
  virtual void take_days(int /*days*/) {}
  virtual void take_years(int /*years*/) {}
  // A negative count takes some away.
  virtual void add_companion(const Companion& /*companion*/) {}
  // Takes the actor off the roster, as death does.
  virtual void retire() {}

  // Another of the campaign's characters or things, whom `ask` names. It has no suggestion.
  template <class T, class Rules>
  Actor<T, Rules> other(const Ask& ask) {
    return Actor(typed<T, Rules>(find_other(ask), ask));
  }
  // Inside `what` the scene is that other's: so is what it tells, and the sheet that it reads.
  virtual void act_as(const Facts& /*other*/, const std::function<void()>& what) { what(); }
  // The campaign's other characters who are of the actor's family. The app keeps the `Family` of
  // all of them alike, so an action changes only the actor's.
  template <class T, class Rules>
  std::vector<Actor<T, Rules>> relatives() {
    std::vector<Actor<T, Rules>> all;
    for (Facts* each : find_relatives()) all.emplace_back(typed<T, Rules>(*each, "relative"));
    return all;
  }
  // Puts someone into the actor's family record, as when two characters turn out to be related.
  // The action gives them their place in it.
  virtual void share_family_with(const Facts& /*other*/) {}

  // A new character for the campaign, under the actor's rules: an heir, a replacement.
  template <class T, class Rules>
  void bring_in(T character, const Rules& /*rules*/, bool same_family) {
    typed<T, Rules>(add_copy_of_actor(same_family), "heir").facts = std::move(character);
  }

  Play& play;
  std::vector<std::string> told;

 private:
  template <class T, class Rules>
  static FactsOf<T, Rules>& typed(Facts& facts, const Ask& ask) {
    auto* found = dynamic_cast<FactsOf<T, Rules>*>(&facts);
    if (found == nullptr) refuse("{}: that is something of another kind or game.", ask.name);
    return *found;
  }

  virtual int number_of(const Facts* other, std::string_view key);
  virtual Facts& find_other(const Ask& ask);
  virtual std::vector<Facts*> find_relatives() { return {}; }
  virtual Facts& add_copy_of_actor(bool same_family);
};

struct ActionHead {
  std::string_view id;       // "xp", "learn-spell"
  std::string_view name;     // "Gain experience", for a button and the log
  std::string_view group;    // the heading that it is offered under: "Honor"
  std::string_view summary;  // a phrase without its full stop
  std::span<const PinHelp> pins;
};

struct Action : ActionHead {
  std::function<void(Scene&, Facts&)> run;
  // If not, it is not offered, and is refused: a monk has no honor to gain.
  std::function<bool(const Facts&)> concerns;
  // What forbids it just now, until the GM waives it: no ki left.
  std::function<Bar(const Facts&)> bar;
};

template <class T, class Rules>
struct When {
  bool (*concerns)(const T&, const Rules&) = nullptr;
  Bar (*bar)(const T&, const Rules&) = nullptr;
};

template <class T, class Rules>
Action action(ActionHead head, void (*run)(Scene&, T&, const Rules&),
              std::type_identity_t<When<T, Rules>> when = {}) {
  using Typed = FactsOf<T, Rules>;
  return {head,
          [run](Scene& scene, Facts& facts) {
            auto& typed = static_cast<Typed&>(facts);
            run(scene, typed.facts, typed.rules);
          },
          [when](const Facts& facts) {
            const auto& typed = static_cast<const Typed&>(facts);
            return when.concerns == nullptr || when.concerns(typed.facts, typed.rules);
          },
          [when](const Facts& facts) {
            const auto& typed = static_cast<const Typed&>(facts);
            return when.bar != nullptr ? when.bar(typed.facts, typed.rules) : Bar();
          }};
}

// The actions of several chapters, in order.
std::vector<Action> all_of(std::initializer_list<std::vector<Action>> chapters);

}  // namespace kiai
