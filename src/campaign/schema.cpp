#include <array>

#include "campaign/file.hpp"

namespace kiai::campaign {

// A released step is never edited: a new format is a new step.
std::span<const char* const> format_steps() {
  static constexpr std::array kSteps = {R"sql(
    CREATE TABLE changes (
      id INTEGER PRIMARY KEY,
      at TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ', 'now')),
      what TEXT NOT NULL,
      minor INTEGER NOT NULL,
      state INTEGER NOT NULL DEFAULT 0  -- 0 done, 1 undone, 2 undone and past redoing
    );
    CREATE INDEX changes_by_state ON changes (state, id);

    -- Only ever appended to. Undo and redo move records.version along them.
    CREATE TABLE versions (
      id INTEGER PRIMARY KEY,
      record INTEGER NOT NULL,
      change INTEGER NOT NULL REFERENCES changes,
      previous INTEGER REFERENCES versions,
      deleted INTEGER NOT NULL,
      kind TEXT NOT NULL,
      name TEXT NOT NULL,
      game TEXT NOT NULL,
      summary TEXT NOT NULL,
      owner TEXT NOT NULL,
      family INTEGER NOT NULL,
      retired INTEGER NOT NULL,
      words TEXT NOT NULL  -- what a search looks in, folded
    );
    CREATE INDEX versions_by_change ON versions (change);
    CREATE INDEX versions_by_kind ON versions (kind, name);

    -- Apart, so that the roster reads none of them.
    CREATE TABLE bodies (version INTEGER PRIMARY KEY REFERENCES versions, json TEXT NOT NULL);

    CREATE TABLE records (id INTEGER PRIMARY KEY, version INTEGER REFERENCES versions);

    CREATE TABLE rolls (
      id INTEGER PRIMARY KEY,
      at TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ', 'now')),
      label TEXT NOT NULL,
      result TEXT NOT NULL,
      text TEXT NOT NULL
    );
  )sql",
                                        R"sql(
    -- An author is a player, or empty for the GM.
    ALTER TABLE changes ADD COLUMN author TEXT NOT NULL DEFAULT '';
    ALTER TABLE rolls ADD COLUMN author TEXT NOT NULL DEFAULT '';
    ALTER TABLE rolls ADD COLUMN real INTEGER NOT NULL DEFAULT 0;
    -- What the other players are told of a roll. Without a result, it is secret.
    ALTER TABLE rolls ADD COLUMN public_label TEXT NOT NULL DEFAULT '';
    ALTER TABLE rolls ADD COLUMN public_result TEXT NOT NULL DEFAULT '';
    ALTER TABLE rolls ADD COLUMN public_text TEXT NOT NULL DEFAULT '';

    -- No record, so that undo cannot bring a token back, and an export holds none.
    CREATE TABLE players (name TEXT PRIMARY KEY, token_digest TEXT NOT NULL);
  )sql"};
  return kSteps;
}

}  // namespace kiai::campaign
