#pragma once

#include <memory>
#include <string>
#include <unordered_map>

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Statement.h>

namespace kiai::campaign {

// A database that keeps its statements, as compiling one costs more than running it.
class Connection : public SQLite::Database {
 public:
  using Database::Database;
  using Statements = std::unordered_multimap<std::string, std::unique_ptr<SQLite::Statement>>;
  using Loan = Statements::node_type;

  // One that is on loan is not lent again, so a query may run inside itself.
  Loan lend(const std::string& text) {
    if (Loan idle = idle_.extract(text)) return idle;
    return idle_.extract(idle_.emplace(text, std::make_unique<SQLite::Statement>(*this, text)));
  }
  void take_back(Loan loan) {
    loan.mapped()->tryReset();
    idle_.insert(std::move(loan));
  }

 private:
  Statements idle_;
};

}  // namespace kiai::campaign
