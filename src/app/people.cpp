#include "app/people.hpp"

namespace kiai::app {

std::vector<Record> make_people(const Order& base, std::span<const Crowd> crowds,
                                std::int64_t seed) {
  constexpr std::size_t kMostCrowds = 20;
  if (crowds.size() > kMostCrowds)
    refuse("An event brings at most {} kinds of people.", kMostCrowds);
  SeededChance chance(seed);
  std::vector<Record> people;
  for (const Crowd& crowd : crowds) {
    Order order = base;
    order.kind = crowd.kind;
    if (!crowd.value.empty()) order.pins = {{crowd.key, crowd.value}};
    const Workshop workshop(order);
    for (int left = std::min(chance.roll(crowd.count), kLargestCrowd); left > 0; --left)
      people.push_back(workshop.random(nth_seed(seed, std::ssize(people) + 1)));
  }
  return people;
}

}  // namespace kiai::app
