#include "base/words.hpp"
#include "games/oa/levels.hpp"
#include "games/oa/limits.hpp"
#include "games/oa/outline.hpp"

namespace kiai::oa {
namespace {

// Asks for one field of the outline, barring each option that leaves no way to finish it.
template <class R, class Rows>
void choose_field(Play& play, const Ask& ask, const Rows& rows, const Prospects& prospects,
                  Outline& outline, const R* Outline::* field) {
  const auto bar = [&](const R& option) {
    Outline with = outline;
    with.*field = &option;
    return prospects.obstacle(with);
  };
  const auto weight = [](const R& option) {
    if constexpr (requires { option.favour; }) {
      return option.favour;
    } else {
      return 1;
    }
  };
  outline.*field = &play.choose(ask, rows, {.bar = bar, .weight = weight});
}

// Strength may be written with its percentile, as 18/76. That part is read with the percentile.
int pinned_score(Play& play, Ability ability) {
  const std::optional<std::string> text = play.pinned_text(id_of(ability));
  if (!text) return 0;
  const auto slash = ability == Ability::str ? text->find('/') : std::string::npos;
  const auto score = to_integer(text->substr(0, slash));
  if (!score || *score < 1 || *score > kHighestScore) {
    refuse("{}: \"{}\" should be a whole number from 1 to {}.", id_of(ability), *text,
           kHighestScore);
  }
  return static_cast<int>(*score);
}

void ask_level(Play& play, Outline& outline) {
  outline.xp = play.pinned_number("xp", {0, kMostExperience});
  outline.cover_level = play.pinned_number("cover_level", {1, kHighestLevel}).value_or(0);
  // Experience or the other class's level may settle the level.
  if (play.is_pinned("level") || (!outline.xp && outline.cover_level == 0)) {
    outline.level = play.number("level", {1, kHighestLevel}, 1);
  }
}

}  // namespace

Outline pinned_outline(Play& play, const Rules& rules, const Character* sibling) {
  Outline outline{.race = play.foresee("race", rules.races),
                  .animal = play.foresee("animal", rules.animals),
                  .spirit = play.foresee("spirit", rules.spirits),
                  .class_ = play.foresee("class", rules.classes),
                  .cover = play.foresee("cover_class", rules.classes),
                  .alignment = play.foresee("alignment", rules.alignments),
                  .rank = play.foresee("birth_rank", rules.birth)};
  for (const Ability ability : kAbilities) outline.scores[ability] = pinned_score(play, ability);
  if (sibling != nullptr) {
    outline.race = sibling->race;
    outline.spirit = sibling->spirit;
    outline.rank = sibling->birth.rank;
    outline.level = 1;
    outline.born = true;
  } else {
    ask_level(play, outline);
  }
  play.require(Prospects(play, rules).obstacle(outline));
  return outline;
}

void choose_race_and_class(Play& play, const Rules& rules, const Prospects& prospects,
                           Outline& outline) {
  if (!outline.born) choose_field(play, "race", rules.races, prospects, outline, &Outline::race);
  choose_field(play, "class", rules.classes, prospects, outline, &Outline::class_);
  if (!outline.class_->covers.empty()) {
    choose_field(play, {"cover_class", "The class that the world sees"},
                 outline.cover != nullptr ? std::vector{outline.cover} : outline.class_->covers,
                 prospects, outline, &Outline::cover);
  }
  if (outline.race->nature == Nature::hengeyokai) {
    choose_field(play, "animal", rules.animals, prospects, outline, &Outline::animal);
  }
  if (outline.race->nature == Nature::spirit_folk && !outline.born) {
    outline.spirit = &play.choose({"spirit", "Kind of spirit folk"}, rules.spirits);
  }
}

const Alignment& choose_alignment(Play& play, const Rules& rules, const Outline& outline) {
  Outline with = outline;
  choose_field(play, "alignment", rules.alignments, Prospects(play, rules), with,
               &Outline::alignment);
  return *with.alignment;
}

}  // namespace kiai::oa
