#include "base/words.hpp"
#include "games/touhou/actions.hpp"
#include "games/touhou/derived.hpp"
#include "games/touhou/details.hpp"
#include "games/touhou/experience.hpp"
#include "games/touhou/limits.hpp"

namespace kiai::touhou {
namespace {

BOOST_DEFINE_ENUM_CLASS(Prize, none, xp, point)

int ask_dc(Scene& scene, int usual = kUsualDc) {
  return scene.for_all([&] { return scene.play.number({"dc", "The DC"}, kDcs, usual); });
}

std::vector<const Skill*> peaceful_skills(const Rules& rules) {
  std::vector<const Skill*> skills = rows_of<Skill>(rules.skills);
  std::erase_if(skills, [](const Skill* skill) { return skill->combat(); });
  return skills;
}

Bar bar_untrained(const Build& build, const Skill& skill) {
  if (!skill.trained_only || build.ranks(skill) > 0) return std::nullopt;
  return Finding{&law::kSkills, {"{} cannot be tried without a rank in it", skill.name}};
}

const Skill& choose_skill(Scene& scene, const Build& build) {
  const auto weight = [&](const Skill& skill) {
    return skill.trained_only ? 0 : 1 + 20 * build.ranks(skill);
  };
  const Skill& skill = *scene.for_all([&] {
    return &scene.play.choose("skill", peaceful_skills(build.rules), {.weight = weight});
  });
  scene.play.require(bar_untrained(build, skill));
  return skill;
}

int specialized_bonus(Scene& scene, const Build& build, const Skill& skill) {
  const std::string special = detail_of(skill, build);
  const bool applies = !special.empty() &&
                       scene.play.confirm({"specialized", {"Is it a matter of {}?", special}}, 0);
  return bonus_in(scene, build, skill) +
         (applies ? build.rules[Figure::specialization_bonus] + scene.adjustment("specialization")
                  : 0);
}

// The best of her feats that reward a full round spent on a skill of Strength.
int effort_bonus(Scene& scene, const Build& build, const Skill& skill) {
  int best = 0;
  for (const auto& lot : build.held(Aisle::feat)) best = std::max(best, as<Feat>(*lot.item).effort);
  const bool strains = best > 0 && skill.ability == Ability::str &&
                       scene.play.confirm({"effort", {"Take a full round, for {:+}?", best}}, 0);
  return strains ? best : 0;
}

void try_against(Scene& scene, Character& who, std::string_view what, int bonus, int dc,
                 bool long_term, const Rules& rules) {
  bonus += scene.play.pinned_number("modifier", {-100, 100}).value_or(0);
  const Boost boost = ask_boost(scene, who, rules, long_term);
  if (boost.critical) return scene.tell("{}: a critical success.", what);
  bonus += boost.bonus;
  const auto taken = scene.play.pinned_number("take", {10, 20});
  if (!taken) return tell_check(scene, what, roll_check(scene.play, "roll", bonus, dc));
  if (*taken % 10 != 0) refuse("take: one can take 10 or take 20, not {}.", *taken);
  tell_check(scene, fmt::format("{}, taking {}", what, *taken),
             {*taken, bonus, dc, *taken + bonus >= dc});
}

void check_skill(Scene& scene, Character& who, const Rules& rules) {
  const Build build = as_she_stands(scene, who, rules);
  const Skill& skill = choose_skill(scene, build);
  const int dc = ask_dc(scene);
  int bonus = specialized_bonus(scene, build, skill);
  bonus += effort_bonus(scene, build, skill);
  try_against(scene, who, skill.name, bonus, dc, skill.knack == Knack::craft, rules);
}

void check_ability(Scene& scene, Character& who, const Rules& rules) {
  const auto ability = scene.for_all([&] { return scene.play.choose<Ability>("ability"); });
  const int dc = ask_dc(scene);
  scene.require_known(id_of(ability));
  try_against(scene, who, name_of(ability), as_she_stands(scene, who, rules).modifier(ability), dc,
              /*long_term=*/false, rules);
}

void save(Scene& scene, Character& who, const Rules& rules) {
  const auto which = scene.for_all([&] { return scene.play.choose<Save>("save"); });
  const int dc = ask_dc(scene);
  Boost boost = ask_boost(scene, who, rules);
  boost.bonus += scene.play.pinned_number("modifier", {-100, 100}).value_or(0);
  make_save(scene, as_she_stands(scene, who, rules), "roll", which, dc, boost);
}

Bar bar_tricks(const Character& who, const Rules& rules) {
  if (Bar bar = bar_helpless(who, rules)) return bar;
  const int uses = Build(who, rules).boon(&Boons::tricks);
  if (tricks_used(condition_of(who)) < uses) return std::nullopt;
  return Finding{&law::kUses, {"All {} uses of skill tricks are spent until the next game", uses}};
}

void roll_trick(Scene& scene, Character& who, const Build& build, const Trick& trick) {
  const Skill* skill = trick.check;
  int bonus = trick.modifier;
  if (trick.lends_ranks) {
    const auto bar = [&](const Skill& it) {
      return build.ranks(it) == 0
                 ? Bar()
                 : Finding{&law::kSkills, {"{} is for an untrained skill", trick.name}};
    };
    bonus += build.ranks(*skill);
    skill = &scene.play.choose("skill", peaceful_skills(build.rules), {.bar = bar});
  }
  const int dc = trick.dc > 0
                     ? trick.dc
                     : scene.play.number({"dc", "The DC, or the opposing roll"}, kDcs, kUsualDc);
  try_against(scene, who, skill->name, bonus + bonus_in(scene, build, *skill), dc,
              /*long_term=*/false, build.rules);
}

void use_trick(Scene& scene, Character& who, const Rules& rules) {
  const Build build = as_she_stands(scene, who, rules);
  std::vector<const Trick*> tricks = rows_of<Trick>(rules.tricks);
  std::erase_if(tricks, [&](const Trick* it) { return build.ranks(*it) == 0; });
  const auto bar = [&](const Trick& it) -> Bar {
    if (count_of(condition_of(who).tricks, it) < it.uses) return std::nullopt;
    return Finding{&law::kUses,
                   fmt::format("{} has only {} in one game", it.name, counted(it.uses, "use"))};
  };
  const Trick& trick = scene.play.choose("trick", tricks, {.bar = bar});
  Condition& now = condition_to_change(who);
  add_to(now.tricks, trick);
  scene.tell("{}: {}", trick.name, trick.about);
  if (trick.check) roll_trick(scene, who, build, trick);
  scene.tell("Uses of skill tricks left: {}.",
             std::max(build.boon(&Boons::tricks) - tricks_used(now), 0));
}

void begin_game(Scene& scene, Character& who, const Rules& rules) {
  condition_to_change(who).tricks.clear();
  scene.tell("Uses of skill tricks left: {}.", Build(who, rules).boon(&Boons::tricks));
}

bool knows_tricks(const Character& who, const Rules& /*rules*/) {
  return std::ranges::any_of(who.purchases,
                             [](auto& it) { return it.item->aisle == Aisle::trick; });
}

int modifier_of(int score) { return (score >> 1) - 5; }

// One side of a contest.
struct Competitor {
  std::string name;
  Entry entry;  // whose total is only the bonus, until she has rolled
  Character* who = nullptr;
  const Rules* rules = nullptr;
};

Competitor enter_self(Scene& scene, Character& who, const Build& build, const Skill& skill) {
  const Ability ability = ability_for(build, skill).value_or(Ability::cha);
  const int bonus = specialized_bonus(scene, build, skill);
  const Boost boost = ask_boost(scene, who, build.rules, /*long_term=*/true);
  return {
      who.name,
      {bonus + boost.bonus, build.ranks(skill), build.score(ability), build.modifier(Ability::cha)},
      &who,
      &build.rules};
}

Competitor enter_other(Scene& scene, const Character& self, const Skill& usual) {
  const auto other = scene.other<Character, Rules>("rival");
  if (&other.who == &self) refuse("rival: nobody can compete with herself.");
  const auto alike = [&](const Skill& it) { return it.id == usual.id ? 1 : 0; };
  const Skill& skill =
      scene.play.choose("rival_skill", peaceful_skills(other.rules), {.rank = alike});
  const Build build(other.who, other.rules);
  scene.play.require(bar_helpless(other.who, other.rules));
  scene.play.require(bar_untrained(build, skill));
  const Ability ability = ability_for(build, skill).value_or(Ability::cha);
  const int score = scene.number(other.facts, id_of(ability));
  // Her sheet lists only the skills that she has ranks in.
  const int bonus = build.ranks(skill) > 0 ? scene.number(other.facts, "skill." + skill.id)
                                           : skill_bonus(build, skill).total() -
                                                 build.modifier(ability) + modifier_of(score);
  return {other.who.name,
          {bonus, build.ranks(skill), score, build.modifier(Ability::cha)},
          &other.who,
          &other.rules};
}

Competitor enter_stranger(Play& play, int usual_ranks) {
  const int ranks = play.number({"rival_ranks", "The rival's ranks"}, {0, kMostRanks},
                                std::min(usual_ranks, kMostRanks));
  const int score = play.number({"rival_score", "The rival's ability score"}, {1, 100}, 10);
  return {"The rival", {ranks + modifier_of(score), ranks, score}};
}

void compete(Scene& scene, Competitor& side, const char* prepared, const char* roll) {
  const bool ready =
      scene.play.confirm({prepared, {"Did {} prepare a day ahead, and take 20?", side.name}}, 0);
  const int die = ready ? 20 : scene.play.roll(roll, d(20));
  scene.tell("{} {} {}, {:+}: {}.", side.name, ready ? "takes" : "rolls", die, side.entry.total,
             die + side.entry.total);
  side.entry.total += die;
}

void hold_contest(Scene& scene, Character& who, const Rules& rules) {
  constexpr std::array kGrounds = {"", ", by having more ranks", ", by the higher ability score",
                                   ", after an argument"};
  Play& play = scene.play;
  const Build build = as_she_stands(scene, who, rules);
  const Skill& skill = choose_skill(scene, build);
  const bool known =
      play.is_pinned("rival") ||
      play.confirm({"known_rival", "Is the rival one of the campaign's characters?"}, 0);
  Competitor rival =
      known ? enter_other(scene, who, skill) : enter_stranger(play, build.ranks(skill));
  const auto prize =
      play.choose<Prize>("prize", {.rank = [](Prize it) { return it == Prize::none ? 1 : 0; }});
  const int most = rules[Rate::contest_experience];
  const int experience =
      prize == Prize::xp ? play.number({"amount", "The experience at stake"}, {0, most}, most) : 0;
  scene.tell("A contest of {}.", skill.name);
  Competitor self = enter_self(scene, who, build, skill);
  compete(scene, self, "prepared", "roll");
  compete(scene, rival, "rival_prepared", "rival_roll");
  const Verdict verdict = judge(play, self.entry, rival.entry, rules);
  if (verdict.lead == 0) return scene.tell("They argue until the judges leave, and nobody wins.");
  const Competitor& winner = verdict.lead > 0 ? self : rival;
  scene.tell("{} wins{}.", winner.name, kGrounds[static_cast<std::size_t>(verdict.by)]);
  if (winner.who == nullptr) return;
  if (prize == Prize::xp) gain_experience(scene, *winner.who, experience, *winner.rules);
  if (prize == Prize::point) award_points(scene, *winner.who, 1);
}

constexpr PinHelp kDc{"dc", "The DC"};
constexpr PinHelp kRoll{"roll", "The d20"};
constexpr PinHelp kBoost{"boost", "Temporary points to spend on it"};
constexpr PinHelp kModifier{"modifier", "A bonus or penalty for circumstances"};
constexpr PinHelp kTake{"take", "10 or 20, instead of a roll"};
constexpr PinHelp kSkill{"skill", "The skill"};
constexpr PinHelp kSpecialized{"specialized", "Yes if her specialization applies"};
constexpr PinHelp kEffort{"effort", "Yes to take a full round for Extreme Effort"};
constexpr std::array kCheckPins = {kSkill,    kDc,    kSpecialized, kEffort,
                                   kModifier, kBoost, kTake,        kRoll};
constexpr std::array kAbilityPins = {
    PinHelp{"ability", "str, dex, con, int, wis or cha"}, kDc, kModifier, kBoost, kTake, kRoll};
constexpr std::array kSavePins = {PinHelp{"save", "fortitude, reflex or will"}, kDc, kModifier,
                                  kBoost, kRoll};
constexpr std::array kTrickPins = {
    PinHelp{"trick", "One of her skill tricks"}, kSkill, kDc, kModifier, kBoost, kTake, kRoll};
constexpr auto kContestPins = std::to_array<PinHelp>({
    kSkill,
    {"known_rival", "Yes if the rival is one of the campaign's characters"},
    {"rival, rival_skill", "That character, and the skill that she uses"},
    {"rival_ranks, rival_score", "A stranger's ranks and ability score"},
    {"prize, amount", "none, point, or xp with its amount"},
    {"prepared, rival_prepared", "Yes for work made a day ahead, which takes 20"},
    kSpecialized,
    kBoost,
    {"roll, rival_roll", "The d20s"},
    {"argument.1.roll, argument.1.rival_roll", "The d20s that settle a complete tie"},
});

}  // namespace

std::vector<Action> check_actions() {
  return {
      action({"check", "Skill check", "Checks", "Try a skill against a DC", kCheckPins},
             check_skill, {.bar = bar_helpless}),
      action(
          {"ability-check", "Ability check", "Checks", "Try an ability against a DC", kAbilityPins},
          check_ability, {.bar = bar_helpless}),
      action({"save", "Saving throw", "Checks", "Make a Fortitude, Reflex or Will save", kSavePins},
             save, {.bar = bar_dead}),
      action(
          {"contest", "Skill contest", "Checks", "Compete with a rival in a skill", kContestPins},
          hold_contest, {.bar = bar_helpless}),
      action({"trick", "Skill trick", "Checks", "Spend a use of a skill trick", kTrickPins},
             use_trick, {knows_tricks, bar_tricks}),
      action({"new-game", "Begin a new game", "Checks", "Get back the uses of skill tricks"},
             begin_game, {knows_tricks}),
  };
}

}  // namespace kiai::touhou
