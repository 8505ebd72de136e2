#include "campaign/rows.hpp"

// Reading what records once were.
namespace kiai::campaign {
namespace {

std::vector<Touch> touches_where(Campaign& campaign, std::string_view condition, Id value) {
  std::vector<Touch> all;
  campaign.read([&](Connection& db) {
    Sql rows(
        db,
        fmt::format("SELECT v.change, v.record, v.id, ifnull(v.previous, 0), v.deleted, v.kind "
                    "FROM versions v CROSS JOIN changes c ON c.id = v.change "
                    "WHERE {} AND c.state = 0 ORDER BY v.id",
                    condition),
        value);
    while (rows.next()) {
      all.push_back({rows.integer(), rows.integer(), rows.integer(), rows.integer(),
                     rows.integer() != 0, rows.text()});
    }
  });
  return all;
}

}  // namespace

std::vector<Touch> Campaign::touches_of(Id record) {
  return touches_where(*this, "v.record = ?", record);
}
std::vector<Touch> Campaign::touches_in(Id change) {
  return touches_where(*this, "v.change = ?", change);
}
std::vector<Touch> Campaign::touches_from(Id change) {
  return touches_where(*this, "v.change >= ?", change);
}

Stored Campaign::version(Id revision) {
  std::optional<Stored> found;
  read([&](Connection& db) {
    Sql row(db,
            fmt::format("SELECT {}, v.record, v.id, b.json FROM versions v "
                        "JOIN bodies b ON b.version = v.id WHERE v.id = ?",
                        kCardColumns),
            revision);
    if (row.next()) found = Stored{{row.card(), row.integer(), row.integer()}, row.text()};
  });
  if (!found) throw NotFound(revision);
  return std::move(*found);
}

std::vector<Entry> Campaign::entries_of(Id record, std::string_view attached_kind) {
  std::vector<Entry> all;
  read([&](Connection& db) {
    Sql rows(db,
             "SELECT c.id, c.at, c.what, c.minor, c.state, c.author, ifnull(("
             "  SELECT b.json FROM versions a INDEXED BY versions_by_change"
             "  JOIN records r ON r.id = a.record JOIN bodies b ON b.version = r.version"
             "  WHERE a.change = c.id AND a.kind = ?2 AND a.previous IS NULL), '') "
             "FROM changes c WHERE c.state = 0 AND NOT c.minor "
             "AND c.id IN (SELECT change FROM versions WHERE record = ?1 AND kind != 'draft') "
             "ORDER BY c.id",
             record, std::string(attached_kind));
    while (rows.next()) all.push_back({rows.change(), rows.text()});
  });
  return all;
}

}  // namespace kiai::campaign
