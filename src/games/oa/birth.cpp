#include "games/oa/birth.hpp"

#include "games/oa/limits.hpp"

namespace kiai::oa {
namespace {

constexpr Range kHonor{0, 100};

// What race and class together say of a character's birth. Race prevails, except over a monk.
struct Custom {
  BirthRoll roll;
  Kinship family;
  int modifier;
  const BirthRank* fixed = nullptr;
};

Custom custom_of(const Outline& outline, const Rules& rules) {
  const Class& cls = *outline.outward();
  const Nature nature = outline.race->nature;
  if (cls.calling == Calling::monk || nature == Nature::hengeyokai)
    return {BirthRoll::none, Kinship::none, 0};

  Custom custom{cls.birth, cls.family, cls.birth_modifier};
  if (nature != Nature::human && custom.family != Kinship::gang) custom.family = Kinship::required;
  const bool rolls_anyway = custom.roll != BirthRoll::lowest || rules.rulings.barbarian_birth;
  if (custom.family == Kinship::required && rolls_anyway) custom.roll = BirthRoll::required;
  if (custom.roll == BirthRoll::lowest) custom.fixed = &rules.birth.rows.front();
  if (nature == Nature::korobokuru && cls.calling == Calling::samurai) {
    const auto rank = std::ranges::find_if(rules.birth, &BirthRank::korobokuru_samurai);
    if (rank != rules.birth.end()) custom.fixed = &*rank;
  }
  return custom;
}

std::optional<Sum> starting_base(const Character& character) {
  const Birth& birth = character.birth;
  if (birth.family_honor_set) return Sum(*birth.family_honor_set, "as set", kSetByHand);
  if (!birth.clan) {
    if (!birth.base_honor) return std::nullopt;
    const Row& by = character.race->base_honor > 0 ? static_cast<const Row&>(*character.race)
                                                   : character.born_to();
    return Sum(*birth.base_honor, std::string_view(by.name),
               by.cite("Oriental Adventures, Table 41"));
  }
  Sum sum(birth.rank->honor, std::string_view(birth.rank->name), birth.rank->cite());
  for (const Legacy& legacy : birth.clan->legacies) {
    sum.add(legacy.ancestry->honor, std::string_view(legacy.ancestry->name),
            legacy.ancestry->cite());
  }
  sum.bring_to(std::clamp(sum.total(), kHonor.low, kHonor.high), "kept within 0 and 100",
               kHonorRules);
  return sum;
}

Sum starting_honor(const Character& character, int base) {
  const Birth& birth = character.birth;
  if (birth.honor_set) return {*birth.honor_set, "as set", kSetByHand};
  Sum sum(base, birth.clan ? "family" : belongs_to_gang(character) ? "gang" : "base", kHonorRules);
  if (birth.clan) {
    for (const Inheritance& each : birth.clan->inheritances) {
      sum.add(each.birthright->honor, std::string_view(each.birthright->name),
              each.birthright->cite());
    }
  }
  const Scores scores = character.abilities.at_first();
  const Ability lowest =
      std::ranges::min(kAbilities, {}, [&](Ability each) { return scores[each]; });
  sum.add(scores[lowest], "lowest ability", kHonorRules);
  sum.bring_to(std::min(sum.total(), kHonor.high), "at most 100", kHonorRules);
  return sum;
}

}  // namespace

Bar rank_bar(const Outline& outline, const Rules& rules) {
  const Custom custom = custom_of(outline, rules);
  const std::string& race = outline.race->name;
  const std::string& cls = outline.outward()->id;
  if (custom.roll == BirthRoll::none)
    return Finding{&kBirthRank, {"{} {}: there is no birth rank", race, cls}};
  const auto end = [&](int total) {
    return custom.fixed ? custom.fixed : &rules.birth.at(total + custom.modifier);
  };
  const BirthRank* lowest = end(rules.birth.dice.min());
  const BirthRank* highest = end(rules.birth.dice.max());
  if (outline.rank >= lowest && outline.rank <= highest) return std::nullopt;
  if (lowest == highest)
    return Finding{&kBirthRank, {"{} {}: the birth rank is always {}", race, cls, lowest->id}};
  return Finding{&kBirthRank,
                 {"{} {}: the birth rank is from {} to {}", race, cls, lowest->id, highest->id}};
}

bool roll_rank(Play& play, const Rules& rules, Character& character) {
  constexpr int kUsually = 70;
  const Custom custom = custom_of(Outline::of(character), rules);
  const auto wants_roll = [&] {
    return custom.roll == BirthRoll::required ||
           (custom.roll == BirthRoll::optional &&
            play.confirm({"known_birth", "Roll for birth rank"}, kUsually));
  };
  if (play.is_pinned("birth_rank")) {
    character.birth.rank = &play.choose("birth_rank", rules.birth);
  } else if (character.birth.gajin) {
    return false;
  } else if (custom.fixed != nullptr) {
    character.birth.rank = custom.fixed;
  } else if (wants_roll()) {
    character.birth.rank = &play.roll_on("birth_rank", rules.birth, custom.modifier);
  }
  if (!character.birth.rank || character.birth.gajin) return false;
  return custom.family == Kinship::required ||
         (custom.family == Kinship::optional &&
          play.confirm({"has_family", "Has a family"}, kUsually));
}

bool belongs_to_gang(const Character& character) {
  return character.born_to().family == Kinship::gang && !character.birth.clan &&
         !character.birth.gajin;
}

void settle_honor(Play& play, Character& character) {
  Birth& birth = character.birth;
  if (birth.gajin) return;
  const Class& cls = *character.outward().class_;
  if (birth.clan || belongs_to_gang(character))
    birth.family_honor_set = play.pinned_number("family_honor", kHonor);
  if (!birth.clan && cls.calling != Calling::monk) {
    const int by_race = character.race->base_honor;
    const bool settled = by_race > 0 || birth.family_honor_set;
    birth.base_honor =
        settled ? by_race : play.roll({"base_honor", "The gang's honor"}, cls.base_honor);
  }
  if (birth.clan || birth.base_honor) birth.honor_set = play.pinned_number("honor", kHonor);
}

std::optional<Sum> base_honor(const Character& character) {
  std::optional<Sum> sum = starting_base(character);
  if (const auto& played = character.so_far().honor; sum && played)
    sum->add(played->of_family, "deeds of its members", kHonorRules);
  return sum;
}

Sum personal_honor(const Character& character, int base) {
  const HonorInPlay played = character.so_far().honor.value_or(HonorInPlay());
  Sum sum = starting_honor(character, base - played.of_family);
  sum.add(played.by_deeds, "deeds", {"Oriental Adventures, Table 42"});
  sum.add(played.by_kin, "deeds of relatives", kHonorRules);
  return sum;
}

}  // namespace kiai::oa
