#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/create.hpp"
#include "render/chart.hpp"
#include "study/census.hpp"

// `kiai study`: how the values of many random characters fall.
namespace kiai::app {

constexpr std::int64_t kUsualStudy = 10'000;

struct StudyRequest {
  Order order;
  std::string by;      // the key to group by
  std::string versus;  // a pack to compare with
  std::string key;     // the one value to show in full
  std::int64_t count = kUsualStudy;
  std::int64_t seed = 0;
  study::Control control;
};

// One group, under one set of rules.
struct Series {
  std::string group;  // its id
  std::string name;   // "Samurai, with ki"
  bool with_pack = false;
  study::Tallies tallies;

  [[nodiscard]] study::Estimate share(std::int64_t times) const;
  // The mean of a number among those that have it, or how often a flag is set.
  [[nodiscard]] std::optional<study::Estimate> figure(const study::Tally& like) const;
};

struct Study {
  std::string thing;  // "oa/character"
  std::string by, versus, key;
  std::string footer;
  std::int64_t count = 0;
  std::int64_t seed = 0;
  std::vector<Series> series;  // with `versus`, each group twice: without the pack, and with it
  study::Tallies pooled;
  bool names_keys = true;  // for a reader who may have to type one

  // Every value but the one that it is grouped by, or else the one that `key` names.
  [[nodiscard]] std::vector<const study::Tally*> values() const;
  // As `caption_of`, or without keys "Hit points" and "Strength: To hit".
  [[nodiscard]] std::string caption(const study::Tally& value) const;
};

Study run_study(const StudyRequest& request);
void print_study(const StudyRequest& request, render::Look look, Output& out);

// One value's outcomes in few enough rows to read.
struct Spread {
  struct Line {
    std::string label;
    std::vector<std::int64_t> times;  // in each series
  };
  std::vector<Line> lines;
};
Spread spread_of(const Study& result, const study::Tally& value, std::size_t most_words);

// What to call a value away from its place on the sheet: "Strength", "Save: Breath",
// "Hit points (hp)".
std::string caption_of(const study::Tally& value);

// "12.5%" or "7.25", as the value is a flag or a number.
std::string figure_text(const study::Tally& value, double figure);

Sheet study_page(const Study& result);
void study_chart(std::string& out, const Study& result, render::chart::Medium medium);
void study_json(std::string& out, const Study& result);
void study_csv(std::string& out, const Study& result);

}  // namespace kiai::app
