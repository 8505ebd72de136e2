#pragma once

#include "cli/context.hpp"

// The commands of a campaign in play.
namespace kiai::cli {

void act(const Context& context);
void story(const Context& context);
void amend(const Context& context);
void undo(const Context& context);
void party(const Context& context);
void calendar(const Context& context);
void lore(const Context& context);

}  // namespace kiai::cli
