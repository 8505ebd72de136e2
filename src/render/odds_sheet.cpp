#include "render/odds_sheet.hpp"

#include "base/words.hpp"
#include "render/odds.hpp"
#include "render/odds_bands.hpp"
#include "render/odds_forms.hpp"

namespace kiai::render {
namespace {

using odds::Odds;

Grid contests(std::span<const Odds> all) {
  Grid grid{{"Roll", "Against", "Wins", "Ties", "Loses"}};
  for (std::size_t i = 0; i < all.size(); ++i) {
    for (std::size_t j = i + 1; j < all.size(); ++j) {
      const auto [less, equal, more] = contest(all[i].distribution, all[j].distribution);
      const odds::Integer total = less + equal + more;
      const bool cut = all[i].cut || all[j].cut;
      grid.add({all[i].title, all[j].title, Share(more, total).percent(cut),
                Share(equal, total).percent(cut), Share(less, total).percent(cut)});
    }
  }
  return grid;
}

// A column of a table: one share of one of the odds.
struct Figures {
  std::string heading;
  std::size_t of = 0;
  Share Band::Cell::* share = nullptr;
};

Grid table(std::string heading, std::span<const Figures> columns, const Bands& bands,
           std::span<const Odds> all) {
  Grid grid{{std::move(heading)}};
  for (const Figures& column : columns) grid.columns.push_back(column.heading);
  for (const Band& band : bands.rows) {
    if (band.empty()) continue;
    std::vector<std::string> cells = {band.label};
    for (const Figures& column : columns) {
      const Share& share = band.cells[column.of].*column.share;
      cells.push_back(share.none() ? "" : share.percent(all[column.of].cut.has_value()));
    }
    grid.add(std::move(cells));
  }
  return grid;
}

void describe_alone(Sheet& page, std::span<const Odds> one, const Bands& bands) {
  const bool numeric = one.front().numeric();
  const std::vector<Figures> columns = {{"Chance", 0, &Band::Cell::chance},
                                        {"At least", 0, &Band::Cell::at_least},
                                        {"At most", 0, &Band::Cell::at_most}};
  page.grid(
      table(numeric ? "Value" : "Outcome", std::span(columns).first(numeric ? 3 : 1), bands, one));
}

void describe_side_by_side(Sheet& page, std::span<const Odds> all, const Bands& bands) {
  const auto add = [&](const char* heading, Share Band::Cell::* share) {
    std::vector<Figures> columns;
    columns.reserve(all.size());
    for (std::size_t i = 0; i < all.size(); ++i) columns.push_back({all[i].title, i, share});
    page.grid(table(heading, columns, bands, all));
  };
  if (all.front().numeric()) page.grid(contests(all));
  add("Chance of", &Band::Cell::chance);
  if (all.front().numeric()) add("At least", &Band::Cell::at_least);
}

}  // namespace

void describe_odds(Sheet& page, std::span<const Odds> all) {
  const bool alone = all.size() == 1;
  page.section(alone ? all.front().title : "Side by side");
  for (const Odds& one : all) {
    const std::string whose = alone ? "" : one.title;
    if (one.numeric()) page.note(whose, capitalized(summary_line(one)) + '.');
    if (one.cut) page.note(whose, describe_cut(one));
    for (const std::string& note : one.notes) page.note(whose, note);
  }
  const Bands bands = bands_of(all);
  alone ? describe_alone(page, all, bands) : describe_side_by_side(page, all, bands);
}

}  // namespace kiai::render
