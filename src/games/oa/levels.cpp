#include "games/oa/levels.hpp"

#include "base/words.hpp"
#include "games/oa/limits.hpp"

namespace kiai::oa {
namespace {

int last_printed_level(const Class& cls) { return cls.levels->rows.back().range.low; }

int half_up(int number) { return (number + 1) / 2; }

int dice_by(const Class& cls, int level) {
  const int second_at_first_level = level > 0 && cls.calling == Calling::monk ? 1 : 0;
  return std::min(level, cls.last_hit_die) + second_at_first_level;
}

// `die(i)` is what the i-th hit die showed. A ninja's other class counts half.
void add_career(Sum& sum, const Subject& subject, const Career& career, const auto& die) {
  const Class& cls = *career.class_;
  const bool halved = subject.who.is_split() && &career != &subject.who.careers.front();
  const int idle = std::min(level_to_pass(subject.who, career), career.level);
  const int bonus = constitution_bonus(subject, cls);
  const int dice = hit_dice_count(career) - dice_by(cls, idle);
  int rolled = 0;
  int total = 0;
  for (int i = 0; i < dice; ++i) {
    const int points = halved ? half_up(die(i)) : die(i);
    rolled += points;
    total += std::max(points + bonus, 1);
  }
  sum.add(rolled, {"{} {} {}{}", dice, cls.id, dice == 1 ? "die" : "dice", halved ? " halved" : ""},
          cls.cite());
  sum.add(total - rolled, {"Constitution {}", subject.scores.con},
          cls.calling == Calling::barbarian
              ? cls.cite()
              : subject.rules.constitution.at(subject.scores.con).cite());
  const int later_levels = std::max(career.level - std::max(cls.last_hit_die, idle), 0);
  sum.add(std::int64_t{later_levels} * (halved ? half_up(cls.later_hp) : cls.later_hp),
          {"{} levels past {}", cls.id, cls.last_hit_die}, cls.cite());
}

int hit_points_if(const Subject& subject, int (Dice::*end)() const) {
  Sum sum;
  for (const Career& career : subject.who.careers) {
    add_career(sum, subject, career, [&](int) { return (career.class_->hit_die.*end)(); });
  }
  return sum.total();
}

}  // namespace

int last_level(const Class& cls) {
  return cls.xp_step > 0 ? kHighestLevel : last_printed_level(cls);
}

int xp_for(const Class& cls, int level) {
  const int past = level - last_printed_level(cls) - 1;
  if (past < 0 || cls.xp_step <= 0) return cls.levels->at(level).xp;
  return static_cast<int>(std::min<std::int64_t>(
      cls.xp_past_table + std::int64_t{past} * cls.xp_step, kMostExperience));
}

int level_for(const Class& cls, int xp) {
  int level = 1;
  while (level < last_level(cls) && xp_for(cls, level + 1) <= xp) ++level;
  return level;
}

bool earns_xp_bonus(const Class& cls, const Scores& scores) {
  return std::ranges::any_of(kAbilities, [&](Ability each) { return cls.xp_bonus[each] > 0; }) &&
         std::ranges::all_of(kAbilities,
                             [&](Ability each) { return scores[each] >= cls.xp_bonus[each]; });
}

Experience experience_of(const Outline& outline) {
  const Class& cls = *outline.class_;
  const Class* cover = outline.cover;
  Experience result;
  if (outline.xp) {
    result.cover_xp = cls.covers.empty() ? 0 : *outline.xp / 2;
    result.xp = *outline.xp - result.cover_xp;
  } else {
    const bool by_cover = cover != nullptr && outline.cover_level > 0;
    result.cover_xp = by_cover ? xp_for(*cover, outline.cover_level) : xp_for(cls, outline.level);
    result.xp = by_cover && outline.level > 0 ? xp_for(cls, outline.level) : result.cover_xp;
  }
  result.level = outline.level > 0 ? outline.level : level_for(cls, result.xp);
  if (cover != nullptr) {
    result.cover_level =
        outline.cover_level > 0 ? outline.cover_level : level_for(*cover, result.cover_xp);
  }
  return result;
}

std::vector<Career> begin_careers(const Outline& outline) {
  const Experience experience = experience_of(outline);
  std::vector<Career> careers = {{outline.class_, experience.level, experience.xp}};
  if (outline.cover != nullptr && !outline.class_->covers.empty()) {
    careers.push_back({outline.cover, experience.cover_level, experience.cover_xp});
  } else if (outline.cover_level > 0) {
    refuse("cover_level applies only to a ninja.");
  }
  for (const Career& career : careers) {
    if (!outline.xp || level_for(*career.class_, career.xp) == career.level) continue;
    refuse("{} experience points make a {} of level {}, not {}. Set only one of the two.",
           with_commas(career.xp), career.class_->id, level_for(*career.class_, career.xp),
           career.level);
  }
  return careers;
}

int constitution_bonus(const Subject& subject, const Class& cls) {
  constexpr int kBarbarianThreshold = 14;
  const int con = subject.scores.con;
  if (cls.calling == Calling::ninja) return 0;
  if (cls.calling == Calling::barbarian && con > kBarbarianThreshold)
    return 2 * (con - kBarbarianThreshold);
  const Constitution& row = subject.rules.constitution.at(con);
  return cls.warrior ? row.warrior_hp : row.hp;
}

int hit_dice_count(const Career& career) { return dice_by(*career.class_, career.level); }

int level_to_pass(const Character& character, const Career& career) {
  int level = 0;
  for (const Career& earlier : character.careers) {
    if (&earlier == &career || character.is_split()) break;
    level = std::max(level, earlier.level);
  }
  return level;
}

void roll_hit_points(Play& play, Character& character) {
  constexpr int kMostHitPoints = 10'000;
  character.hp_set = play.pinned_number("hp", {1, kMostHitPoints});
  if (character.hp_set) return;
  for (Career& career : character.careers) {
    const Class& cls = *career.class_;
    for (int level = 1; level <= std::min(career.level, cls.last_hit_die); ++level) {
      const auto scope =
          play.scope({&career == &character.careers.front() ? "level" : "cover_level", level});
      career.hit_dice.push_back(
          play.roll({"hp", {"Hit points, {} level {}", cls.id, level}}, cls.hit_die));
      if (level == 1 && cls.calling == Calling::monk) {
        career.hit_dice.push_back(play.roll({"second_hp", "Hit points, second die"}, cls.hit_die));
      }
    }
  }
}

void bequeath_hit_points(Play& play, Character& character, int points) {
  const auto scope = play.scope("bonus");
  int position = 0;
  for (Career& career : character.careers) {
    for (int& rolled : career.hit_dice) {
      ++position;
      const int most = std::min({points, kMostBequeathed, career.class_->hit_die.max() - rolled});
      if (most <= 0) continue;
      const int added = play.number(
          {"hp", position, {"Points of honor on a hit die of {}", rolled}}, {0, most}, most);
      rolled += added;
      points -= added;
    }
  }
}

Sum hit_points(const Subject& subject) {
  if (subject.who.hp_set) return {*subject.who.hp_set, "as set", kSetByHand};
  Sum sum;
  for (const Career& career : subject.who.careers) {
    // A pack that came later may call for more dice than were rolled. Those count their average.
    const Dice& die = career.class_->hit_die;
    add_career(sum, subject, career, [&](int i) {
      return i < std::ssize(career.hit_dice) ? career.hit_dice[i] : (die.min() + die.max()) / 2;
    });
  }
  return sum;
}

int hit_points_showing(const Subject& subject, int face) {
  Sum sum;
  for (const Career& career : subject.who.careers)
    add_career(sum, subject, career, [&](int) { return face; });
  return sum.total();
}

Range possible_hit_points(const Subject& subject) {
  return {hit_points_if(subject, &Dice::min), hit_points_if(subject, &Dice::max)};
}

Bar hit_points_bar(const Subject& subject) {
  if (!subject.who.hp_set) {
    for (const Career& career : subject.who.careers) {
      const Dice& die = career.class_->hit_die;
      for (const int rolled : career.hit_dice) {
        if (rolled >= die.min() && rolled <= die.max()) continue;
        return Finding{&kHitPoints, {"A {} hit die cannot show {}", career.class_->id, rolled}};
      }
    }
    return std::nullopt;
  }
  const Range possible = possible_hit_points(subject);
  if (possible.contains(*subject.who.hp_set)) return std::nullopt;
  return Finding{
      &kHitPoints,
      {"This {} can have {} to {} hit points, not {}", subject.who.careers.front().class_->id,
       possible.low, possible.high, *subject.who.hp_set}};
}

}  // namespace kiai::oa
