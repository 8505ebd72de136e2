#include "games/touhou/magic.hpp"

#include "games/touhou/limits.hpp"

namespace kiai::touhou {

int Version::dc() const {
  int total = spell->dc;
  for (const auto& [feat, count] : feats) total += feat->metamagic * count;
  return total;
}

int magic_points(int dc, const Rules& rules) { return dc / rules[Figure::dc_per_point]; }

int energy_cost(int dc, const Rules& rules) { return divide_up(magic_points(dc, rules), 2); }

int most_augments(const Spell& power, int dc, int manifester_level, const Rules& rules) {
  if (power.augment <= 0) return 0;
  return std::max(manifester_level - energy_cost(dc, rules), 0) / power.augment;
}

Sum save_dc(const Spell& spell, const Rules& rules) {
  Sum sum(rules[Figure::save_dc_base], "base", rules.cite(Figure::save_dc_base));
  sum.add(spell.dc / rules[Figure::dc_per_point], "casting DC", spell.cite())
      .add(spell.slots, "slots", spell.cite());
  return sum;
}

Ability casting_ability(const Build& build, const Casting& casting) {
  return casting.ability.value_or(std::ranges::max({Ability::int_, Ability::wis, Ability::cha}, {},
                                                   [&](Ability it) { return build.score(it); }));
}

bool knows_casting_ability(const Build& build, const Casting& casting) {
  if (casting.ability) return build.knows(*casting.ability);
  return build.knows(Ability::int_) && build.knows(Ability::wis) && build.knows(Ability::cha);
}

int caster_level(const Build& build, const Attribute& casting) {
  return build.ranks(casting) * build.rules[Figure::caster_levels_per_rank];
}

int caster_level(const Build& build) {
  int highest = 0;
  for (const Attribute* each : build.castings()) {
    if (among(each->casting->lists, SpellList::psionic)) continue;
    highest = std::max(highest, caster_level(build, *each));
  }
  return highest;
}

bool is_psionic(const Build& build) {
  return std::ranges::any_of(
             build.castings(),
             [](auto* it) { return among(it->casting->lists, SpellList::psionic); }) ||
         std::ranges::any_of(build.who.innate_spells,
                             [](auto& it) { return among(it.item->lists, SpellList::psionic); });
}

bool is_on_lists(const Spell& spell, const Casting& casting) {
  return std::ranges::any_of(spell.lists,
                             [&](SpellList list) { return among(casting.lists, list); });
}

bool suits(const Spell& spell, const Theme& theme) {
  return spell.motif == Motif::any || theme.motifs.empty() || among(theme.motifs, spell.motif);
}

bool needs_second_theme(const Build& build) {
  return std::ranges::any_of(build.castings(), [](auto* it) { return it->casting->second_theme; });
}

std::vector<const Feat*> metamagic_feats(const Rules& rules) {
  std::vector<const Feat*> feats = rows_of<Feat>(rules.feats);
  std::erase_if(feats, [](const Feat* feat) { return feat->metamagic <= 0; });
  return feats;
}

int dynamic_rank_at(const Build& build, int level) {
  int highest = 0;
  for (const Attribute* casting : build.castings()) {
    if (!casting->casting->dynamic()) continue;
    int from_classes = 0;
    int so_far = 0;
    int before = 0;
    for (const auto& [each, levels] : build.who.classes) {
      for (const auto& [item, at] : each->grants) {
        if (item != casting) continue;
        for (const int class_level : at) {
          from_classes += class_level <= levels ? 1 : 0;
          so_far += class_level <= std::min(levels, level - before) ? 1 : 0;
        }
      }
      before += levels;
    }
    highest = std::max(
        highest, so_far + divide_up((build.ranks(*casting) - from_classes) * level, build.level));
  }
  return highest;
}

Spellbook::Spellbook(const Build& build) : build_(build) {
  slots.total = build.boon(&Boons::slots);
  for (const auto& [each, levels] : build.who.classes)
    slots.total += std::int64_t{each->slots_per_level} * levels;
  for (const Attribute* each : build.castings()) {
    slots.total += std::int64_t{each->casting->slots} * build.ranks(*each);
    points.total += points_left_.emplace_back(each->casting->magic_points * build.ranks(*each));
  }
  for (const Version& version : build.who.metamagic) learn(version);
  for (const auto& lot : build.bought()) {
    if (lot.item->aisle == Aisle::spell) learn(as<Spell>(*lot.item));
  }
  if (slots.left() < 0) {
    findings.add(law::kSpells, {"The spells take {} slots of {}: {} too many", slots.spent,
                                slots.total, -slots.left()});
  }
  for (std::size_t i = 0; i < points_left_.size(); ++i) {
    if (points_left_[i] >= 0) continue;
    findings.add(law::kSpells, {"The spells of {} cost {} magic points more than it gives",
                                build.castings()[i]->name, -points_left_[i]});
  }
}

Bar Spellbook::bar(const Spell& spell, int dc, std::size_t casting) const {
  const Attribute& by = *build_.castings()[casting];
  if (by.casting->dynamic()) return std::nullopt;
  const int limit = build_.rules.magic_limits.at(build_.ranks(by)).value;
  if (dc >= limit) {
    return Finding{
        &law::kSpells,
        {"{} has DC {}, and {} at this rank needs it under {}", spell.name, dc, by.name, limit}};
  }
  // A second theme is named after its spells are chosen.
  const Theme* theme = by.casting->second_theme ? build_.who.second_theme.row : build_.who.theme;
  if (build_.rules.rulings.theme_limits_magic && theme != nullptr && !suits(spell, *theme)) {
    return Finding{&law::kTheme, {"{} lies outside the theme {}", spell.name, theme->name}};
  }
  return std::nullopt;
}

int Spellbook::left_for(const Spell& spell, std::size_t casting) const {
  return build_.castings()[casting]->casting->dynamic()
             ? static_cast<int>(slots.left()) - spell.slots
             : points_left_[casting] - magic_points(spell.dc, build_.rules);
}

const Attribute* Spellbook::room_for(const Spell& spell) const {
  for (std::size_t i = 0; i < points_left_.size(); ++i) {
    const Attribute* by = build_.castings()[i];
    if (is_on_lists(spell, *by->casting) && left_for(spell, i) >= 0 && !bar(spell, spell.dc, i))
      return by;
  }
  return nullptr;
}

void Spellbook::learn(const Spell& spell) {
  const auto& castings = build_.castings();
  const Attribute* roomy = room_for(spell);
  const auto by = std::ranges::find_if(castings, [&](const Attribute* each) {
    return roomy != nullptr ? each == roomy : is_on_lists(spell, *each->casting);
  });
  if (by == castings.end()) {
    return findings.add(law::kSpells,
                        {"{} needs an attribute that can cast it, such as {}", spell.name,
                         among(spell.lists, SpellList::psionic) ? "Psionics" : "Magic"});
  }
  const std::size_t casting = by - castings.begin();
  findings.add(bar(spell, spell.dc, casting));
  known.push_back({&spell, *by});
  if ((*by)->casting->dynamic()) {
    slots.spent += spell.slots;
  } else {
    points.spent += magic_points(spell.dc, build_.rules);
    points_left_[casting] -= magic_points(spell.dc, build_.rules);
  }
}

void Spellbook::learn(const Version& version) {
  const Spell& spell = *version.spell;
  const auto& castings = build_.castings();
  const int price = magic_points(version.dc(), build_.rules);
  std::optional<std::size_t> by;
  for (std::size_t i = 0; i < castings.size(); ++i) {
    if (castings[i]->casting->dynamic() || !is_on_lists(spell, *castings[i]->casting)) continue;
    const bool fits = points_left_[i] >= price && !bar(spell, version.dc(), i);
    if (fits || !by) by = i;
    if (fits) break;
  }
  if (!by) {
    return findings.add(law::kSpells,
                        {"{} with permanent metamagic needs {}", spell.name,
                         among(spell.lists, SpellList::psionic) ? "Psionics" : "Magic"});
  }
  findings.add(bar(spell, version.dc(), *by));
  known.push_back({&spell, castings[*by], &version});
  points.spent += price;
  points_left_[*by] -= price;
}

}  // namespace kiai::touhou
