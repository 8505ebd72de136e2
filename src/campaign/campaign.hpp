#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <boost/describe/class.hpp>
#include <boost/describe/enum.hpp>

#include "base/error.hpp"
#include "campaign/file.hpp"

// Records with their whole past. A record is a card and a body, which is JSON that is not read
// here.
namespace kiai::campaign {

using Id = std::int64_t;

// Something that is not, or no longer, there.
class NotFound : public InputError {
 public:
  using InputError::InputError;
  explicit NotFound(Id id)
      : InputError(
            fmt::format("The campaign has no such number {}. It may have been deleted.", id)) {}
};
// A change that was based on a record as it no longer is.
class Conflict : public InputError {
 public:
  using InputError::InputError;
};

// Something that a player asked for, and only the GM may do.
class GmOnly : public InputError {
 public:
  explicit GmOnly(const std::string& what = "do that")
      : InputError("Only the GM may " + what + '.') {}
};

// What a list shows of a record. The kind is text, so that one from a later version is kept.
struct Card {
  std::string kind;
  std::string name;
  std::string game;
  std::string summary;
  std::string owner;  // a player; empty for the GM
  Id family = 0;
  bool retired = false;
};
BOOST_DESCRIBE_STRUCT(Card, (), (kind, name, game, summary, owner, family, retired))

struct Listed : Card {
  Id id = 0;
  Id revision = 0;  // never the same for two versions of a record
};
BOOST_DESCRIBE_STRUCT(Listed, (Card), (id, revision))

// Refuses with a Conflict unless the record is at `revision`.
void require_revision(const Listed& record, Id revision);

struct Stored : Listed {
  std::string body;
};

// Each part that is empty matches all.
struct Query {
  std::vector<std::string> kinds;
  std::string game;
  std::string words;
  std::optional<std::string> owner;
  bool of_players = false;  // only what some player owns
  std::optional<bool> retired;
  std::optional<Id> family;
  int offset = 0;
  int limit = -1;
};

struct Page {
  std::int64_t total = 0;
  std::vector<Listed> entries;  // the newest first
};
BOOST_DESCRIBE_STRUCT(Page, (), (total, entries))

BOOST_DEFINE_ENUM_CLASS(State, done, undone, abandoned)

struct Change {
  Id id = 0;
  std::string at;
  std::string what;
  bool minor = false;  // one answer of a draft, which the log leaves out
  State state{};
  std::string by;  // a player; empty for the GM
};
BOOST_DESCRIBE_STRUCT(Change, (), (id, at, what, minor, state, by))

struct Version {
  Id id = 0;
  Id record = 0;
  std::optional<Id> previous;
  bool deleted = false;
  Card card;
  std::string body;
};

// A version without its card and body.
struct Touch {
  Id change = 0;
  Id record = 0;
  Id version = 0;
  Id previous = 0;  // 0 if the record was not there
  bool deleted = false;
  std::string kind;
};

// A change in a record's past.
struct Entry : Change {
  std::string attached;  // the body, as it is now, of a record that the change made beside it
};

struct RollWords {
  std::string label;
  std::string result;
  std::string text;
};
BOOST_DESCRIBE_STRUCT(RollWords, (), (label, result, text))

struct Roll : RollWords {
  Id id = 0;
  std::string at;
  std::string by;
  std::optional<bool> real;         // set if the dice were someone's own
  std::optional<RollWords> others;  // what the other players are told; none if it is secret
};
BOOST_DESCRIBE_STRUCT(Roll, (RollWords), (id, at, by, real, others))

struct Player {
  std::string name;
  std::string token_digest;  // empty once it is revoked
};

// What has been written through one Campaign, for whoever must be told.
struct News {
  bool changed = false;
  std::vector<Roll> rolls;
};

// The writes of one change.
class Edit {
 public:
  Edit(Connection& db, Id change) : db_(db), change_(change) {}

  Listed add(const Card& card, const std::string& body);
  // Each refuses with a Conflict unless the record is still at `old.revision`.
  Listed replace(const Listed& old, const Card& card, const std::string& body);
  void remove(const Listed& old);
  // Whatever the record now is, and even if it has been deleted.
  Listed put(Id record, const Card& card, const std::string& body);

  std::string what;  // for the log; may be set once it is known

 private:
  Listed put(Version version);

  Connection& db_;
  Id change_;
};

class Campaign : public File {
 public:
  using File::File;

  std::string author;  // of the changes and rolls that it makes: a player, or empty for the GM
  News news;

  [[nodiscard]] Stored at(Id id);
  [[nodiscard]] bool has(Id id);
  [[nodiscard]] std::optional<Stored> named(std::string_view kind, std::string_view name);
  [[nodiscard]] Page search(const Query& query);

  // All of it or none. What `work` reads is not changed by others meanwhile.
  void change(std::string what, FunctionRef<void(Edit&)> work, bool minor = false);

  // Each returns the change that it took back or made again, and refuses if there is none.
  Change undo();
  Change redo();
  // The last change of one record, whole. Refuses if another that it touched has changed since, and
  // refuses a player anyone else's change.
  Change undo_for(Id record);
  [[nodiscard]] std::optional<Change> next_undo();
  [[nodiscard]] std::optional<Change> next_redo();
  [[nodiscard]] std::vector<Change> log(int limit);  // the newest first

  // Of the changes that stand, oldest first.
  [[nodiscard]] std::vector<Touch> touches_of(Id record);
  [[nodiscard]] std::vector<Touch> touches_in(Id change);
  [[nodiscard]] std::vector<Touch> touches_from(Id change);
  [[nodiscard]] std::vector<Entry> entries_of(Id record, std::string_view attached_kind);
  [[nodiscard]] Stored version(Id revision);

  // One that has no time yet is made now, by the author.
  Roll add_roll(Roll roll);
  // The newest first. For a player, without the others' secret ones.
  [[nodiscard]] std::vector<Roll> rolls(int limit, const std::optional<std::string>& player = {});

  [[nodiscard]] std::vector<Player> players();
  void set_player(const Player& player);

  // The whole past, oldest first, and its way back into a campaign that has none.
  void each_change(FunctionRef<void(const Change&)> take);
  void each_version(Id change, FunctionRef<void(const Version&)> take);  // refuses a broken body
  void restore(const Change& change, const std::vector<Version>& versions);
  [[nodiscard]] std::int64_t count_changes();
};

}  // namespace kiai::campaign
