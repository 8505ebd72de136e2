#pragma once

#include <cstdint>
#include <string>

#include "app/binder.hpp"
#include "app/tables.hpp"

// Rolls that go into a campaign's dice log.
namespace kiai::app {

campaign::Roll roll_in_tray(Binder& binder, const std::string& expression, const std::string& label,
                            std::int64_t seed);
campaign::Roll roll_table_in_tray(Binder& binder, TableRequest request, int modifier,
                                  std::int64_t seed);

}  // namespace kiai::app
