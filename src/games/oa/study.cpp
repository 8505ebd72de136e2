#include "base/words.hpp"
#include "games/oa/advancement.hpp"
#include "games/oa/levels.hpp"
#include "games/oa/limits.hpp"
#include "games/oa/living.hpp"
#include "games/oa/names.hpp"
#include "games/oa/spells.hpp"

// Wishes and languages.
namespace kiai::oa {
namespace {

// Hit points that were set have no dice to work from, so they move as the highest possible do.
void raise_score(const Scene& scene, Character& who, const Rules& rules, Ability ability) {
  const Range before = possible_hit_points({who, rules});
  who.abilities.change(ability, 1);
  if (ability == Ability::str) who.abilities.str_percentile.reset();
  if (who.hp_set && scene.knows("hp"))
    *who.hp_set += possible_hit_points({who, rules}).high - before.high;
}

void wish_for_score(Scene& scene, Character& who, const Rules& rules, Ability ability) {
  constexpr int kByTenths = 16;
  scene.require_known(id_of(ability));
  const int score = who.abilities.scores[ability];
  if (score >= kHighestScore) refuse("A score is at most {}.", kHighestScore);
  std::optional<Scores>& all = who.lived().tenths;
  int& tenths = (all ? *all : all.emplace())[ability];
  const auto shown = [&] {
    const int whole = who.abilities.scores[ability];
    return tenths > 0 ? fmt::format("{}.{}", whole, tenths) : std::to_string(whole);
  };
  const std::string before = shown();
  tenths = score < kByTenths ? 0 : (tenths + 1) % 10;
  if (tenths == 0) raise_score(scene, who, rules, ability);
  scene.tell("{} {} → {} (a wish gives {}).", name_of(ability), before, shown(),
             score < kByTenths ? "a point below 16" : "a tenth from 16 up");
  if (tenths == 0 && ability == Ability::int_) gain_magic(scene, who, rules);
}

void wish(Scene& scene, Character& who, const Rules& rules) {
  constexpr int kLevel = kAbilities.size();
  const Class& cls = *who.outward().class_;
  const auto option = [](int i) {
    if (i == kLevel) return Option{"level", "A level over the race's limit"};
    return Option{id_of(kAbilities[i]), name_of(kAbilities[i])};
  };
  const auto weight = [&](int i) {
    return i < kLevel && who.abilities.scores[kAbilities[i]] < kHighestScore ? 1 : 0;
  };
  const bool limited = level_limit(who, cls) > 0 && !who.so_far().is(Mark::wished_level);
  const int wanted =
      scene.play.choose({"ability", "What the wish raises"},
                        Options{kLevel + (limited ? 1 : 0), option}, {.weight = weight});
  if (wanted < kLevel) return wish_for_score(scene, who, rules, kAbilities[wanted]);
  who.lived().set(Mark::wished_level);
  scene.tell("May now rise to level {}, one over the race's limit (Table 9).",
             level_limit(who, cls));
}

BOOST_DEFINE_ENUM_CLASS(Teaching, daily, every_other_day, among_natives)

Bar language_bar(const Character& who, const Rules& rules) {
  if (Bar gone = bar_if_gone(who, rules)) return gone;
  if (who.race->nature == Nature::korobokuru)
    return Finding{&kLanguages, "A korobokuru learns no further languages"};
  if (languages({who, rules}).to_learn > 0) return std::nullopt;
  return Finding{&kLanguages,
                 {"Intelligence {} has no room for another language", who.abilities.scores.int_}};
}

void learn_language(Scene& scene, Character& who, const Rules& rules) {
  constexpr std::size_t kMostLanguages = 100;
  constexpr std::size_t kLongestName = 100;
  scene.require_known("int");
  const Subject subject = adjusted(scene, who, rules);
  const std::vector<std::string> known = languages(subject).known;
  const auto is_known = [&](std::string_view name) {
    return std::ranges::any_of(known, [&](const std::string& it) { return same_word(it, name); });
  };
  const std::string language = capitalized(scene.play.text("language", [&](Chance& chance) {
    const Row* row = chance.favoured(rows_of<Row>(rules.languages),
                                     [&](const Row& it) { return is_known(it.name) ? 0 : 1; });
    return row != nullptr ? row->name : std::string();
  }));
  if (language.empty() || language.size() > kLongestName)
    refuse("Name the language, in at most {} letters.", kLongestName);
  if (is_known(language)) refuse("{} is known already.", language);
  if (known.size() >= kMostLanguages)
    refuse("A character knows at most {} languages.", kMostLanguages);

  const auto teaching =
      choose_usually_first<Teaching>(scene.play, {"teaching", "How it is taught"});
  const int months = std::clamp(20 - subject.scores.int_, 1, 20);
  const int halves = months * (teaching == Teaching::daily           ? 2
                               : teaching == Teaching::among_natives ? 1
                                                                     : 4);
  who.lived().languages.push_back(language);
  scene.tell("Learns {} in {:g} {} (20 less Intelligence {}; {}).", language, halves / 2.0,
             halves == 2 ? "month" : "months", subject.scores.int_,
             uncapitalized(label_of(id_of(teaching))));
  scene.take_days(halves * kDaysInMonth / 2);
}

constexpr auto kWishPins = std::to_array<PinHelp>({
    {"ability", "One of str, dex, con, int, wis and cha; or level, for a race with a limit"},
});
constexpr auto kLanguagePins = std::to_array<PinHelp>({
    {"language", "Its name"},
    {"teaching", "One of daily, every-other-day and among-natives"},
});

}  // namespace

std::vector<Action> study_actions() {
  return {action({"language", "Learn a language", "Advancement",
                  "Take up a new tongue, and see how long it takes", kLanguagePins},
                 learn_language, {.bar = language_bar}),
          action({"wish", "Use a wish", "Advancement",
                  "Raise a score by a point, or from 16 up by a tenth", kWishPins},
                 wish, {.bar = bar_if_gone})};
}

}  // namespace kiai::oa
