#include "games/touhou/air.hpp"
#include "games/touhou/limits.hpp"

// The seven stunts, and what comes of failing them.
namespace kiai::touhou {
namespace {

constexpr int kNoStunt = -1;
constexpr int kHalfTurn = kHeadings / 2;

int flying_bonus(const Combatant& who) {
  const int load = who.now.track.load == Load::medium ? who.rules[Measure::medium_load] : 0;
  return who.wings().check + airspeed(who).checks - load - who.slip(Ability::dex) - who.malaise();
}

bool passes(const Combatant& who, const char* key, std::string_view what, int dc) {
  const Check check =
      who.check({key, {"{}'s check: {}", who.is.name, what}}, flying_bonus(who), dc);
  if (who.arena.telling()) {
    who.arena.tell("{}, by {}: {} against DC {}, a {}.", what, who.is.name,
                   sum_of(check.die, check.bonus), dc, check.passed ? "success" : "failure");
  }
  return check.passed;
}

bool pulls_off(const Combatant& who, Maneuver maneuver) {
  const Stunt& stunt = *who.rules.stunt(maneuver);
  return passes(who, "stunt_roll", stunt.name, stunt.dc);
}

// On a straight run at full speed.
int ground_targets(const Combatant& who, int rank) {
  Track end = who.now.track;
  advance(end, span_of(who, rank).high);
  int count = 0;
  for (int at = 0; at < std::ssize(who.profiles); ++at) {
    const Combatant each = who.other(at);
    count += each.now.side != who.now.side && lies_under(who.now.track, end, each) ? 1 : 0;
  }
  return count;
}

const char* rules_out(const Combatant& who, Maneuver maneuver, const Arm* arm, int rank) {
  if (maneuver == Maneuver::dash && rank >= who.wings().ranks) return "No higher rank is left";
  if (maneuver == Maneuver::split_s &&
      who.now.track.height <= 2 * who.rules.airspeeds.at(span_of(who, rank).high).turning) {
    return "The ground is too near";
  }
  if (maneuver != Maneuver::strafe) return nullptr;
  if (arm == nullptr || arm->approach != Approach::ranged) return "It takes a ranged attack";
  if (arm->perks.has(Perk::windborne) && who.rules.winds.at(span_of(who, rank).high).stops_missiles)
    return "The wind of that speed is too strong for the weapon";
  return ground_targets(who, rank) == 0 ? "No foe stands on the ground ahead" : nullptr;
}

// She tries what is harmless to fail at even odds, and what is dangerous only when nearly sure.
int usual_stunt(const Combatant& who, const Combatant& foe, const Arm* arm, const Flight& flight) {
  constexpr int kEvenOdds = 11;
  constexpr int kNearlySure = 2;
  const auto dares = [&](Maneuver maneuver, int die) {
    const Stunt* stunt = who.rules.stunt(maneuver);
    return stunt != nullptr && flying_bonus(who) + die >= stunt->dc &&
           rules_out(who, maneuver, arm, flight.rank) == nullptr;
  };
  const int wanted = rank_for(who, flight.gap);
  const int off =
      flight.gap > 0 && flight.rank > 1 ? std::abs(turn_toward(who.now.track, foe.now.track)) : 0;
  std::optional<Maneuver> usual;
  if (dares(Maneuver::strafe, kNearlySure) && ground_targets(who, flight.rank) > 1) {
    usual = Maneuver::strafe;
  } else if (wanted < flight.rank && dares(Maneuver::airbrake, kEvenOdds)) {
    usual = Maneuver::airbrake;
  } else if (off > 2 && dares(Maneuver::wingover, kNearlySure)) {
    usual = Maneuver::wingover;
  } else if (off >= 2 && dares(Maneuver::banked_turn, kEvenOdds)) {
    usual = Maneuver::banked_turn;
  } else if (wanted > flight.rank && dares(Maneuver::dash, kEvenOdds)) {
    usual = Maneuver::dash;
  }
  return usual ? static_cast<int>(*usual) : kNoStunt;
}

int choose_hand(const Combatant& who, const Combatant& foe) {
  const int usual = turn_toward(who.now.track, foe.now.track) < 0 ? -1 : 1;
  return who.arena.decide(who.at, "hand", "To the left or the right?", usual, [](Menu& menu) {
    menu.add(1, "left", "Left");
    menu.add(-1, "right", "Right");
  });
}

void plummet(const Combatant& who) {
  Track& track = who.now.track;
  const int drop = std::min(who.rules[Measure::fall], track.height);
  advance(track, track.feet);
  track.height -= drop;
  track.fallen += drop;
  who.arena.tell("{} is out of control, and falls {} ft.", who.is.name, drop);
  if (track.height == 0) fall_to_earth(who, track.fallen);
}

// Immelmann turn, Split S and wingover.
Pass reverse(const Combatant& who, const Combatant& foe, Flight& flight, int turning) {
  Track& track = who.now.track;
  const Maneuver maneuver = *flight.stunt;
  if (!pulls_off(who, maneuver)) {
    if (passes(who, "control", "Keeping control", who.rules.stunt(maneuver)->dc)) return {};
    track.feet = flight.feet;
    track.spinning =
        who.roll({"spin", "Rounds out of control"}, d(who.rules[Measure::spin_die])) - 1;
    plummet(who);
    return {.lost = true};
  }
  if (maneuver == Maneuver::wingover) {
    const int hand = choose_hand(who, foe);
    turn(track, 2 * hand);
    advance(track, turning);
    turn(track, 2 * hand);
    flight.feet = std::max(flight.feet - turning, 0);
    return {};
  }
  turn(track, kHalfTurn);
  track.height = std::max(track.height + (maneuver == Maneuver::split_s ? -2 : 2) * turning, 0);
  return {};
}

}  // namespace

std::optional<Maneuver> choose_stunt(const Combatant& who, const Combatant& foe, const Arm* arm,
                                     const Flight& flight) {
  const auto list = [&](Menu& menu) {
    menu.add(kNoStunt, "none", "No stunt");
    for (int code = 0; code < std::ssize(ids_of<Maneuver>()); ++code) {
      const Stunt* stunt = who.rules.stunt(static_cast<Maneuver>(code));
      if (stunt == nullptr) continue;
      const char* reason = rules_out(who, static_cast<Maneuver>(code), arm, flight.rank);
      menu.add(code, stunt->id, stunt->name,
               fmt::format("{:+} against DC {}. {}", flying_bonus(who), stunt->dc, stunt->about),
               reason == nullptr ? Bar() : Finding{&law::kAir, reason});
    }
  };
  const int code =
      who.arena.decide(who.at, "stunt", "A stunt?", usual_stunt(who, foe, arm, flight), list);
  return code == kNoStunt ? std::nullopt : std::optional(static_cast<Maneuver>(code));
}

void change_speed(const Combatant& who, Flight& flight) {
  if (flight.stunt != Maneuver::dash && flight.stunt != Maneuver::airbrake) return;
  if (!pulls_off(who, *flight.stunt)) {
    flight.rank = who.now.track.rank;
  } else if (flight.stunt == Maneuver::dash) {
    ++flight.rank;
  } else {
    const int usual = std::clamp(flight.rank - rank_for(who, flight.gap), 1, 2);
    flight.rank -= who.arena.decide(who.at, "brake", "Slow by how much?", usual, [](Menu& menu) {
      menu.add(1, "1", "One more rank");
      menu.add(2, "2", "Two more ranks");
    });
    if (flight.rank < 0) who.arena.tell("{} goes backwards.", who.is.name);
  }
}

Pass perform(const Combatant& who, const Combatant& foe, Flight& flight, int turning) {
  Track& track = who.now.track;
  if (!flight.stunt || flight.stunt == Maneuver::dash || flight.stunt == Maneuver::airbrake)
    return {};
  if (flight.stunt == Maneuver::banked_turn) {
    const int hand = choose_hand(who, foe);
    const bool sharp = pulls_off(who, Maneuver::banked_turn);
    advance(track, std::min(turning, flight.feet));
    turn(track, sharp ? 2 * hand : hand);
    flight.feet = std::max(flight.feet - turning - (sharp ? 0 : who.fight.square), 0);
    return {};
  }
  if (flight.stunt != Maneuver::strafe) return reverse(who, foe, flight, turning);
  if (!pulls_off(who, Maneuver::strafe)) {
    hit_the_ground(who, flight.rank * who.rules[Measure::crash_dice]);
    return {.lost = true};
  }
  track.height = kSquare;
  return {.strafes_from = Spot(track)};
}

bool spins(const Combatant& who) {
  Track& track = who.now.track;
  if (!track.spinning) return false;
  if (*track.spinning > 0) {
    --*track.spinning;
  } else if (passes(who, "regain", "Regaining control", who.rules[Measure::regain_control])) {
    track.spinning.reset();
    track.fallen = 0;
    return false;
  }
  plummet(who);
  return true;
}

void hit_the_ground(const Combatant& who, int severity) {
  Track& track = who.now.track;
  track.height = track.feet = track.fallen = 0;
  track.rank = 1;
  track.spinning.reset();
  const int count = std::min({severity, who.rules[Measure::most_fall_dice], dice::kMostTableDice});
  const int damage = who.roll({"crash", {"Damage to {} from the crash", who.is.name}},
                              d(count, who.rules[Measure::fall_die]));
  who.arena.tell("{} hits the ground, for {} damage.", who.is.name, damage);
  wound(who, {damage});
}

void fall_to_earth(const Combatant& who, int feet) {
  hit_the_ground(who, feet / who.rules[Measure::feet_a_fall_die]);
}

}  // namespace kiai::touhou
