#include "render/marks.hpp"

#include "base/words.hpp"

namespace kiai::render {
namespace {

struct Mark {
  std::string_view sign;
  std::string_view meaning;
  bool (*applies)(const Cite&);
};

constexpr std::array<Mark, 3> kLegend = {{
    {"†", "a stand-in, not the book's", [](const Cite& cite) { return is_stand_in(cite.status); }},
    {"‡", "kiai's own rule", [](const Cite& cite) { return cite.status == Status::own; }},
    {"*", "a house rule or the GM's word",
     [](const Cite& cite) { return cite.status == Status::house; }},
}};

}  // namespace

std::string Marks::of(const Cite& cite) {
  for (std::size_t i = 0; i < kLegend.size(); ++i) {
    if (!kLegend[i].applies(cite)) continue;
    used_[i] = true;
    return std::string(kLegend[i].sign);
  }
  return {};
}

std::string Marks::of(const Value& value) {
  std::string signs;
  for (const Cite& cite : value.cites()) {
    if (const std::string sign = of(cite); signs.find(sign) == std::string::npos) signs += sign;
  }
  return signs;
}

Grid Marks::on(Grid grid) {
  for (Grid::Line& line : grid.lines) {
    line.cells.resize(grid.columns.size());
    line.cells.front() += of(line.cite);
  }
  return grid;
}

std::string Marks::legend() const {
  std::vector<std::string> parts;
  for (std::size_t i = 0; i < kLegend.size(); ++i) {
    if (used_[i]) parts.push_back(fmt::format("{} {}", kLegend[i].sign, kLegend[i].meaning));
  }
  return join(parts, "   ");
}

std::string terms_of(const Value& value) {
  const auto* sum = std::get_if<Sum>(&value.content);
  if (sum == nullptr || value.blank || sum->terms().size() < 2) return {};
  std::vector<std::string> parts;
  for (const Term& term : sum->terms()) {
    const bool plus = !parts.empty() && term.amount > 0;
    parts.push_back(
        fmt::format("{}: {}{}", term.reason.str(), plus ? "+" : "", with_commas(term.amount)));
  }
  return join(parts, "; ");
}

}  // namespace kiai::render
