#include "base/words.hpp"
#include "games/oa/honor.hpp"
#include "games/oa/limits.hpp"
#include "games/oa/living.hpp"
#include "games/oa/training.hpp"
#include "games/oa/weapons.hpp"

// Spending slots in play, and finding a master to teach a style.
namespace kiai::oa {
namespace {

BOOST_DEFINE_ENUM_CLASS(Lesson, skill, weapon, specialization, style, maneuver)
BOOST_DEFINE_ENUM_CLASS(Approach, gift, challenge, offence)

const Master* master_of(const Character& who, const Style& style) {
  const std::vector<Master>& masters = who.so_far().masters;
  const auto master = std::ranges::find(masters, &style, &Master::style);
  return master != masters.end() && master->accepted ? &*master : nullptr;
}

// A master knows the easiest first. The one under whom a character began knows them all.
bool is_taught(const Character& who, const Style& style, const Maneuver& maneuver) {
  std::vector<const Maneuver*> by_rank = style.maneuvers;
  std::ranges::stable_sort(by_rank, {}, &Maneuver::rank);
  const Master* master = master_of(who, style);
  const auto place = std::ranges::find(by_rank, &maneuver) - by_rank.begin();
  return place < std::ssize(by_rank) && (master == nullptr || place < master->maneuvers);
}

class Pupil {
 public:
  Pupil(Scene& scene, Character& who, const Rules& rules)
      : scene_(scene),
        who_(who),
        rules_(rules),
        subject_(who, rules),
        before_(count_slots(subject_, who.training)) {}

  void learn() {
    switch (choose_lesson()) {
      case Lesson::skill:
        return learn_skill();
      case Lesson::weapon:
        return learn_weapon();
      case Lesson::specialization:
        return specialize();
      case Lesson::style:
        return learn_style();
      case Lesson::maneuver:
        return learn_maneuver();
    }
  }

 private:
  // Naming what is learnt says what kind it is.
  Lesson choose_lesson() {
    const std::vector<std::string>& ids = ids_of<Lesson>();
    const auto pinned =
        std::ranges::find_if(ids, [&](auto& id) { return scene_.play.is_pinned(id); });
    if (pinned != ids.end()) return static_cast<Lesson>(pinned - ids.begin());
    const Lesson usual = before_.all.left() > 0 ? Lesson::skill : Lesson::weapon;
    return scene_.play.choose<Lesson>({"kind", "What kind of thing is learnt"},
                                      {.rank = [&](Lesson it) { return it == usual ? 1 : 0; }});
  }

  // What `training` would break that is not broken already.
  [[nodiscard]] Bar fault_in(const Training& training) const {
    const Findings old = review_training(subject_, who_.training, true).findings;
    Review review = review_training(subject_, training, true);
    for (Finding& finding : review.findings) {
      const auto same = [&](const Finding& it) { return it.reason.str() == finding.reason.str(); };
      if (scene_.play.blocks(finding) && std::ranges::none_of(old, same)) return std::move(finding);
    }
    return std::nullopt;
  }

  // Asks for one of `rows`, and lets `add` put it into the training.
  template <class R>
  const R& take(Lesson lesson, const std::vector<const R*>& rows, const auto& add,
                std::type_identity_t<Advice<R>> advice) {
    if (rows.empty()) refuse("There is no {} left that this character could learn.", id_of(lesson));
    const auto bar = [&](const R& row) {
      if (Bar own = advice.bar ? advice.bar(row) : Bar(); own && scene_.play.blocks(*own))
        return own;
      Training with = who_.training;
      add(with, row);
      return fault_in(with);
    };
    const R& row = scene_.play.choose(id_of(lesson), rows, {.bar = bar, .weight = advice.weight});
    add(who_.training, row);
    return row;
  }

  void tell(std::string_view what) {
    const Slots now = count_slots(subject_, who_.training);
    const auto cost = now.all.spent + now.ninja.spent - before_.all.spent - before_.ninja.spent;
    scene_.tell("{}, for {}; {} left.", what, counted(cost, "slot"),
                now.all.left() + now.ninja.left());
  }

  void learn_skill() {
    const Basket<Skill> known = skills_known(who_, who_.training);
    std::vector<const Skill*> skills = rules_.skills;
    std::erase_if(skills, [&](const Skill* it) {
      const int steps = count_of(known, *it);
      return steps > 0 && (it->base == 0 || roll_needed({it, steps + 1}).total() ==
                                                roll_needed({it, steps}).total());
    });
    // A skill that the class gives is listed only once it is improved, and then with its first
    // step.
    const auto add = [&](Training& training, const Skill& skill) {
      add_to(training.skills, skill, count_of(known, skill) + 1 - count_of(training.skills, skill));
    };
    const auto weight = [&](const Skill& it) {
      return has(who_.outward().class_->favourite_skills, it) ? 20 : 1;
    };
    const Skill& skill = take(Lesson::skill, skills, add, {.weight = weight});
    const int steps = count_of(known, skill) + 1;
    tell(fmt::format(
        "{} {}{}", steps > 1 ? "Improves" : "Learns", uncapitalized(skill.name),
        skill.base > 0 ? fmt::format(" (needs {})", roll_needed({&skill, steps}).total()) : ""));
    if (steps == 1 && skill.table == &rules_.court_skills)
      award_for(scene_, who_, rules_, Occasion::court_skill);
  }

  void learn_weapon() {
    const std::vector<const Weapon*> known = weapons_known(who_.training);
    std::vector<const Weapon*> weapons = rows_of<Weapon>(rules_.weapons);
    std::erase_if(weapons, [&](const Weapon* it) { return has(known, *it); });
    const auto add = [](Training& training, const Weapon& it) { add_to(training.weapons, it); };
    const auto weight = [&](const Weapon& it) {
      const Career& career = it.ninja ? who_.careers.front() : who_.outward();
      return liking(*career.class_, it) + (it.ninja ? 0 : 1);
    };
    const Weapon& weapon = take(Lesson::weapon, weapons, add, {.weight = weight});
    tell("Learns the " + uncapitalized(weapon.name));
    if (weapon.ninja) award_for(scene_, who_, rules_, Occasion::ninja_weapon);
  }

  void specialize() {
    const Career& career = who_.outward();
    const auto add = [](Training& training, const Weapon& it) { add_to(training.specialties, it); };
    const auto bar = [&](const Weapon& it) -> Bar {
      if (career.level == 1 || count_of(who_.training.specialties, it) > 0 ||
          has(career.class_->specialties, it)) {
        return std::nullopt;
      }
      return Finding{&kProficiencies, {"It is too late to take up the {} as a specialty", it.id}};
    };
    const Weapon& weapon =
        take(Lesson::specialization, rows_of<Weapon>(rules_.weapons), add, {.bar = bar});
    const bool doubled = count_of(who_.training.specialties, weapon) > 1;
    tell(fmt::format("Specializes {}in the {}", doubled ? "doubly " : "",
                     uncapitalized(weapon.name)));
  }

  void learn_style() {
    const std::vector<const Style*> known = styles_known(who_.training);
    std::vector<const Style*> styles = rows_of<Style>(rules_.styles);
    std::erase_if(styles, [&](const Style* it) { return has(known, *it); });
    const auto add = [](Training& training, const Style& it) {
      if (training.style) training.later_styles.push_back(&it);
      if (!training.style) training.style = &it;
    };
    const auto bar = [&](const Style& it) -> Bar {
      if (master_of(who_, it) != nullptr) return std::nullopt;
      return Finding{&kMartialArts, {"A master of {} must first accept the pupil", it.id}};
    };
    const Style& style = take(Lesson::style, styles, add, {.bar = bar});
    tell(fmt::format("Learns the basics of {} in a month", uncapitalized(style.name)));
    scene_.take_days(kDaysInMonth);
  }

  void learn_maneuver() {
    const std::vector<const Style*> styles = styles_known(who_.training);
    std::vector<const Maneuver*> open = rows_of<Maneuver>(rules_.maneuvers);
    const std::vector<const Maneuver*> known = maneuvers_known(who_, who_.training);
    std::erase_if(open, [&](const Maneuver* it) {
      const auto has_it = [&](const Style* style) { return has(style->maneuvers, *it); };
      return has(known, *it) || std::ranges::none_of(styles, has_it);
    });
    const auto add = [](Training& training, const Maneuver& it) { add_to(training.maneuvers, it); };
    const auto bar = [&](const Maneuver& it) -> Bar {
      if (std::ranges::any_of(styles, [&](auto* style) { return is_taught(who_, *style, it); }))
        return std::nullopt;
      return Finding{&kMartialArts,
                     {"The master does not know {}, so another must be found", it.id}};
    };
    tell("Learns " + uncapitalized(take(Lesson::maneuver, open, add, {.bar = bar}).name));
  }

  Scene& scene_;
  Character& who_;
  const Rules& rules_;
  Subject subject_;
  Slots before_;
};

void learn(Scene& scene, Character& who, const Rules& rules) { Pupil(scene, who, rules).learn(); }

Bar slot_bar(const Character& who, const Rules& rules) {
  if (Bar gone = bar_if_gone(who, rules)) return gone;
  const Slots slots = count_slots({who, rules}, who.training);
  if (slots.all.left() > 0 || slots.ninja.left() > 0) return std::nullopt;
  return Finding{&kSlots, "No proficiency slot is free"};
}

bool wins_over(Scene& scene, Master& master, Approach approach) {
  constexpr int kMostVisits = 10;
  if (approach == Approach::challenge) {
    const bool won = scene.play.confirm({"won", "The challenge was won"}, 100);
    scene.tell("Challenges the school, and {}.", won ? "wins" : "loses");
    return won;
  }
  master.visits = std::min(master.visits + 1, kMostVisits);
  const int chance = 10 * master.visits;
  const int roll = scene.play.roll({"roll", {"Accepted (on {} or less)", chance}}, d(100));
  scene.tell("Pays a {} respectful visit: {} against {}%.", ordinal(master.visits), roll, chance);
  return roll <= chance;
}

void seek_master(Scene& scene, Character& who, const Rules& rules) {
  Play& play = scene.play;
  std::vector<Master>& masters = who.lived().masters;
  const auto courted = [&](const Style& style) {
    return std::ranges::find_if(
        masters, [&](const Master& it) { return it.style == &style && !it.accepted; });
  };
  const auto weight = [&](const Style& it) { return courted(it) != masters.end() ? 20 : 1; };
  const Style& style =
      play.choose({"style", "The master's style"}, rules.styles, {.weight = weight});
  if (courted(style) == masters.end()) masters.push_back({&style});
  const auto approach = choose_usually_first<Approach>(play, {"approach", "How the master is met"});
  if (approach == Approach::offence) {
    masters.erase(courted(style));
    return scene.tell("Offends the master of {} for good. Another must be found.", style.id);
  }
  if (!wins_over(scene, *courted(style), approach))
    return scene.tell("The master of {} sends the pupil away.", style.id);

  const auto share_of = [&](const Ask& ask, std::size_t all) {
    return all < 2 ? static_cast<int>(all) : play.roll(ask, d(static_cast<int>(all)));
  };
  Master master{.style = &style, .accepted = true};
  master.maneuvers =
      share_of({"maneuvers", "Maneuvers that the master knows"}, style.maneuvers.size());
  master.weapons = share_of({"weapons", "Weapons that the master knows"}, style.weapons.size());
  std::erase_if(masters, [&](const Master& it) { return it.style == &style; });
  masters.push_back(master);
  scene.tell("The master of {} accepts the pupil, and knows {}{}.", style.id,
             counted(master.maneuvers, "maneuver"),
             master.weapons > 0 ? " and " + counted(master.weapons, "weapon") : "");
}

constexpr auto kLessonPins = std::to_array<PinHelp>({
    {"skill, weapon, specialization, style, maneuver", "What is learnt; set one of them"},
    {"kind", "One of those five words, to leave the rest to chance"},
});
constexpr auto kMasterPins = std::to_array<PinHelp>({
    {"style", "The style that the master teaches"},
    {"approach", "One of gift, challenge and offence"},
    {"roll", "The d100 for a visit with a gift"},
    {"won", "Yes or no, for a challenge"},
    {"maneuvers, weapons", "How many of the style's the master knows"},
});

}  // namespace

std::vector<Action> lesson_actions() {
  return {action({"learn", "Learn from a teacher", "Advancement",
                  "Spend free slots on a skill, a weapon, a style or a maneuver", kLessonPins},
                 learn, {.bar = slot_bar}),
          action({"master", "Seek a master", "Advancement",
                  "Ask a master of a martial style to take the character as a pupil", kMasterPins},
                 seek_master, {.bar = bar_if_gone})};
}

}  // namespace kiai::oa
