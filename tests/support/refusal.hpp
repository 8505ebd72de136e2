#pragma once

#include <string>

#include "base/error.hpp"
#include "base/function_ref.hpp"

namespace kiai::test {

// What `attempt` is refused with. Empty if it is not.
inline std::string refusal(FunctionRef<void()> attempt) {
  try {
    attempt();
  } catch (const InputError& error) {
    return error.what();
  }
  return {};
}

}  // namespace kiai::test
