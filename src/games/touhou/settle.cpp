#include "base/words.hpp"
#include "games/touhou/actions.hpp"
#include "games/touhou/experience.hpp"
#include "games/touhou/fight.hpp"

// What a character takes away from a fight.
namespace kiai::touhou {
namespace {

int damage_to_broom(const Profile& profile, const Fighter& now) {
  return profile.broom && now.broom ? now.broom->damage - profile.broom->damage.value_or(0) : 0;
}

bool has_suffered(const Fight& fight, const Profile& profile, const Fighter& now) {
  const auto is_weakened = [&](Ability it) { return now.ailments.weakened[it] > 0; };
  for (std::size_t at = 0; at < profile.arms.size(); ++at) {
    if (profile.arms[at].single_use && fight.stocks[now.first_stock + at].used > 0) return true;
  }
  return now.wounds != profile.wounds || now.standing == Fate::dead || now.experience_spent > 0 ||
         now.temporary_spent || damage_to_broom(profile, now) > 0 ||
         std::ranges::any_of(kAbilities, is_weakened);
}

// As changes, since she may have been hurt or healed outside the fight.
void apply_wounds(Scene& scene, Character& who, const Profile& profile, const Fighter& now,
                  const Rules& rules) {
  for (const Ability ability : kAbilities) {
    if (const int lost = now.ailments.weakened[ability]; lost > 0)
      damage_ability(scene, who, ability, lost, rules);
  }
  if (now.wounds == profile.wounds && now.standing != Fate::dead) return;
  const Condition before = condition_of(who);
  const Vitals vitals = vitals_of(scene, who);
  Condition& today = condition_to_change(who);
  const auto change = [&](int Wounds::* which, int most) {
    today.*which = std::clamp(today.*which + now.wounds.*which - profile.wounds.*which, 0, most);
  };
  change(&Wounds::damage, kMostDamage);
  change(&Wounds::unhealing, today.damage);
  change(&Wounds::subdual, kMostDamage);
  change(&Wounds::ep_spent, std::clamp(vitals.ep, 0, kMostDamage));
  if (now.standing == Fate::dead) {
    const int fatal = vitals.hp + (vitals.construct ? 0 : rules[Rate::death]);
    today.damage = std::clamp(fatal, today.damage, kMostDamage);
  }
  heal(today, 0, /*own_ground=*/false, vitals, rules);
  tell_changes(scene, who, before, vitals);
}

void apply_costs(Scene& scene, Character& who, const Fight& fight, const Profile& profile,
                 const Fighter& now, const Rules& rules) {
  if (const int damage = damage_to_broom(profile, now); damage > 0)
    wear_broomstick(scene, who, damage, rules);
  if (const int spent = std::min(now.temporary_spent.value_or(0), career_of(who).temporary))
    spend_temporary(scene, who, spent);
  if (now.experience_spent > 0) {
    add_within(career_to_change(who).experience_spent, now.experience_spent,
               {-kMostExperience, kMostExperience}, "Experience spent");
    scene.tell("Bombs cost {} {} experience.", who.name, with_commas(now.experience_spent));
  }
  for (std::size_t at = 0; at < profile.arms.size(); ++at) {
    const Arm& arm = profile.arms[at];
    const auto card = std::ranges::find_if(
        who.cards, [&](const Card& it) { return it.single_use && it.name == arm.name; });
    if (!arm.single_use || fight.stocks[now.first_stock + at].used == 0 || card == who.cards.end())
      continue;
    scene.tell("“{}” is used up.", arm.name);
    who.cards.erase(card);
  }
}

void remember_cards(Scene& scene, Character& who, const Fight& fight, Profiles profiles, int side) {
  for (std::size_t foe = 0; foe < profiles.size(); ++foe) {
    const Fighter& now = fight.fighters[foe];
    for (std::size_t at = 0; now.side != side && at < profiles[foe].arms.size(); ++at) {
      const Arm& arm = profiles[foe].arms[at];
      const Faced card{arm.name, arm.design};
      if (!arm.is_card() || fight.stocks[now.first_stock + at].used == 0 ||
          among(who.cards_faced, card)) {
        continue;
      }
      if (who.cards_faced.size() >= kMostDesigns) who.cards_faced.erase(who.cards_faced.begin());
      who.cards_faced.push_back(card);
      scene.tell("{} will remember “{}”.", who.name, arm.name);
    }
  }
}

struct Spoils {
  int experience = 0;
  int wealth = 0;
};

// The winners share the experience of those they beat. A duel is paid by its wager, and an
// exhibition not at all.
Spoils spoils_of(const Fight& fight, Profiles profiles, int side, const Rules& rules) {
  const bool duel = fight.mode == Mode::duel;
  const auto foe_stands = [&](const Fighter& it) { return it.fights() && it.side != side; };
  const auto ally_stands = [&](const Fighter& it) { return it.fights() && it.side == side; };
  if (std::ranges::any_of(fight.fighters, foe_stands) ||
      std::ranges::none_of(fight.fighters, ally_stands) || (duel && fight.duel.exhibition)) {
    return {};
  }
  std::int64_t experience = 0;
  int highest = 0;
  for (std::size_t at = 0; at < profiles.size(); ++at) {
    if (fight.fighters[at].side == side) continue;
    const int rating = profiles[at].rating;
    const std::int64_t each = rules[Measure::experience_a_rating];
    experience += rating >= 1 ? each * rating : each / (2 - rating);
    highest = std::max(highest, rating);
  }
  experience /= std::ranges::count(fight.fighters, side, &Fighter::side);
  return {static_cast<int>(std::min<std::int64_t>(experience, kMostAwarded)),
          duel ? 0 : highest + rules[Figure::wealth_award]};
}

}  // namespace

void settle(Scene& scene, Facts& facts, const Fight& fight, Profiles profiles, int fighter) {
  auto* typed = dynamic_cast<FactsOf<Character, Rules>*>(&facts);
  if (typed == nullptr) return scene.tell("Only a character keeps wounds and experience.");
  Character& who = typed->facts;
  const Rules& rules = typed->rules;
  Play& play = scene.play;
  const Fighter& now = fight.fighters[fighter];
  const Profile& profile = profiles[fighter];
  if (has_suffered(fight, profile, now) &&
      play.confirm({"wounds", "Apply the wounds, and what was spent?"}, 100)) {
    apply_wounds(scene, who, profile, now, rules);
    apply_costs(scene, who, fight, profile, now, rules);
  }
  if (bar_dead(who, rules)) return;
  remember_cards(scene, who, fight, profiles, now.side);
  if (fight.mode == Mode::duel)
    scene.tell("{} {} the wager: {}.", who.name, now.fights() ? "wins" : "loses", fight.duel.wager);
  const Spoils spoils = spoils_of(fight, profiles, now.side, rules);
  if (const int xp = play.number({"xp", "Experience won"}, {0, kMostAwarded}, spoils.experience))
    gain_experience(scene, who, xp, rules);
  if (!scene.knows("wealth")) return;
  const int room = std::max(kMostWealth - scene.number("wealth"), 0);
  if (const int wealth = play.number({"wealth", "Wealth won, or if negative lost"},
                                     {-kMostWealth, kMostWealth}, std::min(spoils.wealth, room))) {
    change_wealth(scene, who, wealth);
  }
}

}  // namespace kiai::touhou
