#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include <boost/describe/class.hpp>
#include <boost/describe/enum.hpp>

namespace kiai {

// Someone who belongs to a character, in any game.
struct Companion {
  enum class Role { horse, retainer, henchman, follower, contact };
  BOOST_DESCRIBE_NESTED_ENUM(Role, horse, retainer, henchman, follower, contact)

  Role role{};
  std::string name;
  int count = 1;
  std::string about;
  std::string barding;
  std::optional<std::int64_t> record;  // their own sheet in the campaign
};
BOOST_DESCRIBE_STRUCT(Companion, (), (role, name, count, about, barding, record))

}  // namespace kiai
