#include "base/words.hpp"
#include "games/touhou/actions.hpp"
#include "games/touhou/derived.hpp"
#include "games/touhou/holdings.hpp"
#include "games/touhou/limits.hpp"

namespace kiai::touhou {
namespace {

BOOST_DEFINE_ENUM_CLASS(Source, catalogue, design, other)
BOOST_DEFINE_ENUM_CLASS(Find, magic, mundane)

int wealth_dc(const Offer& thing) {
  return thing.aisle == Aisle::wondrous ? as<Wondrous>(thing).wealth_dc : as<Gear>(thing).wealth_dc;
}

std::vector<const Offer*> wares_on_sale(const Rules& rules) {
  std::vector<const Offer*> things = rules.offers;
  std::erase_if(things, [&](const Offer* it) {
    return !is_possession(*it) || it->boon(&Boons::potions) > 0 ||
           it == &rules.weapons.rows.front();
  });
  return things;
}

bool has_pinned_design(Play& play) {
  constexpr std::array kKeys = {"type", "item", "spell", "skill", "attributes", "base"};
  return std::ranges::any_of(kKeys, [&](const char* key) { return play.is_pinned(key); });
}

// Returns whether she could afford it.
bool check_wealth(Scene& scene, Character& who, std::string_view what, int dc, const Rules& rules) {
  const int bonus = scene.number("wealth");
  const Purchase terms = purchase(bonus, dc, rules);
  if (terms.needs > 0) {
    const int boost = ask_boost(scene, who, rules, /*long_term=*/true).bonus;
    const Check check = roll_check(scene.play, "roll", bonus + boost, dc);
    tell_check(scene, "Wealth check", check);
    if (!check.passed) {
      scene.tell("{} cannot afford {}, and loses nothing.", who.name, what);
      return false;
    }
  }
  scene.tell("{} buys {}, at purchase DC {}.", who.name, what, dc);
  change_wealth(scene, who, -scene.play.roll({"loss", "Wealth lost"}, terms.loss));
  return true;
}

void buy_from_catalogue(Scene& scene, Character& who, const Rules& rules) {
  const Trial trial(scene, who, rules);
  const auto bar = [&](const Offer& thing) {
    if (thing.aisle < Aisle::accessory) return Bar();
    Character draft = who;
    add_to(draft.gained, thing);
    return trial.bar(draft);
  };
  const int reach = scene.number("wealth") + 20;
  const auto weight = [&](const Offer& thing) {
    return std::clamp(reach - wealth_dc(thing), 0, 10);
  };
  const Offer& thing =
      scene.play.choose("goods", wares_on_sale(rules), {.bar = bar, .weight = weight});
  if (check_wealth(scene, who, thing.name, wealth_dc(thing), rules)) receive(who, thing);
}

void buy(Scene& scene, Character& who, const Rules& rules) {
  Play& play = scene.play;
  const Source pinned = has_pinned_design(play) ? Source::design
                        : play.is_pinned("dc")  ? Source::other
                                                : Source::catalogue;
  const auto source = play.choose<Source>(
      {"from", "What kind of thing"}, {.rank = [&](Source it) { return it == pinned ? 1 : 0; }});
  if (source == Source::catalogue) return buy_from_catalogue(scene, who, rules);
  const Ask ask_dc("dc", "The purchase DC");
  if (source == Source::other) {
    check_wealth(scene, who, "what she wants", play.number(ask_dc, kDcs, rules[Figure::dear_dc]),
                 rules);
    return;
  }
  Item item = create_item(play, rules);
  const std::optional<Sum> price = purchase_dc(item, rules);
  const int dc = price && !play.is_pinned("dc")
                     ? price->total()
                     : play.number(ask_dc, kDcs, rules[Figure::item_purchase_dc]);
  if (check_wealth(scene, who, item.name, dc, rules)) receive(who, std::move(item));
}

void take_pay(Scene& scene, Character& who, const Rules& rules) {
  const int amount = scene.for_all([&] {
    if (const auto pinned = scene.play.pinned_number("amount", {-kMostWealth, kMostWealth}))
      return *pinned;
    const int rating = scene.play.number({"cr", "The encounter's challenge rating"}, {0, 100},
                                         [](Chance& chance) { return chance.between(0, 3); });
    scene.tell("An encounter of challenge rating {} pays {:+}.", rating,
               rating + rules[Figure::wealth_award]);
    return rating + rules[Figure::wealth_award];
  });
  change_wealth(scene, who, amount);
}

void find(Scene& scene, Character& who, const Rules& rules) {
  Play& play = scene.play;
  const bool goods = play.is_pinned("goods");
  const bool design = has_pinned_design(play);
  const auto weight = [&](Find it) { return (it == Find::magic ? goods : design) ? 0 : 1; };
  if (play.choose<Find>("kind", {.weight = weight}) == Find::magic) {
    Item item = create_item(play, rules);
    scene.tell("{} finds {}: {}", who.name, item.name, effect_of(item));
    return receive(who, std::move(item));
  }
  const auto is_mundane = [](const Offer& it) { return it.aisle == Aisle::gear ? 1 : 0; };
  const Offer& thing = play.choose("goods", wares_on_sale(rules), {.weight = is_mundane});
  scene.tell("{} finds: {}.", who.name, thing.name);
  receive(who, thing);
}

constexpr PinHelp kDesign{"type, item, spell, skill, bonus, attributes, base",
                          "A magic item, by the keys of touhou/item"};
constexpr PinHelp kGoods{"goods", "A weapon, armor, gear, broomstick, fitting or printed item"};
constexpr auto kBuyPins = std::to_array<PinHelp>({
    {"from", "catalogue, design for a new item, or other for a mere Wealth check"},
    kGoods,
    kDesign,
    {"dc", "The purchase DC of something that has none"},
    {"boost", "Temporary points to spend on it"},
    {"roll, loss", "The d20, and the dice of the Wealth lost"},
});
constexpr auto kPayPins = std::to_array<PinHelp>({
    {"cr", "The challenge rating of the encounter that is paid for"},
    {"amount", "A change to the Wealth bonus, instead"},
});
constexpr std::array kFindPins = {PinHelp{"kind", "magic or mundane"}, kGoods, kDesign};

}  // namespace

void change_wealth(Scene& scene, Character& who, int by) {
  const int before = scene.number("wealth");
  const int after = std::max(before + by, 0);
  if (by > 0 && after > kMostWealth)
    refuse("A Wealth bonus stops at {}, and this would make it {}.", kMostWealth, after);
  if (after == before) return scene.tell("Her Wealth bonus stays at {:+}.", before);
  who.wealth_gained = who.wealth_gained.value_or(0) + after - before;
  scene.tell("Wealth bonus {:+} → {:+}.", before, after);
}

std::vector<Action> treasure_actions() {
  return {
      action({"buy", "Buy", "Wealth and items", "Make a Wealth check for a purchase", kBuyPins},
             buy, {.bar = bar_helpless}),
      action({"wealth", "Be paid", "Wealth and items", "Take the Wealth award of an encounter",
              kPayPins},
             take_pay),
      action({"find", "Find an item", "Wealth and items", "Gain a random item, magic or mundane",
              kFindPins},
             find, {.bar = bar_dead}),
  };
}

}  // namespace kiai::touhou
