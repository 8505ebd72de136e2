#include "games/samurai/household.hpp"

#include <array>

#include "base/words.hpp"
#include "games/samurai/actions.hpp"

namespace kiai::samurai {
namespace {

// For the suggested ages of relatives.
constexpr int kGeneration = 24;
constexpr int kSpacing = 2;

int add(Life& life, Person person) {
  Family& family = family_of(life);
  family.people.push_back(std::move(person));
  family.verify();
  return static_cast<int>(family.people.size()) - 1;
}

// A given name that nobody in the family has, if a few draws find one.
std::string fresh_name(const Life& life, Chance& chance, Sex sex) {
  constexpr int kDraws = 8;
  const WordList& names = *(sex == Sex::male ? life.who.culture->men : life.who.culture->women);
  std::string name;
  const auto bears_it = [&](const Person& each) { return each.name.given == name; };
  for (int draw = 0; draw < kDraws; ++draw) {
    name = names.draw(chance);
    if (std::ranges::none_of(family_of(life).people, bears_it)) break;
  }
  return name;
}

// One who bears the name of `house`.
Person ask_member(Life& life, const Name& house, std::string_view what, Sex sex, int age) {
  std::string given = life.play.text({"name", {"The given name of the {}", what}},
                                     [&](Chance& it) { return fresh_name(life, it, sex); });
  if (given.empty()) refuse("A name cannot be empty.");
  return {.name = {house.family, std::move(given), house.place},
          .sex = sex,
          .born = life.career.year - age};
}

Sex roll_sex(Play& play) {
  return play.roll({"sex", "Sex (odd is a girl)"}, d(6)) % 2 == 1 ? Sex::female : Sex::male;
}

void add_first_family(Life& life) {
  const Samurai& who = life.who;
  Family& family = family_of(life);
  std::vector<ParentLink> parents;
  const auto add_one = [&](std::string_view what, std::optional<Sex> known, int age) {
    const auto scope = life.play.scope({"kin", static_cast<int>(family.people.size())});
    const Sex sex = known ? *known : roll_sex(life.play);
    Person person = ask_member(life, who.name, what, sex, std::clamp(age, 0, kOldest));
    person.parents = parents;
    return add(life, std::move(person));
  };
  const int elder = std::clamp(who.son_number.value_or(1) - 1, 0, 12);
  const int eldest = who.age + kSpacing * elder;
  const int father = add_one("father", Sex::male, eldest + kGeneration);
  const int mother = add_one("mother", Sex::female, eldest + kGeneration - 2 * kSpacing);
  family.unions.push_back({{father, mother}});
  if (std::ranges::any_of(who.luck, [](const Windfall& it) { return it.luck->orphans; })) {
    family.people[father].dead = true;
    family.people[father].about = "Died gloriously";
  }
  family.people[self_of(life)].parents = parents = {{father}, {mother}};
  for (int i = 0; i < elder; ++i) {
    add_one(fmt::format("{} {}", ordinal(i + 1), who.sex == Sex::male ? "son" : "daughter"),
            who.sex, eldest - kSpacing * i);
  }
  const int younger = life.play.roll({"younger_kin", "Younger brothers and sisters"},
                                     life.rules.dice(PlayFig::younger_kin));
  for (int i = 1; i <= younger; ++i)
    add_one(ordinal(i) + " younger child", {}, who.age - kSpacing * i);
  life.scene.tell(
      "{}'s parents, and {} of theirs, join the family tree.", life.name(),
      elder + younger == 1 ? "1 other child" : fmt::format("{} other children", elder + younger));
}

int generation_of(const Family& family, int person) {
  if (family.married_in(person)) person = *family.partner_of(person);
  int depth = 0;
  for (auto up = family.parent_of(person); up; up = family.parent_of(*up)) ++depth;
  return depth;
}

void ask_age(Life& life, int person) {
  Family& family = family_of(life);
  const int self = self_of(life);
  const int above = generation_of(family, self) - generation_of(family, person);
  const int usual = life.who.age + kGeneration * above + (person < self ? kSpacing : -kSpacing);
  const auto scope = life.play.scope({"kin", person});
  const int age = life.play.number({"age", "The age of " + introduce(life, person)}, {0, kOldest},
                                   std::clamp(usual, 0, kOldest));
  family.people[person].born = life.career.year - age;
  life.scene.tell("{}, is {}.", introduce(life, person), age);
}

void reward_with_goods(Scene& scene, Samurai& samurai, const Rules& rules) {
  const auto offers = rows_of<Row>(rules.weapons, rules.armor, rules.goods);
  std::vector<Unlisted> unlisted;
  const Basket<Row> items = scene.play.pick<Row>({"items", "Goods: anything else can be typed in"},
                                                 {.offers = offers, .unlisted = &unlisted});
  std::vector<Ware> wares;
  wares.reserve(items.size() + unlisted.size());
  for (const auto& [row, count] : items)
    wares.push_back({.id = row->id, .name = row->name, .count = count});
  for (const auto& [name, count] : unlisted) wares.push_back({.name = name, .count = count});
  for (const Ware& ware : wares) {
    gain(samurai, ware, rules);
    scene.tell("{} receives {}.", samurai.name.given, ware.str());
  }
}

void take_reward(Scene& scene, Samurai& samurai, const Rules& rules) {
  const auto ask_each = [&](const Ask& ask, int most) {
    return scene.for_all([&] { return scene.play.number(ask, {-most, most}, 0); });
  };
  const int money = ask_each({"money", "Librae for each, or if negative a loss"}, kMostMoney);
  const int estates = ask_each({"estates", "Estates granted, or if negative lost"}, kMostValue);
  if (const int had = samurai.money.value_or(0); money != 0) {
    add_money(samurai, money);
    scene.tell("Money {} → {}.", with_commas(had), as_librae(had + money));
  }
  if (const int held = samurai.estates.value_or(0); estates != 0) {
    if (!Range{0, kMostValue}.contains(held + estates)) {
      refuse("{} holds {}, and can hold from 0 to {}.", samurai.name.given, counted(held, "estate"),
             with_commas(kMostValue));
    }
    samurai.estates = held + estates;
    scene.tell("Estates {} → {}.", held, held + estates);
  }
  const std::size_t told = scene.told.size();
  reward_with_goods(scene, samurai, rules);
  if (money == 0 && estates == 0 && scene.told.size() == told) scene.tell("Nothing is gained.");
}

constexpr auto kRewardPins = std::to_array<PinHelp>({
    {"money,estates", "The librae and the estates for each; a negative number takes some away"},
    {"items", "Weapons, armor and goods, as katana,horse:2, and anything unlisted"},
});

void marry_in_play(Scene& scene, Samurai& samurai, const Rules& rules) {
  Life life(scene, samurai, rules);
  settle_family(life);
  Play& play = scene.play;
  const int kao = play.number({"kao", "The spouse's Kao"}, {0, kMostKao}, 0);
  const int money = play.number({"dowry", "The dowry, in librae"}, {0, kMostValue}, 0);
  const int estates = play.number({"estates", "Estates that come with it"}, {0, 100}, 0);
  marry(life, estates, money, std::min(kao, rules[PlayFig::marriage_kao]));
}

void adopt_in_play(Scene& scene, Samurai& samurai, const Rules& rules) {
  Life life(scene, samurai, rules);
  settle_family(life);
  adopt(life, rules[Fig::first_age]);
}

constexpr PinHelp kKinPins{"kin.N.name,kin.N.sex,kin.N.age,younger_kin",
                           "The family, when it is first needed"};
constexpr auto kMarryPins = std::to_array<PinHelp>(
    {{"spouse.name", "The family's name first"},
     {"kao,dowry,estates", "The spouse's Kao, and the librae and estates that come too"},
     kKinPins});
constexpr auto kAdoptPins = std::to_array<PinHelp>(
    {{"name,sex,age", "Who is adopted; the name is the given one"}, kKinPins});

}  // namespace

void settle_family(Life& life) {
  life.scene.require_known("age");
  life.scene.require_known("sex");
  Samurai& who = life.who;
  Family& family = kin_of(who)->family;
  if (family.people.empty()) *who.kin = {.family = {.people = {{.name = who.name}}}};
  Person& self = family.people[self_of(life)];
  self.sex = who.sex;
  if (life.is_alive() || !self.born) self.born = life.career.year - who.age;
  if (!life.is_alive()) self.dead = true;
  if (family.people.size() == 1 && !who.from_paper) add_first_family(life);
  for (int person = 0; person < std::ssize(family.people); ++person) {
    if (is_living(family.people[person]) && !family.people[person].born) ask_age(life, person);
  }
}

int age_of(const Life& life, int person) {
  return life.career.year - family_of(life).people[person].born.value_or(life.career.year);
}

std::optional<int> spouse_of(const Family& family, int person) {
  for (const Union& pair : family.unions) {
    if (!pair.married || std::ranges::count(pair.partners, person) == 0) continue;
    const int other =
        pair.partners.front() == person ? pair.partners.back() : pair.partners.front();
    if (is_living(family.people[other])) return other;
  }
  return std::nullopt;
}

std::string introduce(const Life& life, int person) {
  const Family& family = family_of(life);
  return fmt::format("{}, {} of {}", family.people[person].name.given,
                     family.relation(self_of(life), person), life.name());
}

int wed(Life& life, int person) {
  constexpr int kOldestBride = 28;
  Family& family = family_of(life);
  const Sex sex = family.people[person].sex == Sex::male ? Sex::female : Sex::male;
  const int suited = sex == Sex::male ? age_of(life, person) + kSpacing
                                      : std::min(age_of(life, person) - kSpacing, kOldestBride);
  const int age = std::max(suited, life.rules[PlayFig::marriage_age]);
  const auto scope = life.play.scope("spouse");
  const auto suggest = [&](Chance& chance) {
    std::string house = life.who.culture->families->draw(chance);
    if (house == life.who.name.family) house = life.who.culture->families->draw(chance);
    return house + ' ' + fresh_name(life, chance, sex);
  };
  const Name name = Name::from(life.play.text({"name", "The spouse's name"}, suggest));
  const int spouse = add(life, {.name = name, .sex = sex, .born = life.career.year - age});
  family.unions.push_back({{person, spouse}});
  return spouse;
}

int bear(Life& life, int parent, int other_parent) {
  const Family& family = family_of(life);
  // The first parent is the one through whom the child belongs to the house.
  if (family.married_in(parent)) std::swap(parent, other_parent);
  const Sex sex = roll_sex(life.play);
  Person child =
      ask_member(life, family.people[parent].name, sex == Sex::male ? "boy" : "girl", sex, 0);
  child.parents = {{parent}, {other_parent}};
  const int born = add(life, std::move(child));
  life.record(introduce(life, born) + ", was born.");
  return born;
}

int adopt(Life& life, int usual_age) {
  const Sex sex =
      life.play.choose<Sex>("sex", {.weight = [](Sex it) { return it == Sex::male ? 5 : 1; }});
  const int age = life.play.number("age", {0, life.rules[Fig::last_age]}, usual_age);
  Person child = ask_member(life, life.who.name, "adopted child", sex, age);
  child.parents = {{self_of(life), Parentage::adopted}};
  life.record(fmt::format("The house adopted {}, aged {}.", child.name.given, age));
  return add(life, std::move(child));
}

void bury(Life& life, int person, std::string_view cause) {
  const int age = age_of(life, person);
  life.record(fmt::format("{}, died{}{}{}.", introduce(life, person), cause.empty() ? "" : " ",
                          cause, age == 0 ? " in infancy" : fmt::format(", aged {}", age)));
  Person& dead = family_of(life).people[person];
  dead.dead = true;
  dead.died = life.career.year;
  if (!cause.empty() && dead.about.empty()) dead.about = fmt::format("Died {}", cause);
}

Bar bar_marriage(const Samurai& samurai, const Rules& rules) {
  if (samurai.age < rules[PlayFig::marriage_age]) {
    return Finding{&kMarriage, {"nobody marries before {}", rules[PlayFig::marriage_age]}};
  }
  if (!samurai.has_kin() || !spouse_of(samurai.kin->family, samurai.kin->self)) return {};
  return Finding{&kMarriage, {"{} is married", samurai.name.given}};
}

void marry(Life& life, int estates, int money, int kao) {
  const int spouse = wed(life, self_of(life));
  life.record(
      fmt::format("{} married {}.", life.name(), family_of(life).people[spouse].name.str()));
  life.career.years_waited = 0;
  add_money(life.who, money);
  if (estates > 0) {
    life.who.estates = life.who.estates.value_or(0) + estates;
    if (life.who.estates > kMostValue) refuse("Nobody holds more than {} estates.", kMostValue);
  }
  if (money > 0 || estates > 0) {
    std::vector<std::string> parts;
    if (money > 0) parts.push_back(as_librae(money));
    if (estates > 0) parts.push_back(counted(estates, "estate"));
    life.scene.tell("The dowry is {}.", list_of(parts));
  }
  life.gain_kao(kao, "marriage");
}

std::vector<Action> household_actions() {
  return {
      action({"marry", "Marry", "Years", "Make a match that was won in play", kMarryPins},
             marry_in_play, {is_in_play, bar_marriage}),
      action(
          {"adopt", "Adopt a child", "Years", "Take a son or daughter into the house", kAdoptPins},
          adopt_in_play, {is_in_play}),
      action({"reward", "Gain money or goods", "Goods", "Award money, estates, arms or goods",
              kRewardPins},
             take_reward, {is_in_play}),
  };
}

}  // namespace kiai::samurai
