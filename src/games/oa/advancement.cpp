#include "games/oa/advancement.hpp"

#include "base/words.hpp"
#include "games/oa/features.hpp"
#include "games/oa/honor.hpp"
#include "games/oa/levels.hpp"
#include "games/oa/living.hpp"
#include "games/oa/training.hpp"
#include "games/oa/weapons.hpp"

namespace kiai::oa {
namespace {

BOOST_DEFINE_ENUM_CLASS(Duel, won, lost, refused)

constexpr int kFirstTrial = 8;  // the first level that a monk must take from its holder

Ask level_step(const Character& who, std::size_t career, int level) {
  return {who.is_split() && career > 0 ? "cover_level" : "level", level};
}

void make_up_practice(Scene& scene) {
  const int days =
      scene.play.number({"missed_days", "Days of practice that were missed"}, {0, 1'000}, 0);
  if (days == 0) return;
  scene.tell("First makes up the missed practice: {} of four hours.", counted(days, "day"));
  scene.take_days(days);
}

// None if nobody stands in the way of the next level. The duel itself is fought at the table.
std::optional<Duel> duel_for_level(Scene& scene, const Career& career) {
  const int level = career.level + 1;
  const Calling calling = career.class_->calling;
  if (calling == Calling::kensai) {
    const int chance = 10 * level;
    const Ask ask("challenge", {"A challenge at level {} (on {} or less)", level, chance});
    const int roll = chance < 100 ? scene.play.roll(ask, d(100)) : 0;
    if (roll > chance) return std::nullopt;
    scene.tell("A kensai of level {} brings a challenge ({}).", level,
               roll > 0 ? fmt::format("{} against {}%", roll, chance) : "certain at this level");
  } else if (calling == Calling::monk && level >= kFirstTrial) {
    scene.tell("Level {} must be won from the one who holds it.", level);
  } else {
    return std::nullopt;
  }
  const auto duel =
      choose_usually_first<Duel>(scene.play, {"duel", {"The duel for level {}", level}});
  scene.tell("The duel is {}.", id_of(duel));
  return duel;
}

// Returns what it added, in words.
std::string gain_hit_points(Scene& scene, Character& who, const Rules& rules, Career& career) {
  const Class& cls = *career.class_;
  const int level = career.level + 1;
  if (level <= level_to_pass(who, career)) {
    career.level = level;
    return "no hit points until the former level is passed";
  }
  if (!scene.knows("hp")) {
    career.level = level;
    return "hit points stay blank, as on the paper";
  }
  int face = 0;
  if (level <= cls.last_hit_die) {
    scene.require_known("con");
    face = scene.play.roll({"hp", {"Hit points, {} level {}", cls.id, level}}, cls.hit_die);
    if (!who.hp_set) career.hit_dice.push_back(face);
  }
  const int before = hit_points_showing({who, rules}, face);
  career.level = level;
  const int gained = hit_points_showing({who, rules}, face) - before;
  if (who.hp_set) *who.hp_set += gained;
  return fmt::format("+{}{}", counted(gained, "hit point"),
                     face > 0 ? fmt::format(" ({} on {})", face, cls.hit_die.str()) : "");
}

void tell_features(Scene& scene, const Subject& subject, const Career& career) {
  for (const Held& held : features(subject)) {
    const Feature& feature = *held.feature;
    if (feature.class_ == career.class_ && feature.level == career.level)
      scene.tell("{}: {}", feature.name, held.text());
  }
}

void learn_required_bow(Scene& scene, Character& who, const Rules& rules, const Career& career) {
  const auto is_a_bow = [](const Weapon* weapon) { return is_bow(*weapon); };
  if (career.level != career.class_->bow_level ||
      std::ranges::any_of(weapons_known(who.training), is_a_bow)) {
    return;
  }
  std::vector<const Weapon*> bows = rows_of<Weapon>(rules.weapons);
  std::erase_if(bows, [](const Weapon* it) { return !is_bow(*it) || it->ninja; });
  const Weapon& bow =
      scene.play.choose({"bow", "The bow that must be learnt"}, bows,
                        {.bar = [&](const Weapon& it) { return weapon_bar(who, it); },
                         .rank = [&](const Weapon& it) { return liking(*career.class_, it); }});
  add_to(who.training.weapons, bow);
  scene.tell("Learns the {}, as the class requires a bow.", uncapitalized(bow.name));
}

// What a class requires is learnt even if the slots for it have yet to come. Returns how many arts
// of the court were among it.
int learn_what_is_required(Scene& scene, Character& who, const Rules& rules, const Career& career,
                           bool was_within_slots) {
  int courtly = 0;
  for (const auto& [skill, level] : career.class_->required_skills) {
    if (level != career.level || count_of(who.training.skills, *skill) > 0) continue;
    scene.tell("Learns {}, as the class requires.", uncapitalized(skill->name));
    if (skill->table == &rules.court_skills) ++courtly;
  }
  learn_required_bow(scene, who, rules, career);
  const auto lacking = -count_slots({who, rules}, who.training).all.left();
  const int advanced = static_cast<int>(std::max<std::int64_t>(lacking, 0));
  if (was_within_slots && advanced != who.so_far().slots_advanced)
    who.lived().slots_advanced = advanced;
  return courtly;
}

void tell_slots(Scene& scene, const Subject& subject) {
  const Slots slots = count_slots(subject, subject.who.training);
  if (slots.all.left() > 0)
    scene.tell("Has {} to spend.", counted(slots.all.left(), "proficiency slot"));
  if (slots.all.left() < 0)
    scene.tell("Owes {}, out of those still to come.",
               counted(-slots.all.left(), "proficiency slot"));
}

// Says whether the level was gained. Honor may add a career, so the career goes by its position.
bool gain_level(Scene& scene, Character& who, const Rules& rules, std::size_t at) {
  Career& career = who.careers[at];
  const Class& cls = *career.class_;
  const Subject subject(who, rules);
  const Ask step = level_step(who, at, career.level + 1);
  const bool was_within_slots =
      count_slots(subject, who.training).all.left() + who.so_far().slots_advanced >= 0;
  std::optional<Duel> duel;
  {
    const auto scope = scene.play.scope(step);
    duel = duel_for_level(scene, career);
    if (duel.value_or(Duel::won) != Duel::won) {
      career.xp = xp_for(cls, career.level);
      scene.tell("Stays at level {}, and goes back to its {} experience points.", career.level,
                 with_commas(career.xp));
      award_for(scene, who, rules,
                duel == Duel::lost ? Occasion::duel_lost : Occasion::duel_refused);
      return false;
    }
    const std::string gained = gain_hit_points(scene, who, rules, career);
    scene.tell("{} level {}: {}.", cls.name, career.level, gained);
  }
  tell_features(scene, subject, career);
  const int courtly = learn_what_is_required(scene, who, rules, career, was_within_slots);
  draw_followers(scene, who, rules, career);
  const bool named = career.level == cls.last_hit_die && at + 1 == who.careers.size();
  for (int i = 0; i < courtly; ++i) award_for(scene, who, rules, Occasion::court_skill);
  if (duel) award_for(scene, who, rules, Occasion::duel_won);
  if (named) award_for(scene, who, rules, Occasion::name_level);
  return true;
}

}  // namespace

int level_limit(const Character& character, const Class& cls) {
  const auto open = std::ranges::find(character.race->classes, &cls, &OpenClass::class_);
  if (open == character.race->classes.end() || open->limit == 0 || open->limit >= last_level(cls))
    return 0;
  return open->limit + (character.so_far().is(Mark::wished_level) ? 1 : 0);
}

void rise_to(Scene& scene, Character& character, const Rules& rules, std::size_t career,
             int level) {
  const int before = character.careers[career].level;
  if (before >= level) return;
  const Calling calling = character.careers[career].class_->calling;
  if (calling == Calling::kensai) make_up_practice(scene);
  if (calling == Calling::monk) scene.tell("Returns to the monastery to be raised in rank.");
  for (int next = before + 1; next <= level; ++next) {
    if (!gain_level(scene, character, rules, career) ||
        character.has_left(character.careers[career]))
      return;
  }
  tell_slots(scene, {character, rules});
}

}  // namespace kiai::oa
