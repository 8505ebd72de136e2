#include "base/words.hpp"
#include "games/touhou/arms.hpp"
#include "games/touhou/blows.hpp"
#include "games/touhou/build.hpp"
#include "games/touhou/catalogue.hpp"
#include "games/touhou/experience.hpp"
#include "games/touhou/foe.hpp"

// Who can enter a fight: characters, NPCs, monsters, encounters and foes.
namespace kiai::touhou {
namespace {

constexpr std::string_view kIdleFlight = "Flight (but for air combat)";

// None if it is more than one kind of dice.
std::optional<Dice> dice_of(const Strike& strike) {
  try {
    return dice::parse_dice(strike.damage);
  } catch (const InputError&) {
    return std::nullopt;
  }
}

// A stat block's line for a card ends the card's name, and has its printed numbers.
void add_strike(Profile& profile, const Strike& strike, const Creature& creature, int base_attack,
                const Rules& rules) {
  const auto card = std::ranges::find_if(
      creature.cards, [&](const Card& it) { return it.name.ends_with(strike.name); });
  const bool is_card = card != creature.cards.end();
  const std::optional<Dice> dice = dice_of(strike);
  if (!dice || (!is_card && !strike.bonus && strike.dc == 0))
    return leave_unused(profile, strike.name);
  Arm arm = is_card ? arm_of(*card, base_attack, profile, rules)
                    : Arm{.name = strike.name,
                          .approach = strike.approach,
                          .feet = std::max(strike.feet, kSquare),
                          .dice = *dice,
                          .muscle_powered = strike.approach != Approach::ranged,
                          .dc = strike.dc,
                          .recharge = strike.recharge};
  if (is_card) arm.plus = dice->plus;
  arm.to_hit = strike.bonus.value_or(arm.to_hit);
  arm.later.reserve(strike.full.size());
  for (const int bonus : strike.full) arm.later.push_back(bonus - arm.to_hit);
  if (strike.rider) arm.riders.push_back(*strike.rider);
  if (strike.energy != Energy::none) {
    arm.parts = {{arm.dice, strike.energy}};
    arm.energies.add(strike.energy);
    arm.perks.remove(Perk::piercing);
  }
  add_arm(profile, std::move(arm));
}

void add_prowess(Profile& profile, const Prowess& prowess) {
  take_nature(profile.guard, prowess);
  profile.level = std::max(prowess.hit_dice.count, 1);
  profile.unholy = prowess.unholy;
  profile.evil = prowess.evil || prowess.unholy;
  profile.sneak_attack = prowess.sneak_attack;
  profile.regeneration = prowess.regeneration;
  profile.wings.limited = prowess.clumsy;
  profile.guard.dodge = prowess.dodge;
  profile.guard.porous = std::max(prowess.porous, 0);
  profile.guard.melee = prowess.melee_defense;
  profile.guard.unarmed = prowess.unarmed_defense;
  profile.guard.ac -= prowess.skill_in_ac;
  if (prowess.airy > 0) profile.guard.airy = prowess.airy;
  profile.unused = prowess.unused;
}

Profile profile_of(const Creature& creature, const Sheet& sheet, bool typical, const Rules& rules) {
  Profile profile;
  read_numbers(profile, sheet);
  profile.summary = creature.type;
  if (creature.prowess) {
    add_prowess(profile, *creature.prowess);
    if (typical && !creature.prowess->hit_dice.none())
      profile.hit_dice = creature.prowess->hit_dice;
  } else {
    for (const Quality& quality : creature.qualities) leave_unused(profile, quality.name);
    if (!creature.feats.empty()) leave_unused(profile, creature.feats);
  }
  profile.rating = number_on(sheet, "cr", profile.level);
  profile.wings.top = std::max(number_on(sheet, "fly", 0), 0);
  profile.flight = profile.wings.ranks = flight_rank(profile.wings.top, rules);
  profile.wings.check = profile.scores.dex > 0 ? profile.scores.dex / 2 - 5 : 0;
  for (const Strike& strike : creature.attacks)
    add_strike(profile, strike, creature, number_on(sheet, "base_attack"), rules);
  return profile;
}

Profile profile_of(const Foe& foe, const Sheet& sheet, const Rules& rules) {
  Profile profile;
  read_numbers(profile, sheet);
  profile.summary = sheet.subtitle;
  profile.rating = profile.level = std::clamp(number_on(sheet, "level"), 1, kMostRanks);
  profile.flight = std::clamp(number_on(sheet, "flight"), 0, kMostRanks);
  profile.wings = {profile.flight, std::max(number_on(sheet, "fly", 0), 0)};
  const int attack = number_on(sheet, "attack");
  const int rank = std::min(number_on(sheet, "card_rank"), kMostCardRank);
  Arm arm{.name = "an attack",
          .approach = foe.approach,
          .feet = foe.approach == Approach::ranged ? rules[Figure::card_range] : kSquare,
          .to_hit = attack};
  if (foe.approach == Approach::ranged) arm.perks.add(Perk::piercing);
  if (rank > 0) {
    const Card plain{.name = foe.name + "'s card",
                     .rank = rank,
                     .shape = &rules.shapes.rows.front(),
                     .size = &rules.bullet_sizes.rows.front()};
    arm = arm_of(plain, attack, profile, rules);
    arm.design = fmt::format("Rank {}; {}", rank, foe.damage.str());
    arm.picture.clear();
  }
  arm.dice = foe.damage;
  add_arm(profile, std::move(arm));
  return profile;
}

std::string summary_of(const Profile& profile) {
  constexpr std::size_t kMostShown = 3;
  const Guard& guard = profile.guard;
  std::vector<std::string> parts = {profile.summary,
                                    fmt::format("AC {}, armor {}", guard.ac, guard.armor)};
  if (guard.force_field > 0) parts.back() += fmt::format(", force field {}", guard.force_field);
  for (const Arm& arm : std::span(profile.arms).first(std::min(profile.arms.size(), kMostShown)))
    parts.push_back(fmt::format("{} {}", called(arm), numbers_of(arm, arm.to_hit)));
  return join(parts, "; ");
}

struct Doorway {
  Fight& fight;
  std::vector<Profile>& profiles;
  int side;

  void admit(Profile profile, int experience, int count = 1) const {
    if (count > kMostFighters) refuse("A fight has at most {} fighters.", kMostFighters);
    // A third party ends a duel, and the fight goes on in earnest.
    if (fight.mode == Mode::duel) fight.mode = Mode::ordinary;
    if (profile.wings.ranks > 0) leave_unused(profile, std::string(kIdleFlight));
    profile.summary = summary_of(profile);
    Fighter fighter;
    fighter.side = side;
    if (is_incorporeal(fight, side)) fighter.incorporeal = true;
    fighter.wounds = profile.wounds;
    if (profile.broom && profile.broom->damage) fighter.broom = Wear{*profile.broom->damage};
    fighter.hp = profile.most_hp - profile.wounds.damage;
    if (!profile.hit_dice.none()) profile.most_hp = 0;
    fighter.most_hp = profile.most_hp;
    fighter.experience = std::clamp(experience, 0, kMostInAFight);
    for (int copy = 0; copy < count; ++copy) {
      fighter.first_stock = static_cast<int>(fight.stocks.size());
      fight.stocks.resize(fight.stocks.size() + profile.arms.size());
      fight.fighters.push_back(fighter);
      profiles.push_back(profile);
    }
  }

  void admit(const Character& who, const Sheet& sheet, const Rules& rules, int count = 1) const {
    const int xp = experience(who, rules).total() + sheet.adjustment("xp");
    admit(profile_of(who, sheet, rules), knows_experience(who) ? xp : 0, count);
  }

  // One that is no character has the least experience for its level.
  void admit(const Profile& profile, const Rules& rules, int count = 1) const {
    admit(profile, experience_for(profile.level, rules), count);
  }

  void admit(const Encounter& encounter, int number, const Rules& rules) const {
    const auto admit_all = [&](const Character& who, int count) {
      Sheet sheet;
      describe(sheet, who, rules);
      admit(who, sheet, rules, count);
    };
    if (!encounter.monster) {
      admit_all(*encounter.leader, 1);
      return admit_all(*encounter.follower, number);
    }
    const Creature& creature = *encounter.monster.row;
    const Monster monster{&creature};
    Sheet sheet;
    describe(sheet, monster, rules);
    admit(profile_of(creature, sheet, /*typical=*/true, rules), rules, number);
  }
};

}  // namespace

void refresh(Profile& profile, Field field, int fighter) {
  const Fighter& now = field.fight.fighters[fighter];
  if (profile.most_hp == 0) profile.most_hp = now.most_hp;
  if (now.incorporeal.value_or(false)) std::erase(profile.unused, profile.insubstantial);
  if (field.fight.mode != Mode::air) return;
  std::erase(profile.unused, kIdleFlight);
  if (field.rules.winds.at(profile.wings.top).quenches)
    leave_unused(profile, "Knocking a foe over with the wind of flight");
}

void enter(const kiai::Entry& entry, Fight& fight, std::vector<Profile>& profiles) {
  const Doorway door{fight, profiles, entry.side};
  const Sheet& sheet = entry.sheet;
  if (const auto* person = as_facts_of<Character, Rules>(entry.facts))
    return door.admit(person->facts, sheet, person->rules);
  if (const auto* monster = as_facts_of<Monster, Rules>(entry.facts)) {
    return door.admit(profile_of(*monster->facts.creature, sheet, entry.typical, monster->rules),
                      monster->rules);
  }
  if (const auto* foe = as_facts_of<Foe, Rules>(entry.facts))
    return door.admit(profile_of(foe->facts, sheet, foe->rules), foe->rules);
  if (const auto* band = as_facts_of<Encounter, Rules>(entry.facts))
    return door.admit(band->facts, std::max(number_on(sheet, "number"), 1), band->rules);
  refuse("{} cannot fight. A character, an NPC, a monster, an encounter or a foe can.",
         sheet.title);
}

}  // namespace kiai::touhou
