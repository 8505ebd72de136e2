#include "campaign/rows.hpp"

// What happens at the table, and is no part of the history: who is there, and what they roll.
namespace kiai::campaign {

Roll Campaign::add_roll(Roll roll) {
  const bool is_new = roll.at.empty();
  if (is_new) roll.by = author;
  const RollWords others = roll.others.value_or(RollWords());
  write([&](Connection& db) {
    Sql(db,
        "INSERT INTO rolls (label, result, text, author, real, public_label, public_result, "
        "public_text) VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        roll.label, roll.result, roll.text, roll.by, roll.real.value_or(false), others.label,
        others.result, others.text)
        .exec();
    if (!is_new)
      Sql(db, "UPDATE rolls SET at = ? WHERE id = ?", roll.at, db.getLastInsertRowid()).exec();
    roll = rolls(1).front();
  });
  if (is_new) news.rolls.push_back(roll);
  return roll;
}

std::vector<Roll> Campaign::rolls(int limit, const std::optional<std::string>& player) {
  std::vector<Roll> all;
  read([&](Connection& db) {
    Sql rows(db,
             "SELECT label, result, text, id, at, author, real, public_label, public_result, "
             "public_text FROM rolls WHERE ? OR author = ? OR public_result != '' "
             "ORDER BY id DESC LIMIT ?",
             !player, player.value_or(""), limit);
    while (rows.next()) {
      Roll roll{{rows.text(), rows.text(), rows.text()}, rows.integer(), rows.text(), rows.text()};
      if (rows.integer() != 0) roll.real = true;
      if (RollWords others{rows.text(), rows.text(), rows.text()}; !others.result.empty())
        roll.others = std::move(others);
      all.push_back(std::move(roll));
    }
  });
  return all;
}

std::vector<Player> Campaign::players() {
  std::vector<Player> all;
  read([&](Connection& db) {
    for (Sql rows(db, "SELECT name, token_digest FROM players ORDER BY name"); rows.next();)
      all.push_back({rows.text(), rows.text()});
  });
  return all;
}

void Campaign::set_player(const Player& player) {
  write([&](Connection& db) {
    Sql(db, "INSERT OR REPLACE INTO players VALUES (?, ?)", player.name, player.token_digest)
        .exec();
  });
  news.changed = true;
}

}  // namespace kiai::campaign
