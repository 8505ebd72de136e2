#include "base/words.hpp"
#include "games/touhou/actions.hpp"
#include "games/touhou/attacks.hpp"
#include "games/touhou/details.hpp"
#include "games/touhou/holdings.hpp"
#include "games/touhou/ledger.hpp"
#include "games/touhou/limits.hpp"
#include "games/touhou/magic.hpp"
#include "games/touhou/magic_choices.hpp"
#include "games/touhou/review.hpp"
#include "games/touhou/shopper.hpp"

// What points buy once play has begun.
namespace kiai::touhou {
namespace {

BOOST_DEFINE_ENUM_CLASS(Fleeting, attribute, card, item)

bool is_for_sale(const Offer& offer) {
  if (offer.aisle == Aisle::score)
    return std::ranges::all_of(kAbilities,
                               [&](Ability it) { return offer.boon(Scores::field(it)) >= 0; });
  if (offer.aisle >= Aisle::gear) return as<Gear>(offer).minor_items > 0;
  return offer.aisle != Aisle::linked_defect;
}

Basket<Offer> together(Basket<Offer> basket, const Basket<Offer>& more) {
  for (const auto& [offer, count] : more) add_to(basket, *offer, count);
  return basket;
}

Basket<Offer> choose_purchases(Scene& scene, const Character& who, const Rules& rules) {
  Character awakened = who;
  const bool counters_psionics = !drop_counterpsionics(awakened).empty();
  const auto cancels = [&](const Basket<Offer>& more) {
    return counters_psionics && has_awakened(Build(who, together(who.purchases, more), rules), who);
  };
  const auto with = [&](const Basket<Offer>& more) {
    const Character& she = cancels(more) ? awakened : who;
    Build build(she, together(she.purchases, more), rules);
    build.heed_blanks([&](std::string_view key) { return scene.knows(key); });
    return build;
  };
  const Findings before = new_among(review_purchases(with({})).findings, {});
  const auto review = [&](const Basket<Offer>& more) {
    const Build build = with(more);
    Review result = review_purchases(build);
    result.findings = new_among(result.findings, before);
    if (std::ranges::none_of(more, [](auto& it) { return it.item->aisle == Aisle::spell; }))
      return result;
    for (const Spellbook::Known& known : Spellbook(build).known) {
      if (!known.by->casting->dynamic() || count_of(more, *known.spell) == 0) continue;
      result.findings.add(
          law::kLearning,
          {"{} goes into slots, so it must be learned and not bought", known.spell->name});
    }
    return result;
  };
  // She shops as if she were new, and keeps what is legal now.
  const auto suggest = [&](Basket<Offer>& more, Chance& chance) {
    Build build = with(more);
    if (!before.empty() || !build.knows_scores()) return;
    const Basket<Offer> held = build.bought();
    go_shopping_again(build, chance);
    for (const auto& [offer, count] : build.bought()) {
      const int added = count - count_of(held, *offer);
      if (added <= 0 || !is_for_sale(*offer)) continue;
      add_to(more, *offer, added);
      if (cancels(more) || !review(more).findings.empty()) add_to(more, *offer, -added);
    }
  };
  std::vector<const Offer*> offers = rules.offers;
  std::erase_if(offers, [](const Offer* it) { return !is_for_sale(*it); });
  return scene.play.pick<Offer>({"purchases", "What she adds"}, {offers, review, suggest});
}

// The choices that the new purchases call for.
void settle_purchases(Play& play, Character& who, const Build& before, const Rules& rules) {
  const Build build(who, rules);
  const auto more = [&](Boon boon) { return build.boon(boon) - before.boon(boon); };
  if (needs_second_theme(build) && !who.second_theme) choose_second_theme(play, who, rules);
  learn_more_versions(play, who, rules);
  if (more(&Boons::mastered_spells) > 0) choose_mastered(play, who, build);
  design_items(play, who, more(&Boons::item_ranks), more(&Boons::potions), rules);
  const Build equipped(who, rules);
  if (const int ranks = equipped.boon(&Boons::attack_dice);
      ranks > before.boon(&Boons::attack_dice))
    who.special_attack = design_special_attack(play, ranks, rules);
  for (Detail& detail : choose_details(play, equipped, together(before.bought(), who.race_traits)))
    who.details.push_back(std::move(detail));
}

int unused_card_ranks(const Character& who, const Rules& rules) {
  int left = card_ranks(Build(who, rules));
  for (const Card& card : who.cards) left -= card.single_use ? 0 : card.rank;
  return left;
}

// "Spot +2", "Dodge", "Camera"
std::string as_added(const Offer& offer, int count) {
  if (is_possession(offer)) return Ware{.name = offer.name, .count = count}.str();
  if (offer.most == 1 && offer.aisle != Aisle::skill) return offer.name;
  return fmt::format("{} {:+}", offer.name, count);
}

void spend(Scene& scene, Character& who, const Rules& rules) {
  const Character was = who;
  const Basket<Offer> more = choose_purchases(scene, who, rules);
  who.purchases = together(who.purchases, more);
  verify(who, rules);
  cancel_counterpsionics(scene, who, was, rules);
  settle_purchases(scene.play, who, Build(was, rules), rules);
  verify(who, rules);
  Build build(who, rules);
  build.heed_blanks([&](std::string_view key) { return scene.knows(key); });
  std::vector<std::string> names;
  names.reserve(more.size());
  for (const auto& [offer, count] : more) names.push_back(as_added(*offer, count));
  scene.tell("{} adds {}.", who.name, names.empty() ? "nothing" : list_of(names));
  for (const Item& item : std::span(who.items).subspan(was.items.size()))
    scene.tell("{}: {}", item.name, effect_of(item));
  for (const Version& version : std::span(who.metamagic).subspan(was.metamagic.size()))
    scene.tell("She learns {} with permanent metamagic, at DC {}.", version.spell->name,
               version.dc());
  if (build.knows_scores()) {
    scene.tell("Left to spend: character points {}, skill points {}.",
               as_halves(ledger(build).left()),
               skill_points(build).total() - skill_points_spent(build));
  }
  if (const int ranks = unused_card_ranks(who, rules); ranks > 0)
    scene.tell("She has {} to put on a spell card.", counted(ranks, "rank"));
}

// Her bought defects, and the kinds of her race that are rid of a weakness.
std::vector<const Row*> flaws_of(const Character& who) {
  std::vector<const Row*> flaws;
  for (const auto& [offer, count] : who.purchases) {
    if (offer->aisle == Aisle::defect) flaws.push_back(offer);
  }
  for (const Heritage* kind : who.race->kinds) {
    if (!kind->loses.empty() && (!who.kind || who.kind->loses.empty())) flaws.push_back(kind);
  }
  return flaws;
}

Character rid_of(const Character& who, const Row& flaw, int ranks) {
  Character next = who;
  if (count_of(who.purchases, flaw) == 0) {
    next.kind = &static_cast<const Heritage&>(flaw);
    return next;
  }
  const auto& defect = static_cast<const Offer&>(flaw);
  add_to(next.purchases, defect, -ranks);
  if (count_of(next.purchases, defect) == 0)
    std::erase_if(next.details, [&](const Detail& it) { return it.of == &defect; });
  return next;
}

void pay_off(Scene& scene, Character& who, const Rules& rules) {
  const Trial trial(scene, who, rules);
  const auto bar = [&](const Row& flaw) { return trial.bar(rid_of(who, flaw, 1)); };
  const Row& flaw = scene.play.choose("defect", flaws_of(who), {.bar = bar});
  const int held = count_of(who.purchases, flaw);
  const int ranks = held > 1 ? scene.play.number({"ranks", "Ranks to pay off"}, {1, held}, 1) : 1;
  const int before = ledger(Build(who, rules)).left();
  who = rid_of(who, flaw, ranks);
  const std::string price = as_halves(before - ledger(Build(who, rules)).left());
  if (held == 0)
    return scene.tell("{} is now {}. Character points -{}.", who.name, uncapitalized(flaw.name),
                      price);
  scene.tell("{} {} → {}. Character points -{}.", flaw.name, held, held - ranks, price);
}

bool has_flaws(const Character& who, const Rules& /*rules*/) { return !flaws_of(who).empty(); }

Bar bar_paying_off(const Character& who, const Rules& rules) {
  if (Bar bar = bar_helpless(who, rules)) return bar;
  const auto is_affordable = [&](const Row* flaw) {
    return ledger(Build(rid_of(who, *flaw, 1), rules)).left() >= 0;
  };
  if (who.from_paper || std::ranges::any_of(flaws_of(who), is_affordable)) return std::nullopt;
  return Finding{&law::kPoints, "She has too few character points left"};
}

void tell_card(Scene& scene, const Card& card) {
  scene.tell("“{}”, rank {}: {}, {}.", card.name, card.rank, uncapitalized(bullets_of(card)),
             damage_by_type(card));
}

Bar bar_card(const Character& who, const Rules& rules) {
  if (Bar bar = bar_helpless(who, rules)) return bar;
  if (unused_card_ranks(who, rules) > 0) return std::nullopt;
  return Finding{&law::kCardBudget,
                 "Every rank is on a card. A level or the attribute Spell Card gives more"};
}

void work_on_card(Scene& scene, Character& who, const Rules& rules) {
  Play& play = scene.play;
  std::vector<std::string> ids = {"new"};
  for (std::size_t i = 1; i <= who.cards.size(); ++i) ids.push_back(std::to_string(i));
  const auto option = [&](int i) {
    return Option{
        ids[i], i == 0 ? std::string_view("A new card") : std::string_view(who.cards[i - 1].name)};
  };
  const auto bar = [&](int i) {
    return i == 0 || !who.cards[i - 1].single_use
               ? Bar()
               : Finding{&law::kCardParts, "A single-use card cannot be improved"};
  };
  const auto weight = [&](int i) {
    return i == 0 || who.cards[i - 1].rank < rules[Figure::card_usual_rank] ? 1 : 0;
  };
  const int chosen = play.choose("card", Options{static_cast<int>(ids.size()), option},
                                 {.bar = bar, .weight = weight});
  const int left = std::clamp(unused_card_ranks(who, rules), 1, kMostCardRank);
  const int ranks = play.number({"ranks", {"Ranks to put on it, of {}", left}}, {1, kMostCardRank},
                                std::min(left, 3));
  if (chosen == 0) {
    Card card = design_card(play, ranks, *who.theme, rules, who.cards, who.purchases);
    tell_card(scene, who.cards.emplace_back(std::move(card)));
    return verify(who, rules);
  }
  Card& card = who.cards[chosen - 1];
  const int lost = card.lost;
  if (!card.theme) card.theme = who.theme;
  improve_card(play, card, ranks, rules);
  tell_card(scene, card);
  if (card.lost > lost)
    scene.tell("The parts that it replaced cost it {}.", counted(card.lost - lost, "build point"));
}

const Attribute* cheapest_quick(const Rules& rules) {
  const Attribute* best = nullptr;
  for (const Attribute& each : rules.attributes) {
    if (fits_in_item(each) && (best == nullptr || each.cost < best->cost)) best = &each;
  }
  return best;
}

int least_price(Fleeting what, const Rules& rules) {
  const Attribute* cheapest = cheapest_quick(rules);
  if (what != Fleeting::attribute) return rules[Figure::temporary_rank_cp];
  return cheapest == nullptr ? 0 : cheapest->cost * rules[Rate::quick_price];
}

Bar bar_price(const Character& who, int price) {
  const int held = career_of(who).temporary;
  if (price <= held) return std::nullopt;
  return Finding{&law::kTemporary,
                 {"This takes {} temporary points, and {} has {}", price, who.name, held}};
}

void buy_quick_attribute(Scene& scene, Character& who, const Rules& rules) {
  std::vector<const Attribute*> offers = rows_of<Attribute>(rules.attributes);
  std::erase_if(offers, [](const Attribute* it) { return !fits_in_item(*it); });
  const auto price = [&](const Attribute& it) { return it.cost * rules[Rate::quick_price]; };
  const auto bar = [&](const Attribute& it) { return bar_price(who, price(it)); };
  const Attribute& attribute = scene.play.choose("attribute", offers, {.bar = bar});
  const int ranks = scene.play.number("ranks", {1, std::max(attribute.most, 1)}, 1);
  scene.tell("{} suddenly shows {}, for one use or one round. {}", who.name,
             with_ranks(attribute, ranks), attribute.about);
  spend_temporary(scene, who, ranks * price(attribute));
  add_to(condition_to_change(who).quick, attribute, ranks);
}

void spend_fleeting(Scene& scene, Character& who, const Rules& rules) {
  Play& play = scene.play;
  const auto bar = [&](Fleeting it) { return bar_price(who, least_price(it, rules)); };
  const bool named = play.is_pinned("attribute");
  const auto weight = [&](Fleeting it) { return !named || it == Fleeting::attribute ? 1 : 0; };
  const auto what = play.choose<Fleeting>({"on", "What they buy"}, {.bar = bar, .weight = weight});
  const int each = std::max(rules[Figure::temporary_rank_cp], 1);
  const int affordable = std::clamp(career_of(who).temporary / each, 1, kMostCardRank);
  if (what == Fleeting::attribute) {
    buy_quick_attribute(scene, who, rules);
  } else if (what == Fleeting::card) {
    const int rank = play.number("rank", {1, kMostCardRank}, std::min(affordable, 3));
    Card card =
        design_card(play, rank, *who.theme, rules, who.cards, who.purchases, /*single_use=*/true);
    tell_card(scene, who.cards.emplace_back(std::move(card)));
    spend_temporary(scene, who, rank * each);
  } else {
    Item item = design_item(play, *who.theme, affordable, rules);
    item.temporary = true;
    scene.tell("{}: {}", item.name, effect_of(item));
    spend_temporary(scene, who, character_points(item, rules).total());
    receive(who, std::move(item));
  }
  verify(who, rules);
}

bool has_temporary(const Character& who, const Rules& /*rules*/) {
  return career_of(who).temporary > 0;
}

Bar bar_fleeting(const Character& who, const Rules& rules) {
  if (Bar bar = bar_helpless(who, rules)) return bar;
  return bar_price(
      who, std::min(least_price(Fleeting::attribute, rules), least_price(Fleeting::card, rules)));
}

constexpr PinHelp kCardParts{"shape, size, composition, properties, name",
                             "A part of the card, as for touhou/card"};
constexpr auto kSpendPins = std::to_array<PinHelp>({
    {"purchases",
     "What is added, as in flight,spot:2,dodge,more-dex; end with ... to have it filled up"},
    {"of.phobia, of.skill-focus, of.perform", "What a new purchase is of"},
    {"item.1.type, item.1.attributes, potion.1.spell",
     "A part of a new item, by the keys of touhou/item"},
    {"special_attack, mastered, second_theme", "What a new rank calls for, as for a new character"},
    {"metamagic.1.wanted, metamagic.1.spell, metamagic.1.feats",
     "A spell with permanent metamagic"},
});
constexpr auto kPayOffPins = std::to_array<PinHelp>({
    {"defect", "One that she bought, or unafraid-of-symbols for a vampire"},
    {"ranks", "How many of its ranks"},
});
constexpr auto kNewCardPins = std::to_array<PinHelp>({
    {"card", "new, or the number or name of the card to improve"},
    {"ranks", "The ranks to put on it"},
    kCardParts,
});
constexpr auto kFleetingPins = std::to_array<PinHelp>({
    {"on", "attribute, card or item"},
    {"attribute, ranks", "The quick attribute"},
    {"rank", "The rank of the single-use card"},
    kCardParts,
    {"type, attributes", "A part of the item, by the keys of touhou/item"},
});

}  // namespace

std::vector<Action> spending_actions() {
  return {
      action({"spend", "Spend points", "Advancement",
              "Buy attributes, skills, feats, scores and the spells of Magic", kSpendPins},
             spend, {.bar = bar_helpless}),
      action({"pay-off", "Pay off a defect", "Advancement",
              "Give back the points of a defect, and be rid of it", kPayOffPins},
             pay_off, {has_flaws, bar_paying_off}),
      action({"card", "Work on a spell card", "Advancement",
              "Put new ranks on a new card or an old one", kNewCardPins},
             work_on_card, {.bar = bar_card}),
      action({"temporary", "Spend temporary points", "Advancement",
              "Buy a quick attribute, a single-use card or an item", kFleetingPins},
             spend_fleeting, {has_temporary, bar_fleeting}),
  };
}

}  // namespace kiai::touhou
