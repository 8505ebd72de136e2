#include <array>

#include "base/words.hpp"
#include "games/eotfm/actions.hpp"

// Step 8: the end of a game.
namespace kiai::eotfm {
namespace {

constexpr std::size_t kMostNames = 200;

Bar bar_ability(const Roll& roll, const Character& character, const Rules& rules) {
  if (std::ranges::count(character.career->rolled, roll.stat) == 0) {
    return Finding{&kAdvancement, {"{} was not rolled in this game", roll.name}};
  }
  if (ability(character, roll.stat, rules).total() < rules[Fig::highest_score]) return {};
  return Finding{&kAdvancement, {"{} cannot pass {}", roll.name, rules[Fig::highest_score]}};
}

Bar bar_advancement(const Advancement& row, const Character& character, const Rules& rules) {
  if (row.way == Way::ability) {
    const auto is_open = [&](const Roll& it) { return !bar_ability(it, character, rules); };
    if (std::ranges::any_of(rules.rolls, is_open)) return {};
    return Finding{&kAdvancement,
                   {"no ability below {} was rolled in this game", rules[Fig::highest_score]}};
  }
  if (row.way != Way::samurai) return {};
  if (character.visit || (!character.standing().armed && !is(character, Stat::ronin))) {
    return Finding{&kAdvancement, {"{} is only for samurai", row.name}};
  }
  if (gained_ever(character, *row.stat).total() == 0) return {};
  return Finding{&kAdvancement, {"{} is gained only once", row.name}};
}

std::string ask_name(Play& play, const Ask& ask, const WordList& ideas,
                     std::vector<Unlisted>& known) {
  std::string name = play.text(ask, [&](Chance& chance) { return ideas.draw(chance); });
  if (fold(name).empty() || same_word(name, "none")) refuse("{} needs a name.", label_of(ask.name));
  add_unlisted(known, name, 1);
  if (known.size() > kMostNames) refuse("Nobody knows more than {} of those.", kMostNames);
  return name;
}

void train(Scene& scene, Character& character, const Rules& rules) {
  for (int pick = 1; pick <= rules[PlayFig::training_picks]; ++pick) {
    const std::string name =
        ask_name(scene.play, {"skill", pick}, rules.idea[Idea::skills], character.career->training);
    for (const auto& [skill, bonus] : trained_skills(character)) {
      if (same_word(skill, name)) scene.tell("{} {:+} → {:+} (Training).", skill, bonus - 1, bonus);
    }
  }
}

void learn_form(Scene& scene, Character& character, Stat kind, const Rules& rules) {
  const auto boon = std::ranges::find(rules.boons.rows, kind, &Boon::stat);
  const WordList& ideas =
      boon != rules.boons.end() && boon->names ? *boon->names : rules.idea[Idea::beasts];
  Career& career = *character.career;
  const bool attacks = kind == Stat::attack_forms;
  const std::string name = ask_name(scene.play, {"form", "The name of the form"}, ideas,
                                    attacks ? career.attack_forms : career.defense_forms);
  career.gain(kind, 1);
  scene.tell("{} learns the {} form {}.", character.name.given, attacks ? "attack" : "defense",
             name);
}

void advance(Scene& scene, Character& character, const Advancement& row, const Rules& rules) {
  Play& play = scene.play;
  if (row.way == Way::skills) return train(scene, character, rules);
  if (row.way == Way::ability) {
    const auto bar = [&](const Roll& roll) { return bar_ability(roll, character, rules); };
    const Stat stat = choose_ability(play, "ability", rules, {.bar = bar}).stat;
    return add_and_tell(scene, character, rules, stat, play.roll("roll", row.by), "advancement");
  }
  if (row.way != Way::plain && !play.confirm({"trained", "Was time spent training for it?"}, 100)) {
    play.require(Finding{&kAdvancement, {"{} takes time spent in training", row.name}});
  }
  if (row.way == Way::form) return learn_form(scene, character, *row.stat, rules);
  const int by = play.roll("roll", row.by);
  if (row.stat != Stat::critical)
    return add_and_tell(scene, character, rules, *row.stat, by,
                        row.stat == Stat::hp ? "advancement" : row.name);
  character.career->gain(Stat::critical, by);
  scene.tell("Critical hits come on {} or more ({}).", scene.number("critical"), row.name);
}

void choose_advancement(Scene& scene, Character& character, const Rules& rules) {
  const std::vector<const Row*> rows = rows_of<Row>(rules.other_advancements, rules.advancements);
  const auto as_other = [&](const Row& row) {
    return row.table == &rules.other_advancements ? static_cast<const Advancement*>(&row) : nullptr;
  };
  const auto bar = [&](const Row& row) {
    return as_other(row) != nullptr ? bar_advancement(*as_other(row), character, rules) : Bar();
  };
  const auto weight = [&](const Row& row) {
    return as_other(row) != nullptr ? as_other(row)->favour : 1;
  };
  const Row& row = scene.play.choose("advancement", rows, {.bar = bar, .weight = weight});
  if (const Advancement* other = as_other(row)) return advance(scene, character, *other, rules);
  const auto& boon = static_cast<const Boon&>(row);
  if (!boon.stat) refuse("{} has no stat for an advancement to raise.", boon.name);
  add_and_tell(scene, character, rules, *boon.stat, boon.amount, "advancement");
}

void end_game(Scene& scene, Character& character, const Rules& rules) {
  const int needed = rules[PlayFig::game_minutes];
  const int minutes = scene.for_all([&] {
    return scene.play.number({"minutes", "Minutes of actual play"}, {1, 10 * kMostValue},
                             std::max(needed, 1));
  });
  Career& career = character.in_play();
  if (!is_alive(character, rules)) {
    scene.tell("{} did not survive the game.", character.name.given);
  } else if (minutes < needed) {
    scene.tell("A game of under {} minutes earns no advancement.", needed);
  } else {
    career.games = std::min(career.games + 1, kMostInLot);
    scene.tell("{} has survived {}.", character.name.given, counted(career.games, "game"));
    choose_advancement(scene, character, rules);
  }
  career.rolled.clear();
}

void note_roll(Scene& scene, Character& character, const Rules& rules) {
  const Roll& roll = choose_ability(scene.play, "ability", rules);
  character.in_play().note_roll(roll.stat);
  scene.tell("{} was rolled in this game.", roll.name);
}

constexpr auto kEndPins = std::to_array<PinHelp>({
    {"minutes", "Of actual play; an advancement needs 150"},
    {"advancement",
     "One of hit-points, melee-accuracy, ranged-accuracy, melee-savagery, ranged-savagery, "
     "master-of-secrets, training, attack-form, defense-form, ability and executioner"},
    {"roll", "The 1d6 of hit points"},
    {"ability", "The one to raise, among those rolled in this game"},
    {"skill.1,skill.2", "The skills of Training, in any words"},
    {"trained,form", "Whether time was spent in training, and the form's name"},
});
constexpr auto kNotePins =
    std::to_array<PinHelp>({{"ability", "One of str, dex, con, int, wis and cha"}});

}  // namespace

std::vector<Action> advancement_actions() {
  return {
      action({"rolled", "Note an ability as rolled", "Advancement",
              "Count a roll that was made away from kiai", kNotePins},
             note_roll, {is_alive}),
      action({"end-game", "End the game", "Advancement", "Give each survivor an advancement",
              kEndPins},
             end_game),
  };
}

}  // namespace kiai::eotfm
