#pragma once

#include <deque>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "app/almanac.hpp"
#include "app/binder.hpp"
#include "app/public.hpp"
#include "rules/action.hpp"

namespace kiai::app {

// Someone or something in an action, as a copy.
struct Part {
  explicit Part(Record from_a_file);
  explicit Part(Kept kept);
  Part(const Part& other);
  Part(Part&&) = default;

  [[nodiscard]] std::string name() const;

  std::optional<campaign::Listed> entry;  // none for a file's, or one whom the action brought in
  Record record;
  bool retired = false;
  bool brought_in = false;
  std::string played_by;                // of one who is brought in
  bool bystander = false;               // a relative, who is written only if changed
  std::optional<std::size_t> kin_with;  // the part whose family record it now shares
  std::vector<std::string> told;
};

// Where an action finds those whom it names.
struct Company {
  Binder* binder = nullptr;  // null if the cast are files
  std::function<Part(std::string_view who)> find;

  static Company of(Binder& binder);
};

// Something more to write, in the change that keeps an action.
using Also = std::function<void(campaign::Edit&)>;

// The scene of one run of an action: everyone in it, and whose turn it is.
class Stage final : public Scene {
 public:
  Stage(Play& asked, const Company& company, std::span<const Part> cast);

  [[nodiscard]] Part& actor() { return parts[turn_]; }
  [[nodiscard]] const Part& actor() const { return parts[turn_]; }
  [[nodiscard]] const Game& game() const { return parts.front().record.ruleset->game(); }

  // Runs `act` with one of the cast as the actor.
  void take_turn(int position, FunctionRef<void()> act);
  // Someone of the same game whom `ask` names, and who is not the actor.
  Part& other_part(const Ask& ask) { return other_among(ask, {}); }
  // The same, and a player may also name another player's character.
  Part& recipient(const Ask& ask);
  // Hands the actor what has been told so far.
  void file_told();

  [[nodiscard]] int cast_size() const override { return cast_size_; }
  [[nodiscard]] int adjustment(std::string_view key) const override;
  [[nodiscard]] bool knows(std::string_view key) const override;
  void invoke(const Row& row) override;
  void take_days(int days) override { passage.days = std::max(passage.days, days); }
  void take_years(int years) override { passage.years = std::max(passage.years, years); }
  void add_companion(const Companion& companion) override;
  void retire() override { actor().retired = true; }
  void act_as(const Facts& other, const std::function<void()>& what) override;
  void share_family_with(const Facts& other) override;

  std::deque<Part> parts;     // the cast first
  std::deque<Part> as_found;  // each of `parts` that was there before the action
  std::optional<Id> party;    // whose members the cast are
  Passage passage;
  std::vector<Also> also;
  bool read_a_stranger = false;  // a rule used the numbers of one who has another owner

  Part& join(Part part);
  [[nodiscard]] const Company& company() const { return company_; }

 private:
  int number_of(const Facts* other, std::string_view key) override;
  Facts& find_other(const Ask& ask) override;
  std::vector<Facts*> find_relatives() override;
  Facts& add_copy_of_actor(bool same_family) override;

  Part& other_among(const Ask& ask, std::span<const PublicCard> also_known);
  Part& part_of(const Facts& facts);
  void keep_family_alike();

  const Company& company_;
  int cast_size_;
  std::size_t turn_ = 0;
  int invoked_ = 0;
};

}  // namespace kiai::app
