#pragma once

#include <string>
#include <vector>

#include "app/binder.hpp"
#include "app/output.hpp"
#include "render/format.hpp"

// What has happened to a character, oldest first.
namespace kiai::app {

struct Chapter {
  Id change = 0;  // 0 for what happened before it came into this campaign
  std::string at;
  std::string date;
  std::string name;
  std::vector<std::string> lines;
  History history;
  bool amendable = false;
  bool reversible = false;
  bool reversed = false;
  std::string misfit;
};
BOOST_DESCRIBE_STRUCT(Chapter, (),
                      (change, at, date, name, lines, history, amendable, reversible, reversed,
                       misfit))

// With no binder, only the story that the record carries.
std::vector<Chapter> story_of(const Record& record, Binder* binder);
// Has the record carry the campaign's deeds too, for a file of its own.
void add_story(Binder& binder, Record& record);

void print_story(const Record& record, Binder* binder, render::Look look, Output& out);
void print_told(std::span<const Told> told, std::string_view title, render::Look look, Output& out);

}  // namespace kiai::app
