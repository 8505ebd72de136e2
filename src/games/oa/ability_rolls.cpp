#include "games/oa/ability_rolls.hpp"

#include "base/words.hpp"
#include "games/oa/abilities.hpp"
#include "games/oa/hands.hpp"
#include "games/oa/limits.hpp"

namespace kiai::oa {
namespace {

// How often the ability step is repeated for a pinned race or class, before scores are raised.
constexpr int kTries = 200;

// The NPC methods count some faces as others, and so roll die by die.
int roll_score(Play& play, const Ask& ask, const Method& method, const std::vector<int>& faces) {
  if (faces.empty()) return play.roll(ask, method.dice);
  const auto scope = play.scope(ask);
  int total = 0;
  for (int die = 1; die <= method.dice.count; ++die) {
    total += faces[play.roll({"die", die}, d(method.dice.sides)) - 1];
  }
  return total;
}

Hand roll_hand(Play& play, const Method& method, const Outline& outline, int rolls_each) {
  Hand hand;
  for (const Ability ability : kAbilities) {
    if (outline.scores[ability] != 0) continue;
    const bool for_class =
        !method.class_faces.empty() && class_limits(outline, ability).least_by != nullptr;
    const std::vector<int>& faces = for_class ? method.class_faces : method.faces;
    for (int roll = 1; roll <= rolls_each; ++roll) {
      if (method.arrangement == Arrangement::free) {
        const int number = static_cast<int>(hand.size()) + 1;
        hand.push_back(
            {roll_score(play, {"score", number, {"Ability roll {}", number}}, method, faces)});
      } else {
        const Ask ask = rolls_each == 1
                            ? Ask(id_of(ability), name_of(ability))
                            : Ask(id_of(ability), roll, {"{}, roll {}", name_of(ability), roll});
        hand.push_back({roll_score(play, ask, method, faces), ability});
      }
    }
  }
  return hand;
}

std::string_view id_of_roll(int roll) {
  static const auto ids = [] {
    std::array<std::string, kHighestScore + 1> all;
    for (int each = 0; each <= kHighestScore; ++each) all[each] = std::to_string(each);
    return all;
  }();
  return ids.at(roll);
}

// Places rolls on abilities. Where no roll qualified, nothing is barred and scores are raised.
class Placing {
 public:
  Placing(Play& play, const Outline& outline, bool qualified)
      : play_(play), outline_(outline), needs_(outline, play), qualified_(qualified) {}

  Abilities place(const std::vector<Hand>& hands) {
    Hand hand = hands.size() == 1 ? hands.front() : choose_set(hands);
    Abilities abilities{.scores = outline_.scores};
    const auto scope = play_.scope("assign");
    for (const Ability ability : priority()) {
      if (abilities.scores[ability] != 0) continue;
      const int roll = abilities.rolled[ability] = take(hand, ability);
      abilities.scores[ability] = final_score(outline_, ability, needs_.nearest(ability, roll));
      abilities.raised = abilities.raised || needs_.nearest(ability, roll) != roll;
    }
    return abilities;
  }

 private:
  // Whatever a class needs is met in any case, so a ninja's scores go where the other class gains.
  [[nodiscard]] const std::vector<Ability>& priority() const {
    return outline_.outward()->priority;
  }

  Hand choose_set(const std::vector<Hand>& hands) {
    std::vector<std::pair<std::string, std::string>> words;
    for (const Hand& hand : hands) {
      std::vector<std::string> scores;
      for (const auto& [value, only] : hand)
        scores.push_back(fmt::format("{} {}", label_of(id_of(*only)), value));
      words.emplace_back(std::to_string(words.size() + 1), join(scores));
    }
    const auto option = [&](int i) { return Option{words[i].first, words[i].second}; };
    const auto bar = [&](int i) { return qualified_ ? needs_.bar(hands[i]) : Bar(); };
    const auto worth = [&](int i) {
      int total = 0;
      for (const auto& [value, only] : hands[i]) {
        total += value * static_cast<int>(priority().end() - std::ranges::find(priority(), *only));
      }
      return total;
    };
    const Options options{static_cast<int>(hands.size()), option};
    return hands[play_.choose({"set", "The set to keep"}, options, {.bar = bar, .rank = worth})];
  }

  // Takes the ability's roll out of the hand.
  int take(Hand& hand, Ability ability) {
    const auto is_open = [&](const Roll& roll) { return !roll.only || *roll.only == ability; };
    const auto without = [&](int value) {
      Hand rest = hand;
      rest.erase(std::ranges::find_if(
          rest, [&](const Roll& it) { return it.value == value && is_open(it); }));
      return rest;
    };
    boost::container::static_vector<int, kMostInHand> values;
    for (const Roll& roll : hand) {
      if (is_open(roll) && std::ranges::count(values, roll.value) == 0)
        values.push_back(roll.value);
    }
    std::ranges::sort(values, std::greater());
    needs_.settle(ability);

    const auto option = [&](int i) { return Option{id_of_roll(values[i])}; };
    const auto bar = [&](int i) {
      if (!qualified_) return Bar();
      const Bar own = needs_.bar(ability, values[i]);
      return own ? own : needs_.bar(without(values[i]));
    };
    // The best score, without wasting a higher roll on one that is capped.
    const auto rank = [&](int i) {
      const int score = final_score(outline_, ability, needs_.nearest(ability, values[i]));
      return qualified_ ? 100 * score - values[i] : values[i];
    };
    const Ask ask(id_of(ability), {"The roll to put on {}", name_of(ability)});
    const Options options{static_cast<int>(values.size()), option};
    const int value =
        values[values.size() == 1 ? 0 : play_.choose(ask, options, {.bar = bar, .rank = rank})];
    hand = without(value);
    return value;
  }

  Play& play_;
  const Outline& outline_;
  Needs needs_;
  bool qualified_;
};

Abilities set_by_gm(Play& play, const Method& method, const Outline& outline) {
  Abilities abilities{.scores = outline.scores};
  const Needs needs(outline, play);
  const auto scope = play.scope("assign");
  for (const Ability ability : kAbilities) {
    if (abilities.scores[ability] != 0) continue;
    const auto score = [&](int roll) {
      return final_score(outline, ability, needs.nearest(ability, roll));
    };
    const auto suggestion = [&](Chance& chance) { return score(chance.roll(method.dice)); };
    abilities.scores[ability] = play.number({id_of(ability), name_of(ability)},
                                            {score(1), score(kHighestScore)}, suggestion);
  }
  return abilities;
}

// The last character's honor goes on the scores that were not set, as far as their limits allow.
void spend_bequest(Play& play, Outline& outline, Abilities& abilities) {
  const auto scope = play.scope("bonus");
  for (const Ability ability : outline.outward()->priority) {
    const int limit =
        std::min(race_limits(outline, ability).most, class_limits(outline, ability).most);
    const int most =
        std::min({outline.bequest, kMostBequeathed, limit - abilities.scores[ability]});
    if (most <= 0 || outline.scores[ability] != 0) continue;
    const Ask ask(id_of(ability), {"Points of honor on {}", name_of(ability)});
    const int added = play.number(ask, {0, most}, most);
    (abilities.bequeathed ? *abilities.bequeathed : abilities.bequeathed.emplace())[ability] =
        added;
    abilities.scores[ability] += added;
    outline.bequest -= added;
  }
}

std::optional<int> roll_percentile(Play& play, const Outline& outline, int strength) {
  const bool allowed = may_have_exceptional_strength(*outline.outward(), strength);
  const std::optional<std::string_view> written = play.pin_text("str");
  if (const auto slash = written.value_or("").find('/'); slash != std::string_view::npos) {
    const auto digits = written->substr(slash + 1);
    const auto number = digits == "00" ? 100 : to_integer(digits).value_or(0);
    if (number < 1 || number > 100) refuse("str: a percentile is 01 to 00, not \"{}\".", digits);
    if (!allowed)
      refuse(
          "str: only a warrior with Strength 18 has a percentile (Oriental Adventures, Table 1).");
    return number;
  }
  if (!allowed) return std::nullopt;
  return play.roll({"str_percentile", "Exceptional Strength"}, d(100));
}

}  // namespace

std::vector<Hand> roll_hands(Play& play, const Method& method, const Outline& outline) {
  const auto scope = play.scope("rolls");
  if (method.arrangement != Arrangement::whole_sets)
    return {roll_hand(play, method, outline, method.rolls)};
  std::vector<Hand> hands;
  for (int set = 1; set <= method.rolls; ++set) {
    const auto set_scope = play.scope({"set", set});
    hands.push_back(roll_hand(play, method, outline, 1));
  }
  return hands;
}

Abilities roll_abilities(Play& play, const Rules& rules, Outline& outline) {
  const auto first = [&](const Method& method) {
    return &method == rules.methods.rows.data() ? 1 : 0;
  };
  const Method& method =
      play.choose({"method", "How to roll abilities"}, rules.methods, {.rank = first});
  const bool class_first = method.arrangement == Arrangement::by_gm || !method.class_faces.empty();
  // Even without rolls, a race may be unable to reach what a class needs.
  const auto reachable = [&](const Outline& each) { return Needs(each, play).unreachable(); };
  if (class_first) choose_race_and_class(play, rules, Prospects(play, rules, reachable), outline);

  Abilities abilities;
  if (method.arrangement == Arrangement::by_gm) {
    abilities = set_by_gm(play, method, outline);
  } else {
    std::vector<Hand> hands;
    const auto suffice = [&](const Outline& each) {
      // An alignment changes nothing about the rolls, unless it is pinned and so comes first.
      const bool again = each.alignment != outline.alignment;
      return again || each.race == nullptr ? Bar() : Needs(each, play).bar(hands);
    };
    const Prospects with_rolls(play, rules, suffice);
    const bool qualified = play.retry(kTries, [&] {
      hands = roll_hands(play, method, outline);
      return !with_rolls.obstacle(outline);
    });
    if (!class_first) {
      choose_race_and_class(play, rules, qualified ? with_rolls : Prospects(play, rules, reachable),
                            outline);
    }
    abilities = Placing(play, outline, qualified).place(hands);
  }

  if (outline.bequest > 0) spend_bequest(play, outline, abilities);
  abilities.str_percentile = roll_percentile(play, outline, abilities.scores.str);
  abilities.com_set = play.pinned_number("com", {-20, 30});
  if (!abilities.com_set) abilities.com_roll = play.roll({"com_roll", "Comeliness"}, d(3, 6));
  return abilities;
}

}  // namespace kiai::oa
