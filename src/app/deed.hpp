#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "rules/question.hpp"

namespace kiai::app {

// What an action told of one of those in it.
struct Told {
  std::string who;
  std::optional<std::int64_t> id;  // in a campaign
  std::vector<std::string> lines;
};
BOOST_DESCRIBE_STRUCT(Told, (), (who, id, lines))

// All that is told of one of a cast whom the action passed by.
inline constexpr const char* kDoesNotApply = "This does not apply.";

// An action that was taken, as a story keeps it.
struct Deed {
  std::string action;
  std::string name;
  std::string date;  // by the campaign's calendar
  std::int64_t seed = 0;
  std::vector<Waiver> waivers;
  History history;
  std::vector<Told> told;
  std::optional<bool> for_owners;  // set if no one's lines can hold a stranger's numbers
};
BOOST_DESCRIBE_STRUCT(Deed, (), (action, name, date, seed, waivers, history, told, for_owners))

// Where an amendment began: a change, and the record that was made anew if the change made it.
struct Root {
  std::int64_t change = 0;
  std::optional<std::int64_t> remade;

  friend bool operator==(const Root&, const Root&) = default;
};
BOOST_DESCRIBE_STRUCT(Root, (), (change, remade))

// In a campaign a deed is a record of its own, made by the same change as its effects. So undo and
// export treat it like any other, and no character grows with its story.
struct KeptDeed : Deed {
  std::vector<std::int64_t> cast;
  std::optional<std::int64_t> party;  // whose members the cast are
  std::vector<std::int64_t> brought;  // the characters that it made
  History dormant;                    // answers that an amendment has put out of use
  std::optional<bool> reversed;
  std::string misfit;       // why it no longer fits, since an earlier one was amended
  std::vector<Root> roots;  // of an amendment, which is no action
};
BOOST_DESCRIBE_STRUCT(KeptDeed, (Deed), (cast, party, brought, dormant, reversed, misfit, roots))

}  // namespace kiai::app
