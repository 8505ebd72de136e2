#include "games/touhou/combatant.hpp"
#include "games/touhou/condition.hpp"

// What a hit does besides damage, and how it wears off.
namespace kiai::touhou {
namespace {

constexpr std::array<std::string_view, 9> kWords = {"set on fire", "paralyzed", "incapacitated",
                                                    "blinded",     "sickened",  "chilled",
                                                    "weakened",    "drained",   "exorcised"};

bool is_immune(const Combatant& who, Affliction to) {
  switch (to) {
    case Affliction::burning:
      return who.is.guard.immune.has(Energy::fire);
    case Affliction::paralyzed:
      return who.is.guard.proof.has(Proof::paralysis);
    case Affliction::chilled:
      return !who.lives() || who.is.guard.immune.has(Energy::cold);
    case Affliction::weakened:
    case Affliction::drained:
      return !who.lives();
    case Affliction::exorcised:
      return !who.is.unholy;
    default:
      return false;
  }
}

bool exorcises(const Combatant& by, const Combatant& who, const Rider& rider) {
  const Check check =
      by.check({"check", {"{}'s Exorcism check", by.is.name}},
               by.modifier(Ability::wis) + by.is.exorcism - by.malaise(), rider.dc + who.is.level);
  if (by.arena.telling()) {
    by.arena.tell("{} {} an Exorcism check: {} against DC {}.", by.is.name,
                  check.passed ? "passes" : "fails", sum_of(check.die, check.bonus), check.dc);
  }
  return check.passed;
}

bool resists(const Combatant& by, int arm, const Combatant& who, const Rider& rider) {
  if (rider.does == Affliction::exorcised) return !exorcises(by, who, rider);
  if (!rider.save) return false;
  const Immunity immunity{who.at, by.now.first_stock + arm, rider.does};
  if (among(who.fight.immunities, immunity)) return true;
  const std::string_view word = kWords[static_cast<std::size_t>(rider.does)];
  const Ask ask("save", {"{}'s save against being {}", who.is.name, word});
  if (!saves(who, ask, *rider.save, rider.dc)) return false;
  who.arena.tell("{} escapes being {}.", who.is.name, word);
  if (by.is.arms[arm].is_card()) who.fight.immunities.push_back(immunity);
  return true;
}

void take_effect(const Combatant& by, const Combatant& who, const Rider& rider) {
  Ailments& ailments = who.now.ailments;
  const auto points = [&] {
    return std::clamp(by.roll({"points", "Points of the effect"}, rider.amount), 0, 1'000);
  };
  const auto lasts = [&](int& left, const char* what) {
    const int rounds =
        std::clamp(by.roll({"rounds", "Rounds of the effect"}, rider.amount), 0, kLastRound);
    // A duel counts the present round off as well.
    left = std::max(left, rounds + (who.duels() ? 1 : 0));
    who.arena.tell("{} {} for {} round{}.", who.is.name, what, rounds, rounds == 1 ? "" : "s");
  };
  switch (rider.does) {
    case Affliction::burning:
      ailments.burning = std::max(rider.dc, 1);
      ailments.flames = rider.amount;
      return who.arena.tell("{} catches fire.", who.is.name);
    case Affliction::incapacitated:
      ailments.incapacitated = std::max(rider.dc, 1);
      return who.arena.tell("{} is incapacitated.", who.is.name);
    case Affliction::paralyzed:
      return lasts(ailments.paralyzed, "is paralyzed");
    case Affliction::blinded:
      return lasts(ailments.blinded, "is blinded");
    case Affliction::sickened:
      return lasts(ailments.sickened, "is sickened");
    case Affliction::chilled:
      return subdue(who, points());
    case Affliction::weakened:
      return weaken(who, rider.ability, points());
    case Affliction::drained:
      return drain(who, points());
    case Affliction::exorcised:
      drain(who, who.rules[Measure::exorcism_energy]);
      if (who.is.regeneration > 0) lasts(ailments.exorcised, "cannot regenerate");
  }
}

void regenerate(const Combatant& who) {
  const Wounds& wounds = who.now.wounds;
  if (who.is.regeneration > 0 && who.now.ailments.exorcised == 0 && !who.duels() &&
      wounds.damage + wounds.subdual > wounds.unhealing) {
    mend(who, who.is.regeneration, /*own_ground=*/false);
  }
}

void burn(const Combatant& who) {
  Ailments& ailments = who.now.ailments;
  if (ailments.burning == 0) return;
  Harms harms;
  harms.add(who.arena.roll({"flames", {"Fire damage to {}", who.is.name}}, ailments.flames),
            Energy::fire, who);
  who.arena.tell("{} burns for {}.", who.is.name, std::max(harms.total(), 0));
  wound(who, harms);
  if (who.now.standing == Fate::dead) return;
  if (saves(who, {"put_out", {"{}'s save to put out the fire", who.is.name}}, Save::reflex,
            ailments.burning)) {
    ailments.burning = 0;
    who.arena.tell("The fire is out.");
  }
}

}  // namespace

void afflict(const Combatant& by, int arm, const Combatant& who,
             std::optional<Affliction> certain) {
  const std::vector<Rider>& riders = by.is.arms[arm].riders;
  for (int at = 0; at < std::ssize(riders) && who.now.fights(); ++at) {
    const Rider& rider = riders[at];
    if (is_immune(who, rider.does)) continue;
    const auto scope = who.play.scope({"effect", at + 1});
    if (rider.does == certain || !resists(by, arm, who, rider)) take_effect(by, who, rider);
  }
}

void begin_turn(const Combatant& who) {
  who.now.field_down = false;
  regenerate(who);
  burn(who);
  int& dc = who.now.ailments.incapacitated;
  if (dc > 0 && who.now.fights() &&
      saves(who, {"break_free", {"{}'s save to break free", who.is.name}}, Save::fortitude, dc)) {
    dc = 0;
  }
}

void recover(const Combatant& who) {
  Ailments& ailments = who.now.ailments;
  for (int* left :
       {&ailments.paralyzed, &ailments.blinded, &ailments.sickened, &ailments.exorcised}) {
    *left = std::max(*left - 1, 0);
  }
}

void lie(const Combatant& who) {
  const auto scope = who.play.scope({"fallen", who.at + 1});
  regenerate(who);
  recover(who);
  if (who.now.wounds.state != State::dying || who.now.stable) return;
  const int chance = who.rules[Measure::stabilize];
  const int roll = who.roll("stabilize", "Whether {} stabilizes", d(100));
  who.now.stable = roll <= chance;
  who.arena.tell("{} {}: {} against {}%.", who.is.name, who.now.stable ? "stabilizes" : "bleeds",
                 roll, chance);
  if (!who.now.stable) wound(who, {1});
}

}  // namespace kiai::touhou
