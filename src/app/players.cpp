#include "app/players.hpp"

#include "base/words.hpp"

namespace kiai::app {
namespace {

const campaign::Player* find_player(const std::vector<campaign::Player>& all,
                                    std::string_view name) {
  const auto found = std::ranges::find_if(all, [&](auto& it) { return same_word(it.name, name); });
  return found == all.end() ? nullptr : &*found;
}

}  // namespace

std::vector<campaign::Player> players_of(Binder& binder) {
  std::vector<campaign::Player> all = binder.as_gm().players();
  for (const campaign::Listed& entry : binder.roster({.of_players = true}).entries) {
    if (std::ranges::count(all, entry.owner, &campaign::Player::name) == 0)
      all.push_back({entry.owner});
  }
  return all;
}

campaign::Player player_named(Binder& binder, std::string_view name) {
  const std::vector<campaign::Player> all = players_of(binder);
  if (const campaign::Player* found = find_player(all, name)) return *found;
  refuse("Nobody called \"{}\" has been invited.", clip(name, 40));
}

std::string invite(Binder& binder, std::string_view name, const std::string& token_digest) {
  constexpr int kLongest = 40;
  constexpr std::size_t kMost = 200;
  if (fold(name).empty() || width(name) > kLongest || name.size() > std::size_t{8} * kLongest)
    refuse("A player's name has 1 to {} letters.", kLongest);
  if (same_word(name, "GM")) refuse("A player cannot be called GM.");
  const std::vector<campaign::Player> all = players_of(binder);
  const campaign::Player* known = find_player(all, name);
  if (known == nullptr && all.size() >= kMost) refuse("A campaign has at most {} players.", kMost);
  const campaign::Player player{known != nullptr ? known->name : printable(trim(name)),
                                token_digest};
  binder.as_gm().set_player(player);
  return player.name;
}

std::string revoke(Binder& binder, std::string_view name) {
  const campaign::Player player{player_named(binder, name).name};
  binder.as_gm().set_player(player);
  return player.name;
}

}  // namespace kiai::app
