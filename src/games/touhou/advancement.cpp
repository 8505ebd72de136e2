#include <numeric>

#include "base/words.hpp"
#include "games/touhou/actions.hpp"
#include "games/touhou/derived.hpp"
#include "games/touhou/experience.hpp"
#include "games/touhou/ledger.hpp"
#include "games/touhou/limits.hpp"
#include "games/touhou/origin.hpp"

namespace kiai::touhou {
namespace {

BOOST_DEFINE_ENUM_CLASS(Award, character, temporary)

void take_experience(Scene& scene, Character& who, const Rules& rules) {
  const int amount = scene.for_all([&] {
    return scene.play.number({"amount", "Experience for each"}, {-1'000'000, 1'000'000},
                             [](Chance& chance) { return 100 * chance.between(1, 10); });
  });
  gain_experience(scene, who, amount, rules);
}

void take_award(Scene& scene, Character& who, const Rules& /*rules*/) {
  const auto kind =
      scene.for_all([&] { return scene.play.choose<Award>({"kind", "The kind of points"}); });
  const int amount = scene.for_all([&] {
    return scene.play.number({"amount", "Points for each"}, {-1'000, 1'000},
                             [](Chance& chance) { return chance.between(1, 4); });
  });
  if (kind == Award::character) return award_points(scene, who, amount);
  int& held = career_to_change(who).temporary;
  add_within(held, amount, {0, kMostAwarded}, "Temporary points");
  scene.tell("Temporary points {} → {}.", held - amount, held);
}

Bar bar_level(const Character& who, const Rules& rules) {
  if (Bar bar = bar_helpless(who, rules)) return bar;
  const int next = total_level(who.classes) - levels_lost(who) + 1;
  if (next > kMostLevel) return Finding{&law::kLevels, {"The levels stop at {}", kMostLevel}};
  if (!knows_experience(who))
    return Finding{&law::kExperience, "The paper left her experience blank"};
  const int held = experience(who, rules).total();
  if (held >= experience_for(next, rules)) return std::nullopt;
  return Finding{&law::kExperience, fmt::format("Level {} needs {} experience, and {} has {}", next,
                                                with_commas(experience_for(next, rules)), who.name,
                                                with_commas(held))};
}

void add_level(Character& who, const Class& in) {
  add_to(who.classes, in);
  ++career_to_change(who).levels;
}

const Class& choose_next_class(Scene& scene, const Character& who, const Rules& rules) {
  const Trial trial(scene, who, rules);
  const auto bar = [&](const Class& each) {
    Character draft = who;
    add_level(draft, each);
    if (has_awakened(Build(draft, rules), who)) drop_counterpsionics(draft);
    return trial.bar(draft);
  };
  const auto rank = [&](const Class& each) {
    if (&each == who.class_) return 2 * kMostRanks;
    return count_of(who.classes, each) + (each.tier == Tier::base ? 1 : 0);
  };
  return scene.play.choose("class", rules.classes, {.bar = bar, .rank = rank});
}

void gain_level(Scene& scene, Character& who, const Rules& rules) {
  Play& play = scene.play;
  if (const int lost = levels_lost(who); lost > 0) {
    who.career->levels_lost = lost > 1 ? std::optional(lost - 1) : std::nullopt;
    return scene.tell("She is back at level {}.", total_level(who.classes) - lost + 1);
  }
  const Class& next = choose_next_class(scene, who, rules);
  const Character was = who;
  const Build before(was, rules);
  add_level(who, next);
  verify_number("level", total_level(who.classes), {1, kMostRanks});
  who.class_ = &best_known(who.classes);
  if (count_of(who.classes, next) == 1) take_up_class(play, who, next, rules);

  const Build after(who, rules);
  scene.tell("{} reaches level {}, as {} {}.", who.name, after.level, next.name,
             count_of(who.classes, next));
  const int hp = play.roll({"hp_roll", "Hit die"}, d(next.hit_die));
  const Dice energy = energy_die(after, after.level);
  const int ep = play.roll({"ep_roll", "Energy die"}, energy);
  // A level is worth a hit point, however frail she is.
  who.hp_roll += std::max(hp, 1 - after.modifier(Ability::con));
  who.ep_roll += ep;
  const auto tell_gain = [&](const char* what, int from, int to, bool known = true) {
    if (from != to && known) scene.tell("{} {:+}.", what, to - from);
  };
  scene.tell("The hit die shows {}{}.", hp,
             energy.count > 0 ? fmt::format(", and the energy die {}", ep) : "");
  tell_gain("Hit points", hit_points(before).total(), hit_points(after).total(),
            scene.knows("con"));
  tell_gain("Energy", energy_points(before).total(), energy_points(after).total());
  tell_gain("Base attack", base_attack(before).total(), base_attack(after).total());
  for (const auto& [offer, count] : after.granted())
    tell_gain(offer->name.c_str(), count_of(before.granted(), *offer), count);
  tell_gain("Character points", ledger(before).earned.total() / 2,
            ledger(after).earned.total() / 2);
  tell_gain("Skill points", skill_points(before).total(), skill_points(after).total(),
            scene.knows("int"));
  tell_gain("Free feats", free_feats(before), free_feats(after));
  tell_gain("Free points of an ability", free_raises(before.level, rules),
            free_raises(after.level, rules));
  tell_gain("Spell card ranks", card_ranks(before), card_ranks(after));
  cancel_counterpsionics(scene, who, was, rules);
}

// What her old life paid for is not taken back: the difference in price is paid in experience.
Character reborn_as(const Character& who, const Race& race, const Heritage* kind,
                    const Rules& rules) {
  Character next = who;
  next.race = &race;
  next.kind = kind;
  next.race_name.clear();
  next.race_traits.clear();
  next.innate_spells.clear();
  next.today.reset();
  const auto is_lost = [&](const Detail& it) { return count_of(who.purchases, *it.of) == 0; };
  std::erase_if(next.details, is_lost);
  if (who.race->construct && !race.construct && next.scores.con == 0) next.scores.con = 10;
  const Build before(who, rules);
  Career& career = career_to_change(next);
  const Build after(next, rules);
  career.feats += free_feats(before) - free_feats(after);
  career.skill_points += std::max(skill_points_spent(after) - skill_points_spent(before), 0) +
                         skill_points(before).total() - skill_points(after).total();
  career.race_points += (ledger(before).left() - ledger(after).left() + 1) >> 1;
  return next;
}

const Heritage* usual_kind(const Race& race) {
  return race.kinds.empty() ? nullptr : std::ranges::max(race.kinds, {}, &Heritage::favour);
}

// A negative price is gained.
void pay_experience(Scene& scene, Character& who, int price, const Rules& rules) {
  const int before = experience(who, rules).total();
  Career& career = career_to_change(who);
  add_within(price > 0 ? career.experience_spent : career.experience, std::abs(price),
             {-kMostExperience, kMostExperience}, "Experience");
  if (knows_experience(who) && price != 0)
    scene.tell("Experience {} → {}.", with_commas(before), with_commas(before - price));
}

// As by the spell Reincarnate, which leaves her halfway through the level below.
void pay_for_life(Scene& scene, Character& who, const Rules& rules) {
  const int level = total_level(who.classes) - levels_lost(who);
  if (level == 1 || !scene.play.confirm({"lose_level", "Does the return cost a level?"}, 100))
    return;
  if (!knows_experience(who))
    return scene.tell("Paper left her experience blank, so the GM takes the level away.");
  const int halfway = std::midpoint(experience_for(level - 1, rules), experience_for(level, rules));
  scene.tell("The return puts her halfway through level {}.", level - 1);
  pay_experience(scene, who, std::max(experience(who, rules).total() - halfway, 0), rules);
}

void pay_for_race(Scene& scene, Character& who, int points, const Rules& rules) {
  const int price = points * rules[Rate::experience_a_point];
  if (price == 0) return scene.tell("The two races cost the same.");
  scene.tell("The new race costs {} {}, which is worth {} experience.",
             counted(std::abs(points), "point"), points > 0 ? "more" : "less",
             with_commas(std::abs(price)));
  pay_experience(scene, who, price, rules);
}

void fit_level_to_experience(Scene& scene, Character& who, const Rules& rules) {
  if (!knows_experience(who)) return;
  const int before = levels_lost(who);
  const int lost = levels_beyond_experience(who, rules);
  career_to_change(who).levels_lost = lost > 0 ? std::optional(lost) : std::nullopt;
  const int taken = total_level(who.classes);
  if (lost == before) return scene.tell("She stays at level {}.", taken - lost);
  scene.tell("Level {} → {}. She keeps what she has bought.", taken - before, taken - lost);
}

void reincarnate(Scene& scene, Character& who, const Rules& rules) {
  Play& play = scene.play;
  std::vector<const Race*> races = rows_of<Race>(rules.races);
  std::erase_if(races, [](const Race* race) { return race->custom; });
  const Trial trial(scene, who, rules);
  const auto bar_race = [&](const Race& race) {
    return trial.bar(reborn_as(who, race, usual_kind(race), rules));
  };
  const auto weight = [](const Race& race) { return race.construct ? 0 : 1; };
  const Race& race = play.choose("race", races, {.bar = bar_race, .weight = weight});
  const Heritage* kind = nullptr;
  if (!race.kinds.empty()) {
    const auto bar = [&](const Heritage& it) {
      return trial.bar(reborn_as(who, race, &it, rules));
    };
    kind = &play.choose("kind", race.kinds, {.bar = bar});
  }
  const int old_cost = race_cost(who, rules);
  scene.tell("{} returns in a new body: {}, where she was {}.", who.name, uncapitalized(race.name),
             uncapitalized(who.race->name));
  const Character was = std::exchange(who, reborn_as(who, race, kind, rules));
  choose_innate_spells(play, who);
  cancel_counterpsionics(scene, who, was, rules);
  who.looks = play.text("looks", [&](Chance& chance) { return draw_looks(who, chance, rules); });
  pay_for_life(scene, who, rules);
  pay_for_race(scene, who, race_cost(who, rules) - old_cost, rules);
  fit_level_to_experience(scene, who, rules);
  verify(who, rules);
}

Bar bar_living(const Character& who, const Rules& /*rules*/) {
  if (condition_of(who).state == State::dead) return std::nullopt;
  return Finding{&law::kAble, "Only the dead are reincarnated"};
}

constexpr auto kXpPins = std::to_array<PinHelp>(
    {{"amount", "The experience for each; a negative amount takes some back"}});
constexpr auto kAwardPins = std::to_array<PinHelp>({
    {"kind", "character or temporary"},
    {"amount", "The points for each; a negative amount takes some back"},
});
constexpr auto kLevelPins = std::to_array<PinHelp>({
    {"class", "The class that the level is in"},
    {"class_skills.ninja", "The skills of a new class whose list is lost"},
    {"element, mastery_skills", "A new Dynamic Psion's Elemental Mastery"},
    {"hp_roll, ep_roll", "The hit die and the energy die"},
});
constexpr auto kRebirthPins = std::to_array<PinHelp>({
    {"race, kind", "The new race, and its size or variant"},
    {"cantrips", "A magician's racial spells"},
    {"looks", "The new body's looks"},
    {"lose_level", "No, if whatever brings her back costs no level"},
});

}  // namespace

std::vector<Action> advancement_actions() {
  return {
      action({"xp", "Gain experience", "Advancement", "Add experience", kXpPins}, take_experience),
      action({"award", "Gain points", "Advancement", "Add character points or temporary points",
              kAwardPins},
             take_award),
      action(
          {"level", "Gain a level", "Advancement", "Take the next level, in any class", kLevelPins},
          gain_level, {.bar = bar_level}),
      action({"reincarnate", "Be reincarnated", "Advancement", "Return from death as another race",
              kRebirthPins},
             reincarnate, {.bar = bar_living}),
  };
}

}  // namespace kiai::touhou
