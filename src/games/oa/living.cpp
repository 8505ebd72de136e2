#include "games/oa/living.hpp"

#include "games/oa/create.hpp"
#include "games/oa/limits.hpp"
#include "games/oa/world_checks.hpp"

namespace kiai::oa {

Bar bar_if_gone(const Character& character, const Rules& rules) {
  if (!character.so_far().is(Mark::disgraced)) return bar_if_dead(character, rules);
  return Finding{&kDishonor, "Honor has fallen below 0, and the character is out of the game"};
}

Subject adjusted(const Scene& scene, const Character& character, const Rules& rules) {
  Subject subject(character, rules);
  for (const Ability ability : kAbilities)
    subject.scores[ability] += scene.adjustment(id_of(ability));
  return subject;
}

void verify_life(const Character& character) {
  constexpr Range kTally{-100'000'000, 100'000'000};
  constexpr Range kCount{0, 1'000'000};
  const Abilities& abilities = character.abilities;
  const Life& life = character.so_far();
  for (const Ability ability : kAbilities) {
    verify_number("A change of a score", abilities.changed.value_or(Scores())[ability],
                  {-kHighestScore, kHighestScore});
    verify_number("A bonus to a score", abilities.bequeathed.value_or(Scores())[ability],
                  {0, kHighestScore});
    verify_number("Tenths of a score", life.tenths.value_or(Scores())[ability], {0, 9});
  }
  if (const auto& honor = life.honor) {
    for (const int tally : {honor->by_deeds, honor->by_kin, honor->of_family, honor->surplus,
                            honor->steps, honor->peak}) {
      verify_number("A tally of honor", tally, kTally);
    }
  }
  verify_number("The years in play", life.years, {0, kLastYear});
  verify_number("Slots advanced", life.slots_advanced, kCount);
  verify_number("An estate's taxes", life.taxes.value_or(0), kCount);
  for (const Master& master : life.masters)
    verify_number("Visits to a master", master.visits, kCount);
  if (life.horde) {
    verify_number("A horde", life.horde->warriors, kCount);
    verify_number("A horde's weeks", life.horde->weeks, kCount);
  }
}

}  // namespace kiai::oa
