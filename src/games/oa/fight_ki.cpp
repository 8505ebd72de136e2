#include "base/words.hpp"
#include "games/oa/ki.hpp"
#include "games/oa/skirmish.hpp"

// The classes' ki powers, and the Ki variant's.
namespace kiai::oa {
namespace {

constexpr int kFoesForGreatKiai = 3;

constexpr std::array kAdded = {&Bonus::matrix, &Bonus::halves,      &Bonus::attacks,
                               &Bonus::to_hit, &Bonus::damage,      &Bonus::ac,
                               &Bonus::hp,     &Bonus::move,        &Bonus::initiative,
                               &Bonus::saves,  &Bonus::magic_saves, &Bonus::warded_saves};

int count_of_powers(const Combatant& me) { return static_cast<int>(me.is.powers.size()); }
bool runs(const Combatant& me, int power) { return (me.now.running & bits(power)) != 0; }
bool is_raised(const Power& power) { return power.feat >= Feat::kiai && power.feat <= Feat::speed; }

// Starting a power again only restarts its time.
void start(const Skirmish& fray, const Combatant& me, int at) {
  const Power& power = me.is.powers[at];
  Fighter& now = me.now;
  const bool fresh = !runs(me, at);
  now.running |= bits(at);
  now.time_left.set(at, power.lasts);
  if (!fresh) return;
  if (power.hefts.size() > 1) {
    const int gained = fray.roll(me, {"strength", "Strength gained"}, power.dice);
    now.strength_roll = gained - power.dice.min();
    fray.tell("{} gains {} Strength.", me.name(), gained);
  } else if (!power.dice.none()) {
    now.health.cushion = fray.roll(me, {"kiai_hp", "Hit points for the kiai"}, power.dice);
    fray.tell("It gives {} hit points, which are lost first.", now.health.cushion);
  }
  add_up_powers(now, me.is);
  if (power.bonus.hp != 0) take_stock(fray, me);
}

void spend(const Skirmish& fray, const Combatant& me, int at) {
  const Power& power = me.is.powers[at];
  me.now.used.add(at, 1);
  if (fray.arena.telling()) {
    fray.tell("{} uses {}{}.", me.name(), uncapitalized(power.name),
              power.uses ? fmt::format(" ({} left today)", *power.uses - me.now.used[at]) : "");
  }
  if (power.lasts > 0) start(fray, me, at);
}

void for_each_foe_in_reach(const Skirmish& fray, const Combatant& me, const auto& visit) {
  for (int at = 0; at < fray.size(); ++at) {
    const Combatant foe = fray[at];
    if (!me.opposes(foe) || !fray.in_reach(me, foe)) continue;
    const auto scope = fray.about(foe);
    visit(foe);
  }
}

int usual_ki(const Skirmish& fray, const Combatant& me, const Blow& blow) {
  int usual = kNobody;
  for (int at = 0; at < count_of_powers(me); ++at) {
    const Power& power = me.is.powers[at];
    if (!is_raised(power) || runs(me, at) || power_bar(me, at) != nullptr) continue;
    if (power.feat == Feat::great_kiai) {
      if (foes_in_reach(fray, me) >= kFoesForGreatKiai) return at;
      continue;
    }
    const bool helps = power.hefts.empty() ||
                       (blow.by_strength && power.hefts.front().damage > me.now.bonus.might_damage);
    if (helps && usual == kNobody) usual = at;
  }
  return usual;
}

void whirl(const Skirmish& fray, const Combatant& me) {
  const auto chosen =
      std::ranges::find_if(me.is.blows, [](const Blow& it) { return it.chosen && !it.ranged; });
  if (chosen == me.is.blows.end() || blow_bar(me, *chosen) != nullptr ||
      !take_in_hand(fray, me, *chosen)) {
    return;
  }
  for_each_foe_in_reach(fray, me, [&](const Combatant& foe) {
    strike(fray, me, foe, {&*chosen, Manner::plain, /*first=*/false});
  });
}

void frighten(const Skirmish& fray, const Combatant& me) {
  for (int at = 0; at < fray.size(); ++at) {
    const Combatant foe = fray[at];
    if (!me.opposes(foe) || !can_be_frightened(foe)) continue;
    const auto scope = fray.about(foe);
    foe.now.steeled = true;
    if (save(fray, foe, {Save::breath, "fear", resists_with(fray, foe), &me.is}).passed) continue;
    put_out(fray, foe, Standing::fled);
    fray.tell("{} flees.", foe.name());
  }
}

void purify_ground(const Skirmish& fray, const Combatant& me) {
  for (int at = 0; at < fray.size(); ++at) {
    if (fray[at].now.side == me.now.side && fray.in_reach(me, fray[at]))
      mark(fray[at].now, Plight::warded, kForGood);
  }
}

int points_left(const Combatant& me) {
  const int pending = std::popcount(static_cast<std::uint64_t>(me.now.meditating));
  return me.is.ki_points - me.now.ki_spent - pending * me.is.level;
}

Reason raising_bar(const Combatant& me, int at) {
  if ((me.now.meditating & bits(at)) != 0) return "It is chosen already";
  return points_left(me) < me.is.level ? "Too few Ki points are left" : nullptr;
}

// In rough points of attack or defense.
int worth_of(const Skirmish& fray, const Combatant& me, const Power& power) {
  const Bonus& bonus = power.bonus;
  int worth = 2 * (bonus.to_hit + bonus.damage + bonus.ac) + bonus.hp / 2 + bonus.initiative;
  if (!power.hefts.empty()) {
    const Heft& middling = power.hefts[power.hefts.size() / 2];
    worth += 2 * (middling.to_hit + middling.damage);
  }
  for (int at = 0; bonus.warded_saves != 0 && at < fray.size(); ++at) {
    if (me.opposes(fray[at]) && fray[at].is.morals == me.is.warded)
      return worth - 2 * fray.figure(FightFigure::protection);
  }
  return worth;
}

}  // namespace

Reason power_bar(const Combatant& me, int power) {
  const Power& wanted = me.is.powers[power];
  if (wanted.uses && me.now.used[power] >= *wanted.uses) return "It has no uses left today";
  for (int at = 0; wanted.school && at < count_of_powers(me); ++at) {
    const Power& other = me.is.powers[at];
    if (at != power && me.now.used[at] > 0 && other.school == wanted.school &&
        (other.whole_day || wanted.whole_day)) {
      return "The day's ki has gone to another power";
    }
  }
  return nullptr;
}

int power_for(const Combatant& me, Feat feat) {
  for (int at = 0; me.has(feat) && at < count_of_powers(me); ++at) {
    if (me.is.powers[at].feat == feat && power_bar(me, at) == nullptr) return at;
  }
  return kNobody;
}

bool is_running(const Combatant& me, Feat feat) {
  for (Mask left = me.now.running; left != 0;) {
    if (me.is.powers[take_first(left)].feat == feat) return true;
  }
  return false;
}

const Power* offer_power(const Skirmish& fray, const Combatant& me, Feat feat, const char* key,
                         bool usual) {
  const int at = power_for(me, feat);
  if (at == kNobody) return nullptr;
  const Power& power = me.is.powers[at];
  const int chosen = fray.arena.decide(me.at, key, "Use ki?", usual ? 1 : 0, [&](Menu& menu) {
    menu.add(1, "yes", power.name, power.about);
    menu.add(0, "no", "No");
  });
  if (chosen == 0) return nullptr;
  spend(fray, me, at);
  return &power;
}

bool perfects(const Skirmish& fray, const Combatant& me, const Combatant& foe, const Swing& swing) {
  const Blow& blow = *swing.blow;
  if (!blow.chosen || swing.manner >= Manner::disarm) return false;
  const bool worth_it =
      foe.now.hp > blow.damage.min() + blow.bonus && blow.plus >= foe.is.weapon_needed;
  return offer_power(fray, me, Feat::perfect_strike, "perfect", worth_it) != nullptr;
}

// Two ways to a greater Strength do not add up.
void add_up_powers(Fighter& fighter, const Profile& profile) {
  Bonus& sum = fighter.bonus;
  sum = {};
  for (Mask left = fighter.running; left != 0;) {
    const Power& power = profile.powers[take_first(left)];
    for (const auto column : kAdded) sum.*column += power.bonus.*column;
    if (power.hefts.empty()) continue;
    const Heft& heft =
        power.hefts[std::min<std::size_t>(fighter.strength_roll, power.hefts.size() - 1)];
    sum.might_to_hit = std::max(sum.might_to_hit, heft.to_hit);
    sum.might_damage = std::max(sum.might_damage, heft.damage);
  }
}

void raise_ki(const Skirmish& fray, const Combatant& me, const Blow& blow) {
  if ((me.is.feats & bits(Feat::kiai, Feat::frenzy, Feat::great_kiai, Feat::speed)) == 0) return;
  const int chosen =
      fray.arena.decide(me.at, "ki", "Ki", usual_ki(fray, me, blow), [&](Menu& menu) {
        menu.add(kNobody, "none", "None");
        for (int at = 0; at < count_of_powers(me); ++at) {
          const Power& power = me.is.powers[at];
          if (!is_raised(power)) continue;
          menu.add(at, power.id, power.name, power.about,
                   barred(runs(me, at) ? "It is running" : power_bar(me, at)));
        }
      });
  if (chosen == kNobody) return;
  spend(fray, me, chosen);
  if (me.is.powers[chosen].feat != Feat::great_kiai) return;
  for_each_foe_in_reach(fray, me, [&](const Combatant& foe) {
    if (save(fray, foe, {Save::death, "the great kiai", 0, &me.is}).passed) return;
    afflict(fray, foe, Plight::stunned, 1);
    fray.tell("{} is stunned for a round.", foe.name());
  });
}

void use_power(const Skirmish& fray, const Combatant& me, int power) {
  const Power& used = me.is.powers[power];
  spend(fray, me, power);
  if (used.feat == Feat::whirlwind) return whirl(fray, me);
  if (used.feat == Feat::cause_fear) return frighten(fray, me);
  if (used.feat == Feat::warding) purify_ground(fray, me);
  if (used.feat != Feat::self_healing) return fray.tell("{}", used.about);
  const int healed = mend(fray, me, fray.roll(me, {"roll", "Healing"}, used.dice) + used.figure);
  fray.tell("{} regains {}, and has {} hp.", me.name(), healed, me.now.hp);
}

void run_powers_down(const Skirmish& fray, const Combatant& me, int by, bool strikes) {
  Fighter& now = me.now;
  for (Mask left = now.running; left != 0;) {
    const int at = take_first(left);
    const Power& power = me.is.powers[at];
    if (power.by_strikes != strikes) continue;
    now.time_left.add(at, -by);
    if (now.time_left[at] > 0) continue;
    now.running &= ~bits(at);
    add_up_powers(now, me.is);
    if (power.lasts > 1) fray.tell("{} ends for {}.", power.name, me.name());
    if (!power.saves.empty()) now.health.cushion = 0;
    if (power.bonus.hp != 0) take_stock(fray, me);
    if (power.feat != Feat::speed) continue;
    const int rest = fray.roll(me, {"rest", "Rounds of rest"}, fray.rules.move[Move::speed].rounds);
    mark(now, Plight::resting, rest);
  }
}

int foes_in_reach(const Skirmish& fray, const Combatant& me) {
  int count = 0;
  for (int at = 0; at < fray.size(); ++at)
    count += me.opposes(fray[at]) && fray.in_reach(me, fray[at]) ? 1 : 0;
  return count;
}

bool fears_nothing(const Combatant& one) {
  return one.has(Feat::fearless) || (one.is.immune & bits(Hazard::fear)) != 0;
}

bool can_be_frightened(const Combatant& foe) {
  return foe.is.level <= 1 && !foe.now.steeled && !fears_nothing(foe);
}

int resists_with(const Skirmish& fray, const Combatant& one) {
  return one.is.wisdom_saves +
         (one.knows(Move::mental_resistance) ? fray.rules.move[Move::mental_resistance].value : 0);
}

int usual_meditation(const Skirmish& fray, const Combatant& me) {
  int usual = kNobody;
  int most = 0;
  for (int at = 0; at < count_of_powers(me); ++at) {
    const Power& power = me.is.powers[at];
    if (power.feat != Feat::meditated || runs(me, at) || raising_bar(me, at) != nullptr) continue;
    if (const int worth = worth_of(fray, me, power); worth > most) {
      usual = at;
      most = worth;
    }
  }
  return usual;
}

Reason meditation_bar(const Combatant& me) {
  return me.has(Feat::meditated) && points_left(me) >= me.is.level ? nullptr
                                                                   : "Too few Ki points are left";
}

void meditate(const Skirmish& fray, const Combatant& me, int usually) {
  int count = 0;
  for (; meditation_bar(me) == nullptr; ++count) {
    const auto scope = fray.arena.play.scope({"meditation", count + 1});
    const int usual = count < usually ? usual_meditation(fray, me) : kNobody;
    const int chosen = fray.arena.decide(me.at, "power", "A Ki power", usual, [&](Menu& menu) {
      menu.add(kNobody, "none", "No more");
      for (int at = 0; at < count_of_powers(me); ++at) {
        const Power& power = me.is.powers[at];
        if (power.feat == Feat::meditated)
          menu.add(at, power.id, power.name, power.about, barred(raising_bar(me, at)));
      }
    });
    if (chosen == kNobody) break;
    me.now.meditating |= bits(chosen);
  }
  me.now.segments_to_go = meditation_segments(count);
  if (count > 0) fray.tell("{} meditates for {} segments.", me.name(), me.now.segments_to_go);
}

void finish_meditation(const Skirmish& fray, const Combatant& me) {
  for (Mask left = std::exchange(me.now.meditating, 0); left != 0;) {
    const int at = take_first(left);
    const Power& power = me.is.powers[at];
    const auto scope = fray.arena.play.scope(power.id);
    me.now.ki_spent += me.is.level;
    if (fray.arena.telling()) {
      fray.tell("{} raises {} for {}: {}", me.name(), power.name,
                counted(power.lasts, power.by_strikes ? "strike" : "round"), power.about);
    }
    start(fray, me, at);
  }
}

}  // namespace kiai::oa
