#include "study/tally.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

namespace kiai::study {
namespace {

// Putting a label into words is dear, so only those of the first sheets are compared.
constexpr std::int64_t kSheetsCompared = 250;

std::int64_t to_three_figures(std::int64_t number) {
  std::int64_t unit = 1;
  for (; std::abs(number) >= 1000; number /= 10) unit *= 10;
  return number * unit;
}

void forget_if_too_varied(Tally& tally) {
  tally.too_varied = tally.too_varied || tally.words.size() > Tally::kMostWords;
  if (tally.too_varied) tally.words.clear();
}

}  // namespace

void Tally::add(const Value& value) {
  ++count;
  if (const auto* word = std::get_if<Word>(&value.content)) {
    if (too_varied) return;
    Outcome& outcome = words[word->id];
    if (outcome.times++ > 0) return;
    outcome.id = word->id;
    outcome.name = value.str();
    return forget_if_too_varied(*this);
  }
  const auto* terms = std::get_if<Sum>(&value.content);
  const std::int64_t number =
      terms != nullptr ? terms->wide_total() : std::int64_t{std::get<bool>(value.content)};
  sum += number;
  squares += __int128{number} * number;
  least = std::min(least, number);
  most = std::max(most, number);
  const std::int64_t kept = to_three_figures(number);
  rounded = rounded || kept != number;
  ++numbers[kept];
}

void Tally::add(const Tally& more) {
  const bool both_early = std::max(first_seen.first, more.first_seen.first) < kSheetsCompared;
  label_varies =
      label_varies || more.label_varies || (count > 0 && both_early && label != more.label);
  if (count == 0 || more.first_seen < first_seen) {
    first_seen = more.first_seen;
    label = more.label;
  }
  count += more.count;
  sum += more.sum;
  squares += more.squares;
  least = std::min(least, more.least);
  most = std::max(most, more.most);
  rounded = rounded || more.rounded;
  for (const auto& [number, seen] : more.numbers) numbers[number] += seen;
  for (const auto& [id, outcome] : more.words) {
    const auto [held, fresh] = words.try_emplace(id, outcome);
    if (!fresh) held->second.times += outcome.times;
  }
  too_varied = too_varied || more.too_varied;
  forget_if_too_varied(*this);
}

bool Tally::varies() const {
  return kind == Kind::word ? too_varied || words.size() > 1 : least < most;
}

Estimate Tally::mean() const {
  return study::mean(static_cast<double>(sum), static_cast<double>(squares), count);
}

double Tally::deviation() const {
  if (!varies()) return 0;
  const double spread = static_cast<double>(squares) - static_cast<double>(sum) * mean().value;
  return std::sqrt(std::max(spread, 0.0) / static_cast<double>(count - 1));
}

std::int64_t Tally::percentile(int percent) const {
  std::int64_t so_far = 0;
  for (const auto& [number, seen] : rising()) {
    so_far += seen;
    if (100 * so_far >= percent * count) return std::clamp(number, least, most);
  }
  return most;
}

std::vector<std::pair<std::int64_t, std::int64_t>> Tally::rising() const {
  std::vector<std::pair<std::int64_t, std::int64_t>> all(numbers.begin(), numbers.end());
  std::ranges::sort(all);
  return all;
}

std::vector<Tally::Outcome> Tally::commonest_first() const {
  std::vector<Outcome> all;
  all.reserve(words.size());
  for (const auto& [id, outcome] : words) all.push_back(outcome);
  std::ranges::sort(all, [](const Outcome& a, const Outcome& b) {
    return std::tie(b.times, a.id) < std::tie(a.times, b.id);
  });
  return all;
}

std::int64_t Tally::times(const std::string& word) const {
  const auto found = words.find(word);
  return found == words.end() ? 0 : found->second.times;
}

std::size_t Tallies::place_of(const std::string& key, Tally::Kind kind) {
  const auto [place, fresh] = places_[static_cast<std::size_t>(kind)].try_emplace(key, all_.size());
  if (fresh) {
    all_.push_back({.key = key, .kind = kind});
    followers_.push_back(0);
  }
  return place->second;
}

void Tallies::add(const Sheet& sheet, std::int64_t position) {
  ++count_;
  std::size_t before = 0;
  for (const Value& value : sheet.values()) {
    if (value.blank) continue;
    const auto kind = static_cast<Tally::Kind>(value.content.index());
    std::size_t place = followers_[before];
    if (place >= all_.size() || all_[place].kind != kind || all_[place].key != value.key) {
      place = place_of(value.key, kind);
      followers_[before] = place;
    }
    Tally& tally = all_[place];
    if (tally.count == 0) {
      tally.label = value.label.str();
      tally.first_seen = {position, static_cast<std::size_t>(&value - sheet.values().data())};
    } else if (position < kSheetsCompared && value.label.str() != tally.label) {
      tally.label_varies = true;
    }
    tally.add(value);
    before = place + 1;
  }
}

void Tallies::add(const Tallies& more) {
  count_ += more.count_;
  for (const Tally& tally : more.all_) {
    const std::size_t place = place_of(tally.key, tally.kind);
    all_[place].add(tally);
  }
}

const Tally* Tallies::find(const Tally& like) const {
  const auto& places = places_[static_cast<std::size_t>(like.kind)];
  const auto found = places.find(like.key);
  return found == places.end() ? nullptr : &all_[found->second];
}

std::vector<const Tally*> Tallies::in_order() const {
  std::vector<const Tally*> all;
  all.reserve(all_.size());
  for (const Tally& tally : all_) all.push_back(&tally);
  std::ranges::sort(all, [](const Tally* a, const Tally* b) {
    return std::tie(a->first_seen, a->key, a->kind) < std::tie(b->first_seen, b->key, b->kind);
  });
  return all;
}

}  // namespace kiai::study
