#include "app/record.hpp"

#include "base/error.hpp"
#include "base/words.hpp"
#include "rules/choice_question.hpp"

namespace kiai::app {
namespace {

void describe_overrides(Sheet& sheet, const Record& record) {
  const Findings findings = record.findings();
  const auto& waivers = record.overrides.waivers;
  sheet.section("Broken rules");
  for (const Finding& finding : findings) {
    if (waiver_of(finding, waivers) != nullptr) continue;
    sheet.note(std::string(finding.rule->id), finding.str() + '.');
    sheet.brief.push_back("breaks a rule: " + finding.reason.str());
  }
  sheet.section("By the GM's word");
  for (const Finding& finding : findings) {
    if (const Waiver* waiver = waiver_of(finding, waivers)) {
      sheet.note("Waived", fmt::format("{}. Reason: {}", finding.str(), waiver->reason));
    }
  }
  for (const auto& [key, amount, reason] : record.overrides.adjustments) {
    sheet.note("Adjusted",
               fmt::format("{} {:+}. Reason: {}", sheet.at(key).label.str(), amount, reason));
  }
}

std::string footer(const Record& record) {
  std::vector<std::string> parts = {std::string(record.ruleset->game().name)};
  for (const Pack& pack : record.ruleset->packs()) parts.push_back("pack " + pack.head.name);
  parts.push_back(fmt::format("seed {}", record.seed));
  return join(parts, " · ");
}

}  // namespace

void Overrides::add(const Overrides& more, const Game& game) {
  const auto option = [&](int i) { return Option{game.rules[i]->id}; };
  for (const Waiver& waiver : more.waivers) {
    const int rule =
        Options{static_cast<int>(game.rules.size()), option}.named(waiver.rule, "rule");
    waivers.push_back({std::string(game.rules[rule]->id), waiver.reason});
  }
  adjustments.insert(adjustments.end(), more.adjustments.begin(), more.adjustments.end());
}

Findings Record::findings() const {
  Findings findings;
  facts->audit(findings);
  return findings;
}

Sheet Record::sheet(Sheet::Detail detail) const {
  Sheet sheet(detail, overrides.adjustments);
  facts->describe(sheet);
  for (const Adjustment& adjustment : overrides.adjustments) {
    if (!std::holds_alternative<Sum>(sheet.at(adjustment.key).content)) {
      refuse("\"{}\" is not a number, so it cannot be adjusted.", adjustment.key);
    }
  }
  if (sheet.full()) {
    describe_overrides(sheet, *this);
    sheet.footer = footer(*this);
  }
  return sheet;
}

}  // namespace kiai::app
