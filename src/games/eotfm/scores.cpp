#include "games/eotfm/scores.hpp"

namespace kiai::eotfm {
namespace {

constexpr Cite kSet{"Set in advance"};
constexpr Cite kPaper{"Copied from paper"};
constexpr Cite kReborn{"Empire of the Flaming Moon, Hengeyokai", Status::base};
constexpr Cite kBackgrounds{"Empire of the Flaming Moon, step 6"};

// After the switch.
Sum rolled(const Character& character, const Roll& roll) {
  Sum sum(count_of(character.rolls, roll), "rolled", roll.cite());
  if (!character.switched) return sum;
  const auto [first, second] = *character.switched;
  if (&roll != first && &roll != second) return sum;
  const Roll& other = &roll == first ? *second : *first;
  sum.bring_to(count_of(character.rolls, other), {"switched with {}", other.name}, roll.cite());
  return sum;
}

// A value that was set, with the modifiers that are part of it.
Sum net_of(int value, const Sum& modifiers) {
  Sum sum(value - modifiers.total(), "set", kSet);
  sum.add(modifiers);
  return sum;
}

// A final value from paper. If there is none, `neutral` stands in the sums that need one.
Sum on_paper(const Character& character, Stat stat, int neutral) {
  const auto value = character.given_value(stat);
  if (value && character.visit) return {*value, "brought along", {"From another campaign"}};
  return value ? as_written(*value) : Sum(neutral, "not known", kPaper);
}

Sum gained_on_paper(const Paper& paper, Stat stat) {
  Sum sum;
  for (const Basket<Boon>* basket : {&paper.features, &paper.advancements}) {
    for (const auto& [boon, count] : *basket) {
      if (boon->stat != stat) continue;
      // Holding a feature twice adds nothing.
      sum.add(std::int64_t{boon->amount} * (boon->about.empty() ? count : 1),
              std::string_view(boon->name), boon->cite());
    }
  }
  if (stat == Stat::pow) sum.add(paper.pow_bonus.value_or(0), "bonuses", kPaper);
  if (stat == Stat::attack_forms) sum.add(std::ssize(paper.attack_forms), "as written", kPaper);
  if (stat == Stat::defense_forms) sum.add(std::ssize(paper.defense_forms), "as written", kPaper);
  return sum;
}

}  // namespace

Sum as_written(int value) { return {value, "as written", kPaper}; }

Abilities::Abilities(const Character& character, const Rules& rules) {
  for (const Roll& roll : rules.rolls) {
    if (is_ability(roll.stat)) (*this)[roll.stat] = ability(character, roll.stat, rules).total();
  }
}

Sum gained(const Character& character, Stat stat) {
  if (character.paper) return gained_on_paper(*character.paper, stat);
  Sum sum;
  for (const Step& step : character.path) {
    int amount = 0;
    for (const Gain& gain : step.gains) amount += gain.boon->stat == stat ? gain.boon->amount : 0;
    if (amount == 0) continue;
    const auto changed = [&](const Gain& it) {
      return it.boon->stat == stat && !it.boon->pack.empty();
    };
    const auto by_pack = std::ranges::find_if(step.gains, changed);
    sum.add(amount, std::string_view(step.fate->name),
            by_pack == step.gains.end() ? step.fate->cite() : by_pack->boon->cite());
  }
  return sum;
}

Sum gained_in_play(const Character& character, Stat stat) {
  const int amount = character.career ? character.career->gained(stat) : 0;
  Sum sum;
  if (amount == 0) return sum;
  const bool awarded = stat == Stat::honor || stat == Stat::infamy || stat == Stat::home_honor;
  const Cite cite{stat == Stat::money ? "Dealings in play"
                  : awarded           ? "Empire of the Flaming Moon, step 7"
                                      : "Empire of the Flaming Moon, step 8"};
  const char* gain = awarded || stat == Stat::money ? "gained in play" : "advancement";
  sum.add(amount, amount < 0 ? "spent in play" : gain, cite);
  return sum;
}

Sum gained_ever(const Character& character, Stat stat) {
  Sum sum = gained(character, stat);
  if (stat == Stat::attack && character.visit)
    sum.add(character.visit->attack, "class and level", {"From another campaign"});
  if (character.career) sum.add(gained_in_play(character, stat));
  return sum;
}

namespace {

Sum first_tally(const Character& character, Stat stat) {
  Sum gains = gained(character, stat);
  if (character.paper && gains.terms().empty()) {
    return as_written(character.given_value(stat).value_or(0));
  }
  if (const auto value = character.given_value(stat)) return net_of(*value, gains);
  return gains.terms().empty() ? Sum(0, "none from the life path", kBackgrounds) : std::move(gains);
}

Sum first_ability(const Character& character, Stat stat, const Rules& rules) {
  constexpr int kAverage = 10;
  if (const Beast* beast = character.beast()) {
    return {std::ranges::find(beast->scores, stat, &Given::stat)->value, "reborn", kReborn};
  }
  if (character.paper) return on_paper(character, stat, kAverage);
  const Sum gains = gained(character, stat);
  if (const auto value = character.given_value(stat)) return net_of(*value, gains);
  Sum sum = rolled(character, rules.roll_for(stat));
  sum.add(gains);
  const Figure& lowest = rules.figure[Fig::lowest_score];
  const Figure& highest = rules.figure[Fig::highest_score];
  if (sum.total() < lowest.value) sum.bring_to(lowest.value, "the lowest score", lowest.cite());
  if (sum.total() > highest.value) sum.bring_to(highest.value, "the highest score", highest.cite());
  return sum;
}

Sum first_hit_points(const Character& character, const Sum& con_bonus, const Rules& rules) {
  if (const Beast* beast = character.beast()) return {beast->hp, "reborn", kReborn};
  if (character.paper) return on_paper(character, Stat::hp, 1);
  Sum modifiers = con_bonus;
  modifiers.add(gained(character, Stat::hp));
  if (const auto value = character.given_value(Stat::hp)) return net_of(*value, modifiers);
  const Cite cite = rules.figure[Fig::hit_die].cite();
  Sum sum(character.hit_die, "rolled", cite);
  sum.add(modifiers);
  if (sum.total() < 1) sum.bring_to(1, "at least 1", {cite.source, Status::own});
  return sum;
}

Sum with_play(Sum first, const Character& character, Stat stat) {
  if (character.career) first.add(gained_in_play(character, stat));
  return first;
}

}  // namespace

Sum tally(const Character& character, Stat stat) {
  return with_play(first_tally(character, stat), character, stat);
}

Sum ability(const Character& character, Stat stat, const Rules& rules) {
  return with_play(first_ability(character, stat, rules), character, stat);
}

Sum hit_points(const Character& character, const Sum& con_bonus, const Rules& rules) {
  return with_play(first_hit_points(character, con_bonus, rules), character, Stat::hp);
}

Sum bonus(const Abilities& abilities, Stat stat, const Rules& rules) {
  const Bonus& row = rules.bonuses.at(abilities[stat]);
  return {row.bonus, {"{} {}", rules.roll_for(stat).name, abilities[stat]}, row.cite()};
}

Sum pow_of(const Character& character, const Abilities& abilities, const Rules& rules) {
  const Figure& less = rules.figure[Fig::pow_less];
  Sum sum;
  for (const Stat stat :
       {abilities.higher(Stat::con, Stat::cha), abilities.higher(Stat::int_, Stat::wis)}) {
    sum.add(abilities[stat], std::string_view(rules.roll_for(stat).name), less.cite());
  }
  sum.add(-less.value, "threshold", less.cite()).add(gained_ever(character, Stat::pow));
  return sum;
}

Sum slots(const Abilities& abilities, const Rules& rules) {
  const Stat stat = abilities.higher(Stat::str, Stat::con);
  return {abilities[stat],
          std::string_view(rules.roll_for(stat).name),
          {"Empire of the Flaming Moon, step 5"}};
}

Sum starting_money(const Character& character, const Rules& rules) {
  if (character.paper) return on_paper(character, Stat::money, 0);
  const Figure& times = rules.figure[Fig::money_times];
  const int roll = rolled(character, rules.roll_for(Stat::money)).total();
  Sum sum(std::int64_t{roll} * times.value, {"rolled ({} × {})", roll, times.value}, times.cite());
  sum.add(gained(character, Stat::money));

  // Each factor works on the whole, so that only the last result is rounded.
  const std::int64_t whole = std::clamp<std::int64_t>(sum.wide_total(), 0, kMostMoney);
  int doublings = 0;
  const auto apply = [&](const Chapter& chapter) {
    if (chapter.cash == Cash::same) return;
    doublings += chapter.cash == Cash::half ? -1 : 1;
    const int shift = std::min(std::abs(doublings), 30);
    sum.bring_to(
        std::min<std::int64_t>(doublings < 0 ? whole >> shift : whole << shift, kMostMoney),
        {"{} ({})", chapter.cash == Cash::half ? "halved" : "doubled", chapter.name},
        chapter.cite());
  };
  const SocialClass* applied = nullptr;
  for (const auto& [fate, among, gains] : character.path) {
    const bool own_table = fate->table == among->childhood || fate->table == among->adolescence;
    if (own_table && (std::exchange(applied, among) != among || rules.rulings.halve_twice)) {
      apply(*among);
    }
    apply(*fate);
  }
  return sum;
}

}  // namespace kiai::eotfm
