#include "games/oa/armor.hpp"
#include "games/oa/birth.hpp"
#include "games/oa/limits.hpp"
#include "games/oa/weapons.hpp"

namespace kiai::oa {
namespace {

constexpr int kMostTenths = 3;  // of one holding's income

// "Roll again" takes the next larger die, and past the d100 adds to it.
template <class R>
const R& roll_up(Play& play, const Ask& ask, const Table<R>& table, int sides) {
  constexpr std::array kLadder = {4, 6, 8, 10, 12, 20, 100};
  const R* row = &play.roll_on(ask, table, d(sides));
  const auto scope = play.scope(ask);
  for (int again = 1; row->again > 0; ++again) {
    const auto larger = std::ranges::upper_bound(kLadder, sides);
    const int plus = larger == kLadder.end() ? row->again_plus : 0;
    if (larger != kLadder.end()) sides = *larger;
    row = &play.roll_on({"again", again, "Roll again"}, table, d(sides), plus);
  }
  return *row;
}

// A random place in the top two rows. An empty place means the head.
int roll_holder(Play& play, const Clan& clan) {
  const bool top = play.roll({"row", "Who holds it: 1 the top row, 2 the father's"}, d(2)) == 1;
  int place = play.roll({"place", "The place in that row"}, d(8));
  const Family& family = clan.family;
  const std::optional<int> parent =
      top ? std::nullopt : family.parent_of(*family.parent_of(clan.self));
  for (int person = 0; person < std::ssize(family.people); ++person) {
    if (family.parent_of(person) == parent && --place == 0) return person;
  }
  return family.head;
}

// A share is of the best holding of the father, the grandfather or the head that has some to give.
bool take_share(const Clan& clan, Inheritance& share) {
  const std::optional<int> father = clan.family.parent_of(clan.self);
  int best_income = 0;
  int room = 0;
  for (int at = 0; at < std::ssize(clan.legacies); ++at) {
    const Legacy& legacy = clan.legacies[at];
    const bool close = legacy.holder == clan.family.head || legacy.holder == father ||
                       (father && legacy.holder == clan.family.parent_of(*father));
    int left = kMostTenths;
    for (const Inheritance& each : clan.inheritances) left -= each.holding == at ? each.count : 0;
    if (!legacy.holder || !close || left <= 0 || legacy.income.value_or(0) <= best_income) continue;
    best_income = *legacy.income;
    room = left;
    share.holding = at;
  }
  share.count = std::min(share.count, room);
  return share.holding.has_value();
}

bool is_inherited(const Clan& clan, const Item& item) {
  return std::ranges::any_of(clan.inheritances,
                             [&](const Inheritance& each) { return each.item == &item; });
}

const Item& choose_weapon(Play& play, const Rules& rules, const Character& character,
                          bool magical) {
  const Class& cls = *character.outward().class_;
  const auto bar = [&](const Weapon& weapon) -> Bar {
    if (magical && !weapon.melee)
      return Finding{&kWeapons, "A magical heirloom is a sword or other melee weapon"};
    return weapon_bar(character, weapon);
  };
  const auto weight = [&](const Weapon& weapon) {
    if (is_inherited(*character.birth.clan, weapon)) return 0;
    if (&weapon == cls.required_specialty) return 100'000;
    return weapon.stock == 1 || weapon.ammunition() ? liking(cls, weapon) : 0;
  };
  return play.choose({"weapon", "The heirloom weapon"}, rules.weapons,
                     {.bar = bar, .weight = weight});
}

// Whatever it is, it is an heirloom: one who may not wear it keeps it at home.
const Item& choose_armor(Play& play, const Rules& rules, const Character& character) {
  const auto weight = [&](const Armor& armor) {
    if (armor.area != Area::suit && armor.area != Area::torso) return 0;
    return armor_bar(character, armor) ? 1 : 10 * armor.steps;
  };
  return play.choose({"armor", "The heirloom armor"}, rules.armor, {.weight = weight});
}

const Item* choose_item(Play& play, const Rules& rules, const Character& character, Gift gift) {
  if (gift == Gift::weapon || gift == Gift::magic_weapon) {
    return &choose_weapon(play, rules, character, gift == Gift::magic_weapon);
  }
  if (gift == Gift::armor) return &choose_armor(play, rules, character);
  if (gift != Gift::horses) return nullptr;
  std::vector<const Item*> horses = rows_of<Item>(rules.livestock);
  std::erase_if(horses, [](const Item* animal) { return !animal->horse; });
  return horses.empty() ? nullptr : &play.choose({"horse", "The kind of horse"}, horses);
}

}  // namespace

void roll_ancestry(Play& play, const Rules& rules, const BirthRank& rank, Clan& clan) {
  bool head_holds = false;
  for (int roll = 1; roll <= rank.ancestry_rolls; ++roll) {
    const Ask ask("ancestry", roll);
    const Ancestry& row = roll_up(play, ask, rules.ancestry, rank.ancestry_die);
    if (row.id.empty()) continue;
    const auto scope = play.scope(ask);
    Legacy legacy{&row};
    if (!row.count.none())
      legacy.count = play.roll({"count", {"{}: how many", row.name}}, row.count);
    if (!row.income.none())
      legacy.income = play.roll({"income", {"{}: income", row.name}}, row.income);
    if (row.holding)
      legacy.holder = std::exchange(head_holds, true) ? roll_holder(play, clan) : clan.family.head;
    clan.legacies.push_back(legacy);
  }
}

void roll_birthrights(Play& play, const Rules& rules, Character& character) {
  Clan& clan = *character.birth.clan;
  const BirthRank& rank = *character.birth.rank;
  int rolls = std::max(rank.birthright_rolls - birth_order(clan), 0);
  for (const Legacy& legacy : clan.legacies) rolls += legacy.ancestry->birthrights;
  for (int roll = 1; roll <= rolls; ++roll) {
    const Ask ask("birthright", roll);
    const Birthright& row = roll_up(play, ask, rules.birthrights, rank.birthright_die);
    if (row.id.empty()) continue;
    const auto scope = play.scope(ask);
    Inheritance inheritance{&row, play.roll({"count", {"{}: how many", row.name}}, row.count)};
    inheritance.item = choose_item(play, rules, character, row.gift);
    if (row.gift != Gift::share || take_share(clan, inheritance))
      clan.inheritances.push_back(inheritance);
  }
}

}  // namespace kiai::oa
