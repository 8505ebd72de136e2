#include "app/show.hpp"

#include <filesystem>

#include "app/create.hpp"
#include "app/files.hpp"
#include "app/record_file.hpp"
#include "base/words.hpp"
#include "games/games.hpp"

namespace kiai::app {
namespace {

constexpr std::size_t kLargestFile = 256 * kMegabyte;
constexpr int kMostRepeats = 1'000;

using Take = std::function<bool(const Record&)>;

// A file of records, or an entry of a game's catalogue.
struct Who {
  std::string name;
  std::int64_t times = 1;
  std::optional<std::string> file_text;
};

bool is_file(const std::string& name) {
  std::error_code ignored;
  return name == "-" || std::filesystem::exists(name, ignored);
}

Who find_one(std::string_view word) {
  Who who{std::string(word)};
  const auto x = word.find('x');
  if (const auto times = to_integer(word.substr(0, x));
      times && !is_file(who.name) && x != word.npos) {
    if (*times < 1 || *times > kMostRepeats) refuse("A repeat is from 1 to {}.", kMostRepeats);
    who = {std::string(word.substr(x + 1)), *times};
  }
  const bool of_a_game = std::ranges::any_of(games(), [&](const Game& game) {
    return who.name.find('/') != std::string::npos &&
           same_word(who.name.substr(0, who.name.find('/')), game.id);
  });
  if (is_file(who.name) || !of_a_game) who.file_text = read_text_file(who.name, kLargestFile);
  return who;
}

std::vector<Who> find_all(const std::string& names) {
  if (is_file(names)) return {find_one(names)};
  std::vector<Who> all;
  for (const std::string_view word : split(names, ",")) all.push_back(find_one(word));
  if (all.empty()) refuse("Name a character's file to show.");
  return all;
}

Record from_catalogue(const std::string& name, const ShowRequest& request, std::int64_t seed) {
  const auto slash = name.find('/');
  const Game& game = game_named(name.substr(0, slash));
  std::string reason =
      fmt::format("There is no file \"{}\", and {} has no catalogue.", name, game.id);
  bool suggested = false;
  for (const Maker& maker : game.makers) {
    if (maker.catalogue_key.empty()) continue;
    const Workshop workshop({std::string(game.id),
                             std::string(maker.id),
                             request.packs,
                             {{std::string(maker.catalogue_key), name.substr(slash + 1)}},
                             request.overrides});
    try {
      return workshop.random(seed);
    } catch (const InputError& error) {
      // Of several catalogues, the one with a near name has the most to say.
      if (!suggested) reason = error.what();
      suggested = reason.ends_with('?');
    }
  }
  throw InputError(reason);
}

}  // namespace

void show(const ShowRequest& request, Output& out) {
  check_view(request.view);
  const std::vector<Who> all = find_all(request.who);
  RecordReader reader(request.packs);
  const auto from_file = [&](const Who& who, const Take& take) {
    if (trim(*who.file_text).empty()) refuse("{} is empty.", who.name);
    bool more = true;
    formats::for_each_json(*who.file_text, who.name, [&](Node node) {
      if (!more) return;
      Record record = reader.read(std::move(node));
      record.overrides.add(request.overrides, record.ruleset->game());
      record.require_numbers(request.overrides.adjustments);
      more = take(record);
    });
    return more;
  };
  const auto records = [&](const Take& take) {
    std::int64_t made = 0;
    for (const Who& who : all) {
      for (int i = 0; i < who.times; ++i) {
        const bool more =
            who.file_text ? from_file(who, take)
                          : take(from_catalogue(who.name, request, nth_seed(request.seed, made++)));
        if (!more) return;
      }
    }
  };
  print(records, request.view, out);
}

}  // namespace kiai::app
