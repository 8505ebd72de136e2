#include "games/eotfm/equipment.hpp"
#include "rules/form.hpp"

namespace kiai::eotfm {

BOOST_DEFINE_ENUM_CLASS(Marked, no, yes)

namespace {

void set_given(Character& character, Stat stat, std::optional<int> value) {
  if (value == character.given_value(stat)) return;
  std::erase_if(character.given, [&](const Given& each) { return each.stat == stat; });
  if (value) character.given.push_back({stat, *value});
}

// What is left empty stays unknown.
void copy_number(Form& form, Character& character, Stat stat, Text label, Range range) {
  std::optional<int> value = character.given_value(stat);
  form.number({id_of(stat), std::move(label)}, value, range);
  set_given(character, stat, value);
}

void copy_numbers(Form& form, Character& character, const Rules& rules) {
  for (const Roll& roll : rules.rolls) {
    if (!is_ability(roll.stat)) continue;
    copy_number(form, character, roll.stat, std::string_view(roll.name), kWrittenScores);
  }
  form.number({"pow_bonus", "Added to POW by fates and Master of Secrets"},
              character.paper->pow_bonus, {0, kMostValue});
  copy_number(form, character, Stat::hp, "Hit points", {1, kMostValue});
  copy_number(form, character, Stat::honor, "Honor", {0, kMostValue});
  copy_number(form, character, Stat::infamy, "Infamy", {0, kMostValue});
}

void copy_standing(Form& form, Character& character, const Rules& rules) {
  Paper& paper = *character.paper;
  form.choice_or_blank({"social_class", "Parents' class"}, character.parents, rules.social_classes);
  form.choice({"standing", "Class now, if it is another"}, paper.standing, rules.social_classes);
  for (const Stat mark : {Stat::ronin, Stat::genin}) {
    Marked marked = is(character, mark) ? Marked::yes : Marked::no;
    form.choice_or_blank(id_of(mark), marked);
    const bool known = std::ranges::count(form.blanks(), id_of(mark)) == 0;
    set_given(character, mark, known && marked == Marked::yes ? std::optional(1) : std::nullopt);
  }
  if (is(character, Stat::genin)) form.text({"clan", "Ninja clan"}, paper.clan);
}

void copy_magic(Form& form, Character& character, const Rules& rules) {
  Magic magic = character.magic.value_or(Magic());
  form.text({"magic", "Magical ability"}, magic.name);
  form.choice({"tradition", "Tradition of magic"}, magic.tradition, rules.traditions);
  character.magic.reset();
  if (magic.tradition || !magic.name.empty()) character.magic = std::move(magic);
}

// Any other boon is already in a final value, or has a field of its own.
bool is_feature(const Boon& boon) {
  return !boon.stat || boon.stat == Stat::attack || boon.stat == Stat::critical ||
         boon.stat == Stat::home_honor || boon.stat == Stat::free_gear;
}

void copy_gains(Form& form, Paper& paper, const Rules& rules) {
  const auto names = [&](const Ask& ask, std::vector<Unlisted>& typed) {
    Basket<Boon> none;
    form.basket(ask, none, {.unlisted = &typed});
  };
  auto features = rows_of<Boon>(rules.boons);
  std::erase_if(features, [](const Boon* boon) { return !is_feature(*boon); });
  form.basket({"features", "Boons and burdens"}, paper.features, {features});
  form.basket({"advancements", "Accuracy and Savagery"}, paper.advancements,
              {rows_of<Boon>(rules.advancements)});
  names({"training", "Training"}, paper.training);
  names({"attack_forms", "Attack forms, by name"}, paper.attack_forms);
  names({"defense_forms", "Defense forms, by name"}, paper.defense_forms);
}

// What is gained or lost here costs nothing. The money is a field of its own.
void revise_possessions(Form& form, Character& character, const Rules& rules) {
  constexpr Range kMoneys{0, kMostMoney};
  const Basket<Item> before = character.gear;
  std::optional<int> had;
  if (character.is_known(Stat::money)) had = std::clamp(money_of(character, rules), 0, kMostMoney);
  form.basket("gear", character.gear,
              {.offers = rows_of<Item>(rules.items), .unlisted = &character.other_gear});
  const auto kept = [&](const Lot<Item>& lot) { return count_of(before, *lot.item) == lot.count; };
  const bool same =
      character.gear.size() == before.size() && std::ranges::all_of(character.gear, kept);
  std::optional<int> money = had;
  form.number("money", money, kMoneys);
  const bool regeared = !same && !character.paper;
  if (regeared) character.regeared = true;
  if (!regeared && money == had) return;
  set_given(character, Stat::money, money || character.paper ? money : had);
  if (character.career) character.career->gain(Stat::money, -character.career->gained(Stat::money));
}

}  // namespace

void make_blank(Character& character, const Rules& rules) {
  const Table<SocialClass>& classes = rules.social_classes;
  character.name.given = Form::kNameless;
  character.parents = &classes.at((classes.dice.min() + classes.dice.max()) / 2);
  character.paper.emplace();
}

void revise(Form& form, Character& character, const Rules& rules) {
  form.name(character.name,
            [&](Chance& chance) { return draw_name(chance, character, rules.naming); });
  form.choice_or_blank("sex", character.sex);
  form.number("age", character.age, character.visit ? Range{1, kMostValue} : kAges);
  form.text("looks", character.looks);
  if (character.paper) {
    copy_numbers(form, character, rules);
    if (!character.visit) copy_standing(form, character, rules);
    copy_magic(form, character, rules);
    copy_gains(form, *character.paper, rules);
  }
  revise_possessions(form, character, rules);
}

}  // namespace kiai::eotfm
