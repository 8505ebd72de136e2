#include "app/rulebooks.hpp"

#include <algorithm>
#include <deque>
#include <filesystem>
#include <mutex>

#include "app/files.hpp"
#include "app/pack_clues.hpp"
#include "base/error.hpp"
#include "base/words.hpp"
#include "formats/flat.hpp"
#include "formats/toml.hpp"

namespace kiai::app {
namespace {

constexpr std::size_t kMostPacks = 32;

const BuiltInPack* find_built_in(const Game& game, std::string_view name) {
  const auto packs = game.data.packs;
  const auto found =
      std::ranges::find_if(packs, [&](auto& it) { return same_word(it.name, name); });
  return found == packs.end() ? nullptr : &*found;
}

[[noreturn]] void refuse_unknown(const Game& game, std::string_view name) {
  std::vector<std::string> names;
  for (const BuiltInPack& pack : game.data.packs) names.emplace_back(pack.name);
  refuse("There is no file \"{}\", and {} has no built-in pack of that name.{}", name, game.id,
         names.empty() ? "" : ' ' + suggest(name, names));
}

std::shared_ptr<const Ruleset> read_ruleset(const Game& game, std::span<const PackSource> packs) {
  std::vector<Pack> read;
  for (const PackSource& source : packs) {
    Pack pack = read_pack(game, source);
    // The same pack twice, as when a character file carries it already, is the same as once.
    if (std::ranges::count(read, pack.text, &Pack::text) == 0) read.push_back(std::move(pack));
  }
  Node data = formats::unflatten(game.data.tables, "the game's own data");
  try {
    return std::make_shared<const Ruleset>(game, std::move(data), std::move(read));
  } catch (const InputError& error) {
    const auto removal = removal_behind(error.what(), game, packs);
    if (!removal) throw;
    refuse("{} takes away a row that is still needed. {}", *removal, error.what());
  }
}

}  // namespace

Pack read_pack(const Game& game, const PackSource& source) {
  const BuiltInPack* built_in = source.text.empty() ? find_built_in(game, source.name) : nullptr;
  if (source.text.empty() && built_in == nullptr) refuse_unknown(game, source.name);
  if (source.text.size() > kMegabyte) refuse("{} is larger than 1 MB, the limit.", source.name);
  std::string text = built_in != nullptr ? std::string(built_in->toml)
                                         : std::string(as_utf8(source.text, source.name));
  auto origin = std::make_shared<const std::string>(source.name);
  Node body = formats::read_toml(text, *origin);
  return {std::move(origin), std::move(text), std::move(body), built_in != nullptr};
}

std::vector<PackSource> find_packs(const Game& game, std::span<const std::string> names,
                                   std::vector<PackSource> in_force) {
  std::vector<PackSource> packs = std::move(in_force);
  for (const std::string& name : names) {
    const bool is_path = name.find_first_of("./") != std::string::npos;
    if (!is_path && find_built_in(game, name) != nullptr) {
      packs.push_back({name});
      continue;
    }
    if (std::error_code ignored; !std::filesystem::exists(name, ignored))
      refuse_unknown(game, name);
    packs.push_back({name, read_text_file(name, kMegabyte)});
    if (packs.back().text.empty()) refuse("{} is empty.", name);
  }
  return packs;
}

std::shared_ptr<const Ruleset> load_ruleset(const Game& game, std::span<const PackSource> packs) {
  if (packs.size() > kMostPacks) refuse("More than {} packs is past the limit.", kMostPacks);
  // The last few are kept, as one record after another usually has the same rules.
  constexpr std::size_t kKept = 8;
  static std::mutex mutex;
  static auto& kept =
      *new std::deque<std::pair<std::vector<PackSource>,
                                std::shared_ptr<const Ruleset>>>;  // never freed, for a quick exit
  const std::scoped_lock lock(mutex);
  for (const auto& [sources, ruleset] : kept) {
    if (&ruleset->game() == &game && std::ranges::equal(sources, packs)) return ruleset;
  }

  kept.emplace_front(std::vector(packs.begin(), packs.end()), read_ruleset(game, packs));
  kept.resize(std::min(kept.size(), kKept));
  return kept.front().second;
}

std::vector<PackSource> sources_of(const Ruleset& ruleset) {
  std::vector<PackSource> sources;
  for (const Pack& pack : ruleset.packs()) {
    sources.push_back({pack.head.name, pack.is_built_in ? "" : pack.text});
  }
  return sources;
}

}  // namespace kiai::app
