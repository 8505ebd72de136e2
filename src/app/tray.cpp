#include "app/tray.hpp"

#include "app/document.hpp"
#include "base/words.hpp"
#include "dice/real_dice.hpp"
#include "dice/roller.hpp"
#include "render/roll.hpp"

namespace kiai::app {
namespace {

constexpr int kLongestEntry = 4'000;
constexpr int kLongestLabel = 200;

// The log keeps the start of a very long roll.
std::string shortened(std::string_view text, int most) {
  const std::string_view start = clip(trim(text), most);
  return std::string(start) + (start.size() < trim(text).size() ? "…" : "");
}

RollView log_roll(Binder& binder, const campaign::Roll& roll) {
  return *roll_for(binder.viewer(), binder.behind_the_screen().as_gm().add_roll(roll));
}

struct Thrown {
  std::vector<std::string> results, faces;
  std::string text;
};

// With no faces, kiai rolls.
Thrown throw_dice(const dice::Expression& expression, std::span<const std::int64_t> faces,
                  std::uint64_t seed) {
  const bool is_test = expression.terms.back().as<dice::Comparison>() != nullptr;
  const auto report = render::roll_report(expression, seed, {});
  dice::Roller roller(expression);
  dice::Rng rng(seed);
  dice::RealDice real{faces};
  dice::Record record;
  Thrown thrown;
  report->begin(thrown.text);
  for (std::int64_t repeat = 0; repeat < expression.repeats; ++repeat) {
    const std::int64_t total = faces.empty() ? roller.roll(rng, record) : roller.roll(real, record);
    thrown.results.push_back(!is_test ? std::to_string(total) : total == 1 ? "Success" : "Failure");
    if (std::ssize(thrown.text) <= kLongestEntry) report->add(thrown.text, record);
    for (const dice::Outcome& term : record) {
      for (const dice::Face& face : term.faces) {
        if (std::ssize(thrown.faces) < kLongestLabel)
          thrown.faces.push_back(std::to_string(face.number));
      }
    }
  }
  if (!real.faces.empty())
    refuse("{} takes {}.", expression.str(),
           counted(std::ssize(faces) - std::ssize(real.faces), "face"));
  if (faces.empty()) report->end(thrown.text);  // with the seed
  return thrown;
}

}  // namespace

RollView roll_in_tray(Binder& binder, const TrayRoll& wanted, std::int64_t seed) {
  const campaign::Card roller =
      wanted.record
          ? binder.stored(*wanted.record)
          : campaign::Card{.name = "A roll", .owner = binder.viewer().player.value_or("")};
  const dice::Expression expression = dice::parse(wanted.expression);
  const std::vector<std::int64_t> faces = dice::typed_faces(wanted.faces);
  const Thrown thrown = throw_dice(expression, faces, seed);
  const std::string label = wanted.label.empty() ? expression.str() : wanted.label;
  campaign::Roll roll{{printable(shortened(label, kLongestLabel)),
                       shortened(join(thrown.results), kLongestLabel),
                       shortened(thrown.text, kLongestEntry)}};
  if (!faces.empty()) roll.real = true;
  if (wanted.secret) return log_roll(binder, roll);
  const bool typed = wanted.label.empty() && !wanted.record;
  roll.others = typed ? campaign::RollWords(roll) : public_roll(roller, thrown.faces, roll.result);
  return log_roll(binder, roll);
}

TableRoll roll_table_in_tray(Binder& binder, TableRequest request, int modifier, bool secret,
                             std::int64_t seed) {
  TableRolls rolls{seed};
  if (modifier != 0) rolls.pins = {{"modifier", std::to_string(modifier)}};
  const auto rolled = [&](render::Format format) {
    request.look.format = format;
    return captured([&](Output& out) { roll_on_table(request, rolls, out); });
  };
  const Node result = one_json(rolled(render::Format::json), "A roll");
  const std::string name = result.str("name");
  const std::string total = result.str("total");
  campaign::Roll roll{{result.str("table"), name.empty() ? total : name,
                       shortened(rolled(render::Format::text), kLongestEntry)}};
  if (!secret) roll.others = public_roll({}, {&total, 1});
  TableRoll view{log_roll(binder, roll)};
  if (const Node* people = result.find("row")->find("people"))
    Reader().read_all(*people, view.people);
  return view;
}

void log_new_rolls(Binder& binder, const campaign::Card& roller, std::string_view occasion,
                   const History& before, const Interview& now,
                   FunctionRef<bool(const std::string&)> counts) {
  campaign::Roll roll{{printable(fmt::format("{}: {}", roller.name, occasion))}};
  std::vector<std::string> faces, lines;
  for (const Answer& answer : now.answers()) {
    const auto step = std::ranges::find(now.steps(), answer.key, &Answered::key);
    const bool live = step != now.steps().end() || answer.by == By::pin;
    const auto old = std::ranges::find(before, answer.key, &Answer::key);
    if (answer.dice.empty() || !live || answer.audience == Audience::gm || !counts(answer.key) ||
        (old != before.end() && old->answer == answer.answer)) {
      continue;
    }
    faces.push_back(answer.answer);
    lines.push_back(step != now.steps().end()
                        ? fmt::format("{} ({}): {}", step->label, answer.dice, step->outcome)
                        : fmt::format("{} ({}): {}", answer.key, answer.dice, answer.answer));
    if (answer.by) roll.real = true;
  }
  if (faces.empty()) return;
  roll.result = shortened(join(faces), kLongestLabel);
  roll.text = shortened(join(lines, "\n"), kLongestEntry);
  roll.others = public_roll(roller, faces);
  log_roll(binder, roll);
}

}  // namespace kiai::app
