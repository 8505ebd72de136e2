#include <functional>

#include "base/words.hpp"
#include "games/touhou/attacks.hpp"
#include "games/touhou/condition.hpp"
#include "games/touhou/derived.hpp"
#include "games/touhou/details.hpp"
#include "games/touhou/experience.hpp"
#include "games/touhou/magic.hpp"
#include "games/touhou/review.hpp"
#include "rules/form.hpp"

namespace kiai::touhou {
namespace {

template <class R>
void copy_basket(Form& form, const Ask& ask, Basket<R>& basket, const std::vector<const R*>& offers,
                 std::type_identity_t<FunctionRef<Review(const Basket<R>&)>> review = {}) {
  form.basket(ask, basket, Shop<R>{offers, review});
  for (auto& lot : basket) lot.count = std::min(lot.count, kMostRanks);
}

// Paper has the final number, so the fact beneath it moves by the difference.
void copy_total(Form& form, const Ask& ask, int total, Range range, int& fact) {
  int typed = total;
  form.number(ask, typed, range);
  fact += typed - total;
}

void copy_race(Form& form, Character& who, const Rules& rules) {
  form.choice("race", who.race, rules.races);
  if (who.race->kinds.empty()) {
    who.kind = nullptr;
  } else {
    form.choice("kind", who.kind.row, who.race->kinds);
  }
  if (who.race->custom) {
    form.text("race_name", who.race_name);
    copy_basket(form, "race_traits", who.race_traits,
                rows_of<Offer>(rules.race_traits, rules.attributes, rules.defects));
  } else {
    who.race_name.clear();
    who.race_traits.clear();
  }
  std::erase_if(who.innate_spells,
                [&](auto& lot) { return !has(who.race->innate_spells, *lot.item); });
  if (!who.race->innate_spells.empty())
    copy_basket(form, {"cantrips", "Racial spells"}, who.innate_spells, who.race->innate_spells);
}

void copy_classes(Form& form, Character& who, const Rules& rules) {
  Basket<Class> classes = who.classes;
  copy_basket(form, {"classes", "Levels in each class"}, classes, rows_of<Class>(rules.classes));
  if (Range{1, kMostRanks}.contains(total_level(classes))) who.classes = std::move(classes);
  who.class_ = &best_known(who.classes);
  const std::vector<ClassSkills> before = std::exchange(who.class_skills, {});
  for (const auto& lot : who.classes) {
    if (!lot.item->picks_skills) continue;
    const auto old = std::ranges::find(before, lot.item, &ClassSkills::class_);
    ClassSkills& list =
        who.class_skills.emplace_back(old == before.end() ? ClassSkills{lot.item} : *old);
    const std::string key = "class_skills." + lot.item->id;
    copy_basket(form, {key, {"Class skills for {}", lot.item->name}}, list.skills,
                rows_of<Skill>(rules.skills));
  }
  if (std::ranges::any_of(who.classes, [](auto& lot) { return lot.item->elemental_mastery; })) {
    form.choice({"element", "Elemental Mastery"}, who.element, rules.elements);
    copy_basket(form, "mastery_skills", who.mastery_skills, rows_of<Skill>(rules.skills));
  }
}

void copy_purchases(Form& form, Character& who, const Rules& rules) {
  const auto review = [&](const Basket<Offer>& basket) {
    Build build(who, basket, rules);
    build.heed_blanks([&](std::string_view key) { return !form.is_blank(key); });
    return review_purchases(build);
  };
  copy_basket(form, {"purchases", "Attributes, defects, skills, feats, spells and gear"},
              who.purchases, rules.offers, review);
  const std::vector<Link> before = std::exchange(who.links, {});
  for (const auto& lot : who.purchases) {
    if (lot.item->aisle != Aisle::linked_defect) continue;
    const auto* defect = &as<LinkedDefect>(*lot.item);
    const auto old = std::ranges::find(before, defect, &Link::defect);
    Link& link = who.links.emplace_back(old == before.end() ? Link{defect} : *old);
    const std::string key = "linked." + defect->id;
    copy_basket(form, {key, {"{} is linked to", defect->name}}, link.to,
                rows_of<Attribute>(rules.attributes));
  }
}

void copy_numbers(Form& form, Character& who, const Rules& rules) {
  const Build before(who, rules);
  for (const Ability ability : kAbilities) {
    if (before.lacks(ability)) continue;
    copy_total(form, {id_of(ability), name_of(ability)}, before.score(ability), {1, 100},
               who.scores[ability]);
  }
  const Build build(who, rules);
  copy_total(form, {"hp", "Hit points"}, hit_points(build).total(), {1, 10'000}, who.hp_roll);
  copy_total(form, {"ep", "Energy points"}, energy_points(build).total(), {0, 10'000}, who.ep_roll);
  const int in_play = career_of(who).experience - career_of(who).experience_spent;
  std::optional<int> total;
  if (who.experience) total = *who.experience + in_play;
  form.number({"xp", "Experience"}, total, {-10'000, 10'000'000});
  who.experience = total ? std::optional(*total - in_play) : std::nullopt;
}

// The choices that some purchases call for.
void copy_powers(Form& form, Character& who, const Rules& rules) {
  constexpr int kMostVersions = 12;
  const Build build(who, rules);
  if (needs_second_theme(build)) {
    form.choice("second_theme", who.second_theme.row, rules.themes);
  } else {
    who.second_theme = nullptr;
  }
  if (build.boon(&Boons::attack_dice) > 0) {
    copy_basket(form, {"special_attack", "Abilities and disabilities of the Special Attack"},
                who.special_attack, special_attack_properties(rules));
  } else {
    who.special_attack.clear();
  }
  if (build.boon(&Boons::mastered_spells) > 0) {
    copy_basket(form, {"mastered", "The spells of Arcane Mastery"}, who.mastered, rules.all_spells);
  } else {
    who.mastered.clear();
  }
  std::optional<int> count;
  if (std::ranges::any_of(build.castings(), [](auto* it) { return !it->casting->dynamic(); })) {
    count = static_cast<int>(who.metamagic.size());
    form.number({"metamagic", "How many spells with permanent metamagic"}, count,
                {0, kMostVersions});
  }
  who.metamagic.resize(count.value_or(0), {rules.all_spells.front()});
  int number = 0;
  for (Version& version : who.metamagic) {
    form.choice(fmt::format("metamagic.{}.spell", ++number), version.spell, rules.all_spells);
    copy_basket(form, fmt::format("metamagic.{}.feats", number), version.feats,
                metamagic_feats(rules));
  }
}

// What is gained here costs nothing, and what was bought and is lost returns its points.
void revise_possessions(Form& form, Character& who, const Rules& rules) {
  // A potion has a design, which a list cannot hold.
  const auto is_listed = [](const Offer* it) {
    return is_possession(*it) && it->boon(&Boons::potions) == 0;
  };
  std::vector<const Offer*> offers = rules.offers;
  std::erase_if(offers, std::not_fn(is_listed));
  Basket<Offer> before = who.gained;
  for (const auto& [offer, count] : who.purchases) {
    // Paper has a field for what was bought.
    if (is_listed(offer) && !who.from_paper) add_to(before, *offer, count);
  }
  int bonus = std::max(wealth(Build(who, rules)).total(), 0);
  Basket<Offer> after = before;
  copy_basket(form, {"gear", who.from_paper ? "Possessions that cost no points" : "Possessions"},
              after, offers);
  for (const Offer* thing : offers) {
    const int change = count_of(after, *thing) - count_of(before, *thing);
    if (change == 0) continue;
    add_to(who.purchases, *thing, std::min(count_of(who.gained, *thing) + change, 0));
    add_to(who.gained, *thing, change);
    if (change < 0) std::erase_if(who.broom_damage, [&](auto& lot) { return lot.item == thing; });
  }
  form.number({"wealth", "Wealth bonus"}, bonus, {0, kMostWealth});
  if (const int change = bonus - wealth(Build(who, rules)).total(); change != 0)
    who.wealth_gained = who.wealth_gained.value_or(0) + change;
}

// Keyed by name, so that the same answers given again lose nothing more.
void revise_designed_items(Form& form, Character& who, const Rules& rules) {
  const auto key_of = [](const Item& item) { return "owns." + fold(item.name); };
  Basket<Item> kept;  // by the first of each name
  std::vector<Item> items;
  for (const Item& item : who.items) {
    const std::string key = key_of(item);
    auto lot = std::ranges::find(kept, key, [&](auto& it) { return key_of(*it.item); });
    if (lot == kept.end()) {
      const auto owned = static_cast<int>(std::ranges::count(who.items, key, key_of));
      std::optional<int> count = owned;
      form.number({key, fmt::format("{}: how many are left", item.name)}, count, {0, owned});
      lot = kept.insert(lot, {&item, count.value_or(owned)});
    }
    if (lot->count-- > 0) items.push_back(item);
  }
  who.items = std::move(items);
  if (Build(who, rules).boon(&Boons::attack_dice) <= 0) who.special_attack.clear();
}

void revise_person(Form& form, Character& who, const Rules& rules) {
  form.name("name", who.name, [&](Chance& chance) { return draw_name(who, chance); });
  Sex sex = who.sex.value_or(Sex::female);
  form.choice_or_blank("sex", sex);
  who.sex = sex;
  form.number("age", who.age, kAges);
  form.text("looks", who.looks, [&](Chance& chance) { return draw_looks(who, chance, rules); });
  if (!who.role) return;
  form.text("quirk", who.quirk);
  form.text("motive", who.motive);
}

void copy_cards(Form& form, Character& who, const Rules& rules) {
  constexpr int kMostCards = 12;
  std::optional<int> count = static_cast<int>(who.cards.size());
  form.number({"cards", "How many spell cards"}, count, {0, kMostCards});
  who.cards.resize(count.value_or(0), {.name = "Unnamed Card",
                                       .shape = &rules.shapes.rows.front(),
                                       .size = &*std::ranges::max_element(rules.bullet_sizes, {},
                                                                          &BulletSize::favour)});
  for (std::size_t i = 0; i < who.cards.size(); ++i) {
    Card& card = who.cards[i];
    const auto key = [&](const char* part) { return fmt::format("card.{}.{}", i + 1, part); };
    std::optional<int> rank = card.rank;
    form.text(key("name"), card.name);
    form.number(key("rank"), rank, {1, kMostCardRank});
    form.choice(key("shape"), card.shape, rules.shapes);
    form.choice(key("size"), card.size, rules.bullet_sizes);
    copy_basket(form, key("composition"), card.compositions,
                rows_of<Composition>(rules.compositions));
    copy_basket(form, key("properties"), card.properties, rules.properties);
    std::erase_if(card.compositions, [](auto& lot) { return lot.item->empty; });
    card.rank = rank.value_or(1);
    card.theme = who.theme;
  }
}

void copy_choices(Form& form, Character& who, const Rules& rules) {
  copy_race(form, who, rules);
  copy_classes(form, who, rules);
  form.choice_or_blank("alignment", who.alignment, rules.alignments);
  form.choice_or_blank({"theme", "Thematic power"}, who.theme, rules.themes);
  if (who.theme->motifs.empty()) {
    form.text({"theme_name", "What the power is"}, who.theme_name);
  } else {
    who.theme_name.clear();
  }
  who.points = rules.starting_points.at(total_level(who.classes) - career_of(who).levels).value;
  std::optional<int> awarded = who.background;
  form.number({"background", "Background and awarded points"}, awarded, {0, 1'000});
  who.background = awarded.value_or(0);
  copy_purchases(form, who, rules);
  copy_powers(form, who, rules);
  copy_cards(form, who, rules);
}

}  // namespace

void make_blank(Character& who, const Rules& rules) {
  constexpr int kAverage = 10;
  who = {.name = Form::kNameless,
         .alignment = &rules.alignments.rows[rules.alignments.rows.size() / 2],
         .theme = &rules.themes.rows.back(),
         .race = &rules.races.rows.front(),
         .class_ = &rules.classes.rows.front(),
         .classes = {{&rules.classes.rows.front()}},
         .hp_roll = rules.classes.rows.front().hit_die,
         .ep_roll = 1,
         .hp_set = true,
         .from_paper = true};
  for (const Ability ability : kAbilities) who.scores[ability] = kAverage;
}

void revise(Form& form, Character& who, const Rules& rules) {
  revise_person(form, who, rules);
  if (who.from_paper) copy_choices(form, who, rules);
  revise_possessions(form, who, rules);
  revise_designed_items(form, who, rules);
  if (who.from_paper) copy_numbers(form, who, rules);
  revise_details(form, who, rules);
}

}  // namespace kiai::touhou
