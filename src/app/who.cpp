#include "app/who.hpp"

#include <filesystem>

#include "app/files.hpp"
#include "app/record_file.hpp"
#include "base/words.hpp"
#include "games/games.hpp"

namespace kiai::app {
namespace {

constexpr std::size_t kLargestFile = 256 * kMegabyte;
constexpr int kMostRepeats = 1'000;

bool is_file(const std::string& name) {
  std::error_code ignored;
  return name == "-" ||
         (std::filesystem::exists(name, ignored) && !std::filesystem::is_directory(name, ignored));
}

Who find_one(std::string_view word, LazyBinder binder) {
  Who who{std::string(word)};
  const auto x = word.find('x');
  if (const auto times = to_integer(word.substr(0, x));
      times && !is_file(who.name) && x != word.npos) {
    if (*times < 1 || *times > kMostRepeats)
      refuse("A repeat is from 1 to {}.", with_commas(kMostRepeats));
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
    who.id = binder().find(who.name, kind::kWithSheets).id;
  }
  return who;
}

Record from_catalogue(const std::string& name, const Opening& opening, std::int64_t seed) {
  const auto slash = name.find('/');
  const Game& game = game_named(name.substr(0, slash));
  std::string reason =
      fmt::format("There is no file \"{}\", and {} has no catalogue.", name, game.id);
  std::vector<std::string> searched;
  bool explained = false;
  for (const Maker& maker : game.makers) {
    if (maker.catalogue_key.empty()) continue;
    const Workshop workshop({std::string(game.id),
                             std::string(maker.id),
                             opening.packs,
                             {{std::string(maker.catalogue_key), name.substr(slash + 1)}},
                             opening.overrides});
    try {
      return workshop.random(seed);
    } catch (const InputError& error) {
      // Of several catalogues, the one with a near name or another cause has the most to say.
      searched.emplace_back(maker.id);
      if (explained) continue;
      reason = error.what();
      explained = reason.ends_with('?') || reason.find("There is no option") == std::string::npos;
    }
  }
  const std::string kind = name.substr(slash + 1);
  if (std::ranges::any_of(game.makers, [&](const Maker& it) { return same_word(it.id, kind); })) {
    refuse(
        "{0} is a kind of thing, and no entry of a catalogue. Make one with \"kiai make {0} "
        "--save\", and then name it.",
        name);
  }
  if (explained || searched.size() < 2) throw InputError(reason);
  refuse("There is no {0} \"{1}\" in {2}. \"kiai table {2}\" lists the tables that hold them.",
         list_of(searched, "or"), clip(kind, 60), game.id);
}

}  // namespace

std::vector<Who> find_all(const std::string& names, LazyBinder binder) {
  if (is_file(names)) return {find_one(names, binder)};
  std::vector<Who> all;
  for (const std::string_view word : split(names, ",")) all.push_back(find_one(word, binder));
  if (all.empty()) refuse("Name someone. kiai list shows who there is.");
  return all;
}

void for_each_record(const std::vector<Who>& all, const Opening& opening, LazyBinder binder,
                     FunctionRef<bool(Record&, const campaign::Listed*)> take) {
  bool more = true;
  const auto overridden = [&](Record record, const campaign::Listed* entry) {
    record.overrides.add(opening.overrides, record.ruleset->game());
    record.require_numbers(opening.overrides.adjustments);
    more = take(record, entry);
  };
  std::int64_t made = 0;
  for (const Who& who : all) {
    for (int i = 0; more && i < who.times; ++i) {
      if (who.id) {
        auto [entry, record] = binder().open(*who.id, opening.packs);
        overridden(std::move(record), &entry);
      } else if (who.file_text) {
        formats::for_each_json(*who.file_text, who.name, [&](Node node) {
          if (!more) return;
          Record record = read_record(std::move(node), {}, opening.packs);
          record.relink([](Id) { return std::nullopt; });
          overridden(std::move(record), nullptr);
        });
      } else {
        Record record = from_catalogue(who.name, opening, nth_seed(opening.seed, made++));
        more = take(record, nullptr);
      }
    }
  }
}

Record one_record(const std::string& name, LazyBinder binder, const Opening& opening) {
  std::optional<Record> found;
  for_each_record(find_all(name, binder), opening, binder,
                  [&](Record& record, const campaign::Listed*) {
                    if (found) refuse("\"{}\" is several, and this takes one.", name);
                    found = std::move(record);
                    return true;
                  });
  if (!found) refuse("{} holds nobody.", name);
  return std::move(*found);
}

void take_values_from(Order& order, FunctionRef<Record(const std::string&)> find) {
  constexpr std::string_view kFrom = "from.";
  const auto from = std::ranges::find(order.pins, "from", &Pin::key);
  if (from == order.pins.end()) return;
  std::vector<std::string_view> keys;
  for (const PinHelp& help : maker_named(game_named(order.game), order.kind).pins)
    std::ranges::copy(split(help.key, ","), std::back_inserter(keys));
  std::erase_if(keys, [&](std::string_view key) { return !key.starts_with(kFrom); });
  if (keys.empty()) return;

  const Record source = find(from->value);
  const Sheet sheet = source.sheet(Sheet::Detail::values);
  order.pins.erase(from);
  const auto text_of = [&](std::string_view key) -> std::string {
    if (key == "name") return sheet.title;
    if (key == "game") return std::string(source.ruleset->game().id);
    const Value* value = sheet.find(key);
    if (value == nullptr || value->blank) return {};
    if (const auto* sum = std::get_if<Sum>(&value->content))
      return std::to_string(sum->wide_total());
    const auto* word = std::get_if<Word>(&value->content);
    return word != nullptr ? word->id : value->str();
  };
  for (const std::string_view key : keys) {
    std::string text = text_of(key.substr(kFrom.size()));
    if (!text.empty() && std::ranges::count(order.pins, key, &Pin::key) == 0)
      order.pins.push_back({std::string(key), std::move(text)});
  }
}

}  // namespace kiai::app
