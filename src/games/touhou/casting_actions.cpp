#include "base/words.hpp"
#include "games/touhou/casting.hpp"
#include "games/touhou/kit.hpp"
#include "games/touhou/limits.hpp"

namespace kiai::touhou {
namespace {

using Known = Spellbook::Known;

// A spell that she has in a second way is "haste-2".
Known choose_known(Play& play, const std::vector<Known>& all, FunctionRef<Bar(const Known&)> bar) {
  std::vector<std::string> ids;
  std::vector<std::string> remarks;
  ids.reserve(all.size());
  remarks.reserve(all.size());
  for (auto each = all.begin(); each != all.end(); ++each) {
    const auto earlier = std::ranges::count(all.begin(), each, each->spell, &Known::spell);
    ids.push_back(earlier == 0 ? each->spell->id
                               : fmt::format("{}-{}", each->spell->id, earlier + 1));
    remarks.push_back(fmt::format("DC {}, {}{}",
                                  each->version != nullptr ? each->version->dc() : each->spell->dc,
                                  each->by != nullptr ? each->by->name : "racial",
                                  each->version != nullptr ? ", with metamagic" : ""));
  }
  const auto option = [&](int i) {
    return Option{ids[i], all[i].spell->name, remarks[i], all[i].spell->aka};
  };
  const auto barred = [&](int i) { return bar(all[i]); };
  return all[play.choose("spell", Options{static_cast<int>(all.size()), option}, {.bar = barred})];
}

void roll_yields(Scene& scene, Character& who, const Spell& spell, Potency potency,
                 const Rules& rules) {
  int number = 0;
  for (const Yield& yield : spell.yields) {
    Dice dice = yield.dice;
    if (yield.levels > 0) dice.count *= std::clamp(potency.level / yield.levels, 1, yield.most);
    const Ask ask("yield", ++number, std::string_view(yield.of));
    const int total = potency.feeble ? dice.min() : scene.play.roll(ask, dice);
    scene.tell("{}: {} on {}{}.", capitalized(yield.of), total, dice.str(),
               potency.altered && !yield.harms ? ", before any metamagic" : "");
    if (yield.harms) damage_ability(scene, who, *yield.harms, std::max(total, 0), rules);
  }
}

void cast_known(Scene& scene, Character& who, const Rules& rules) {
  const Build build(who, rules);
  const int energy = scene.number("ep") - condition_of(who).ep_spent;
  const Known known = choose_known(scene.play, repertoire(build),
                                   [&](const Known& it) { return bar_energy(it, build, energy); });
  const Spell& spell = *known.spell;
  const Potency potency = cast_spell(scene, who, known, rules);
  if (!potency.works) return scene.tell("{} fails.", spell.name);
  tell_effect(scene, spell);
  roll_yields(scene, who, spell, potency, rules);
  if (!spell.choices) return;
  const Row& choice =
      scene.play.choose({"effect", std::string_view(spell.choices->name)}, *spell.choices);
  const auto weather = std::ranges::find(rules.weather_effects.rows, choice.id, &Row::id);
  if (spell.choices.row != &rules.weathers || weather == rules.weather_effects.end())
    return scene.tell("{}: {}", choice.name, choice.about);
  const auto scope = scene.play.scope("weather");
  enter_weather(scene, who, *weather, rules);
}

bool has_spells(const Character& who, const Rules& rules) {
  return !repertoire(Build(who, rules)).empty();
}

Bar bar_counter(const Known& ours, const Spell& theirs, const Element* element,
                const Rules& rules) {
  const Spell& spell = *ours.spell;
  if (!is_dynamic(ours))
    return Finding{&law::kCountering,
                   {"{} is a spell-like ability, which cannot counter", spell.name}};
  if (&spell == &theirs) return std::nullopt;
  const Element* own = element_of(spell, rules);
  if (own == nullptr || element == nullptr) {
    return Finding{&law::kCountering,
                   {"{} has no element, so only the same spell counters",
                    own == nullptr ? spell.name : theirs.name}};
  }
  if (!counters(own, element))
    return Finding{
        &law::kCountering,
        {"{} is of {}, which does not counter {}", spell.name, own->name, element->name}};
  if (spell.dc >= theirs.dc) return std::nullopt;
  return Finding{
      &law::kCountering,
      {"{} has DC {}, and countering {} needs {}", spell.name, spell.dc, theirs.name, theirs.dc}};
}

Finding no_answer_to(const Spell& theirs, const Element* element) {
  const std::string other =
      element == nullptr
          ? ""
          : fmt::format(", or one of DC {} or more that opposes {}", theirs.dc, element->name);
  return {&law::kCountering,
          fmt::format("None of her spells counters {}: that takes the same spell{}", theirs.name,
                      other)};
}

void counter(Scene& scene, Character& who, const Rules& rules) {
  Play& play = scene.play;
  const std::vector<Known> all = repertoire(Build(who, rules));
  const auto answerable = [&](const Spell& theirs) {
    const Element* element = element_of(theirs, rules);
    return std::ranges::any_of(
               all, [&](const Known& it) { return !bar_counter(it, theirs, element, rules); })
               ? 1
               : 0;
  };
  const Spell& theirs =
      play.choose({"against", "The spell to counter"}, rules.all_spells, {.weight = answerable});
  const Element* element = play.is_pinned("element") ? &play.choose("element", rules.elements)
                                                     : element_of(theirs, rules);
  const auto bar = [&](const Known& it) { return bar_counter(it, theirs, element, rules); };
  const auto is_barred = [&](const Known& it) { return bar(it).has_value(); };
  if (!play.is_pinned("spell") && std::ranges::all_of(all, is_barred))
    play.require(no_answer_to(theirs, element));
  const Known ours = choose_known(play, all, bar);
  const Element* own = element_of(*ours.spell, rules);
  if (ours.spell != &theirs && counters(own, element))
    scene.tell("{} counters {}.", own->name, element->name);
  const bool works = cast_spell(scene, who, ours, rules).works;
  scene.tell("{} is {}countered.", theirs.name, works ? "" : "not ");
}

bool has_dynamic_spells(const Character& who, const Rules& rules) {
  return std::ranges::any_of(repertoire(Build(who, rules)), is_dynamic);
}

// The dynamic attribute that could cast it, or null.
const Attribute* dynamic_for(const Spell& spell, const Build& build) {
  const auto found = std::ranges::find_if(build.castings(), [&](const Attribute* it) {
    return it->casting->dynamic() && is_on_lists(spell, *it->casting);
  });
  return found == build.castings().end() ? nullptr : *found;
}

const Spell& choose_to_learn(Play& play, const Build& build) {
  const Rules& rules = build.rules;
  const auto level = play.pinned_number("level", {0, 9});
  std::vector<const Spell*> spells = rules.all_spells;
  std::erase_if(spells, [&](const Spell* it) {
    return dynamic_for(*it, build) == nullptr || (level && it->level != level);
  });
  const auto left = Spellbook(build).slots.left();
  const auto bar = [&](const Spell& spell) -> Bar {
    if (build.ranks(spell) > 0) return Finding{&law::kRanks, {"She already knows {}", spell.name}};
    if (spell.slots <= left) return std::nullopt;
    return Finding{
        &law::kSpells,
        {"{} takes {} of her slots, and she has {} free", spell.name, spell.slots, left}};
  };
  const int reach = 22 + 3 * dynamic_rank_at(build, build.level);
  const auto weight = [&](const Spell& spell) {
    if (level) return 1;
    if (&spell == career_of(build.who).studying) return 10'000;
    return spell.dc <= reach ? liking(spell, *build.who.theme) : 0;
  };
  return play.choose("spell", spells, {.bar = bar, .weight = weight});
}

void learn(Scene& scene, Character& who, const Rules& rules) {
  const Build build = as_she_stands(scene, who, rules);
  const Spell& spell = choose_to_learn(scene.play, build);
  const auto is_as = [&](SpellList list) {
    return among(spell.lists, list) && among(dynamic_for(spell, build)->casting->lists, list);
  };
  const bool power = is_as(SpellList::psionic);
  const Skill& skill = skill_for(power                      ? Knack::psicraft
                                 : is_as(SpellList::arcane) ? Knack::arcane_lore
                                                            : Knack::divine_lore,
                                 rules);
  Career& career = career_to_change(who);
  if (career.studying != &spell) career.tries = 0;
  const int practice = power ? 0 : career.tries * rules[Rate::study_again];
  scene.tell("{} spends {} hours on {}{}.", who.name,
             rules[power ? Rate::hours_to_discover : Rate::hours_to_study], spell.name,
             practice > 0 ? fmt::format(", at {:+} for her earlier tries", practice) : "");
  const int bonus = bonus_in(scene, build, skill) + practice +
                    ask_boost(scene, who, rules, /*long_term=*/true).bonus;
  const Check check =
      roll_check(scene.play, "roll", bonus, spell.dc - rules[Rate::learning_easier]);
  tell_check(scene, skill.name, check);
  career.studying = check.passed ? nullptr : &spell;
  career.tries = check.passed ? 0 : std::min(career.tries + 1, kMostAwarded);
  if (!check.passed) return;
  if (build.ranks(spell) == 0) add_to(who.purchases, spell);
  scene.tell("She learns {}, which takes {}.", spell.name, counted(spell.slots, "slot"));
}

bool casts_dynamically(const Character& who, const Rules& rules) {
  const Build build(who, rules);
  return !build.castings().empty() && build.castings().front()->casting->dynamic();
}

Bar bar_learning(const Character& who, const Rules& rules) {
  if (Bar bar = bar_helpless(who, rules)) return bar;
  const Build build(who, rules);
  if (Spellbook(build).slots.left() > 0) return std::nullopt;
  return Finding{&law::kSpells, "Her spell slots are full. A rank of Bonus Spells gives more"};
}

// The last two are only for casting, and the first two only for countering.
constexpr auto kCastPins = std::to_array<PinHelp>({
    {"against", "The spell to counter"},
    {"element", "Its element, where the GM rules it to be another"},
    {"spell", "One of her spells or powers"},
    {"metamagic", "Her metamagic feats, as in extend-spell,widen-spell"},
    {"augments", "How many times a power is augmented"},
    {"surge", "Yes to use Wild Surge"},
    {"aids", "Rows of casting_aids, as in incantation,focus"},
    {"talisman, talisman_effect", "One of her talismans by number or name, and its metamagic"},
    {"modifier", "What a ritual or anything else adds to both checks"},
    {"boost", "Temporary points to spend on the drain check"},
    {"roll, drain, control", "The drain check's d20, the base drain and the control check's d20"},
    {"failure, save, damage, ability_damage, rounds",
     "The d100 of a control failure, and its dice"},
    {"dazed", "The rounds of psychic enervation"},
    {"yield.1, yield.2", "The spell's own dice, such as its damage"},
    {"effect", "The weather of Scarlet Weather, or the Yukkuri that is summoned"},
});
constexpr auto kLearnPins = std::to_array<PinHelp>({
    {"spell", "The spell or power"},
    {"level", "The level of one that is left to chance"},
    {"boost", "Temporary points to spend on it"},
    {"roll", "The d20"},
});

}  // namespace

std::vector<Action> casting_actions() {
  const std::span pins(kCastPins);
  return {
      action({"cast", "Cast a spell", "Magic", "Cast a spell or manifest a power, and pay for it",
              pins.subspan(2)},
             cast_known, {has_spells, bar_helpless}),
      action({"counter", "Counter a spell", "Magic",
              "Counter with the same spell, or one of the opposite element",
              pins.first(pins.size() - 2)},
             counter, {has_dynamic_spells, bar_helpless}),
      action({"learn", "Learn a spell", "Magic", "Study a dynamic spell, or discover a power",
              kLearnPins},
             learn, {casts_dynamically, bar_learning}),
  };
}

}  // namespace kiai::touhou
