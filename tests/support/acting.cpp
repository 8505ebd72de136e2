#include "support/acting.hpp"

#include "app/editing.hpp"
#include "base/words.hpp"

namespace kiai::test {
namespace {

app::Attempt attempt(std::string_view action, std::string_view pin_text, std::int64_t seed,
                     std::string_view waived) {
  app::Attempt made{std::string(action), pins(pin_text), {}, seed};
  if (!waived.empty()) made.waivers = {{std::string(waived), "for a test"}};
  return made;
}

std::string story_of(const app::Outcome& outcome) {
  std::vector<std::string> lines;
  for (const app::Told& told : outcome.deed.told)
    lines.insert(lines.end(), told.lines.begin(), told.lines.end());
  return join(lines, " ");
}

}  // namespace

Acted act(const Made& who, std::string_view action, std::string_view pin_text, std::int64_t seed,
          std::string_view waived) {
  app::Cast cast;
  cast.parts.emplace_back(who.record.copy());
  const auto nobody = [](std::string_view name) -> app::Part { refuse("There is no {}.", name); };
  app::Outcome outcome =
      app::Performance({.find = nobody}, std::move(cast), attempt(action, pin_text, seed, waived))
          .random();
  Acted acted{Made(std::move(outcome.parts.front().record)), story_of(outcome)};
  for (std::size_t i = 1; i < outcome.parts.size(); ++i)
    acted.others.emplace_back(std::move(outcome.parts[i].record));
  return acted;
}

std::string refusal(const Made& who, std::string_view action, std::string_view pin_text) {
  return refusal([&] { act(who, action, pin_text); });
}

app::Id Evening::add(const Made& made) { return app::add_record(binder, made.record); }

app::Id Evening::id(std::string_view who) { return binder.find(who, app::kind::kWithSheets).id; }

std::string Evening::act(std::string_view who, std::string_view action, std::string_view pin_text,
                         std::int64_t seed, std::string_view waived) {
  std::vector<app::Id> ids;
  for (const std::string_view name : split(who, ",")) ids.push_back(id(name));
  return story_of(app::act_in(binder, ids, attempt(action, pin_text, seed, waived),
                              [](const app::Performance& each) { return each.random(); }));
}

Made Evening::operator[](std::string_view who) { return Made(binder.open(id(who)).record); }

app::Id Evening::last_change() { return binder.as_gm().next_undo()->id; }

}  // namespace kiai::test
