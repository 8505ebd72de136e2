#include "games/oa/spells.hpp"

#include <ranges>

#include "base/words.hpp"
#include "games/oa/features.hpp"
#include "games/oa/limits.hpp"

namespace kiai::oa {
namespace {

int count_at(const Basket<Spell>& spells, int level) {
  int count = 0;
  for (const Lot<Spell>& lot : spells) count += lot.item->level == level ? lot.count : 0;
  return count;
}

int count_at(const std::vector<const Spell*>& spells, int level) {
  return static_cast<int>(std::ranges::count(spells, level, &Spell::level));
}

std::string_view budget_name(int level) {
  constexpr std::array<std::string_view, 9> kNames = {
      "1st-level spells", "2nd-level spells", "3rd-level spells",
      "4th-level spells", "5th-level spells", "6th-level spells",
      "7th-level spells", "8th-level spells", "9th-level spells"};
  return kNames[level - 1];
}

// What a caster may know and prepare.
class Spellbook {
 public:
  explicit Spellbook(const Subject& subject)
      : subject_(subject),
        per_day_(spells_per_day(subject)),
        reach_(spells_within_reach(subject)),
        mind_(subject.rules.wu_jen_intelligence.at(subject.scores.int_)) {}

  [[nodiscard]] int top() const { return static_cast<int>(per_day_.size()); }
  [[nodiscard]] const std::vector<const Spell*>& reach() const { return reach_; }
  [[nodiscard]] int chance() const { return mind_.understand; }

  // How many spells of a level a wu jen knows.
  [[nodiscard]] Range limits(int level) const {
    const int listed = count_at(reach_, level);
    return {std::min(mind_.fewest, listed), mind_.most > 0 ? std::min(mind_.most, listed) : listed};
  }

  [[nodiscard]] Review review_known(const Basket<Spell>& known) const {
    Review review;
    for (const auto& [spell, count] : known) {
      if (!has(reach_, *spell) || count > 1)
        review.findings.add(kSpells, {"{} is out of reach, or listed twice", spell->name});
    }
    for (int level = 1; level <= top(); ++level) {
      review.budgets.push_back({budget_name(level), count_at(known, level), limits(level).high});
      if (review.budgets.back().left() >= 0) continue;
      review.findings.add(kSpells, {"Intelligence {} holds at most {} {}", subject_.scores.int_,
                                    limits(level).high, budget_name(level)});
    }
    return review;
  }

  [[nodiscard]] std::vector<const Spell*> castable() const {
    if (!casts_as_wu_jen(subject_.who)) return reach_;
    std::vector<const Spell*> known;
    for (const Lot<Spell>& lot : subject_.who.magic.known) known.push_back(lot.item);
    return known;
  }

  [[nodiscard]] Review review_prepared(const Basket<Spell>& prepared) const {
    Review review;
    const std::vector<const Spell*> known = castable();
    for (const Lot<Spell>& lot : prepared) {
      if (!has(known, *lot.item))
        review.findings.add(kSpells, {"{} is not a spell that this caster has", lot.item->name});
    }
    for (int level = 1; level <= top(); ++level) {
      const int slots = per_day_[level - 1].total();
      review.budgets.push_back({budget_name(level), count_at(prepared, level), slots});
      if (review.budgets.back().left() < 0)
        review.findings.add(kSpells, {"There are only {} {} a day", slots, budget_name(level)});
    }
    return review;
  }

  // Up to `wanted` of a level. A good spell may be prepared twice, but is known once.
  static void fill(Basket<Spell>& basket, Chance& chance, std::vector<const Spell*> from, int level,
                   int wanted, bool repeats) {
    std::erase_if(from, [&](const Spell* spell) { return spell->level != level; });
    std::vector<int> weights;
    weights.reserve(from.size());
    for (const Spell* spell : from)
      weights.push_back(count_of(basket, *spell) > 0 ? 0 : 4 * spell->favour * spell->favour);
    for (int held = count_at(basket, level); held < wanted; ++held) {
      const int at =
          chance.weighted(static_cast<int>(from.size()), [&](int i) { return weights[i]; });
      if (at < 0) return;
      add_to(basket, *from[at]);
      weights[at] = repeats ? std::max(weights[at] / 4, 1) : 0;
    }
  }

  void fill_day(Basket<Spell>& prepared, Chance& chance) const {
    for (int level = 1; level <= top(); ++level) {
      fill(prepared, chance, castable(), level, std::min(per_day_[level - 1].total(), kMostInLot),
           true);
    }
  }

 private:
  const Subject& subject_;
  std::vector<Sum> per_day_;
  std::vector<const Spell*> reach_;
  const WuJenIntelligence& mind_;
};

// One roll for each spell, the most wanted first, up to the maximum. Short of the minimum, the
// failures are rolled again.
void understand(Play& play, const Spellbook& book, int level, Basket<Spell>& understood) {
  std::vector<const Spell*> left = book.reach();
  std::erase_if(left, [&](const Spell* spell) { return spell->level != level; });
  std::ranges::stable_sort(left, std::greater(), &Spell::favour);
  const Range limits = book.limits(level);
  int count = 0;
  for (int pass = 1; pass == 1 || count < limits.low; ++pass) {
    const auto scope = play.scope({"understand", pass});
    const int enough = pass == 1 ? limits.high : limits.low;
    for (const Spell*& spell : left) {
      if (spell == nullptr || count >= enough) continue;
      if (play.roll({spell->id, {"Understand {} (on {} or less)", spell->name, book.chance()}},
                    d(100)) > book.chance())
        continue;
      understood.push_back({std::exchange(spell, nullptr)});
      ++count;
    }
  }
}

// A new wu jen chooses 3d6 first-level spells, and rolls for each of a higher level. A pinned list
// takes the place of all that.
Basket<Spell> learn_spells(Play& play, const Spellbook& book) {
  const bool pinned = play.is_pinned("spells");
  const int first = pinned
                        ? book.limits(1).high
                        : std::clamp(play.roll({"spell_count", "Spells known at first"}, d(3, 6)),
                                     book.limits(1).low, book.limits(1).high);
  std::vector<const Spell*> offers = book.reach();
  if (!pinned) std::erase_if(offers, [](const Spell* spell) { return spell->level > 1; });
  const auto review = [&](const Basket<Spell>& known) {
    Review result = book.review_known(known);
    if (pinned) return result;
    result.budgets = {{budget_name(1), count_at(known, 1), first}};
    if (result.budgets.front().left() < 0)
      result.findings.add(kSpells, {"The roll gave {} spells", first});
    return result;
  };
  const auto suggest = [&](Basket<Spell>& known, Chance& chance) {
    for (int level = 1; level <= (pinned ? book.top() : 1); ++level) {
      Spellbook::fill(known, chance, offers, level, pinned ? book.limits(level).low : first, false);
    }
  };
  Basket<Spell> known = play.pick({"spells", "Spells known"}, Shop<Spell>{offers, review, suggest});
  for (int level = 2; !pinned && level <= book.top(); ++level) understand(play, book, level, known);
  return known;
}

Basket<Spell> pick_prepared(Play& play, const Spellbook& book, const Basket<Spell>& before) {
  const std::vector<const Spell*> offers = book.castable();
  const auto review = [&](const Basket<Spell>& it) { return book.review_prepared(it); };
  const auto suggest = [&](Basket<Spell>& it, Chance& chance) {
    if (it.empty() && !before.empty() && review(before).findings.empty()) it = before;
    book.fill_day(it, chance);
  };
  return play.pick({"prepared", "Spells prepared for the day"},
                   Shop<Spell>{offers, review, suggest});
}

int taboos_due(const Subject& subject) {
  return std::min<int>(effect_of(subject, Effect::taboos).total(),
                       static_cast<int>(subject.rules.taboos.rows.size()));
}

Review review_taboos(const Subject& subject, const Basket<Taboo>& taboos) {
  const int wanted = taboos_due(subject);
  Review review{{{"taboos", std::ssize(taboos), wanted}}};
  const bool repeats =
      std::ranges::any_of(taboos, [](const Lot<Taboo>& lot) { return lot.count > 1; });
  if (std::ssize(taboos) != wanted || repeats) {
    review.findings.add(kTaboos, {"At this level the number of different taboos is {}", wanted});
  }
  return review;
}

}  // namespace

const Career* caster(const Character& character) {
  for (const Career& career : std::views::reverse(character.careers)) {
    if (career.class_->spells) return &career;
  }
  return nullptr;
}

bool casts_as_wu_jen(const Character& character) {
  const Career* career = caster(character);
  return career != nullptr && career->class_->calling == Calling::wu_jen;
}

std::vector<Sum> spells_per_day(const Subject& subject) {
  const Career* career = caster(subject.who);
  if (career == nullptr) return {};
  const SpellsPerDay& row = career->class_->spells->at(career->level);
  const PriestWisdom& wisdom = subject.rules.priest_wisdom.at(subject.scores.wis);
  const bool priest = !casts_as_wu_jen(subject.who);
  const int top = priest ? wisdom.top_spell_level
                         : subject.rules.intelligence.at(subject.scores.int_).top_spell_level;
  std::vector<Sum> per_day;
  for (int i = 0;
       i < std::min<int>({static_cast<int>(row.spells.size()), top, 9}) && row.spells[i] > 0; ++i) {
    per_day.emplace_back(row.spells[i], Text("{} level {}", career->class_->id, career->level),
                         row.cite());
    if (priest && i < std::ssize(wisdom.bonus_spells)) {
      per_day.back().add(wisdom.bonus_spells[i], {"Wisdom {}", subject.scores.wis}, wisdom.cite());
    }
  }
  return per_day;
}

std::vector<const Spell*> spells_within_reach(const Subject& subject) {
  const auto top = std::ssize(spells_per_day(subject));
  std::vector<const Spell*> spells;
  if (top == 0) return spells;
  const bool sohei = caster(subject.who)->class_->calling == Calling::sohei;
  const Table<Spell>& list =
      casts_as_wu_jen(subject.who) ? subject.rules.wu_jen_spells : subject.rules.shukenja_spells;
  spells.reserve(list.rows.size());
  for (const Spell& spell : list) {
    if (spell.level <= top && (spell.sohei || !sohei)) spells.push_back(&spell);
  }
  return spells;
}

std::vector<const Spell*> spells_castable(const Subject& subject) {
  return Spellbook(subject).castable();
}

Basket<Spell> spells_ready(const Character& character) {
  Basket<Spell> ready = character.magic.prepared;
  for (const auto& [spell, count] : today_of(character).cast) add_to(ready, *spell, -count);
  return ready;
}

Bar learning_bar(const Subject& subject, const Spell& spell) {
  const Spellbook book(subject);
  const Basket<Spell>& known = subject.who.magic.known;
  if (!has(book.reach(), spell) || count_of(known, spell) > 0)
    return Finding{&kSpells, {"{} is out of reach, or known already", spell.name}};
  const int most = book.limits(spell.level).high;
  if (count_at(known, spell.level) < most) return std::nullopt;
  return Finding{
      &kSpells,
      {"Intelligence {} holds at most {} {}", subject.scores.int_, most, budget_name(spell.level)}};
}

Basket<Spell> pick_prepared(Play& play, const Subject& subject) {
  return pick_prepared(play, Spellbook(subject), subject.who.magic.prepared);
}

std::vector<Element> mastered_elements(const Subject& subject) {
  const std::vector<const Spell*> reach = spells_within_reach(subject);
  std::vector<Element> mastered;
  for (const Element element :
       {Element::earth, Element::water, Element::fire, Element::wind, Element::wood}) {
    const auto is_of = [&](const Spell* spell) {
      return std::ranges::count(spell->elements, element) > 0;
    };
    const auto is_missing = [&](const Spell* spell) {
      return is_of(spell) && count_of(subject.who.magic.known, *spell) == 0;
    };
    if (std::ranges::any_of(reach, is_of) && std::ranges::none_of(reach, is_missing))
      mastered.push_back(element);
  }
  return mastered;
}

void choose_magic(Play& play, const Rules& rules, Character& character) {
  const Subject subject(character, rules);
  Magic& magic = character.magic;
  if (const Spellbook book(subject); book.top() > 0) {
    if (casts_as_wu_jen(character)) magic.known = learn_spells(play, book);
    magic.prepared = pick_prepared(play, book, magic.prepared);
  }
  if (effect_of(subject, Effect::taboos).total() <= 0) return;
  const std::vector<const Taboo*> offers = rows_of<Taboo>(rules.taboos);
  const auto review = [&](const Basket<Taboo>& taboos) { return review_taboos(subject, taboos); };
  const auto suggest = [&](Basket<Taboo>& taboos, Chance& chance) {
    for (auto left = review(taboos).budgets.front().left(); left > 0; --left) {
      add_to(taboos, *chance.favoured(offers, [&](const Taboo& it) {
        return count_of(taboos, it) == 0 ? 1 : 0;
      }));
    }
  };
  magic.taboos = play.pick("taboos", Shop<Taboo>{offers, review, suggest});
}

void gain_magic(Scene& scene, Character& character, const Rules& rules) {
  const Subject subject(character, rules);
  const Spellbook book(subject);
  Magic& magic = character.magic;
  // A new class's spells take the place of the old one's.
  if (!book.review_prepared(magic.prepared).findings.empty()) magic.prepared.clear();
  for (int level = 1; casts_as_wu_jen(character) && level <= book.top(); ++level) {
    if (count_at(magic.known, level) > 0) continue;
    const std::size_t before = magic.known.size();
    understand(scene.play, book, level, magic.known);
    std::vector<std::string> names;
    for (std::size_t i = before; i < magic.known.size(); ++i)
      names.push_back(magic.known[i].item->name);
    if (names.empty()) continue;
    scene.tell("Understands {} {}: {} ({}% each, Table 32).", names.size(), budget_name(level),
               list_of(names), book.chance());
  }
  while (std::ssize(magic.taboos) < taboos_due(subject)) {
    std::vector<const Taboo*> open = rows_of<Taboo>(rules.taboos);
    std::erase_if(open, [&](const Taboo* it) { return count_of(magic.taboos, *it) > 0; });
    const int nth = static_cast<int>(magic.taboos.size()) + 1;
    const Taboo& taboo = scene.play.choose({"taboo", nth, "A new taboo"}, open);
    add_to(magic.taboos, taboo);
    scene.tell("A new taboo: {}.", uncapitalized(taboo.name));
  }
}

void check_magic(Findings& findings, const Subject& subject) {
  const Magic& magic = subject.who.magic;
  const auto take = [&](const Review& review) {
    findings.insert(findings.end(), review.findings.begin(), review.findings.end());
  };
  if (!magic.known.empty() || !magic.prepared.empty()) {
    const Spellbook book(subject);
    // One who was a wu jen before becoming a priest keeps the old spells, out of use.
    if (casts_as_wu_jen(subject.who) || !subject.who.career(Calling::wu_jen))
      take(book.review_known(magic.known));
    take(book.review_prepared(magic.prepared));
  }
  take(review_taboos(subject, magic.taboos));
}

}  // namespace kiai::oa
