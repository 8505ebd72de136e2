#include "base/words.hpp"
#include "games/oa/advancement.hpp"
#include "games/oa/levels.hpp"
#include "games/oa/limits.hpp"
#include "games/oa/living.hpp"
#include "games/oa/spells.hpp"

namespace kiai::oa {
namespace {

struct Grant {
  Award award{};
  std::int64_t amount = 0;
  // One character's limit should not undo what others are given, so there the excess is dropped.
  bool among_several = false;
  std::string_view known_yes;
};

// What one career gets of an award, and why that is not all of it.
struct Share {
  std::int64_t points = 0;
  std::vector<std::string> reasons;

  void scale(int percent, std::string_view why) {
    if (percent == 100) return;
    points = std::min<std::int64_t>(points * percent / 100, kMostInPurse);
    reasons.push_back(fmt::format("{}: {}",
                                  percent == 0     ? "none"
                                  : percent == 50  ? "halved"
                                  : percent == 200 ? "doubled"
                                                   : fmt::format("{:+}%", percent - 100),
                                  why));
  }
};

void apply_class_rules(Play& play, const Rules& rules, const Career& career, const Grant& grant,
                       Share& share) {
  for (const ExperienceRule& rule : rules.experience_rules) {
    if (rule.calling != career.class_->calling || rule.award.value_or(grant.award) != grant.award ||
        !rule.levels.contains(career.level)) {
      continue;
    }
    const bool yes =
        play.confirm({rule.id, std::string_view(rule.name)}, rule.id == grant.known_yes ? 100 : 0);
    share.scale(yes ? rule.yes : rule.no, yes ? rule.if_yes : rule.if_no);
  }
}

Share share_of(Scene& scene, const Character& who, const Rules& rules, const Career& career,
               const Grant& grant) {
  const Class& cls = *career.class_;
  const Life& life = who.so_far();
  Share share{grant.amount};
  if (grant.award == Award::aid && cls.calling != Calling::shukenja)
    share.scale(0, "only a shukenja earns it by giving aid");
  apply_class_rules(scene.play, rules, career, grant, share);
  const bool apprenticed = career.level <= level_to_pass(who, career) && !life.is(Mark::fallen);
  if (apprenticed && scene.play.confirm({"old_ways", "Used the former class's abilities"}, 0))
    share.scale(0, "the former class's abilities were used");
  for (const Ability ability : kAbilities) {
    if (cls.xp_bonus[ability] > 0) scene.require_known(id_of(ability));
  }
  if (earns_xp_bonus(cls, adjusted(scene, who, rules).scores))
    share.scale(110, "high scores, Table 12");
  if (cls.calling == Calling::samurai && life.is(Mark::ronin)) share.scale(50, "a ronin");
  if (cls.calling == Calling::ninja && life.is(Mark::nukenin)) share.scale(50, "a nukenin");
  return share;
}

// The most that may be added, which is all of `points` unless the race's limit is in the way.
int within_limit(Scene& scene, const Character& who, const Career& career, int points,
                 bool among_several) {
  const Class& cls = *career.class_;
  const int limit = level_limit(who, cls);
  if (limit == 0 || level_for(cls, career.xp + points) <= limit) return points;
  const int room = std::max(xp_for(cls, limit + 1) - 1 - career.xp, 0);
  const Finding finding{&kLevelLimit,
                        fmt::format("A {} {} stops at level {}, which leaves room for {} more "
                                    "experience points",
                                    uncapitalized(who.race->name), uncapitalized(cls.name), limit,
                                    with_commas(room))};
  if (!scene.play.blocks(finding)) return points;
  if (!among_several) refuse_finding(finding);
  scene.tell("{}. The rest is lost.", finding.str());
  return room;
}

// Says whether a level was gained.
bool earn(Scene& scene, Character& who, const Rules& rules, std::size_t at, Grant grant) {
  Career& career = who.careers[at];
  const Share share = share_of(scene, who, rules, career, grant);
  if (career.xp + share.points > kMostExperience)
    refuse("Experience in a class is at most {} points.", with_commas(kMostExperience));
  const int points =
      within_limit(scene, who, career, static_cast<int>(share.points), grant.among_several);
  const int before = std::exchange(career.xp, career.xp + points);
  scene.tell("Experience{} {} → {} ({}{}{}).",
             who.is_split() ? " as a " + uncapitalized(career.class_->name) : "",
             with_commas(before), with_commas(career.xp), with_commas(grant.amount),
             share.reasons.empty() ? " awarded" : " awarded; ", join(share.reasons, "; "));
  const int level = career.level;
  if (points > 0) rise_to(scene, who, rules, at, level_for(*career.class_, career.xp));
  return who.careers[at].level > level;
}

void grant_to(Scene& scene, Character& who, const Rules& rules, Grant grant) {
  scene.require_known("xp");
  scene.require_known("cover_xp");
  bool rose = false;
  if (who.is_split()) {
    const int percent = scene.play.pinned_number("ninja_share", {0, 100}).value_or(50);
    Grant own = grant;
    grant.amount = grant.amount * (100 - percent) / 100;
    own.amount -= grant.amount;
    rose = earn(scene, who, rules, 0, own);
  }
  if (earn(scene, who, rules, who.careers.size() - 1, grant)) rose = true;
  if (rose) gain_magic(scene, who, rules);
}

Grant ask_grant(Play& play) {
  constexpr int kForASpellLevel = 100;
  const Award award = play.is_pinned("spell_levels") && !play.is_pinned("for")
                          ? Award::aid
                          : choose_usually_first<Award>(play, {"for", "What it is given for"});
  if (award == Award::aid) {
    const Ask ask("spell_levels", "Levels of the spells that aided strangers");
    return {award, std::int64_t{kForASpellLevel} * play.number(ask, {1, 1'000}, 1)};
  }
  return {award, play.number({"amount", "Experience points, for each"}, {1, kMostExperience},
                             [](Chance& chance) { return 100 * chance.between(1, 20); })};
}

void award_experience(Scene& scene, Character& who, const Rules& rules) {
  Grant grant = scene.for_all([&] { return ask_grant(scene.play); });
  grant.among_several = scene.cast_size() > 1;
  grant_to(scene, who, rules, grant);
}

constexpr auto kExperiencePins = std::to_array<PinHelp>({
    {"amount", "The experience points for each, before any bonus"},
    {"for", "One of adventure (the default), foes, treasure, magic-items and aid"},
    {"spell_levels", "For a shukenja's aid to strangers, in place of an amount"},
    {"destroyed, sorcerers", "Yes or no, for a barbarian"},
    {"sidearm, dueled", "Yes or no, for a kensai's foes"},
    {"spirits, charity", "Yes or no, for a shukenja's foes or treasure"},
    {"monastery", "Yes or no, for a sohei's foes"},
    {"old_ways", "Yes if a dual-class character used the former class too soon"},
    {"ninja_share", "The percentage that goes to the ninja's own class, if not 50"},
    {"level.N.hp, cover_level.N.hp", "The hit die of level N"},
    {"level.N.challenge", "The d100 for whether a kensai is challenged"},
    {"level.N.duel", "Won, lost or refused: a kensai's duel or a monk's trial"},
    {"missed_days", "The days of practice that a kensai must make up first"},
    {"bow", "The bow that a samurai must learn"},
});

}  // namespace

void gain_experience(Scene& scene, Character& character, std::int64_t amount, const Rules& rules) {
  earn(scene, character, Award::treasure, amount, rules);
}

void earn(Scene& scene, Character& character, Award award, std::int64_t amount, const Rules& rules,
          std::string_view known_yes) {
  if (amount <= 0) return;
  if (const Bar gone = bar_if_gone(character, rules); gone && scene.play.blocks(*gone))
    return scene.tell("No experience is gained. {}.", gone->str());
  grant_to(scene, character, rules, {award, std::min(amount, kMostInPurse), true, known_yes});
}

std::vector<Action> experience_actions() {
  return {action({"xp", "Gain experience", "Advancement",
                  "Award experience by the class's rules, and gain the levels that it earns",
                  kExperiencePins},
                 award_experience, {.bar = bar_if_gone}),
          followers_action()};
}

}  // namespace kiai::oa
