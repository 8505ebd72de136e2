#include "app/forms.hpp"

#include "rules/form.hpp"

namespace kiai::app {
namespace {

std::vector<Prompt> apply_form(Record& record, Form form) {
  record.facts->revise(form);
  record.own.blanks = form.blanks();
  if (Kin* kin = record.kin()) {
    Person& self = kin->family.people[kin->self];
    const Sheet sheet = record.sheet(Sheet::Detail::values);
    if (self.name.str() != sheet.title) self.name = Name::from(sheet.title);
    if (const Value* sex = sheet.find("sex"); sex != nullptr && !sex->blank)
      self.sex = same_key(sex->str(), id_of(Sex::male)) ? Sex::male : Sex::female;
  }
  return form.fields();
}

}  // namespace

std::vector<Prompt> revise(Record& record, std::span<const Pin> values, std::uint64_t seed) {
  return apply_form(record,
                    Form({values, record.own.from_paper.value_or(false), record.own.blanks, seed}));
}

Copied copy_from_paper(std::shared_ptr<const Ruleset> ruleset, std::span<const Pin> values,
                       std::uint64_t seed) {
  const Maker& maker = ruleset->game().makers.front();
  if (!maker.blank) refuse("{} has no form for a character on paper.", ruleset->game().name);
  Record record{
      .maker = &maker, .facts = maker.blank(ruleset->rules()), .own = {.from_paper = true}};
  record.ruleset = std::move(ruleset);
  std::vector<Prompt> fields = apply_form(record, Form({values, true, std::nullopt, seed}));
  return {std::move(record), std::move(fields)};
}

void require_sound(std::span<const Prompt> fields) {
  for (const Prompt& field : fields) {
    if (!field.error.empty()) refuse("{}: {}", field.label, field.error);
  }
}

}  // namespace kiai::app
