#include "rules/ruleset.hpp"

#include "base/error.hpp"
#include "base/words.hpp"
#include "rules/reader.hpp"

namespace kiai {

Ruleset::Ruleset(const Game& game, Node data, std::vector<Pack> packs)
    : game_(game), packs_(std::move(packs)), data_(std::move(data)) {
  std::vector<std::string> names;
  for (const Pack& pack : packs_) {
    if (!same_word(pack.head.game, game.id)) {
      refuse("The pack \"{}\" is for {}, not {}.", pack.head.name, pack.head.game, game.id);
    }
    names.push_back(fmt::format("\"{}\"", pack.head.name));
    pack.lay_over(data_);
  }
  Reader reader;
  try {
    rules_ = game.read_rules(reader, data_);
  } catch (const InputError& error) {
    // A fault can show in the game's own data, as when a pack removes a row that others refer to.
    if (packs_.empty() || !std::string_view(error.what()).starts_with(data_.place.file)) throw;
    refuse("With the pack {}, {} A pack that removes a row must also change the rows that name it.",
           list_of(names), error.what());
  }
  index_ = reader.take_index();
}

}  // namespace kiai
