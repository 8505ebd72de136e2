#include <array>

#include "base/words.hpp"
#include "games/eotfm/actions.hpp"
#include "games/eotfm/life_path.hpp"
#include "games/eotfm/resolution.hpp"
#include "rules/sheet.hpp"

namespace kiai::eotfm {

BOOST_DEFINE_ENUM_CLASS(Versus, number, character)
BOOST_DEFINE_ENUM_CLASS(Purpose, roll, enemy, charisma, reaction)

namespace {

constexpr Range kCheckModifiers{-20, 20};
constexpr Range kSpendable{0, 100};
constexpr std::array kPools = {Stat::honor, Stat::infamy, Stat::home_honor};

bool has_points(const Scene& scene, const Character& character) {
  return std::ranges::any_of(kPools, [&](Stat it) { return points_in(scene, character, it) > 0; });
}

// Honor at home is suggested last, as it holds only there.
void pay(Scene& scene, Character& character, const Rules& rules, int points, std::string_view why) {
  if (points == 0) return;
  const auto held = [&](int i) { return points_in(scene, character, kPools[i]); };
  const auto option = [](int i) { return Option{id_of(kPools[i])}; };
  const auto bar = [&](int i) -> Bar {
    if (held(i) >= points) return {};
    return Finding{&kPoints, fmt::format("that takes {} {}, and {} has {}", points,
                                         name_of(kPools[i], rules), character.name.given, held(i))};
  };
  const auto rank = [&](int i) { return kPools[i] == Stat::home_honor ? -1 : held(i); };
  const int pool = scene.play.choose({"pool", "Spend from"}, Options{kPools.size(), option},
                                     {.bar = bar, .rank = rank});
  add_and_tell(scene, character, rules, kPools[pool], -points, why);
}

// Points are spent once the die has been seen.
int ask_points(Scene& scene, const Character& character, const Ask& ask) {
  if (!has_points(scene, character) && !scene.play.is_pinned(ask)) return 0;
  return scene.play.number(ask, kSpendable, 0);
}

// A trained skill or a feature that bears on a check, and its bonus.
Unlisted ask_skill(Play& play, const Character& character) {
  std::vector<Unlisted> skills = trained_skills(character);
  const auto add = [&](const Boon& boon) {
    if (boon.check_bonus != 0) skills.push_back({boon.name, boon.check_bonus});
  };
  for (const Gain* gain : held_gains(character)) add(*gain->boon);
  if (character.paper) {
    for (const Lot<Boon>& lot : character.paper->features) add(*lot.item);
  }
  skills.insert(skills.begin(), {"none", 0});
  if (skills.size() == 1 && !play.is_pinned("skill")) return skills.front();
  const auto option = [&](int i) { return Option{skills[i].name}; };
  return skills[play.choose({"skill", "Training that applies"},
                            Options{static_cast<int>(skills.size()), option},
                            {.rank = [](int) { return 0; }})];
}

struct Attempt {
  const Roll& ability;
  Check check;
};

Attempt attempt(Scene& scene, Character& character, const Rules& rules) {
  Play& play = scene.play;
  const Roll& ability = *scene.for_all([&] { return &choose_ability(play, "ability", rules); });
  const int modifier = scene.for_all([&] { return play.number("modifier", kCheckModifiers, 0); });
  const int score = scene.number(id_of(ability.stat));
  const Unlisted skill = ask_skill(play, character);
  const Check check = roll_check(play, "roll", score + modifier + skill.count);
  character.in_play().note_roll(ability.stat);
  std::vector<std::string> terms = {std::to_string(score)};
  if (skill.count != 0) terms.push_back(as_bonus(skill.count) + ' ' + skill.name);
  if (modifier != 0) terms.push_back(as_bonus(modifier) + " modifier");
  scene.tell("{} {}{}, roll {}.", ability.name, check.score,
             terms.size() > 1 ? " (" + join(terms) + ')' : "", check.die);
  return {ability, check};
}

void make_check(Scene& scene, Character& character, const Rules& rules) {
  auto [ability, check] = attempt(scene, character, rules);
  const bool charm = ability.stat == Stat::cha;
  int points = 0;
  if (!check.passes() || scene.play.is_pinned("spend")) {
    const Text label =
        charm ? Text("Spend a point of Honor or Infamy to pass? (0 or 1)")
              : Text("A {} against {}: points of Honor or Infamy to spend", check.die, check.score);
    points = ask_points(scene, character, {"spend", label});
  }
  if (check.passes()) {
    return scene.tell(points > 0 ? "It passes, with no need to spend a point." : "It passes.");
  }
  if (charm && points > 0) {
    pay(scene, character, rules, 1, "to pass a CHA check");
    return scene.tell("It passes.");
  }
  check.score += points;
  pay(scene, character, rules, points, fmt::format("to make it {}", check.score));
  scene.tell(check.passes() ? "It passes." : "It fails.");
}

struct Opponent {
  std::string name = "The opponent";
  int score = 0;
};

Opponent ask_opponent(Scene& scene, const Roll& own) {
  constexpr int kAverage = 10;
  Play& play = scene.play;
  const Versus usual = play.is_pinned("opponent") ? Versus::character : Versus::number;
  const auto is_usual = [&](Versus each) { return each == usual ? 1 : 0; };
  if (play.choose<Versus>({"versus", "Against"}, {.rank = is_usual}) == Versus::number) {
    return {.score = play.number({"against", "The opposing score"}, {0, 99}, kAverage)};
  }
  const auto other = scene.other<Character, Rules>("opponent");
  if (!is_alive(other.who, other.rules)) refuse("{} is dead.", other.who.name.str());
  const auto is_alike = [&](const Roll& each) { return each.stat == own.stat ? 1 : 0; };
  const Stat stat = choose_ability(play, {"their_ability", "What the opponent rolls"}, other.rules,
                                   {.rank = is_alike})
                        .stat;
  other.who.in_play().note_roll(stat);
  return {other.who.name.given, scene.number(other.facts, id_of(stat))};
}

void make_contest(Scene& scene, Character& character, const Rules& rules) {
  auto [ability, own] = attempt(scene, character, rules);
  const Opponent opponent = ask_opponent(scene, ability);
  Check theirs = roll_check(scene.play, {"their_roll", "The opponent's roll"}, opponent.score);
  scene.tell("{} has {}, roll {}.", opponent.name, theirs.score, theirs.die);
  const bool loses = contest(own, theirs) != Winner::first;
  const auto points = [&](std::string_view key, Text label) {
    return loses || scene.play.is_pinned(key)
               ? ask_points(scene, character, {key, std::move(label)})
               : 0;
  };
  const int helps =
      points("spend", {"Your {} against {}: points to raise that score", own.die, own.score});
  const int hinders =
      points("hinder", {"Their {} against {}: points to lower that score, if they see your face",
                        theirs.die, theirs.score});
  own.score += helps;
  theirs.score -= hinders;
  pay(scene, character, rules, helps + hinders,
      fmt::format("to make it {} against {}", own.score, theirs.score));
  const Winner winner = contest(own, theirs);
  if (winner == Winner::neither) return scene.tell("Neither wins.");
  scene.tell("{} wins.", winner == Winner::first ? character.name.given : opponent.name);
}

void roll_reaction(Scene& scene, Character& character, const Rules& rules) {
  Play& play = scene.play;
  const int modifier = play.number("modifier", kCheckModifiers, 0);
  const int bonus = scene.number("cha_bonus");
  const int dice = play.roll("roll", rules.reactions.dice);
  const int total = dice + bonus + modifier;
  const Row& rolled = rules.reactions.at(total);
  scene.tell("Reaction {} (roll {}, CHA {:+}{}): {}.", total, dice, bonus,
             modifier != 0 ? fmt::format(", modifier {:+}", modifier) : "",
             uncapitalized(rolled.name));
  if (!has_points(scene, character) && !play.is_pinned("decide")) return;
  std::vector<const Row*> rows = rows_of<Row>(rules.reactions);
  rows.insert(rows.begin(), nullptr);
  const Row* decided =
      play.choose({"decide", {"{}: spend a point to make it another?", rolled.name}}, rows,
                  {.id = "none", .name = "Let it stand"}, {.rank = [](const Row*) { return 0; }});
  if (decided == nullptr || decided == &rolled) return;
  pay(scene, character, rules, 1, "to decide the reaction");
  scene.tell("The reaction is: {}.", uncapitalized(decided->name));
}

template <Stat kPool>
void award(Scene& scene, Character& character, const Rules& rules) {
  const int amount = scene.for_all([&] {
    return scene.play.number({"amount", "Points gained, or lost"},
                             {-kSpendable.high, kSpendable.high}, 1);
  });
  const int held = points_in(scene, character, kPool);
  if (amount < 0 && held + amount < 0) {
    scene.play.require(
        Finding{&kPoints, {"there are not {} points to lose, but {}", -amount, held}});
  }
  add_and_tell(scene, character, rules, kPool, amount, "by the GM's word");
}

void spend_points(Scene& scene, Character& character, const Rules& rules) {
  const Purpose purpose = scene.play.choose<Purpose>(
      {"on", "To better a roll, spoil an enemy's, pass a CHA roll or decide a reaction"});
  const bool counts = purpose == Purpose::roll || purpose == Purpose::enemy;
  const int points = scene.play.number("points", {1, counts ? kSpendable.high : 1}, 1);
  const std::array<std::string, 4> whys = {
      fmt::format("{:+} on a roll", points),
      fmt::format("{} on the roll of an enemy who can see the face", -points), "to pass a CHA roll",
      "to decide a reaction"};
  pay(scene, character, rules, points, whys[static_cast<std::size_t>(purpose)]);
}

Bar bar_spending(const Character& character, const Rules& /*rules*/) {
  if (std::ranges::any_of(kPools, [&](Stat pool) { return is(character, pool); })) return {};
  return Finding{&kPoints, {"{} has no Honor or Infamy", character.name.given}};
}

constexpr PinHelp kAbility{"ability", "One of str, dex, con, int, wis and cha"};
constexpr PinHelp kModifier{"modifier", "Added to the score: -4 is very hard"};
constexpr PinHelp kSkill{"skill", "A trained skill or a feature that applies"};
constexpr PinHelp kPool{"pool", "What is spent: honor, infamy or home-honor"};

constexpr auto kCheckPins = std::to_array<PinHelp>({kAbility,
                                                    kModifier,
                                                    kSkill,
                                                    {"roll", "The d20"},
                                                    {"spend", "Points to spend if it fails"},
                                                    kPool});
constexpr auto kContestPins = std::to_array<PinHelp>({
    kAbility,
    kModifier,
    kSkill,
    {"versus", "Either number or character"},
    {"against", "The opposing score"},
    {"opponent,their_ability", "Another character, and what he or she rolls"},
    {"roll,their_roll", "Each d20"},
    {"spend,hinder", "Points to raise one's own score, and to lower the opponent's"},
    kPool,
});
constexpr auto kReactionPins =
    std::to_array<PinHelp>({{"modifier", "Added to the roll"},
                            {"roll", "The 2d6"},
                            {"decide", "The reaction to have instead, for a point"},
                            kPool});
constexpr auto kAwardPins =
    std::to_array<PinHelp>({{"amount", "Points gained, or lost if negative"}});
constexpr auto kSpendPins = std::to_array<PinHelp>(
    {{"on", "One of roll, enemy, charisma and reaction"}, {"points", "How many"}, kPool});

}  // namespace

std::vector<Action> check_actions() {
  return {
      action({"check", "Make a check", "Rolls", "Roll under an ability, as for a save", kCheckPins},
             make_check, {is_alive, bar_awake}),
      action({"contest", "Contest", "Rolls", "Roll against a score or another character",
              kContestPins},
             make_contest, {is_alive, bar_awake}),
      action({"reaction", "Roll a reaction", "Rolls", "See how a stranger takes the character",
              kReactionPins},
             roll_reaction, {is_alive, bar_awake}),
      action({"honor", "Gain Honor", "Honor and Infamy", "Award points of Honor", kAwardPins},
             award<Stat::honor>, {is_alive}),
      action({"infamy", "Gain Infamy", "Honor and Infamy", "Award points of Infamy", kAwardPins},
             award<Stat::infamy>, {is_alive}),
      action({"spend", "Spend points", "Honor and Infamy",
              "Spend Honor or Infamy on a roll at the table", kSpendPins},
             spend_points, {is_alive, bar_spending}),
  };
}

}  // namespace kiai::eotfm
