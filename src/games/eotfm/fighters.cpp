#include "base/words.hpp"
#include "games/eotfm/equipment.hpp"
#include "games/eotfm/fight.hpp"
#include "games/eotfm/foe.hpp"
#include "games/eotfm/health.hpp"
#include "games/eotfm/life_path.hpp"
#include "games/eotfm/npc.hpp"
#include "rules/sheet.hpp"

// Who can fight, and with what.
namespace kiai::eotfm {
namespace {

// Far beyond any sheet, and far within an int.
constexpr Range kNumbers{-1'000'000, 1'000'000};

int number(const Sheet& sheet, std::string_view key) {
  const Value& value = sheet.at(key);
  if (value.blank) {
    refuse("{} cannot fight while the paper leaves this blank: {}. Fill it in first.", sheet.title,
           value.label.str());
  }
  return std::clamp(std::get<Sum>(value.content).total(), kNumbers.low, kNumbers.high);
}

int number_or_zero(const Sheet& sheet, std::string_view key) {
  const Value* value = sheet.find(key);
  return value == nullptr || value->blank ? 0 : std::max(number(sheet, key), 0);
}

// What the dice add themselves is kept apart, as a critical hit does not repeat it.
Attack attack_with(std::string id, std::string name, bool ranged, int to_hit, Dice dice, int plus) {
  if (dice.count > 0) plus += std::exchange(dice.plus, 0) * dice.times;
  return {std::move(id), std::move(name), ranged, to_hit, dice, plus};
}

void add_attacks(Profile& profile, const Character& character, const Sheet& sheet,
                 const Rules& rules) {
  const auto add = [&](std::string id, std::string name, bool ranged, Dice dice) -> Attack& {
    return profile.attacks.emplace_back(attack_with(
        std::move(id), std::move(name), ranged, number(sheet, ranged ? "ranged" : "melee"), dice,
        number(sheet, ranged ? "ranged_damage" : "melee_damage")));
  };
  add("unarmed", "unarmed", false, rules.fight_figure[FightFig::unarmed].dice);
  for (const auto& [item, count] : character.gear) {
    if (item->kind != ItemKind::melee && item->kind != ItemKind::ranged) continue;
    Attack& added =
        add(item->id, uncapitalized(item->name), item->kind == ItemKind::ranged, item->damage);
    if (item->ammunition && count_of(character.gear, *item->ammunition) == 0)
      added.lacks = uncapitalized(item->ammunition->name);
  }
}

// What has no numbers, and so is the GM's.
std::vector<std::string> left_to_the_gm(const Character& character) {
  std::vector<std::string> all;
  const auto add = [&](std::string_view what, std::string_view called = {}) {
    all.push_back(called.empty() ? std::string(what) : fmt::format("{} ({})", what, called));
  };
  const auto add_forms = [&](const auto& holder) {
    for (const Unlisted& form : holder.attack_forms) add("Attack form", form.name);
    for (const Unlisted& form : holder.defense_forms) add("Defense form", form.name);
  };
  if (character.magic) add("Magic", character.magic->name);
  for (const Gain* gain : held_gains(character)) {
    if (gain->boon->in_fights) add(gain->boon->name, gain->name);
  }
  if (character.paper) {
    for (const Lot<Boon>& lot : character.paper->features) {
      if (lot.item->in_fights) add(lot.item->name);
    }
    add_forms(*character.paper);
  }
  if (character.career) add_forms(*character.career);
  if (const auto& visit = character.visit) {
    if (!visit->calling.empty()) add("Class abilities", visit->calling);
    if (!visit->disguised && !same_word(visit->race, "human")) add("Racial abilities", visit->race);
  }
  for (const Lot<Item>& lot : character.gear) {
    if (lot.item->in_fights) add(lot.item->name);
  }
  for (const Unlisted& item : character.other_gear) add("Unlisted gear", item.name);
  return all;
}

// The sheet shows the form of the moment, and the two differ by the armor.
void add_forms(Profile& profile, const Character& character, const Rules& rules) {
  Character human = character;
  human.career->beast->human = true;
  const int armor = armor_class(human, {}, rules).total() - rules[Fig::unarmored];
  if (character.is_animal()) profile.ac += armor;
  profile.animal_ac = profile.ac - armor;
  profile.animal = character.beast()->animal;
  profile.changes = std::max(rules[PlayFig::changes] - character.beast()->changes, 0);
}

void read_character(Profile& profile, Fighter& fighter, const Character& character,
                    const Sheet& sheet, const Rules& rules) {
  if (!is_alive(character, rules)) refuse("{} is dead, and cannot fight.", sheet.title);
  profile.critical = number(sheet, "critical");
  profile.points = number_or_zero(sheet, "honor") + number_or_zero(sheet, "infamy");
  profile.home_honor = number_or_zero(sheet, "home_honor");
  profile.unused = left_to_the_gm(character);
  add_attacks(profile, character, sheet, rules);
  if (character.magic) profile.magic = character.magic->name;
  if (may_return(character) && !sheet.at("hengeyokai_chance").blank)
    profile.return_chance = number(sheet, "hengeyokai_chance");
  if (!character.career) return;
  if (character.beast() != nullptr) add_forms(profile, character, rules);
  fighter.animal = character.is_animal();
  profile.first_hp = std::max(profile.most_hp - character.career->wounds, 0);
  if (character.career->state == State::knocked_out || profile.first_hp == 0)
    fighter.standing = Standing::down;
}

void read_npc(Profile& profile, const Npc& npc, const Entry& entry, bool begun) {
  const Item* weapon = npc.weapon;
  profile.attacks = {attack_with(weapon != nullptr ? weapon->id : "unarmed",
                                 weapon != nullptr ? uncapitalized(weapon->name) : "unarmed",
                                 weapon != nullptr && weapon->kind == ItemKind::ranged,
                                 number(entry.sheet, "attack"), npc.damage, 0)};
  if (!entry.typical || npc.particular) return;
  profile.name = npc.role->name;
  if (begun) return;
  profile.hit_dice = npc.role->hp;
  profile.most_hp = profile.first_hp = 0;
}

void read_foe(Profile& profile, const Foe& foe, const Sheet& sheet) {
  profile.attacks = {
      attack_with("attack", "attack", foe.ranged, number(sheet, "attack"), foe.damage, 0)};
  profile.attacks_a_round =
      std::clamp(number(sheet, "attacks"), kAttacksInARound.low, kAttacksInARound.high);
}

// By the damage to be expected against light armor, and a weapon in the hand before a missile.
void choose_attacks(Profile& profile) {
  constexpr int kUsualChances = 9;
  const auto worth = [&](int at) {
    const Attack& it = profile.attacks[at];
    const std::int64_t chances = std::clamp(kUsualChances + it.to_hit, 1, 19);
    return std::pair(chances * std::max(it.dice.min() + it.dice.max() + 2 * it.plus, 2),
                     it.ranged ? -1 : at);
  };
  for (int at = 0; at < std::ssize(profile.attacks); ++at) {
    if (!profile.attacks[at].lacks.empty()) continue;
    if (worth(at) > worth(profile.best)) profile.best = at;
    if (profile.attacks[at].ranged && worth(at) >= worth(profile.best_missile.value_or(at)))
      profile.best_missile = at;
  }
}

std::string summary_of(const Profile& profile, const Sheet& sheet) {
  const Attack& best = profile.attacks[profile.best];
  std::vector<std::string> parts = {
      sheet.subtitle, fmt::format("AC {}", profile.ac),
      "hp " + (profile.hit_dice ? profile.hit_dice->str() : std::to_string(profile.most_hp)),
      fmt::format("{} {:+} ({}{})", best.name, best.to_hit, best.dice.str(),
                  best.plus != 0 ? as_bonus(best.plus) : "")};
  if (profile.attacks_a_round > 1) parts.push_back(counted(profile.attacks_a_round, "attack"));
  if (profile.points > 0) parts.push_back(counted(profile.points, "point") + " to spend");
  return join(parts, "; ");
}

bool is_sound(const Fighter& fighter, const Profile& profile, int fighters) {
  const Range attacks{0, static_cast<int>(profile.attacks.size()) - 1};
  const auto is_fair = [](const Attack& it) {
    return kNumbers.contains(it.to_hit) && kNumbers.contains(it.plus / 2);
  };
  return attacks.contains(profile.best) && attacks.contains(profile.best_missile.value_or(0)) &&
         Range{0, fighters - 1}.contains(fighter.target.value_or(0)) &&
         kAttacksInARound.contains(profile.attacks_a_round) &&
         fighter.turns <= profile.attacks_a_round && fighter.full_hp >= 0 &&
         Range{0, kLastRound * kAttacksInARound.high}.contains(fighter.changes) &&
         std::ranges::all_of(profile.attacks, is_fair) &&
         std::ranges::all_of(std::array{fighter.hp, fighter.full_hp, fighter.spent / 4,
                                        profile.first_hp, profile.ac / 2, profile.animal_ac / 2,
                                        profile.points / 2, profile.home_honor},
                             [](int value) { return kNumbers.contains(value); });
}

}  // namespace

void enter(const Entry& entry, Fight& fight, std::vector<Profile>& profiles) {
  const Sheet& sheet = entry.sheet;
  Profile profile;
  Fighter fighter;
  profile.name = sheet.title;
  profile.most_hp = profile.first_hp = std::max(number(sheet, "hp"), 1);
  profile.ac = number(sheet, "ac");
  if (const auto* character = as_facts_of<Character, Rules>(entry.facts)) {
    read_character(profile, fighter, character->facts, sheet, character->rules);
  } else if (const auto* npc = as_facts_of<Npc, Rules>(entry.facts)) {
    profile.critical = npc->rules[Fig::critical];
    read_npc(profile, npc->facts, entry, /*begun=*/fight.round > 0);
  } else if (const auto* foe = as_facts_of<Foe, Rules>(entry.facts)) {
    profile.critical = foe->rules[Fig::critical];
    read_foe(profile, foe->facts, sheet);
  } else {
    refuse("{} cannot fight.", sheet.title);
  }
  choose_attacks(profile);
  profile.summary = summary_of(profile, sheet);
  fighter.side = entry.side;
  fighter.hp = profile.first_hp;
  fighter.full_hp = profile.most_hp;
  fight.fighters.push_back(fighter);
  profiles.push_back(std::move(profile));
}

void refresh(Profile& profile, Field field, int who) {
  profile.most_hp = field.fight.fighters[who].full_hp;
}

std::vector<std::string> status(const Fight& fight, const Profile& profile, int who) {
  const Fighter& fighter = fight.fighters[who];
  std::vector<std::string> all;
  if (fighter.standing == Standing::dead) {
    if (profile.return_chance > 0)
      all.push_back(fmt::format("May return as a hengeyokai ({}%)", *profile.return_chance));
    return all;
  }
  if (fighter.fights() && fighter.hp == 0 && fight.round > 0) all.emplace_back("Falling");
  if (!profile.animal.empty())
    all.push_back(fmt::format("In {} form", fighter.animal ? profile.animal : "human"));
  if (const int points = points_left(fight, profile, who); points > 0)
    all.push_back(counted(points, "point") + " to spend");
  return all;
}

void verify(const Fight& fight, std::span<const Profile> profiles) {
  if (!Range{0, kLastRound + 1}.contains(fight.round) ||
      !Range{0, kSides - 1}.contains(fight.first.value_or(0)))
    refuse("The fight's round is damaged.");
  for (std::size_t at = 0; at < profiles.size(); ++at) {
    if (!is_sound(fight.fighters[at], profiles[at], static_cast<int>(profiles.size())))
      refuse("The fight's record of {} is damaged.", profiles[at].name);
  }
}

}  // namespace kiai::eotfm
