#include "base/words.hpp"
#include "games/oa/living.hpp"
#include "games/oa/skirmish.hpp"

// The options of a fight, and all that comes before its first round.
namespace kiai::oa {
namespace {

using BySide = std::array<int, kSides>;

void make_ready(const Skirmish& fray) {
  for (int at = 0; at < fray.size(); ++at) {
    const Combatant me = fray[at];
    if (me.is.most_hp == 0) {
      const auto scope = fray.about(me);
      me.now.full_hp =
          std::max(fray.roll(me, {"hp", {"Hit points of {}", me.name()}}, me.is.hit_dice), 1);
      me.now.hp = me.now.full_hp;
      fray.tell("{} has {} hp.", me.name(), me.now.hp);
    }
    if (!fray.fight.meditated || meditation_bar(me) != nullptr || !me.is_up()) continue;
    const auto scope = fray.about(me);
    meditate(fray, me, Tally::kSize);
    finish_meditation(fray, me);
  }
}

// The psychic duel.

int duelist_of(const Skirmish& fray, int side) {
  for (int at = 0; at < fray.size(); ++at) {
    if (fray[at].now.side == side && fray[at].is_up() && fray[at].is_humanoid()) return at;
  }
  return kNobody;
}

void win_duel(const Skirmish& fray, const Combatant& winner, const Combatant& loser) {
  const int stake = loser.is.level > winner.is.level    ? 2
                    : loser.is.level == winner.is.level ? 1
                                                        : 0;
  winner.now.honor += stake;
  fray.tell("{} wins the psychic duel, and {} honor.", winner.name(), stake);
  if (fray.arena.decide(loser.at, "withdraw", "Withdraw?", false)) {
    loser.now.honor -= stake;
    put_out(fray, loser, Standing::beaten);
    return fray.tell("{} withdraws, and loses as much.", loser.name());
  }
  mark(loser.now, Plight::shaken, kForGood);
  fray.tell("{} fights, at {} on initiative, attacks and saves.", loser.name(),
            fray.figure(FightFigure::shaken));
}

bool keeps_nerve(const Skirmish& fray, const Combatant& me, const Combatant& other) {
  const auto scope = fray.about(me);
  if (!fray.arena.decide(me.at, "stare", "Hold the stare?", true)) {
    fray.tell("{} breaks off to attack, and so forfeits.", me.name());
    return false;
  }
  const bool better = me.has(Feat::duelist) && !other.has(Feat::duelist);
  return save(fray, me, {Save::death, "the stare", better ? fray.figure(FightFigure::duelist) : 0})
      .passed;
}

// One round of it. Says whether it is over.
bool stare(const Skirmish& fray) {
  const BySide pair = {duelist_of(fray, 0), duelist_of(fray, 1)};
  if (pair[0] == kNobody || pair[1] == kNobody) return true;
  const Combatant one = fray[pair[0]];
  const Combatant other = fray[pair[1]];
  const bool first = keeps_nerve(fray, one, other);
  const bool second = keeps_nerve(fray, other, one);
  if (first != second) win_duel(fray, first ? one : other, first ? other : one);
  if (!first && !second) fray.tell("The psychic duel has no winner.");
  return !first || !second;
}

// Surprise.

int segments_lost_by(const Skirmish& fray, int side) {
  const Surprise how = fray.fight.surprise;
  if (how == (side == 0 ? Surprise::side_2 : Surprise::side_1)) return 0;
  bool alert = false;
  bool stalked = true;
  bool outdrawn = false;
  for (int at = 0; at < fray.size(); ++at) {
    const Combatant each = fray[at];
    if (!each.is_up()) continue;
    if (each.now.side == side) {
      alert = alert || each.has(Feat::alert) || each.has(Feat::stealthy);
    } else {
      stalked = stalked && each.has(Feat::stealthy);
      outdrawn = outdrawn || std::ranges::any_of(each.is.blows, &Blow::quick);
    }
  }
  const int modifier =
      outdrawn && how == Surprise::iaijutsu ? fray.figure(FightFigure::iaijutsu) : 0;
  const int worst = fray.figure(FightFigure::surprised_on) - (alert ? 1 : 0) + (stalked ? 1 : 0);
  const int die = fray.arena.roll({"surprise", side + 1, {"Surprise for side {}", side + 1}}, d(6));
  const bool surprised = die + modifier <= worst;
  fray.tell("Side {} is {}surprised: {}, where it takes {} or less{}.", side + 1,
            surprised ? "" : "not ", die, worst - modifier,
            modifier != 0 ? " against iaijutsu" : "");
  return surprised ? die : 0;
}

// A monk rolls alone, and Dexterity changes only a surprise that there is.
int own_surprise(const Skirmish& fray, const Combatant& me, int side_loses) {
  const Surprise others_only = me.now.side == 0 ? Surprise::side_2 : Surprise::side_1;
  if (me.is.surprised == 0 || fray.fight.surprise == others_only)
    return side_loses > 0 ? std::clamp(side_loses - me.is.reaction, 0, kSegmentsInRound) : 0;
  const auto scope = fray.about(me);
  const Trial trial =
      fray.attempt(me, try_chance, {"surprise", {"Is {} surprised?", me.name()}}, me.is.surprised);
  fray.tell("{} rolls alone: {} against {}%.", me.name(), trial.roll, trial.target);
  return trial.passed ? 1 : 0;
}

void roll_surprise(const Skirmish& fray) {
  const int first = segments_lost_by(fray, 0);
  const BySide lost = {first, segments_lost_by(fray, 1)};
  for (int at = 0; at < fray.size(); ++at) {
    const Combatant me = fray[at];
    if (!me.is_up()) continue;
    me.now.segments_lost = own_surprise(fray, me, lost[me.now.side] - std::min(lost[0], lost[1]));
    if (me.now.segments_lost > 0 && fray.arena.telling())
      fray.tell("{} loses {}.", me.name(), counted(me.now.segments_lost, "segment"));
  }
}

// Gives a turn to all who have a foe off guard. False when surprise is over.
bool begin_segment(const Skirmish& fray) {
  Fight& fight = fray.fight;
  ++fight.segment;
  BySide off_guard{};
  for (const Fighter& each : fight.fighters)
    off_guard[each.side] += each.fights() && each.segments_lost >= fight.segment ? 1 : 0;
  if (off_guard[0] + off_guard[1] == 0) return false;
  for (Fighter& each : fight.fighters)
    each.due = each.segments_lost < fight.segment && off_guard[1 - each.side] > 0;
  if (whose_turn(fight)) fray.tell("Surprise, segment {}.", fight.segment);
  return true;
}

// A specialist's arrow that is already aimed flies before initiative.
bool ready_shots(const Skirmish& fray) {
  if (fray.fight.distance <= fray.figure(FightFigure::reach)) return false;
  bool any = false;
  for (int at = 0; at < fray.size(); ++at) {
    const Combatant me = fray[at];
    me.now.due = false;
    if (!me.is_up() || me.now.segments_lost > 0 || me.now.in_hand == kEmptyHanded) continue;
    const Plan plan = usual_plan(fray, me);
    me.now.due = plan.act == Act::attack && me.is.blows[plan.with].specialist;
    any = any || me.now.due;
  }
  if (any) fray.tell("Readied shots come before initiative.");
  return any;
}

}  // namespace

void set_up(Play& play, Field field) {
  constexpr int kFarthest = 2'000;
  Fight& fight = field.fight;
  fight.surprise = choose_usually_first<Surprise>(play, {"surprise", "Who may be surprised"});
  fight.distance = play.number({"distance", "Feet between the sides"}, {0, kFarthest}, 0);
  const auto riders = choose_usually_first<Sides>(play, {"mounted", "Who is mounted"});
  fight.subduing = choose_usually_first<Sides>(play, {"subdue", "Who strikes to subdue"});
  fight.armor_types = play.confirm({"armor_types", "Weapon against armor type"}, 0);
  fight.psychic_duel = play.confirm({"psychic_duel", "Begin with a psychic duel"}, 0);
  if (std::ranges::any_of(field.profiles, [](const Profile& it) { return it.ki_points > 0; })) {
    fight.meditated = play.confirm({"meditated", "There was time to meditate"},
                                   fight.surprise == Surprise::none ? 100 : 0);
  }
  Arena silent(play);
  const Skirmish fray{field, silent};
  if (fight.psychic_duel && (duelist_of(fray, 0) == kNobody || duelist_of(fray, 1) == kNobody))
    refuse("A psychic duel needs a human or a humanoid on each side.");
  if (fight.psychic_duel &&
      (fight.surprise != Surprise::none || fight.distance > fray.figure(FightFigure::reach))) {
    refuse("A psychic duel is held within {} ft, and nobody is surprised after one.",
           fray.figure(FightFigure::reach));
  }
  for (int at = 0; at < fray.size(); ++at) {
    Fighter& now = fray[at].now;
    now.position = now.side * fight.distance;
    now.mounted = includes(riders, now.side) && field.profiles[at].horse_move > 0;
    if (fight.surprise == Surprise::iaijutsu) now.in_hand = kEmptyHanded;
  }
}

bool open_fight(const Skirmish& fray) {
  Fight& fight = fray.fight;
  if (fight.phase == Phase::opening) {
    make_ready(fray);
    if (fight.surprise != Surprise::none) roll_surprise(fray);
    fight.phase = fight.psychic_duel ? Phase::duel : Phase::surprise;
  }
  if (fight.phase == Phase::duel) {
    if (stare(fray)) fight.phase = Phase::surprise;
    return false;
  }
  if (fight.phase == Phase::surprise) {
    if (fight.surprise != Surprise::none && begin_segment(fray)) return false;
    fight.phase = Phase::readied_shots;
    if (ready_shots(fray)) return false;
  }
  fight.phase = Phase::rounds;
  return true;
}

}  // namespace kiai::oa
