#pragma once

#include "base/node.hpp"

namespace kiai::app {

// Makes in `now` the edit that turned `before` into `after`. Where both have changed one value, the
// edit prevails.
Node with_edit(Node now, const Node& before, const Node& after);

}  // namespace kiai::app
