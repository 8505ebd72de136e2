#include <array>

#include "base/words.hpp"
#include "games/samurai/actions.hpp"
#include "games/samurai/household.hpp"
#include "games/samurai/winter.hpp"
#include "rules/calendar.hpp"
#include "rules/random_play.hpp"

namespace kiai::samurai {
namespace {

bool descends(const Family& family, int person, int ancestor) {
  for (auto up = family.parent_of(person); up; up = family.parent_of(*up)) {
    if (*up == ancestor) return true;
  }
  return false;
}

// The living of the house who have not led it, and could by the year `latest`.
std::vector<int> claimants(const Life& life, int latest) {
  const Family& family = family_of(life);
  const int self = self_of(life);
  std::vector<int> all;
  for (int person = 0; person < std::ssize(family.people); ++person) {
    if (person == self || !is_living(family.people[person]) || family.married_in(person) ||
        descends(family, self, person) || age_of(life, person) >= kOldest ||
        std::ranges::count(life.career.forebears, person, &Forebear::person) > 0) {
      continue;
    }
    const int wait = life.rules[Fig::first_age] - age_of(life, person);
    if (wait <= 0 || life.career.year + wait <= latest) all.push_back(person);
  }
  return all;
}

// Children, then their children, then brothers and sisters, then the rest. Among those, the grown
// come first, then sons, then the eldest. An adoption, at 0, is preferred only to the old.
int claim_of(const Life& life, int person) {
  constexpr int kTooOld = 50;
  const Family& family = family_of(life);
  const int self = self_of(life);
  const int age = age_of(life, person);
  if (age > kTooOld) return -age;
  int nearness = 1;
  if (family.parent_of(person) == family.parent_of(self)) nearness = 2;
  if (descends(family, person, self)) nearness = family.parent_of(person) == self ? 4 : 3;
  const int grown = age >= life.rules[Fig::first_age] ? 1 : 0;
  const int male = family.people[person].sex == Sex::male ? 1 : 0;
  return ((nearness * 2 + grown) * 2 + male) * kOldest + age;
}

int choose_heir(Life& life, int attempt, int latest) {
  const Family& family = family_of(life);
  const std::vector<int> people = claimants(life, latest);
  const int count = static_cast<int>(people.size());
  struct Words {
    std::string id, name, about;
    std::vector<std::string> aka;
  };
  std::vector<Words> words;
  words.reserve(people.size());
  for (const int person : people) {
    const Name& name = family.people[person].name;
    const std::string relation = family.relation(self_of(life), person);
    words.push_back({std::to_string(person),
                     name.str(),
                     fmt::format("{}, aged {}.", capitalized(relation), age_of(life, person)),
                     {name.given, relation, relation.substr(relation.rfind(' ') + 1)}});
  }
  const auto option = [&](int i) {
    return i == count ? Option{"adopt", "Adopt someone"}
                      : Option{words[i].id, words[i].name, words[i].about, words[i].aka};
  };
  const auto rank = [&](int i) { return i == count ? 0 : claim_of(life, people[i]); };
  const Ask ask("heir", attempt > 1 ? attempt : Ask::kNoNumber, "The heir");
  const int chosen = life.play.choose(ask, Options{count + 1, option}, {.rank = rank});
  if (chosen < count) return people[chosen];
  const auto scope = life.play.scope(ask);
  return adopt(life, life.rules[Fig::usual_age]);
}

// Winters pass until the heir is of age. False if the child does not live so long.
bool await(Life& life, int heir) {
  const auto lives = [&] { return is_living(family_of(life).people[heir]); };
  in_brief(life, [&] {
    while (lives() && age_of(life, heir) < life.rules[Fig::first_age]) {
      const auto scope = life.play.scope({"winter", life.career.year});
      const int year = life.career.year;
      if (life.is_alive()) pass_winter(life);
      if (life.career.year > year) continue;
      const auto vacant = life.play.scope("vacant");
      Season season;
      ++life.career.year;
      age_relatives(life, season);
    }
  });
  return lives();
}

int birth_order(const Life& life, int person) {
  const Family& family = family_of(life);
  const Person& own = family.people[person];
  int order = 1;
  for (int other = 0; other < std::ssize(family.people); ++other) {
    const Person& each = family.people[other];
    if (family.parent_of(other) == family.parent_of(person) && !family.married_in(other) &&
        !each.struck_out && each.sex == own.sex &&
        std::pair(each.born, other) < std::pair(own.born, person)) {
      ++order;
    }
  }
  return order;
}

// What the heir has by birth, for the rules of creation to complete.
Samurai birthright(Life& life, int heir) {
  constexpr int kSameLiege = 20;  // years
  const Samurai& old = life.who;
  const Person& person = family_of(life).people[heir];
  Samurai born{.name = person.name,
               .sex = person.sex,
               .age = age_of(life, heir),
               .culture = old.culture,
               .religion = old.religion,
               .region = old.region,
               .liege = life.career.year - life.career.since < kSameLiege ? old.liege : "",
               .son_number = birth_order(life, heir)};
  if (person.parents.empty() || person.parents.front().kind == Parentage::birth) {
    born.characteristic = old.characteristic;
  }
  if (old.father_class) {
    const auto is_kept = [&](const FatherClass& each) { return &each == old.father_class ? 1 : 0; };
    born.father_class = &life.play.choose({"father_class", "The rank of the house"},
                                          life.rules.father_classes, {.rank = is_kept});
  }
  if (family_of(life).parent_of(heir) == self_of(life) && old.knows_kao()) {
    const int divisor = life.rules[PlayFig::heir_divisor];
    born.inherited_kao = std::clamp((2 * life.kao() + divisor) / (2 * divisor), 0, kMostKao / 10);
  }
  return born;
}

// The heir takes what the new outfit lacks.
template <class R>
void make_up(Basket<R>& heirs, Basket<R>& olds) {
  for (const auto& [item, count] : Basket<R>(olds)) {
    const int lacking = std::max(count - count_of(heirs, *item), 0);
    add_to(heirs, *item, lacking);
    add_to(olds, *item, -lacking);
  }
}

void bequeath(Samurai& old, Samurai& heir, const Rules& rules) {
  heir.money = std::exchange(old.money, std::nullopt);
  heir.estates = std::exchange(old.estates, std::nullopt);
  heir.other_goods = std::exchange(old.other_goods, {});
  for (const Windfall& each : old.luck) {
    if (!each.luck->heirloom) continue;
    add_unlisted(heir.other_goods, uncapitalized(each.name.empty() ? each.luck->name : each.name),
                 1);
  }
  make_up(heir.weapons, old.weapons);
  make_up(heir.goods, old.goods);
  if (armor_of(old, rules).total() > armor_of(heir, rules).total()) {
    heir.armor = std::exchange(old.armor, {});
    heir.career->armor_decay = std::exchange(old.career->armor_decay, 0);
  }
}

// An heir past the years of training has aged too, though never so far as to be bedridden.
void catch_up(Life& life) {
  const Rules& rules = life.rules;
  for (int age = rules[PlayFig::aging_age]; age <= life.who.age; ++age) {
    const auto scope = life.play.scope({"aged", age});
    const int losses = life.play.roll_on("aging", rules.aging).losses;
    for (int i = 1; i <= losses; ++i) {
      const auto stat = life.play.roll_on({"loss", i}, rules.statistics_lost).stat;
      if (stat && life[*stat] > rules[PlayFig::bedridden] + 1)
        life.change(rules.statistic[*stat], -1, "aging");
    }
  }
}

Samurai succeed(Life& life, int latest) {
  life.scene.require_known("culture");
  life.scene.require_known("religion");
  settle_family(life);
  int person = 0;
  for (int attempt = 1;; ++attempt) {
    person = choose_heir(life, attempt, latest);
    if (await(life, person)) break;
  }
  Samurai heir = raise_heir(life.play, birthright(life, person), life.rules);
  Career& old = life.career;
  if (life.is_alive()) life.record(life.name() + " retired.");
  life.record(introduce(life, person) + ", became head of the house.");
  old.succeeded = true;
  family_of(life).head = person;

  heir.kin = Kin{family_of(life), person};
  heir.career = Career{
      .since = old.year, .year = old.year, .forebears = old.forebears, .chronicle = old.chronicle};
  const int until = family_of(life).people[self_of(life)].died.value_or(old.year);
  heir.career->forebears.push_back(
      {self_of(life), old.since, until, life.who.knows_kao() ? std::max(life.kao(), 0) : 0});
  bequeath(life.who, heir, life.rules);
  Scene own(life.play);
  Life young(own, heir, life.rules);
  catch_up(young);
  return heir;
}

void name_heir(Scene& scene, Samurai& samurai, const Rules& rules) {
  Life life(scene, samurai, rules);
  const int year = life.career.year;
  Samurai heir = succeed(life, kLastYear);
  scene.tell("{}, aged {}, inherits {} Kao, {}, {} and the heirlooms, and can now be played.",
             heir.name.str(), heir.age, with_commas(heir.inherited_kao),
             as_librae(heir.money.value_or(0)), counted(heir.estates.value_or(0), "estate"));
  scene.take_years(life.career.year - year);
  scene.bring_in(std::move(heir), rules, /*same_family=*/true);
  scene.retire();
}

bool heads_the_house(const Samurai& samurai, const Rules& /*rules*/) {
  return !samurai.career || !samurai.career->succeeded;
}

constexpr auto kHeirPins = std::to_array<PinHelp>({
    {"heir", "A relative, by name or as son, daughter or brother; or adopt"},
    {"heir.name,heir.sex,heir.age", "Who is adopted"},
    {"father_class", "The rank of the house, if it has changed"},
    {"method,statistics,siz,dex,str,con,app,trait.ID,passion.ID,skill.ID", "As for a new samurai"},
    {"luck.N,outfit,characteristic,skill_points,year.N.gains,liege,kao,bonus_points", "Likewise"},
    {"kin.N.name,kin.N.sex,kin.N.age,younger_kin", "The family, when it is first needed"},
});

}  // namespace

// The years are too many to ask about, so they follow from one number.
Samurai found_dynasty(Play& play, const Rules& rules) {
  constexpr int kUsualYears = 30;
  constexpr int kFortunes = 1'000'000'000;
  Samurai head = create(play, rules);
  const int years = play.number({"years", "How many years pass"}, {1, kMostYears}, kUsualYears);
  RandomPlay fate(play.number({"fortune", "A number from which the years follow"}, {0, kFortunes},
                              [](Chance& chance) { return chance.below(kFortunes); }),
                  {.record = false});
  const int end = rules[PlayFig::first_year] + years;
  while (true) {
    Scene scene(fate);
    Life life(scene, head, rules);
    settle_family(life);
    while (life.career.year < end) {
      pass_winter(life);
      if (!life.is_alive() || life.is_bedridden()) break;
    }
    if (life.is_alive() && life.career.year >= end) return head;
    head = succeed(life, end);
  }
}

std::vector<Action> heir_actions() {
  return {action({"heir", "Hand on to an heir", "Years",
                  "Play on as a child, a sibling or an adopted heir", kHeirPins},
                 name_heir, {heads_the_house})};
}

}  // namespace kiai::samurai
