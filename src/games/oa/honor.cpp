#include "games/oa/honor.hpp"

#include "base/words.hpp"
#include "games/oa/birth.hpp"
#include "games/oa/levels.hpp"
#include "games/oa/limits.hpp"

namespace kiai::oa {
namespace {

constexpr int kMostHonor = 100;
constexpr int kBlot = 5;  // a loss of so much at once costs the family 1

// What the character stood at before the first change has been paid for already.
HonorInPlay& tally_of(Character& who, Honor now) {
  std::optional<HonorInPlay>& tally = who.lived().honor;
  if (!tally) tally = HonorInPlay{.steps = now.tens_above(), .peak = now.own};
  return *tally;
}

// As much of `change` as keeps `now` within 0 and 100, or at least no further outside.
int within_bounds(int now, int change) {
  return std::clamp(now + change, std::min(now, 0), std::max(now, kMostHonor)) - now;
}

void move_relatives(Scene& scene, int change) {
  for (const auto& relative : scene.relatives<Character, Rules>()) {
    if (!has_honor(relative.who, relative.rules)) continue;
    const Honor before = honor_by_the_facts(relative.who);
    HonorInPlay& tally = tally_of(relative.who, before);
    const int own = within_bounds(before.own, change);
    tally.of_family += change;
    tally.by_kin += own;
    scene.tell("{}'s honor moves with it, by {:+}.", relative.who.name.str(), own);
  }
}

// Returns the family's honor afterwards.
int move_family(Scene& scene, Character& who, Honor honor, int amount) {
  const bool gang = belongs_to_gang(who);
  if (!gang && !who.birth.clan) return honor.base;
  HonorInPlay& tally = *who.life->honor;
  const int steps =
      std::max(Honor{honor.own + tally.surplus, honor.base}.tens_above(), tally.steps);
  const int earned = amount > 0 ? steps - std::exchange(tally.steps, steps) : 0;
  const int due = amount <= -kBlot ? -1 : earned;
  const int change = within_bounds(honor.base, due);
  if (change == 0) return honor.base;
  tally.of_family += change;
  scene.tell(
      "The {}'s honor {} → {} ({}).", gang ? "gang" : "family", honor.base, honor.base + change,
      change < 0 ? fmt::format("a loss of {} or more at once", kBlot)
                 : fmt::format("a member stands {} above it for the first time", 10 * steps));
  if (!gang) move_relatives(scene, change);
  return honor.base + change;
}

void receive_acclaim(Scene& scene, Character& who, const Rules& rules, Honor before, int own) {
  Life& life = who.lived();
  const int peak = std::exchange(life.honor->peak, std::max(life.honor->peak, own));
  for (const Acclaim& row : rules.acclaim) {
    if (own < row.honor || (row.lasting ? before.own : peak) >= row.honor) continue;
    scene.tell("At honor {}: {}. {}", row.honor, uncapitalized(row.name), row.about);
    if (!row.invitation || life.is(Mark::serves_lord) || life.is(Mark::angered_lord)) continue;
    const bool serves = scene.play.confirm({"serve_lord", "Enters the great lord's service"}, 100);
    life.set(serves ? Mark::serves_lord : Mark::angered_lord);
    scene.tell(serves ? "The offer is accepted."
                      : "The offer is refused: -10% on reactions from that lord and his people.");
  }
  if (who.spirit && Range{peak + 1, own}.contains(who.spirit->gift_honor)) {
    scene.tell(
        "At honor {}: the spirit lord sends a treasure, a service or a magic item, and asks "
        "nothing for it.",
        who.spirit->gift_honor);
  }
}

void become_bushi(Scene& scene, Character& who, const Rules& rules) {
  const auto bushi = std::ranges::find(rules.classes, Calling::bushi, &Class::calling);
  if (bushi == rules.classes.end() || who.is_split() || who.careers.size() >= kMostCareers) return;
  const int level = who.outward().level;
  who.careers.push_back({&*bushi, level, xp_for(*bushi, level)});
  who.lived().set(Mark::fallen);
  scene.tell(
      "Is a kensai no longer, but a bushi of level {} with {} experience points. What was "
      "learnt as a kensai stays, and grows no more.",
      level, with_commas(who.outward().xp));
}

void fall_below_base(Scene& scene, Character& who, const Rules& rules) {
  Life& life = who.lived();
  if (who.pursuing(Calling::samurai) && !life.is(Mark::ronin)) become_ronin(scene, who);
  if (who.pursuing(Calling::kensai)) become_bushi(scene, who, rules);
  if (who.pursuing(Calling::yakuza) && !life.is(Mark::cast_out)) {
    life.set(Mark::cast_out);
    scene.tell("Is cast out of the gang, and finds no help in its territory.");
  }
  if (who.pursuing(Calling::ninja) && !life.is(Mark::nukenin)) {
    life.set(Mark::nukenin);
    scene.tell("Is a nukenin, hunted by the clan, and earns half experience as a ninja.");
  }
}

}  // namespace

bool has_honor(const Character& character, const Rules& /*rules*/) {
  const Birth& birth = character.birth;
  return birth.clan || birth.base_honor || birth.family_honor_set;
}

Honor honor_by_the_facts(const Character& character, int base_adjustment) {
  const int base = base_honor(character)->total() + base_adjustment;
  return {personal_honor(character, base).total(), base};
}

Honor honor_now(const Scene& scene, const Character& character) {
  Honor honor = honor_by_the_facts(
      character, scene.adjustment("family_honor") + scene.adjustment("base_honor"));
  honor.own += scene.adjustment("honor");
  return honor;
}

int family_reaction(Honor honor, const Rules& rules) {
  return honor.own < honor.base ? rules.day[DayFigure::below_family].value
                                : honor.tens_above() * rules.day[DayFigure::above_family].value;
}

Bar deed_bar(const Character& character, const Deed& deed) {
  if (deed.calling && !character.pursuing(*deed.calling))
    return Finding{&kDeeds, {"\"{}\" counts only for a {}", deed.name, id_of(*deed.calling)}};
  if (deed.nature && deed.nature != character.race->nature)
    return Finding{&kDeeds, {"\"{}\" counts only for the {} race", deed.name, id_of(*deed.nature)}};
  if (deed.occasion == Occasion::life_tie_harmed &&
      (!character.spirit || character.spirit->life_tie.empty())) {
    return Finding{&kDeeds,
                   {"\"{}\" counts only for one whose life is bound to a place", deed.name}};
  }
  return std::nullopt;
}

int worth_of(const Deed& deed, const Character& character) {
  return deed.doubled && character.pursuing(Calling::samurai) ? 2 * deed.honor : deed.honor;
}

void award_honor(Scene& scene, Character& character, const Rules& rules, int amount,
                 std::string_view why) {
  constexpr int kMostSurplus = 1'000;
  const Honor before = honor_now(scene, character);
  HonorInPlay& tally = tally_of(character, before);
  Honor honor = before;
  honor.own = std::clamp(before.own + amount, std::min(before.own, -kMostHonor),
                         std::max(before.own, kMostHonor));
  const int lost_at_the_top = before.own + amount - honor.own;
  tally.by_deeds += honor.own - before.own;
  tally.surplus = amount < 0 ? 0 : std::min(tally.surplus + lost_at_the_top, kMostSurplus);
  scene.tell("Honor {} → {} ({:+}: {}){}.", before.own, honor.own, amount, why,
             lost_at_the_top > 0 ? ". What is over 100 counts only for the family" : "");

  const bool measurable = scene.knows("family_honor");
  if (measurable) honor.base = move_family(scene, character, honor, amount);
  if (!measurable)
    scene.tell("The paper left the family's honor blank, so nothing follows for it.");
  if (amount > 0) receive_acclaim(scene, character, rules, before, honor.own);
  if (amount >= 0) return;
  if (honor.own < 0) {
    character.lived().set(Mark::disgraced);
    scene.tell("With honor below 0, the character is out of the game.");
    scene.retire();
  } else if (measurable && honor.own < honor.base) {
    scene.tell("That is below the base of {}: -20% on reactions within the family.", honor.base);
    fall_below_base(scene, character, rules);
  }
}

const Deed* deed_for(const Character& character, const Rules& rules, Occasion occasion) {
  const auto deed = std::ranges::find_if(rules.deeds, [&](const Deed& it) {
    return it.occasion == occasion && !deed_bar(character, it);
  });
  return deed == rules.deeds.end() ? nullptr : &*deed;
}

void award_for(Scene& scene, Character& character, const Rules& rules, Occasion occasion) {
  const Deed* deed = deed_for(character, rules, occasion);
  if (deed == nullptr || !has_honor(character, rules)) return;
  const int amount = worth_of(*deed, character);
  const std::string why = fmt::format("{}; {}", uncapitalized(deed->name), deed->cite().source);
  if (!scene.knows("honor"))
    return scene.tell("Honor changes by {:+} ({}), but the paper left it blank.", amount, why);
  award_honor(scene, character, rules, amount, why);
}

void become_ronin(Scene& scene, Character& character) {
  Life& life = character.lived();
  life.set(Mark::ronin);
  life.taxes.reset();
  const bool held_office = std::erase_if(life.retinues, [](auto* it) { return it->office; }) > 0;
  scene.tell("Is a ronin, who earns half experience and draws no followers{}.",
             held_office ? ", and the offices go back to the lord" : "");
}

void take_family_honor(Character& newcomer, const Character& member) {
  newcomer.birth.base_honor.reset();
  newcomer.birth.family_honor_set = member.birth.family_honor_set;
  const int of_family = member.so_far().honor.value_or(HonorInPlay()).of_family;
  HonorInPlay& tally = tally_of(newcomer, {});
  tally.of_family = of_family;
  tally.by_kin = newcomer.birth.honor_set ? tally.by_kin : of_family;
  const Honor now = honor_by_the_facts(newcomer);
  tally.by_kin -= std::max(now.own - kMostHonor, 0) + std::min(now.own, 0);
  tally.steps = now.tens_above();
  tally.peak = std::max(tally.peak, now.own);
}

}  // namespace kiai::oa
