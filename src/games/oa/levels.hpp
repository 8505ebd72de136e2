#pragma once

#include "games/oa/character.hpp"
#include "games/oa/outline.hpp"
#include "rules/sum.hpp"

// Experience, levels and hit points.
namespace kiai::oa {

constexpr int kMostExperience = 100'000'000;
// A first class, a second, and the bushi that a kensai may fall to.
constexpr int kMostCareers = 3;

int last_level(const Class& cls);
int xp_for(const Class& cls, int level);
int level_for(const Class& cls, int xp);
bool earns_xp_bonus(const Class& cls, const Scores& scores);

// A ninja splits experience evenly, unless both levels are given.
struct Experience {
  int level = 1, xp = 0;
  int cover_level = 1, cover_xp = 0;
};
// Of an outline that has a class.
Experience experience_of(const Outline& outline);

std::vector<Career> begin_careers(const Outline& outline);

int constitution_bonus(const Subject& subject, const Class& cls);  // for each hit die
int hit_dice_count(const Career& career);
// The highest level of the classes that were left for this one, up to which it gives no hit points.
int level_to_pass(const Character& character, const Career& career);
void roll_hit_points(Play& play, Character& character);
// Adds what is left of the last character's honor to the dice.
void bequeath_hit_points(Play& play, Character& character, int points);
Sum hit_points(const Subject& subject);
// If every die had shown `face`.
int hit_points_showing(const Subject& subject, int face);
Range possible_hit_points(const Subject& subject);
Bar hit_points_bar(const Subject& subject);

}  // namespace kiai::oa
