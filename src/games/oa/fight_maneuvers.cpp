#include "base/words.hpp"
#include "games/oa/skirmish.hpp"

// The special maneuvers of the martial arts.
namespace kiai::oa {
namespace {

constexpr int kPlain = -1;

std::string name_of(Move move) { return label_of(id_of(move)); }

Reason maneuver_bar(const Skirmish& fray, const Combatant& me, const Combatant& foe,
                    const Swing& swing, Move move) {
  const ManeuverRule& rule = fray.rules.move[move];
  if (me.has(Plight::prone)) return "It cannot be done from the ground";
  if (rule.takes == Takes::round && (!swing.first || me.has(Plight::charging)))
    return "It takes the whole round";
  if (rule.hold && hold_on(fray, foe) != nullptr) return "The foe is held already";
  if (rule.needs >= Opening::weapon) {
    if (!swing.blow->martial) return "It takes a martial arts weapon";
    const Blow* held = weapon_in_hand(foe);
    const bool armed = held != nullptr && !held->ranged;
    return rule.needs == Opening::armed_foe && !armed ? "The foe holds no such weapon" : nullptr;
  }
  if (swing.blow->kind != BlowKind::style) return "It is done in a style, without a weapon";
  if (rule.needs == Opening::humanoid && !foe.is_humanoid()) return "The foe is no humanoid";
  const bool free_to_run = swing.first && !me.now.hold && !me.now.mounted;
  return rule.needs == Opening::run && !free_to_run ? "It needs a run, before any other attack"
                                                    : nullptr;
}

int usual_maneuver(const Skirmish& fray, const Combatant& me, const Combatant& foe,
                   const Swing& swing) {
  for (const Move move : me.is.favourites) {
    const ManeuverRule& rule = fray.rules.move[move];
    const bool only_hinders = rule.times == 0 && rule.damage.none();
    if (only_hinders && rule.inflicts != Plight::paralyzed && foe.is_disabled()) continue;
    if (rule.hold && me.now.holding != kNobody && hold_on(fray, fray[me.now.holding]) != nullptr)
      continue;
    if (maneuver_bar(fray, me, foe, swing, move) == nullptr) return static_cast<int>(move);
  }
  return kPlain;
}

// A block that fails against a weapon takes its blow.
void take_cut(const Skirmish& fray, const Combatant& me, const Combatant& foe) {
  const Blow* held = weapon_in_hand(foe);
  if (held == nullptr || held->ranged || held->damage.none()) return;
  const auto scope = fray.arena.play.scope("cut");
  const Swing cut{held, Manner::plain, /*first=*/false};
  if (bites(fray, me, *held)) deal(fray, foe, me, cut, roll_damage(fray, foe, me, cut));
}

// Says whether the fighter may attack again in this round.
bool pay_for_miss(const Skirmish& fray, const Combatant& me, const Combatant& foe,
                  const ManeuverRule& rule) {
  switch (rule.miss) {
    case Mishap::none:
      break;
    case Mishap::next_attack:
      me.now.skips_attack = true;
      break;
    case Mishap::cut:
      take_cut(fray, me, foe);
      break;
    case Mishap::off_balance:
      me.now.next_attack = rule.value;
      break;
    case Mishap::exposed:
      mark(me.now, Plight::exposed, 1);
      break;
    case Mishap::disarmed:
      lose_weapon(fray, me);
      return false;
    case Mishap::rest_of_round:
      mark(me.now, Plight::late, 2);
      fray.tell("{} loses the round's other attacks, and the next initiative.", me.name());
      return false;
    case Mishap::thrown:
      mark(me.now, Plight::late, 2);
      [[fallthrough]];
    case Mishap::falls:
      mark(me.now, Plight::prone, kForGood);
      me.now.reprieve = false;
      fray.tell("{} falls.", me.name());
      return me.knows(Move::prone_fighting) || me.knows(Move::instant_stand);
  }
  return true;
}

void inflict(const Skirmish& fray, const Combatant& me, const Combatant& foe,
             const ManeuverRule& rule) {
  const Plight plight = *rule.inflicts;
  if (rule.rounds.none()) {
    afflict(fray, foe, plight, kForGood);
    if (plight == Plight::prone) foe.now.mounted = false;
    if (plight == Plight::paralyzed) put_out(fray, foe, Standing::down);
    return fray.tell("{} is {}.", foe.name(), id_of(plight));
  }
  const int rounds = fray.roll(me, {"rounds", "For how many rounds"}, rule.rounds);
  afflict(fray, foe, plight, rounds);
  if (fray.arena.telling())
    fray.tell("{} is {} for {}.", foe.name(), id_of(plight), counted(rounds, "round"));
}

bool stands_firm(const Skirmish& fray, const Combatant& foe) {
  return foe.knows(Move::immovability) &&
         save(fray, foe, {Save::death, "being moved"}, "immovability").passed;
}

// What its row says.
void take_effect(const Skirmish& fray, const Combatant& me, const Combatant& foe,
                 const Swing& swing, Move move, int save_modifier = 0) {
  const ManeuverRule& rule = fray.rules.move[move];
  if (rule.save && save(fray, foe, {Save::death, "paralyzation", save_modifier, &me.is}).passed)
    return;
  if (rule.inflicts == Plight::prone && stands_firm(fray, foe)) return;
  if (!rule.damage.none()) {
    deal(fray, me, foe, swing, {fray.roll(me, {"damage", "Damage"}, rule.damage)});
  } else if (rule.times > 0) {
    Damage damage = roll_damage(fray, me, foe, swing);
    damage.times *= rule.times;
    if (move == Move::crushing_blow) damage.bonus += me.is.level;
    deal(fray, me, foe, swing, damage);
  }
  if (!foe.is_up()) return;
  if (rule.hold) seize(fray, me, foe, *rule.hold);
  if (rule.inflicts) inflict(fray, me, foe, rule);
}

void push(const Skirmish& fray, const Combatant& me, const Combatant& foe, int felling_feet) {
  if (stands_firm(fray, foe)) return;
  const int feet = me.is.level;
  foe.now.position += foe.now.side == 0 ? -feet : feet;
  fray.tell("{} is driven back {} ft.", foe.name(), feet);
  if (feet <= felling_feet || save(fray, foe, {Save::death, "falling"}).passed) return;
  foe.now.mounted = false;
  afflict(fray, foe, Plight::prone, kForGood);
}

void break_weapon(const Skirmish& fray, const Combatant& foe, int needed) {
  const Blow& held = *weapon_in_hand(foe);
  const Trial trial = fray.attempt(
      foe, try_save, {"save", "The weapon's save against crushing blow"}, needed - held.plus);
  fray.tell("The {} {}: {}, needing {}.", held.name, trial.passed ? "holds" : "breaks", trial.roll,
            trial.target);
  if (trial.passed) return;
  foe.now.spent.add(held.pool, 1);
  foe.now.in_hand = kEmptyHanded;
  foe.now.guard = 0;
}

void deal_distance_death(const Skirmish& fray, const Combatant& me, const Combatant& foe,
                         const Swing& swing) {
  const auto effect = static_cast<Move>(fray.arena.decide(
      me.at, "effect", "Its effect", static_cast<int>(Move::paralyzing_touch), [](Menu& menu) {
        menu.add(static_cast<int>(Move::pain_touch), "pain", "Pain");
        menu.add(static_cast<int>(Move::stunning_touch), "stun", "Stunning");
        menu.add(static_cast<int>(Move::paralyzing_touch), "paralyze", "Paralysis");
        menu.add(static_cast<int>(Move::distance_death), "harm", "Triple damage");
      }));
  take_effect(fray, me, foe, swing, effect,
              effect == Move::stunning_touch ? fray.rules.move[Move::distance_death].value : 0);
}

void land_maneuver(const Skirmish& fray, const Combatant& me, const Combatant& foe,
                   const Swing& swing, Move move) {
  const int value = fray.rules.move[move].value;
  if (move == Move::feint || move == Move::leap) {
    me.now.next_attack = value;
    return fray.tell("{} has {:+} on the next attack.", me.name(), value);
  }
  if (move == Move::weapon_breaker) return break_weapon(fray, foe, value);
  if (!bites(fray, foe, *swing.blow)) return;
  if (move == Move::concentrated_push || move == Move::one_finger)
    return push(fray, me, foe, value);
  if (move == Move::distance_death) return deal_distance_death(fray, me, foe, swing);
  take_effect(fray, me, foe, swing, move);
}

}  // namespace

std::optional<Move> choose_maneuver(const Skirmish& fray, const Combatant& me, const Combatant& foe,
                                    const Swing& swing) {
  const Blow& blow = *swing.blow;
  if (swing.manner > Manner::subdue || (blow.kind != BlowKind::style && !blow.martial))
    return std::nullopt;
  const int usual = usual_maneuver(fray, me, foe, swing);
  const int chosen = fray.arena.decide(me.at, "maneuver", "Maneuver", usual, [&](Menu& menu) {
    menu.add(kPlain, "none", "A plain attack");
    for (Mask left = me.is.moves; left != 0;) {
      const auto move = static_cast<Move>(take_first(left));
      if (fray.rules.move[move].takes == Takes::nothing) continue;
      const Maneuver* row = row_like(fray.rules.maneuvers, id_of(move));
      menu.add(static_cast<int>(move), id_of(move), name_of(move), row != nullptr ? row->about : "",
               barred(maneuver_bar(fray, me, foe, swing, move)));
    }
  });
  return chosen == kPlain ? std::nullopt : std::optional(static_cast<Move>(chosen));
}

bool perform(const Skirmish& fray, const Combatant& me, const Combatant& foe, const Swing& swing,
             Move move) {
  const ManeuverRule& rule = fray.rules.move[move];
  Swing made = swing;
  if (rule.times > 0) made.perfect = perfects(fray, me, foe, swing);
  const auto [die, hit] =
      swing_at(fray, me, foe, made, fray.arena.telling() ? uncapitalized(name_of(move)) : "");
  if (!hit) return pay_for_miss(fray, me, foe, rule) && rule.takes != Takes::round;
  land_maneuver(fray, me, foe, made, move);
  if (die == kNatural && rule.times > 0 && foe.is_up() &&
      swing.blow->plus >= foe.is.weapon_needed) {
    stagger(fray, me, foe);
  }
  return rule.takes != Takes::round && rule.hold != Hold::choked;
}

void stagger(const Skirmish& fray, const Combatant& me, const Combatant& foe) {
  if (foe.is.large) return;
  const Trial trial = save(fray, foe, {Save::death, "a stunning blow"}, "stun");
  if (trial.passed) return;
  if (trial.roll > foe.is.level) {
    put_out(fray, foe, Standing::down);
    return fray.tell("{} is knocked out for 1d3 hours.", foe.name());
  }
  const int rounds = fray.roll(me, {"stun_rounds", "Rounds stunned"}, FightFigure::stunning_blow);
  afflict(fray, foe, Plight::stunned, rounds);
  if (fray.arena.telling())
    fray.tell("{} is stunned for {}.", foe.name(), counted(rounds, "round"));
}

}  // namespace kiai::oa
