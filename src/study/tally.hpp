#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include <boost/unordered/unordered_flat_map.hpp>

#include "rules/sheet.hpp"
#include "study/estimate.hpp"

// The values of many sheets, in whole numbers of a bounded size. So memory does not grow with
// their number, and the order in which threads add them up cannot matter.
namespace kiai::study {

// How often one key had each value.
struct Tally {
  enum class Kind { number, word, flag };  // as in Value::content

  struct Outcome {
    std::string id;
    std::string name;
    std::int64_t times = 0;
  };

  static constexpr std::size_t kMostWords = 200;

  void add(const Value& value);
  void add(const Tally& more);

  [[nodiscard]] bool varies() const;
  [[nodiscard]] Estimate mean() const;
  [[nodiscard]] double deviation() const;
  // The least number that so many in a hundred do not exceed.
  [[nodiscard]] std::int64_t percentile(int percent) const;
  [[nodiscard]] std::vector<std::pair<std::int64_t, std::int64_t>> rising() const;
  [[nodiscard]] std::vector<Outcome> commonest_first() const;
  [[nodiscard]] std::int64_t times(const std::string& word) const;

  std::string key;
  std::string label;
  bool label_varies = false;  // among the first sheets: "AC in karate", "AC in jujutsu"
  Kind kind{};
  std::pair<std::int64_t, std::size_t> first_seen;  // the sheet, and the place on it
  std::int64_t count = 0;                           // of sheets that have it

  // A flag counts as 0 or 1.
  __int128 sum = 0;
  __int128 squares = 0;
  std::int64_t least = INT64_MAX;
  std::int64_t most = INT64_MIN;
  boost::unordered_flat_map<std::int64_t, std::int64_t> numbers;  // each cut to three figures
  bool rounded = false;                                           // that changed some

  boost::unordered_flat_map<std::string, Outcome> words;  // by id
  bool too_varied = false;                                // there were too many to keep
};

class Tallies {
 public:
  // `position` is the sheet's in the study, and rises from call to call.
  void add(const Sheet& sheet, std::int64_t position);
  void add(const Tallies& more);

  [[nodiscard]] std::int64_t count() const { return count_; }
  [[nodiscard]] const Tally* find(const Tally& like) const;
  [[nodiscard]] std::vector<const Tally*> in_order() const;  // of first appearance

 private:
  std::size_t place_of(const std::string& key, Tally::Kind kind);

  std::int64_t count_ = 0;
  std::vector<Tally> all_;
  // By kind and key.
  std::array<boost::unordered_flat_map<std::string, std::size_t>, 3> places_;
  // Which tally came first on the last sheet, and which after each. Sheets are so alike that this
  // spares nearly every search.
  std::vector<std::size_t> followers_ = {0};
};

}  // namespace kiai::study
