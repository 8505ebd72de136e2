#include "base/words.hpp"
#include "games/oa/daily.hpp"
#include "games/oa/honor.hpp"
#include "games/oa/limits.hpp"
#include "games/oa/living.hpp"
#include "games/oa/money.hpp"
#include "games/oa/wounds.hpp"

// What only one class or race may call on: a horde, a gang, a grove or the sea.
namespace kiai::oa {
namespace {

template <Calling kCalling>
bool is_a(const Character& who, const Rules& /*rules*/) {
  return who.pursuing(kCalling) != nullptr;
}

BOOST_DEFINE_ENUM_CLASS(HordeFate, triumph, failure, appeal)

Bar horde_bar(const Character& who, const Rules& rules) {
  constexpr int kLevel = 11;
  if (Bar gone = bar_if_gone(who, rules)) return gone;
  if (who.so_far().horde) return std::nullopt;
  if (who.outward().level < kLevel)
    return Finding{&kPrivileges, {"A barbarian raises a horde from level {}", kLevel}};
  if (!who.so_far().is(Mark::horde_failed)) return std::nullopt;
  return Finding{&kPrivileges, "The last horde came home with nothing, and no other will gather"};
}

void raise_horde(Scene& scene, Character& who) {
  constexpr int kPointsAWarrior = 2'000;
  constexpr int kCompany = 500;  // who gather in a week, and have one aide
  scene.require_known("xp");
  const Career& career = who.outward();
  const int most = std::max(career.xp / kPointsAWarrior, 1);
  const int warriors =
      scene.play.number({"warriors", "Warriors, if the land has so many"}, {1, most}, most);
  const std::string purpose = scene.play.text({"purpose", "Its one purpose"}, [](Chance&) {
    return std::string("Drive out the invaders");
  });
  const int companies = (warriors + kCompany - 1) / kCompany;
  who.lived().horde = Horde{warriors, career.level, purpose};
  scene.tell("A horde of {} gathers in the homeland in {}, with {} of level {} and {} of level {}.",
             with_commas(warriors), counted(companies, "week"), counted(companies, "aide"),
             career.level / 2, counted(std::int64_t{2} * companies, "assistant"), career.level / 4);
  scene.tell("It holds together for {}, and for one purpose: {}.", counted(career.level, "week"),
             purpose);
}

// The check succeeds on any reaction better than neutral.
bool appeal_to_horde(Scene& scene, Character& who, const Rules& rules) {
  constexpr int kNeeded = 56;
  const int level = who.outward().level;
  const int reaction = rules.charisma.at(scene.number("cha") + level).reaction;
  const int modifier = scene.play.pinned_number("modifier", {-100, 100}).value_or(0);
  const int roll = scene.play.roll({"roll", "The horde's reaction"}, d(100));
  scene.tell("Appeals to the horde: {} {:+} for Charisma and loot, against {}.", roll,
             reaction + modifier, kNeeded);
  return roll + reaction + modifier >= kNeeded;
}

void lead_horde(Scene& scene, Character& who, const Rules& rules) {
  if (!who.so_far().horde) return raise_horde(scene, who);
  Life& life = who.lived();
  const int longest = who.outward().level * 3 / 2;
  const auto bar = [&](HordeFate fate) -> Bar {
    if (fate != HordeFate::appeal || life.horde->weeks < longest) return std::nullopt;
    return Finding{&kPrivileges, {"No horde of this leader stays longer than {} weeks", longest}};
  };
  const auto fate = scene.play.choose<HordeFate>(
      {"fate", "How the campaign ends, or an appeal for another week"},
      {.bar = bar, .rank = [](HordeFate it) { return -static_cast<int>(it); }});
  if (fate == HordeFate::appeal && appeal_to_horde(scene, who, rules))
    return scene.tell("It stays for a {} week.", ordinal(++life.horde->weeks));
  life.horde.reset();
  if (fate != HordeFate::failure)
    return scene.tell("The horde goes home with its loot, and may be raised again.");
  life.set(Mark::horde_failed);
  scene.tell("The horde goes home with nothing. Its leader will hardly raise another.");
}

Bar gang_bar(const Character& who, const Rules& rules) {
  if (!who.so_far().is(Mark::cast_out)) return bar_if_gone(who, rules);
  return Finding{&kDishonor, "The gang gives nothing to one whom it has cast out"};
}

void draw_stipend(Scene& scene, Character& who, const Rules& rules) {
  constexpr std::int64_t kFenALevel = 2'000;
  const int level = who.outward().level;
  const int months = scene.for_all([&] { return scene.play.number("months", {1, 120}, 1); });
  gain_money(who, kFenALevel * level * months, rules);
  scene.tell("Draws {} from the gang ({} a level for {}).", as_money(kFenALevel * level * months),
             as_money(kFenALevel), counted(months, "month"));
}

Bar brethren_bar(const Character& who, const Rules& rules) {
  if (Bar bar = gang_bar(who, rules)) return bar;
  const int level = who.outward().level;
  if (level < 2) return Finding{&kPrivileges, "A yakuza calls on the brethren from level 2"};
  if (who.so_far().brethren_level != level) return std::nullopt;
  return Finding{&kPrivileges, {"The brethren have been called at level {} already", level}};
}

void call_brethren(Scene& scene, Character& who, const Rules& /*rules*/) {
  constexpr int kHighest = 8;
  const int level = who.outward().level;
  const int best = std::clamp(level - 1, 1, kHighest);
  const int count = scene.play.number({"count", "How many"}, {1, level}, level);
  const int theirs = scene.play.number({"level", "Their level"}, {1, best}, best);
  who.lived().brethren_level = level;
  scene.add_companion({Companion::Role::follower, fmt::format("Brethren of level {}", theirs),
                       count, "Yakuza, who help with one enterprise."});
  scene.tell("Calls on the gang, which sends {} of level {}. No more come before level {}.", count,
             theirs, level + 1);
}

BOOST_DEFINE_ENUM_CLASS(TieEvent, visit, harmed, destroyed)

bool has_life_tie(const Character& who, const Rules& /*rules*/) {
  return who.spirit && !who.spirit->life_tie.empty();
}

void heed_life_tie(Scene& scene, Character& who, const Rules& rules) {
  const std::string& place = who.spirit->life_tie;
  const auto event =
      choose_usually_first<TieEvent>(scene.play, {"event", {"What happens at the {}", place}});
  if (event == TieEvent::visit) {
    change_today(who).health = {};
    return scene.tell("The {} cures all wounds and disease.", place);
  }
  if (event == TieEvent::destroyed) {
    change_today(who).health.vitality = Vitality::dead;
    return scene.tell("The {} is destroyed, and the one who is bound to it dies.", place);
  }
  const int damage = scene.play.number({"damage", "The hit points that it costs"}, {0, 1'000}, 1);
  scene.tell("The {} is harmed, and so is the one who is bound to it.", place);
  Health& health = change_today(who).health;
  const Endurance body = endurance(scene, {who, rules});
  take_wound(health, body, damage);
  scene.tell("That leaves {} of {} hit points{}{}.", body.hp - health.wounds, body.hp,
             health.vitality == Vitality::standing ? "" : ": ", state_of(health.vitality));
  if (scene.play.confirm({"at_fault", "The character let it happen"}, 100))
    award_for(scene, who, rules, Occasion::life_tie_harmed);
}

bool has_patron(const Character& who, const Rules& /*rules*/) {
  return who.spirit && who.spirit->yearly_favor;
}

Bar favor_bar(const Character& who, const Rules& rules) {
  if (who.so_far().favor_year != who.so_far().years) return bar_if_gone(who, rules);
  return Finding{&kPrivileges, "This year's favor has been granted"};
}

void ask_favor(Scene& scene, Character& who, const Rules& /*rules*/) {
  const std::string favor = scene.play.text({"favor", "What is asked"},
                                            [](Chance&) { return std::string("a fair wind"); });
  who.lived().favor_year = who.so_far().years;
  scene.tell(
      "Asks for the year's one favor: {}. It is granted, unless another has asked for the "
      "opposite.",
      favor);
}

constexpr auto kHordePins = std::to_array<PinHelp>({
    {"warriors, purpose", "For a new horde: how many, and what for"},
    {"fate", "For one in the field: triumph, failure or appeal"},
    {"roll, modifier", "An appeal's d100, and what the GM adds for loot"},
});
constexpr auto kStipendPins = std::to_array<PinHelp>({{"months", "How many, up to 120"}});
constexpr auto kBrethrenPins =
    std::to_array<PinHelp>({{"count, level", "How many come, and their level"}});
constexpr auto kTiePins = std::to_array<PinHelp>({
    {"event", "One of visit, harmed and destroyed"},
    {"damage, at_fault", "If it is harmed: the hit points, and yes or no"},
});
constexpr auto kFavorPins = std::to_array<PinHelp>({{"favor", "What is asked"}});

}  // namespace

std::vector<Action> privilege_actions() {
  constexpr std::string_view kGroup = "Class and race";
  return {
      action({"horde", "Lead a horde", kGroup, "Raise a barbarian horde, keep it or send it home",
              kHordePins},
             lead_horde, {is_a<Calling::barbarian>, horde_bar}),
      action({"stipend", "Draw the stipend", kGroup, "Take a yakuza's monthly pay", kStipendPins},
             draw_stipend, {is_a<Calling::yakuza>, gang_bar}),
      action({"brethren", "Call the brethren", kGroup, "Bring in members of the gang, once a level",
              kBrethrenPins},
             call_brethren, {is_a<Calling::yakuza>, brethren_bar}),
      action({"life-tie", "Heed the life tie", kGroup,
              "Heal at the grove or river, or suffer what it suffers", kTiePins},
             heed_life_tie, {has_life_tie, bar_if_gone}),
      action({"sea-favor", "Ask a favor of the sea", kGroup,
              "Ask the sea for the one favor that a year allows", kFavorPins},
             ask_favor, {has_patron, favor_bar}),
  };
}

}  // namespace kiai::oa
