#include "games/oa/new_style.hpp"

#include "base/words.hpp"
#include "games/oa/limits.hpp"

namespace kiai::oa {
namespace {

int top_rank(const Basket<Maneuver>& maneuvers) {
  int top = 0;
  for (const Lot<Maneuver>& lot : maneuvers) top = std::max(top, lot.item->rank);
  return top;
}

void check_ranks(Findings& findings, const Basket<Maneuver>& maneuvers) {
  for (int rank = 1; rank < top_rank(maneuvers); ++rank) {
    if (std::ranges::none_of(maneuvers,
                             [&](const Lot<Maneuver>& lot) { return lot.item->rank == rank; })) {
      return findings.add(
          kMartialArts,
          {"The ranks must climb from 1 without a gap, and there is no rank {}", rank});
    }
  }
}

// Mental training counts as the style's own method or as another, whichever has room.
Review review_maneuvers(const NewStyle& style, const Basket<Maneuver>& maneuvers, int own,
                        int other) {
  Review review{{{"maneuvers", std::ssize(maneuvers), own + other}}};
  int own_taken = 0;
  int other_taken = 0;
  for (const Lot<Maneuver>& lot : maneuvers) {
    if (lot.item->method) ++(lot.item->method == style.method ? own_taken : other_taken);
  }
  if (own_taken > own || other_taken > other || review.budgets.front().left() < 0) {
    review.findings.add(
        kMartialArts,
        {"The style has {} maneuvers of its own method and {} of others", own, other});
  }
  check_ranks(review.findings, maneuvers);
  return review;
}

Basket<Maneuver> pick_maneuvers(Play& play, const Rules& rules, const NewStyle& style) {
  constexpr Dice kOwn = d(8);
  constexpr Dice kOther = d(3);
  const bool pinned = play.is_pinned("maneuvers");
  const int own =
      pinned ? kOwn.max() : play.roll({"own_maneuvers", "Maneuvers of its own method"}, kOwn);
  const int other =
      pinned ? kOther.max() : play.roll({"other_maneuvers", "Maneuvers of other methods"}, kOther);
  const std::vector<const Maneuver*> offers = rows_of<Maneuver>(rules.maneuvers);
  const auto review = [&](const Basket<Maneuver>& basket) {
    return review_maneuvers(style, basket, own, other);
  };
  const auto suggest = [&](Basket<Maneuver>& basket, Chance& chance) {
    const auto weight = [&](const Maneuver& maneuver) {
      Basket<Maneuver> more = basket;
      more.push_back({&maneuver});
      const bool needs_weapon = maneuver.method && maneuver.method->armed && style.weapons.empty();
      if (count_of(basket, maneuver) > 0 || needs_weapon || !review(more).findings.empty())
        return 0;
      const bool in_form =
          (maneuver.form->hard && style.form->hard) || (maneuver.form->soft && style.form->soft);
      return (maneuver.method == style.method ? 12 : 1) * (in_form ? 6 : 1);
    };
    while (const Maneuver* next = chance.favoured(offers, weight)) basket.push_back({next});
  };
  return play.pick("maneuvers", Shop<Maneuver>{offers, review, suggest});
}

Basket<Weapon> pick_weapons(Play& play, const Rules& rules, const StyleMethod& method) {
  constexpr Dice kTaught = d(4) - 2;
  const int rolled = play.is_pinned("weapons")
                         ? kTaught.max()
                         : play.roll({"weapon_count", "Weapons taught"}, kTaught);
  const int count = std::max(rolled, method.armed ? 1 : 0);
  std::vector<const Weapon*> offers = rows_of<Weapon>(rules.weapons);
  std::erase_if(offers,
                [&](const Weapon* it) { return count == 0 || !(it->style_only || it->maneuvers); });
  const auto review = [&](const Basket<Weapon>& basket) {
    Review result{{{"weapons", std::ssize(basket), count}}};
    if (std::ssize(basket) > count)
      result.findings.add(kMartialArts, {"The style teaches only {} weapons", count});
    return result;
  };
  const auto suggest = [&](Basket<Weapon>& basket, Chance& chance) {
    const auto weight = [&](const Weapon& it) {
      return std::ssize(basket) < count && count_of(basket, it) == 0 ? 1 : 0;
    };
    while (const Weapon* next = chance.favoured(offers, weight)) basket.push_back({next});
  };
  return play.pick("weapons", Shop<Weapon>{offers, review, suggest});
}

}  // namespace

Dice style_damage(int modifiers) { return d(std::max(modifiers + modifiers % 2, 4)); }

NewStyle create_style(Play& play, const Rules& rules) {
  NewStyle style;
  style.form = &play.choose("form", rules.style_forms);
  style.method = &play.choose("method", rules.style_methods);
  style.weapons = pick_weapons(play, rules, *style.method);
  style.maneuvers = pick_maneuvers(play, rules, style);
  style.name = play.text("name", [&](Chance& chance) {
    std::vector<std::string> words;
    for (const StyleWords& row : rules.style_words) words.push_back(chance.one_of(row.words));
    return join(words, " ");
  });
  return style;
}

void describe_maneuver(Sheet& sheet, const Maneuver& maneuver) {
  const std::string miss =
      maneuver.miss.empty() ? "" : fmt::format(" On a miss: {}.", uncapitalized(maneuver.miss));
  sheet.note(fmt::format("{} (rank {}, {})", maneuver.name, maneuver.rank, maneuver.cost),
             maneuver.about + miss, maneuver.cite());
}

void describe(Sheet& sheet, const NewStyle& style, const Rules& /*rules*/) {
  const auto both = [&](Sum sum, int StylePart::* field, int sign) {
    for (const StylePart* part :
         std::initializer_list<const StylePart*>{style.form, style.method}) {
      sum.add(std::int64_t{sign} * (part->*field), std::string_view(part->name),
              part->pack.empty() ? part->table->cite() : part->cite());
    }
    return sum;
  };
  sheet.title = style.name;
  sheet.subtitle = fmt::format("A {} martial style, built on {}", uncapitalized(style.form->name),
                               uncapitalized(style.method->name));
  sheet.section("Basics");
  sheet.word("form", "Form", *style.form, {Show::hidden});
  sheet.word("method", "Method", *style.method, {Show::hidden});
  const int attacks = sheet.number("attacks", "Attacks", both({}, &StylePart::attacks, 1));
  const std::string damage = style.method->armed
                                 ? "by weapon"
                                 : style_damage(style.form->damage + style.method->damage).str();
  sheet.text("damage", "Damage", damage);
  const int ac =
      sheet.number("ac", "AC", both({10, "base", style.form->table->cite()}, &StylePart::ac, -1));
  sheet.text("body_part", "Strikes with", style.method->body_part);

  std::vector<std::string> weapons;
  for (const Lot<Weapon>& lot : style.weapons) weapons.push_back(uncapitalized(lot.item->name));
  if (!weapons.empty()) sheet.text("weapons", "Weapons taught", join(weapons), {Show::line});

  if (is_stand_in(style.method->cite().status)) {
    sheet.note("", "Copies of the book disagree on this method's damage.", style.method->cite());
  }

  sheet.section("Maneuvers, in the order of learning");
  Basket<Maneuver> by_rank = style.maneuvers;
  std::ranges::stable_sort(by_rank, {}, [](const Lot<Maneuver>& lot) { return lot.item->rank; });
  std::vector<std::string> ids;
  for (const Lot<Maneuver>& lot : by_rank) {
    describe_maneuver(sheet, *lot.item);
    ids.push_back(lot.item->id);
  }
  sheet.text("maneuvers", "Maneuvers", join(ids, ","), {Show::hidden});
  sheet.brief = {counted(attacks, "attack"), damage, fmt::format("AC {}", ac), join(ids)};
}

void audit(Findings& findings, const NewStyle& style, const Rules& /*rules*/) {
  check_ranks(findings, style.maneuvers);
  if (style.method->armed && style.weapons.empty())
    findings.add(kMartialArts, "A weapon style teaches at least one weapon");
}

void verify(const NewStyle& style, const Rules& /*rules*/) {
  verify_counts(style.weapons);
  verify_counts(style.maneuvers);
}

}  // namespace kiai::oa
