#include <algorithm>

#include "campaign/rows.hpp"

namespace kiai::campaign {
namespace {

constexpr const char* kChanges = "SELECT id, at, what, minor, state, author FROM changes ";

std::optional<Change> first_change(Campaign& campaign, const std::string& condition) {
  std::optional<Change> found;
  campaign.read([&](Connection& db) {
    if (Sql row(db, std::string(kChanges) + condition); row.next()) found = row.change();
  });
  return found;
}

// Points each record that the change touched at its version from after it, or from before.
void point_records(Connection& db, Id change, State state) {
  const bool done = state == State::done;
  Sql versions(
      db,
      done ? "SELECT record, iif(deleted, 0, id) FROM versions WHERE change = ? ORDER BY id"
           : "SELECT record, ifnull(previous, 0) FROM versions WHERE change = ? ORDER BY id DESC",
      change);
  while (versions.next()) {
    const Id record = versions.integer();
    Sql(db, "INSERT OR REPLACE INTO records VALUES (?, nullif(?, 0))", record, versions.integer())
        .exec();
  }
  Sql(db, "UPDATE changes SET state = ? WHERE id = ?", static_cast<int>(state), change).exec();
}

Change step(Campaign& campaign, std::optional<Change> (Campaign::*next)(), State state,
            const char* verb) {
  const auto next_or_refuse = [&] {
    std::optional<Change> change = (campaign.*next)();
    if (!change) refuse("There is nothing to {}.", verb);
    return std::move(*change);
  };
  Change change = next_or_refuse();  // before a file is made for it
  campaign.write([&](Connection& db) {
    change = next_or_refuse();
    point_records(db, change.id, state);
  });
  campaign.news.changed = true;
  return change;
}

}  // namespace

void Campaign::change(std::string what, FunctionRef<void(Edit&)> work, bool minor) {
  write([&](Connection& db) {
    db.exec("UPDATE changes SET state = 2 WHERE state = 1");
    Sql(db, "INSERT INTO changes (what, minor, author) VALUES (?, ?, ?)", what, minor, author)
        .exec();
    const Id id = db.getLastInsertRowid();
    Edit edit(db, id);
    work(edit);
    if (!edit.what.empty())
      Sql(db, "UPDATE changes SET what = ? WHERE id = ?", edit.what, id).exec();
  });
  news.changed = true;
}

std::optional<Change> Campaign::next_undo() {
  return first_change(*this, "WHERE state = 0 ORDER BY id DESC");
}
std::optional<Change> Campaign::next_redo() {
  return first_change(*this, "WHERE state = 1 ORDER BY id");
}

std::int64_t Campaign::count_changes() {
  std::int64_t count = 0;
  read([&](Connection& db) { count = db.execAndGet("SELECT count(*) FROM changes").getInt64(); });
  return count;
}

Change Campaign::undo() { return step(*this, &Campaign::next_undo, State::undone, "undo"); }
Change Campaign::redo() { return step(*this, &Campaign::next_redo, State::done, "redo"); }

Change Campaign::undo_for(Id record) {
  const std::string name = at(record).name;
  std::optional<Change> change;
  write([&](Connection& db) {
    change = first_change(*this, fmt::format("WHERE id = {}", touches_of(record).back().change));
    if (!author.empty() && change->by != author) throw GmOnly("undo a change that is not yours");
    const std::vector<Touch> own = touches_in(change->id);
    for (const Touch& later : touches_from(change->id + 1)) {
      if (std::ranges::count(own, later.record, &Touch::record) == 0) continue;
      refuse(
          "The last change of {} is \"{}\", and something else in it has been changed since. "
          "Reverse change {} by amending it.",
          name, change->what, change->id);
    }
    point_records(db, change->id, State::undone);
  });
  news.changed = true;
  return *change;
}

std::vector<Change> Campaign::log(int limit) {
  std::vector<Change> changes;
  read([&](Connection& db) {
    for (Sql rows(db, std::string(kChanges) + "WHERE NOT minor ORDER BY id DESC LIMIT ?", limit);
         rows.next();) {
      changes.push_back(rows.change());
    }
  });
  return changes;
}

void Campaign::each_change(FunctionRef<void(const Change&)> take) {
  read([&](Connection& db) {
    for (Sql rows(db, std::string(kChanges) + "ORDER BY id"); rows.next();) take(rows.change());
  });
}

void Campaign::each_version(Id change, FunctionRef<void(const Version&)> take) {
  read([&](Connection& db) {
    Sql rows(db,
             fmt::format("SELECT v.id, v.record, ifnull(v.previous, 0), v.deleted, {}, "
                         "ifnull(b.json, ''), v.deleted OR json_valid(b.json) FROM versions v "
                         "LEFT JOIN bodies b ON b.version = v.id WHERE v.change = ? ORDER BY v.id",
                         kCardColumns),
             change);
    while (rows.next()) {
      Version version{rows.integer(),      rows.integer(), rows.integer(),
                      rows.integer() != 0, rows.card(),    rows.text()};
      if (rows.integer() == 0)
        refuse("{} ({}) is damaged. Go back to a copy of the campaign.", version.card.name,
               version.record);
      if (version.previous == 0) version.previous.reset();
      take(version);
    }
  });
}

void Campaign::restore(const Change& change, const std::vector<Version>& versions) {
  write([&](Connection& db) {
    const auto is_taken = [&](const char* table, Id id) {
      return id < 1 || Sql(db, fmt::format("SELECT 1 FROM {} WHERE id >= ?", table), id).next();
    };
    if (is_taken("changes", change.id)) refuse("Change {} is out of order.", change.id);
    Sql(db, "INSERT INTO changes VALUES (?, ?, ?, ?, ?, ?)", change.id, change.at, change.what,
        change.minor, static_cast<int>(change.state), change.by)
        .exec();
    for (const Version& version : versions) {
      if (is_taken("versions", version.id) || version.record < 1)
        refuse("Version {} is out of order.", version.id);
      insert_version(db, change.id, version);
      Sql(db, "INSERT OR IGNORE INTO records (id) VALUES (?)", version.record).exec();
    }
    if (change.state == State::done) point_records(db, change.id, State::done);
  });
  news.changed = true;
}

}  // namespace kiai::campaign
