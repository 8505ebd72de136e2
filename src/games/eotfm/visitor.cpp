#include "base/words.hpp"
#include "games/eotfm/equipment.hpp"
#include "rules/play.hpp"

// A character from another campaign. The `from.` keys are values of that character's own sheet.
namespace kiai::eotfm {

BOOST_DEFINE_ENUM_CLASS(Crossing, mundane, stored)

namespace {

class Source {
 public:
  explicit Source(Play& play) : play_(play) {}

  std::string text(std::string_view key) {
    const auto scope = play_.scope("from");
    return play_.pinned_text(key).value_or("");
  }

  // As near to the value as `range` allows.
  std::optional<int> number(std::string_view key, Range range) {
    const std::string typed = text(key);
    if (typed.empty()) return std::nullopt;
    const auto value = to_integer(typed);
    if (!value) refuse("from.{}: \"{}\" should be a whole number.", key, clip(typed, 30));
    return static_cast<int>(std::clamp<std::int64_t>(*value, range.low, range.high));
  }

 private:
  Play& play_;
};

std::string ask_text(Play& play, const Ask& ask, std::string suggestion) {
  return play.text(ask, [&](Chance&) { return suggestion; });
}

// "Level 3 wu jen", "Genji, SIZ 14"
std::string calling_of(Source& source) {
  const std::string level = source.text("level");
  const std::string class_name = label_of(source.text("class"));
  std::vector<std::string> parts = {
      level.empty() ? class_name
                    : std::string(trim("Level " + level + ' ' + uncapitalized(class_name))),
      label_of(source.text("culture"))};
  if (const std::string size = source.text("siz"); !size.empty()) parts.push_back("SIZ " + size);
  std::erase(parts, "");
  return join(parts);
}

void ask_who(Play& play, Source& source, Character& character, const Rules& rules) {
  Visit& visit = character.visit.emplace();
  const std::string name = source.text("name");
  character.name = Name::from(play.text("name", [&](Chance& chance) {
    return name.empty() ? rules.idea[Idea::strangers].draw(chance) : name;
  }));
  const std::string sex = source.text("sex");
  const auto is_likely = [&](Sex each) { return sex.empty() || sex == id_of(each) ? 1 : 0; };
  character.sex = play.choose<Sex>("sex", {.weight = is_likely});
  character.age = source.number("age", {1, kMostValue});
  if (const auto age = play.pinned_number("age", {1, kMostValue})) character.age = age;
  const std::string looks = source.text("looks");
  character.looks = play.pinned_text("looks").value_or(looks);
  visit.home =
      ask_text(play, {"home", "The campaign that the visitor comes from"}, source.text("game"));
  visit.calling = ask_text(play, {"calling", "Class and level there"}, calling_of(source));
  const std::string race = source.text("race");
  visit.race = ask_text(play, "race", race.empty() ? "Human" : label_of(race));
  if (!same_word(visit.race, "human") || play.is_pinned("appear_human")) {
    visit.disguised =
        play.confirm({"appear_human", "Appear human, and lose all racial abilities while here?"},
                     50) &&
        !same_word(visit.race, "human");
  }
}

// What the other game does not measure is rolled.
void ask_numbers(Play& play, Source& source, Character& character, const Rules& rules) {
  const auto take = [&](Stat stat, Text label, Range range, std::optional<int> known, Dice dice) {
    const auto suggest = [&](Chance& chance) {
      return known ? *known : std::clamp(chance.roll(dice), range.low, range.high);
    };
    character.given.push_back({stat, play.number({id_of(stat), std::move(label)}, range, suggest)});
  };
  const std::optional<int> appearance = source.number("app", kWrittenScores);
  for (const Roll& roll : rules.rolls) {
    if (!is_ability(roll.stat)) continue;
    std::optional<int> known = source.number(id_of(roll.stat), kWrittenScores);
    if (!known && roll.stat == Stat::cha) known = appearance;
    take(roll.stat, std::string_view(roll.name), kWrittenScores, known, roll.dice);
  }
  take(Stat::hp, "Hit points", kHitPoints, source.number("hp", kHitPoints),
       rules.figure[Fig::hit_die].dice);
  character.given.push_back({Stat::honor, 0});
  character.given.push_back({Stat::infamy, 0});
  if (const int attack =
          play.number({"attack", "Attack bonus from class and level"}, {-20, 99}, 0)) {
    character.visit->attack = attack;
  }

  std::vector<std::string> coins;
  if (const std::string fen = source.text("fen"); !fen.empty()) coins.push_back(fen + " fen");
  if (const std::string other = source.text("money"); !other.empty())
    coins.push_back(other + " in coin");
  character.visit->foreign_money = join(coins);
  Dice purse = rules.roll_for(Stat::money).dice;
  purse.times *= rules[Fig::money_times];
  // One who comes from a sheet has only what the GM exchanges.
  const bool has_sheet = play.is_pinned("from.name");
  take(Stat::money, "Money, after exchange at the GM's rate", {0, kMostMoney},
       has_sheet ? std::optional(0) : std::nullopt, purse);
}

void ask_goods(Play& play, Character& character, const Rules& rules) {
  std::vector<Unlisted> magical;
  play.pick<Item>({"magic_items", "Magic items, by name"}, {.unlisted = &magical});
  const Shopper shopper(character, rules);
  character.gear = play.pick<Item>(
      {"gear", "Gear that is brought along; anything else can be typed in"},
      {rows_of<Item>(rules.items), [&](const Basket<Item>& gear) { return shopper.review(gear); },
       [&](Basket<Item>& gear, Chance& chance) { shopper.suggest(gear, chance); },
       &character.other_gear});
  if (magical.empty()) return;
  const Crossing crossing = play.choose<Crossing>(
      {"magic_items_are", "Do they turn mundane, or wait between the worlds?"},
      {.rank = [](Crossing each) { return each == Crossing::stored ? 1 : 0; }});
  for (const auto& [name, count] : magical) {
    if (crossing == Crossing::stored) {
      add_unlisted(character.visit->stored, name, count);
    } else {
      add_unlisted(character.other_gear, "mundane " + name, count);
    }
  }
}

}  // namespace

Character admit_visitor(Play& play, const Rules& rules) {
  if (play.is_pinned("from")) refuse("from: there is nobody here to take a visitor from.");
  Character character;
  make_blank(character, rules);
  Source source(play);
  ask_who(play, source, character, rules);
  ask_numbers(play, source, character, rules);
  if (auto magic = play.pinned_text("magic")) character.magic = Magic{.name = std::move(*magic)};
  ask_goods(play, character, rules);
  return character;
}

}  // namespace kiai::eotfm
