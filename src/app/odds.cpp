#include "app/odds.hpp"

#include <utility>

#include "base/error.hpp"
#include "base/words.hpp"
#include "odds/arithmetic.hpp"
#include "odds/calculation.hpp"
#include "render/odds.hpp"
#include "render/share.hpp"

namespace kiai::app {
namespace {

using odds::Calculation;
using odds::Partial;

void charge_summaries(std::span<const Calculation> all, odds::Budget& budget) try {
  for (const Calculation& one : all) {
    const Partial& value = one.outline();
    budget.reserve(
        {value.outcomes * (150 + 8 * value.limbs()) + 8 * odds::reducing_work(value.limbs())});
    for (const Calculation& other : all) {
      if (&other == &one) continue;
      const double reducing = odds::reducing_work(value.limbs() + other.outline().limbs());
      budget.reserve({contest_work(value, other.outline()) + 3 * reducing});
    }
  }
} catch (const InputError& error) {
  refuse("Summing up and comparing these odds: {}", error.what());
}

void charge_fractions(const Partial& value, const dice::Expression& expression,
                      render::Format format, odds::Budget& budget) try {
  constexpr double kDigitsInALimb = 19.3;
  const bool csv = format == render::Format::csv;
  const double rest = csv ? 70 + static_cast<double>(expression.str().size()) : 30;
  const double letters = value.outcomes * (2 * kDigitsInALimb * value.limbs() + rest);
  const double each = odds::reducing_work(value.limbs()) + (csv ? 1200 : 200);
  // Text that grows is held up to three times over.
  budget.hold(3 * letters);
  budget.reserve({value.outcomes * each + 8 * letters});
} catch (const InputError& error) {
  refuse("Writing out every fraction: {} Text, md and svg leave long fractions out.", error.what());
}

std::vector<dice::Expression> parse_all(std::span<const std::string> texts) {
  if (texts.empty())
    refuse("Name some dice, as in kiai odds 3d6, or kiai odds 3d6 1d20 to compare.");
  if (texts.size() > render::kMostSideBySide) {
    refuse("The limit is {} expressions side by side. Put quotes round one that has spaces.",
           render::kMostSideBySide);
  }
  std::vector<dice::Expression> expressions;
  expressions.reserve(texts.size());
  for (const std::string& text : texts) {
    try {
      expressions.push_back(dice::parse(text));
    } catch (const InputError& error) {
      if (texts.size() == 1) throw;
      refuse("{} Each word is one expression, so put quotes round one that has spaces.",
             error.what());
    }
  }
  return expressions;
}

std::string in_brief(const odds::Odds& result, bool is_test) {
  const odds::Fraction mean = summary_of(result.distribution).mean;
  const char* const about = result.cut ? "about " : "";
  if (is_test) {
    std::string percent = render::Share(mean).percent(result.cut.has_value());
    if (percent.ends_with(".00%")) percent.erase(percent.size() - 4, 3);
    return about + percent;
  }
  const std::vector<std::int64_t>& values = result.distribution.values;
  const std::string range = fmt::format(", {} to {}", values.front(), values.back());
  return fmt::format("average {}{}{}", about, render::rounded(mean), result.cut ? "" : range);
}

}  // namespace

std::vector<odds::Odds> odds_of_dice(const OddsRequest& request, double most_work) {
  const render::Look& look = request.look;
  const std::vector<dice::Expression> expressions = parse_all(request.expressions);

  odds::Budget budget;
  std::vector<Calculation> calculations;
  calculations.reserve(expressions.size());
  for (const dice::Expression& expression : expressions) {
    calculations.emplace_back(expression, request.depth, budget);
  }
  charge_summaries(calculations, budget);
  for (std::size_t i = 0; i < expressions.size(); ++i) {
    if (!lists_fractions(look.format) || look.brief) break;
    charge_fractions(calculations[i].outline(), expressions[i], look.format, budget);
  }
  if (budget.work() > most_work)
    refuse("These odds would take too long here. On the command line, kiai odds works them out.");

  std::vector<odds::Odds> all;
  all.reserve(calculations.size());
  for (Calculation& calculation : calculations) all.push_back(std::move(calculation).finish());
  return all;
}

std::vector<std::string> chances_in_brief(std::span<const std::string> rolls, double most_work) {
  std::vector<std::string> chances(rolls.size());
  for (std::size_t i = 0; i < rolls.size() && most_work > 0; ++i) {
    odds::Budget budget;
    try {
      const dice::Expression expression = dice::parse(rolls[i]);
      Calculation calculation(expression, odds::kUsualDepth, budget);
      charge_summaries(std::span(&calculation, 1), budget);
      const bool is_test = expression.terms.back().as<dice::Comparison>() != nullptr;
      if (budget.work() <= most_work)
        chances[i] = in_brief(std::move(calculation).finish(), is_test);
    } catch (const InputError&) {
      chances[i].clear();  // one roll that has no odds does not spoil the sheet
    }
    // Of what is refused, only the rehearsal was done.
    const std::int64_t done_at_most = chances[i].empty() ? odds::kMostOperandWork : odds::kMostWork;
    most_work -= std::min(budget.work(), static_cast<double>(done_at_most));
  }
  return chances;
}

void print_odds(const OddsRequest& request, Output& output) {
  const render::Look& look = request.look;
  render::require_odds_format(look.format);
  if (look.brief && (look.format == render::Format::csv || look.format == render::Format::svg)) {
    refuse("--brief gives the summaries alone, as text, md or json.");
  }
  const std::vector<odds::Odds> all = odds_of_dice(request);
  render::write_odds(output.buffer(), all, look);
  output.flush();
  if (look.format != render::Format::csv) return;
  for (const odds::Odds& one : all) {
    const std::string whose = all.size() == 1 ? "" : printable(one.title) + ": ";
    if (one.cut) output.remark(whose + render::describe_cut(one));
    for (const std::string& note : one.notes) output.remark("Note: " + printable(note));
  }
}

}  // namespace kiai::app
