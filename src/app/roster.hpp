#pragma once

#include <string>
#include <vector>

#include "app/binder.hpp"
#include "app/output.hpp"
#include "render/format.hpp"
#include "rules/play.hpp"

// A campaign's lists, printed.
namespace kiai::app {

void print_roster(Binder& binder, const std::string& words, bool retired, render::Look look,
                  Output& out);
void print_parties(Binder& binder, render::Look look, Output& out);
void print_calendar(Binder& binder, render::Look look, Output& out);
void print_lore(const std::vector<Lore>& lore, render::Look look, Output& out);
void print_log(Binder& binder, render::Look look, Output& out);

struct RulesRequest {
  std::string game;
  std::vector<std::string> added;  // built-in packs and files
  std::vector<std::string> removed;
  std::vector<Pin> rulings;
  bool save = false;
};
// Prints a game's packs and rulings or, given a change, whose numbers it changes.
void print_rules(Binder& binder, const RulesRequest& request, render::Look look, Output& out);

}  // namespace kiai::app
