#include "games/touhou/patterns.hpp"

#include <bit>

#include "base/words.hpp"
#include "games/touhou/blows.hpp"
#include "games/touhou/limits.hpp"

namespace kiai::touhou {
namespace {

void for_each(Set<Danmaku> kinds, const auto& visit) {
  for (auto bits = static_cast<unsigned>(kinds.bits); bits != 0; bits &= bits - 1)
    visit(static_cast<Danmaku>(std::countr_zero(bits)));
}

int copies(const Volley& volley, Danmaku kind) {
  if (kind == Danmaku::flower) return volley.flowers;
  if (kind == Danmaku::laser) return volley.lasers;
  return volley.has(kind) ? 1 : 0;
}

void add(Volley& volley, Danmaku kind) {
  volley.kinds.add(kind);
  ++volley.count;
  volley.flowers += kind == Danmaku::flower ? 1 : 0;
  volley.lasers += kind == Danmaku::laser ? 1 : 0;
}

// Whether one more can go with those that the attack has.
Bar bar_pattern(const Arm& card, const Volley& volley, Danmaku kind, const Rules& rules) {
  const Pattern& pattern = rules[kind];
  const auto bar = [](Text reason) { return Finding{&law::kPatterns, std::move(reason)}; };
  if (pattern.rank > card.rank) return bar({"It takes a card of rank {}", pattern.rank});
  if (!card.patterns.has(kind)) {
    if (pattern.property) return bar({"It takes a card with {}", pattern.property->name});
    if (pattern.composition) return bar({"It takes a card of {}", pattern.composition->name});
  }
  if (pattern.pattern && (!pattern.pattern->kind || !volley.has(*pattern.pattern->kind)))
    return bar({"It goes with {}", pattern.pattern->name});
  if (!card.patterns.has(kind)) return bar("This card cannot make it");
  const bool repeats = kind == Danmaku::flower || kind == Danmaku::laser;
  if (copies(volley, kind) >= std::min(pattern.most, repeats ? card.rank : 1))
    return bar("The attack has as many as it can");
  if (volley.count >= card.rank) return bar("The card has no room for another");
  return std::nullopt;
}

// Flowers go first, so that each but the last pattern of all has a next one to help.
void add_flowers(Aim& aim, const Combatant& by, const Volley& volley, bool alone) {
  const Pattern& flower = by.rules[Danmaku::flower];
  aim.bonus += flower.extra * std::min(volley.flowers, volley.count - 1);
  if (!alone) {
    aim.bonus += flower.bonus * volley.flowers;
    return;
  }
  aim.bonus += flower.extra * (volley.flowers - 1);
  const int times = std::min(by.is.level, by.rules[Measure::flower_dice]);
  aim.flower = d(std::min(flower.alone.count * times, dice::kMostTableDice), flower.alone.sides);
}

// In twentieths of a point on the attack roll.
int worth(const Combatant& by, const Arm& card, const Volley& volley, const Combatant& who) {
  const Rules& rules = by.rules;
  const Aim aim = aim_of(by, card, volley);
  int total = 20 * aim.bonus;
  for (const Dice dice : {aim.flower, aim.fast_bullets, aim.spiral})
    total += 10 * (dice.min() + dice.max());
  const auto fails = [&](Save save, int dc) {
    if (save == Save::fortitude && !who.lives()) return 0;
    return std::clamp(dc - save_bonus(who, save) - 1, 1, 19);
  };
  const int dex = std::max(who.modifier(Ability::dex), 0);
  const auto hampers = [&](Danmaku kind) {
    const Pattern& pattern = rules[kind];
    switch (kind) {
      case Danmaku::banishing:
        return who.is.evil ? 20 * pattern.extra * card.rank : 0;
      case Danmaku::blinding:
        return fails(Save::fortitude, pattern.dc) * (dex + rules[Measure::blind_defense]);
      case Danmaku::counterspiral:
        return volley.count > 2 ? fails(Save::reflex, pattern.dc) * (dex + who.is.guard.ranged) : 0;
      case Danmaku::flaming_swarm:
        return 10 * std::clamp(who.modifier(Ability::int_), 0, std::max(pattern.extra, 0));
      case Danmaku::funnel_cloud:
        if (by.fight.distance > pattern.extra) return 0;
        return fails(Save::fortitude, rules[Measure::hurricane_dc]) * rules[Measure::hurricane];
      case Danmaku::hypnotizing:
        return who.is.guard.proof.has(Proof::mind) ? 0 : fails(Save::will, pattern.dc) * 10;
      case Danmaku::lightning_sprite:
      case Danmaku::mystic_resonance:
        return 60;
      case Danmaku::ice_9:
      case Danmaku::seeking:
        return 20;
      case Danmaku::vortex:
        return who.is.guard.dodge ? 20 : 0;
      default:
        return 0;
    }
  };
  for_each(volley.kinds, [&](Danmaku kind) { total += hampers(kind); });
  return total;
}

// Tries every set of kinds, with a second Laser and without, and Flowers in the places left.
Volley best_volley(const Combatant& by, const Arm& card, const Combatant& who) {
  Volley best;
  int most = 0;
  const auto take = [&](Volley& volley, Danmaku kind) {
    const bool open = !bar_pattern(card, volley, kind, by.rules);
    if (open) add(volley, kind);
    return open;
  };
  const auto weigh = [&](Volley volley) {
    while (volley.flowers > 0 && take(volley, Danmaku::flower)) {
    }
    if (const int value = worth(by, card, volley, who); value > most) {
      best = volley;
      most = value;
    }
  };
  const int all = card.patterns.bits;
  for (int some = all; some != 0; some = (some - 1) & all) {
    if (std::popcount(static_cast<unsigned>(some)) > card.rank) continue;
    Volley volley;
    for_each({some}, [&](Danmaku kind) { take(volley, kind); });
    weigh(volley);
    if (volley.lasers > 0 && take(volley, Danmaku::laser)) weigh(volley);
  }
  return best;
}

Volley weave_by_hand(const Combatant& by, const Arm& card) {
  constexpr int kDone = -1;
  Volley volley;
  const auto list = [&](Menu& menu) {
    menu.add(kDone, "done", "No more");
    for (const Pattern& pattern : by.rules.patterns) {
      if (!pattern.kind) continue;
      menu.add(static_cast<int>(*pattern.kind), pattern.id, pattern.name, pattern.about,
               bar_pattern(card, volley, *pattern.kind, by.rules));
    }
  };
  while (volley.count < card.rank) {
    const auto scope = by.play.scope({"pattern", volley.count + 1});
    const int kind = by.arena.decide(by.at, "kind", "Add a pattern", kDone, list);
    if (kind == kDone) break;
    add(volley, static_cast<Danmaku>(kind));
  }
  return volley;
}

}  // namespace

Aim aim_of(const Combatant& by, const Arm& card, const Volley& volley) {
  const Rules& rules = by.rules;
  Aim aim{std::max(volley.count - 1, 0) * rules[Measure::further_pattern]};
  int simple_kinds = 0;
  for_each(volley.kinds, [&](Danmaku kind) { simple_kinds += rules[kind].rank == 1 ? 1 : 0; });
  for_each(volley.kinds, [&](Danmaku kind) {
    const Pattern& pattern = rules[kind];
    if (kind == Danmaku::flower) return add_flowers(aim, by, volley, simple_kinds == 1);
    aim.bonus += pattern.bonus + (volley.has(Danmaku::fast_bullets) ? pattern.with_fast : 0);
    if (kind == Danmaku::fast_bullets) {
      aim.fast_bullets = pattern.dice;
      aim.bonus += by.modifier(Ability::dex);
    } else if (kind == Danmaku::spiral) {
      aim.spiral = simple_kinds == 1 ? pattern.alone : pattern.dice;
    } else if (kind == Danmaku::laser) {
      aim.bonus += pattern.extra * (volley.lasers - 1);
    } else if (kind == Danmaku::burst) {
      aim.bonus += pattern.extra * card.area;
    } else if (kind == Danmaku::grid) {
      aim.bonus += pattern.extra * card.rank;
    } else if (kind == Danmaku::seeking) {
      const int doubled = pattern.bonus * (1 << std::min(by.now.seeking, 10));
      aim.bonus += std::min(doubled, pattern.extra) - pattern.bonus;
    }
  });
  return aim;
}

int roll_aim(const Combatant& by, const Aim& aim) {
  int total = aim.bonus;
  const auto roll = [&](const char* key, Danmaku kind, Dice dice) {
    if (dice.none()) return;
    const int rolled = by.roll(key, dice);
    total += rolled;
    if (by.arena.telling())
      by.arena.tell("{} adds {} on {}.", by.rules[kind].name, rolled, dice.str());
  };
  roll("flower", Danmaku::flower, aim.flower);
  roll("fast_bullets", Danmaku::fast_bullets, aim.fast_bullets);
  roll("spiral", Danmaku::spiral, aim.spiral);
  return total;
}

void plan_volleys(const Combatant& by, const Combatant& who) {
  for (int at = 0; at < by.arms(); ++at) {
    const Arm& card = by.is.arms[at];
    if (!card.is_card()) continue;
    Stock& stock = by.stock(at);
    stock.usual = best_volley(by, card, who);
    stock.promise = promise(card, card.duel_bonus + worth(by, card, stock.usual, who) / 20, who) *
                    chance_to_affect(by, card, who) / 100;
  }
}

Volley choose_volley(const Combatant& by, int card) {
  enum Way { kBest, kByHand, kNone };
  const Volley& usual = by.stock(card).usual;
  const int way = by.arena.decide(by.at, "patterns", "Which patterns?", kBest, [&](Menu& menu) {
    menu.add(kBest, "best", capitalized(names_of(usual, by.rules)), "The best against this foe");
    menu.add(kByHand, "choose", "Choose them one by one");
    menu.add(kNone, "none", "None");
  });
  if (way == kBest) return usual;
  return way == kByHand ? weave_by_hand(by, by.is.arms[card]) : Volley();
}

std::string names_of(const Volley& volley, const Rules& rules) {
  std::vector<std::string> names;
  for_each(volley.kinds, [&](Danmaku kind) {
    const int count = copies(volley, kind);
    names.push_back(count == 1 ? rules[kind].name
                               : fmt::format("{} × {}", rules[kind].name, count));
  });
  return names.empty() ? "no pattern" : list_of(names);
}

}  // namespace kiai::touhou
