#include "games/touhou/air.hpp"

#include "base/words.hpp"
#include "games/touhou/limits.hpp"

namespace kiai::touhou {
namespace {

constexpr int kFarthest = 1'000'000;
constexpr std::array kEast = {1, 1, 0, -1, -1, -1, 0, 1};
constexpr std::array kNorth = {0, 1, 1, 1, 0, -1, -1, -1};
constexpr std::array kCompass = {"east", "northeast", "north", "northwest",
                                 "west", "southwest", "south", "southeast"};

BOOST_DEFINE_ENUM_CLASS(Scale, character, chase)
BOOST_DEFINE_ENUM_CLASS(Course, toward, straight, away, left, right, climb, dive)

int in_squares(int feet, int square) { return (feet + square / 2) / square; }
int level_feet(const Spot& from, const Spot& to) {
  return std::abs(to.x - from.x) + std::abs(to.y - from.y);
}
bool can_fly(const Combatant& who) {
  return who.wings().ranks > 0 && who.now.track.load != Load::heavy;
}

int ceiling_of(const Combatant& who) { return who.rides() ? who.is.broom->ceiling : kFarthest; }

std::string apart(const Combatant& who, const Combatant& foe) {
  const int square = who.fight.square;
  const int squares = in_squares(feet_between(who.now.track, foe.now.track), square);
  return square == kSquare ? with_commas(std::int64_t{squares} * kSquare) + " ft"
                           : counted(squares, "chase square");
}

// Returns how much of `most` it took.
int move_toward(int& from, int to, int most) {
  const int moved = std::clamp(std::abs(to - from), 0, std::max(most, 0));
  from += to > from ? moved : -moved;
  return moved;
}

// Turns by 45 degrees after each `turning` feet, until she is on course. Returns whether she did.
bool steer(Track& track, int feet, int turning, const auto& off_course, const auto& run) {
  constexpr int kMostLegs = 24;
  bool turned = false;
  for (int leg = 0; leg < kMostLegs; ++leg) {
    const int off = off_course();
    const int length = off == 0 ? std::min(run(), feet) : turning;
    if (length > feet || (off == 0 && feet == 0)) break;
    advance(track, length);
    feet -= length;
    if (off != 0) turn(track, off > 0 ? 1 : -1);
    turned = turned || (off != 0 && turning > 0);
  }
  advance(track, feet);
  return turned;
}

// Returns whether she did more than fly straight on.
bool follow(Track& track, Course course, const Spot& foe, int within, int feet, int turning) {
  if (course == Course::climb || course == Course::dive) {
    return move_toward(track.height, course == Course::climb ? kFarthest : 0, feet) > 0;
  }
  if (course == Course::toward) {
    const int above = std::abs(foe.height - track.height) - within / 2;
    const int climbed = move_toward(track.height, foe.height, std::min(above, feet));
    const auto off = [&] { return turn_toward(track, foe); };
    const auto run = [&] { return std::max(level_feet(track, foe) / 2, kSquare); };
    return steer(track, feet - climbed, turning, off, run) || climbed > 0;
  }
  const int eighths = course == Course::away    ? turn_toward(track, foe) + kHeadings / 2
                      : course == Course::left  ? 2
                      : course == Course::right ? kHeadings - 2
                                                : 0;
  const int wanted = (track.heading + eighths) % kHeadings;
  const auto off = [&] { return (wanted - track.heading + kHeadings + 3) % kHeadings - 3; };
  return steer(track, feet, turning, off, [&] { return feet; });
}

// For one who cannot fly just now.
Pass keep_low(const Combatant& who, const Combatant& foe, int gap) {
  Track& track = who.now.track;
  track.rank = 1;
  track.feet = 0;
  if (track.height > 0 && who.wings().limited) {
    who.arena.tell("{} drops out of the sky.", who.is.name);
    fall_to_earth(who, track.height);
    return {.lost = true};
  }
  if (track.height > 0) {
    move_toward(track.height, 0, who.rules[Measure::float_down]);
    who.arena.tell("{} floats down to {} ft under a heavy load.", who.is.name, track.height);
    return {};
  }
  const int most = std::min(who.is.speed, gap);
  int moved = move_toward(track.x, foe.now.track.x, most);
  moved += move_toward(track.y, foe.now.track.y, most - moved);
  if (moved > 0 && who.arena.telling()) {
    who.arena.tell("{} runs {} ft, and is {} from {}.", who.is.name, moved, apart(who, foe),
                   foe.is.name);
  }
  return {moved <= kSquare};
}

int declare_speed(const Combatant& who, int gap) {
  const int present = who.now.track.rank;
  const Range open{std::max(present - 1, 1), std::min(present + 1, who.wings().ranks)};
  const int usual = std::max(std::min(rank_for(who, gap), open.high), open.low);
  return who.arena.decide(who.at, "speed", "At what rank of Flight?", usual, [&](Menu& menu) {
    for (int rank = 1; rank <= who.wings().ranks; ++rank) {
      const Range span = span_of(who, rank);
      menu.add(rank, std::to_string(rank),
               fmt::format("Flight {}, {} to {} ft", rank, span.low, span.high), "",
               open.contains(rank) ? Bar() : Finding{&law::kAir, "Speed changes by one rank"});
    }
  });
}

// The feet that she needs before each turn of 45 degrees.
int turning_at(const Combatant& who, int rank, int feet) {
  return rank == 1 && !who.wings().limited ? 0 : who.rules.airspeeds.at(feet).turning;
}

// Turning takes room, so she looks a little further than the gap for a move that ends within reach.
int closing_pace(const Combatant& who, const Combatant& foe, const Arm* arm, const Flight& flight) {
  constexpr int kMostTries = 8;
  const Range span = span_of(who, flight.rank);
  const int direct = std::clamp(divide_up(flight.gap, kSquare) * kSquare, span.low, span.high);
  if (arm == nullptr || direct == 0) return direct;
  Track& track = who.now.track;
  const Track start = track;
  const int last = std::min(direct + kMostTries * kSquare, span.high);
  for (int feet = direct; feet <= last; feet += kSquare) {
    follow(track, Course::toward, foe.now.track, arm->feet, feet,
           turning_at(who, flight.rank, feet));
    const bool reaches = out_of_reach(who, *arm, foe) == nullptr;
    track = start;
    if (reaches) return feet;
  }
  return direct;
}

int choose_pace(const Combatant& who, const Flight& flight, int closing) {
  const Range span = span_of(who, flight.rank);
  const int usual = flight.stunt == Maneuver::strafe ? span.high : closing;
  return who.arena.decide(who.at, "pace", "How far?", usual, [&](Menu& menu) {
    const auto add = [&](int feet, const char* id, const char* about) {
      menu.add(feet, id, fmt::format("{} ft", feet), about);
    };
    add(span.low, "least", "Straight on, it allows a full attack");
    if (closing > span.low && closing < span.high) add(closing, "close", "Enough to close in");
    if (span.high > span.low) add(span.high, "most", "Flat out");
  });
}

Course choose_course(const Combatant& who, const Flight& flight) {
  if (flight.feet == 0 || flight.stunt == Maneuver::strafe) return Course::straight;
  const auto list = [](Menu& menu) {
    int code = 0;
    for (const std::string& id : ids_of<Course>()) menu.add(code++, id, label_of(id));
  };
  return static_cast<Course>(who.arena.decide(who.at, "course", "Which way, as to the target?",
                                              static_cast<int>(Course::toward), list));
}

void tell_move(const Combatant& who, const Combatant& foe) {
  const Track& track = who.now.track;
  if (!who.arena.telling()) return;
  who.arena.tell(
      "{} {}, and is {} from {}.", who.is.name,
      track.feet == 0 ? "hovers" : fmt::format("flies {} ft at Flight {}", track.feet, track.rank),
      apart(who, foe), foe.is.name);
}

}  // namespace

void ask_about_the_air(Play& play, Field field) {
  constexpr int kFastRank = 3;
  constexpr int kSquaresApart = 20;
  constexpr int kHigh = 500;
  constexpr int kLow = 30;
  Fight& fight = field.fight;
  const auto ranks = [](const Profile& it) { return it.wings.ranks; };
  const auto [slowest, fastest] = std::ranges::minmax_element(field.profiles, {}, ranks);
  const Scale usual = fastest->wings.ranks >= kFastRank ? Scale::chase : Scale::character;
  const auto scale =
      play.choose<Scale>("scale", {.rank = [&](Scale it) { return it == usual ? 1 : 0; }});
  fight.square = scale == Scale::chase ? field.rules[Measure::chase_square] : kSquare;
  fight.distance =
      play.number({"distance", "Feet apart"}, {0, 100'000}, kSquaresApart * fight.square);
  fight.altitude = play.number({"altitude", "The fliers' height in feet"}, {0, 100'000},
                               slowest->wings.ranks > 0 ? kHigh : kLow);
  for (int at = 0; at < std::ssize(field.profiles); ++at) {
    if (field.profiles[at].wings.ranks == 0) continue;
    fight.fighters[at].track.load =
        play.choose<Load>({"load", at + 1, {"{}'s load", field.profiles[at].name}},
                          {.rank = [](Load it) { return it == Load::light ? 1 : 0; }});
  }
}

// Each side comes in single file.
void take_place(const Combatant& who) {
  const auto earlier = std::span(who.fight.fighters).first(who.at);
  const auto ahead = static_cast<int>(std::ranges::count(earlier, who.now.side, &Fighter::side));
  Track& track = who.now.track;
  track.x = who.now.side == 0 ? -kSquare * ahead : who.fight.distance + kSquare * ahead;
  track.heading = who.now.side * kHeadings / 2;
  track.height = can_fly(who) ? std::min(who.fight.altitude, ceiling_of(who)) : 0;
}

int feet_between(const Spot& from, const Spot& to) {
  return level_feet(from, to) + std::abs(to.height - from.height);
}

int turn_toward(const Track& track, const Spot& goal) {
  const int east = goal.x - track.x;
  const int north = goal.y - track.y;
  const auto way = [](int along, int across) {
    if (2 * std::abs(along) < std::abs(across) || along == 0) return 0;
    return along > 0 ? 1 : -1;
  };
  for (int heading = 0; heading < kHeadings; ++heading) {
    if (kEast[heading] == way(east, north) && kNorth[heading] == way(north, east))
      return (heading - track.heading + kHeadings + 3) % kHeadings - 3;
  }
  return 0;
}

void advance(Track& track, int feet) {
  const int each = track.heading % 2 == 0 ? feet : feet / 2;
  track.x = std::clamp(track.x + each * kEast[track.heading], -kFarthest, kFarthest);
  track.y = std::clamp(track.y + each * kNorth[track.heading], -kFarthest, kFarthest);
}

void turn(Track& track, int eighths) {
  track.heading = (track.heading + eighths + kHeadings) % kHeadings;
}

Range span_of(const Combatant& who, int rank) {
  const Wings& wings = who.wings();
  const Track& track = who.now.track;
  const Table<Amount>& tops = who.rules.flight;
  Range span{rank > 1 ? tops.at(rank - 1).value + kSquare : (wings.limited ? kSquare : 0),
             rank == wings.ranks ? wings.top : tops.at(rank).value};
  if (track.fly_spell) span.high += who.rules[Measure::fly_spell];
  if (track.load == Load::medium) span = {span.low / 2, span.high / 2};
  return {std::min(span.low, span.high), span.high};
}

int rank_for(const Combatant& who, int feet) {
  int rank = 1;
  while (rank < who.wings().ranks && span_of(who, rank).high < feet) ++rank;
  return rank;
}

const Airspeed& airspeed(const Combatant& who) {
  return who.rules.airspeeds.at(who.now.track.feet);
}

const Wind& wind_of(const Combatant& who) { return who.rules.winds.at(who.now.track.feet); }

const char* out_of_reach(const Combatant& by, const Arm& arm, const Combatant& who) {
  if (by.fight.mode != Mode::air) return nullptr;
  const Track& track = by.now.track;
  const int square = by.fight.square;
  const int feet = feet_between(track, who.now.track);
  if (in_squares(feet, square) > arm.feet / square) return "The target is out of range";
  if (arm.perks.has(Perk::static_) && track.feet > 0) return "It cannot be used on the move";
  if (arm.perks.has(Perk::windborne) && wind_of(by).stops_missiles)
    return "The wind of that speed is too strong for it";
  const bool has_arc = by.wings().limited && track.height > 0 && feet > kSquare;
  return has_arc && turn_toward(track, who.now.track) != 0 ? "The target is not ahead" : nullptr;
}

bool lies_under(const Spot& from, const Spot& to, const Combatant& who) {
  const Track& spot = who.now.track;
  const std::int64_t east = to.x - from.x;
  const std::int64_t north = to.y - from.y;
  const std::int64_t aside = std::abs(east * (spot.y - from.y) - north * (spot.x - from.x));
  const int length = level_feet(from, to);
  return who.now.fights() && spot.height == 0 && aside <= std::int64_t{kSquare} * length &&
         level_feet(from, spot) + level_feet(spot, to) <= length + 2 * kSquare;
}

Pass fly(const Combatant& who, const Combatant& foe, const Arm* arm) {
  Track& track = who.now.track;
  const int reach = arm != nullptr ? arm->feet : kSquare;
  // What cannot be used on the move can be once she stops.
  const int was = std::exchange(track.feet, 0);
  const bool near = arm == nullptr || out_of_reach(who, *arm, foe) == nullptr;
  track.feet = was;
  Flight flight{.gap =
                    near ? 0 : std::max(feet_between(track, foe.now.track) - reach / 2, kSquare)};
  if (!can_fly(who)) return keep_low(who, foe, flight.gap);

  flight.rank = declare_speed(who, flight.gap);
  flight.stunt = choose_stunt(who, foe, arm, flight);
  change_speed(who, flight);
  track.rank = std::max(flight.rank, 1);
  if (flight.rank < 1) {
    track.feet = flight.rank < 0 ? span_of(who, 1).high : 0;
    advance(track, -track.feet);
    tell_move(who, foe);
    return {};
  }
  const int feet = flight.feet = choose_pace(who, flight, closing_pace(who, foe, arm, flight));
  const Course course = choose_course(who, flight);
  Pass pass = perform(who, foe, flight, who.rules.airspeeds.at(feet).turning);
  if (pass.lost) return pass;
  track.feet = feet;
  const bool turned =
      follow(track, course, foe.now.track, reach, flight.feet, turning_at(who, flight.rank, feet));
  pass.steady = !flight.stunt && !turned && feet == span_of(who, flight.rank).low;
  track.height = std::min(track.height, ceiling_of(who));
  tell_move(who, foe);
  if (wind_of(who).quenches && std::exchange(who.now.ailments.burning, 0) > 0)
    who.arena.tell("The wind of that speed puts the fire out.");
  return pass;
}

void change_load(const Combatant& who) {
  Load& load = who.now.track.load;
  load = static_cast<Load>(
      who.arena.decide(who.at, "load", "What load now?", static_cast<int>(load), [](Menu& menu) {
        menu.add(static_cast<int>(Load::light), "light", "Light");
        menu.add(static_cast<int>(Load::medium), "medium", "Medium", "Half speed, harder stunts");
        menu.add(static_cast<int>(Load::heavy), "heavy", "Heavy", "Too much to fly with");
      }));
  who.arena.tell("{} now has a {} load.", who.is.name, id_of(load));
}

std::string whereabouts(const Fight& fight, const Track& track) {
  const auto squares = [&](int feet) {
    return in_squares(std::abs(feet), fight.square) * (feet < 0 ? -1 : 1);
  };
  const std::string place = fmt::format("Square {}, {}", squares(track.x), squares(track.y));
  if (track.height == 0) return place + ", on the ground";
  return fmt::format("{}, {} ft up, heading {} at Flight {}", place, track.height,
                     kCompass[track.heading], track.rank);
}

}  // namespace kiai::touhou
