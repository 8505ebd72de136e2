#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "app/muster.hpp"
#include "app/output.hpp"
#include "render/format.hpp"
#include "study/trials.hpp"

// `kiai fight`: once, blow by blow, or many times.
namespace kiai::app {

struct FightRequest {
  std::array<std::string, kSides> sides;
  std::vector<Pin> options;
  Opening opening;
  std::optional<std::int64_t> trials;
  study::Control control;
  render::Look look;
  // If set, has a person answer each step. False if they gave up.
  FunctionRef<bool(Interview&)> converse;
};

void fight(const FightRequest& request, LazyBinder binder, Output& out);

// The fields of the JSON object of `--trials`.
void write_trials(Writer& out, const Muster& muster, const study::Trials& trials,
                  std::int64_t seed);

// "Won by Jiro in round 3."
std::string result_of(const Muster& muster);

}  // namespace kiai::app
