#include <array>

#include "base/words.hpp"
#include "games/samurai/derived.hpp"
#include "games/samurai/fight.hpp"
#include "games/samurai/npc.hpp"
#include "rules/sheet.hpp"

// Who can fight, and with what.
namespace kiai::samurai {
namespace {

constexpr Range kNumbers{-10 * kMostLost, 10 * kMostLost};
constexpr Range kRatings{0, kMostValue};
// With the few other ratings, these keep within `Marks`.
constexpr int kMostArms = 16;
constexpr std::size_t kMostInspirations = 10;
constexpr int kMostOfAKind = 2;
constexpr std::string_view kIdlePassions = "Passions (unless passions is set)";
constexpr std::string_view kIdleHorse = "Horse (unless mounted is set)";

int total_of(const Value& value) {
  return std::clamp(std::get<Sum>(value.content).total(), 0, kMostValue);
}

int number(const Sheet& sheet, std::string_view key) {
  const Value& value = sheet.at(key);
  if (value.blank) {
    refuse("{} cannot fight while the paper leaves this blank: {}. Fill it in first.", sheet.title,
           value.label.str());
  }
  return total_of(value);
}

bool holds(const Sheet& sheet, std::string_view flag) {
  const Value& value = sheet.at(flag);
  return !value.blank && std::get<bool>(value.content);
}

// Adds a number of the sheet to the ratings, once.
int rate(Profile& profile, const Sheet& sheet, std::string_view key) {
  std::vector<Rating>& all = profile.ratings;
  const auto at = static_cast<int>(std::ranges::find(all, key, &Rating::key) - all.begin());
  if (at < std::ssize(all)) return at;
  const Value& value = sheet.at(key);
  all.push_back({value.key, value.label.str()});
  if (!value.blank) all.back().value = total_of(value);
  return at;
}

// Null if the sheet has no such number, or a pack has left no quality for it.
const Quality* rated_for(Duty duty, const Sheet& sheet, const Rules& rules) {
  const auto found = std::ranges::find(rules.qualities, duty, &Quality::serves);
  return found != rules.qualities.end() && sheet.find((*found)->key) != nullptr ? *found : nullptr;
}

int dice_within_reason(int dice) { return std::clamp(dice, kDamageDice.low, kDamageDice.high); }

Arm arm_of(const Weapon& weapon, int skill, const Sheet& sheet) {
  const Make make = weapon.fixed_dice > 0 ? Make::bow
                    : weapon.sword        ? Make::sword
                    : weapon.lance        ? Make::spear
                                          : Make::other;
  const int own_dice = make == Make::bow ? 0 : number(sheet, "damage_dice");
  return {weapon.id, uncapitalized(weapon.name), make, skill,
          dice_within_reason(damage_dice(weapon, own_dice))};
}

void add_arms(Profile& profile, const Samurai& samurai, const Sheet& sheet) {
  for (const auto& [weapon, count] : samurai.weapons) {
    if (sheet.at(weapon->skill->key).blank || std::ssize(profile.arms) >= kMostArms) {
      profile.unused.push_back(weapon->name);
      continue;
    }
    const Arm arm = arm_of(*weapon, rate(profile, sheet, weapon->skill->key), sheet);
    profile.arms.insert(profile.arms.end(), std::min(count, kMostOfAKind), arm);
  }
  if (profile.arms.empty() && !samurai.weapons.empty())
    number(sheet, samurai.weapons.front().item->skill->key);
}

void add_passions(Profile& profile, const Sheet& sheet) {
  std::vector<const Value*> passions;
  for (const Value& value : sheet.values()) {
    if (!value.blank &&
        (value.key.starts_with("passion.") || value.key.starts_with("other_passion.")))
      passions.push_back(&value);
  }
  std::ranges::sort(passions, {}, [](const Value* it) { return std::pair(-total_of(*it), it); });
  passions.resize(std::min(passions.size(), kMostInspirations));
  profile.passions.reserve(passions.size());
  for (const Value* passion : passions)
    profile.passions.push_back(rate(profile, sheet, passion->key));
}

// Such as Iaijutsu, which has no rule.
void name_idle_skills(Profile& profile, const Sheet& sheet, const Rules& rules) {
  for (const Skill& skill : rules.skills) {
    const Value* value = sheet.find(skill.key);
    if (skill.use == Use::combat && !skill.serves && value != nullptr && total_of(*value) > 0)
      profile.unused.push_back(skill.name);
  }
}

void name_idle_means(Profile& profile, const Samurai& samurai) {
  std::vector<std::string>& unused = profile.unused;
  if (!profile.passions.empty()) unused.emplace_back(kIdlePassions);
  if (profile.has_horse) unused.emplace_back(kIdleHorse);
  for (const Lot<Good>& lot : samurai.goods) {
    if (lot.item->fights) unused.push_back(lot.item->name);
  }
  for (const Windfall& each : samurai.luck) {
    if (!each.luck->heals.none() && each.count > 0) unused.push_back(each.luck->name);
  }
  for (const Unlisted& each : samurai.other_goods) unused.push_back(each.name);
}

void read_career(Profile& profile, Fighter& fighter, const Career& career, const Sheet& sheet) {
  if (!career.death.empty()) refuse("{} is dead, and cannot fight.", sheet.title);
  profile.first_hp -= career.health.lost;
  fighter.fainted = career.health.unconscious;
  if (fighter.fainted || profile.first_hp <= 0) fighter.standing = Standing::down;
  if (career.health.needs_igaku) profile.unused.emplace_back("The cost of fighting without Igaku");
  if (!career.mood) return;
  fighter.feeling = career.mood->feeling;
  if (career.mood->skill && std::ssize(profile.ratings) < Marks::kMost)
    fighter.inspired = rate(profile, sheet, career.mood->skill->key);
  if (fighter.feeling == Feeling::maddened && fighter.fights()) fighter.standing = Standing::fled;
}

void read_samurai(Profile& profile, Fighter& fighter, const Samurai& samurai, const Sheet& sheet,
                  const Rules& rules) {
  profile.siz = number(sheet, "knockdown");
  profile.con = number(sheet, "major_wound");
  if (holds(sheet, "bushido_bonus")) profile.bushido = rules[Fig::bushido_damage];
  if (holds(sheet, "religious_bonus") && samurai.religion->blessing == Blessing::rolls)
    profile.devotion = rules[PlayFig::shift];
  profile.has_horse =
      std::ranges::any_of(samurai.goods, [](const Lot<Good>& lot) { return lot.item->mount; });
  profile.riding = rate(profile, sheet, rules.serving(Duty::riding).key);
  profile.valor = rate(profile, sheet, rules.serving(Duty::valor).key);
  add_arms(profile, samurai, sheet);
  add_passions(profile, sheet);
  name_idle_means(profile, samurai);
  if (samurai.career) read_career(profile, fighter, *samurai.career, sheet);
}

// One skill serves for the weapon and, unless there is a talent for that, for riding.
int read_extra(Profile& profile, const Sheet& sheet, const Rules& rules) {
  const int skill = rate(profile, sheet, "skill");
  const Quality* riding = rated_for(Duty::riding, sheet, rules);
  profile.siz = number(sheet, "siz");
  profile.con = number(sheet, "con");
  profile.riding = riding != nullptr ? rate(profile, sheet, riding->key) : skill;
  profile.valor = rate(profile, sheet, "valor");
  return skill;
}

void read_npc(Profile& profile, const Npc& npc, const Entry& entry, const Rules& rules) {
  const int skill = read_extra(profile, entry.sheet, rules);
  if (npc.weapon) profile.arms = {arm_of(*npc.weapon, skill, entry.sheet)};
  if (entry.typical && !npc.particular) profile.name = npc.role->name;
}

void read_foe(Profile& profile, const Foe& foe, const Sheet& sheet, const Rules& rules) {
  const int skill = read_extra(profile, sheet, rules);
  const std::string& id = id_of(foe.weapon);
  const bool nameless = foe.weapon == Make::other || foe.weapon == Make::natural;
  profile.arms = {{id, nameless ? "attack" : id, foe.weapon, skill,
                   dice_within_reason(number(sheet, "damage_dice"))}};
  profile.shield = number(sheet, "shield");
  profile.has_horse = foe.weapon != Make::natural;
}

const Rules& read(Profile& profile, Fighter& fighter, const Entry& entry) {
  if (const auto* samurai = as_facts_of<Samurai, Rules>(entry.facts)) {
    read_samurai(profile, fighter, samurai->facts, entry.sheet, samurai->rules);
    return samurai->rules;
  }
  if (const auto* npc = as_facts_of<Npc, Rules>(entry.facts)) {
    read_npc(profile, npc->facts, entry, npc->rules);
    return npc->rules;
  }
  const auto* foe = as_facts_of<Foe, Rules>(entry.facts);
  if (foe == nullptr) refuse("{} cannot fight.", entry.sheet.title);
  read_foe(profile, foe->facts, entry.sheet, foe->rules);
  return foe->rules;
}

std::string summary_of(const Profile& profile, const Sheet& sheet) {
  std::vector<std::string> parts = {sheet.subtitle,
                                    fmt::format("hp {}, armor {}", profile.most_hp, profile.armor)};
  const auto skill = [&](const Arm& arm) { return profile.ratings[arm.skill].value.value_or(0); };
  const auto best = std::ranges::max_element(profile.arms, {},
                                             [&](const Arm& arm) { return skill(arm) * arm.dice; });
  parts.push_back(best == profile.arms.end()
                      ? "no weapon"
                      : fmt::format("{} {} ({}d6{})", best->name, skill(*best), best->dice,
                                    profile.bushido != 0 ? as_bonus(profile.bushido) : ""));
  return join(parts, "; ");
}

// An empty list has no position at all, so none is asked of it.
bool is_position(std::optional<int> at, const auto& list) {
  return !at || (*at >= 0 && *at < std::ssize(list));
}

bool is_sound(const Profile& profile) {
  const auto is_rating = [&](std::optional<int> at) { return is_position(at, profile.ratings); };
  const auto is_arm = [&](const Arm& it) {
    return is_rating(it.skill) && kDamageDice.contains(it.dice);
  };
  const auto is_fair = [](const Rating& it) { return kRatings.contains(it.value.value_or(0)); };
  const auto is_number = [](int value) { return kNumbers.contains(value); };
  return std::ssize(profile.ratings) <= Marks::kMost && std::ssize(profile.arms) <= Marks::kMost &&
         std::ranges::all_of(profile.ratings, is_fair) &&
         std::ranges::all_of(profile.arms, is_arm) &&
         std::ranges::all_of(profile.passions, is_rating) && is_rating(profile.mounted_combat) &&
         std::ranges::all_of(std::array{profile.dex, profile.riding, profile.valor}, is_rating) &&
         std::ranges::all_of(std::array{profile.most_hp, profile.siz, profile.armor, profile.shield,
                                        profile.bushido, profile.devotion},
                             is_number);
}

bool is_sound(const Fighter& fighter, const Profile& profile, const Fight& fight) {
  const Stance& stance = fighter.stance;
  const auto is_number = [](int value) { return kNumbers.contains(value); };
  return is_position(fighter.weapon, profile.arms) &&
         (fighter.weapon || stance.tactic < Tactic::shoot) &&
         is_position(fighter.target, fight.fighters) &&
         is_position(fighter.pressed_by, fight.fighters) &&
         is_position(fighter.passion, profile.ratings) &&
         is_position(fighter.inspired, profile.ratings) &&
         (!fighter.passion || (fighter.feeling && fighter.inspired)) &&
         std::ranges::all_of(std::array{fighter.hp, stance.room, stance.crowd, stance.foes,
                                        stance.skill, stance.share},
                             is_number);
}

}  // namespace

void saddle_up(const Fight& fight, Fighter& fighter, const Profile& profile) {
  if (includes(fight.mounted, fighter.side) && profile.has_horse && fighter.fights())
    fighter.posture = Posture::mounted;
  fighter.stance.posture = fighter.posture;
}

void enter(const Entry& entry, Fight& fight, std::vector<Profile>& profiles) {
  const Sheet& sheet = entry.sheet;
  Profile profile;
  Fighter fighter;
  profile.name = sheet.title;
  profile.most_hp = profile.first_hp = std::max(number(sheet, "hp"), 1);
  profile.unconscious = number(sheet, "unconscious");
  profile.armor = number(sheet, "armor");
  profile.dex = rate(profile, sheet, "dex");
  const Rules& rules = read(profile, fighter, entry);
  const Quality* saddle = rated_for(Duty::mounted_combat, sheet, rules);
  if (saddle != nullptr && !sheet.at(saddle->key).blank &&
      std::ssize(profile.ratings) < Marks::kMost)
    profile.mounted_combat = rate(profile, sheet, saddle->key);
  name_idle_skills(profile, sheet, rules);
  profile.summary = summary_of(profile, sheet);
  fighter.side = entry.side;
  fighter.hp = profile.first_hp;
  saddle_up(fight, fighter, profile);
  fight.fighters.push_back(fighter);
  profiles.push_back(std::move(profile));
}

void refresh(Profile& profile, Field field, int who) {
  const Fighter& fighter = field.fight.fighters[who];
  if (fighter.posture == Posture::mounted) std::erase(profile.unused, kIdleHorse);
  if (!field.fight.passions || profile.passions.empty()) return;
  if (is_passionate(profile, fighter, field.rules)) {
    std::erase(profile.unused, kIdlePassions);
  } else {
    std::ranges::replace(profile.unused, kIdlePassions, "Passions (none is high enough)");
  }
}

std::vector<std::string> status(const Fight& fight, const Profile& profile, int who) {
  const Fighter& fighter = fight.fighters[who];
  std::vector<std::string> all;
  if (fighter.hp <= 0) {
    if (fighter.standing != Standing::dead)
      all.emplace_back("Dying: only healing to 1 hp can save this life");
  } else if (fighter.fainted && (!fighter.fights() || fighter.stance.fate == Standing::down)) {
    all.emplace_back("Unconscious");
  }
  if (fighter.fights() && fighter.posture != Posture::afoot)
    all.emplace_back(fighter.posture == Posture::mounted ? "Mounted" : "Knocked down");
  if (fighter.feeling >= Feeling::disheartened) {
    all.push_back(label_of(id_of(*fighter.feeling)));
  } else if (fighter.inspired) {
    all.push_back(fmt::format("Inspired: {} {}", profile.ratings[*fighter.inspired].name,
                              value_of(profile, fighter, *fighter.inspired)));
  }
  for (int at = 0; const Arm& arm : profile.arms) {
    if (fighter.broken.has(at)) all.push_back("Broken " + arm.name);
    if (fighter.dropped.has(at)) all.push_back("Dropped " + arm.name);
    ++at;
  }
  return all;
}

void verify(const Fight& fight, std::span<const Profile> profiles) {
  const auto is_fair = [](const Injury& it) { return kNumbers.contains(it.points); };
  if (!Range{0, kLastRound + 1}.contains(fight.round) || fight.next < 0 ||
      !std::ranges::all_of(fight.injuries, is_fair))
    refuse("The fight's record of its rounds is damaged.");
  for (std::size_t at = 0; at < profiles.size(); ++at) {
    if (!is_sound(profiles[at]) || !is_sound(fight.fighters[at], profiles[at], fight))
      refuse("The fight's record of {} is damaged.", profiles[at].name);
  }
}

}  // namespace kiai::samurai
