#pragma once

#include <string>
#include <string_view>

#include <boost/describe/enum.hpp>

namespace kiai {

// How far a value is the book's.
enum class Status {
  printed,    // in the book
  repaired,   // in the book, read from a damaged copy
  base,       // from the parent game
  restored,   // from a public transcription of the book
  recalled,   // stand-in: remembered, not confirmed
  lost,       // stand-in: the book's value could not be recovered
  unwritten,  // stand-in: the author never gave one
  uncertain,  // stand-in: the copies disagree
  own,        // kiai's own rule
  house,      // from a pack
};
BOOST_DESCRIBE_ENUM(Status, printed, repaired, base, restored, recalled, lost, unwritten, uncertain,
                    own, house)

constexpr bool is_stand_in(Status status) {
  return status >= Status::recalled && status <= Status::uncertain;
}

// Where a rule or a number comes from.
struct Cite {
  std::string_view source;  // "Oriental Adventures, Table 38"
  Status status = Status::printed;
  std::string_view pack;  // the pack that changed it, if any

  [[nodiscard]] std::string str() const;
};

}  // namespace kiai
