#include "rules/finding.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/words.hpp"

namespace kiai {

std::string Finding::str() const {
  return fmt::format("{} ({})", capitalized(reason.str()), rule->source);
}

const Waiver* waiver_of(const Finding& finding, std::span<const Waiver> waivers) {
  const auto found = std::ranges::find(waivers, finding.rule->id, &Waiver::rule);
  return found == waivers.end() ? nullptr : &*found;
}

void refuse_finding(const Finding& finding) {
  refuse("{}. The GM can allow it with --waive {}=REASON.", finding.str(), finding.rule->id);
}

}  // namespace kiai
