#include "base/words.hpp"
#include "games/samurai/household.hpp"
#include "games/samurai/resolution.hpp"
#include "games/samurai/winter.hpp"

namespace kiai::samurai {

BOOST_DEFINE_ENUM_CLASS(Suit, none, below, within)

namespace {

constexpr int kMostRerolls = 10;

// A young or courtly samurai tries for a good match, and an old one for none.
Suit usual_suit(const Life& life) {
  constexpr int kPatientUntil = 24;
  constexpr int kContentFrom = 55;
  constexpr int kCourtly = 8;
  if (life.who.age >= kContentFrom || life.is_bedridden()) return Suit::none;
  const Quality& courtesy = life.rules.serving(Duty::courtesy);
  const int needed = life.who.age <= kPatientUntil ? 1 : kCourtly;
  if (life.knows(courtesy) && life[courtesy] >= needed) return Suit::within;
  return life.knows(life.rules.serving(Duty::loyalty)) ? Suit::below : Suit::none;
}

void seek_marriage(Life& life, Season& season) {
  const Rules& rules = life.rules;
  Play& play = life.play;
  const Bar barred = bar_marriage(life.who, rules);
  if (barred && !play.is_pinned("marriage")) return;
  const Suit usual = barred ? Suit::none : usual_suit(life);
  const Suit suit =
      play.choose<Suit>({"marriage", "Seek a marriage below one's class, or within?"},
                        {.bar = [&](Suit it) { return it != Suit::none ? barred : Bar(); },
                         .rank = [&](Suit it) { return it == usual ? 1 : 0; }});
  if (suit == Suit::none) return;
  const Quality& test = rules.serving(suit == Suit::below ? Duty::loyalty : Duty::courtesy);
  if (!succeeded(life.roll({"suit", {"{}, to find a match", test.name}}, test).result())) {
    return life.scene.tell("No match is found this year.");
  }
  if (suit == Suit::below) {
    const int money = play.roll("dowry", rules.dice(PlayFig::humble_match));
    return marry(life, 0, money, rules[PlayFig::humble_match]);
  }
  int& waited = life.career.years_waited;
  if (play.confirm({"wait", "Wait a year for a better match?"}, 0)) {
    waited = std::min(waited + 1, kOldest);
    return life.scene.tell("{} waits, for {:+} on the match.", life.name(), waited);
  }
  const Match& match = roll_fate(life, season, "match", rules.matches, waited,
                                 [](const Match& row) { return -row.kao; });
  marry(life, match.estates, play.roll("dowry", match.money), match.kao);
}

// The spouse with whom someone could have a child.
std::optional<int> fruitful_spouse(const Life& life, int person) {
  const Family& family = family_of(life);
  const std::optional<int> spouse = spouse_of(family, person);
  if (!spouse || family.people[*spouse].sex == family.people[person].sex) return std::nullopt;
  const int mother = family.people[person].sex == Sex::female ? person : *spouse;
  const int youngest = std::min(age_of(life, person), age_of(life, *spouse));
  const bool able = youngest >= life.rules[PlayFig::marriage_age] &&
                    age_of(life, mother) <= life.rules[PlayFig::last_birth];
  return able ? spouse : std::nullopt;
}

void roll_childbirth(Life& life, Season& season) {
  constexpr std::string_view kCause = "in childbirth";
  const std::optional<int> spouse = fruitful_spouse(life, self_of(life));
  if (!spouse || season.barren) return;
  const Birth& birth =
      roll_fate(life, season, "childbirth", life.rules.childbirth, season.childbirth,
                [](const Birth& row) { return row.mother_dies ? 1 : 0; });
  for (int child = 1; child <= birth.children; ++child) {
    const auto scope = life.play.scope({"child", child});
    bear(life, self_of(life), *spouse);
  }
  if (!birth.mother_dies) {
    if (birth.children == 0) life.scene.tell("No child is born.");
  } else if (life.who.sex == Sex::male) {
    bury(life, *spouse, kCause);
  } else {
    life.record(life.name() + (birth.children > 0 ? " nearly died in childbirth."
                                                  : " lost a child, and nearly her life."));
    const auto scope = life.play.scope("childbirth");
    life.lose_statistics(1, kCause);
  }
}

bool can_befall(const Life& life, Happening what, int person) {
  const bool adult = age_of(life, person) >= life.rules[PlayFig::marriage_age];
  if (what == Happening::birth) return fruitful_spouse(life, person).has_value();
  if (what != Happening::marriage) return adult || what != Happening::scandal;
  // The tree has no place for the later spouse of someone who married into it.
  const Family& family = family_of(life);
  return adult && age_of(life, person) < life.rules[PlayFig::old_age] &&
         !family.married_in(person) && !spouse_of(family, person);
}

// Whom an event befalls: someone on the tree, or else a relative too distant for it.
struct Subject {
  std::optional<int> person;
  std::string words;
};

std::optional<Subject> subject_among(Life& life, const FamilyMember& member, Happening what) {
  const Family& family = family_of(life);
  std::vector<int> able;
  bool on_tree = false;
  for (int person = 0; person < std::ssize(family.people); ++person) {
    const std::string relation = family.relation(self_of(life), person);
    if (relation != member.id && !relation.ends_with(' ' + member.id)) continue;
    on_tree = true;
    if (is_living(family.people[person]) && can_befall(life, what, person)) able.push_back(person);
  }
  if (!able.empty()) {
    const int count = static_cast<int>(able.size());
    const int person =
        able[count > 1 ? life.play.roll({"which", {"Which {}", member.id}}, d(count)) - 1 : 0];
    return Subject{person, introduce(life, person) + ','};
  }
  const bool is_for_the_young = what == Happening::birth || what == Happening::marriage;
  if (on_tree || life.who.age + (is_for_the_young ? 10 : 0) > member.until) return std::nullopt;
  return Subject{{}, fmt::format("{}'s {}", life.name(), member.id)};
}

std::optional<Subject> roll_subject(Life& life, Happening what) {
  for (int roll = 1; roll <= kMostRerolls; ++roll) {
    const Ask ask("who", roll > 1 ? roll : Ask::kNoNumber, "Whom the event befalls");
    const FamilyMember& member = life.play.roll_on(ask, life.rules.family_members);
    if (auto subject = subject_among(life, member, what)) return subject;
  }
  return std::nullopt;
}

void roll_scandal(Life& life, const Subject& subject) {
  for (int roll = 1; roll <= kMostRerolls; ++roll) {
    const Row& scandal =
        life.play.roll_on({"scandal", roll > 1 ? roll : Ask::kNoNumber}, life.rules.scandals);
    if (scandal.again > 0) continue;
    return life.record(fmt::format("{} was {} of {}.", subject.words,
                                   roll > 1 ? "guilty" : "suspected",
                                   scandal.about.empty() ? scandal.name : scandal.about));
  }
}

void roll_event(Life& life, Season& season) {
  using enum Happening;
  const auto harm = [](const FamilyEvent& row) { return row.what == death ? 1 : 0; };
  const Happening what =
      roll_fate(life, season, {"event", "Family event"}, life.rules.family_events, 0, harm).what;
  const auto scope = life.play.scope("event");
  const auto subject = what != none ? roll_subject(life, what) : std::nullopt;
  if (!subject) return life.scene.tell("The family has a quiet year.");
  const auto& [person, words] = *subject;
  if (what == scandal) return roll_scandal(life, *subject);
  if (what == missing) return life.record(words + " went missing for a time.");
  if (!person) {
    return life.record(words + (what == death   ? " died."
                                : what == birth ? " had a child."
                                                : " married."));
  }
  if (what == death) return bury(life, *person, "");
  if (what == birth) {
    bear(life, *person, *spouse_of(family_of(life), *person));
    return;
  }
  const int spouse = wed(life, *person);
  life.record(fmt::format("{} married {}.", words, family_of(life).people[spouse].name.str()));
}

void roll_survival(Life& life, Season& season, int child) {
  const std::string name = family_of(life).people[child].name.given;
  const Survival& fate = roll_fate(life, season, {"survival", child, {"Survival of {}", name}},
                                   life.rules.child_survival, season.survival,
                                   [](const Survival& row) { return row.dies ? 1 : 0; });
  if (fate.dies) return bury(life, child, "");
  life.scene.tell("{}, aged {}: {}.", name, age_of(life, child), uncapitalized(fate.name));
}

}  // namespace

void age_relatives(Life& life, Season& season) {
  constexpr int kYearsToWorsen = 3;
  const Rules& rules = life.rules;
  const Family& family = family_of(life);
  const int frail =
      rules.rulings.gentle_childhood ? rules[PlayFig::frail_years] : rules[Fig::first_age];
  for (int person = 0; person < std::ssize(family.people); ++person) {
    if (person == self_of(life) || !is_living(family.people[person])) continue;
    const int age = age_of(life, person);
    if (age < frail) {
      roll_survival(life, season, person);
    } else if (age == rules[Fig::first_age]) {
      life.record(introduce(life, person) + ", came of age.");
    } else if (age >= rules[PlayFig::old_age]) {
      const Ask ask("old_age", person, {"Old age of {}", family.people[person].name.given});
      const int risk = 1 + (age - rules[PlayFig::old_age]) / kYearsToWorsen;
      if (life.play.roll(ask, d(kFaces)) <= risk) bury(life, person, "");
    }
  }
}

void winter_family(Life& life, Season& season) {
  seek_marriage(life, season);
  roll_childbirth(life, season);
  age_relatives(life, season);
  roll_event(life, season);
}

}  // namespace kiai::samurai
