#pragma once

#include "games/touhou/rules.hpp"
#include "rules/sheet.hpp"

namespace kiai {
class Play;
}

// Spell cards: the builder, and what a finished card does.
namespace kiai::touhou {

constexpr int kMostCardRank = 50;

int free_card_ranks(int level, const Rules& rules);

Sum card_budget(const Card& card, const Rules& rules);
// The price of each part, in build points.
Sum card_price(const Card& card);
Review review(const Card& card, const Rules& rules);

int dice_count(const Card& card);
Dice damage(const Card& card);
// Its dice by type of damage: a composition's, or with none the shape's.
std::vector<std::pair<const Composition*, Dice>> damage_parts(const Card& card);
// "2d8 slashing + 1d8 cold"
std::string damage_by_type(const Card& card);
// What its properties add to an attack roll.
Sum attack_modifiers(const Card& card);
int range_in_feet(const Card& card, const Rules& rules);
int threat(const Card& card);  // the lowest roll that threatens a critical
std::vector<const Pattern*> patterns_of(const Card& card, const Rules& rules);

// "Large blades of cold"
std::string bullets_of(const Card& card);
// "Area Effect 2, Short Range", without the extra dice.
std::string properties_of(const Card& card);

// Asks for all but the rank and the theme. `taken` holds the names that its owner has used, and
// `skills` what she can aim.
Card design_card(Play& play, int rank, const Theme& theme, const Rules& rules,
                 const std::vector<Card>& taken = {}, const Basket<Offer>& skills = {},
                 bool single_use = false);
// Adds ranks, and asks for its parts again. The price of a replaced shape or composition is lost.
void improve_card(Play& play, Card& card, int ranks, const Rules& rules);
Card create_card(Play& play, const Rules& rules);

std::string picture_title(const Card& card);
picture::Picture draw(const Card& card, const Rules& rules);

void describe(Sheet& sheet, const Card& card, const Rules& rules);
void audit(Findings& findings, const Card& card, const Rules& rules);
void verify(const Card& card, const Rules& rules);

// "Flight 2", or at one rank "Flight"
std::string with_ranks(const Row& row, int ranks);

}  // namespace kiai::touhou
