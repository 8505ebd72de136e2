#include "games/samurai/character.hpp"
#include "rules/form.hpp"

namespace kiai::samurai {
namespace {

// What is left empty stays unknown. Either side of a trait gives the other.
void copy_qualities(Form& form, Samurai& samurai, const Rules& rules) {
  std::vector<Given> given;
  for (const Quality* quality : rules.qualities) {
    std::optional<int> value = samurai.given_value(*quality);
    form.number({quality->key, std::string_view(quality->name)}, value, {0, kHighestGiven});
    if (value) given.push_back({quality, *value});
  }
  samurai.given = std::move(given);
}

void copy_from_paper(Form& form, Samurai& samurai, const Rules& rules) {
  form.choice_or_blank("culture", samurai.culture, rules.cultures);
  form.choice_or_blank("religion", samurai.religion, rules.religions);
  form.text({"region", "Home province"}, samurai.region);
  form.text("liege", samurai.liege);
  form.number("kao", samurai.given_kao, {0, kMostKao});
  form.choice({"father_class", "Father's class"}, samurai.father_class, rules.father_classes);
  form.number({"son_number", "Order of birth"}, samurai.son_number, {1, kHighestGiven});
  form.choice({"characteristic", "Family characteristic"}, samurai.characteristic,
              rules.characteristics);
  copy_qualities(form, samurai, rules);
}

void revise_passions(Form& form, Samurai& samurai) {
  Basket<Passion> none;
  form.basket({"other_passions", "Other passions, as Hate (Taira):14"}, none,
              {.unlisted = &samurai.other_passions});
}

void revise_possessions(Form& form, Samurai& samurai, const Rules& rules) {
  form.choice_or_blank({"armor_worn", "Armor"}, samurai.armor, rules.armor);
  form.basket("weapons", samurai.weapons, {rows_of<Weapon>(rules.weapons)});
  form.basket({"goods", "Horses, retainers and goods"}, samurai.goods,
              {.offers = rows_of<Good>(rules.goods), .unlisted = &samurai.other_goods});
  form.number({"money", "Money, in librae"}, samurai.money,
              {std::min(samurai.money.value_or(0), 0), kMostMoney});
  form.number("estates", samurai.estates, {0, kMostValue});
}

}  // namespace

void make_blank(Samurai& samurai, const Rules& rules) {
  samurai.from_paper = true;
  samurai.name.given = Form::kNameless;
  samurai.age = rules[Fig::usual_age];
  samurai.culture = &*std::ranges::max_element(rules.cultures, {}, &Culture::favour);
  samurai.religion = &rules.religions.rows.front();
}

void revise(Form& form, Samurai& samurai, const Rules& rules) {
  constexpr Range kAges{1, kOldest};
  form.name(samurai.name,
            [&](Chance& chance) { return draw_name(chance, *samurai.culture, samurai.sex); });
  form.choice_or_blank("sex", samurai.sex);
  form.number("age", samurai.age, kAges);
  form.text("looks", samurai.looks);
  if (samurai.from_paper) copy_from_paper(form, samurai, rules);
  revise_passions(form, samurai);
  revise_possessions(form, samurai, rules);
}

}  // namespace kiai::samurai
