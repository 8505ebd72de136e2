#include "games/touhou/magic_choices.hpp"

#include "games/touhou/limits.hpp"
#include "games/touhou/magic.hpp"
#include "games/touhou/review.hpp"
#include "rules/play.hpp"

namespace kiai::touhou {
namespace {

// `review` judges a character who has learned it.
void learn_version(Play& play, Character& who, const Rules& rules,
                   FunctionRef<Review(const Character&)> review) {
  const auto with = [&](Version version) {
    Character draft = who;
    draft.metamagic.push_back(std::move(version));
    return review(draft);
  };
  const auto bar = [&](const Spell& spell) {
    const Findings findings = with({&spell}).findings;
    return findings.empty() ? Bar() : Bar(findings.front());
  };
  const Spell& spell = play.choose("spell", rules.all_spells, {.bar = bar});
  const std::vector<const Feat*> feats = metamagic_feats(rules);
  const auto reviewed = [&](const Basket<Feat>& basket) { return with({&spell, basket}); };
  const auto suggest = [&](Basket<Feat>& basket, Chance& chance) {
    const auto weight = [&](const Feat& feat) {
      if (!reviewed({{&feat}}).findings.empty()) return 0;
      return count_of(who.purchases, feat) > 0 ? 100 : 1;
    };
    if (const Feat* feat = basket.empty() ? chance.favoured(feats, weight) : nullptr)
      add_to(basket, *feat);
  };
  Basket<Feat> chosen =
      play.pick<Feat>({"feats", "Its permanent metamagic"}, {feats, reviewed, suggest});
  who.metamagic.push_back({&spell, std::move(chosen)});
}

}  // namespace

void choose_second_theme(Play& play, Character& who, const Rules& rules) {
  const auto bar = [&](const Theme& theme) {
    Character draft = who;
    draft.second_theme = &theme;
    const Build build(draft, rules);
    const Findings findings = Spellbook(build).findings;
    const auto outside = std::ranges::find(findings, &law::kTheme, &Finding::rule);
    return outside != findings.end() ? Bar(*outside) : Bar();
  };
  const auto weight = [&](const Theme& theme) {
    return theme.motifs.empty() || &theme == who.theme ? 1 : 100;
  };
  who.second_theme = &play.choose("second_theme", rules.themes, {.bar = bar, .weight = weight});
}

void learn_pinned_versions(Play& play, Character& who, const Rules& rules) {
  for (int number = 1;; ++number) {
    const auto scope = play.scope({"metamagic", number});
    if (!play.is_pinned("spell")) return;
    learn_version(play, who, rules, [](const Character&) { return Review(); });
    verify(who, rules);
  }
}

void learn_more_versions(Play& play, Character& who, const Rules& rules) {
  const auto is_metamagic = [](auto& lot) {
    return lot.item->aisle == Aisle::feat && as<Feat>(*lot.item).metamagic > 0;
  };
  if (std::ranges::none_of(who.purchases, is_metamagic)) return;
  const auto review = [&](const Character& draft) {
    const Build build(draft, rules);
    Spellbook book(build);
    return Review{{book.points}, std::move(book.findings)};
  };
  const int cheapest = std::max(magic_points(rules.spell_levels.at(0).dc, rules), 1);
  while (review(who).budgets.front().left() >= cheapest) {
    const auto scope = play.scope({"metamagic", static_cast<int>(who.metamagic.size()) + 1});
    if (!play.confirm({"wanted", "Learn a spell with permanent metamagic?"}, 0)) return;
    learn_version(play, who, rules, review);
  }
}

void choose_mastered(Play& play, Character& who, const Build& build) {
  const int ranks = build.boon(&Boons::mastered_spells);
  if (ranks <= 0) return;
  std::vector<const Spell*> spells;
  for (const auto& lot : build.held(Aisle::spell)) spells.push_back(&as<Spell>(*lot.item));
  std::ranges::stable_sort(spells, std::greater(), &Spell::dc);
  const auto review = [&](const Basket<Spell>& basket) {
    return review_choices(basket, ranks, "ranks of Arcane Mastery");
  };
  const auto suggest = [&](Basket<Spell>& basket, Chance&) {
    for (const Spell* spell : spells) {
      if (std::ssize(basket) < ranks && count_of(basket, *spell) == 0) add_to(basket, *spell);
    }
  };
  who.mastered =
      play.pick<Spell>({"mastered", "The spells of Arcane Mastery"}, {spells, review, suggest});
}

}  // namespace kiai::touhou
