#pragma once

#include "games/touhou/build.hpp"

// What an attribute, defect or feat is of, and what a skill is specialized in.
namespace kiai::touhou {

// Asks nothing about what is `settled`.
std::vector<Detail> choose_details(Play& play, const Build& build,
                                   const Basket<Offer>& settled = {});
void revise_details(Form& form, Character& who, const Rules& rules);
// Bars what must be of a skill or of one of her attacks, and is not.
Bar bar_detail(const Detail& detail, const Build& build);
// Her race's words and her own; empty if there are none.
std::string detail_of(const Offer& offer, const Build& build);

}  // namespace kiai::touhou
