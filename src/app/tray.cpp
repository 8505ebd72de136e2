#include "app/tray.hpp"

#include "app/document.hpp"
#include "app/roll.hpp"
#include "base/words.hpp"
#include "dice/expression.hpp"

namespace kiai::app {
namespace {

// The log keeps the start of a very long roll.
std::string shortened(std::string_view text, int most) {
  const std::string_view start = clip(trim(text), most);
  return std::string(start) + (start.size() < trim(text).size() ? "…" : "");
}

constexpr int kLongestText = 4'000;
constexpr int kLongestLabel = 200;

}  // namespace

campaign::Roll roll_in_tray(Binder& binder, const std::string& expression, const std::string& label,
                            std::int64_t seed) {
  const auto rolled = [&](bool brief) {
    return captured([&](Output& out) {
      roll({expression, static_cast<std::uint64_t>(seed), 1, {.brief = brief}}, out);
    });
  };
  const dice::Expression parsed = dice::parse(expression);
  const bool is_test = parsed.terms.back().as<dice::Comparison>() != nullptr;
  const std::string totals = rolled(/*brief=*/true);
  std::vector<std::string> results;
  for (const std::string_view total : split(totals, "\n"))
    results.emplace_back(!is_test ? total : total == "1" ? "Success" : "Failure");
  return binder.as_gm().add_roll(
      {.label = printable(shortened(label.empty() ? parsed.str() : label, kLongestLabel)),
       .result = shortened(join(results), kLongestLabel),
       .text = shortened(rolled(/*brief=*/false), kLongestText)});
}

TableRoll roll_table_in_tray(Binder& binder, TableRequest request, int modifier,
                             std::int64_t seed) {
  TableRolls rolls{seed};
  if (modifier != 0) rolls.pins = {{"modifier", std::to_string(modifier)}};
  const auto rolled = [&](render::Format format) {
    request.look.format = format;
    return captured([&](Output& out) { roll_on_table(request, rolls, out); });
  };
  const Node result = one_json(rolled(render::Format::json), "A roll");
  const std::string name = result.str("name");
  TableRoll roll{
      binder.as_gm().add_roll({.label = result.str("table"),
                               .result = name.empty() ? result.str("total") : name,
                               .text = shortened(rolled(render::Format::text), kLongestText)})};
  if (const Node* people = result.find("row")->find("people"))
    Reader().read_all(*people, roll.people);
  return roll;
}

}  // namespace kiai::app
