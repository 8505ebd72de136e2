#include "base/words.hpp"
#include "campaign/rows.hpp"

namespace kiai::campaign {
namespace {

constexpr const char* kCurrent = "records r JOIN versions v ON v.id = r.version";

std::string folded_words(std::string_view text) {
  std::string words;
  for (const std::string_view word : split(text, " ")) words += fold(word) + ' ';
  return words;
}

std::optional<Stored> stored(Sql row) {
  if (!row.next()) return std::nullopt;
  return Stored{{row.card(), row.integer(), row.integer()}, row.text()};
}

std::string select_stored(std::string_view condition) {
  return fmt::format(
      "SELECT {}, r.id, v.id, b.json FROM versions v CROSS JOIN records r ON r.id = v.record "
      "AND r.version = v.id JOIN bodies b ON b.version = v.id WHERE {}",
      kCardColumns, condition);
}

[[noreturn]] void refuse_stale(const Card& card) {
  throw Conflict(fmt::format("{} has been changed elsewhere, so this was not saved.", card.name));
}

}  // namespace

void require_revision(const Listed& record, Id revision) {
  if (record.revision != revision) refuse_stale(record);
}

Id insert_version(Connection& db, Id change, const Version& version) {
  const Card& card = version.card;
  Sql(db,
      "INSERT INTO versions VALUES (nullif(?, 0), ?, ?, nullif(?, 0), ?, ?, ?, ?, ?, ?, ?, ?, ?)",
      version.id, version.record, change, version.previous.value_or(0), version.deleted, card.kind,
      card.name, card.game, card.summary, card.owner, card.family, card.retired,
      folded_words(fmt::format("{} {} {}", card.name, card.summary, card.game)))
      .exec();
  const Id id = db.getLastInsertRowid();
  if (!version.deleted) Sql(db, "INSERT INTO bodies VALUES (?, ?)", id, version.body).exec();
  return id;
}

Listed Edit::put(Version version) {
  const Id revision = insert_version(db_, change_, version);
  Sql update(db_,
             "UPDATE records SET version = nullif(?, 0) WHERE id = ? AND version IS nullif(?, 0)",
             version.deleted ? 0 : revision, version.record, version.previous.value_or(0));
  if (update.exec() == 0) refuse_stale(version.card);
  return {std::move(version.card), version.record, revision};
}

Listed Edit::add(const Card& card, const std::string& body) {
  Sql(db_, "INSERT INTO records DEFAULT VALUES").exec();
  return put({.record = db_.getLastInsertRowid(), .card = card, .body = body});
}

Listed Edit::replace(const Listed& old, const Card& card, const std::string& body) {
  return put({.record = old.id, .previous = old.revision, .card = card, .body = body});
}

Listed Edit::put(Id record, const Card& card, const std::string& body) {
  Sql row(db_, "SELECT ifnull(version, 0) FROM records WHERE id = ?", record);
  const Id now = row.next() ? row.integer() : 0;
  return put({.record = record, .previous = now, .card = card, .body = body});
}

void Edit::remove(const Listed& old) {
  put({.record = old.id, .previous = old.revision, .deleted = true, .card = old});
}

Stored Campaign::at(Id id) {
  std::optional<Stored> found;
  read([&](Connection& db) {
    found = stored(Sql(db, select_stored("v.id = (SELECT version FROM records WHERE id = ?)"), id));
  });
  if (!found) throw NotFound(id);
  return std::move(*found);
}

bool Campaign::has(Id id) {
  bool found = false;
  read([&](Connection& db) {
    found = Sql(db, "SELECT 1 FROM records WHERE id = ? AND version IS NOT NULL", id).next();
  });
  return found;
}

std::optional<Stored> Campaign::named(std::string_view kind, std::string_view name) {
  std::optional<Stored> found;
  read([&](Connection& db) {
    found = stored(
        Sql(db, select_stored("v.kind = ? AND v.name = ?"), std::string(kind), std::string(name)));
  });
  return found;
}

Page Campaign::search(const Query& query) {
  constexpr std::size_t kMostWords = 20;
  std::string conditions = "1";
  std::vector<std::string> values;
  const auto require = [&](std::string_view condition, std::string value) {
    conditions += fmt::format(" AND {}", condition);
    values.push_back(std::move(value));
  };
  if (!query.kinds.empty())
    require("instr(?, ',' || v.kind || ',') > 0", ',' + join(query.kinds, ",") + ',');
  if (!query.game.empty()) require("v.game = ?", query.game);
  if (query.owner) require("v.owner = ?", *query.owner);
  if (query.of_players) require("v.owner != ?", "");
  if (query.retired) require("v.retired = ?", *query.retired ? "1" : "0");
  if (query.family) require("v.family = ?", std::to_string(*query.family));
  const std::string words = folded_words(to_plain(query.words));
  if (split(words, " ").size() > kMostWords) refuse("A search has at most {} words.", kMostWords);
  for (const std::string_view word : split(words, " "))
    require("instr(v.words, ?) > 0", std::string(word));

  Page page;
  read([&](Connection& db) {
    Sql rows(db, fmt::format("SELECT {}, r.id, v.id FROM {} WHERE {} ORDER BY r.id DESC",
                             kCardColumns, kCurrent, conditions));
    for (std::size_t i = 0; i < values.size(); ++i) rows.bind(static_cast<int>(i) + 1, values[i]);
    for (; rows.next(); ++page.total) {
      const bool on_page = page.total >= query.offset && std::ssize(page.entries) != query.limit;
      if (on_page) page.entries.push_back({rows.card(), rows.integer(), rows.integer()});
    }
  });
  return page;
}

}  // namespace kiai::campaign
