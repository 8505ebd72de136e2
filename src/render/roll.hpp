#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include "dice/expression.hpp"
#include "dice/roller.hpp"
#include "render/format.hpp"

namespace kiai::render {

// Writes the results of one expression as they come.
class RollReport {
 public:
  virtual ~RollReport() = default;

  virtual void begin(std::string& /*out*/) {}
  virtual void add(std::string& out, const dice::Record& record) = 0;
  virtual void end(std::string& /*out*/) {}
};

// Refuses a format that a roll has no form in. `expression` must outlive the report.
std::unique_ptr<RollReport> roll_report(const dice::Expression& expression, std::uint64_t seed,
                                        const Look& look);

}  // namespace kiai::render
