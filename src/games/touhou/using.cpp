#include "base/words.hpp"
#include "games/touhou/actions.hpp"
#include "games/touhou/broomstick.hpp"
#include "games/touhou/limits.hpp"
#include "games/touhou/reserves.hpp"

// Using potions, items, single-use cards and a broomstick's spells.
namespace kiai::touhou {
namespace {

// A design or a card by its place, or else something from a table.
struct Usable {
  std::string id;
  std::string_view name;
  Reserve reserve;
  std::size_t at = 0;
  bool card = false;
  const Offer* thing = nullptr;
  const Offer* payer = nullptr;  // whose reserve it is
  int price = 1;
};

std::vector<Usable> usables(const Character& who, const Rules& rules) {
  std::vector<Usable> all;
  for (std::size_t i = 0; i < who.items.size(); ++i) {
    const Item& item = who.items[i];
    if (item.spell || item.type->design == Design::potion)
      all.push_back({std::to_string(all.size() + 1), item.name, reserve_of(item), i});
  }
  for (std::size_t i = 0; i < who.cards.size(); ++i) {
    if (who.cards[i].single_use)
      all.push_back({std::to_string(all.size() + 1), who.cards[i].name, {}, i, true});
  }
  const Basket<Offer> things = Build(who, rules).possessions();
  const BroomModel* broom = broomstick_in(things).model;
  for (const auto& [thing, count] : things) {
    const bool rune = thing->aisle == Aisle::rune && broom != nullptr;
    if (!rune && (thing->aisle != Aisle::wondrous || capacity(*thing, rules) == 0)) continue;
    const Offer* payer = rune ? broom : thing;
    all.push_back({.id = thing->id,
                   .name = thing->name,
                   .reserve = reserve_of(*payer, who, rules),
                   .thing = thing,
                   .payer = payer,
                   .price = rune ? std::max(as<Rune>(*thing).level->ep, 0) : 1});
  }
  return all;
}

Bar bar_spent(const Usable& it) {
  if (it.reserve.full == 0 || it.price <= it.reserve.left) return std::nullopt;
  return Finding{&law::kUses, fmt::format("{} takes {}, and there are {} left", it.name, it.price,
                                          it.reserve.str())};
}

void use_design(Scene& scene, Character& who, std::size_t at) {
  Item& item = who.items[at];
  scene.tell("{} uses {}: {}", who.name, item.name, effect_of(item));
  if (item.spell) tell_effect(scene, *item.spell);
  const Reserve reserve = reserve_of(item);
  const bool last =
      item.type->design == Design::potion || item.use->once || (reserve.lasts && reserve.left == 1);
  if (!last) {
    if (reserve.full == 0) return;
    item.used = std::min(item.used.value_or(0) + 1, reserve.full);
    return scene.tell("Left: {}.", reserve_of(item).str());
  }
  for (const auto& [attribute, count] : item.attributes) {
    Basket<Attribute>& quick = condition_to_change(who).quick;
    add_to(quick, *attribute, std::min(count, kMostQuickRanks - count_of(quick, *attribute)));
  }
  who.items.erase(who.items.begin() + static_cast<std::ptrdiff_t>(at));
  scene.tell("It is used up.");
}

void play_single_use(Scene& scene, Character& who, std::size_t at) {
  const auto card = who.cards.begin() + static_cast<std::ptrdiff_t>(at);
  scene.tell("{} plays “{}”, which deals {} on a hit, and it is destroyed.", who.name, card->name,
             damage_by_type(*card));
  who.cards.erase(card);
}

// She makes the checks, and the item pays. Returns the drain.
int cast_from(Scene& scene, Character& who, const Wondrous& item, const Rules& rules) {
  const int save = scene.number(who.race->construct ? "save.will" : "save.fortitude");
  const Cast result =
      cast(scene.play, {item.casting_dc, save + item.casting_bonus, item.casting_bonus}, rules);
  tell_check(scene, "Drain check", result.drain);
  if (result.control) tell_check(scene, "Control check", *result.control);
  scene.tell("The spell {}, and drains {}.", result.works ? "works" : "fails", result.cost);
  if (const Hazard* failure = result.failure) {
    scene.tell("Control failure, {}: {}", failure->name, failure->about);
    if (!failure->needs_focus) suffer(scene, who, *failure, rules);
  }
  return std::max(result.cost, 0);
}

void use_listed(Scene& scene, Character& who, const Usable& it, const Rules& rules) {
  int price = it.price;
  if (it.thing->aisle == Aisle::rune) {
    scene.tell("{} casts {} from her {}, at caster level {}.", who.name, it.name, it.payer->name,
               as<BroomModel>(*it.payer).caster_level + as<Rune>(*it.thing).level->caster_level);
  } else {
    const auto& item = as<Wondrous>(*it.thing);
    scene.tell("{} uses {}: {}", who.name, it.name, item.about);
    if (item.casting_dc > 0) price = cast_from(scene, who, item, rules);
  }
  add_to(who.used, *it.payer, std::min(price, it.reserve.left));
  scene.tell("Left: {}.", reserve_of(*it.payer, who, rules).str());
}

void use_something(Scene& scene, Character& who, const Rules& rules) {
  const std::vector<Usable> all = usables(who, rules);
  const auto option = [&](int i) { return Option{all[i].id, all[i].name}; };
  const auto bar = [&](int i) { return bar_spent(all[i]); };
  const Usable& chosen =
      all[scene.play.choose("item", Options{static_cast<int>(all.size()), option}, {.bar = bar})];
  if (chosen.thing != nullptr) return use_listed(scene, who, chosen, rules);
  if (chosen.card) return play_single_use(scene, who, chosen.at);
  use_design(scene, who, chosen.at);
}

bool has_usable(const Character& who, const Rules& rules) { return !usables(who, rules).empty(); }

Bar bar_using(const Character& who, const Rules& rules) {
  if (Bar bar = bar_helpless(who, rules)) return bar;
  const auto is_ready = [](const Usable& it) { return !bar_spent(it); };
  if (std::ranges::any_of(usables(who, rules), is_ready)) return std::nullopt;
  return Finding{&law::kUses, "All that she could use is spent"};
}

constexpr auto kUsePins = std::to_array<PinHelp>({
    {"item", "The item, single-use card or broomstick's spell, by number or name"},
    {"roll, drain, control, failure, save, damage, rounds",
     "The dice of an item that casts from its own energy, as for cast"},
});

}  // namespace

std::vector<Action> using_actions() {
  return {action({"use", "Use an item", "Wealth and items",
                  "Use a potion, an item, a single-use card or a broomstick's spell", kUsePins},
                 use_something, {has_usable, bar_using})};
}

}  // namespace kiai::touhou
