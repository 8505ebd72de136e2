#pragma once

#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "rules/basket.hpp"
#include "rules/choice_question.hpp"
#include "rules/enums.hpp"
#include "rules/question.hpp"
#include "rules/roll_question.hpp"
#include "rules/table.hpp"

namespace kiai {

// An answer given in advance, with --set.
struct Pin {
  std::string key;
  std::string value;
};
BOOST_DESCRIBE_STRUCT(Pin, (), (key, value))

// What holds for a whole run, whoever answers. The spans must outlive the Play.
struct Setup {
  std::span<const Pin> pins;
  std::span<const Waiver> waivers;
  bool record = true;  // keep a history
};

// A rule never rolls or decides: it asks a Play. Who answers is the driver's business.
class Play {
 public:
  explicit Play(Setup setup) : setup_(setup), used_(setup.pins.size()) {
    constexpr std::size_t kUsualAnswers = 128;
    if (setup.record) history_.reserve(kUsualAnswers);
  }
  virtual ~Play() = default;

  // While it lives, keys begin with its step: "family.uncle.2". Keys must be unique in a run.
  class [[nodiscard]] Scope {
   public:
    Scope(Play& play, const Ask& step)
        : play_(play),
          outer_(std::exchange(play.scope_, this)),
          name_(step.name),
          number_(step.number) {}
    Scope(const Scope&) = delete;
    ~Scope() { play_.scope_ = outer_; }

    void append_key(std::string& key) const;

   private:
    Play& play_;
    const Scope* outer_;
    std::string_view name_;
    int number_;
  };
  Scope scope(const Ask& step) { return {*this, step}; }

  // While it lives, the questions are for one of several who act together. Keys begin with
  // "who.2" and labels with the name, and a pin without that beginning holds for each.
  class [[nodiscard]] Turn {
   public:
    Turn(Play& play, int position, std::string_view name)
        : play_(play), scope_(play, {"who", position}) {
      play.whose_turn_ = name;
    }
    ~Turn() { play_.whose_turn_ = {}; }

   private:
    Play& play_;
    Scope scope_;
  };

  // While it lives, keys begin afresh, and a question that was asked before keeps its answer.
  class [[nodiscard]] Shared {
   public:
    explicit Shared(Play& play)
        : play_(play),
          scope_(std::exchange(play.scope_, nullptr)),
          whose_turn_(std::exchange(play.whose_turn_, {})),
          shared_(std::exchange(play.shared_, true)) {}
    Shared(const Shared&) = delete;
    ~Shared() {
      play_.scope_ = scope_;
      play_.whose_turn_ = whose_turn_;
      play_.shared_ = shared_;
    }

   private:
    Play& play_;
    const Scope* scope_;
    std::string_view whose_turn_;
    bool shared_;
  };

  // Rolls.

  int roll(const Ask& ask, Dice dice) { return roll_total(ask, dice, 0, {}); }

  template <class R>
  const R& roll_on(const Ask& ask, const Table<R>& table, int modifier = 0) {
    return roll_on(ask, table, table.dice, modifier);
  }
  template <class R>
  const R& roll_on(const Ask& ask, const Table<R>& table, Dice dice, int modifier = 0) {
    const auto row = [&](int i) -> const Row& { return table.rows[i]; };
    return table.at(roll_total(ask, dice, modifier, {static_cast<int>(table.rows.size()), row}));
  }

  // Choices.

  template <class R>
  const R& choose(const Ask& ask, const Table<R>& table,
                  std::type_identity_t<Advice<R>> advice = {}) {
    const auto row = [&](int i) -> const R& { return table.rows[i]; };
    return row(choose_among<R>(ask, table.rows.size(), row, Option::of, advice));
  }
  template <class R>
  const R& choose(const Ask& ask, const std::vector<const R*>& rows,
                  std::type_identity_t<Advice<R>> advice = {}) {
    const auto row = [&](int i) -> const R& { return *rows[i]; };
    return row(choose_among<R>(ask, rows.size(), row, Option::of, advice));
  }
  // The same where a null among `rows` stands for `none`. Advice gets the pointer.
  template <class R>
  const R* choose(const Ask& ask, const std::vector<const R*>& rows, Option none,
                  std::type_identity_t<Advice<const R*>> advice) {
    const auto row = [&](int i) -> const R* const& { return rows[i]; };
    const auto option = [&](const R* each) { return each != nullptr ? Option::of(*each) : none; };
    return row(choose_among<const R*>(ask, rows.size(), row, option, advice));
  }
  template <class Enum>
    requires std::is_enum_v<Enum>
  Enum choose(const Ask& ask, Advice<Enum> advice = {}) {
    const auto value = [](int i) { return static_cast<Enum>(i); };
    const auto option = [](Enum each) { return Option{id_of(each)}; };
    return value(choose_among<Enum>(ask, ids_of<Enum>().size(), value, option, advice));
  }
  // Among options that are no rows. Returns a position.
  int choose(const Ask& ask, Options options, Advice<int> advice = {});

  // Yes or no. The suggestion is yes `percent` times in a hundred.
  bool confirm(const Ask& ask, int percent);

  template <class R>
  Basket<R> pick(const Ask& ask, const Shop<R>& shop) {
    return with_rows(shop, [&](const Shop<Row>& rows) { return pick_rows(ask, rows); });
  }

  int number(const Ask& ask, Range range, FunctionRef<int(Chance&)> suggestion);
  int number(const Ask& ask, Range range, int suggestion);
  std::string text(const Ask& ask, FunctionRef<std::string(Chance&)> suggestion);

  // Runs `attempt` until it succeeds, `tries` times at most. Only the last run stays in the
  // history.
  virtual bool retry(int tries, FunctionRef<bool()> attempt);

  // A question of any other kind.
  void put(const Ask& ask, Question& question);

  // Pins, for a game that checks them against each other before it rolls.

  [[nodiscard]] bool is_pinned(const Ask& ask) { return find_pin(ask) != nullptr; }
  // As it was typed. Like `foresee`, this does not use the pin up.
  std::optional<std::string_view> pin_text(const Ask& ask);
  // The row that a later question will get, or null.
  template <class R>
  const R* foresee(const Ask& ask, const Table<R>& table) {
    const auto option = [&](int i) { return Option::of(table.rows[i]); };
    const auto at = foresee(ask, {static_cast<int>(table.rows.size()), option});
    return at ? &table.rows[*at] : nullptr;
  }
  std::optional<int> foresee(const Ask& ask, Options options);
  // A final value that takes the place of whatever rolls would lead to it. Asks nobody.
  std::optional<int> pinned_number(const Ask& ask, Range range);
  std::optional<std::string> pinned_text(const Ask& ask);

  [[nodiscard]] bool blocks(const Finding& finding) const {
    return waiver_of(finding, setup_.waivers) == nullptr;
  }
  // Refuses what is barred, unless the GM has waived it.
  void require(const Bar& bar) const {
    if (bar && blocks(*bar)) refuse_finding(*bar);
  }

  // For whoever runs the rule.

  [[nodiscard]] History& history() { return history_; }
  [[nodiscard]] const Pin* unused_pin() const;
  [[nodiscard]] bool has_used(const Pin& pin) const { return used_[&pin - setup_.pins.data()]; }
  // Every key that a pin could have had, if there are any pins.
  [[nodiscard]] std::span<const std::string> keys_sought() const { return sought_; }

 protected:
  // A question's place in the run.
  class Key {
   public:
    Key(const Scope& scope, const Ask& ask, std::string_view whose = {})
        : scope_(scope), ask_(ask), whose_(whose) {}
    [[nodiscard]] std::string str() const;
    [[nodiscard]] std::string label() const;
    [[nodiscard]] Prompt prompt(const Question& question) const;

   private:
    const Scope& scope_;
    const Ask& ask_;
    std::string_view whose_;
  };

  // Answers a question that no pin does, and says who did.
  virtual std::optional<By> answer(const Key& key, Question& question) = 0;
  virtual Chance& chance() = 0;
  // If not, asking again would bring the same answers.
  [[nodiscard]] virtual bool can_differ() const { return true; }
  // For a driver that always takes the suggestion. Where nothing is pinned or recorded, a question
  // then goes straight to `chance`, and draws the same numbers.
  void always_suggests(Chance& chance) {
    if (setup_.pins.empty() && !setup_.record) straight_to_ = &chance;
  }

 private:
  template <class T>
  int choose_among(const Ask& ask, std::size_t size, const auto& at, const auto& option_of,
                   const Advice<T>& advice) {
    const auto option = [&](int i) { return option_of(at(i)); };
    const auto bar = [&](int i) { return advice.bar(at(i)); };
    const auto weight = [&](int i) { return advice.weight(at(i)); };
    const auto rank = [&](int i) { return advice.rank(at(i)); };
    Advice<int> by_position;
    if (advice.bar) by_position.bar = bar;
    if (advice.weight) by_position.weight = weight;
    if (advice.rank) by_position.rank = rank;
    return choose(ask, Options{static_cast<int>(size), option}, by_position);
  }

  int roll_total(const Ask& ask, Dice dice, int modifier, RolledRows rows);
  Basket<Row> pick_rows(const Ask& ask, const Shop<Row>& shop);
  const Pin* find_pin(const Ask& ask);
  void count_question(const Ask& ask);
  bool answer_as_before(const Key& key, Question& question);

  Setup setup_;
  std::vector<bool> used_;  // of each pin
  std::vector<std::string> sought_;
  const Scope* scope_ = nullptr;
  std::string_view whose_turn_;
  bool shared_ = false;
  Chance* straight_to_ = nullptr;
  History history_;
  int questions_ = 0;
};

}  // namespace kiai
