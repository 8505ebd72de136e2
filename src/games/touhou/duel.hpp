#pragma once

#include "games/touhou/combatant.hpp"

// The spell-card duel. A round is two steps, the attacker's and the defender's, so that the card is
// on the table while the defender decides.
namespace kiai::touhou {

constexpr int kNoCard = -1;

Bar bar_duel(const Fight& fight, Profiles profiles);
void agree_on_terms(Play& play, Field field);
void step_duel(Arena& arena, Field field);
int next_in_duel(const Fight& fight);

// Her most promising card, apart from one.
int best_card(const Combatant& who, int but = kNoCard);
// Everything from the defender's options to the damage.
void defend(const Combatant& by, const Combatant& who);

}  // namespace kiai::touhou
