#include "games/samurai/checks.hpp"

#include <array>

#include "base/words.hpp"
#include "games/samurai/actions.hpp"

namespace kiai::samurai {

BOOST_DEFINE_ENUM_CLASS(Versus, number, character)

namespace {

constexpr Range kRollModifiers{-kHighestGiven, kHighestGiven};

int ask_modifier(Scene& scene) {
  return scene.for_all([&] { return scene.play.number("modifier", kRollModifiers, 0); });
}

// It is asked before the roll, so that the answer cannot depend on the die.
bool ask_if_it_matters(Scene& scene) {
  return scene.for_all([&] {
    return scene.play.confirm({"matters", "Does it matter enough for a success to earn a check?"},
                              0);
  });
}

bool earns_check(Result result, bool matters) {
  return result == Result::critical || (result == Result::success && matters);
}

int ask_devotion(Life& life) {
  if (!life.is_blessed(Blessing::rolls)) return 0;
  const auto rank = [](Shift shift) { return shift == Shift::up ? 1 : 0; };
  const Shift shift =
      life.play.choose<Shift>({"shift", "Religious bonus: move the value?"}, {.rank = rank});
  return sign_of(shift) * life.rules[PlayFig::shift];
}

void roll_skill(Scene& scene, Samurai& samurai, const Rules& rules) {
  Life life(scene, samurai, rules);
  const Measure skill = life.choose({"skill", "Skill or statistic"},
                                    {Quality::Kind::skill, Quality::Kind::statistic});
  const int modifier = ask_modifier(scene);
  const bool matters = ask_if_it_matters(scene);
  if (earns_check(life.roll("roll", skill, modifier).result(), matters)) life.earn_check(skill);
}

void roll_trait(Scene& scene, Samurai& samurai, const Rules& rules) {
  Life life(scene, samurai, rules);
  const Measure trait = life.choose("trait", {Quality::Kind::trait});
  const Trait& opposite = *opposite_of(*trait.quality);
  int modifier = ask_modifier(scene);
  modifier += ask_devotion(life);
  const bool matters = ask_if_it_matters(scene);
  const auto acts = [&](std::string_view way) {
    scene.tell("{} acts as one who is {}.", life.name(), uncapitalized(way));
  };
  const Result result = life.roll("roll", trait, modifier).result();
  if (succeeded(result)) {
    acts(trait.name);
    if (earns_check(result, matters)) life.earn_check(trait);
  } else if (result == Result::fumble) {
    acts(opposite.name);
    life.earn_check(opposite);
  } else if (succeeded(life.roll("opposite_roll", opposite, -modifier).result())) {
    acts(opposite.name);
  } else {
    scene.tell("{} is free to choose.", life.name());
  }
}

void roll_passion(Scene& scene, Samurai& samurai, const Rules& rules) {
  Life life(scene, samurai, rules);
  const Measure passion = life.choose("passion", {Quality::Kind::passion});
  const auto weight = [&](const Skill& each) { return each.favour * life[each] * life[each]; };
  const Skill& skill =
      life.play.choose({"skill", "The skill to inspire"}, rules.skills, {.weight = weight});
  int modifier = ask_modifier(scene);
  modifier += ask_devotion(life);
  feel(life, passion, skill, life.roll("roll", passion, modifier).result());
}

void calm_down(Scene& scene, Samurai& samurai, const Rules& rules) {
  Life life(scene, samurai, rules);
  if (!life.career.mood) refuse("{} is calm already.", life.name());
  end_mood(life, /*seems_failed=*/false);
}

struct Opponent {
  std::string name = "The opponent";
  int value = 0;
  // Of one of the campaign's own.
  Career* career = nullptr;
  const Quality* quality = nullptr;
};

Opponent ask_opponent(Scene& scene, const Measure& own) {
  constexpr int kAverage = 10;
  Play& play = scene.play;
  const Versus usual = play.is_pinned("opponent") ? Versus::character : Versus::number;
  const auto is_usual = [&](Versus each) { return each == usual ? 1 : 0; };
  if (play.choose<Versus>({"versus", "Against"}, {.rank = is_usual}) == Versus::number) {
    return {.value = play.number({"against", "The opposing value"}, {0, kHighestGiven}, kAverage)};
  }
  const auto other = scene.other<Samurai, Rules>("opponent");
  if (!is_in_play(other.who, other.rules)) refuse("{} is out of play.", other.who.name.str());
  const auto is_alike = [&](const Quality& each) { return each.name == own.name ? 1 : 0; };
  const Quality& quality = play.choose({"their_skill", "What the opponent rolls"},
                                       other.rules.qualities, {.rank = is_alike});
  Career& career = career_of(other.who, other.rules);
  const int value = in_mood(scene.number(other.facts, quality.key), &quality, career.mood);
  return {other.who.name.given, value, &career, &quality};
}

void roll_opposed(Scene& scene, Samurai& samurai, const Rules& rules) {
  Life life(scene, samurai, rules);
  const Measure measure =
      life.choose({"skill", "What is rolled"}, {Quality::Kind::skill, Quality::Kind::statistic,
                                                Quality::Kind::trait, Quality::Kind::passion});
  const Opponent opponent = ask_opponent(scene, measure);
  const int modifier = ask_modifier(scene);
  const int their_modifier = life.play.pinned_number("their_modifier", kRollModifiers).value_or(0);
  const bool matters = ask_if_it_matters(scene);
  const Check own = life.roll("roll", measure, modifier);
  const Check theirs =
      roll_check(life.play, {"their_roll", "The opponent's roll"}, opponent.value + their_modifier);
  scene.tell("{} has {}, roll {}: {}.", opponent.name, theirs.value, theirs.die,
             name_of(theirs.result()));

  const Outcome outcome = opposed(own, theirs);
  const Outcome their_outcome = opposed(theirs, own);
  if (outcome == Outcome::win || their_outcome == Outcome::win) {
    const bool partial = std::min(outcome, their_outcome) == Outcome::partial_success;
    scene.tell("{} wins{}.", outcome == Outcome::win ? life.name() : opponent.name,
               partial ? "; the loser has a partial success" : "");
  } else {
    scene.tell(outcome == Outcome::tie ? "It is a tie." : "Both lose.");
  }
  if (earns_check(own.result(), matters && outcome == Outcome::win)) life.earn_check(measure);
  if (opponent.career != nullptr &&
      earns_check(theirs.result(), matters && their_outcome == Outcome::win) &&
      give_check(*opponent.career, *opponent.quality)) {
    scene.tell("{}'s {} earns an experience check.", opponent.name, opponent.quality->name);
  }
}

void grant_check(Scene& scene, Samurai& samurai, const Rules& rules) {
  Life life(scene, samurai, rules);
  const Measure measure =
      life.choose({"skill", "Skill, trait or passion"},
                  {Quality::Kind::skill, Quality::Kind::trait, Quality::Kind::passion});
  life.require(measure);
  const bool fresh = give_check(life.career, measure);
  scene.tell("{} {}.", measure.name,
             fresh ? "earns an experience check" : "has its one check for this year already");
}

void gain_passion(Scene& scene, Samurai& samurai, const Rules& rules) {
  constexpr std::size_t kMostPassions = 100;
  Life life(scene, samurai, rules);
  const std::string name =
      life.play.text({"name", "The passion, as Hate (Taira)"}, [&](Chance& it) {
        return fmt::format("Hate ({})", draw_name(it, *samurai.culture, Sex::male));
      });
  if (name.empty() || name.find_first_of(",;:") != std::string::npos) {
    refuse("A passion needs a name without commas or colons, such as Hate (Taira).");
  }
  const auto is_same = [&](const Measure& each) { return same_word(each.name, name); };
  if (std::ranges::any_of(life.measures({Quality::Kind::passion}), is_same)) {
    refuse("{} already has {}.", life.name(), name);
  }
  if (samurai.other_passions.size() >= kMostPassions) {
    refuse("Nobody has more than {} passions.", kMostPassions);
  }
  const int value =
      life.play.number("value", {1, kHighestGiven}, [](Chance& it) { return it.roll(d(3, 6)); });
  samurai.other_passions.push_back({name, value});
  scene.tell("{} gains {} {}.", life.name(), name, value);
}

void deny_passion(Scene& scene, Samurai& samurai, const Rules& rules) {
  Life life(scene, samurai, rules);
  life.change(life.choose("passion", {Quality::Kind::passion}), -1, "acted against it");
}

Bar bar_rolls(const Samurai& samurai, const Rules& /*rules*/) {
  if (!samurai.career) return {};
  const Career& career = *samurai.career;
  if (career.health.unconscious) return Finding{&kAble, {"{} is unconscious", samurai.name.given}};
  if (!career.mood || career.mood->feeling != Feeling::maddened) return {};
  return Finding{&kAble, {"{} is maddened", samurai.name.given}};
}

Bar bar_passion(const Samurai& samurai, const Rules& rules) {
  if (Bar bar = bar_rolls(samurai, rules)) return bar;
  if (!samurai.career || !samurai.career->mood) return {};
  return Finding{&kOnePassion,
                 {"{} is still {}", samurai.name.given, id_of(samurai.career->mood->feeling)}};
}

bool is_moved(const Samurai& samurai, const Rules& rules) {
  return is_in_play(samurai, rules) && samurai.career && samurai.career->mood;
}

constexpr PinHelp kModifier{"modifier", "Added to the value"};
constexpr PinHelp kMatters{"matters", "Whether a plain success earns a check: yes or no"};
constexpr PinHelp kRoll{"roll", "The d20"};
constexpr PinHelp kShift{"shift", "A devout Buddhist's 3 points: up, down or none"};

constexpr auto kSkillPins = std::to_array<PinHelp>(
    {{"skill", "A skill or a statistic, as kenjutsu or dex"}, kModifier, kMatters, kRoll});
constexpr auto kTraitPins =
    std::to_array<PinHelp>({{"trait", "Either side of a pair, as valorous"},
                            kModifier,
                            kShift,
                            kMatters,
                            {"roll,opposite_roll", "The d20, and the opposite's after a failure"}});
constexpr auto kPassionPins = std::to_array<PinHelp>({{"passion", "A passion, as giri-lord"},
                                                      {"skill", "The skill to inspire"},
                                                      kModifier,
                                                      kShift,
                                                      kRoll});
constexpr auto kCalmPins =
    std::to_array<PinHelp>({{"failed", "Whether an inspired task failed"},
                            {"aging,loss.1,loss.2,loss.3,loss.4", "The rolls of the shock"}});
constexpr auto kOpposedPins = std::to_array<PinHelp>({
    {"skill", "Any skill, statistic, trait or passion"},
    {"versus", "Either number or character"},
    {"against", "The opposing value"},
    {"opponent,their_skill", "Another samurai, and what he or she rolls"},
    {"modifier,their_modifier", "Added to each value"},
    kMatters,
    {"roll,their_roll", "Each d20"},
});
constexpr auto kCheckPins = std::to_array<PinHelp>({{"skill", "A skill, trait or passion"}});
constexpr auto kGainPins = std::to_array<PinHelp>({{"name,value", "The passion, and its value"}});
constexpr auto kDenyPins = std::to_array<PinHelp>({{"passion", "A passion, as meiyo"}});

}  // namespace

void feel(Life& life, const Measure& passion, const Skill& skill, Result result) {
  life.career.mood = mood_after(result, skill);
  if (succeeded(result)) {
    const std::string value =
        life.knows(skill) ? fmt::format(" {} → {}", life[skill], impassioned(life[skill], result))
                          : "";
    life.scene.tell("{} is inspired: {}{} until the task is done, a day at most.", life.name(),
                    skill.name, value);
    if (result == Result::critical) life.change(passion, 1, "a critical");
    return life.earn_check(passion);
  }
  if (result == Result::failure) {
    life.scene.tell("{} is disheartened: {} on every roll of this scene.", life.name(),
                    impassioned(0, result));
  } else {
    life.scene.tell("{} is maddened, and in the GM's hands.", life.name());
  }
  life.change(passion, -1, "it failed");
}

void end_mood(Life& life, bool seems_failed) {
  const Mood mood = *std::exchange(life.career.mood, std::nullopt);
  if (mood.feeling == Feeling::disheartened) {
    return life.scene.tell("{} takes heart again, after a day of melancholy.", life.name());
  }
  if (mood.feeling == Feeling::maddened)
    return life.scene.tell("{}'s madness passes.", life.name());
  if (!life.play.confirm({"failed", "Did the task fail?"}, seems_failed ? 100 : 0)) {
    return life.scene.tell("The task is done, and {}'s inspiration fades.", life.name());
  }
  const Aging& aging = life.play.roll_on({"aging", "Shock: aging"}, life.rules.aging);
  life.scene.tell("To fail while inspired is a shock: {} on Statistics Lost.",
                  counted(aging.losses, "roll"));
  life.lose_statistics(aging.losses, "of shock");
}

std::vector<Action> check_actions() {
  return {
      action({"check", "Roll a skill", "Rolls", "Roll a skill or a statistic", kSkillPins},
             roll_skill, {is_in_play, bar_rolls}),
      action({"trait", "Roll a trait", "Rolls", "See which way the samurai acts", kTraitPins},
             roll_trait, {is_in_play, bar_rolls}),
      action({"passion", "Roll a passion", "Rolls", "Seek inspiration for a skill", kPassionPins},
             roll_passion, {is_in_play, bar_passion}),
      action({"calm", "Calm down", "Rolls", "End inspiration, dismay or madness", kCalmPins},
             calm_down, {is_moved}),
      action({"opposed", "Opposed roll", "Rolls", "Roll against a value or another samurai",
              kOpposedPins},
             roll_opposed, {is_in_play, bar_rolls}),
      action({"experience", "Grant a check", "Growth", "Mark a value for the winter's roll",
              kCheckPins},
             grant_check, {is_in_play}),
      action(
          {"gain-passion", "Gain a passion", "Growth", "Add a love, a hate or a duty", kGainPins},
          gain_passion, {is_in_play}),
      action({"deny-passion", "Act against a passion", "Growth", "Lose a point of a passion",
              kDenyPins},
             deny_passion, {is_in_play}),
  };
}

}  // namespace kiai::samurai
