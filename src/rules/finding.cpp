#include "rules/finding.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/words.hpp"

namespace kiai {

std::string Finding::str() const {
  return fmt::format("{} ({})", capitalized(reason.str()), rule->source);
}

bool Findings::knows(std::string_view key) const { return std::ranges::count(blanks, key) == 0; }

const Waiver* waiver_of(const Finding& finding, std::span<const Waiver> waivers) {
  const auto found = std::ranges::find(waivers, finding.rule->id, &Waiver::rule);
  return found == waivers.end() ? nullptr : &*found;
}

void refuse_finding(const Finding& finding) { throw Forbidden(finding.str() + '.', *finding.rule); }

}  // namespace kiai
