#include "app/record.hpp"

#include "app/document.hpp"
#include "app/party.hpp"
#include "base/error.hpp"
#include "base/words.hpp"
#include "rules/basket.hpp"
#include "rules/choice_question.hpp"

namespace kiai::app {
namespace {

void describe_overrides(Sheet& sheet, const Record& record) {
  const Findings findings = record.findings();
  const auto& waivers = record.overrides.waivers;
  sheet.section(record.own.from_paper ? "Warnings" : "Broken rules");
  for (const Finding& finding : findings) {
    if (waiver_of(finding, waivers) != nullptr) continue;
    sheet.note(label_of(finding.rule->id), finding.str() + '.');
    sheet.brief.push_back("breaks a rule: " + finding.reason.str());
  }
  sheet.section("No longer fits");
  // The reason may be another's secret.
  for (const std::string& misfit : record.own.misfits)
    sheet.note("", record.among == Audience::gm ? misfit : "An earlier action. Ask the GM.");
  sheet.section("By the GM's word");
  for (const Finding& finding : findings) {
    if (const Waiver* waiver = waiver_of(finding, waivers)) {
      sheet.note("Waived", fmt::format("{}. Reason: {}", finding.str(), waiver->reason));
    }
  }
  for (const auto& [key, amount, reason] : record.overrides.adjustments) {
    // The number may have gone since, as a weapon's does with the weapon.
    const Value* value = sheet.find(key);
    sheet.note(
        "Adjusted",
        fmt::format("{} {:+}. Reason: {}",
                    value != nullptr ? value->label.str() : key + " (not in use)", amount, reason));
  }
}

void describe_own(Sheet& sheet, const Own& own) {
  sheet.section("Other possessions");
  std::vector<std::string> extras;
  extras.reserve(own.extras.size());
  for (const auto& [name, count] : own.extras)
    extras.push_back(count == 1 ? name : fmt::format("{} ×{}", name, count));
  if (!extras.empty()) sheet.note("", join(extras));

  sheet.section("Companions");
  Grid companions{{"Name", "Role", "About"}};
  for (const Companion& each : own.companions) {
    std::vector<std::string> about;
    if (!each.about.empty()) about.push_back(each.about);
    if (!each.barding.empty()) about.push_back("barding: " + each.barding);
    companions.add({Ware{.name = each.name, .count = each.count}.str(), label_of(id_of(each.role)),
                    join(about, "; ")});
  }
  sheet.grid(std::move(companions));

  sheet.section(kFamilySection);
  Grid relatives{{"Name", "Relation"}};
  for (int at = 0; own.relatives && at < std::ssize(own.relatives->family.people); ++at) {
    const auto& [family, self] = *own.relatives;
    if (at != self && !family.people[at].struck_out)
      relatives.add({family.people[at].name.str(), family.relation(self, at)});
  }
  sheet.grid(std::move(relatives));

  sheet.section("Notes");
  for (const std::string_view paragraph : split(own.notes, "\n"))
    sheet.note("", std::string(paragraph));
}

std::string footer(const Record& record) {
  std::vector<std::string> parts = {std::string(record.ruleset->game().name)};
  for (const Pack& pack : record.ruleset->packs()) parts.push_back("pack " + pack.head.name);
  if (party_of(record) != nullptr) return join(parts, " · ");
  parts.push_back(record.own.from_paper ? "copied from paper"
                                        : fmt::format("seed {}", record.seed));
  return join(parts, " · ");
}

}  // namespace

void Overrides::add(const Overrides& more, const Game& game) {
  const auto option = [&](int i) { return Option{game.rules[i]->id}; };
  constexpr int kLargestAdjustment = 1'000'000;
  const auto lacks_reason = [](const auto& it) { return trim(it.reason).empty(); };
  if (std::ranges::any_of(more.waivers, lacks_reason) ||
      std::ranges::any_of(more.adjustments, lacks_reason)) {
    refuse("A waiver or an adjustment needs a reason.");
  }
  if (std::ranges::any_of(more.adjustments, [](const Adjustment& it) {
        return std::abs(it.amount) > kLargestAdjustment;
      })) {
    refuse("An adjustment is at most {} either way.", with_commas(kLargestAdjustment));
  }
  for (const Waiver& waiver : more.waivers) {
    const int rule =
        Options{static_cast<int>(game.rules.size()), option}.named(waiver.rule, "rule");
    waivers.push_back({std::string(game.rules[rule]->id), waiver.reason});
  }
  adjustments.insert(adjustments.end(), more.adjustments.begin(), more.adjustments.end());
}

std::vector<Waiver> every_waiver(const Game& game) {
  std::vector<Waiver> waivers;
  waivers.reserve(game.rules.size());
  for (const Rule* rule : game.rules) waivers.push_back({std::string(rule->id)});
  return waivers;
}

void Own::verify() const {
  constexpr std::size_t kLongestNotes = 100'000;
  constexpr std::size_t kLargestPortrait = 1'400'000;  // 1 MB, in base 64
  constexpr std::size_t kMostExtras = 1'000;
  if (notes.size() > kLongestNotes)
    refuse("Notes have at most {} bytes.", with_commas(kLongestNotes));
  if (portrait.size() > kLargestPortrait) refuse("A portrait has at most 1 MB.");
  const auto is_a = [&](const char* type) {
    return portrait.starts_with(fmt::format("data:image/{};base64,", type));
  };
  if (!portrait.empty() && !is_a("png") && !is_a("jpeg") && !is_a("webp")) {
    refuse("A portrait is a data: URL of a PNG, JPEG or WebP picture.");
  }
  const auto is_faulty = [](const Unlisted& it) { return trim(it.name).empty() || it.count < 1; };
  if (extras.size() > kMostExtras || std::ranges::any_of(extras, is_faulty)) {
    refuse("Each of at most {} other possessions needs a name, and a count of 1 or more.",
           with_commas(kMostExtras));
  }
  const auto is_nobody = [](const Companion& it) { return it.count < 1 || it.count > kMostInLot; };
  if (companions.size() > kMostExtras || std::ranges::any_of(companions, is_nobody)) {
    refuse("A character has at most {} kinds of companion, and 1 to {} of each.",
           with_commas(kMostExtras), with_commas(kMostInLot));
  }
  if (!relatives) return;
  relatives->family.verify();
  relatives->family.verify(relatives->self);
}

Record Record::copy() const {
  return {ruleset, maker, facts->clone(), seed, overrides, history, own, id, among, strays, lore};
}

void Record::relink(FunctionRef<std::optional<std::int64_t>(std::int64_t)> number) {
  for (Companion& companion : own.companions) {
    if (companion.record) companion.record = number(*companion.record);
  }
  Party* party = party_of(*this);
  if (party == nullptr) return;
  for (const std::int64_t member : std::exchange(party->members, {})) {
    if (const auto now = number(member)) party->members.push_back(*now);
  }
}

std::string Record::facts_text() const {
  return json_line([&](Writer& out) { facts->write(out); });
}

Kin Record::family_of_one() const {
  const Sheet values = sheet(Sheet::Detail::values);
  Person self{Name::from(values.title)};
  if (const Value* sex = values.find("sex"); sex && same_key(sex->str(), id_of(Sex::female)))
    self.sex = Sex::female;
  return {.family = {.people = {std::move(self)}}};
}

Record Record::seen_by(Audience audience) const {
  Record seen = copy();
  seen.among = audience;
  return seen;
}

History Record::history_seen() const {
  History seen = history;
  std::erase_if(
      seen, [&](const Answer& it) { return !sees(among, it.audience.value_or(Audience::owner)); });
  return seen;
}

const Kin* Record::kin() const {
  const Kin* by_the_rules = facts->kin();
  if (by_the_rules != nullptr && !by_the_rules->family.people.empty()) return by_the_rules;
  return own.relatives ? &*own.relatives : nullptr;
}

void Record::require_numbers(std::span<const Adjustment> adjustments) const {
  if (adjustments.empty()) return;
  const Sheet values = sheet(Sheet::Detail::values);
  for (const Adjustment& adjustment : adjustments) {
    if (!std::holds_alternative<Sum>(values.at(adjustment.key).content)) {
      refuse("\"{}\" is not a number, so it cannot be adjusted.", adjustment.key);
    }
  }
}

Findings Record::findings() const {
  Findings findings;
  findings.blanks = own.blanks;
  facts->audit(findings);
  return findings;
}

Sheet Record::sheet(Sheet::Detail detail) const {
  Sheet sheet(detail, overrides.adjustments, own.blanks);
  facts->describe(sheet);
  if (sheet.full()) {
    sheet.kin = kin();
    sheet.portrait = own.portrait;
    describe_own(sheet, own);
    describe_lore(sheet, lore);
    describe_overrides(sheet, *this);
    sheet.footer = footer(*this);
  }
  if (among != Audience::gm) return sheet.seen_by(among);
  return sheet;
}

}  // namespace kiai::app
