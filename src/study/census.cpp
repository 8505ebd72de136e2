#include "study/census.hpp"

#include <map>

#include "rules/random_play.hpp"

namespace kiai::study {
namespace {

class Groups {
 public:
  Groups(std::string by, std::size_t sources) : by_(std::move(by)), sources_(sources) {}

  void add(const Sheet& sheet, std::size_t source, std::int64_t position) {
    const auto& values = sheet.values();
    const auto value = by_.empty() ? values.end() : std::ranges::find(values, by_, &Value::key);
    Group& group = group_of(value == values.end() ? Place() : place_of(*value));
    if (group.name.empty()) group.name = value == values.end() ? "None" : value->str();
    group.by_source[source].add(sheet, position);
  }

  void add(const Groups& more) {
    for (const auto& [place, other] : more.groups_) {
      Group& group = group_of(place);
      group.name = other.name;
      for (std::size_t i = 0; i < sources_; ++i) group.by_source[i].add(other.by_source[i]);
    }
  }

  std::vector<Group> in_order() && {
    std::vector<Group> all;
    all.reserve(groups_.size());
    for (auto& [place, group] : groups_) all.push_back(std::move(group));
    return all;
  }

 private:
  using Place = std::pair<std::int64_t, std::string>;  // the number, if it is one, and the id

  static Place place_of(const Value& value) {
    if (const auto* word = std::get_if<Word>(&value.content)) return {0, word->id};
    if (const auto* flag = std::get_if<bool>(&value.content)) return {0, *flag ? "true" : "false"};
    const std::int64_t number = std::get<Sum>(value.content).wide_total();
    return {number, std::to_string(number)};
  }

  Group& group_of(const Place& place) {
    constexpr std::size_t kMostGroups = 100;
    const auto [group, fresh] = groups_.try_emplace(place);
    if (groups_.size() > kMostGroups)
      refuse("{} has more than {} different values. Group by a key with fewer.", by_, kMostGroups);
    if (fresh) group->second = {.id = place.second, .by_source = std::vector<Tallies>(sources_)};
    return group->second;
  }

  std::string by_;
  std::size_t sources_;
  std::map<Place, Group> groups_;
};

}  // namespace

Census take_census(std::span<const Source> sources, const std::string& by, std::int64_t count,
                   std::int64_t seed, const Control& control) {
  constexpr int kBatch = 16;
  Groups all(by, sources.size());
  std::vector<Groups> by_worker(control.workers(), all);
  const auto work = [&](int worker, std::int64_t first, std::int64_t end) {
    for (std::int64_t position = first; position < end; ++position) {
      for (std::size_t source = 0; source < sources.size(); ++source) {
        const std::unique_ptr<Facts> facts = sources[source](nth_seed(seed, position));
        Sheet sheet(Sheet::Detail::values);
        facts->describe(sheet);
        by_worker[worker].add(sheet, source, position);
      }
    }
  };
  const std::int64_t done = in_batches(count, kBatch, control, work);
  for (const Groups& each : by_worker) all.add(each);
  return {done, std::move(all).in_order()};
}

}  // namespace kiai::study
