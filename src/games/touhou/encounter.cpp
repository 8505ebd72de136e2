#include "base/words.hpp"
#include "games/touhou/catalogue.hpp"
#include "games/touhou/derived.hpp"
#include "rules/play.hpp"

namespace kiai::touhou {
namespace {

constexpr Cite kEncounters{"Touhou d20, Encounters"};
constexpr Range kEntourage{5, 10};
constexpr Range kNumbers{1, 1'000};

// "3, 3 and 4"
std::string waves_of(int followers) {
  const int count = divide_up(followers, 4);
  std::vector<std::string> waves(count);
  for (int i = 0; i < count; ++i) waves[i] = std::to_string((followers + i) / count);
  return list_of(waves);
}

// Adds a stat block, and returns the heading of the sheet that it came from.
std::string add_stat_block(Sheet& sheet, const Character& who, const Rules& rules) {
  Sheet own(sheet.illustrated() ? Sheet::Detail::illustrated : Sheet::Detail::full);
  describe(own, who, rules);
  sheet.note(own.subtitle, join(own.brief, "; ") + '.');
  for (auto& picture : own.pictures) sheet.pictures.push_back(std::move(picture));
  return own.subtitle;
}

void describe_rating(Sheet& sheet, Sum rating, const char* label, const Rules& rules) {
  const int cr = sheet.number("cr", label, std::move(rating), {.unit = as_rating});
  sheet.number(
      "wealth_award", "Wealth award",
      Sum(std::max(cr, 0), "challenge rating", rules.cite(Figure::wealth_award))
          .add(rules[Figure::wealth_award], "for any encounter", rules.cite(Figure::wealth_award)),
      {.unit = as_bonus});
  if (sheet.full()) sheet.brief.push_back(fmt::format("{} {}", label, as_rating(cr)));
}

void describe_monsters(Sheet& sheet, const Creature& creature, int number, const Rules& rules) {
  sheet.title = number == 1 ? creature.name : fmt::format("{} × {}", creature.name, number);
  sheet.subtitle = "An encounter with monsters";
  sheet.word("monster", "Monster", creature, {Show::hidden});
  if (creature.cr)
    describe_rating(sheet, Sum(*creature.cr, "as printed", creature.cite()), "CR of each", rules);
  if (!sheet.full()) return;
  sheet.note("", creature.about);
  sheet.note(creature.name, stat_line(creature));
  sheet.brief.push_back(creature.type);
}

}  // namespace

Encounter create_encounter(Play& play, const Rules& rules) {
  Encounter encounter;
  const int level = play.number({"level", "The party's level"}, {1, kMostLevel},
                                [](Chance& chance) { return chance.between(1, 10); });
  if (play.is_pinned("monster") || play.confirm({"monsters", "Monsters, and not people?"}, 30)) {
    const auto weight = [&](const Creature& it) {
      return it.cr && *it.cr <= level ? 1 + std::max(*it.cr, 0) : 0;
    };
    encounter.monster = &play.choose("monster", rules.monsters, {.weight = weight});
    const auto pinned = play.pinned_number("number", kNumbers);
    encounter.number =
        pinned ? *pinned : std::max(play.roll("number", encounter.monster->appearing), 1);
    return encounter;
  }
  const auto [humble, grand] =
      std::ranges::minmax_element(rules.standings.rows, {}, &Standing::points);
  {
    const auto scope = play.scope("leader");
    encounter.leader = create_in_role(play, rules, {&*grand, std::min(level + 1, kMostLevel)});
  }
  encounter.number = play.number({"number", "How many followers"}, kNumbers, [](Chance& chance) {
    return chance.between(kEntourage.low, kEntourage.high);
  });
  const auto scope = play.scope("follower");
  encounter.follower = create_in_role(play, rules, {&*humble, 1 + level / 6, &*encounter.leader});
  return encounter;
}

void describe(Sheet& sheet, const Encounter& encounter, const Rules& rules) {
  const int number = sheet.number("number", encounter.monster ? "Number" : "Followers",
                                  Sum(encounter.number, "rolled", kEncounters));
  if (encounter.monster) return describe_monsters(sheet, *encounter.monster, number, rules);
  const Character& leader = *encounter.leader;
  sheet.title = leader.name + " and entourage";
  sheet.subtitle = "An encounter of " + uncapitalized(leader.theme->name);
  describe_rating(sheet, challenge_rating(Build(leader, rules)), "Leader's CR", rules);
  if (!sheet.full()) return;
  sheet.section(leader.name);
  sheet.brief.push_back(add_stat_block(sheet, leader, rules));
  sheet.section("The entourage");
  sheet.note("", fmt::format("They come first, in groups of {}. They are all alike, and take after "
                             "their leader's class.",
                             waves_of(std::clamp(number, 1, kNumbers.high))));
  sheet.brief.push_back(
      fmt::format("{} × {}", number, add_stat_block(sheet, *encounter.follower, rules)));
}

void audit(Findings& findings, const Encounter& encounter, const Rules& rules) {
  if (encounter.leader) audit(findings, *encounter.leader, rules);
  if (encounter.follower) audit(findings, *encounter.follower, rules);
}

void verify(const Encounter& encounter, const Rules& rules) {
  verify_number("number of foes", encounter.number, kNumbers);
  if (!encounter.monster &&
      !(encounter.leader && encounter.leader->standing && encounter.follower)) {
    refuse(
        "An encounter needs a \"monster\", or a \"leader\" with a \"standing\" and a "
        "\"follower\".");
  }
  if (encounter.leader) verify(*encounter.leader, rules);
  if (encounter.follower) verify(*encounter.follower, rules);
}

}  // namespace kiai::touhou
