// libFuzzer's targets. KIAI_FUZZ names one, and scripts/fuzz runs them all. Input may be refused,
// but nothing else may be thrown, and what is accepted must go on to work.

#include <cstdlib>
#include <fstream>
#include <map>
#include <random>

#include "app/create.hpp"
#include "app/files.hpp"
#include "app/odds.hpp"
#include "app/roll.hpp"
#include "app/tables.hpp"
#include "app/transfer.hpp"
#include "app/views.hpp"
#include "base/words.hpp"
#include "dice/expression.hpp"
#include "server/server.hpp"
#include "server/sharing.hpp"

namespace kiai::fuzz {
namespace {

namespace fs = std::filesystem;

const fs::path& scratch() {
  static const app::ScratchFolder folder;
  return folder.path();
}

void require(bool holds, std::string_view what) {
  if (!holds) throw std::logic_error(std::string(what));
}

// Of something that was accepted, and so may not be refused now.
void must_work(FunctionRef<void()> work) try { work(); } catch (const InputError& error) {
  throw std::logic_error(error.what());
}

void try_dice(std::string_view input) {
  const std::string text(as_utf8(input, "input"));
  const dice::Expression expression = dice::parse(text);
  const std::string spelling = expression.str();
  if (std::ssize(spelling) < dice::kMostCharacters)
    must_work([&] { require(dice::parse(spelling).str() == spelling, "it is spelt anew"); });
  // Only small ones, so that the time goes to finding new shapes.
  constexpr double kMostWork = 2e6;
  app::odds_of_dice({{text}}, kMostWork);
  if (expression.repeats < 10) app::captured([&](app::Output& out) { app::roll({text, 1}, out); });
}

void try_table(std::string_view input) {
  const app::TableRequest request{scratch() / "table.csv"};
  std::ofstream(request.name, std::ios::binary) << input;
  app::captured([&](app::Output& out) {
    app::print_table(request, out);
    app::roll_on_table(request, {.count = 3}, out);
  });
}

// The first line names the game.
void try_pack(std::string_view input) {
  const auto end = input.find('\n');
  const app::Workshop workshop({.game = std::string(as_utf8(input.substr(0, end), "input")),
                                .in_force = {{"pack.toml", std::string(input.substr(end + 1))}}});
  for (int seed = 0; seed < 3; ++seed) app::html_of(workshop.random(seed, true, /*tries=*/3));
}

void try_import(std::string_view input) {
  app::Binder binder({}, app::Viewer::gm());
  app::import_text(binder, as_utf8(input, "input"), "input");
  must_work([&] {
    for (const auto& entry : binder.roster({.kinds = app::kind::kWithSheets, .limit = 3}).entries)
      app::view_record(binder, entry.id);
  });
}

// A request on each line: "gm POST roll?a=b {...}", or "player ...". They begin from the campaign
// in KIAI_CAMPAIGN, in which Ana plays.
void try_api(std::string_view input) {
  constexpr std::size_t kMostRequests = 4;
  const fs::path folder = scratch() / "campaigns";
  fs::remove_all(folder);
  fs::create_directory(folder);
  fs::copy_file(app::Binder::default_path(), folder / "table.kiai");
  server::Site site(folder / "table.kiai", /*shared=*/true);
  app::Binder binder(folder / "table.kiai", app::Viewer::gm());
  server::Guests& guests = site.sharing()->guests;
  const std::string player = guests.invite(binder, "Ana").token;
  const auto lines = split(input, "\n");
  for (const std::string_view line :
       std::span(lines).first(std::min(lines.size(), kMostRequests))) {
    const auto words = split(line, " ");
    const auto target = words.size() < 3 ? std::vector<std::string_view>() : split(words[2], "?&");
    if (target.empty()) continue;
    server::Request request{.method = std::string(words[1]),
                            .path = {"api"},
                            .body = std::string(line.substr(words[2].end() - line.begin())),
                            .token = words[0] == "gm" ? guests.gm_token() : player};
    for (const auto step : split(target[0], "/")) request.path.emplace_back(step);
    for (const auto pair : std::span(target).subspan(1))
      request.query.emplace(pair.substr(0, pair.find('=')), pair.substr(pair.find('=') + 1));
    const server::Response response = site.answer(request);
    require(response.status < 500, response.body);
  }
}

// Bytes changed at random seldom leave JSON or TOML that parses, so half the time one whole word is
// changed instead: to an extreme, or to another of the input's.
std::string with_a_word_changed(std::string_view input, unsigned seed) {
  constexpr std::array kExtremes = {"0",           "-1",  "1",          "2",
                                    "100",         "101", "1000000",    "2147483647",
                                    "-2147483648", "",    "2147483648", "9223372036854775807",
                                    "null",        "true"};
  const auto words = split(input, " \n\t\",:=[]{}/?&");
  std::minstd_rand random(seed);
  if (words.empty()) return std::string(input);
  const std::string_view old = words[random() % words.size()];
  std::string changed(input);
  return changed.replace(old.begin() - input.begin(), old.size(),
                         to_integer(old) || random() % 4 == 0
                             ? kExtremes[random() % kExtremes.size()]
                             : words[random() % words.size()]);
}

}  // namespace
}  // namespace kiai::fuzz

// NOLINTBEGIN(readability-identifier-naming): libFuzzer names these.
extern "C" {

std::size_t LLVMFuzzerMutate(char* data, std::size_t size, std::size_t most);

std::size_t LLVMFuzzerCustomMutator(char* data, std::size_t size, std::size_t most, unsigned seed) {
  if (seed % 2 == 0) return LLVMFuzzerMutate(data, size, most);
  return kiai::fuzz::with_a_word_changed({data, size}, seed).copy(data, most);
}

int LLVMFuzzerTestOneInput(const char* data, std::size_t size) try {
  using namespace kiai::fuzz;
  static const auto target = std::map<std::string, void (*)(std::string_view)>{
      {"dice", try_dice},
      {"table", try_table},
      {"pack", try_pack},
      {"import", try_import},
      {"api", try_api}}.at(std::getenv("KIAI_FUZZ"));
  target({data, size});
  return 0;
} catch (const kiai::InputError&) {
  return 0;
}
}
// NOLINTEND(readability-identifier-naming)
