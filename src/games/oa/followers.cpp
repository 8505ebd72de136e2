#include "base/words.hpp"
#include "games/oa/advancement.hpp"
#include "games/oa/limits.hpp"
#include "games/oa/living.hpp"

namespace kiai::oa {
namespace {

void bring(Scene& scene, const Band& band, int count) {
  if (count <= 0) return;
  scene.add_companion({band.role, band.name, count, band.about});
  scene.tell("{}: {} {}.", band.name, count, count == 1 ? "comes" : "come");
}

// For each of the levels from `first` to `last` that brings more.
int roll_more(Play& play, const Retinue& retinue, int first, int last) {
  int count = 0;
  for (int level = std::max(first, retinue.level + 1); level <= last; ++level) {
    if ((level - retinue.level) % retinue.every != 0) continue;
    count += play.roll({"more", level, {"{}: how many more at level {}", retinue.name, level}},
                       retinue.more);
  }
  return count;
}

void take_up(Scene& scene, Character& who, const Retinue& retinue, int level) {
  Play& play = scene.play;
  const auto scope = play.scope(retinue.id);
  who.lived().retinues.push_back(&retinue);
  if (retinue.office) scene.tell("Takes the office of {}.", uncapitalized(retinue.name));
  int position = 0;
  for (const Band& band : retinue.bands) {
    int count = play.roll({"count", ++position, {"{}: how many", band.name}}, band.count);
    if (position == 1) count += roll_more(play, retinue, 1, level);
    bring(scene, band, count);
  }
  if (retinue.tax_share > 0) {
    // The book gives no figure, so the suggestion is that of a family's estate.
    const int taxes = play.number({"taxes", "The estate's taxes, in ch'ien a year"}, {0, 1'000'000},
                                  [](Chance& chance) { return 100 * chance.between(1, 10); });
    who.life->taxes = taxes;
    scene.tell("Keeps {}% of its {} ch'ien a year.", retinue.tax_share, with_commas(taxes));
  }
  if (retinue.spy == 0) return;
  Ask secret("spy", {"A ninja is among them (on {} or less)", retinue.spy});
  secret.audience = Audience::gm;
  play.roll(secret, d(100));
  scene.tell("One may be a ninja: the GM's own roll says so on {} or less.", retinue.spy);
}

Bar retinue_bar(const Character& who, const Retinue& retinue) {
  if (retinue.calling != Calling::samurai || !who.so_far().is(Mark::ronin)) return std::nullopt;
  return Finding{&kDishonor, "A ronin holds no office and draws no followers"};
}

std::vector<const Retinue*> unclaimed(const Character& who, const Rules& rules) {
  std::vector<const Retinue*> all = rows_of<Retinue>(rules.retinues);
  std::erase_if(all, [&](const Retinue* it) {
    const Career* career = who.pursuing(it->calling);
    return career == nullptr || career->level < it->level || has(who.so_far().retinues, *it);
  });
  return all;
}

bool is_owed_followers(const Character& who, const Rules& rules) {
  return !unclaimed(who, rules).empty();
}

Bar claim_bar(const Character& who, const Rules& rules) {
  if (Bar gone = bar_if_gone(who, rules)) return gone;
  const std::vector<const Retinue*> owed = unclaimed(who, rules);
  return owed.empty() ? Bar() : retinue_bar(who, *owed.front());
}

void claim(Scene& scene, Character& who, const Rules& rules) {
  const Retinue& retinue = scene.play.choose({"retinue", "Which"}, unclaimed(who, rules));
  take_up(scene, who, retinue, who.pursuing(retinue.calling)->level);
}

constexpr auto kFollowerPins = std::to_array<PinHelp>({
    {"retinue", "A row of the table of retinues, such as steward, constable or warband"},
    {"RETINUE.count.N", "The roll for how many come"},
    {"steward.taxes", "The estate's taxes, in ch'ien a year"},
});

}  // namespace

void draw_followers(Scene& scene, Character& character, const Rules& rules, const Career& career) {
  Play& play = scene.play;
  for (const Retinue& retinue : rules.retinues) {
    const Bar bar = retinue_bar(character, retinue);
    if (retinue.calling != career.class_->calling || (bar && play.blocks(*bar))) continue;
    if (has(character.so_far().retinues, retinue)) {
      const auto scope = play.scope(retinue.id);
      bring(scene, retinue.bands.front(), roll_more(play, retinue, career.level, career.level));
    } else if (career.level == retinue.level) {
      const Ask ask(retinue.id, std::string_view(retinue.condition));
      if (retinue.condition.empty() || play.confirm(ask, retinue.office ? 100 : 0)) {
        take_up(scene, character, retinue, career.level);
      } else if (!retinue.otherwise.empty()) {
        scene.tell(retinue.otherwise);
      }
    }
  }
}

Action followers_action() {
  return action({"followers", "Take followers or an office", "Advancement",
                 "Claim those that a level has earned, and that have not come yet", kFollowerPins},
                claim, {is_owed_followers, claim_bar});
}

}  // namespace kiai::oa
