#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <boost/describe/class.hpp>

// Goods and money on their way from one owner to another. They name rows by id and not by
// reference, as the two owners may be under different packs.
namespace kiai {

constexpr std::int64_t kMostInPurse = 1'000'000'000'000;

struct Ware {
  std::string id;  // of its row; empty for something that no table lists
  std::string name;
  int count = 1;
  std::string about;
  std::string source;                 // the book and table that list it
  std::optional<std::int64_t> worth;  // of one, in the game's smallest coin
  std::optional<int> experience;      // for finding one
  std::string base;                   // the id of the ordinary item that it is a fine example of
  std::optional<int> plus;
  std::optional<int> charges;

  // "Katana +1 ×2"
  [[nodiscard]] std::string str() const;
  friend bool operator==(const Ware&, const Ware&) = default;
};
BOOST_DESCRIBE_STRUCT(Ware, (),
                      (id, name, count, about, source, worth, experience, base, plus, charges))

// Stacks it with those that are just like it. A negative count takes some out.
void add_to(std::vector<Ware>& wares, const Ware& ware);
// Refuses the numbers of a damaged file.
void verify_wares(const std::vector<Ware>& wares);

struct Parcel {
  std::int64_t money = 0;  // in the game's smallest coin
  std::vector<Ware> wares;
  std::int64_t experience = 0;  // that a hoard gives to those who split it
};
BOOST_DESCRIBE_STRUCT(Parcel, (), (money, wares, experience))

}  // namespace kiai
