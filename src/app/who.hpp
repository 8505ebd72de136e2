#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "app/binder.hpp"
#include "app/create.hpp"

// Whom a command line names: names, numbers, files or GAME/NAME, joined by commas. "3xWHO" repeats
// one.
namespace kiai::app {

// The campaign is opened only if it is needed.
using LazyBinder = FunctionRef<Binder&()>;

// A file of records, a record of the campaign, or else an entry of a game's catalogue.
struct Who {
  std::string name;
  std::int64_t times = 1;
  std::optional<std::string> file_text;
  std::optional<Id> id;
};

std::vector<Who> find_all(const std::string& names, LazyBinder binder);

// What is laid over the records as they are opened.
struct Opening {
  std::vector<std::string> packs;
  Overrides overrides;
  std::int64_t seed = 0;  // for a catalogue's
};

// Hands each record to `take`, with its entry if it has one, until that returns false.
void for_each_record(const std::vector<Who>& all, const Opening& opening, LazyBinder binder,
                     FunctionRef<bool(Record&, const campaign::Listed*)> take);
// Refuses a name that stands for more than one.
Record one_record(const std::string& name, LazyBinder binder, const Opening& opening = {});

// Replaces the pin `from` by the values of the one whom it names, where the kind takes them as
// `from.KEY`.
void take_values_from(Order& order, FunctionRef<Record(const std::string&)> find);

}  // namespace kiai::app
