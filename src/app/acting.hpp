#pragma once

#include <cstdint>
#include <deque>
#include <string>
#include <vector>

#include "app/common_actions.hpp"
#include "app/deed.hpp"
#include "rules/interview.hpp"

// Taking an action: at random, by interview or again, and keeping what it did.
namespace kiai::app {

struct Offer {
  std::string id, name, group, summary;
  std::string bar;   // what forbids it just now
  std::string rule;  // which the GM could waive
  std::vector<std::string> keys;
};
BOOST_DESCRIBE_STRUCT(Offer, (), (id, name, group, summary, bar, rule, keys))

constexpr std::size_t kLargestCast = 1'000;

// Those who take an action together.
struct Cast {
  std::vector<Part> parts;
  std::optional<Id> party;

  // A party stands for its members, unless the action is its purse's.
  static Cast of(Binder& binder, std::span<const Id> ids, std::string_view action);
};

// What concerns any of them. For a party, also what its purse can do.
std::vector<Offer> offers_to(std::span<const Part> parts);
std::vector<Offer> offers_in(Binder& binder, std::span<const Id> ids);

struct Attempt {
  std::string action;
  std::vector<Pin> pins;
  std::vector<Waiver> waivers;
  std::int64_t seed = 0;
};

// All that an action changed, which is not kept yet.
struct Outcome {
  std::deque<Part> parts;
  KeptDeed deed;
  Passage passage;
  std::vector<Also> also;
  std::vector<std::string> idle_pins;  // known keys that this run of it did not come to
};

class Performance {
 public:
  Performance(Company company, Cast cast, Attempt attempt);
  Performance(const Performance&) = delete;

  [[nodiscard]] std::string_view name() const { return head_.name; }
  [[nodiscard]] Outcome random() const;
  [[nodiscard]] Interview interview(Progress progress = {}) const;
  // The story as far as the interview's last move took it.
  [[nodiscard]] const std::vector<Told>& told_so_far() const { return told_so_far_; }
  // With answers that were given before. What they leave open is left to kiai if `completing`, and
  // is otherwise refused.
  [[nodiscard]] Outcome replay(const History& answers, bool completing = false) const;
  // The same with every rule waived.
  [[nodiscard]] Outcome replay_regardless(const History& answers) const;

 private:
  Outcome run(Play& play, bool lenient) const;
  void act(Stage& stage) const;
  void check_pins(const Play& play, Outcome& outcome) const;

  Company company_;
  Cast cast_;
  Attempt attempt_;
  ActionHead head_;
  const CommonAction* common_ = nullptr;
  mutable std::vector<Told> told_so_far_;
};

// Within a change: writes the parts, and gives those that are new their numbers. The numbers in
// `reused` go to the first of them.
void keep_parts(Binder& binder, campaign::Edit& edit, Outcome& outcome,
                std::span<const Id> reused = {});

// One change: opens the cast, has `take` perform, and keeps all that it did.
Outcome act_in(Binder& binder, std::span<const Id> ids, const Attempt& attempt,
               FunctionRef<Outcome(const Performance&)> take);

}  // namespace kiai::app
