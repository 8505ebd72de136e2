#include "games/samurai/winter.hpp"

#include <array>

#include "base/words.hpp"
#include "games/samurai/actions.hpp"
#include "games/samurai/growth.hpp"
#include "games/samurai/household.hpp"
#include "games/samurai/resolution.hpp"
#include "games/samurai/wounds.hpp"

namespace kiai::samurai {
namespace {

constexpr int kMostStabled = 50;

// Step 1. It is suggested for a year that has earned no check in play.
void play_solo(Life& life) {
  const Rules& rules = life.rules;
  std::vector<const Solo*> solos = rows_of<Solo>(rules.solos);
  solos.insert(solos.begin(), nullptr);
  const bool idle = life.career.checks.empty() && life.career.health.lost == 0 &&
                    !life.is_bedridden() && !life.who.from_paper;
  const auto weight = [&](const Solo* each) { return (each != nullptr) == idle ? 1 : 0; };
  const Solo* solo =
      life.play.choose({"solo", "A solo for the year"}, solos, {.id = "none"}, {.weight = weight});
  if (solo == nullptr) return;
  life.record(fmt::format("{} {}.", life.name(),
                          solo->about.empty() ? "undertook " + solo->name : solo->about));
  const auto scope = life.play.scope("solo");
  int kao = 0;
  bool fumbled = false;
  for (const Quality* test : rules.qualities) {
    if (std::ranges::count(solo->tests, test->id) == 0 || !life.knows(*test)) continue;
    const Result result = life.roll({test->id, std::string_view(test->name)}, *test).result();
    fumbled = fumbled || result == Result::fumble;
    if (!succeeded(result)) continue;
    life.earn_check(*test);
    kao += rules[result == Result::critical ? PlayFig::solo_critical : PlayFig::solo_kao];
  }
  life.gain_kao(kao, "the solo");
  if (!fumbled || solo->danger.none()) return;
  take_blow(life, life.play.roll("danger", solo->danger), /*armored=*/true, /*mounted=*/false);
  see_midnight(life);
}

void recover(Life& life) {
  if (std::exchange(life.career.health, {}).lost > 0) life.scene.tell("All wounds heal.");
}

// Step 3.
void grow_older(Life& life, Season& season) {
  constexpr std::string_view kOfAge = "of old age";
  ++life.career.year;
  life.scene.tell("It is {}, and {} is {}.", life.career.year, life.name(), ++life.who.age);
  if (life.who.age >= kOldest) return life.die(kOfAge);
  if (life.who.age < life.rules[PlayFig::aging_age]) return;
  const Aging& aging = roll_fate(life, season, "aging", life.rules.aging, 0,
                                 [](const Aging& row) { return row.losses; });
  life.scene.tell("Aging calls for {} on Statistics Lost.", counted(aging.losses, "roll"));
  life.lose_statistics(aging.losses, kOfAge);
}

void suffer_want(Life& life) {
  const int armor = armor_of(life.who, life.rules).total();
  if (armor > 0) {
    life.career.armor_decay = std::min(life.career.armor_decay + 1, kMostValue);
    life.scene.tell("Armor {} → {} (neglect).", armor, armor - 1);
  }
  const Statistic& con = life.rules.statistic[Stat::con];
  if (!life.knows(con) || succeeded(life.roll({"hunger", "CON against hunger"}, con).result()))
    return;
  life.change(con, -1, "hunger");
  if (life[con] <= 0) life.die("of hunger");
}

// Step 4.
const Upkeep& keep_house(Life& life) {
  const Rules& rules = life.rules;
  Samurai& who = life.who;
  const int had = who.money.value_or(0);
  const int income =
      rules[PlayFig::stipend] + who.estates.value_or(0) * rules[PlayFig::estate_income];
  const auto bar = [&](const Upkeep& each) -> Bar {
    if (each.cost <= std::max(had, 0) + income) return {};
    return Finding{&kMeans, {"that costs {} librae, and there are {}", each.cost, had + income}};
  };
  const Upkeep& upkeep = life.play.choose("upkeep", rules.upkeep,
                                          {.bar = bar, .rank = [](const Upkeep&) { return 0; }});
  add_money(who, income - upkeep.cost);
  life.scene.tell(
      "{} upkeep costs {} of an income of {} librae{}.", upkeep.name, upkeep.cost, income,
      income == upkeep.cost ? "" : fmt::format(": money {} → {}", had, who.money.value_or(0)));
  life.career.lean_years = upkeep.accumulates ? std::min(life.career.lean_years + 1, kOldest) : 0;
  if (std::ranges::any_of(who.goods, [](const Lot<Good>& lot) { return lot.item->fades; })) {
    life.career.clothing_winters = std::min(life.career.clothing_winters + 1, kOldest);
    life.scene.tell("The best clothing loses half its worth.");
  }
  if (upkeep.ruinous) suffer_want(life);
  return upkeep;
}

// Step 5.
void tend_stable(Life& life, int modifier) {
  const Rules& rules = life.rules;
  Basket<Good>& goods = life.who.goods;
  const auto stable = std::ranges::find_if(goods, [](auto& lot) { return lot.item->mount; });
  const int count = stable != goods.end() ? stable->count : 0;
  std::vector<int>& ages = life.career.horse_ages;
  ages.resize(std::min(count, kMostStabled), rules[PlayFig::horse_age]);
  if (count == 0) return;
  if (count > kMostStabled) life.scene.tell("Only {} horses are rolled for.", kMostStabled);
  std::vector<int> living;
  for (int number = 0; const int was : ages) {
    const int age = std::min(was + 1, kMostValue);
    const int total = life.play.roll({"horse", ++number, {"A horse aged {}", age}}, d(kFaces)) +
                      modifier - std::max(age - rules[PlayFig::horse_prime], 0);
    if (total > rules[PlayFig::horse_lost]) {
      living.push_back(age);
    } else {
      life.scene.tell("A horse aged {} is dead or ruined (roll {}).", age, std::max(total, 1));
    }
  }
  int lost = static_cast<int>(ages.size() - living.size());
  ages = std::move(living);
  if (lost == 0) return life.scene.tell("The stable comes through the winter.");
  if (lost == count && modifier >= 0) {
    --lost;
    life.scene.tell("The liege provides a new mount.");
  }
  add_to(goods, *stable->item, -lost);
}

void tell_changes(Life& life, const Scores& before, int kao_before) {
  std::vector<std::string> changes;
  for (const Quality* each : life.rules.qualities) {
    const int now = life.scores()[*each];
    const bool other_side_tells = each->kind == Quality::Kind::trait && now < before[*each];
    if (now == before[*each] || other_side_tells || !life.knows(*each)) continue;
    changes.push_back(fmt::format("{} {} → {}", each->name, before[*each], now));
  }
  if (life.who.knows_kao()) {
    changes.push_back(fmt::format("Kao {} → {}", with_commas(kao_before), with_commas(life.kao())));
  }
  if (!changes.empty()) life.scene.tell("In all: {}.", join(changes));
}

void spend_winter(Scene& scene, Samurai& samurai, const Rules& rules) {
  Life life(scene, samurai, rules);
  const int years = scene.for_all(
      [&] { return scene.play.number({"years", "How many winters"}, {1, kMostYears}, 1); });
  settle_family(life);
  const int first = life.career.year;
  if (years == 1) {
    pass_winter(life);
  } else {
    const Scores before = life.scores();
    const int kao = life.kao();
    in_brief(life, [&] {
      for (int winter = 1; winter <= years && life.is_alive(); ++winter) {
        const auto scope = scene.play.scope({"winter", winter});
        pass_winter(life);
      }
    });
    tell_changes(life, before, kao);
  }
  scene.take_years(scene.cast_size() > 1 ? years : life.career.year - first);
  if (!life.is_alive()) scene.tell("The house awaits an heir.");
}

constexpr auto kWinterPins = std::to_array<PinHelp>({
    {"years", "How many winters pass; with several, the keys below begin winter.N."},
    {"kin.N.name,kin.N.sex,kin.N.age,younger_kin", "The family, when it is first needed"},
    {"solo,solo.ID", "Step 1: a row of solos, or none, and its rolls"},
    {"experience.ID", "Step 2: the d20 for a check, as experience.kenjutsu"},
    {"aging,loss.1,loss.2,loss.3,loss.4", "Step 3: the 2d6, and each d6 on Statistics Lost"},
    {"upkeep,hunger", "Step 4: impoverished, poor, ordinary, rich or superlative"},
    {"horse.N", "Step 5: a horse's d20"},
    {"marriage", "Step 6: none, below or within one's class"},
    {"suit,wait,match,dowry,spouse.name", "The rolls and choices of a marriage"},
    {"childbirth,child.1.sex,child.1.name,child.2.sex,child.2.name",
     "The d20, and each child's d6 and name"},
    {"survival.N,old_age.N", "The d20 of a child or an elder, by place in the family"},
    {"event,event.who,event.scandal", "The family event"},
    {"KEY.shift", "A devout Shinto's change of one roll: up, down or none"},
    {"practice,training", "Step 7: the skill points, and what is raised, as bajutsu:3,hunting"},
    {"raise,lower", "A passion to move by 1, in place of other training"},
    {"bonus_points", "Step 9: what is raised"},
});

}  // namespace

int shifted(Life& life, Season& season, const Ask& ask, int total, FunctionRef<int(int)> harm) {
  const int step = life.rules[PlayFig::shift];
  const auto rank = [&](Shift shift) { return -harm(total + sign_of(shift) * step); };
  const auto scope = life.play.scope(ask);
  const Shift shift = life.play.choose<Shift>(
      {"shift", {"Religious bonus: move this {} by {}?", total, step}}, {.rank = rank});
  if (shift == Shift::none) return total;
  season.may_shift = false;
  const int moved = total + sign_of(shift) * step;
  life.scene.tell("Devotion turns a roll of {} into {}.", total, moved);
  return moved;
}

void pass_winter(Life& life) {
  life.career.mood.reset();
  see_midnight(life);
  if (life.is_alive()) play_solo(life);
  if (!life.is_alive()) return;
  recover(life);
  roll_experience(life);
  Season season{.may_shift = life.is_blessed(Blessing::winter)};
  grow_older(life, season);
  if (!life.is_alive()) return age_relatives(life, season);
  const Upkeep& upkeep = keep_house(life);
  const int times = std::max(life.career.lean_years, 1);
  season.childbirth = upkeep.childbirth;
  season.survival = upkeep.survival * times;
  season.barren = upkeep.barren;
  if (!life.is_alive()) return age_relatives(life, season);
  tend_stable(life, upkeep.horse * times);
  winter_family(life, season);
  if (!life.is_alive()) return;
  train(life);
  earn_annual_kao(life, upkeep);
  spend_bonus_points(life);
}

void in_brief(Life& life, FunctionRef<void()> years) {
  const std::size_t told = life.scene.told.size();
  const auto& chronicle = life.career.chronicle;
  const Annal last = chronicle.empty() ? Annal() : chronicle.back();
  years();
  life.scene.told.resize(told);
  for (const Annal& annal : chronicle) {
    if (annal.year < last.year) continue;
    const std::string_view text = annal.text;
    const std::string_view news = trim(text.substr(annal.year == last.year ? last.text.size() : 0));
    if (!news.empty()) life.scene.tell("{}: {}", annal.year, news);
  }
}

std::vector<Action> winter_actions() {
  return {action(
      {"winter", "Pass a winter", "Years", "The nine steps of the Winter Phase", kWinterPins},
      spend_winter, {is_in_play})};
}

}  // namespace kiai::samurai
