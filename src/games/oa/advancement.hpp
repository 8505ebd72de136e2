#pragma once

#include <cstdint>

#include "games/oa/character.hpp"
#include "rules/action.hpp"

// Experience and levels in play.
namespace kiai::oa {

// A share of a hoard.
void gain_experience(Scene& scene, Character& character, std::int64_t amount, const Rules& rules);
// As a part of another action, so what is past a limit is dropped and not refused.
// `known_yes` is the id of a class's question to which the answer is known to be yes.
void earn(Scene& scene, Character& character, Award award, std::int64_t amount, const Rules& rules,
          std::string_view known_yes = {});

// The highest that race and wishes allow; 0 if nothing but the class's own end limits it.
int level_limit(const Character& character, const Class& cls);
// Gains levels in one career, up to `level`, unless a duel is lost on the way.
void rise_to(Scene& scene, Character& character, const Rules& rules, std::size_t career, int level);

// Those whom the level just gained brings.
void draw_followers(Scene& scene, Character& character, const Rules& rules, const Career& career);
Action followers_action();

}  // namespace kiai::oa
