#include "games/touhou/roles.hpp"

#include "base/words.hpp"
#include "rules/play.hpp"

namespace kiai::touhou {

std::vector<const Offer*> offers_called(const std::vector<std::string>& ids, const Rules& rules) {
  std::vector<const Offer*> offers;
  for (const std::string& id : ids) {
    const auto offer = std::ranges::find(rules.offers, id, &Row::id);
    if (offer != rules.offers.end()) offers.push_back(*offer);
  }
  return offers;
}

void fill_role(Play& play, Character& who, const Rules& rules) {
  for (const Offer* thing : offers_called(who.role->carries, rules)) {
    if (thing->aisle >= Aisle::wondrous && count_of(who.purchases, *thing) == 0)
      add_to(who.gained, *thing);
  }
  who.quirk =
      play.text("quirk", [&](Chance& chance) { return chance.one_of(rules.quirks.rows).name; });
  who.motive =
      play.text("motive", [&](Chance& chance) { return chance.one_of(rules.motives.rows).name; });
}

void describe_role(Sheet& sheet, const Character& who) {
  sheet.one_line = true;
  sheet.section("Role");
  sheet.word("role", "Role", *who.role, {Show::line});
  sheet.text("quirk", "Quirk", who.quirk, {Show::line});
  sheet.text("motive", "Motive", who.motive, {Show::line});
  if (!sheet.full()) return;
  sheet.subtitle = fmt::format("{} ({})", who.role->name, uncapitalized(sheet.subtitle));
  sheet.brief.push_back(uncapitalized(who.quirk));
  sheet.brief.push_back(uncapitalized(who.motive));
}

Character create_npc(Play& play, const Rules& rules) {
  if (!play.is_pinned("role"))
    return create_in_role(play, rules, {&play.choose("standing", rules.standings)});
  const Occupation& job = play.choose("role", rules.roles);
  const auto rank = [&](const Standing& it) { return it.id == job.standing ? 1 : 0; };
  const Standing& standing = play.choose("standing", rules.standings, {.rank = rank});
  return create_in_role(play, rules,
                        {&standing, std::clamp(job.level, 1, kMostLevel), nullptr, &job});
}

}  // namespace kiai::touhou
