#include "games/eotfm/health.hpp"

#include <array>

#include "base/words.hpp"
#include "games/eotfm/actions.hpp"
#include "games/eotfm/equipment.hpp"

namespace kiai::eotfm {
namespace {

std::string prospects(Scene& scene, const Character& character) {
  if (!may_return(character)) return "";
  const auto is_known = [&](Stat stat) { return character.is_known(stat); };
  if (!std::ranges::all_of(std::array{Stat::con, Stat::cha, Stat::int_, Stat::wis}, is_known))
    return ", and may try to return as a hengeyokai";
  const int chance = scene.number("hengeyokai_chance");
  if (chance <= 0) return ", and has no chance to return as a hengeyokai";
  return fmt::format(", and may try to return as a hengeyokai, with a chance of {}%", chance);
}

void die(Scene& scene, Character& character) {
  character.in_play().state = State::dead;
  scene.tell("{} dies{}.", character.name.given, prospects(scene, character));
  if (!may_return(character)) scene.retire();
}

void take_wound(Scene& scene, Character& character, const Rules& /*rules*/) {
  Play& play = scene.play;
  const int damage =
      play.number("damage", {1, kMostValue}, [](Chance& it) { return it.roll(d(6)); });
  const bool falls = lose_hit_points(scene, character, damage);
  const bool spared = (falls || play.is_pinned("knockout")) &&
                      play.confirm({"knockout", "Only knocked out, and not killed?"}, 0);
  if (falls) fall(scene, character, spared);
}

void be_healed(Scene& scene, Character& character, const Rules& /*rules*/) {
  heal(scene, character,
       scene.play.number({"amount", "Hit points regained"}, {1, kMostValue},
                         [](Chance& chance) { return chance.roll(d(6)); }),
       "healed");
}

void see_sunrise(Scene& scene, Character& character, const Rules& /*rules*/) {
  std::optional<Beast>& beast = character.in_play().beast;
  if (beast && std::exchange(beast->changes, 0) > 0) {
    scene.tell("The sun rises, and {} can change form again.", character.name.given);
  }
}

void rest(Scene& scene, Character& character, const Rules& rules) {
  constexpr Range kDays{1, 365};
  const int days = scene.for_all([&] { return scene.play.number("days", kDays, 1); });
  scene.take_days(days);
  const int wounds = character.in_play().wounds;
  int healed = 0;
  for (int day = 1; day <= days && healed < wounds; ++day) {
    healed += scene.play.roll({"day", day, {"Healing on day {}", day}}, rules.dice(PlayFig::rest));
  }
  if (wounds > 0) {
    heal(scene, character, healed, counted(days, "day") + " of rest");
  } else {
    scene.tell("{} rests for {}.", character.name.given, counted(days, "day"));
  }
  see_sunrise(scene, character, rules);
}

void meet_death(Scene& scene, Character& character, const Rules& /*rules*/) {
  die(scene, character);
}

// What the new body cannot carry stays with the old one.
void shed_gear(Scene& scene, Character& character, const Rules& rules) {
  const int room = slots(Abilities(character, rules), rules).total() * rules[Fig::small_items];
  std::vector<Unlisted> left;
  while (load_of(character.gear, character.other_gear, rules) > room) {
    if (character.gear.empty()) {
      add_unlisted(left, character.other_gear.back().name, character.other_gear.back().count);
      character.other_gear.pop_back();
      continue;
    }
    const auto [item, count] = character.gear.back();
    add_unlisted(left, uncapitalized(item->name), count);
    gain(character, {.id = item->id, .count = -count}, rules);
  }
  std::vector<std::string> names;
  names.reserve(left.size());
  for (const auto& [name, count] : left) names.push_back(Ware{.name = name, .count = count}.str());
  if (!names.empty()) scene.tell("Too much to carry, and left behind: {}.", list_of(names));
}

Beast roll_beast(Play& play, std::string animal, int pow, const Rules& rules) {
  Beast beast{.animal = std::move(animal)};
  for (const Roll& roll : rules.rolls) {
    if (!is_ability(roll.stat)) continue;
    const Range scores{rules[Fig::lowest_score], rules[Fig::highest_score]};
    const int rolled = [&] {
      const auto scope = play.scope("new");
      return play.roll({roll.id, std::string_view(roll.name)}, roll.dice);
    }();
    beast.scores.push_back(
        {roll.stat,
         play.number({roll.id, {"{} {}: change it to suit the animal?", roll.name, rolled}}, scores,
                     std::clamp(rolled, scores.low, scores.high))});
  }
  const int die = play.roll({"hit_die", "Hit points"}, rules.dice(PlayFig::beast_hp));
  beast.hp = std::clamp(die + std::max(pow, 0), 1, kMostValue);
  return beast;
}

bool is_wounded(const Character& character, const Rules& rules) {
  return is_alive(character, rules) && character.career && character.career->wounds > 0;
}

bool lies_dead(const Character& character, const Rules& /*rules*/) {
  return character.career && character.career->state == State::dead;
}

Bar bar_return(const Character& character, const Rules& /*rules*/) {
  if (character.visit) return Finding{&kReturn, "only a native can return as a hengeyokai"};
  if (character.beast() != nullptr) return Finding{&kReturn, "a hengeyokai does not return again"};
  return {};
}

bool has_forms(const Character& character, const Rules& rules) {
  return is_alive(character, rules) && character.beast() != nullptr;
}

bool has_changed(const Character& character, const Rules& rules) {
  return has_forms(character, rules) && character.beast()->changes > 0;
}

Bar bar_change(const Character& character, const Rules& rules) {
  const Beast* beast = character.beast();
  if (beast == nullptr || beast->changes < rules[PlayFig::changes])
    return bar_awake(character, rules);
  return Finding{&kChanges, "no change of form is left until sunrise"};
}

constexpr auto kWoundPins = std::to_array<PinHelp>(
    {{"damage", "Hit points lost"}, {"knockout", "Whether 0 hit points is only a knockout"}});
constexpr auto kHealPins = std::to_array<PinHelp>({{"amount", "Hit points regained"}});
constexpr auto kRestPins = std::to_array<PinHelp>(
    {{"days", "How long, up to 365"}, {"day.1,day.2,day.3", "Each day's 1d3"}});
constexpr auto kReturnPins = std::to_array<PinHelp>({
    {"animal", "Any small native animal"},
    {"roll", "The d100"},
    {"new.str,new.dex,new.con,new.int,new.wis,new.cha,hit_die", "The rolls of the new body"},
    {"str,dex,con,int,wis,cha", "A score, as changed to suit the animal"},
});

}  // namespace

bool lose_hit_points(Scene& scene, Character& character, int damage) {
  Career& career = character.in_play();
  const int hp = scene.number("hp");
  const int before = hp - career.wounds;
  const bool falls = career.suffer(damage, hp);
  scene.tell("Hit points {} → {} ({} damage).", before, hp - career.wounds, damage);
  return falls;
}

void fall(Scene& scene, Character& character, bool spared) {
  if (!spared) return die(scene, character);
  character.in_play().state = State::knocked_out;
  scene.tell("{} is knocked out.", character.name.given);
}

void heal(Scene& scene, Character& character, int points, std::string_view why) {
  Career& career = character.in_play();
  const int hp = scene.number("hp");
  const int before = hp - career.wounds;
  career.wounds -= std::min(points, career.wounds);
  scene.tell("Hit points {} → {} ({}).", before, hp - career.wounds, why);
  if (career.state != State::knocked_out || career.wounds >= hp) return;
  career.state = State::alive;
  scene.tell("{} comes round.", character.name.given);
}

void try_to_return(Scene& scene, Character& character, const Rules& rules) {
  Play& play = scene.play;
  Career& career = character.in_play();
  const int chance = scene.number("hengeyokai_chance");
  const int pow = scene.number("pow");
  const std::string animal =
      play.text({"animal", "A small native animal to possess"},
                [&](Chance& it) { return rules.idea[Idea::beasts].draw(it); });
  if (animal.empty()) refuse("Name an animal, such as fox.");
  const int roll = play.roll("roll", d(100));
  scene.tell("The spirit seeks out the {}: a chance of {}%, roll {}.", animal, chance, roll);
  if (roll > chance) {
    career.state = State::gone;
    scene.tell("{} does not return.", character.name.given);
    return scene.retire();
  }
  career.beast = roll_beast(play, animal, pow, rules);
  career.state = State::alive;
  career.wounds = 0;
  career.rolled.clear();
  std::erase_if(career.gains,
                [](const Given& it) { return is_ability(it.stat) || it.stat == Stat::hp; });
  std::vector<std::string> scores;
  scores.reserve(career.beast->scores.size());
  for (const auto& [stat, score] : career.beast->scores) {
    scores.push_back(fmt::format("{} {}", name_of(stat, rules), score));
  }
  scene.tell("{} returns as a hengeyokai, in {} form: {}, and {}.", character.name.given, animal,
             join(scores), counted(career.beast->hp, "hit point"));
  shed_gear(scene, character, rules);
}

void change_form(Scene& scene, Character& character, const Rules& /*rules*/) {
  Beast& beast = *character.career->beast;
  beast.human = !beast.human;
  beast.changes = std::min(beast.changes + 1, kMostValue);
  scene.tell("{} takes {} form.", character.name.given, beast.human ? "human" : beast.animal);
}

std::vector<Action> health_actions() {
  return {
      action({"wound", "Take damage", "Health", "Lose hit points; 0 is death", kWoundPins},
             take_wound, {is_alive}),
      action({"heal", "Be healed", "Health", "Regain hit points, as from a priest", kHealPins},
             be_healed, {is_wounded}),
      action({"rest", "Rest", "Health", "Heal 1d3 for each full day", kRestPins}, rest, {is_alive}),
      action({"die", "Die", "Health", "Record a death that the story brings"}, meet_death,
             {is_alive}),
      action({"return", "Return from death", "Hengeyokai", "Try to possess an animal", kReturnPins},
             try_to_return, {lies_dead, bar_return}),
      action({"form", "Change form", "Hengeyokai", "Turn from animal to human, or back"},
             change_form, {has_forms, bar_change}),
      action({"sunrise", "See the sunrise", "Hengeyokai", "Renew the day's change of form"},
             see_sunrise, {has_changed}),
  };
}

}  // namespace kiai::eotfm
