#include "games/touhou/shopper.hpp"

#include "games/touhou/kit.hpp"
#include "games/touhou/ledger.hpp"
#include "games/touhou/magic.hpp"
#include "games/touhou/review.hpp"
#include "games/touhou/wishes.hpp"

namespace kiai::touhou {
namespace {

class Shopper {
 public:
  Shopper(Build& build, const Scores& fixed, Chance& chance)
      : build_(build), rules_(build.rules), who_(build.who), fixed_(fixed), chance_(chance) {}

  void shop() {
    take_up_role();
    for (const auto& lot : who_.classes) meet(lot.item->needs);
    for (const auto& lot : Basket<Offer>(build_.bought())) meet(lot.item->needs);
    make_room();
    take_defects();
    // A point may be kept for a skill trick, which depends on skills.
    spare_ = chance_.percent(30) ? 2 : 0;
    buy_hallmarks();
    buy_attributes(1 + build_.level / 4);
    link_defects();
    raise_scores();
    buy_attributes(kMostRanks);
    buy_skills();
    buy_feats();
    spare_ = 0;
    buy_tricks();
    buy_domains();
    suggest_spells(build_, chance_);
    // A role brings its own.
    if (!who_.role) suggest_gear(build_, chance_);
  }

  void shop_again() {
    raise_by_one();
    buy_attributes(1 + build_.level / 4);
    raise_scores();
    buy_skills();
    buy_feats();
    buy_tricks();
    buy_domains();
    suggest_spells(build_, chance_);
    if (outfit(build_).minor_items.left() > 0) suggest_gear(build_, chance_);
  }

 private:
  void take_up_role() {
    if (!who_.role) return;
    for (const Offer* offer : offers_called(who_.role->starts_with, rules_)) {
      if (build_.ranks(*offer) == 0) build_.buy(*offer);
    }
  }

  // Null if a pack has removed it.
  [[nodiscard]] const Offer* raise_of(Ability ability) const {
    const auto& rows = rules_.score_changes.rows;
    const auto raise =
        std::ranges::find_if(rows, [&](auto& it) { return it.boon(Scores::field(ability)) == 1; });
    return raise == rows.end() || build_.lacks(ability) ? nullptr : &*raise;
  }

  // The half point that a level brings can buy nothing else.
  void raise_by_one() {
    if (halves_left() % 2 != 1) return;
    for (const Ability ability : who_.class_->abilities) {
      if (const Offer* raise = raise_of(ability)) return build_.buy(*raise);
    }
  }

  [[nodiscard]] int halves_left() const { return ledger(build_).left() - spare_; }

  [[nodiscard]] bool is_open(const Offer& offer) const {
    if (who_.role && offer.boon(&Boons::card_ranks) > 0 && build_.boon(&Boons::no_cards) > 0)
      return false;
    const auto changes_fixed = [&](Ability it) {
      return fixed_[it] != 0 && offer.boon(Scores::field(it)) != 0;
    };
    return build_.ranks(offer) < offer.most && std::ranges::none_of(kAbilities, changes_fixed) &&
           !unmet(offer, build_);
  }

  [[nodiscard]] bool has_enough(const Offer& offer) const {
    return offer.enough > 0 && build_.ranks(offer) >= offer.enough;
  }

  // Buys ranks of the attribute that gives a boon until there is `more` of it.
  void top_up(Boon boon, std::int64_t more) {
    if (more <= 0) return;
    const auto& rows = rules_.attributes.rows;
    const auto source =
        std::ranges::find_if(rows, [&](auto& it) { return it.boon(boon) > 0 && !it.needs; });
    if (source == rows.end()) return;
    build_.buy(*source,
               std::min(divide_up(static_cast<int>(more), source->boon(boon)), kMostRanks));
  }

  void meet(const std::optional<Needs>& needs, int depth = 0) {
    constexpr int kDeepest = 8;  // a pack's prerequisites may run in a circle
    if (!needs || depth > kDeepest) return;
    for (const auto& [offer, count] : needs->ranks) {
      if (build_.ranks(*offer) >= count) continue;
      meet(offer->needs, depth + 1);
      if (build_.ranks(*offer) < count) build_.buy(*offer, count - build_.ranks(*offer));
    }
    const Levels before =
        Levels(who_.classes).first(std::max<std::size_t>(who_.classes.size() - 1, 1));
    top_up(&Boons::base_attack, needs->base_attack - progress(before, &Class::attack) -
                                    build_.boon(&Boons::base_attack));
    if (needs->caster_level > 0) take_up_magic(needs->caster_level, /*dynamic=*/false);
    meet_spells(*needs);
  }

  // Ranks of the cheapest way to cast spells, unless she has one that will do.
  void take_up_magic(int level, bool dynamic) {
    const Attribute* best = nullptr;
    const auto price = [&](const Attribute& it) {
      return caster_level(build_, it) >= level ? 0 : it.cost;
    };
    for (const Attribute& each : rules_.attributes) {
      const bool serves = each.casting && among(each.casting->lists, SpellList::divine) &&
                          (each.casting->dynamic() || !dynamic);
      if (serves && !unmet(each, build_) && (best == nullptr || price(each) < price(*best)))
        best = &each;
    }
    while (best != nullptr && caster_level(build_, *best) < level && is_open(*best))
      build_.buy(*best);
  }

  void meet_spells(const Needs& needs) {
    if (needs.divine_spells == 0) return;
    take_up_magic(1, /*dynamic=*/true);
    const auto learn = [&](Range dcs) {
      const auto weight = [&](const Spell& spell) {
        const bool fits = dcs.contains(spell.dc) && among(spell.lists, SpellList::divine) &&
                          build_.ranks(spell) == 0;
        return fits ? liking(spell, *who_.theme) : 0;
      };
      if (const Spell* spell = chance_.favoured(rules_.all_spells, weight)) build_.buy(*spell);
    };
    learn({needs.divine_dc, needs.divine_dc + 3});
    for (int i = 1; i < needs.divine_spells; ++i) learn({0, 25});
  }

  // For what she already has.
  void make_room() {
    if (build_.bought().empty()) return;
    top_up(&Boons::skill_points, skill_points_spent(build_) - skill_points(build_).total());
    top_up(&Boons::tricks, count_bought(build_, Aisle::trick) - build_.boon(&Boons::tricks));
    top_up(&Boons::domains, count_bought(build_, Aisle::domain) - build_.boon(&Boons::domains));
    top_up(&Boons::gear, -outfit(build_).minor_items.left());
    top_up(&Boons::slots, -Spellbook(build_).slots.left());
  }

  // A flaw or two for colour, and more only to get out of debt.
  void take_defects() {
    int taken = 0;
    int room = who_.standing ? who_.standing->most_bonus_points : kMostRanks;
    for (const auto& [offer, count] : build_.bought()) {
      if (offer->aisle != Aisle::defect) continue;
      ++taken;
      room += offer->cost * count;
    }
    int left = halves_left();
    const int flaws = who_.standing ? chance_.below(2) : chance_.between(1, 3);
    const auto wanted = [&] {
      return taken < rules_[Figure::most_defects] && (taken < flaws || left < 0);
    };
    Wishes(build_, Aisle::defect).pursue(chance_, wanted, [&](const Offer& defect, int) {
      if (defect.cost >= 0 || build_.ranks(defect) > 0 || !is_open(defect)) return false;
      const int ranks = std::min(
          {left < 0 ? defect.most : chance_.between(1, 2), defect.most, room / -defect.cost});
      if (ranks <= 0) return false;
      build_.buy(defect, ranks);
      ++taken;
      room += defect.cost * ranks;
      left -= 2 * defect.cost * ranks;
      return false;
    });
  }

  // A samurai should have her sword, and a trainer her pet, before anything else.
  void buy_hallmarks() {
    const auto& likes = who_.class_->likes;
    const auto suits_her = [&](const Gear& it) {
      return it.minor_items > 0 && (has(likes, it) || has(likes, *it.skill));
    };
    if (!who_.role && std::ranges::any_of(rules_.weapons, suits_her) && halves_left() >= 4)
      top_up(&Boons::gear, 1 - build_.boon(&Boons::gear));
    if (likes.empty() || likes.front()->aisle != Aisle::attribute) return;
    const Offer& first = *likes.front();
    if (build_.ranks(first) == 0 && 2 * first.cost <= halves_left() && is_open(first))
      build_.buy(first);
  }

  // A few attributes at good ranks make more of a character than many at one.
  void buy_attributes(int usual_rank) {
    int left = halves_left();
    if (left < 2) return;
    Wishes wishes(build_, Aisle::attribute);
    wishes.pursue(
        chance_, [&] { return left >= 2; },
        [&](const Offer& attribute, int& weight) {
          const int bought = count_of(build_.bought(), attribute);
          if (attribute.cost <= 0 || 2 * attribute.cost > left || bought >= usual_rank ||
              has_enough(attribute) || !is_open(attribute))
            return false;
          build_.buy(attribute);
          left -= 2 * attribute.cost;
          if (bought == 0) weight = std::max(weight, 12) * 2;
          return true;
        });
    if (usual_rank == kMostRanks && left >= 2) buy_anything();
  }

  // Only for points that nothing suitable could take.
  void buy_anything() {
    for (const Attribute& attribute : rules_.attributes) {
      while (fits_in_item(attribute) && 2 * attribute.cost <= halves_left() && is_open(attribute))
        build_.buy(attribute);
    }
  }

  // Now and then a dear attribute has a catch.
  void link_defects() {
    const auto is_dear = [](auto& lot) {
      return lot.item->aisle == Aisle::attribute && lot.item->cost >= 3;
    };
    if (who_.standing || count_bought(build_, Aisle::linked_defect) > 0 || !chance_.percent(15) ||
        std::ranges::none_of(build_.bought(), is_dear)) {
      return;
    }
    const LinkedDefect& defect = chance_.one_of(rules_.linked_defects.rows);
    if (defect.favour > 0 && defect.cost == -1) build_.buy(defect);
  }

  // Two points at a time, so that no half is left.
  void raise_scores() {
    constexpr int kHigh = 20;
    int left = halves_left();
    for (const Ability ability : who_.class_->abilities) {
      const Offer* raise = raise_of(ability);
      if (raise == nullptr || who_.standing) continue;
      for (; left >= 4 && build_.bought_score(ability) + 2 <= kHigh && is_open(*raise); left -= 2)
        build_.buy(*raise, 2);
    }
  }

  void buy_skills() {
    int left = skill_points(build_).total() - skill_points_spent(build_);
    int combat = left / 2;  // the most that goes to combat skills
    const auto train = [&](const Offer& offer, int liking) {
      const auto& skill = as<Skill>(offer);
      const bool class_skill = build_.is_class_skill(skill);
      if (!class_skill && liking < kKeen) return false;
      const int price = rank_price(build_, skill);
      const int cap = skill_cap(build_.level, class_skill, rules_);
      const int aim = skill.combat()
                          ? std::min(chance_.between(cap / 4, cap * 2 / 3), combat / price)
                          : chance_.between(cap / 2, cap + cap / 2);
      const int ranks = std::min({aim, cap - build_.ranks(skill), left / price});
      if (ranks <= 0) return false;
      build_.buy(skill, ranks);
      left -= ranks * price;
      if (skill.combat()) combat -= ranks * price;
      return false;
    };
    const auto wanted = [&] { return left > 0; };
    // Her class's way of fighting comes first.
    const auto& likes = who_.class_->likes;
    const auto way = std::ranges::find_if(likes, [](const Offer* it) {
      return it->aisle == Aisle::skill && as<Skill>(*it).group == SkillGroup::attack;
    });
    if (way != likes.end()) train(**way, kKeen);
    Wishes(build_, Aisle::skill).pursue(chance_, wanted, train);
    for (int pass = 0; pass < 2 && left > 0; ++pass) {
      combat = left;
      Wishes rest(build_, Aisle::skill);
      for (const Skill& skill : rules_.skills) rest.add(skill, 1);
      rest.pursue(chance_, wanted, train);
    }
  }

  void buy_feats() {
    int left = free_feats(build_) - count_bought(build_, Aisle::feat);
    // A second look finds those whose prerequisites the first has bought.
    for (int pass = 0; pass < 2 && left > 0; ++pass) {
      Wishes(build_, Aisle::feat)
          .pursue(
              chance_, [&] { return left > 0; },
              [&](const Offer& feat, int) {
                if (build_.ranks(feat) > 0 || !is_open(feat)) return false;
                build_.buy(feat);
                --left;
                return false;
              });
    }
  }

  void buy_tricks() {
    const auto room = [&] {
      return build_.boon(&Boons::tricks) > count_bought(build_, Aisle::trick);
    };
    if (!room() && halves_left() < 2) return;
    const auto weight = [&](const Offer& trick) { return is_open(trick) ? 1 : 0; };
    const Offer* trick = chance_.favoured(rows_of<Offer>(rules_.tricks), weight);
    if (trick == nullptr) return;
    if (!room()) top_up(&Boons::tricks, 1);
    if (room()) build_.buy(*trick);
  }

  void buy_domains() {
    const auto weight = [&](const Domain& domain) {
      return !is_open(domain) ? 0 : among(who_.theme->motifs, domain.motif) ? 200 : 1;
    };
    for (int left = build_.boon(&Boons::domains) - count_bought(build_, Aisle::domain); left > 0;
         --left) {
      if (const Domain* domain = chance_.favoured(rows_of<Domain>(rules_.domains), weight))
        build_.buy(*domain);
    }
  }

  Build& build_;
  const Rules& rules_;
  const Character& who_;
  const Scores& fixed_;
  Chance& chance_;
  int spare_ = 0;  // halves not to be spent yet
};

}  // namespace

void go_shopping(Build& build, const Scores& fixed, Chance& chance) {
  Shopper(build, fixed, chance).shop();
}

void go_shopping_again(Build& build, Chance& chance) {
  const Scores none;
  Shopper(build, none, chance).shop_again();
}

int required_points(const Build& build) {
  int points = 0;
  for (const auto& lot : build.who.classes) {
    if (!lot.item->needs) continue;
    for (const auto& [offer, count] : lot.item->needs->ranks)
      points += offer->cost * std::max(count - build.ranks(*offer), 0);
    points += 2 * lot.item->needs->caster_level;
  }
  return points;
}

void suggest_skills(Basket<Skill>& skills, int count, int most_combat, const Class& of,
                    const Character& who, Chance& chance, const Rules& rules) {
  auto combat = std::ranges::count_if(skills, [](auto& lot) { return lot.item->combat(); });
  const auto take = [&](const Offer& offer) {
    if (offer.aisle != Aisle::skill || std::ssize(skills) >= count) return;
    const auto& skill = as<Skill>(offer);
    if (count_of(skills, skill) > 0 || has(of.skills, skill) ||
        (skill.combat() && combat >= most_combat))
      return;
    add_to(skills, skill);
    combat += skill.combat() ? 1 : 0;
  };
  for (const auto& each : who.classes) {
    if (!each.item->needs) continue;
    for (const auto& lot : each.item->needs->ranks) take(*lot.item);
  }
  if (who.role) {
    for (const Offer* offer : offers_called(who.role->likes, rules)) take(*offer);
  }
  for (const Offer* offer : of.likes) take(*offer);
  for (const Offer* offer : rules.favourites) {
    if (offer->favour >= kKeen) take(*offer);
  }
  for (const Offer* offer : who.theme->likes) take(*offer);
  for (int tries = 4 * count; tries > 0 && std::ssize(skills) < count; --tries) {
    const Skill& skill = chance.one_of(rules.skills.rows);
    if (skill.group != SkillGroup::power_usage) take(skill);
  }
}

}  // namespace kiai::touhou
