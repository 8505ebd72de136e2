#include "games/oa/features.hpp"

#include "base/words.hpp"

namespace kiai::oa {
namespace {

// The level at which the character has it, or 0.
int level_with(const Subject& subject, const Feature& feature) {
  const Character& who = subject.who;
  if ((feature.race && feature.race != who.race) ||
      (feature.spirit && feature.spirit != who.spirit))
    return 0;
  if (feature.one_class && who.careers.size() > 1) return 0;
  int level = feature.class_ ? 0 : who.highest_level();
  for (const Career& career : who.careers) {
    if (feature.class_ == career.class_) level = career.level;
  }
  return has_at(subject.rules, feature, level) ? level : 0;
}

void for_each_with(const Subject& subject, Effect effect, const auto& visit) {
  // `prepare` has sorted them.
  const auto& all = subject.rules.features_with_effects;
  for (const Feature* feature : std::ranges::equal_range(all, effect, {}, &Feature::effect)) {
    if (const int level = level_with(subject, *feature)) visit(Held{feature, level});
  }
}

struct Column {
  int Talents::* field;
  const char* key;
  const char* name;
};
constexpr Column kPickPockets{&Talents::pick_pockets, "pick_pockets", "Pick pockets"};
constexpr Column kOpenLocks{&Talents::open_locks, "open_locks", "Open locks"};
constexpr Column kTraps{&Talents::traps, "traps", "Find traps"};
constexpr Column kMoveSilently{&Talents::move_silently, "move_silently", "Move silently"};
constexpr Column kHide{&Talents::hide, "hide", "Hide"};
constexpr Column kHearNoise{&Talents::hear_noise, "hear_noise", "Hear noise"};
constexpr Column kClimb{&Talents::climb, "climb", "Climb"};
constexpr Column kDisguise{&Talents::disguise, "disguise", "Disguise"};
constexpr Column kTightrope{&Talents::tightrope, "tightrope", "Tightrope"};
constexpr Column kEscape{&Talents::escape, "escape", "Escape"};
constexpr Column kInvestigate{&Talents::investigate, "investigate", "Investigate"};

class TalentList {
 public:
  explicit TalentList(const Subject& subject) : subject_(subject) {}

  // A ninja and yakuza has some twice, and keeps the better.
  void add(const Career& career, const Talents& row, std::initializer_list<Column> columns,
           bool by_dexterity) {
    const int dex = subject_.scores.dex;
    const Talents& adjustment = subject_.rules.talents_by_dexterity.at(dex);
    for (const Column& column : columns) {
      Sum chance(row.*column.field, {"{} level {}", career.class_->id, career.level}, row.cite());
      if (by_dexterity)
        chance.add(adjustment.*column.field, {"Dexterity {}", dex}, adjustment.cite());
      const auto old = std::ranges::find(all, column.key, &Talent::key);
      if (old == all.end()) {
        all.push_back({column.key, column.name, std::move(chance)});
      } else if (chance.total() > old->chance.total()) {
        old->chance = std::move(chance);
      }
    }
  }

  std::vector<Talent> all;

 private:
  const Subject& subject_;
};

}  // namespace

std::string Held::text() const {
  std::string about = fill_in(feature->about, figure());
  if (!feature->uses) return about;
  const int uses = feature->uses->at(level);
  return fmt::format("{} a day. {}",
                     uses == 1   ? "Once"
                     : uses == 2 ? "Twice"
                                 : fmt::format("{} times", uses),
                     about);
}

bool has_at(const Rules& rules, const Feature& feature, int level) {
  return level >= feature.level && (feature.until == 0 || level <= feature.until) &&
         (!feature.ki || rules.rulings.class_ki);
}

std::vector<Held> features(const Subject& subject) {
  std::vector<Held> held;
  for (const Feature* feature :
       rows_of<Feature>(subject.rules.race_features, subject.rules.class_features)) {
    if (const int level = level_with(subject, *feature)) held.push_back({feature, level});
  }
  return held;
}

Sum effect_of(const Subject& subject, Effect effect, int sign) {
  Sum sum;
  for_each_with(subject, effect, [&](const Held& held) {
    sum.add(std::int64_t{sign} * held.figure(), std::string_view(held.feature->name),
            held.feature->cite());
  });
  return sum;
}

std::vector<Talent> talents(const Subject& subject) {
  const Rules& rules = subject.rules;
  TalentList list(subject);
  for (const Career& career : subject.who.careers) {
    const int level = career.level;
    switch (career.class_->calling) {
      case Calling::barbarian:
        list.add(career, rules.barbarian_talents.at(level), {kClimb, kHide}, false);
        break;
      case Calling::monk:
        list.add(career, rules.monk_talents.at(level),
                 {kOpenLocks, kTraps, kMoveSilently, kHide, kHearNoise, kClimb}, false);
        break;
      case Calling::ninja:
        list.add(career, rules.ninja_talents.at(level),
                 {kHide, kMoveSilently, kTraps, kClimb, kDisguise, kOpenLocks, kTightrope, kEscape},
                 true);
        break;
      case Calling::yakuza:
        list.add(career, rules.pick_pockets.at(level), {kPickPockets}, true);
        list.add(career, rules.ninja_talents.at(level), {kHide, kMoveSilently, kOpenLocks}, true);
        list.add(career, rules.monk_talents.at(level), {kHearNoise}, false);
        list.add(career, rules.yakuza_talents.at(level), {kInvestigate}, false);
        break;
      default:
        break;
    }
  }
  for_each_with(subject, Effect::talent, [&](const Held& held) {
    std::string key = uncapitalized(held.feature->name);
    std::ranges::replace(key, ' ', '_');
    list.all.push_back({std::move(key),
                        held.feature->name,
                        {held.figure(), {"level {}", held.level}, held.feature->cite()}});
  });
  return std::move(list.all);
}

}  // namespace kiai::oa
