#include "games/oa/skirmish.hpp"
#include "games/oa/wounds.hpp"

// kiai has only the names of spells. It spends one, and applies what the GM says that it does.
namespace kiai::oa {
namespace {

enum class Outcome { harms, heals, other };
enum class Saving { none, halves, negates };
constexpr int kPlainMagic = -1;

constexpr Mask kMental =
    bits(Hazard::charm, Hazard::enchantment, Hazard::esp, Hazard::fear, Hazard::illusion);

int castings_left(const Skirmish& fray, const Combatant& me, int spell) {
  const auto cast = std::ranges::count_if(fray.fight.castings, [&](const Casting& it) {
    return it.fighter == me.at && it.spell == spell;
  });
  const std::optional<int> uses = me.is.spells[spell].uses;
  return uses ? *uses - static_cast<int>(cast) : 1;
}

int choose_spell(const Skirmish& fray, const Combatant& me) {
  return fray.arena.decide(me.at, "spell", "Spell", 0, [&](Menu& menu) {
    for (int at = 0; at < std::ssize(me.is.spells); ++at) {
      const Charm& spell = me.is.spells[at];
      const int left = castings_left(fray, me, at);
      menu.add(at, spell.id, spell.name, spell.uses ? fmt::format("{} left", left) : "At will",
               barred(left > 0 ? nullptr : "It is spent"));
    }
  });
}

int choose_subject(const Skirmish& fray, const Combatant& me) {
  return fray.arena.decide(me.at, "target", "On whom", kNobody, [&](Menu& menu) {
    menu.add(kNobody, "none", "Nobody, or several", "The GM enters what follows");
    for (int at = 0; at < fray.size(); ++at) {
      const Fighter& each = fray[at].now;
      if (each.fights() || each.standing == Standing::down)
        menu.add(at, std::to_string(at + 1), fray[at].name(), fmt::format("{} hp", each.hp));
    }
  });
}

Mask choose_hazard(const Skirmish& fray, const Combatant& me) {
  const int chosen = fray.arena.decide(me.at, "kind", "Its kind", kPlainMagic, [](Menu& menu) {
    menu.add(kPlainMagic, "other", "None of these");
    int at = 0;
    for (const std::string& id : ids_of<Hazard>()) menu.add(at++, id, label_of(id));
  });
  return chosen == kPlainMagic ? 0 : bits(chosen);
}

bool is_proof(const Skirmish& fray, const Combatant& victim, Mask hazard) {
  Mask immune = victim.is.immune;
  if (fears_nothing(victim)) immune |= bits(Hazard::fear);
  if (victim.has(Feat::poison_proof)) immune |= bits(Hazard::poison);
  if (victim.has(Feat::disease_proof)) immune |= bits(Hazard::disease);
  if ((immune & hazard) != 0) {
    fray.tell("{} is immune to it.", victim.name());
    return true;
  }
  if (victim.is.magic_resistance <= 0) return false;
  const Trial trial = fray.attempt(victim, try_chance, {"resistance", "Magic resistance"},
                                   victim.is.magic_resistance);
  fray.tell("{} {} the magic: {} against {}%.", victim.name(),
            trial.passed ? "resists" : "does not resist", trial.roll, trial.target);
  return trial.passed;
}

// How much of the spell gets through, in quarters.
int share_suffered(const Skirmish& fray, const Combatant& me, const Combatant& victim,
                   Mask hazard) {
  const auto saving =
      static_cast<Saving>(fray.arena.decide(me.at, "saving", "What a save does", 0, [](Menu& menu) {
        menu.add(static_cast<int>(Saving::none), "none", "There is no save");
        menu.add(static_cast<int>(Saving::halves), "half", "It halves the effect");
        menu.add(static_cast<int>(Saving::negates), "negates", "It negates the effect");
      }));
  const bool resistant = ((victim.is.halved | victim.is.halved_or_none) & hazard) != 0;
  const int whole = resistant ? 2 : 4;
  if (saving == Saving::none) return whole;
  const int modifier = (hazard & kMental) != 0 ? resists_with(fray, victim) : 0;
  if (save(fray, victim, {Save::spell, "the spell", modifier, &me.is}).passed) {
    if (saving == Saving::negates || (victim.is.halved_or_none & hazard) != 0) return 0;
    return offer_power(fray, victim, Feat::evade_magic, "evade", true) != nullptr ? 0 : whole / 2;
  }
  const int evasion = power_for(victim, Feat::evade_magic);
  const bool halves = evasion != kNobody && victim.is.powers[evasion].halves &&
                      offer_power(fray, victim, Feat::evade_magic, "evade", true) != nullptr;
  return halves ? whole / 2 : whole;
}

void work_spell(const Skirmish& fray, const Combatant& me, const Combatant& victim) {
  const int usual = static_cast<int>(me.opposes(victim) ? Outcome::harms : Outcome::heals);
  const auto outcome = static_cast<Outcome>(
      fray.arena.decide(me.at, "effect", "What it does", usual, [](Menu& menu) {
        menu.add(static_cast<int>(Outcome::harms), "damage", "Damage");
        menu.add(static_cast<int>(Outcome::heals), "healing", "Healing");
        menu.add(static_cast<int>(Outcome::other), "other", "Something else");
      }));
  const auto amount = [&] {
    return fray.arena.put_to(me.at, [&] {
      return fray.arena.play.number({"amount", "How many hit points"}, {1, kMostWounds}, 1);
    });
  };
  if (outcome == Outcome::heals) {
    if (victim.has(Plight::diseased)) return fray.tell("{} cannot heal while sick.", victim.name());
    const int healed = mend(fray, victim, amount());
    return fray.tell("{} regains {}, and has {} hp.", victim.name(), healed, victim.now.hp);
  }
  const Mask hazard = choose_hazard(fray, me);
  const int quarters =
      is_proof(fray, victim, hazard) ? 0 : share_suffered(fray, me, victim, hazard);
  if (quarters == 0) return fray.tell("It does nothing to {}.", victim.name());
  if (outcome == Outcome::other)
    return fray.tell("It works on {}, as the GM enters.", victim.name());
  deal(fray, me, victim, {}, {amount() * quarters / 4});
}

}  // namespace

Reason casting_bar(const Skirmish& fray, const Combatant& me) {
  if (me.is.cannot_cast) return "Armor, weakness or animal form prevents it";
  if (me.now.health.vitality == Vitality::last_stand) return "A last stand is for fighting only";
  for (int at = 0; at < std::ssize(me.is.spells); ++at) {
    if (castings_left(fray, me, at) > 0) return nullptr;
  }
  return "No spell is left";
}

void cast(const Skirmish& fray, const Combatant& me) {
  const int chosen = choose_spell(fray, me);
  const Charm& spell = me.is.spells[chosen];
  fray.fight.castings.push_back({me.at, chosen});
  fray.tell("{} casts {}.", me.name(), spell.name);
  if (me.is.spell_failure > 0) {
    const Trial fails =
        fray.attempt(me, try_chance, {"roll", "Does the spell fail?"}, me.is.spell_failure);
    fray.tell("It {}: {} against a {}% chance of failure.", fails.passed ? "fails" : "works",
              fails.roll, fails.target);
    if (fails.passed) return;
  }
  if (const int perfect = power_for(me, Feat::perfect_spell);
      perfect != kNobody && spell.level <= me.is.powers[perfect].figure &&
      offer_power(fray, me, Feat::perfect_spell, "ki", false) != nullptr) {
    fray.tell("It has its greatest range, duration and effect.");
  }
  if (const int subject = choose_subject(fray, me); subject != kNobody)
    work_spell(fray, me, fray[subject]);
}

}  // namespace kiai::oa
