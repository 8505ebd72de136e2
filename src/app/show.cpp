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

// A file of records, a record of the campaign, or else an entry of a game's catalogue.
struct Who {
  std::string name;
  std::int64_t times = 1;
  std::optional<std::string> file_text;
  std::optional<Id> id;
};

bool is_file(const std::string& name) {
  std::error_code ignored;
  return name == "-" ||
         (std::filesystem::exists(name, ignored) && !std::filesystem::is_directory(name, ignored));
}

Who find_one(std::string_view word, FunctionRef<Binder&()> binder) {
  Who who{std::string(word)};
  const auto x = word.find('x');
  if (const auto times = to_integer(word.substr(0, x));
      times && !is_file(who.name) && x != word.npos) {
    if (*times < 1 || *times > kMostRepeats) refuse("A repeat is from 1 to {}.", kMostRepeats);
    who = {std::string(word.substr(x + 1)), *times};
  }
  const auto slash = who.name.find('/');
  const bool of_a_game =
      slash != std::string::npos && std::ranges::any_of(games(), [&](const Game& game) {
        return same_word(who.name.substr(0, slash), game.id);
      });
  if (is_file(who.name) || who.name.ends_with(".json")) {
    who.file_text = read_text_file(who.name, kLargestFile);
    if (trim(*who.file_text).empty()) refuse("{} is empty.", who.name);
  } else if (!of_a_game) {
    who.id = binder().find(who.name, {kind::kCharacter, kind::kThing}).id;
  }
  return who;
}

std::vector<Who> find_all(const std::string& names, FunctionRef<Binder&()> binder) {
  if (is_file(names)) return {find_one(names, binder)};
  std::vector<Who> all;
  for (const std::string_view word : split(names, ",")) all.push_back(find_one(word, binder));
  if (all.empty()) refuse("Name someone to show. kiai list shows who there is.");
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

// Hands each record to `take`, with its entry if it has one, until that returns false.
void for_each_record(const std::vector<Who>& all, const ShowRequest& request,
                     FunctionRef<Binder&()> binder,
                     FunctionRef<bool(const Record&, const campaign::Listed*)> take) {
  bool more = true;
  const auto overridden = [&](Record record, const campaign::Listed* entry) {
    record.overrides.add(request.overrides, record.ruleset->game());
    record.require_numbers(request.overrides.adjustments);
    more = take(record, entry);
  };
  std::int64_t made = 0;
  for (const Who& who : all) {
    for (int i = 0; more && i < who.times; ++i) {
      if (who.id) {
        auto [entry, record] = binder().open(*who.id, request.packs);
        overridden(std::move(record), &entry);
      } else if (who.file_text) {
        formats::for_each_json(*who.file_text, who.name, [&](Node node) {
          if (more) overridden(read_record(std::move(node), {}, request.packs), nullptr);
        });
      } else {
        more = take(from_catalogue(who.name, request, nth_seed(request.seed, made++)), nullptr);
      }
    }
  }
}

// Returns them as they now stand in the campaign.
std::vector<Who> save_all(const std::vector<Who>& all, const ShowRequest& request,
                          FunctionRef<Binder&()> binder) {
  std::vector<Who> saved;
  binder().as_gm().change({}, [&](campaign::Edit& edit) {
    for_each_record(all, request, binder, [&](const Record& record, const campaign::Listed* entry) {
      const campaign::Listed now =
          entry ? binder().replace(edit, *entry, record) : binder().add(edit, record);
      saved.push_back({.name = now.name, .id = now.id});
      edit.what = "Save " + (saved.size() == 1 ? now.name : counted(std::ssize(saved), "record"));
      return true;
    });
  });
  return saved;
}

}  // namespace

void show(const ShowRequest& request, FunctionRef<Binder&()> binder, Output& out) {
  check_view(request.view);
  std::vector<Who> all = find_all(request.who, binder);
  if (request.save) all = save_all(all, request, binder);
  const ShowRequest as_saved;
  const auto records = [&](const auto& take) {
    for_each_record(all, request.save ? as_saved : request, binder,
                    [&](const Record& record, const campaign::Listed*) { return take(record); });
  };
  print(records, request.view, out);
}

}  // namespace kiai::app
