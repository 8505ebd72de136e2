#include "games/samurai/spending.hpp"

#include <array>

#include "games/samurai/kao.hpp"
#include "games/samurai/limits.hpp"

namespace kiai::samurai {
namespace {

// Nobody gives more years than this to an ideal.
constexpr int kNear = 5;
// A skill that is worth rolling.
constexpr int kUseful = 10;

template <class Q>
const Q* draw(Chance& chance, const Table<Q>& table, const auto& weight) {
  const int at = chance.weighted(static_cast<int>(table.rows.size()),
                                 [&](int i) { return weight(table.rows[i]); });
  return at < 0 ? nullptr : &table.rows[at];
}

// Grows fast with the value, so that strengths draw more points than weaknesses.
int strength(int value) {
  const int held = std::min(value, kPairTotal);
  return held * held;
}

}  // namespace

void suggest_purchase(Basket<Statistic>& bought, Chance& chance, const Samurai& samurai,
                      const Rules& rules) {
  const auto room = [&](const Statistic& each) {
    return !samurai.is_given(each) && count_of(bought, each) < buyable(each, *samurai.culture).high;
  };
  for (const Statistic& each : rules.statistics) {
    if (samurai.is_given(each)) continue;
    add_to(bought, each, std::max(buyable(each, *samurai.culture).low - count_of(bought, each), 0));
  }
  for (auto left = review_purchase(bought, samurai, rules).budgets[0].left(); left > 0; --left) {
    const auto weight = [&](const Statistic& each) { return room(each) ? each.favour : 0; };
    const Statistic* next = draw(chance, rules.statistics, weight);
    if (next == nullptr) return;
    add_to(bought, *next);
  }
}

Spender::Spender(Basket<Quality>& basket, Chance& chance, Reviewer review, const Scores& before)
    : basket_(basket),
      chance_(chance),
      review_(review),
      before_(before),
      rules_(before.rules()),
      now_(review(basket)) {}

int Spender::value(const Quality& quality) const {
  return before_[quality] + count_of(basket_, quality);
}

bool Spender::can_practise(const Quality& skill) const {
  return before_[skill] > 0 && value(skill) < rules_[Fig::mastery] &&
         !before_.samurai().is_given(skill);
}

bool Spender::raise(const Quality& quality, int points) {
  add_to(basket_, quality, points);
  Review after = review_(basket_);
  if (after.findings.size() > now_.findings.size()) {
    add_to(basket_, quality, -points);
    return false;
  }
  now_ = std::move(after);
  return true;
}

// Draws again for as long as the rules refuse what was drawn.
template <class Q>
bool Spender::raise_one(const Table<Q>& table, const auto& weight) {
  std::vector<const Q*> refused;
  const auto open = [&](const Q& each) { return has(refused, each) ? 0 : weight(each); };
  while (const Q* next = draw(chance_, table, open)) {
    if (raise(*next)) return true;
    refused.push_back(next);
  }
  return false;
}

bool Spender::raise_statistic() {
  return raise_one(rules_.statistics, [&](const Statistic& each) {
    return each.favour * (value(each) < kUseful ? 2 : 1);
  });
}

// A trait on its way to being notable, unless that would cost an ideal.
bool Spender::raise_trait() {
  const auto current = [&](const Quality& each) { return value(each); };
  const Religion& religion = *before_.samurai().religion;
  const bool devout = short_of_devotion(current, religion, rules_) <= kNear;
  return raise_one(rules_.traits, [&](const Trait& each) {
    if (each.opposite->bushido || (devout && has(religion.virtues, *each.opposite))) return 0;
    const int lean = std::max(value(each) - kPairTotal / 2, 0);
    return each.favour * (value(each) < rules_[Fig::notable] ? strength(lean) * lean : lean);
  });
}

bool Spender::raise_passion() {
  return raise_one(rules_.passions, [&](const Passion& each) {
    return each.favour * (value(each) < rules_[Fig::notable] ? strength(value(each)) : kUseful);
  });
}

bool Spender::raise_mastery() {
  return raise_one(rules_.skills, [&](const Skill& each) {
    return value(each) >= rules_[Fig::mastery] ? each.favour : 0;
  });
}

bool Spender::reach_for_ideal(int chances) {
  const auto current = [&](const Quality& each) { return value(each); };
  const auto near = [&](int lacking) { return lacking > 0 && lacking <= std::min(chances, kNear); };
  const Religion& religion = *before_.samurai().religion;
  if (near(short_of_devotion(current, religion, rules_))) {
    return raise_one(rules_.traits, [&](const Trait& each) {
      return has(religion.virtues, each) && value(each) < rules_[Fig::virtue] ? 1 : 0;
    });
  }
  return near(short_of_bushido(current, rules_)) &&
         raise_one(rules_.traits, [&](const Trait& each) {
           const bool spoils = has(religion.virtues, *each.opposite) &&
                               value(*each.opposite) == rules_[Fig::virtue];
           return each.bushido && !spoils ? strength(value(each)) : 0;
         });
}

// Raises one skill after another, each to somewhere between `least` and mastery.
void Spender::practise(const auto& weight, int least) {
  const int mastery = rules_[Fig::mastery];
  const auto open = [&](const Skill& each) { return can_practise(each) ? weight(each) : 0; };
  while (points_left() > 0) {
    const Skill* next = draw(chance_, rules_.skills, open);
    if (next == nullptr) return;
    const int goal = chance_.between(std::clamp(least, value(*next) + 1, mastery), mastery);
    if (!raise(*next, std::min(goal - value(*next), points_left()))) return;
  }
}

void Spender::spend_skill_points() {
  const int mastery = rules_[Fig::mastery];
  const auto is_arm = [&](const Skill& each) {
    return each.use == Use::weapon && value(each) >= mastery;
  };
  practise(
      [&](const Skill& each) {
        const bool wanted = each.use == Use::weapon && std::ranges::none_of(rules_.skills, is_arm);
        return wanted ? each.favour * value(each) : 0;
      },
      mastery);
  practise([&](const Skill& each) { return each.favour * value(each); }, kUseful);
}

void Spender::spend_year(int years_left) {
  reach_for_ideal(years_left);
  // A poor roll is often passed over.
  if (points_left() > 2 || chance_.percent(50)) {
    const auto weight = [&](const Skill& each) {
      return each.favour * strength(value(each)) * (value(each) > kUseful / 2 ? value(each) : 1);
    };
    practise(weight, rules_[Fig::mastery]);
  }
  constexpr std::array kBenefits = {&Spender::raise_statistic, &Spender::raise_mastery,
                                    &Spender::raise_trait, &Spender::raise_passion};
  std::array weights = {8, 4, 3, 2};
  while (now_.budgets.back().left() > 0) {
    const int next = chance_.weighted(weights.size(), [&](int i) { return weights[i]; });
    if (next < 0) return practise([](const Skill& each) { return each.favour; }, kUseful);
    if (!(this->*kBenefits[next])() || !rules_.rulings.repeat_benefits) weights[next] = 0;
  }
}

void Spender::spend_bonus_points() {
  while (points_left() > 0) {
    const bool spent = reach_for_ideal(points_left()) ||
                       (chance_.percent(60) && raise_statistic()) ||
                       (chance_.percent(30) && raise_passion()) || raise_mastery() ||
                       raise_one(rules_.skills, [](const Skill& each) { return each.favour; });
    if (!spent) return;
  }
}

}  // namespace kiai::samurai
