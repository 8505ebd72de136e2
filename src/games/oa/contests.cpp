#include "base/words.hpp"
#include "games/oa/advancement.hpp"
#include "games/oa/checks.hpp"
#include "games/oa/daily.hpp"
#include "games/oa/day_rules.hpp"
#include "games/oa/goods.hpp"
#include "games/oa/honor.hpp"
#include "games/oa/limits.hpp"
#include "games/oa/money.hpp"
#include "games/oa/training.hpp"

// Contests and crafting: the checks from which honor may come.
namespace kiai::oa {
namespace {

// Nothing for one who has no honor, or if a pack has removed the deed.
void credit(Scene& scene, Character& who, const Rules& rules, std::string_view id) {
  const Deed* deed = row_like(rules.deeds, id);
  if (deed == nullptr || !has_honor(who, rules)) return;
  const int amount = worth_of(*deed, who);
  if (!scene.knows("honor"))
    return scene.tell("Honor changes by {:+}, but the paper left it blank.", amount);
  award_honor(scene, who, rules, amount,
              fmt::format("{}; {}", uncapitalized(deed->name), deed->cite().source));
}

void leave_contest(Scene& scene, Character& who, const Rules& rules, bool won, int prize) {
  credit(scene, who, rules, won ? "winning-a-contest" : "losing-a-contest");
  if (!won || prize == 0) return;
  if (scene.knows("xp") && scene.knows("cover_xp"))
    return earn(scene, who, Award::adventure, prize, rules);
  scene.tell("The prize is {} experience points, but the paper left experience blank.", prize);
}

struct Entrants {
  std::vector<int> needed;
  std::vector<std::string> names;
};

BOOST_DEFINE_ENUM_CLASS(Rivals, npcs, character)

std::optional<Actor<Character, Rules>> add_rivals(Scene& scene, Entrants& field,
                                                  const Skill& skill) {
  Play& play = scene.play;
  const auto npcs_first = [](const Rivals& it) { return it == Rivals::npcs ? 1 : 0; };
  if (play.is_pinned("rival") ||
      play.choose<Rivals>("against", {.rank = npcs_first}) == Rivals::character) {
    const auto rival = scene.other<Character, Rules>("rival");
    const auto theirs = std::ranges::find(rival.rules.skills, skill.id, &Skill::id);
    if (theirs == rival.rules.skills.end()) refuse("The rival's rules have no {}.", skill.id);
    const Bar unskilled = proficiency_bar(rival.who, **theirs);
    play.require(bar_if_animal(rival.who, rival.rules));
    play.require(unskilled);
    field.needed.push_back(unskilled ? skill.base
                                     : scene.number(rival.facts, "proficiency." + skill.id));
    field.names.push_back(rival.who.name.str());
    return rival;
  }
  const int count = play.number({"rivals", "How many rivals"}, {1, kMostContestants - 1}, 1);
  const int needs =
      play.number({"needs", "The roll that a rival needs"}, {3, 20}, std::clamp(skill.base, 3, 20));
  for (int i = 1; i <= count; ++i) {
    field.needed.push_back(needs);
    field.names.push_back(count == 1 ? "the rival" : fmt::format("rival {}", i));
  }
  return std::nullopt;
}

// True if the cheat is caught.
bool cheat(Scene& scene, const Rules& rules, int& needed) {
  if (!scene.play.confirm({"cheat", "Cheat?"}, 0)) return false;
  needed -= rules.day[DayFigure::cheating].value;
  const int roll = scene.play.roll({"caught", "Is the cheat caught?"}, d(20));
  const bool caught = roll <= rules.day[DayFigure::caught_cheating].value;
  scene.tell("Cheats, and {} (rolled {}).", caught ? "is caught" : "goes unseen", roll);
  return caught;
}

int compete(Scene& scene, const Entrants& field) {
  std::vector<std::vector<std::string>> rounds;
  const auto seen = [&](int round, int who, const Trial& trial) {
    rounds.resize(round);
    rounds.back().push_back(fmt::format("{} {} ({} for {})", field.names[who],
                                        trial.passed ? "passes" : "fails", trial.roll,
                                        trial.target));
  };
  const ContestResult result = hold_contest(scene.play, field.needed, seen);
  for (int i = 0; i < result.rounds; ++i) scene.tell("Round {}: {}.", i + 1, join(rounds[i]));
  return result.winner;
}

void contest(Scene& scene, Character& who, const Rules& rules) {
  Play& play = scene.play;
  std::vector<const Skill*> skills = rules.skills;
  std::erase_if(skills, [](const Skill* it) { return it->base == 0; });
  const auto unskilled = [&](const Skill& it) { return proficiency_bar(who, it); };
  const Skill& skill = play.choose("skill", skills, {.bar = unskilled});
  Entrants field{{proficiency_needs(scene, who, skill)}, {who.name.str()}};
  const auto rival = add_rivals(scene, field, skill);
  field.needed.front() -= ask_modifier(play);
  const int host = play.number({"host", "The host's level"}, {0, kHighestLevel}, 1);
  const bool formal = play.confirm({"formal", "Is it formal?"}, 0);

  scene.tell("A contest of {}.", uncapitalized(skill.name));
  const bool caught = skill.id == "gaming" && cheat(scene, rules, field.needed.front());
  const int winner = caught ? 1 : compete(scene, field);
  if (winner < 0) return scene.tell("Nobody wins.");
  scene.tell("{} wins.", capitalized(field.names[winner]));
  const int prize = host * rules.day[formal ? DayFigure::formal_xp : DayFigure::informal_xp].value;
  leave_contest(scene, who, rules, winner == 0, prize);
  if (!rival) return;
  scene.act_as(rival->facts, [&] {
    const auto scope = play.scope("rival");
    leave_contest(scene, rival->who, rival->rules, winner == 1, prize);
  });
}

Product product_of(const Item& item) {
  if (const Armor* armor = as_armor(item))
    return armor->steps > 0 ? Product::armor : Product::helmet;
  const Weapon* weapon = as_weapon(item);
  if (weapon == nullptr) return Product::ammunition;
  const Launcher launcher = weapon->missile ? weapon->missile->launcher : Launcher::hurled;
  return launcher == Launcher::bow || launcher == Launcher::crossbow ? Product::bow
                                                                     : Product::weapon;
}

struct Job {
  const Item* item;
  const Handiwork* work;
  const Skill* skill;
};

// Of a kind's rows, the first is for any item.
std::vector<Job> jobs(const Rules& rules) {
  std::vector<Job> all;
  for (const Item* item : rows_of<Item>(rules.weapons, rules.ammunition, rules.armor)) {
    const auto& rows = rules.crafting.rows;
    auto work = std::ranges::find(rows, item->id, &Handiwork::id);
    if (work == rows.end()) work = std::ranges::find(rows, product_of(*item), &Handiwork::makes);
    if (work == rows.end()) continue;
    const auto skill = std::ranges::find(rules.skills, work->skill, &Skill::id);
    if (skill != rules.skills.end() && (*skill)->base > 0) all.push_back({item, &*work, *skill});
  }
  return all;
}

Ware made(const Job& job, Workmanship result, const Rules& rules) {
  const Item& item = *job.item;
  const std::string source(job.work->cite().source);
  if (result == Workmanship::sound) return plain_ware(item, 1);
  if (result == Workmanship::flawed) {
    return {.id = std::string(kFlawed) + item.id,
            .name = "Flawed " + uncapitalized(item.name),
            .about = job.work->flaw,
            .source = source,
            .base = item.id};
  }
  Ware ware = ware_of_quality(item, source);
  ware.worth = std::int64_t{item.price} * rules.day[DayFigure::quality_price].value;
  return ware;
}

void craft(Scene& scene, Character& who, const Rules& rules) {
  Play& play = scene.play;
  const std::vector<Job> all = jobs(rules);
  const auto option = [&](int i) { return Option::of(*all[i].item); };
  const auto bar = [&](int i) {
    Bar unskilled = proficiency_bar(who, *all[i].skill);
    return unskilled ? unskilled : purchase_bar(who, *all[i].item);
  };
  const Job& job =
      all[play.choose("item", Options{static_cast<int>(all.size()), option}, {.bar = bar})];
  const Armor* armor = as_armor(*job.item);
  const bool foreign = armor != nullptr && play.confirm({"foreign", "A foreign pattern?"}, 0);
  const int modifier = ask_modifier(play);
  const int needed = proficiency_needs(scene, who, *job.skill) - modifier -
                     (foreign ? rules.day[DayFigure::foreign_armor].value : 0);
  const Trial trial = try_proficiency(play, {"roll", std::string_view(job.skill->name)}, needed);
  Workmanship result = workmanship(trial, trial.roll + job.skill->base - needed, rules);
  if (result == Workmanship::flawed && job.work->flaw.empty()) result = Workmanship::useless;

  const bool fine = result == Workmanship::of_quality;
  const int days = (job.work->days + (fine ? job.work->quality_days : 0)) *
                   (armor != nullptr ? std::clamp(armor->steps, 1, 10) : 1);
  scene.tell("{}: rolled {}, needing {}, after {} of work.", job.skill->name, trial.roll,
             trial.target, counted(days, "day"));
  scene.take_days(days);
  if (result == Workmanship::useless)
    return scene.tell("The {} is useless.", uncapitalized(job.item->name));
  const Ware ware = made(job, result, rules);
  gain(who, ware, rules);
  scene.tell("Made: {}.", uncapitalized(ware.name));
  if (result == Workmanship::flawed) scene.tell(ware.about);
  if (fine) credit(scene, who, rules, "making-an-item-of-quality");
}

bool has_a_proficiency(const Character& who, const Rules& /*rules*/) {
  return std::ranges::any_of(skills_known(who, who.training),
                             [](const Lot<Skill>& lot) { return lot.item->base > 0; });
}

bool has_a_craft(const Character& who, const Rules& rules) {
  return std::ranges::any_of(skills_known(who, who.training), [&](const Lot<Skill>& lot) {
    return std::ranges::count(rules.crafting.rows, lot.item->id, &Handiwork::skill) > 0;
  });
}

constexpr auto kContestPins = std::to_array<PinHelp>({
    {"skill", "A proficiency"},
    {"against", "npcs, or character"},
    {"rival", "Another character of the campaign"},
    {"rivals, needs", "How many others there are, and the roll that each needs"},
    kModifierPin,
    {"host, formal", "The host's level, and yes or no: they set the winner's experience"},
    {"cheat, caught", "Yes or no at gaming, and the d20 for it"},
    {"round.N.roll, round.N.rival.N", "Each round's d20s"},
});
constexpr auto kCraftPins = std::to_array<PinHelp>({
    {"item", "A weapon, ammunition or armor"},
    {"foreign", "Yes or no: armor that is copied from a foreign model"},
    kModifierPin,
    {"roll", "The d20"},
});

}  // namespace

std::vector<Action> contest_actions() {
  return {
      action({"contest", "Enter a contest", "Checks", "Match a proficiency against rivals",
              kContestPins},
             contest, {has_a_proficiency, bar_if_animal}),
      action({"craft", "Craft", "Checks", "Make a weapon, a bow or armor", kCraftPins}, craft,
             {has_a_craft, bar_if_animal}),
  };
}

}  // namespace kiai::oa
