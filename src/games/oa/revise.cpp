#include "games/oa/book.hpp"
#include "games/oa/create.hpp"
#include "games/oa/levels.hpp"
#include "games/oa/money.hpp"
#include "games/oa/names.hpp"
#include "games/oa/spells.hpp"
#include "games/oa/training.hpp"

namespace kiai::oa {
namespace {

constexpr int kAverageScore = 10;

void copy_career(Form& form, Career& career, const std::string& prefix,
                 const std::vector<const Class*>& classes) {
  form.choice({prefix + "class", prefix.empty() ? "Class" : "Other class"}, career.class_, classes);
  std::optional<int> level = career.level;
  form.number({prefix + "level", prefix.empty() ? "Level" : "Its level"}, level,
              {1, kHighestLevel});
  career.level = level.value_or(1);
  // Unknown experience stands at the start of the level.
  if (form.is_blank(prefix + "xp")) career.xp = xp_for(*career.class_, career.level);
  form.number({prefix + "xp", {"Experience as a {}", career.class_->id}}, career.xp,
              {0, kMostExperience});
}

void copy_calling(Form& form, Character& who, const Rules& rules) {
  form.choice("race", who.race, rules.races);
  if (who.race->nature == Nature::hengeyokai) form.choice("animal", who.animal.row, rules.animals);
  if (who.race->nature != Nature::hengeyokai) who.animal = {};
  if (who.race->nature == Nature::spirit_folk)
    form.choice({"spirit", "Kind"}, who.spirit.row, rules.spirits);
  if (who.race->nature != Nature::spirit_folk) who.spirit = {};
  copy_career(form, who.careers.front(), "", rows_of<Class>(rules.classes));
  const std::vector<const Class*>& covers = who.careers.front().class_->covers;
  who.careers.resize(covers.empty() ? 1 : 2);
  if (!covers.empty()) copy_career(form, who.careers.back(), "cover_", covers);
  form.choice("alignment", who.alignment, rules.alignments);
  form.choice("homeland", who.homeland, rules.homelands);
}

void copy_numbers(Form& form, Character& who, const Rules& rules) {
  Abilities& abilities = who.abilities;
  for (const Ability ability : kAbilities) {
    form.number({id_of(ability), name_of(ability)}, abilities.scores[ability], {1, kHighestScore});
  }
  if (abilities.scores.str == 18)
    form.number({"str_percentile", "Exceptional Strength"}, abilities.str_percentile, {1, 100});
  if (abilities.scores.str != 18) abilities.str_percentile.reset();
  const auto given = [&](const Ask& ask, std::optional<int>& value, int neutral, Range range) {
    if (form.is_blank(ask.name) || !value) value = neutral;
    form.number(ask, *value, range);
  };
  given({"com", "Comeliness"}, abilities.com_set, kAverageScore, {-20, 30});
  const Range possible = possible_hit_points({who, rules});
  given({"hp", "Hit points"}, who.hp_set, (possible.low + possible.high) / 2, {1, 10'000});

  Birth& birth = who.birth;
  if (who.career(Calling::monk)) {
    birth = {};
    return;
  }
  form.choice("birth_rank", birth.rank, rules.birth);
  given("family_honor", birth.family_honor_set, 0, {0, 100});
  given("honor", birth.honor_set, 0, {0, 100});
}

void copy_training(Form& form, Character& who, const Rules& rules) {
  const Subject subject(who, rules);
  Training& training = who.training;
  const std::vector<const Weapon*> weapons = rows_of<Weapon>(rules.weapons);
  if (may_choose_weapon(subject))
    form.choice({"weapon", "Chosen weapon"}, training.chosen_weapon, rules.weapons);
  if (!may_choose_weapon(subject)) training.chosen_weapon = {};
  if (may_specialize(*who.outward().class_) || !training.specialties.empty()) {
    form.basket({"specialization", "Specialization (2 is double)"}, training.specialties,
                {weapons});
  }
  form.basket({"weapons", "Weapon proficiencies"}, training.weapons, {weapons});
  form.basket({"skills", "Peaceful proficiencies"}, training.skills, {rules.skills});
  form.choice({"style", "Martial style"}, training.style, rules.styles);
  if (!training.style) training.maneuvers.clear();
  if (training.style) form.basket("maneuvers", training.maneuvers, {training.style->maneuvers});

  const std::vector<const Spell*> spells = spells_within_reach(subject);
  if (who.career(Calling::wu_jen)) {
    const std::vector<const Taboo*> taboos = rows_of<Taboo>(rules.taboos);
    form.basket({"spells", "Spells known"}, who.magic.known, {spells});
    form.basket("taboos", who.magic.taboos, {taboos});
  }
  if (!spells.empty()) form.basket({"prepared", "Spells prepared"}, who.magic.prepared, {spells});
}

// What is gained or lost here costs nothing. The money is a field of its own.
void revise_goods(Form& form, Character& who, const Rules& rules) {
  constexpr int kMostFen = 100'000'000;
  Goods& goods = who.goods;
  form.basket("gear", goods.gear, {rules.price_list});
  const std::vector<const Armor*> armor = armor_owned(who);
  std::erase_if(goods.worn, [&](const Lot<Armor>& lot) { return !has(armor, *lot.item); });
  if (!armor.empty()) form.basket({"worn", "Armor worn"}, goods.worn, {armor});
  const int before = money_in_hand({who, rules}).total();
  int fen = before;
  form.number({"fen", "Money, in fen"}, fen, {0, kMostFen});
  if (fen != before) goods.fen_set = fen;
}

}  // namespace

void make_blank(Character& character, const Rules& rules) {
  const auto has_no_needs = [](const Class& cls) { return cls.alignment == AlignmentLimit::any; };
  const auto plainest = std::ranges::find_if(rules.classes, has_no_needs);
  character.name.given = Form::kNameless;
  character.age = 20;
  character.race = &rules.races.rows.front();
  character.homeland = &rules.homelands.rows.front();
  character.alignment = &rules.alignments.rows.front();
  character.careers = {
      {plainest != rules.classes.end() ? &*plainest : &rules.classes.rows.front()}};
  for (const Ability ability : kAbilities) character.abilities.scores[ability] = kAverageScore;
}

void revise(Form& form, Character& character, const Rules& rules) {
  form.name(character.name, [&](Chance& chance) {
    Name name = suggest_name(chance, character, character.birth.clan.has_value());
    if (character.birth.clan) name = {character.name.family, name.given, character.name.place};
    return name.str();
  });
  form.choice("sex", character.sex);
  form.number("age", character.age, {10, 1'000});
  form.text("looks", character.looks,
            [&](Chance& chance) { return suggest_looks(chance, rules, character); });
  if (form.from_paper()) {
    copy_calling(form, character, rules);
    copy_numbers(form, character, rules);
    copy_training(form, character, rules);
  }
  revise_goods(form, character, rules);
}

}  // namespace kiai::oa
