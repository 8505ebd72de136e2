#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "app/binder.hpp"

// Who plays in a campaign. Only the GM may ask.
namespace kiai::app {

// Those who were ever invited, and those who own a character, as after an import.
std::vector<campaign::Player> players_of(Binder& binder);
// Refuses a name that is nobody's.
campaign::Player player_named(Binder& binder, std::string_view name);
// Gives a player, old or new, the one token that is good from now on. Returns the player's name.
std::string invite(Binder& binder, std::string_view name, const std::string& token_digest);
// The player's characters stay theirs, for when they are invited again.
std::string revoke(Binder& binder, std::string_view name);

}  // namespace kiai::app
