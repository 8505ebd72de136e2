#include <array>

#include "games/eotfm/actions.hpp"
#include "games/eotfm/fight.hpp"

// Initiative, and what a fighter does with a turn.
namespace kiai::eotfm {
namespace {

// The options of a turn. An attack has its position among the fighter's.
enum Deed { kWait = -1, kChangeForm = -2, kWorkMagic = -3, kFlee = -4, kYield = -5 };

bool is_up(const Fighter& fighter) { return fighter.fights() && fighter.hp > 0; }

void fall(Arena& arena, Field field, int who) {
  const bool spared = field.fight.knockout;
  field.fight.fighters[who].standing = spared ? Standing::down : Standing::dead;
  arena.tell("{} {}.", field.profiles[who].name, spared ? "is knocked out" : "dies");
}

// True if anyone was left standing without hit points.
bool let_fall(Arena& arena, Field field) {
  bool any = false;
  for (int at = 0; const Fighter& fighter : field.fight.fighters) {
    if (fighter.standing < Standing::down && fighter.hp == 0 && fighter.full_hp > 0) {
      fall(arena, field, at);
      any = true;
    }
    ++at;
  }
  return any;
}

void roll_hit_points(Arena& arena, Field field) {
  for (int at = 0; at < std::ssize(field.profiles); ++at) {
    const Profile& profile = field.profiles[at];
    if (!profile.hit_dice) continue;
    Fighter& fighter = field.fight.fighters[at];
    fighter.hp = fighter.full_hp =
        arena.roll(at, {"hp", at + 1, {"{}'s hit points", profile.name}}, *profile.hit_dice);
    arena.tell("{} has {} hp.", profile.name, fighter.hp);
  }
}

void roll_initiative(Arena& arena, Field field) {
  Fight& fight = field.fight;
  std::array<int, kSides> leaders{};
  for (int at = static_cast<int>(fight.fighters.size()); at-- > 0;) {
    Fighter& fighter = fight.fighters[at];
    fighter.turns = field.profiles[at].attacks_a_round;
    if (fighter.fights()) leaders[fighter.side] = at;
  }
  std::array<int, kSides> rolls{};
  for (int side = 0; side < kSides; ++side) {
    rolls[side] = arena.roll({"initiative", side + 1, {"Initiative of side {}", side + 1}},
                             field.rules.fight_figure[FightFig::initiative].dice);
  }
  arena.tell("Initiative: side 1 rolls {}, and side 2 rolls {}.", rolls[0], rolls[1]);
  // Both sides bid against the dice as they fell, so neither has the last word.
  std::array totals = rolls;
  for (int side = 0; side < kSides; ++side) {
    const int cost = rolls[1 - side] - rolls[side] + 1;
    if (cost > 0 && side_pays(arena, field, leaders[side], side == 0 ? "seize.1" : "seize.2",
                              "Seize the initiative", cost, /*usually=*/false))
      totals[side] += cost;
  }
  if (totals[0] == totals[1]) {
    fight.first.reset();
    return arena.tell("They strike together.");
  }
  fight.first = totals[0] > totals[1] ? 0 : 1;
  arena.tell("Side {} goes first.", *fight.first + 1);
}

void begin_round(Arena& arena, Field field) {
  // The GM may have taken away the last turn of a round in which all strike together.
  if (field.fight.round > 0 && let_fall(arena, field)) return;
  if (field.fight.round == 0) roll_hit_points(arena, field);
  if (++field.fight.round <= kLastRound) roll_initiative(arena, field);
}

// A fighter keeps to one foe. Otherwise a side spreads out: its third takes the other's third.
std::optional<int> usual_target(const Fight& fight, int who) {
  const std::vector<Fighter>& all = fight.fighters;
  const Fighter& own = all[who];
  if (own.target && is_up(all[*own.target])) return own.target;
  const auto is_foe = [&](const Fighter& it) { return it.side != own.side && is_up(it); };
  const auto is_ally = [&](const Fighter& it) { return it.side == own.side && it.fights(); };
  const auto foes = std::ranges::count_if(all, is_foe);
  if (foes == 0) return std::nullopt;
  auto place = std::count_if(all.begin(), all.begin() + who, is_ally) % foes;
  for (int at = 0;; ++at) {
    if (is_foe(all[at]) && place-- == 0) return at;
  }
}

int usual_deed(Field field, int who) {
  const Fighter& fighter = field.fight.fighters[who];
  const Profile& profile = field.profiles[who];
  const bool apart = field.fight.round <= field.fight.apart;
  if (!fighter.animal) return apart ? profile.best_missile.value_or(kWait) : profile.best;
  if (profile.best != kUnarmed && fighter.changes < profile.changes) return kChangeForm;
  return apart ? int{kWait} : kUnarmed;
}

Bar bar_attack(Field field, int who, int at) {
  const Attack& with = field.profiles[who].attacks[at];
  if (field.fight.fighters[who].animal && at != kUnarmed)
    return Finding{&kWeapons, "an animal holds no weapon"};
  if (!with.lacks.empty()) return Finding{&kWeapons, {"it needs {}", with.lacks}};
  if (!with.ranged && field.fight.round <= field.fight.apart)
    return Finding{&kWeapons, "the sides have not met yet"};
  return {};
}

void list_deeds(Menu& menu, Field field, int who) {
  const Fighter& fighter = field.fight.fighters[who];
  const Profile& profile = field.profiles[who];
  for (int at = 0; const Attack& with : profile.attacks) {
    menu.add(at, with.id, label_of(with.name),
             fmt::format("{:+} to hit; {}{:+} damage", with.to_hit, with.dice.str(), with.plus),
             bar_attack(field, who, at));
    ++at;
  }
  if (!profile.animal.empty()) {
    Bar bar;
    if (fighter.changes >= profile.changes)
      bar = Finding{&kChanges, "no change of form is left until sunrise"};
    menu.add(kChangeForm, "form", "Change form", "It takes the turn.", std::move(bar));
  }
  if (profile.magic) menu.add(kWorkMagic, "magic", "Work magic", "The GM enters the result.");
  menu.add(kWait, "wait", "Wait", "Or do something that is no attack.");
  menu.add(kFlee, "flee", "Flee");
  menu.add(kYield, "yield", "Yield");
}

void do_otherwise(Arena& arena, Field field, int who, int deed) {
  Fighter& fighter = field.fight.fighters[who];
  const Profile& profile = field.profiles[who];
  fighter.turns = 0;
  switch (deed) {
    case kChangeForm:
      fighter.animal = !fighter.animal;
      ++fighter.changes;
      return arena.tell("{} takes {} form.", profile.name,
                        fighter.animal ? std::string_view(profile.animal) : "human");
    case kWorkMagic:
      return arena.tell("{} works magic, and the GM says what it does.", profile.name);
    case kFlee:
      fighter.standing = Standing::fled;
      return arena.tell("{} flees.", profile.name);
    case kYield:
      fighter.standing = Standing::beaten;
      return arena.tell("{} yields.", profile.name);
    default:
      return arena.tell("{} {}.", profile.name,
                        field.fight.round <= field.fight.apart ? "closes in" : "makes no attack");
  }
}

void take_turn(Arena& arena, Field field, int who) {
  Fight& fight = field.fight;
  Fighter& fighter = fight.fighters[who];
  const Profile& profile = field.profiles[who];
  const std::optional<int> usual = usual_target(fight, who);
  if (fighter.held || !usual) {
    fighter.turns = 0;
    return arena.tell("{} {}.", profile.name, usual ? "loses the turn" : "has no foe left");
  }
  const int deed = arena.decide(who, "action", "Action", usual_deed(field, who),
                                [&](Menu& menu) { list_deeds(menu, field, who); });
  if (deed < 0) return do_otherwise(arena, field, who, deed);
  const int target = arena.decide(who, "target", "Target", *usual, [&](Menu& menu) {
    list_foes(menu, fight.fighters, field.profiles, who);
  });
  --fighter.turns;
  fighter.target = target;
  attack(arena, field, who, profile.attacks[deed], target);
  if (fight.first && fight.fighters[target].hp == 0) fall(arena, field, target);
}

}  // namespace

std::optional<int> whose_turn(const Fight& fight) {
  std::optional<int> later;
  for (int at = 0; const Fighter& fighter : fight.fighters) {
    if (fighter.turns > 0 && fighter.fights()) {
      if (fighter.side == fight.first.value_or(fighter.side)) return at;
      if (!later) later = at;
    }
    ++at;
  }
  return later;
}

void step(Arena& arena, Field field) {
  const std::optional<int> who = whose_turn(field.fight);
  if (!who) return begin_round(arena, field);
  take_turn(arena, field, *who);
  if (!field.fight.first && !whose_turn(field.fight)) let_fall(arena, field);
}

void hurt(Arena& arena, Field field, int who, int amount) {
  Fighter& fighter = field.fight.fighters[who];
  const std::string& name = field.profiles[who].name;
  fighter.hp = std::clamp(fighter.hp - amount, 0, fighter.full_hp);
  arena.tell("{} has {} hp.", name, fighter.hp);
  if (amount > 0 && fighter.hp == 0 && fighter.standing != Standing::dead) fall(arena, field, who);
  if (amount >= 0 || fighter.standing != Standing::down) return;
  fighter.standing = Standing::fighting;
  arena.tell("{} comes round.", name);
}

void conclude(Arena& arena, Field field) {
  let_fall(arena, field);
  for (int at = 0; arena.telling() && at < std::ssize(field.profiles); ++at) {
    const Profile& profile = field.profiles[at];
    if (field.fight.fighters[at].standing != Standing::dead || profile.return_chance <= 0) continue;
    arena.tell("{} may try to return as a hengeyokai, with a chance of {}%.", profile.name,
               *profile.return_chance);
  }
}

}  // namespace kiai::eotfm
