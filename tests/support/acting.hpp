#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "app/acting.hpp"
#include "support/made.hpp"

// Takes actions as a user would.
namespace kiai::test {

struct Acted : Made {
  std::string story;         // all that was told, on one line
  std::vector<Made> others;  // whom the action brought in
};

// As `kiai do FILE ACTION` does, with pins as `pins` reads them. `waived` is a rule's id.
Acted act(const Made& who, std::string_view action, std::string_view pin_text = "",
          std::int64_t seed = 1, std::string_view waived = "");
std::string refusal(const Made& who, std::string_view action, std::string_view pin_text = "");

// A campaign in memory, for actions of several, or that name someone else.
class Evening {
 public:
  app::Id add(const Made& made);
  // `who` is names or numbers, joined by commas. Returns all that was told, on one line.
  std::string act(std::string_view who, std::string_view action, std::string_view pin_text = "",
                  std::int64_t seed = 1, std::string_view waived = "");
  [[nodiscard]] app::Id id(std::string_view who);
  [[nodiscard]] Made operator[](std::string_view who);
  [[nodiscard]] app::Id last_change();

  app::Binder binder{{}, app::Viewer::gm()};
};

}  // namespace kiai::test
