#include "games/oa/blanks.hpp"
#include "games/oa/create.hpp"
#include "games/oa/goods.hpp"
#include "games/oa/levels.hpp"
#include "games/oa/limits.hpp"
#include "games/oa/money.hpp"
#include "games/oa/names.hpp"
#include "games/oa/spells.hpp"
#include "games/oa/training.hpp"

namespace kiai::oa {
namespace {

constexpr int kAverageScore = 10;

void copy_progress(Form& form, Career& career, const std::string& prefix) {
  std::optional<int> level = career.level;
  form.number({prefix + "level", prefix.empty() ? "Level" : "Its level"}, level,
              {1, kHighestLevel});
  career.level = level.value_or(1);
  // Unknown experience stands at the start of the level.
  if (form.is_blank(prefix + "xp")) career.xp = xp_for(*career.class_, career.level);
  form.number({prefix + "xp", {"Experience as a {}", career.class_->id}}, career.xp,
              {0, kMostExperience});
}

// `careers` holds those that were left, the latest last.
void copy_former(Form& form, std::vector<Career>& careers, const Rules& rules) {
  std::vector<const Class*> classes = rows_of<Class>(rules.classes);
  std::erase_if(classes, [](const Class* cls) { return !cls->covers.empty(); });
  classes.insert(classes.begin(), nullptr);
  if (careers.empty()) careers.emplace_back();
  Career& former = careers.back();
  form.choice({"former_class", "Former class, if dual-classed"}, former.class_, classes);
  if (former.class_ == nullptr) return careers.clear();
  std::optional<int> level = former.level;
  form.number({"former_level", "Its level"}, level, {1, kHighestLevel});
  former.level = level.value_or(1);
  if (level_for(*former.class_, former.xp) != former.level)
    former.xp = xp_for(*former.class_, former.level);
}

void copy_careers(Form& form, Character& who, const Rules& rules) {
  const bool was_split = who.is_split();
  Career own = was_split ? who.careers.front() : who.careers.back();
  Career cover = was_split ? who.careers.back() : Career();
  who.careers.resize(was_split ? 0 : who.careers.size() - 1);
  form.choice("class", own.class_, rules.classes);
  copy_progress(form, own, "");
  if (own.class_->covers.empty()) {
    copy_former(form, who.careers, rules);
    who.careers.push_back(own);
    return;
  }
  form.choice({"cover_class", "Other class"}, cover.class_, own.class_->covers);
  copy_progress(form, cover, "cover_");
  who.careers = {own, cover};
}

void copy_calling(Form& form, Character& who, const Rules& rules) {
  form.choice("race", who.race, rules.races);
  if (who.race->nature == Nature::hengeyokai) form.choice("animal", who.animal.row, rules.animals);
  if (who.race->nature != Nature::hengeyokai) who.animal = {};
  if (who.race->nature == Nature::spirit_folk)
    form.choice({"spirit", "Kind"}, who.spirit.row, rules.spirits);
  if (who.race->nature != Nature::spirit_folk) who.spirit = {};
  copy_careers(form, who, rules);
  form.choice_or_blank("alignment", who.alignment, rules.alignments);
  form.choice_or_blank("homeland", who.homeland, rules.homelands);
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
}

void copy_training(Form& form, Character& who, const Rules& rules) {
  const Subject subject = at_best(who, rules, [&](std::string_view key) {
    return std::ranges::count(form.blanks(), key) == 0;
  });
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
  if (!training.style) training.later_styles.clear();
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
  std::vector<const Item*> offers = rules.price_list;
  for (const Lot<Item>& lot : goods.gear) {
    if (lot.item->price == 0) offers.push_back(lot.item);
  }
  form.basket("gear", goods.gear, {offers});
  const std::vector<const Armor*> armor = armor_owned({who, rules});
  std::erase_if(goods.worn, [&](const Lot<Armor>& lot) { return !has(armor, *lot.item); });
  if (!armor.empty()) form.basket({"worn", "Armor worn"}, goods.worn, {armor});
  const auto before = static_cast<int>(
      std::clamp<std::int64_t>(money_in_hand({who, rules}).wide_total(), 0, kMostFen));
  int fen = before;
  form.number({"fen", "Money, in fen"}, fen, {0, kMostFen});
  if (fen == before) return;
  goods.fen_set = fen;
  goods.since.reset();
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
  form.choice_or_blank("sex", character.sex);
  form.number("age", character.age, {10, 1'000});
  form.text("looks", character.looks,
            [&](Chance& chance) { return suggest_looks(chance, rules, character); });
  form.number({"height", "Height, in inches"}, character.height, kHeights);
  form.number({"weight", "Weight, in pounds"}, character.weight, kWeights);
  if (form.from_paper()) {
    copy_calling(form, character, rules);
    copy_numbers(form, character, rules);
    copy_birth(form, character, rules);
    copy_training(form, character, rules);
  }
  revise_goods(form, character, rules);
}

}  // namespace kiai::oa
