#include "games/touhou/actions.hpp"

#include "base/words.hpp"
#include "games/touhou/derived.hpp"
#include "games/touhou/limits.hpp"
#include "games/touhou/magic.hpp"

namespace kiai::touhou {

std::vector<Action> actions() {
  return all_of({check_actions(), casting_actions(), health_actions(), advancement_actions(),
                 spending_actions(), treasure_actions(), using_actions(), crafting_actions(),
                 broomstick_actions(), sky_actions()});
}

Build as_she_stands(const Scene& scene, const Character& who, const Rules& rules) {
  Build build(who, rules);
  build.heed_blanks([&](std::string_view key) { return scene.knows(key); });
  build.add_quick_attributes();
  build.lose_levels();
  for (const Ability ability : kAbilities) {
    const int score = ability_score(build, ability).total() + scene.adjustment(id_of(ability));
    build.shift_bought(ability, score - build.score(ability));
  }
  return build;
}

Vitals vitals_of(Scene& scene, const Character& who) {
  const auto number = [&](const char* key) { return scene.knows(key) ? scene.number(key) : 0; };
  return {number("hp"), number("ep"), who.race->construct};
}

const Offer* offer_for(Knack knack, const Rules& rules) {
  const auto found = std::ranges::find(rules.offers, std::optional(knack), &Offer::knack);
  return found == rules.offers.end() ? nullptr : *found;
}

int ranks_of(const Build& build, Knack knack) {
  const Offer* offer = offer_for(knack, build.rules);
  return offer == nullptr ? 0
                          : build.ranks(*offer) + count_of(condition_of(build.who).quick, *offer);
}

const Skill& skill_for(Knack knack, const Rules& rules) {
  const auto found = std::ranges::find(rules.skills.rows, std::optional(knack), &Offer::knack);
  if (found == rules.skills.end())
    refuse("This needs a skill with knack = \"{}\", and the packs in force leave none.",
           id_of(knack));
  return *found;
}

int bonus_in(const Scene& scene, const Build& build, const Skill& skill) {
  if (const auto ability = ability_for(build, skill)) scene.require_known(id_of(*ability));
  return skill_bonus(build, skill).total() + scene.adjustment("skill." + skill.id);
}

Bar bar_dead(const Character& who, const Rules& /*rules*/) {
  if (condition_of(who).state != State::dead) return std::nullopt;
  return Finding{&law::kAble, {"{} is {}", who.name, who.race->construct ? "broken" : "dead"}};
}

Bar bar_helpless(const Character& who, const Rules& rules) {
  const State state = condition_of(who).state;
  if (state != State::unconscious && state != State::dying) return bar_dead(who, rules);
  return Finding{&law::kAble, {"{} is {}, and needs rest or healing", who.name, id_of(state)}};
}

Findings new_among(const Findings& after, const Findings& before) {
  Findings fresh;
  for (const Finding& finding : after) {
    const auto breaks = [&](const Findings& findings) {
      return std::ranges::count(findings, finding.rule, &Finding::rule);
    };
    if (breaks(after) <= breaks(before)) continue;
    std::string reason = finding.reason.str();
    const auto is_same = [&](const Finding& old) { return old.reason.str() == reason; };
    if (std::ranges::none_of(before, is_same)) fresh.add(*finding.rule, std::move(reason));
  }
  return fresh;
}

Trial::Trial(const Scene& scene, const Character& who, const Rules& rules) : rules_(rules) {
  blanks_ = ids_of<Ability>();
  blanks_.emplace_back("alignment");
  std::erase_if(blanks_, [&](const std::string& key) { return scene.knows(key); });
  before_ = new_among(findings_of(who), {});
}

Findings Trial::findings_of(const Character& who) const {
  Findings findings;
  findings.blanks = blanks_;
  audit(findings, who, rules_);
  return findings;
}

Bar Trial::bar(const Character& changed) const {
  const Findings fresh = new_among(findings_of(changed), before_);
  return fresh.empty() ? Bar() : Bar(fresh.front());
}

std::vector<std::string> drop_counterpsionics(Character& who) {
  std::vector<std::string> names;
  for (const auto& [offer, count] : Basket<Offer>(who.purchases)) {
    if (offer->aisle != Aisle::feat || !offer->needs || !offer->needs->no_psionics) continue;
    add_to(who.purchases, *offer, -count);
    career_to_change(who).feats -= count;
    names.push_back(offer->name);
  }
  return names;
}

bool has_awakened(const Build& now, const Character& was) {
  return is_psionic(now) && !is_psionic(Build(was, now.rules));
}

void cancel_counterpsionics(Scene& scene, Character& who, const Character& was,
                            const Rules& rules) {
  if (!has_awakened(Build(who, rules), was)) return;
  if (const std::vector<std::string> names = drop_counterpsionics(who); !names.empty())
    scene.tell("Her psionics cancel {}.", list_of(names));
}

void spend_temporary(Scene& scene, Character& who, int points) {
  int& held = career_to_change(who).temporary;
  if (points > held) {
    scene.play.require(
        Finding{&law::kTemporary,
                {"This takes {} temporary points, and {} has {}", points, who.name, held}});
  }
  const int before = std::exchange(held, std::max(held - points, 0));
  scene.tell("Temporary points {} → {}.", before, held);
}

Boost ask_boost(Scene& scene, Character& who, const Rules& rules, bool long_term) {
  if (career_of(who).temporary == 0 && !scene.play.is_pinned("boost")) return {};
  const int each = rules[Rate::boost];
  const int points = scene.play.number(
      {"boost", {"Temporary points to spend, at {:+} each, of {}", each, career_of(who).temporary}},
      {0, 100}, 0);
  if (points > 0) spend_temporary(scene, who, points);
  return {points * each, !long_term && points >= rules[Rate::critical_boost]};
}

void tell_check(Scene& scene, std::string_view what, const Check& check) {
  const bool by_total = check.passed == (check.margin() >= 0);
  scene.tell("{}: {} {} {} = {} against DC {}, a {}{}.", what, check.die,
             check.bonus < 0 ? "-" : "+", std::abs(check.bonus), check.total(), check.dc,
             check.passed ? "success" : "failure", by_total ? "" : " all the same");
}

bool make_save(Scene& scene, const Build& build, const Ask& ask, Save save, int dc, Boost boost) {
  if (save == Save::fortitude && build.lacks(Ability::con)) {
    scene.tell("A construct passes every Fortitude save.");
    return true;
  }
  if (boost.critical) {
    scene.tell("The {} save is a critical success.", capitalized(id_of(save)));
    return true;
  }
  scene.require_known(id_of(ability_for(save)));
  const int bonus = saving_throw(build, save).total() + scene.adjustment("save." + id_of(save));
  const Check check = roll_save(scene.play, ask, bonus + boost.bonus, dc);
  tell_check(scene, capitalized(id_of(save)) + " save", check);
  return check.passed;
}

void tell_effect(Scene& scene, const Spell& spell) {
  if (spell.reach.empty()) return scene.invoke(spell);
  scene.tell("{} Reach: {}. Duration: {}.", spell.about, uncapitalized(spell.reach),
             uncapitalized(spell.duration));
}

void add_within(int& total, std::int64_t amount, Range range, std::string_view what) {
  if (amount < std::int64_t{range.low} - total || amount > std::int64_t{range.high} - total) {
    refuse("{} must stay from {} to {}, and {} more would not.", what, with_commas(range.low),
           with_commas(range.high), with_commas(amount));
  }
  total += static_cast<int>(amount);
}

}  // namespace kiai::touhou
