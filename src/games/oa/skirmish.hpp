#pragma once

#include <bit>
#include <cstdlib>

#include "games/oa/checks.hpp"
#include "games/oa/fight.hpp"

// What the chapters of a fight share.
namespace kiai::oa {

inline constexpr Rule kCombat{"combat", "What can be done in a fight",
                              "Oriental Adventures, Combat"};

constexpr int kForGood = Tally::kMost;  // rounds
constexpr int kNatural = 20;
constexpr int kRoundsInTurn = 10;
constexpr int kSegmentsInRound = 10;
constexpr Mask kDisabling =
    bits(Plight::stunned, Plight::helpless, Plight::afraid, Plight::resting);

// Why something cannot be done; null if it can.
using Reason = const char*;
Bar barred(Reason reason);

// The lowest position in a mask, which loses it.
inline int take_first(Mask& mask) {
  const int first = std::countr_zero(static_cast<std::uint64_t>(mask));
  mask &= mask - 1;
  return first;
}

struct Combatant {
  int at;
  Fighter& now;
  const Profile& is;

  [[nodiscard]] const std::string& name() const { return is.name; }
  // It fights, and no blow of this moment has felled it.
  [[nodiscard]] bool is_up() const { return now.fights() && now.fate == Standing::fighting; }
  [[nodiscard]] bool is_disabled() const { return (now.plights & kDisabling) != 0; }
  [[nodiscard]] bool opposes(const Combatant& other) const {
    return other.now.side != now.side && other.is_up();
  }
  [[nodiscard]] bool has(Plight plight) const { return (now.plights & bits(plight)) != 0; }
  [[nodiscard]] bool has(Feat feat) const { return (is.feats & bits(feat)) != 0; }
  [[nodiscard]] bool knows(Move move) const { return (is.moves & bits(move)) != 0; }
  [[nodiscard]] bool is_humanoid() const { return is.breed <= Breed::goblin; }
  [[nodiscard]] bool is_floored() const {
    return has(Plight::prone) && !knows(Move::prone_fighting);
  }
  [[nodiscard]] int distance_to(const Combatant& other) const {
    return std::abs(now.position - other.now.position);
  }
  // In inches.
  [[nodiscard]] int speed() const {
    return std::max(now.mounted ? is.horse_move : is.move + now.bonus.move, 0);
  }
  [[nodiscard]] const MonsterSpecial* special(Knack knack) const {
    const auto found = std::ranges::find(is.specials, knack, &MonsterSpecial::effect);
    return found == is.specials.end() ? nullptr : &*found;
  }
};

// A fight and all that a step has at hand.
struct Skirmish : Field {
  Arena& arena;

  Combatant operator[](int at) const { return {at, fight.fighters[at], profiles[at]}; }
  [[nodiscard]] int size() const { return static_cast<int>(profiles.size()); }
  [[nodiscard]] int figure(FightFigure which) const { return rules.fight[which].value; }
  [[nodiscard]] bool in_reach(const Combatant& one, const Combatant& other) const {
    return one.distance_to(other) <= figure(FightFigure::reach);
  }
  [[nodiscard]] int roll(const Combatant& by, const Ask& ask, const Dice& dice) const {
    return arena.roll(by.at, ask, dice);
  }
  [[nodiscard]] int roll(const Combatant& by, const Ask& ask, FightFigure which) const {
    return roll(by, ask, rules.fight[which].dice);
  }
  // `how` is try_chance, try_save or try_proficiency.
  [[nodiscard]] Trial attempt(const Combatant& by, Trial (*how)(Play&, const Ask&, int),
                              const Ask& ask, int target) const {
    return arena.put_to(by.at, [&] { return how(arena.play, ask, target); });
  }
  // For the questions about one of several.
  Play::Scope about(const Combatant& one) const {
    return arena.play.scope({"fighter", one.at + 1});
  }
  template <class... Args>
  void tell(fmt::format_string<Args...> format, Args&&... args) const {
    arena.tell(format, std::forward<Args>(args)...);
  }
};

// Wounds, plights and saves: fight_harm.cpp.

struct Damage {
  int rolled = 0;
  int bonus = 0;
  int times = 1;

  [[nodiscard]] int total() const;  // at least 1
};
void wound(const Skirmish& fray, const Combatant& victim, Damage damage);
// Returns the hit points that came back.
int mend(const Skirmish& fray, const Combatant& patient, int amount);
// After its hit points have changed by something other than a wound.
void take_stock(const Skirmish& fray, const Combatant& one);
void bleed_on(const Skirmish& fray, const Combatant& one);
void tend(const Skirmish& fray, const Combatant& patient);
// One who acts at this same moment does so first.
void put_out(const Skirmish& fray, const Combatant& victim, Standing standing);
void meet_fate(Fighter& fighter);
// Lets one who acts at this same moment do so, whatever is about to hinder it.
void reprieve(const Skirmish& fray, const Combatant& victim);
// For so many of the victim's own rounds.
void afflict(const Skirmish& fray, const Combatant& victim, Plight plight, int rounds);
// Until so many rounds have ended.
void mark(Fighter& fighter, Plight plight, int rounds);
void lift(Fighter& fighter, Plight plight);
// Unless immovability prevents it.
void knock_down(const Skirmish& fray, const Combatant& victim);
struct Threat {
  Save kind;
  const char* name;  // for the story: "the great kiai"
  int modifier = 0;
  const Profile* from = nullptr;
};
Trial save(const Skirmish& fray, const Combatant& victim, Threat threat, const char* key = "save");

// Before the first round: fight_opening.cpp. True once nothing is left of it.
bool open_fight(const Skirmish& fray);

// Turns: fight_turn.cpp and fight_tactics.cpp.

// How an attack is made.
enum class Manner { plain, subdue, behind, backstab, assassinate, disarm, entangle };
enum class Act {
  attack,
  power,
  dive,
  pull_down,
  spill,
  escape,
  let_go,
  rise,
  reload,
  tend,
  cast,
  meditate,
  flee,
  yield,
  wait
};
struct Plan {
  Act act{};
  int with = 0;  // a blow or a power
  Manner manner{};
};
void take_turn(const Skirmish& fray, const Combatant& me);
Plan usual_plan(const Skirmish& fray, const Combatant& me);
// kNobody if there is no foe to attack.
int usual_target(const Skirmish& fray, const Combatant& me);
int most_in_need(const Skirmish& fray, const Combatant& me);
bool is_off_guard(const Skirmish& fray, const Combatant& foe);
// Asks for one of the foes against whom `why_not` has nothing. kNobody if there is none.
int choose_foe(const Skirmish& fray, const Combatant& me,
               FunctionRef<Reason(const Combatant&)> why_not);

// Attacks: fight_attack.cpp and fight_strike.cpp.

struct Swing {
  const Blow* blow = nullptr;
  Manner manner{};
  bool first = true;  // of the round
  int modifier = 0;
  bool perfect = false;
};
struct Swung {
  int die = 0;
  bool hit = false;
};
Reason blow_bar(const Combatant& me, const Blow& blow);
Reason aim_bar(const Skirmish& fray, const Combatant& me, const Blow& blow, Manner manner,
               const Combatant& foe);
// Whether the foe is proof against that manner, so that it comes to a plain attack.
bool thwarts(const Combatant& foe, const Combatant& me, const Blow& blow, Manner manner);
// Says whether it can be used at once.
bool take_in_hand(const Skirmish& fray, const Combatant& me, const Blow& blow);
// With all of the round's attacks.
void attack(const Skirmish& fray, const Combatant& me, const Blow& blow, Manner manner);
// The attack roll alone. `what` is what the story calls it.
Swung swing_at(const Skirmish& fray, const Combatant& me, const Combatant& foe, const Swing& swing,
               std::string_view what);
Damage roll_damage(const Skirmish& fray, const Combatant& me, const Combatant& foe,
                   const Swing& swing);
// One attack, with all that follows from it. Says whether it hit.
bool strike(const Skirmish& fray, const Combatant& me, const Combatant& foe, const Swing& swing);
// Says whether the blow can harm the foe, and tells if not.
bool bites(const Skirmish& fray, const Combatant& foe, const Blow& blow);
// A wound that an attack deals.
void deal(const Skirmish& fray, const Combatant& me, const Combatant& foe, const Swing& swing,
          Damage damage);
// The best that it has for the hand; null if it has none.
const Blow* melee_blow(const Combatant& one);
// Null if it holds none.
const Blow* weapon_in_hand(const Combatant& one);
void lose_weapon(const Skirmish& fray, const Combatant& one);

// Martial arts: fight_maneuvers.cpp.

std::optional<Move> choose_maneuver(const Skirmish& fray, const Combatant& me, const Combatant& foe,
                                    const Swing& swing);
// Says whether the fighter may attack again in this round.
bool perform(const Skirmish& fray, const Combatant& me, const Combatant& foe, const Swing& swing,
             Move move);
// What follows a natural 20 in a style.
void stagger(const Skirmish& fray, const Combatant& me, const Combatant& foe);

// Holds and odd weapons: fight_holds.cpp.

// Null if it is in none. Ends one that its holder can no longer keep.
const HoldRule* hold_on(const Skirmish& fray, const Combatant& victim);
void seize(const Skirmish& fray, const Combatant& me, const Combatant& foe, Hold hold);
void release(const Skirmish& fray, const Combatant& victim);
void struggle(const Skirmish& fray, const Combatant& me);
void tighten_hold(const Skirmish& fray, const Combatant& victim);  // at the end of a round
void disarm(const Skirmish& fray, const Combatant& foe, const Blow& with);
// What a hit with it does, besides damage.
void work_trick(const Skirmish& fray, const Combatant& me, const Combatant& foe,
                const Swing& swing);
// Of what needs no attack roll. False if the blow is no such thing.
bool scatter(const Skirmish& fray, const Combatant& me, const Combatant& foe, const Blow& blow);
// Says whether one who closes with `foe` gets past what it has scattered.
bool crosses_caltrops(const Skirmish& fray, const Combatant& me, const Combatant& foe);
void breathe_smoke(const Skirmish& fray, const Combatant& victim);

// Horses: fight_riding.cpp.

struct Ride {
  int to_hit = 0;
  int feet = 0;  // that are added to the position, after the shots
};
// None for a mount that stands.
std::optional<Ride> choose_pace(const Skirmish& fray, const Combatant& me);
bool may_unhorse(const Blow& blow, bool mounted, int die);
void keep_seat_or_fall(const Skirmish& fray, const Combatant& rider);
Reason riding_bar(const Skirmish& fray, const Combatant& me, Act act, const Combatant& foe);
void dive(const Skirmish& fray, const Combatant& me, const Combatant& rider);
void pull_down(const Skirmish& fray, const Combatant& me, const Combatant& rider);

// Ki and other powers: fight_ki.cpp.

Reason power_bar(const Combatant& me, int power);
// One with a use left, or kNobody.
int power_for(const Combatant& me, Feat feat);
bool is_running(const Combatant& me, Feat feat);
// Asks whether to use it, if there is a use left. Null if none is spent.
const Power* offer_power(const Skirmish& fray, const Combatant& me, Feat feat, const char* key,
                         bool usual);
// Asks whether a kensai makes this attack a perfect strike.
bool perfects(const Skirmish& fray, const Combatant& me, const Combatant& foe, const Swing& swing);
void add_up_powers(Fighter& fighter, const Profile& profile);
void raise_ki(const Skirmish& fray, const Combatant& me, const Blow& blow);
void use_power(const Skirmish& fray, const Combatant& me, int power);
void run_powers_down(const Skirmish& fray, const Combatant& me, int by, bool strikes);
int foes_in_reach(const Skirmish& fray, const Combatant& me);
bool fears_nothing(const Combatant& one);
bool can_be_frightened(const Combatant& foe);
// Its bonus on saves against attacks on the mind.
int resists_with(const Skirmish& fray, const Combatant& one);
// The best of the Ki variant's powers that it can still raise, or kNobody.
int usual_meditation(const Skirmish& fray, const Combatant& me);
Reason meditation_bar(const Combatant& me);
void meditate(const Skirmish& fray, const Combatant& me, int usually);
void finish_meditation(const Skirmish& fray, const Combatant& me);

// Spells: fight_spells.cpp.

Reason casting_bar(const Skirmish& fray, const Combatant& me);
void cast(const Skirmish& fray, const Combatant& me);

// Monsters: fight_monsters.cpp.

void spread_auras(const Skirmish& fray, const Combatant& me);
// What a monster's hit does, besides damage.
void work_venom(const Skirmish& fray, const Combatant& me, const Combatant& foe, const Blow& blow);
void rake(const Skirmish& fray, const Combatant& me, const Combatant& foe);
void drain_strength(const Skirmish& fray, const Combatant& me, const Combatant& victim);
Reason spilling_bar(const Skirmish& fray, const Combatant& me, const Combatant& foe);
void spill(const Skirmish& fray, const Combatant& me, const Combatant& foe);
void regenerate(const Skirmish& fray, const Combatant& me);
void sicken(const Skirmish& fray, const Combatant& victim);

}  // namespace kiai::oa
