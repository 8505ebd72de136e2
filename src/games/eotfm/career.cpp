#include "base/words.hpp"
#include "games/eotfm/actions.hpp"

namespace kiai::eotfm {

int Career::gained(Stat stat) const {
  const auto found = std::ranges::find(gains, stat, &Given::stat);
  return found == gains.end() ? 0 : found->value;
}

void Career::gain(Stat stat, std::int64_t by) {
  const int most = stat == Stat::money ? kMostMoney : kMostValue;
  const int had = gained(stat);
  if (by > most - had || by < -most - had) {
    refuse("Play cannot change {} by more than {} in all.", id_of(stat), with_commas(most));
  }
  std::erase_if(gains, [&](const Given& each) { return each.stat == stat; });
  if (had + by != 0) gains.push_back({stat, had + static_cast<int>(by)});
}

void Career::note_roll(Stat ability) {
  if (std::ranges::count(rolled, ability) == 0) rolled.push_back(ability);
}

void add_unlisted(std::vector<Unlisted>& list, std::string_view name, int count) {
  auto lot =
      std::ranges::find_if(list, [&](const Unlisted& it) { return same_word(it.name, name); });
  if (lot == list.end()) lot = list.insert(lot, {std::string(name), 0});
  if (count > kMostInLot - lot->count) {
    refuse("Nobody can have more than {} of {}.", with_commas(kMostInLot), name);
  }
  lot->count += count;
  if (lot->count <= 0) list.erase(lot);
}

std::vector<Unlisted> trained_skills(const Character& character) {
  std::vector<Unlisted> skills;
  if (character.paper) skills = character.paper->training;
  if (!character.career) return skills;
  for (const Unlisted& skill : character.career->training) {
    const auto same =
        std::ranges::find_if(skills, [&](auto& it) { return same_word(it.name, skill.name); });
    if (same == skills.end()) {
      skills.push_back(skill);
    } else {
      same->count += skill.count;
    }
  }
  return skills;
}

bool is_alive(const Character& character, const Rules& /*rules*/) {
  return !character.career || character.career->state < State::dead;
}

Bar bar_awake(const Character& character, const Rules& /*rules*/) {
  if (!character.career || character.career->state != State::knocked_out) return {};
  return Finding{&kAwake, {"{} is knocked out", character.name.given}};
}

std::string name_of(Stat stat, const Rules& rules) {
  if (is_ability(stat)) return rules.roll_for(stat).name;
  if (stat == Stat::pow) return "POW";
  if (stat == Stat::hp) return "Hit points";
  if (stat == Stat::melee || stat == Stat::ranged) return label_of(id_of(stat)) + " attack";
  return stat == Stat::home_honor ? "Honor at home" : label_of(id_of(stat));
}

void add_and_tell(Scene& scene, Character& character, const Rules& rules, Stat stat, int by,
                  std::string_view why) {
  character.in_play().gain(stat, by);
  const bool shown = is_ability(stat) || stat == Stat::hp || stat == Stat::honor ||
                     stat == Stat::infamy || stat == Stat::money;
  if (!shown || !character.is_known(stat)) {
    return scene.tell("{} {:+} ({}).", name_of(stat, rules), by, why);
  }
  const int now = scene.number(id_of(stat));
  scene.tell("{} {} → {} ({}).", name_of(stat, rules), with_commas(now - by), with_commas(now),
             why);
}

int points_in(const Scene& scene, const Character& character, Stat pool) {
  if (pool != Stat::home_honor && !character.is_known(pool)) return 0;
  return tally(character, pool).total() + scene.adjustment(id_of(pool));
}

const Roll& choose_ability(Play& play, const Ask& ask, const Rules& rules, Advice<Roll> advice) {
  std::vector<const Roll*> abilities = rows_of<Roll>(rules.rolls);
  std::erase_if(abilities, [](const Roll* roll) { return !is_ability(roll->stat); });
  return play.choose(ask, abilities, advice);
}

}  // namespace kiai::eotfm
