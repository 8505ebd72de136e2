#include "games/samurai/growth.hpp"

#include <array>

#include "base/words.hpp"
#include "games/samurai/actions.hpp"
#include "games/samurai/kao.hpp"
#include "games/samurai/limits.hpp"
#include "games/samurai/resolution.hpp"

namespace kiai::samurai {
namespace {

// What binds even a bonus point.
Bar bar_growth(const Life& life, const Quality& quality, int points) {
  if (quality.kind != Quality::Kind::statistic) return {};
  const Rules& rules = life.rules;
  if (&quality == &rules.statistic[Stat::siz] && life.who.age > rules[Fig::full_grown]) {
    return Finding{&kGrowth, {"{} does not grow after {}", quality.name, rules[Fig::full_grown]}};
  }
  const int value = life.scores()[quality] + points;
  if (!life.scene.knows("culture") || value <= limits_of(quality, *life.who.culture, rules).high)
    return {};
  return bar_value(quality, value, *life.who.culture, rules);
}

Bar bar_training(const Life& life, const Quality& quality) {
  const Rules& rules = life.rules;
  if (quality.kind == Quality::Kind::statistic) {
    if (life.who.age <= rules[PlayFig::aging_age]) return bar_growth(life, quality, 1);
    return Finding{&kWinterTraining,
                   {"statistics are not trained after {}", rules[PlayFig::aging_age]}};
  }
  const int highest = limits_of(quality, *life.who.culture, rules).high;
  if (life.scores()[quality] < highest) return {};
  return Finding{&kWinterTraining, {"training cannot take {} past {}", quality.name, highest}};
}

int points_in(const Basket<Quality>& basket) {
  int points = 0;
  for (const Lot<Quality>& lot : basket) points += lot.count;
  return points;
}

// How many skill points it can still take.
int room_in(const Life& life, const Quality& quality, int taken) {
  return quality.kind == Quality::Kind::skill
             ? life.rules[Fig::mastery] - life.scores()[quality] - taken
             : -1;
}

bool is_practice(const Life& life, const Basket<Quality>& gains) {
  return std::ranges::all_of(
      gains, [&](const Lot<Quality>& lot) { return room_in(life, *lot.item, lot.count) >= 0; });
}

Review review_training(const Life& life, const Basket<Quality>& gains, int practice) {
  const bool practises = is_practice(life, gains);
  const Budget points{"points", points_in(gains), practises ? practice : 1};
  Review review{{points}};
  if (points.left() < 0) {
    review.findings.add(kWinterTraining,
                        {"a winter gives {} skill points, up to {}, or else one point", practice,
                         life.rules[Fig::mastery]});
  } else if (!practises) {
    review.findings.add(bar_training(life, *gains.front().item));
  }
  return review;
}

// How gladly a random samurai adds a point: to what is already strong, or nearly notable.
int appeal(const Life& life, const Quality& quality) {
  constexpr int kStatistic = 12;
  constexpr int kNearlyNotable = 8;
  const int value = life.scores()[quality];
  const int notable = life.rules[Fig::notable];
  if (quality.kind == Quality::Kind::statistic) return kStatistic * quality.favour;
  if (quality.kind == Quality::Kind::skill)
    return value >= life.rules[Fig::mastery] ? quality.favour : 0;
  const Trait* other = opposite_of(quality);
  if (other != nullptr && other->bushido) return 0;
  return value >= notable - 2 && value < notable ? kNearlyNotable * quality.favour : 1;
}

std::vector<const Quality*> known_qualities(const Life& life) {
  std::vector<const Quality*> known = life.rules.qualities;
  std::erase_if(known, [&](const Quality* each) { return !life.knows(*each); });
  return known;
}

void suggest_training(const Life& life, const std::vector<const Quality*>& offers, int practice,
                      Basket<Quality>& gains, Chance& chance) {
  constexpr int kGoodRoll = 4;
  if (gains.empty() && practice < kGoodRoll) {
    const auto weight = [&](const Quality& it) {
      const int gladly = appeal(life, it);
      return gladly > 0 && !bar_training(life, it) ? gladly : 0;
    };
    if (const Quality* one = chance.favoured(offers, weight)) return add_to(gains, *one);
  }
  const auto room = [&](const Quality& it) { return room_in(life, it, count_of(gains, it)); };
  const auto weight = [&](const Quality& it) {
    const int value = life.scores()[it] + 1;
    return room(it) > 0 ? it.favour * value * value : 0;
  };
  while (is_practice(life, gains) && points_in(gains) < practice) {
    const Quality* skill = chance.favoured(offers, weight);
    if (skill == nullptr) return;
    add_to(gains, *skill, std::min(room(*skill), practice - points_in(gains)));
  }
}

void take_gains(Life& life, const Ask& ask, const std::vector<const Quality*>& offers,
                Shop<Quality> shop, FunctionRef<void(const Lot<Quality>&)> take) {
  const auto figure = [&](const Quality& quality, int count) {
    return fmt::format("Now {}", life[quality] + count);
  };
  shop.offers = offers;
  shop.figure = figure;
  for (const Lot<Quality>& lot : life.play.pick(ask, shop)) take(lot);
}

// The two kinds of training that a basket of listed qualities cannot express.
bool train_passion(Life& life) {
  const bool lowers = life.play.is_pinned("lower");
  if (!lowers && !life.play.is_pinned("raise")) return false;
  const Measure passion = life.choose(lowers ? "lower" : "raise", {Quality::Kind::passion});
  const int highest = life.rules[Fig::highest_passion];
  if (!lowers && life[passion] >= highest) {
    life.play.require(
        Finding{&kWinterTraining, {"training cannot take {} past {}", passion.name, highest}});
  }
  life.change(passion, lowers ? -1 : 1, "training");
  return true;
}

void roll_for_check(Life& life, const Ask& ask, const Measure& measure) {
  const int die = life.play.roll(ask, d(kFaces));
  if (die > life[measure] || die == kFaces) {
    life.change(measure, 1, fmt::format("experience, roll {}", die));
  } else {
    life.scene.tell("{} stays {} (experience, roll {}).", measure.name, life[measure], die);
  }
}

void award_kao(Scene& scene, Samurai& samurai, const Rules& rules) {
  Life life(scene, samurai, rules);
  Play& play = scene.play;
  const Figure* deed = scene.for_all([&]() -> const Figure* {
    if (play.is_pinned("amount") && !play.is_pinned("deed")) return nullptr;
    return &play.choose("deed", rules.deeds, {.rank = [](const Figure&) { return 0; }});
  });
  const int amount = scene.for_all([&] {
    return play.number({"amount", "Kao"}, {1, kMostKao / 10}, deed != nullptr ? deed->value : 1);
  });
  life.gain_kao(amount, deed != nullptr ? uncapitalized(deed->name) + " deed" : "awarded");
  if (const int points = unspent_points(samurai, rules); points > 0) {
    scene.tell("{} has {} to spend.", life.name(), counted(points, "bonus point"));
  }
}

void spend_points(Scene& scene, Samurai& samurai, const Rules& rules) {
  Life life(scene, samurai, rules);
  const std::size_t before = scene.told.size();
  spend_bonus_points(life);
  if (scene.told.size() == before) scene.tell("No bonus point is spent.");
}

bool has_points(const Samurai& samurai, const Rules& rules) {
  return is_in_play(samurai, rules) && unspent_points(samurai, rules) > 0;
}

constexpr auto kKaoPins =
    std::to_array<PinHelp>({{"deed", "One of least, ordinary, heroic and extraordinary"},
                            {"amount", "The Kao, if not a deed's"}});
constexpr auto kPointPins =
    std::to_array<PinHelp>({{"bonus_points", "What is raised, as str,kenjutsu"}});

}  // namespace

void roll_experience(Life& life) {
  const auto scope = life.play.scope("experience");
  for (const Quality* each : std::exchange(life.career.checks, {})) {
    if (life.knows(*each)) roll_for_check(life, {each->id, {"Experience: {}", each->name}}, *each);
  }
  const std::vector<std::string> names = std::exchange(life.career.checked_passions, {});
  for (int i = 0; i < std::ssize(life.who.other_passions); ++i) {
    const Unlisted& passion = life.who.other_passions[i];
    if (std::ranges::count(names, passion.name) == 0) continue;
    roll_for_check(life, {"other_passion", i + 1, {"Experience: {}", passion.name}},
                   Measure(passion, i));
  }
}

// The die is rolled first, as in creation, so that the training is one choice.
void train(Life& life) {
  if (train_passion(life)) return;
  const int practice =
      life.play.roll({"practice", "Skill points on offer"}, life.rules.dice(PlayFig::training));
  const auto offers = known_qualities(life);
  const auto review = [&](const Basket<Quality>& it) {
    return review_training(life, it, practice);
  };
  const auto suggest = [&](Basket<Quality>& gains, Chance& chance) {
    suggest_training(life, offers, practice, gains, chance);
  };
  take_gains(life, {"training", {"Training: {} skill points, or +1 to anything", practice}}, offers,
             {.review = review, .suggest = suggest},
             [&](const Lot<Quality>& lot) { life.change(*lot.item, lot.count, "training"); });
}

void earn_annual_kao(Life& life, const Upkeep& upkeep) {
  const auto value = [&](const Quality& quality) {
    return life.knows(quality) ? life[quality] : 0;
  };
  Sum passions;
  for (const Measure& each : life.measures({Quality::Kind::passion})) {
    if (each.quality == nullptr) passions.add(life[each], each.name);
  }
  Sum sum = annual_kao(value, passions, life.has_bushido(), life.is_devout(), life.rules);
  sum.add(estate_kao(life.who, life.rules))
      .add(upkeep.kao, "upkeep")
      .add(life.scene.adjustment("annual_kao"), "the GM's adjustment");
  std::vector<std::string> terms;
  for (const Term& term : sum.terms()) {
    if (term.amount != 0) terms.push_back(fmt::format("{} {}", term.reason.str(), term.amount));
  }
  if (sum.total() <= 0) life.scene.tell("Nothing earns annual Kao.");
  life.gain_kao(sum.total(), "annual: " + join(terms));
}

void spend_bonus_points(Life& life) {
  // A lower adjustment takes back no point that was spent.
  life.career.kao_adjustment =
      std::clamp(life.scene.adjustment("kao"), life.career.kao_adjustment, kMostKao);
  const int points = std::max(unspent_points(life.who, life.rules), 0);
  if (points == 0 && !life.play.is_pinned("bonus_points")) return;
  const auto offers = known_qualities(life);
  const auto review = [&](const Basket<Quality>& spent) {
    Review found{{{"bonus points", points_in(spent), points}}};
    for (const auto& [quality, count] : spent)
      found.findings.add(bar_growth(life, *quality, count));
    if (points_in(spent) > points) {
      found.findings.add(kBonusPoints,
                         {"that is {} bonus points, of {}", points_in(spent), points});
    }
    return found;
  };
  const auto suggest = [&](Basket<Quality>& spent, Chance& chance) {
    const auto weight = [&](const Quality& it) {
      return bar_growth(life, it, count_of(spent, it) + 1) ? 0 : appeal(life, it);
    };
    for (int left = points - points_in(spent); left > 0; --left) {
      if (const Quality* next = chance.favoured(offers, weight)) add_to(spent, *next);
    }
  };
  take_gains(life, {"bonus_points", "Bonus points from Kao: each is +1 to anything"}, offers,
             {.review = review, .suggest = suggest}, [&](const Lot<Quality>& lot) {
               life.career.points_spent = std::min(life.career.points_spent + lot.count, kMostKao);
               life.change(*lot.item, lot.count, "bonus point");
             });
}

std::vector<Action> kao_actions() {
  return {
      action({"kao", "Gain Kao", "Growth", "Award Kao for a deed", kKaoPins}, award_kao,
             {is_in_play}),
      action({"bonus", "Spend bonus points", "Growth", "Spend the point of each 1,000 Kao",
              kPointPins},
             spend_points, {has_points}),
  };
}

}  // namespace kiai::samurai
