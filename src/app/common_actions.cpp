#include "app/common_actions.hpp"

#include <array>

#include "app/tracker.hpp"
#include "base/words.hpp"

namespace kiai::app {
namespace {

std::string words(Play& play, const Ask& ask, std::string_view suggestion = {}) {
  return play.text(ask, [&](Chance&) { return std::string(suggestion); });
}

// A game limits them by giving this name to a rule, and to a number of the sheet.
Bar henchmen_bar(const Stage& stage, int more) {
  constexpr std::string_view kLimit = "henchmen";
  const std::span<const Rule* const> rules = stage.game().rules;
  const auto rule = std::ranges::find(rules, kLimit, &Rule::id);
  const Record& record = stage.actor().record;
  const Sheet sheet = record.sheet(Sheet::Detail::values);
  const Value* limit = sheet.find(kLimit);
  if (rule == rules.end() || limit == nullptr || limit->blank) return std::nullopt;
  std::int64_t count = more;
  for (const Companion& each : record.own.companions)
    count += each.role == Companion::Role::henchman ? each.count : 0;
  const int most = std::get<Sum>(limit->content).total();
  if (count <= most) return std::nullopt;
  return Finding{*rule, fmt::format("{}'s limit on henchmen is {}, and this would make {}",
                                    sheet.title, most, count)};
}

void add_companion(Stage& stage) {
  Play& play = stage.play;
  Companion companion{play.choose<Companion::Role>(
      {"role", "What they are to the character"},
      {.rank = [](Companion::Role role) { return role == Companion::Role::retainer ? 1 : 0; }})};
  if (play.is_pinned("who")) {
    const Part& other = stage.other_part("who");
    companion.name = other.name();
    companion.about = public_summary(other.record);
    if (other.entry) companion.record = other.entry->id;
  } else {
    companion.name = words(play, "name", label_of(id_of(companion.role)));
  }
  if (companion.name.empty()) refuse("A companion needs a name.");
  companion.about = words(play, {"about", "What to remember of them"}, companion.about);
  if (companion.role == Companion::Role::horse) companion.barding = words(play, "barding");
  companion.count = play.pinned_number("count", {1, kMostInLot}).value_or(1);
  if (companion.role == Companion::Role::henchman)
    play.require(henchmen_bar(stage, companion.count));
  stage.tell("New {}: {}.", id_of(companion.role),
             Ware{.name = companion.name, .count = companion.count}.str());
  stage.add_companion(companion);
}

void dismiss(Stage& stage) {
  const std::vector<Companion>& all = stage.actor().record.own.companions;
  const auto option = [&](int i) { return Option{all[i].name, all[i].name, all[i].about}; };
  Companion leaving =
      all[stage.play.choose({"name", "Who leaves"}, Options{static_cast<int>(all.size()), option})];
  leaving.count = stage.play.number({"count", "How many"}, {1, leaving.count}, leaving.count);
  stage.tell("Parts with {}.", Ware{.name = leaving.name, .count = leaving.count}.str());
  leaving.count = -leaving.count;
  stage.add_companion(leaving);
}

void note(Stage& stage) {
  const std::string text =
      stage.for_all([&] { return words(stage.play, {"text", "What happened"}); });
  if (text.empty()) refuse("Say what happened: the note's \"text\" is empty.");
  stage.tell(text);
}

void adopt_year(Stage& stage) {
  if (!stage.actor().entry) refuse("Only a year that the campaign holds can go on its calendar.");
  stage.passage.adopted_year = stage.actor().entry->id;
  stage.tell("The calendar now shows this year's events.");
}

bool is_character(const Record& record) { return record.maker->is_character(); }
bool can_own(const Record& record) { return is_character(record) || record.facts->holdings(); }

constexpr PinHelp kGoods = {"money, items", "A sum of money, or a list such as katana,arrow:20"};
constexpr auto kGivePins = std::to_array<PinHelp>({{"to", "A character or a party"}, kGoods});
constexpr auto kTakePins =
    std::to_array<PinHelp>({{"from", "A character, a party or a hoard"}, kGoods});
constexpr auto kSplitPins = std::to_array<PinHelp>({
    {"from", "A hoard or a party; for a party, by default its own purse"},
    {"item.ID", "Who gets an item, or nobody"},
});
constexpr auto kCompanionPins = std::to_array<PinHelp>({
    {"role", "One of horse, retainer, henchman, follower and contact"},
    {"name, about, barding, count", "As it says"},
    {"who", "Someone of the campaign, in place of a name"},
});
constexpr auto kDismissPins = std::to_array<PinHelp>({{"name, count", "Who leaves, and how many"}});
constexpr auto kNotePins = std::to_array<PinHelp>({{"text", "What happened"}});
constexpr auto kSettlePins = std::to_array<PinHelp>(
    {{"fight", "The number of a fight that the web app's tracker has finished"}});

constexpr auto kActions = std::to_array<CommonAction>({
    {{"give", "Give", "Goods", "Hand money or items to someone", kGivePins}, give, can_own},
    {{"take", "Take", "Goods", "Take money or items from someone, or from a hoard", kTakePins},
     take,
     can_own},
    {{"split", "Split a hoard", "Goods", "Share out a hoard and its experience", kSplitPins},
     split_hoard,
     is_character,
     /*whole_cast=*/true},
    {{"companion", "Add a companion", "Company", "Gain a horse, retainer, henchman or contact",
      kCompanionPins},
     add_companion,
     is_character},
    {{"dismiss", "Part with a companion", "Company", "Lose one", kDismissPins},
     dismiss,
     [](const Record& record) { return !record.own.companions.empty(); }},
    {{"note", "Write in the story", "Company", "Record something that no rule covers", kNotePins},
     note,
     is_character},
    // In no group, as a finished fight offers it and a sheet does not.
    {{"settle", "After the fight", "", "Put what a fight cost and won on the sheet", kSettlePins},
     Tracker::settle,
     is_character},
    {{"adopt-year", "Put on the calendar", "Calendar", "Show these events on the calendar"},
     adopt_year,
     [](const Record& record) { return !record.facts->events().empty(); }},
});

}  // namespace

std::span<const CommonAction> common_actions() { return kActions; }

}  // namespace kiai::app
