#pragma once

#include <functional>
#include <string>

#include "app/output.hpp"
#include "app/record.hpp"
#include "formats/json.hpp"
#include "render/format.hpp"

namespace kiai::app {

class Binder;

// How records are shown.
struct View {
  render::Look look;
  std::string explain;         // a key whose terms take the place of the sheet
  bool just_made = false;      // so an NPC is a numbered line
  Binder* campaign = nullptr;  // theirs, from which an export takes a party's members
};

// Hands records to `take`, one at a time, until they run out or it returns false. It gives the same
// records each time that it is called.
using Records = std::function<void(const std::function<bool(const Record&)>& take)>;

void print(const Records& records, const View& view, Output& out);

// Refuses a view that `print` would, before anyone has answered a hundred questions for it.
void check_view(const View& view);

}  // namespace kiai::app
