#include "base/words.hpp"
#include "games/oa/daily.hpp"
#include "games/oa/day_rules.hpp"
#include "games/oa/kinship.hpp"
#include "games/oa/living.hpp"
#include "games/oa/money.hpp"
#include "games/oa/names.hpp"

namespace kiai::oa {
namespace {

constexpr std::int64_t kFenAChien = 1'000;

std::vector<int> living_where(const Family& family, const auto& holds) {
  std::vector<int> people;
  for (int at = 0; at < std::ssize(family.people); ++at) {
    if (is_living(family.people[at]) && holds(at)) people.push_back(at);
  }
  return people;
}

std::vector<int> children_of(const Family& family, int person) {
  return living_where(family, [&](int at) { return family.parent_of(at) == person; });
}

std::vector<int> men_among(const Family& family, std::vector<int> people) {
  std::erase_if(people, [&](int at) { return family.people[at].sex != Sex::male; });
  return people;
}

// Of children whom the chart only counts, one is taken for a son, and named.
std::optional<int> first_son(Play& play, Character& who, int person) {
  Family& family = who.birth.clan->family;
  if (const auto sons = men_among(family, children_of(family, person)); !sons.empty())
    return sons.front();
  std::optional<int>& unnamed = family.people[person].unnamed_children;
  if (unnamed.value_or(0) <= 0) return std::nullopt;
  --*unnamed;
  Person son{.name = family.people[person].name, .parents = {{person}}};
  son.name.native.clear();
  son.name.given = play.text({"son", "The first son's given name"}, [&](Chance& chance) {
    return relative_name(chance, who, Sex::male, family);
  });
  if (son.name.given.empty()) refuse("A name cannot be empty.");
  return add_person(family, std::move(son));
}

void succeed(Scene& scene, Character& who, int late) {
  Clan& clan = *who.birth.clan;
  Family& family = clan.family;
  const std::vector<int> brothers = men_among(family, siblings_of(family, late));
  std::optional<int> head = brothers.empty() ? first_son(scene.play, who, late) : brothers.front();
  if (!head) {
    const auto blood = living_where(family, [&](int at) { return !family.married_in(at); });
    if (blood.empty()) return;
    head = blood.front();
  }
  family.head = *head;
  scene.tell("{} is now the head of the family.", mention(clan, *head));
}

// The highest d100 takes all, and the elder a tie.
std::optional<int> struggle(Scene& scene, const Clan& clan, int late,
                            std::optional<int> passed_over) {
  const Family& family = clan.family;
  const std::vector<int> brothers = men_among(family, siblings_of(family, late));
  const std::vector<int> rivals = living_where(family, [&](int at) {
    const bool child = family.parent_of(at) == late && at != passed_over;
    return child || at == family.head || std::ranges::count(brothers, at) > 0;
  });
  if (rivals.size() < 2) return rivals.empty() ? passed_over : rivals.front();
  std::pair best(0, 0);
  for (const int rival : rivals) {
    const Ask ask("claim", rival + 1, {"The claim of {}", family.people[rival].name.given});
    if (const int roll = scene.play.roll(ask, d(100)); roll > best.first) best = {roll, rival};
  }
  scene.tell("{} relatives contend for the inheritance, and the best claim is {}.", rivals.size(),
             best.first);
  return best.second;
}

void bequeath(Scene& scene, Character& who, int late) {
  constexpr int kToFirstSon = 75;
  Clan& clan = *who.birth.clan;
  if (std::ranges::count(clan.legacies, late, &Legacy::holder) == 0) return;
  std::optional<int> heir = first_son(scene.play, who, late);
  const Ask will("will", {"The first son inherits (on {} or less)", kToFirstSon});
  if (!heir || scene.play.roll(will, d(100)) > kToFirstSon)
    heir = struggle(scene, clan, late, heir);
  std::vector<std::string> holdings;
  for (Legacy& legacy : clan.legacies) {
    if (legacy.holder != late) continue;
    legacy.holder = heir;
    holdings.push_back("the " + uncapitalized(legacy.ancestry->name));
  }
  scene.tell("{} inherits {}.", heir ? mention(clan, *heir) : "Nobody", list_of(holdings));
}

int generation_of(const Family& family, int person) {
  if (family.married_in(person)) person = *family.partner_of(person);
  int generation = 0;
  for (auto parent = family.parent_of(person); parent; parent = family.parent_of(*parent))
    ++generation;
  return generation;
}

// Says whether anyone died. `when` goes into the sentence that tells of it.
bool roll_deaths(Scene& scene, Character& who, const Rules& rules, std::span<const int> played,
                 std::string_view when) {
  constexpr int kOwnRow = 3;
  Clan& clan = *who.birth.clan;
  const Family& family = clan.family;
  bool any = false;
  for (const int person :
       living_where(family, [&](int at) { return std::ranges::count(played, at) == 0; })) {
    const int row = kOwnRow + generation_of(family, person) - generation_of(family, clan.self);
    const int chance = rules.family_deaths.at(row).chance;
    const Ask ask(
        "fate", person + 1,
        {"The fate of {} (dies on {} or less)", family.people[person].name.given, chance});
    const int roll = scene.play.roll(ask, d(100));
    if (roll > chance) continue;
    any = true;
    scene.tell("{} dies{} ({} against {}%).", mention(clan, person), when, roll, chance);
    const auto scope = scene.play.scope({"fate", person + 1});
    bury(scene, who, person);
  }
  return any;
}

// In fen. A share of what one holds oneself adds nothing.
std::int64_t yearly_income(const Character& who) {
  std::int64_t fen = 0;
  for (const Retinue* office : who.so_far().retinues)
    fen += kFenAChien * who.so_far().taxes.value_or(0) * office->tax_share / 100;
  if (!who.birth.clan) return fen;
  const Clan& clan = *who.birth.clan;
  for (int at = 0; at < std::ssize(clan.legacies); ++at) {
    const Legacy& legacy = clan.legacies[at];
    int tenths = legacy.holder == clan.self ? 10 : 0;
    for (const Inheritance& each : clan.inheritances) tenths += each.holding == at ? each.count : 0;
    fen += kFenAChien * legacy.income.value_or(0) * std::min(tenths, 10) / 10;
  }
  return fen;
}

// Relatives who are played each pass the same year, and the family's fate is rolled for the first.
void pass_years(Scene& scene, Character& who, const Rules& rules) {
  constexpr int kOldest = 1'000;
  const int years = scene.for_all([&] { return scene.play.number("years", {1, 100}, 1); });
  if (who.so_far().years + years > kLastYear)
    refuse("A character is played for at most {} years.", with_commas(kLastYear));
  scene.tell("{} {}.", counted(years, "year"), years == 1 ? "passes" : "pass");
  recover_fully(scene, who, rules);
  std::optional<Clan>& clan = who.birth.clan;
  const std::vector<int> played = clan ? played_in(scene, who) : std::vector<int>();
  std::int64_t income = 0;
  bool quiet = clan.has_value();
  for (int passed = 1; passed <= years; ++passed) {
    const int year = ++who.lived().years;
    if (clan && clan->years.value_or(0) < year) {
      const auto scope = scene.play.scope({"year", passed});
      clan->years = year;
      const std::string when = years == 1 ? "" : fmt::format(" in the {} year", ordinal(passed));
      if (roll_deaths(scene, who, rules, played, when)) quiet = false;
    } else {
      quiet = false;
    }
    income += yearly_income(who);
  }
  if (quiet) scene.tell("Nobody in the family dies.");
  if (clan) share_with_relatives(scene, who);
  if (scene.knows("age")) {
    const int before = std::exchange(who.age, std::min(who.age, kOldest - years) + years);
    scene.tell("Age {} → {}.", before, who.age);
  }
  if (income > 0) {
    if (scene.knows("fen")) gain_money(who, income, rules);
    scene.tell("Holdings, shares and offices bring in {}{}.", as_money(income),
               scene.knows("fen") ? "" : ", but the paper left the money blank");
  }
  scene.take_years(years);
}

Bar year_bar(const Character& who, const Rules& rules) {
  if (Bar gone = bar_if_gone(who, rules)) return gone;
  return resting_bar(who, rules);
}

constexpr auto kFamilyYearPins = std::to_array<PinHelp>({
    {"years", "How many, up to 100"},
    {"year.1.fate.N", "The d100 of the chart's Nth person, in the first of them"},
    {"year.1.fate.N.will", "The d100 for whether that one's first son inherits"},
});

}  // namespace

bool has_clan(const Character& character, const Rules& /*rules*/) {
  return character.birth.clan.has_value();
}

bool is_living(const Person& person) { return !person.dead && !person.struck_out; }

std::vector<int> siblings_of(const Family& family, int person) {
  return living_where(family, [&](int at) {
    return at != person && family.parent_of(at) == family.parent_of(person) &&
           !family.married_in(at) && !family.married_in(person);
  });
}

std::vector<int> played_in(Scene& scene, const Character& character) {
  std::vector<int> played = {character.birth.clan->self};
  for (const auto& relative : scene.relatives<Character, Rules>()) {
    if (relative.who.birth.clan) played.push_back(relative.who.birth.clan->self);
  }
  return played;
}

std::string mention(const Clan& clan, int person) {
  const std::string& name = clan.family.people[person].name.given;
  return person == clan.self
             ? name
             : fmt::format("{} ({})", name, clan.family.relation(clan.self, person));
}

int add_person(Family& family, Person person) {
  family.people.push_back(std::move(person));
  family.verify();
  return static_cast<int>(family.people.size()) - 1;
}

void bury(Scene& scene, Character& character, int person) {
  Family& family = character.birth.clan->family;
  family.people[person].dead = true;
  if (family.head == person) succeed(scene, character, person);
  bequeath(scene, character, person);
}

void share_legacies(const Clan& from, Clan& to, const Rules& rules_of_to) {
  to.legacies = from.legacies;
  for (Legacy& legacy : to.legacies)
    legacy.ancestry = &counterpart(*legacy.ancestry, rules_of_to.ancestry);
  std::erase_if(to.inheritances,
                [&](const Inheritance& it) { return it.holding >= std::ssize(to.legacies); });
  to.years = from.years;
  to.ties_rolled = from.ties_rolled;
}

void share_with_relatives(Scene& scene, const Character& character) {
  for (const auto& relative : scene.relatives<Character, Rules>()) {
    if (relative.who.birth.clan)
      share_legacies(*character.birth.clan, *relative.who.birth.clan, relative.rules);
  }
}

std::vector<Action> family_actions() {
  return {action(
      {"year", "Pass a year", "Family",
       "Grow older, roll the family's deaths and inheritance, and draw income", kFamilyYearPins},
      pass_years, {.bar = year_bar})};
}

}  // namespace kiai::oa
