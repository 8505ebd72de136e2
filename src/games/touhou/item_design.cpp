#include "base/words.hpp"
#include "games/touhou/item.hpp"
#include "games/touhou/limits.hpp"
#include "rules/play.hpp"

namespace kiai::touhou {
namespace {

constexpr Range kItemLevels{1, 30};
constexpr Range kItemBonuses{0, 100};

// The questions that make one item.
class Forge {
 public:
  // With `ranks`, the item is a character's and may not outgrow them.
  Forge(Play& play, const Theme* theme, std::optional<int> ranks, const Rules& rules,
        const Artisan* artisan = nullptr)
      : play_(play), theme_(theme), ranks_(ranks), rules_(rules), artisan_(artisan) {}

  Item make(const ItemType& type) {
    item_.type = &type;
    item_.temporary = wished("temporary");
    switch (type.design) {
      case Design::printed:
        return printed();
      case Design::wondrous:
        wondrous();
        break;
      case Design::attributes:
        of_attributes();
        break;
      case Design::weapon:
        weapon();
        break;
      case Design::armor:
        armor();
        break;
      case Design::potion:
        potion();
        break;
      case Design::wand:
        spell(choose_use(/*repeats=*/true));
        break;
      case Design::talisman:
        talisman();
        break;
    }
    verify(item_, rules_);
    item_.name =
        play_.text({"name", "The item's name"}, [&](Chance& chance) { return name(chance); });
    if (item_.name.empty()) item_.name = type.name;
    return std::move(item_);
  }

 private:
  // No, unless it is pinned.
  bool wished(const char* key) { return play_.is_pinned(key) && play_.confirm(key, 0); }

  int number(const Ask& ask, Range range, Range usual) {
    return play_.number(ask, range,
                        [&](Chance& chance) { return chance.between(usual.low, usual.high); });
  }

  [[nodiscard]] bool is_known(const Offer& offer) const {
    return artisan_ == nullptr || count_of(artisan_->knows, offer) > 0;
  }

  int ask_caster_level(Range usual) {
    const int most = artisan_ == nullptr ? kItemLevels.high : std::max(artisan_->caster_level, 1);
    return number("caster_level", kItemLevels,
                  {std::min(usual.low, most), std::min(usual.high, most)});
  }

  template <class R>
  void pick(const Ask& ask, Basket<R> Item::* part, const std::vector<const R*>& offers,
            FunctionRef<void(Basket<R>&, Chance&)> suggest) {
    const auto review = [&](const Basket<R>& basket) {
      Item draft = item_;
      draft.*part = basket;
      Review result;
      audit(result.findings, draft, rules_);
      const int rank = item_rank(draft, rules_);
      result.budgets.push_back(
          {"build points", build_points(draft, rules_).total(),
           std::int64_t{ranks_.value_or(rank)} * rules_[Figure::item_rank_points]});
      if (ranks_ && rank > *ranks_) {
        result.findings.add(law::kItem, {"The item needs rank {}, and {} is left", rank, *ranks_});
      }
      return result;
    };
    item_.*part = play_.pick<R>(ask, {offers, review, suggest});
  }

  Item printed() {
    const Wondrous& row = play_.choose("item", rules_.wondrous_items);
    item_.name = row.name;
    item_.printed = &row;
    item_.use = row.use;
    item_.caster_level = row.caster_level;
    return std::move(item_);
  }

  const Use& choose_use(bool repeats) {
    const auto weight = [&](const Use& use) { return repeats && use.quarters < 4 ? 0 : 1; };
    return play_.choose("use", rules_.item_uses, {.weight = weight});
  }

  // The use that costs least, or most, to buy.
  const Use& fixed_use(bool lasting) const {
    const auto& uses = rules_.item_uses.rows;
    return lasting ? *std::ranges::max_element(uses, {}, &Use::purchase_dc)
                   : *std::ranges::min_element(uses, {}, &Use::purchase_dc);
  }

  void spell(const Use& use) {
    item_.use = &use;
    const auto bar = [&](const Spell& each) {
      Item draft{.type = item_.type, .spell = &each};
      Findings findings;
      audit(findings, draft, rules_);
      return findings.empty() ? Bar() : Bar(findings.front());
    };
    const auto weight = [&](const Spell& each) {
      if (item_.type->most_dc > 0 && each.dc > item_.type->most_dc) return 0;
      if (artisan_ != nullptr) return is_known(each) ? 100'000 : each.level == 0 ? 1 : 0;
      const bool drinkable =
          each.motif == Motif::body || each.motif == Motif::healing || each.motif == Motif::ward;
      return item_.type->design != Design::potion || drinkable ? 1 : 0;
    };
    item_.spell = &play_.choose("spell", rules_.all_spells, {.bar = bar, .weight = weight});
    const int least = std::clamp(2 * item_.spell->level.value_or(0) - 1, 1, 20);
    item_.caster_level = ask_caster_level({least, least + 2});
  }

  // Whether it has the second of two things, which a pin of either decides.
  bool has_other(const char* usual, const char* other, const Ask& ask) {
    return play_.is_pinned(other) ||
           (!play_.is_pinned(usual) && play_.confirm(ask, artisan_ == nullptr ? 30 : 0));
  }

  void wondrous() {
    if (!has_other("spell", "skill", {"gives_bonus", "A bonus to a skill, and not a spell?"})) {
      return spell(choose_use(/*repeats=*/false));
    }
    const auto weight = [](const Skill& skill) { return skill.combat() ? 0 : 1; };
    item_.skill = &play_.choose("skill", rules_.skills, {.weight = weight});
    item_.bonus =
        play_.number("bonus", {1, 100}, [](Chance& chance) { return 2 * chance.between(1, 5); });
    if (play_.is_pinned("spell")) return spell(choose_use(/*repeats=*/false));
    const auto lasting = [](const Use& use) { return use.purchase_dc; };
    item_.use = &play_.choose("use", rules_.item_uses, {.rank = lasting});
    item_.caster_level = ask_caster_level({3, 5});
  }

  void pick_attributes(Range usual_points) {
    std::vector<const Attribute*> offers;
    for (const Attribute& each : rules_.attributes) {
      if (fits_in_item(each)) offers.push_back(&each);
    }
    const auto suggest = [&](Basket<Attribute>& basket, Chance& chance) {
      int left = chance.between(usual_points.low, usual_points.high);
      for (const auto& lot : basket) left -= lot.item->cost * lot.count;
      const auto weight = [&](const Attribute& each) {
        const int held = count_of(basket, each);
        if (each.cost > left || held >= each.most) return 0;
        // A few powers with several ranks, and the dear ones first.
        const int liking =
            theme_ != nullptr && has(theme_->likes, each) ? 6 : std::min(each.favour, 2);
        return liking * each.cost * (held > 0 ? 6 : 1);
      };
      while (const Attribute* next = chance.favoured(offers, weight)) {
        add_to(basket, *next);
        left -= next->cost;
      }
    };
    pick<Attribute>("attributes", &Item::attributes, offers, suggest);
  }

  void of_attributes() {
    item_.reduction = wished("reduction");
    item_.spell_like = wished("spell_like");
    const int each = rules_[Figure::item_rank_points];
    const int owned = each * std::min(ranks_.value_or(0), 4);
    pick_attributes(ranks_ ? Range{owned, owned} : Range{4, 4 * each});
  }

  void potion() {
    if (!has_other("spell", "attributes", {"gives_attribute", "An attribute, and not a spell?"})) {
      return spell(fixed_use(/*lasting=*/false));
    }
    item_.use = &fixed_use(/*lasting=*/false);
    pick_attributes({2, 4});
    item_.caster_level = ask_caster_level({1, 5});
  }

  void enhance(const Table<Gear>& table) {
    item_.reduction = wished("reduction");
    item_.base = &play_.choose("base", table, {.weight = [](const Gear& it) { return it.favour; }});
    item_.bonus = number({"bonus", "Enhancement bonus"}, kItemBonuses, {1, 3});
    item_.ability_points =
        play_.number({"ability_points", "Build points of magic abilities, as the GM prices them"},
                     kItemBonuses, 0);
  }

  void weapon() {
    enhance(rules_.weapons);
    const auto offers = rows_of<Property>(rules_.card_abilities);
    pick<Property>(
        {"tech", "Tech abilities"}, &Item::tech, offers,
        [&](Basket<Property>& basket, Chance& chance) {
          if (basket.empty() && (artisan_ == nullptr ? chance.percent(50) : artisan_->tinkers))
            add_to(basket, *chance.one_of(offers));
        });
  }

  void armor() {
    enhance(rules_.armor);
    item_.masterwork = number({"masterwork", "Armor points for masterwork"}, kItemBonuses,
                              {0, std::min(rules_[Figure::most_masterwork], 2)});
  }

  void talisman() {
    item_.bonus = play_.number({"bonus", "Casting bonus"}, kItemBonuses,
                               [](Chance& chance) { return 2 * chance.between(1, 5); });
    item_.school = play_.choose("school", rules_.schools).name;
    std::vector<const Feat*> offers;
    for (const Feat& feat : rules_.feats) {
      if (feat.metamagic > 0) offers.push_back(&feat);
    }
    pick<Feat>("metamagic", &Item::metamagic, offers, [&](Basket<Feat>& basket, Chance& chance) {
      const auto weight = [&](const Feat& feat) {
        return count_of(basket, feat) == 0 && is_known(feat) ? 1 : 0;
      };
      while (basket.size() < 2 && chance.percent(50)) {
        if (const Feat* feat = chance.favoured(offers, weight)) add_to(basket, *feat);
      }
    });
    item_.use = &fixed_use(/*lasting=*/true);
    item_.caster_level = play_.number(
        "caster_level", kItemLevels,
        std::clamp(std::min(item_.bonus, artisan_ == nullptr ? 20 : artisan_->caster_level), 1,
                   20));
  }

  // The theme of its owner, of its spell, or of anyone.
  const Theme& some_theme(Chance& chance) const {
    if (theme_ != nullptr) return *theme_;
    const auto weight = [&](int i) {
      return item_.spell && among(rules_.themes.rows[i].motifs, item_.spell->motif) ? 100 : 1;
    };
    return rules_.themes.rows[chance.weighted(static_cast<int>(rules_.themes.rows.size()), weight)];
  }

  std::string name(Chance& chance) const {
    const Design design = item_.type->design;
    if (item_.base) return fmt::format("{:+} {}", item_.bonus, item_.base->name);
    if (design == Design::talisman) {
      std::vector<std::string> effects;
      for (const auto& lot : item_.metamagic)
        effects.emplace_back(split(lot.item->name, " ").front());
      return fmt::format("{:+} Talisman of {}{}{}", item_.bonus, join(effects, "/"),
                         effects.empty() ? "" : " ", item_.school);
    }
    const bool plain = design == Design::potion || design == Design::wand;
    if (plain && item_.spell) return fmt::format("{} of {}", item_.type->name, item_.spell->name);
    if (plain && !item_.attributes.empty()) {
      return fmt::format("{} of {}", item_.type->name, item_.attributes[0].item->name);
    }
    const Theme& theme = some_theme(chance);
    const std::string& epithet = chance.one_of(theme.epithets);
    return fmt::format("{} {}", epithet, chance.one_of(theme.relics));
  }

  Play& play_;
  const Theme* theme_;
  std::optional<int> ranks_;
  const Rules& rules_;
  const Artisan* artisan_;
  Item item_;
};

std::vector<const ItemType*> types_where(const Rules& rules, const auto& fits) {
  std::vector<const ItemType*> types;
  for (const ItemType& type : rules.item_types) {
    if (fits(type.design)) types.push_back(&type);
  }
  return types;
}

// The designs that a pinned key belongs to.
bool suits_pins(Play& play, Design design) {
  const auto unless = [&](const char* key, std::initializer_list<Design> designs) {
    return !play.is_pinned(key) || std::ranges::count(designs, design) > 0;
  };
  return unless("item", {Design::printed}) && unless("attributes", {Design::attributes}) &&
         unless("spell", {Design::wondrous}) && unless("skill", {Design::wondrous}) &&
         unless("tech", {Design::weapon}) && unless("base", {Design::weapon, Design::armor}) &&
         unless("school", {Design::talisman}) && unless("metamagic", {Design::talisman});
}

}  // namespace

Item design_item(Play& play, const Theme& theme, int ranks, const Rules& rules) {
  const auto types =
      types_where(rules, [](Design it) { return it != Design::potion && it != Design::printed; });
  const auto rank = [](const ItemType& type) { return type.design == Design::attributes ? 1 : 0; };
  return Forge(play, &theme, ranks, rules).make(play.choose("type", types, {.rank = rank}));
}

Item design_potion(Play& play, const Theme& theme, const Rules& rules) {
  const auto types = types_where(rules, [](Design it) { return it == Design::potion; });
  return Forge(play, &theme, std::nullopt, rules).make(play.choose("type", types));
}

Item design_to_craft(Play& play, const ItemType& type, const Artisan& artisan, const Rules& rules) {
  return Forge(play, nullptr, std::nullopt, rules, &artisan).make(type);
}

Item create_item(Play& play, const Rules& rules) {
  const auto likely = types_where(rules, [&](Design it) { return suits_pins(play, it); });
  const auto weight = [&](const ItemType& type) { return has(likely, type) ? type.favour : 0; };
  return Forge(play, nullptr, std::nullopt, rules)
      .make(play.choose("type", rules.item_types, {.weight = weight}));
}

}  // namespace kiai::touhou
