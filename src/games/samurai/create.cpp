#include "games/samurai/family.hpp"
#include "games/samurai/kao.hpp"
#include "games/samurai/limits.hpp"
#include "games/samurai/spending.hpp"
#include "rules/play.hpp"

namespace kiai::samurai {
namespace {

using Origin = Scores::Origin;

std::vector<Given> read_pins(Play& play, const Rules& rules) {
  std::vector<Given> given;
  for (const Quality* quality : rules.qualities) {
    const auto value = play.pinned_number(quality->key, {0, kHighestGiven});
    if (!value) continue;
    const auto other = std::ranges::find(given, opposite_of(*quality), &Given::quality);
    if (other == given.end()) {
      given.push_back({quality, *value});
    } else if (other->value + *value != kPairTotal) {
      refuse("{} and {} must add up to {}, not {} ({}). Set only one of them.",
             other->quality->name, quality->name, kPairTotal, other->value + *value,
             quality->cite().source);
    }
  }
  return given;
}

// Step 2. It comes first here, as it sets the limits of step 1.
void choose_culture(Play& play, Samurai& samurai, const Rules& rules) {
  const auto bar = [&](const Culture& culture) -> Bar {
    for (const auto& [quality, value] : samurai.given) {
      if (quality->kind != Quality::Kind::statistic) continue;
      if (Bar found = bar_value(*quality, value, culture, rules)) return found;
    }
    return {};
  };
  const Culture& culture =
      play.choose("culture", rules.cultures,
                  {.bar = bar, .weight = [](const Culture& each) { return each.favour; }});
  for (const auto& [quality, value] : samurai.given) {
    play.require(bar_value(*quality, value, culture, rules));
  }
  samurai.culture = &culture;
  samurai.religion = &play.choose("religion", rules.religions);
  samurai.region =
      play.text({"region", "Home province"}, [&](Chance& it) { return culture.regions->draw(it); });
}

void roll(Play& play, Samurai& samurai, const Quality& quality, Dice dice) {
  if (samurai.is_given(quality)) return;
  samurai.rolls.push_back(
      {&quality, play.roll({quality.id, std::string_view(quality.name)}, dice)});
}

// Step 1.
void make_statistics(Play& play, Samurai& samurai, const Rules& rules) {
  const Method usual = play.is_pinned("statistics") ? Method::bought : Method::rolled;
  const auto rank = [&](Method method) { return method == usual ? 1 : 0; };
  samurai.method = play.choose<Method>({"method", "Statistics"}, {.rank = rank});
  if (samurai.method == Method::rolled) {
    const auto scope = play.scope("statistic_roll");
    for (const Statistic& each : rules.statistics) roll(play, samurai, each, each.dice);
    return;
  }
  auto offers = rows_of<Statistic>(rules.statistics);
  std::erase_if(offers, [&](const Statistic* each) { return samurai.is_given(*each); });
  const auto review = [&](const Basket<Statistic>& bought) {
    return review_purchase(bought, samurai, rules);
  };
  const auto suggest = [&](Basket<Statistic>& bought, Chance& chance) {
    suggest_purchase(bought, chance, samurai, rules);
  };
  const auto figure = [&](const Statistic& each, int /*count*/) {
    return fmt::format("{} {:+}", samurai.culture->name,
                       count_of(samurai.culture->modifiers, each));
  };
  samurai.bought =
      play.pick<Statistic>({"statistics", "Statistics, before the culture's modifiers"},
                           {offers, review, suggest, nullptr, figure});
}

// Step 4. One question settles the side of all thirteen pairs.
void roll_traits(Play& play, Samurai& samurai, const Rules& rules) {
  const auto scope = play.scope("trait_roll");
  auto offers = rows_of<Trait>(rules.traits);
  std::erase_if(offers, [&](auto* each) { return each->left_hand() || samurai.is_given(*each); });
  const Basket<Trait> right = play.pick<Trait>(
      {"right_hand", "Traits to roll in place of their opposites"},
      {offers, [](const Basket<Trait>&) { return Review(); }, [](Basket<Trait>&, Chance&) {}});
  for (const Trait& trait : rules.traits) {
    if (!trait.left_hand()) continue;
    const Trait& side = count_of(right, *trait.opposite) > 0 ? *trait.opposite : trait;
    roll(play, samurai, side, rules.figure[Fig::trait_roll].dice);
  }
}

// Step 5.
void roll_passions(Play& play, Samurai& samurai, const Rules& rules) {
  const auto scope = play.scope("passion_roll");
  for (const Passion& passion : rules.passions) roll(play, samurai, passion, passion.dice);
}

// Step 6.
void choose_name(Play& play, Samurai& samurai) {
  samurai.sex = play.choose<Sex>("sex", {.weight = [](Sex it) { return it == Sex::male ? 5 : 1; }});
  samurai.name = Name::from(play.text({"name", "Name, the family's first"}, [&](Chance& chance) {
    return draw_name(chance, *samurai.culture, samurai.sex);
  }));
  samurai.looks = play.pinned_text("looks").value_or("");
}

// Step 8b.
void choose_characteristic(Play& play, Samurai& samurai, const Rules& rules) {
  samurai.characteristic =
      &play.choose({"characteristic", "Family characteristic"}, rules.characteristics);
}

Basket<Quality> spend(Play& play, const Ask& ask, std::span<const Quality* const> offers,
                      const Scores& before, Spender::Reviewer review,
                      FunctionRef<void(Spender&)> plan) {
  const auto suggest = [&](Basket<Quality>& basket, Chance& chance) {
    Spender spender(basket, chance, review, before);
    plan(spender);
  };
  const auto figure = [&](const Quality& quality, int count) {
    return fmt::format("Now {}", before[quality] + count);
  };
  return play.pick<Quality>(ask, {offers, review, suggest, nullptr, figure});
}

// Step 8c.
void spend_skill_points(Play& play, Samurai& samurai, Scores& scores) {
  samurai.skill_points = spend(
      play, "skill_points", rows_of<Quality>(scores.rules().skills), scores,
      [&](const Basket<Quality>& spent) { return review_skill_points(spent, scores); },
      [](Spender& spender) { spender.spend_skill_points(); });
  scores.add(samurai.skill_points, Origin::points);
}

// Step 8d. The die is rolled first, so that a whole year is one choice.
void train(Play& play, Samurai& samurai, Scores& scores) {
  const Rules& rules = scores.rules();
  const int until = std::min(samurai.age, rules[Fig::last_age]);
  for (int age = rules[Fig::first_age] + 1; age <= until; ++age) {
    const auto scope = play.scope({"year", age});
    Year& year = samurai.years.emplace_back();
    year.practice = play.roll({"practice", {"Age {}: skill points on offer", age}},
                              rules.figure[Fig::practice].dice);
    const Text label(
        "Age {}: {} of these: the skill points, or +1 to a statistic, a trait, a passion or a "
        "skill of {} or more",
        age, rules[Fig::benefits], rules[Fig::mastery]);
    year.gains = spend(
        play, {"gains", label}, rules.qualities, scores,
        [&](const Basket<Quality>& it) { return review_year(it, year.practice, age, scores); },
        [&](Spender& spender) { spender.spend_year(until - age + 1); });
    scores.add(year.gains, Origin::training);
  }
}

// Step 9.
void take_service(Play& play, Samurai& samurai, const Scores& scores) {
  const Rules& rules = scores.rules();
  samurai.liege = play.text("liege", [&](Chance& chance) {
    return samurai.liege.empty() ? draw_name(chance, *samurai.culture, Sex::male) : samurai.liege;
  });
  samurai.given_kao = play.pinned_number("kao", {0, kMostKao / 10});
  if (bonus_points_earned(0, kao_of(samurai, rules).total(), rules) == 0) return;
  samurai.bonus_points = spend(
      play, {"bonus_points", "Bonus points from Kao: each is +1 to anything"}, rules.qualities,
      scores,
      [&](const Basket<Quality>& it) { return review_bonus_points(it, samurai.age, scores); },
      [](Spender& spender) { spender.spend_bonus_points(); });
}

}  // namespace

std::string draw_name(Chance& chance, const Culture& culture, Sex sex) {
  const std::string family = culture.families->draw(chance);
  return family + ' ' + (sex == Sex::male ? culture.men : culture.women)->draw(chance);
}

Samurai create(Play& play, const Rules& rules) {
  Samurai samurai;
  samurai.given = read_pins(play, rules);
  choose_culture(play, samurai, rules);
  make_statistics(play, samurai, rules);
  roll_family(play, samurai, rules);
  roll_traits(play, samurai, rules);
  roll_passions(play, samurai, rules);
  choose_name(play, samurai);
  choose_characteristic(play, samurai, rules);

  Scores scores = Scores::at_birth(samurai, rules);
  spend_skill_points(play, samurai, scores);
  samurai.age =
      play.number("age", {rules[Fig::first_age], rules[Fig::last_age]}, rules[Fig::usual_age]);
  train(play, samurai, scores);
  take_service(play, samurai, scores);
  return samurai;
}

Samurai raise_heir(Play& play, Samurai heir, const Rules& rules) {
  heir.given = read_pins(play, rules);
  for (const auto& [quality, value] : heir.given) {
    play.require(bar_value(*quality, value, *heir.culture, rules));
  }
  make_statistics(play, heir, rules);
  roll_family(play, heir, rules);
  roll_traits(play, heir, rules);
  roll_passions(play, heir, rules);
  if (!heir.characteristic) choose_characteristic(play, heir, rules);

  Scores scores = Scores::at_birth(heir, rules);
  spend_skill_points(play, heir, scores);
  train(play, heir, scores);
  take_service(play, heir, scores);
  return heir;
}

}  // namespace kiai::samurai
