#include "games/touhou/fight.hpp"

#include "base/words.hpp"
#include "games/touhou/air.hpp"
#include "games/touhou/card.hpp"
#include "games/touhou/combat.hpp"
#include "games/touhou/condition.hpp"
#include "games/touhou/duel.hpp"
#include "games/touhou/limits.hpp"
#include "games/touhou/modest.hpp"

namespace kiai::touhou {
namespace {

void add_ailments(std::vector<std::string>& words, const Fighter& now) {
  const Ailments& ailments = now.ailments;
  for (const auto& [rounds, what] : {std::pair{ailments.paralyzed, "Paralyzed"},
                                     {ailments.blinded, "Blinded"},
                                     {ailments.sickened, "Sickened"},
                                     {ailments.exorcised, "No regeneration"}}) {
    if (rounds > 0) words.push_back(fmt::format("{} for {}", what, counted(rounds, "round")));
  }
  if (ailments.incapacitated > 0) words.emplace_back("Incapacitated");
  if (ailments.burning > 0) words.emplace_back("Burning");
  for (const Ability ability : kAbilities) {
    if (const int lost = ailments.weakened[ability]; lost > 0)
      words.push_back(fmt::format("{} -{}", name_of(ability), lost));
  }
  if (now.wounds.subdual > 0) words.push_back(fmt::format("{} subdual", now.wounds.subdual));
  if (now.wounds.state == State::disabled) words.emplace_back("Disabled");
  if (now.wounds.state == State::dying) words.emplace_back(now.stable ? "Stable" : "Dying");
}

void add_stocks(std::vector<std::string>& words, const Fight& fight, const Profile& profile,
                const Fighter& now) {
  for (std::size_t at = 0; at < profile.arms.size(); ++at) {
    const Arm& arm = profile.arms[at];
    const Stock& stock = fight.stocks[now.first_stock + at];
    if (stock.bombed || stock.jammed) {
      words.push_back(fmt::format("{} {}", arm.name, stock.bombed ? "spent" : "jammed"));
    } else if (arm.shots > 0 && stock.used > 0) {
      words.push_back(
          fmt::format("{}: {} left", arm.name, counted(arm.shots - stock.used, "shot")));
    }
  }
}

void ask_who_is_incorporeal(Play& play, Field field) {
  Fight& fight = field.fight;
  fight.incorporeal =
      play.choose<Sides>({"incorporeal", "Which side is incorporeal"},
                         {.rank = [](Sides it) { return it == Sides::none ? 1 : 0; }});
  for (int at = 0; Fighter & fighter : fight.fighters) {
    const Profile& profile = field.profiles[at++];
    const bool fades =
        !profile.insubstantial.empty() &&
        play.confirm({"insubstantial", at, {"{} is insubstantial", profile.name}}, 0);
    if (fades || is_incorporeal(fight, fighter.side)) fighter.incorporeal = true;
  }
}

// The most ranks that she can have in this fight; -1 if any of her wings is damaged.
int highest_rank(const Profile& profile) {
  std::vector ranks = {profile.wings.ranks};
  if (const auto& broom = profile.broom)
    ranks.insert(ranks.end(), {broom->without.ranks, broom->boosted.value_or(Wings()).ranks});
  return std::ranges::min(ranks) < 0 ? -1 : std::ranges::max(ranks);
}

bool is_among(std::optional<int> position, std::size_t size) {
  return !position || (*position >= 0 && std::cmp_less(*position, size));
}

bool is_sound(Set<Danmaku> kinds) {
  return kinds.bits >= 0 && kinds.bits < 1 << ids_of<Danmaku>().size();
}

bool is_sound(const Fighter& now, const Profile& profile, const Fight& fight) {
  const auto is_sound_arm = [&](const Arm& arm) {
    return is_among(arm.then, profile.arms.size()) && is_sound(arm.patterns) &&
           Range{0, kMostCardRank}.contains(arm.rank) && Range{0, 1'000}.contains(arm.area);
  };
  return is_modest(profile, kMostInAFight) && std::ranges::all_of(profile.arms, is_sound_arm) &&
         Range{1, 1'000}.contains(profile.level) &&
         Range{0, 1'000}.contains(highest_rank(profile)) && now.first_stock >= 0 &&
         now.first_stock + profile.arms.size() <= fight.stocks.size() &&
         is_among(now.target, fight.fighters.size()) && now.seeking >= 0 &&
         is_among(now.track.heading, kHeadings) && now.track.height >= 0 &&
         (!profile.broom || profile.broom->ceiling > 0) &&
         Range{1, std::max(highest_rank(profile), 1)}.contains(now.track.rank) &&
         Range{0, profile.temporary.value_or(0)}.contains(now.temporary_spent.value_or(0)) &&
         Range{0, kMostDamage}.contains(now.wounds.damage) &&
         Range{0, now.wounds.damage}.contains(now.wounds.unhealing);
}

bool has_sound_duel(const Fight& fight, Profiles profiles) {
  const Duel& duel = fight.duel;
  if (fight.mode != Mode::duel) return true;
  if (profiles.size() != 2 || !is_among(duel.attacker, 2) || !is_among(duel.challenger, 2))
    return false;
  if (!duel.card) return !duel.declared;
  return duel.attacker && fight.round > 0 && is_sound(duel.volley.kinds) &&
         is_among(duel.card, profiles[*duel.attacker].arms.size());
}

bool has_sound_order(const Fight& fight) {
  std::vector<int> sorted = fight.order;
  std::ranges::sort(sorted);
  for (int at = 0; at < std::ssize(sorted); ++at) {
    if (sorted[at] != at) return false;
  }
  return sorted.size() <= fight.fighters.size() && is_among(fight.next, sorted.size() + 1);
}

}  // namespace

void set_up(Play& play, Field field) {
  Fight& fight = field.fight;
  const auto bar = [&](Mode mode) -> Bar {
    if (mode == Mode::duel) return bar_duel(fight, field.profiles);
    const auto flies = [](const Profile& it) { return it.wings.ranks > 0; };
    if (mode == Mode::ordinary || std::ranges::any_of(field.profiles, flies)) return std::nullopt;
    return Finding{&law::kAir, "Nobody here has Flight or a broomstick"};
  };
  fight.mode =
      play.choose<Mode>({"mode", "The kind of fight"},
                        {.bar = bar, .rank = [](Mode it) { return -static_cast<int>(it); }});
  fight.no_armor = play.confirm({"no_armor", "No armor or force fields"}, 0);
  ask_who_is_incorporeal(play, field);
  if (fight.mode == Mode::duel) agree_on_terms(play, field);
  if (fight.mode == Mode::air) ask_about_the_air(play, field);
}

void step(Arena& arena, Field field) {
  field.fight.mode == Mode::duel ? step_duel(arena, field) : step_combat(arena, field);
}

void conclude(Arena& arena, Field field) {
  const Fight& fight = field.fight;
  if (fight.mode != Mode::duel || fight.fighters[0].fights() == fight.fighters[1].fights()) return;
  arena.tell("{} wins the wager: {}.", field.profiles[fight.fighters[0].fights() ? 0 : 1].name,
             fight.duel.wager);
}

void hurt(Arena& arena, Field field, int fighter, int amount) {
  const Combatant who(arena, field, fighter);
  roll_hit_points(who);
  if (amount >= 0) return wound(who, {amount});
  if (!who.duels()) return mend(who, -amount, /*own_ground=*/true);
  who.now.pool = std::min(who.now.pool - amount, field.fight.duel.pool);
  arena.tell("{}'s pool is at {}.", who.is.name, who.now.pool);
}

// The loser asks for the rematch.
void remember(Fight& fight, const Fight& earlier) {
  if (fight.mode != Mode::duel) return;
  for (std::size_t at = 0; at < std::min(fight.stocks.size(), earlier.stocks.size()); ++at)
    fight.stocks[at].known = fight.stocks[at].known || earlier.stocks[at].known;
  for (const int at : {0, 1}) {
    fight.fighters[at].experience = earlier.fighters[at].experience;
    if (!earlier.fighters[at].fights()) fight.duel.challenger = at;
  }
  fight.duel.rematch = true;
}

std::optional<int> whose_turn(const Fight& fight) {
  if (fight.mode != Mode::duel) return next_in_combat(fight);
  return fight.duel.attacker ? std::optional(next_in_duel(fight)) : std::nullopt;
}

std::vector<std::string> status(const Fight& fight, const Profile& profile, int fighter) {
  const Fighter& now = fight.fighters[fighter];
  std::vector<std::string> words;
  if (now.standing == Fate::dead) return words;
  if (fight.mode == Mode::duel) {
    words.push_back(fmt::format("Pool {} of {}", now.pool, fight.duel.pool));
    words.push_back(counted(now.bombs, "bomb"));
  }
  if (fight.mode == Mode::air && now.fights() && std::cmp_less(fighter, fight.order.size())) {
    words.push_back(whereabouts(fight, now.track));
    if (now.track.spinning) words.emplace_back("Out of control");
    if (now.track.load != Load::light) words.push_back(label_of(id_of(now.track.load)) + " load");
  }
  if (profile.broom && now.broom) {
    const int left = profile.broom->hp - now.broom->damage;
    words.push_back(
        left <= 0 ? "Broomstick wrecked"
                  : fmt::format("Broomstick {} hp{}", left, now.broom->boosted ? ", boosted" : ""));
  }
  if (now.incorporeal.value_or(false)) words.emplace_back("Incorporeal");
  add_ailments(words, now);
  if (now.wounds.ep_spent > 0)
    words.push_back(fmt::format("{} EP", profile.ep - now.wounds.ep_spent));
  if (profile.temporary) words.push_back(counted(temporary_left(profile, now), "temporary point"));
  if (now.field_worn > 0)
    words.push_back(fmt::format("Force field {}", profile.guard.force_field - now.field_worn));
  add_stocks(words, fight, profile, now);
  return words;
}

std::optional<Spotlight> spotlight(const Fight& fight, Profiles profiles) {
  const Duel& duel = fight.duel;
  if (fight.mode != Mode::duel || !duel.card) return std::nullopt;
  const auto& card = profiles[*duel.attacker].arms[*duel.card];
  if (card.picture.empty()) return std::nullopt;
  return Spotlight{*duel.attacker, card.picture, card.name};
}

void verify(const Fight& fight, Profiles profiles) {
  const auto has_sound_plan = [](const Stock& stock) { return is_sound(stock.usual.kinds); };
  bool sound = is_modest(fight, kMostInAFight) && fight.round >= 0 && fight.square >= 1 &&
               has_sound_order(fight) && has_sound_duel(fight, profiles) &&
               std::ranges::all_of(fight.stocks, has_sound_plan);
  for (std::size_t at = 0; sound && at < profiles.size(); ++at)
    sound = is_sound(fight.fighters[at], profiles[at], fight);
  if (!sound) refuse("The fight is damaged: one of its numbers is out of range.");
}

}  // namespace kiai::touhou
