#include "base/words.hpp"
#include "games/oa/honor.hpp"
#include "games/oa/levels.hpp"
#include "games/oa/limits.hpp"
#include "games/oa/living.hpp"

namespace kiai::oa {
namespace {

// Null stands for the GM's own award. Nothing ruinous is ever suggested.
const Deed* choose_deed(Scene& scene, const Character& who, const Rules& rules) {
  constexpr int kMildLoss = -3;
  Play& play = scene.play;
  if (play.is_pinned("amount") && !play.is_pinned("deed")) return nullptr;
  std::vector<const Deed*> deeds = rows_of<Deed>(rules.deeds);
  deeds.push_back(nullptr);
  const auto bar = [&](const Deed* deed) { return deed != nullptr ? deed_bar(who, *deed) : Bar(); };
  const auto weight = [&](const Deed* deed) {
    if (deed == nullptr || deed->loses_all || deed->occasion == Occasion::death) return 0;
    if (scene.cast_size() > 1 && (deed->calling || deed->nature)) return 0;
    return deed->honor > 0 ? 2 : deed->honor >= kMildLoss ? 1 : 0;
  };
  return play.choose({"deed", "The deed"}, deeds,
                     Option{"other", "Something else, as the GM judges"},
                     {.bar = bar, .weight = weight});
}

void judge_deed(Scene& scene, Character& who, const Rules& rules) {
  constexpr int kLargestAward = 200;
  Play& play = scene.play;
  scene.require_known("honor");
  const Deed* deed = scene.for_all([&] { return choose_deed(scene, who, rules); });
  if (deed == nullptr) {
    const int amount = scene.for_all([&] {
      return play.number({"amount", "Honor gained, or with a minus lost"}, {-100, 100}, 1);
    });
    return award_honor(scene, who, rules, amount, "the GM's award");
  }
  play.require(deed_bar(who, *deed));
  std::string why = uncapitalized(deed->name);
  std::int64_t amount = worth_of(*deed, who);
  if (amount != deed->honor) why += ", doubled for a samurai";
  if (deed->loses_all) amount = -std::max(honor_now(scene, who).own, 0);
  if (deed->per > 0) {
    const int worth = scene.for_all([&] {
      return play.number({"worth", {"Its worth in {}", deed->measure}}, {0, kMostExperience},
                         std::min(deed->per, kMostExperience));
    });
    amount *= worth / deed->per;
    why += fmt::format(", worth {} {}", with_commas(worth), deed->measure);
  }
  award_honor(scene, who, rules,
              static_cast<int>(std::clamp<std::int64_t>(amount, -kLargestAward, kLargestAward)),
              fmt::format("{}; {}", why, deed->cite().source));
}

// A death may still be judged heroic.
Bar bar_if_disgraced(const Character& who, const Rules& rules) {
  return who.so_far().is(Mark::disgraced) ? bar_if_gone(who, rules) : Bar();
}

const Acclaim* fame_of(int honor, const Rules& rules) {
  const auto row = std::ranges::find_if(
      rules.acclaim, [&](const Acclaim& it) { return it.boasts > 0 && honor >= it.honor; });
  return row == rules.acclaim.end() ? nullptr : &*row;
}

bool is_famous(const Character& who, const Rules& rules) {
  return has_honor(who, rules) && fame_of(honor_by_the_facts(who).own, rules) != nullptr;
}

void listen_for_boasts(Scene& scene, Character& who, const Rules& rules) {
  Play& play = scene.play;
  const int chance = fame_of(honor_by_the_facts(who).own, rules)->boasts;
  const int weeks = scene.for_all([&] { return play.number("weeks", {1, 52}, 1); });
  for (int week = 1; week <= weeks; ++week) {
    const Text label("A boast in week {} (on {} or less)", week, chance);
    const int roll = play.roll(weeks == 1 ? Ask("roll", label) : Ask("roll", week, label), d(100));
    if (roll > chance) continue;
    scene.tell("In week {} a notorious foe boasts of being the better ({} against {}%).", week,
               roll, chance);
    if (play.confirm({"answer", "Seeks the foe out"}, 100))
      return scene.tell("The boast is taken up, and the foe must be sought out and defeated.");
    return award_for(scene, who, rules, Occasion::boast_ignored);
  }
  scene.tell("No foe boasts in {} ({}% a week).", counted(weeks, "week"), chance);
}

bool has_a_lord(const Character& who, const Rules& /*rules*/) {
  return who.pursuing(Calling::samurai) && !who.so_far().is(Mark::ronin);
}

void leave_service(Scene& scene, Character& who, const Rules& /*rules*/) {
  scene.tell("Leaves the lord's service.");
  become_ronin(scene, who);
}

bool has_fallen(const Character& who, const Rules& /*rules*/) {
  return std::ranges::any_of(std::array{Mark::ronin, Mark::cast_out, Mark::fallen},
                             [&](Mark mark) { return who.so_far().is(mark); });
}

Bar honor_bar(Honor honor) {
  if (honor.own >= honor.base) return std::nullopt;
  return Finding{&kDishonor,
                 {"The way back needs honor {}, and this one has {}", honor.base, honor.own}};
}

Bar return_bar(const Character& who, const Rules& rules) {
  if (Bar gone = bar_if_gone(who, rules)) return gone;
  if (who.so_far().is(Mark::fallen))
    return Finding{&kDishonor, "A kensai who has become a bushi stays one"};
  return has_honor(who, rules) ? honor_bar(honor_by_the_facts(who)) : Bar();
}

// The levels that were gained as a bushi count as a kensai's.
void restore_kensai(Scene& scene, Character& who) {
  if (who.careers.size() < 2 || who.is_split()) return;
  const Career bushi = who.careers.back();
  who.careers.pop_back();
  Career& kensai = who.careers.back();
  kensai.level = bushi.level;
  kensai.xp = xp_for(*kensai.class_, kensai.level);
  kensai.hit_dice.insert(kensai.hit_dice.end(), bushi.hit_dice.begin(), bushi.hit_dice.end());
  scene.tell("Is a kensai again, of level {}.", kensai.level);
}

void come_back(Scene& scene, Character& who, const Rules& /*rules*/) {
  Life& life = who.lived();
  if (life.is(Mark::ronin)) scene.tell("A lord accepts the ronin, who is a samurai again.");
  if (life.is(Mark::cast_out)) scene.tell("The gang takes the outcast back.");
  if (life.is(Mark::fallen)) restore_kensai(scene, who);
  for (const Mark mark : {Mark::ronin, Mark::cast_out, Mark::fallen}) life.clear(mark);
}

constexpr auto kDeedPins = std::to_array<PinHelp>({
    {"deed", "A row of the table of deeds, such as treason or great-deed; or other"},
    {"amount", "The honor, from -100 to 100, for a deed that is not listed"},
    {"worth", "A monster's experience points, or stolen goods' ch'ien"},
    {"serve_lord", "Yes or no, when a great lord's invitation comes"},
});
constexpr auto kBoastPins = std::to_array<PinHelp>({
    {"weeks", "How many to roll for, up to 52"},
    {"roll", "The d100; roll.1 and so on for several weeks"},
    {"answer", "Yes to seek the foe out, or no"},
});

}  // namespace

std::vector<Action> honor_actions() {
  return {
      action({"honor", "Gain or lose honor", "Honor",
              "Judge a deed, with all that follows for the character and the family", kDeedPins},
             judge_deed, {has_honor, bar_if_disgraced}),
      action({"boast", "Listen for boasts", "Honor",
              "Roll whether a foe boasts of beating a famous character", kBoastPins},
             listen_for_boasts, {is_famous, bar_if_gone}),
      action({"leave-service", "Leave the lord", "Honor", "Become a ronin by choice"},
             leave_service, {has_a_lord, bar_if_gone}),
      action({"return", "Return to favor", "Honor",
              "Enter a lord's service again, or rejoin the gang"},
             come_back, {has_fallen, return_bar}),
  };
}

}  // namespace kiai::oa
