#include "games/oa/skirmish.hpp"

// Shooting from the saddle, and getting a rider out of it.
namespace kiai::oa {
namespace {

struct Pace {
  const char* id;
  const char* name;
  FightFigure modifier;
  int quarters;  // of the mount's move
};
constexpr auto kPaces = std::to_array<Pace>({
    {"walk", "Away at under half speed", FightFigure::walking_shot, 1},
    {"trot", "Away at half speed", FightFigure::trotting_shot, 2},
    {"gallop", "Away at full speed", FightFigure::galloping_shot, 4},
});
constexpr int kStanding = -1;

bool keeps_seat(const Skirmish& fray, const Combatant& rider, int modifier) {
  if (!rider.is.horsemanship) {
    fray.tell("{} has no horsemanship to stay on by.", rider.name());
    return false;
  }
  const Trial trial = fray.attempt(rider, try_proficiency, {"seat", "Horsemanship"},
                                   *rider.is.horsemanship - modifier);
  fray.tell("{} {} the saddle: {}, needing {}.", rider.name(), trial.passed ? "keeps" : "loses",
            trial.roll, trial.target);
  return trial.passed;
}

void tumble(const Skirmish& fray, const Combatant& one, std::optional<FightFigure> dice) {
  const auto scope = fray.about(one);
  one.now.mounted = false;
  lift(one.now, Plight::hanging);
  afflict(fray, one, Plight::prone, kForGood);
  fray.tell("{} falls to the ground.", one.name());
  if (!dice) return;
  const int damage = fray.roll(one, {"fall", "Damage of the fall"}, *dice);
  wound(fray, one, {one.knows(Move::fall) ? (damage + 1) / 2 : damage});
}

bool lays_hands_on(const Skirmish& fray, const Combatant& me, const Combatant& rider, int modifier,
                   const char* what) {
  static const Blow hands;
  return swing_at(fray, me, rider, {.blow = &hands, .modifier = modifier}, what).hit;
}

}  // namespace

std::optional<Ride> choose_pace(const Skirmish& fray, const Combatant& me) {
  const int chosen =
      fray.arena.decide(me.at, "pace", "The mount's pace", kStanding, [&](Menu& menu) {
        menu.add(kStanding, "stand", "Standing");
        for (int at = 0; at < std::ssize(kPaces); ++at) {
          menu.add(at, kPaces[at].id, kPaces[at].name,
                   fmt::format("{} to hit, and half the shots", fray.figure(kPaces[at].modifier)),
                   barred(me.is.horsemanship ? nullptr : "It takes horsemanship"));
        }
      });
  if (chosen == kStanding) return std::nullopt;
  const Pace& pace = kPaces[chosen];
  const int feet = me.speed() * fray.figure(FightFigure::feet_per_inch) * pace.quarters / 4;
  fray.tell("{} shoots on the move, and rides {} ft away.", me.name(), feet);
  return Ride{fray.figure(pace.modifier), me.now.side == 0 ? -feet : feet};
}

bool may_unhorse(const Blow& blow, bool mounted, int die) {
  constexpr int kRidersLength = 3;
  constexpr int kFootmansLength = 5;
  constexpr int kLongLength = 10;
  if (blow.ranged) return false;
  if (!mounted && blow.length >= kLongLength) return die >= 16;
  return die == 20 && blow.length >= (mounted ? kRidersLength : kFootmansLength);
}

void keep_seat_or_fall(const Skirmish& fray, const Combatant& rider) {
  if (!keeps_seat(fray, rider, 0)) tumble(fray, rider, FightFigure::unhorsed);
}

Reason riding_bar(const Skirmish& fray, const Combatant& me, Act act, const Combatant& foe) {
  if (!foe.now.mounted) return "The foe is not mounted";
  if (!fray.in_reach(me, foe)) return "The foe is out of reach";
  if (act == Act::pull_down) return me.now.mounted ? "It is done on foot" : nullptr;
  return me.now.mounted || me.has(Plight::hanging) ? nullptr : "It is done from the saddle";
}

void dive(const Skirmish& fray, const Combatant& me, const Combatant& rider) {
  if (!lays_hands_on(fray, me, rider, 0, "a dive")) return tumble(fray, me, FightFigure::fall);
  if (keeps_seat(fray, rider, 0)) {
    me.now.mounted = false;
    mark(me.now, Plight::hanging, 2);
    return fray.tell("{} hangs on.", me.name());
  }
  tumble(fray, rider, FightFigure::fall);
  tumble(fray, me, FightFigure::fall);
}

void pull_down(const Skirmish& fray, const Combatant& me, const Combatant& rider) {
  constexpr int kSlow = 6;
  constexpr int kBrisk = 12;
  constexpr int kMostThatCount = 4;
  constexpr int kEnoughToTopple = 8;
  const int speed = rider.speed();
  if (!lays_hands_on(fray, me, rider, speed <= kSlow ? -2 : speed <= kBrisk ? -4 : -6, "a grab")) {
    if (speed > kBrisk) fray.tell("The mount has its attacks on {}, if it fights.", me.name());
    return;
  }
  int& grabbers = rider.now.grabbers;
  grabbers = (rider.has(Plight::grabbed) ? grabbers : 0) + (me.is.large ? 2 : 1);
  mark(rider.now, Plight::grabbed, 1);
  if (grabbers < kEnoughToTopple &&
      keeps_seat(fray, rider, -std::min(grabbers - 1, kMostThatCount))) {
    return;
  }
  tumble(fray, rider, grabbers > 1 ? std::nullopt : std::optional(FightFigure::fall));
}

}  // namespace kiai::oa
