#include "support/made.hpp"

#include <filesystem>
#include <fstream>
#include <map>

#include "app/files.hpp"
#include "app/record_file.hpp"
#include "base/words.hpp"
#include "games/games.hpp"
#include "render/sheet.hpp"

namespace kiai::test {

std::vector<Pin> pins(std::string_view text) {
  std::vector<Pin> all;
  for (const std::string_view word : split(text, " ")) {
    if (const auto sign = word.find('='); sign != std::string_view::npos) {
      all.push_back({std::string(word.substr(0, sign)), std::string(word.substr(sign + 1))});
    } else {
      all.back().value.append(" ").append(word);
    }
  }
  return all;
}

app::Order order(std::string_view what, std::string_view pin_text) {
  const auto parts = split(what, "/");
  app::Order made{.game = std::string(parts[0]), .pins = pins(pin_text)};
  if (parts.size() > 1) made.kind = parts[1];
  return made;
}

std::int64_t Made::operator[](std::string_view key) const {
  const auto& content = sheet.at(key).content;
  if (const bool* flag = std::get_if<bool>(&content)) return *flag ? 1 : 0;
  return std::get<Sum>(content).wide_total();
}

std::string Made::word(std::string_view key) const {
  return std::get<Word>(sheet.at(key).content).id;
}

std::string Made::text() const {
  std::string page;
  render::sheet_text(page, sheet, {});
  std::string line;
  for (const std::string_view word : split(page, " \n")) line.append(word).append(" ");
  return line;
}

std::string Made::json() const {
  std::string line;
  formats::JsonLines().append(line, [&](Writer& out) { app::write_record(out, record, sheet); });
  return line;
}

Made make(const app::Order& order, std::int64_t seed) {
  return Made(app::Workshop(order).random(seed));
}

Made load(std::string_view json) {
  return Made(app::read_record(std::move(formats::read_json(json, "test.json").at(0))));
}

std::string refusal(const app::Order& order) {
  return refusal([&] { make(order); });
}

const void* rules_of_game(std::string_view game) {
  static std::map<std::string, std::shared_ptr<const Ruleset>> loaded;
  auto& ruleset = loaded[std::string(game)];
  if (!ruleset) ruleset = app::load_ruleset(game_named(game));
  return ruleset->rules();
}

std::string scratch_file(std::string_view name, std::string_view contents) {
  static const app::ScratchFolder folder;
  std::ofstream(folder.path() / name, std::ios::binary) << contents;
  return folder.path() / name;
}

}  // namespace kiai::test
