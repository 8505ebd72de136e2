#include "games/touhou/duel.hpp"

#include "base/words.hpp"
#include "games/touhou/blows.hpp"
#include "games/touhou/limits.hpp"
#include "games/touhou/patterns.hpp"

namespace kiai::touhou {
namespace {

constexpr int kMostCardsEach = 20;

BOOST_DEFINE_ENUM_CLASS(Challenger, toss, side_1, side_2)

// Whether she would win by attacking first, if every attack did what it promises.
bool wins_by_leading(const Combatant& who, const Combatant& foe) {
  const auto blow = [](const Combatant& by) {
    const int card = best_card(by);
    return card == kNoCard ? 0 : by.stock(card).promise;
  };
  const std::array blows = {blow(who), blow(foe)};
  std::array pools = {100 * who.now.pool, 100 * foe.now.pool};
  for (int by = 0;; by = 1 - by) {
    pools[by] -= 100 * who.rules[Measure::card_pool];
    pools[1 - by] -= blows[by];
    if (pools[1 - by] <= 0) return by == 0;
    if (pools[by] <= 0) return by == 1;
  }
}

void prepare(const Combatant& who, const Combatant& foe) {
  who.now.pool = who.fight.duel.pool;
  who.now.bombs = who.rules[Measure::bombs];
  plan_volleys(who, foe);
  for (int at = 0; at < who.arms(); ++at) {
    const Arm& card = who.is.arms[at];
    who.stock(at).known = card.is_card() && (who.fight.duel.rematch ||
                                             among(foe.is.faced, Faced{card.name, card.design}));
  }
}

void open(Arena& arena, Field field) {
  Duel& duel = field.fight.duel;
  for (const int at : {0, 1}) roll_hit_points({arena, field, at});
  const int challenger = duel.challenger
                             ? *duel.challenger
                             : arena.roll({"toss", "Which side is the challenger"}, d(2)) - 1;
  const Combatant chooser(arena, field, duel.rematch ? challenger : 1 - challenger);
  arena.tell("{} challenges {} to a {} for {}. Each has a pool of {}.",
             field.profiles[challenger].name, field.profiles[1 - challenger].name,
             duel.rematch ? "rematch" : "duel", duel.wager, duel.pool);
  const int leads = arena.decide(chooser.at, "first", "Attack first, or defend first?",
                                 chooser.now.leads ? 1 : 0, [](Menu& menu) {
                                   menu.add(1, "attack", "Attack first");
                                   menu.add(0, "defend", "Defend first");
                                 });
  arena.tell("{} chooses to {} first.", chooser.is.name, leads == 1 ? "attack" : "defend");
  duel.attacker = leads == 1 ? chooser.at : 1 - chooser.at;
}

void lose(const Combatant& who, const char* how) {
  who.arena.tell("{} {}, and loses.", who.is.name, how);
  who.now.standing =
      who.now.wounds.state >= State::unconscious || who.crippled() ? Fate::down : Fate::beaten;
}

bool has_a_card(const Combatant& who) {
  for (int at = 0; at < who.arms(); ++at) {
    if (who.is.arms[at].is_card() && hindrance(who, at) == nullptr) return true;
  }
  return false;
}

const char* cannot_draw(const Combatant& who) {
  if (who.now.pool <= 0) return "has an empty pool";
  if (who.now.wounds.state >= State::unconscious) return "is knocked out";
  if (who.crippled()) return "has an ability score at 0";
  if (who.now.ailments.paralyzed > 0) return "is paralyzed";
  if (who.now.ailments.incapacitated > 0) return "is still incapacitated";
  if (who.now.held) return "cannot act";
  return has_a_card(who) ? nullptr : "has no card to draw";
}

void declare(const Combatant& by) {
  constexpr int kDecline = -2;
  constexpr int kSurrender = -3;
  begin_turn(by);
  if (const char* reason = cannot_draw(by)) return lose(by, reason);
  const int card = by.arena.decide(by.at, "action", "Which card?", best_card(by), [&](Menu& menu) {
    for (int at = 0; at < by.arms(); ++at) {
      const Arm& arm = by.is.arms[at];
      if (!arm.is_card()) continue;
      menu.add(at, fmt::format("card-{}", at + 1), arm.name,
               fmt::format("Rank {}, {}", arm.rank, numbers_of(arm, arm.duel_bonus)),
               bar_arm(by, at));
    }
    menu.add(kDecline, "decline", "Draw no card", "Who does not draw, loses");
    menu.add(kSurrender, "surrender", "Surrender", "As leaving range or hiding is");
  });
  if (card < 0) return lose(by, card == kDecline ? "draws no card" : "surrenders");
  Duel& duel = by.fight.duel;
  duel.card = card;
  duel.volley = choose_volley(by, card);
  duel.declared = true;
  by.now.pool -= by.rules[Measure::card_pool];
  if (by.arena.telling()) {
    by.arena.tell("{} declares {} with {}, leaving a pool of {}.{}", by.is.name,
                  called(by.is.arms[card]), names_of(duel.volley, by.rules), by.now.pool,
                  by.now.pool <= 0 ? " It is a final attack." : "");
  }
  fire(by, card);
}

void answer(const Combatant& by, const Combatant& who) {
  Duel& duel = by.fight.duel;
  defend(by, who);
  duel.declared = false;
  by.stock(*duel.card).known = true;
  by.now.seeking = duel.volley.has(Danmaku::seeking) ? by.now.seeking + 1 : 0;
  recover(by);
  recover(who);
  // A final attack that empties the other pool wins.
  if (who.now.pool <= 0) return lose(who, "has an empty pool");
  if (by.now.pool <= 0) lose(by, "has an empty pool");
}

}  // namespace

Bar bar_duel(const Fight& fight, Profiles profiles) {
  if (fight.fighters.size() != 2 || fight.fighters[0].side == fight.fighters[1].side)
    return Finding{&law::kDuel, "A duel is one against one"};
  for (const Profile& profile : profiles) {
    if (std::ranges::none_of(profile.arms, &Arm::is_card))
      return Finding{&law::kDuel, {"{} has no spell card", profile.name}};
  }
  return std::nullopt;
}

void agree_on_terms(Play& play, Field field) {
  const Rules& rules = field.rules;
  Duel& duel = field.fight.duel;
  duel.pool = rules[Measure::card_pool] *
              play.number({"cards", "Cards each"}, {1, kMostCardsEach},
                          std::min(rules[Measure::usual_cards], kMostCardsEach));
  duel.wager =
      play.text("wager", [](Chance& /*chance*/) { return std::string("bragging rights"); });
  const Range in_range{0, rules[Figure::card_range]};
  field.fight.distance = play.number({"distance", "Feet apart"}, in_range,
                                     std::min(rules[Measure::duel_distance], in_range.high));
  const auto challenger = play.choose<Challenger>(
      "challenger", {.rank = [](Challenger it) { return it == Challenger::toss ? 1 : 0; }});
  if (challenger != Challenger::toss) {
    const int side = challenger == Challenger::side_1 ? 0 : 1;
    duel.challenger = field.fight.fighters[0].side == side ? 0 : 1;
  }
  duel.rematch = play.confirm({"rematch", "A rematch: each knows the other's cards"}, 0);
  duel.exhibition = play.confirm({"exhibition", "An exhibition: bombs are free"}, 0);

  Arena arena(play);
  const Combatant first(arena, field, 0);
  const Combatant second(arena, field, 1);
  prepare(first, second);
  prepare(second, first);
  first.now.leads = wins_by_leading(first, second);
  second.now.leads = wins_by_leading(second, first);
}

int best_card(const Combatant& who, int but) {
  const auto merit = [&](int at) { return exhausts(who, at) ? -1 : who.stock(at).promise; };
  int best = kNoCard;
  for (int at = 0; at < who.arms(); ++at) {
    if (at == but || !who.is.arms[at].is_card() || hindrance(who, at) != nullptr) continue;
    if (best == kNoCard || merit(at) > merit(best)) best = at;
  }
  return best;
}

int next_in_duel(const Fight& fight) {
  return fight.round == 0 ? *fight.duel.attacker : 1 - *fight.duel.attacker;
}

void step_duel(Arena& arena, Field field) {
  Fight& fight = field.fight;
  Duel& duel = fight.duel;
  if (!duel.attacker) return open(arena, field);
  const Combatant next(arena, field, next_in_duel(fight));
  if (duel.declared) return answer(next.other(*duel.attacker), next);
  duel.attacker = next.at;
  duel.card.reset();
  if (++fight.round <= kLastRound) declare(next);
}

}  // namespace kiai::touhou
