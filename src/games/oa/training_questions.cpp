#include "games/oa/features.hpp"
#include "games/oa/limits.hpp"
#include "games/oa/money.hpp"
#include "games/oa/training.hpp"
#include "games/oa/weapons.hpp"

namespace kiai::oa {
namespace {

// Asks how the slots are spent. Its suggestions are a player's who means to buy the weapons too.
class Trainer {
 public:
  Trainer(Play& play, const Rules& rules, Character& character, std::int64_t purse)
      : play_(play),
        rules_(rules),
        subject_(character, rules),
        who_(character),
        cls_(*character.outward().class_),
        training_(character.training),
        owned_(possessions(character)),
        purse_(purse) {}

  void train() {
    if (cls_.required_specialty) add_to(training_.specialties, *cls_.required_specialty);
    if (may_choose_weapon(subject_)) choose_weapon();
    if (may_specialize(cls_)) {
      std::vector<const Weapon*> offers = rows_of<Weapon>(rules_.weapons);
      std::erase_if(offers, [&](const Weapon* it) {
        return specialty_bar(who_, *it) && play_.blocks({&kProficiencies});
      });
      pick({"specialization", "Weapon specialization (two of one weapon is double)"},
           &Training::specialties, offers, &Trainer::suggest_specialties, false);
    }
    choose_style();
    if (training_.style) {
      pick("maneuvers", &Training::maneuvers, training_.style->maneuvers,
           &Trainer::suggest_maneuvers, false);
    }
    pick({"weapons", "Weapon proficiencies"}, &Training::weapons, rows_of<Weapon>(rules_.weapons),
         &Trainer::suggest_weapons, true);
    pick({"skills", "Peaceful proficiencies (each past the first is +1)"}, &Training::skills,
         rules_.skills, &Trainer::suggest_skills, true);
  }

  void begin_anew() {
    if (cls_.required_specialty && count_of(training_.specialties, *cls_.required_specialty) == 0)
      add_to(training_.specialties, *cls_.required_specialty);
    const bool was_kensai = who_.career(Calling::kensai) && !who_.pursuing(Calling::kensai);
    if (may_choose_weapon(subject_) && !training_.chosen_weapon && !was_kensai) choose_weapon();
    if (has_free_style(who_, training_) && !training_.style) choose_style();
  }

 private:
  // What the class already put in the basket stays in it, whatever is answered.
  template <class R>
  void pick(const Ask& ask, Basket<R> Training::* field, const std::vector<const R*>& offers,
            void (Trainer::*suggest)(Training&, Chance&) const, bool finished) {
    const auto with = [&](const Basket<R>& basket) {
      Training training = training_;
      for (const auto& [item, count] : basket)
        add_to(training.*field, *item, count - count_of(training.*field, *item));
      return training;
    };
    const auto review = [&](const Basket<R>& basket) {
      return review_training(subject_, with(basket), finished);
    };
    const auto complete = [&](Basket<R>& basket, Chance& chance) {
      Training training = with(basket);
      (this->*suggest)(training, chance);
      basket = std::move(training.*field);
    };
    training_ = with(play_.pick(ask, Shop<R>{offers, review, complete}));
  }

  // Adds one of `item`, if the slots allow.
  template <class R>
  bool try_add(Training& training, Basket<R> Training::* field, const R* item) const {
    if (item == nullptr) return false;
    add_to(training.*field, *item);
    if (!count_slots(subject_, training).overspent()) return true;
    add_to(training.*field, *item, -1);
    return false;
  }

  // How much the character wants to learn a weapon, with `spare` fen for it.
  [[nodiscard]] int wish(const Class& cls, const Weapon& weapon, std::int64_t spare,
                         bool has_style) const {
    constexpr int kHeirloom = 5'000;
    constexpr int kHomely = 300;
    if (weapon.style_only && !has_style) return 0;
    const bool owned = count_of(owned_, weapon) > 0;
    if (!owned && (weapon.price == 0 || outfitted_price(weapon) > spare)) return 0;
    const int homely = has(who_.homeland->weapons, weapon) ? kHomely : 0;
    const int wanted = owned ? kHeirloom : liking(cls, weapon) + homely;
    return wanted > 0 && !weapon_bar(who_, weapon) ? wanted : 0;
  }

  [[nodiscard]] std::int64_t spare_after(const Training& training) const {
    std::int64_t spare = purse_;
    for (const Weapon* weapon : weapons_known(training)) {
      if (count_of(owned_, *weapon) == 0 && outfitted_price(*weapon) <= spare)
        spare -= outfitted_price(*weapon);
    }
    return spare;
  }

  [[nodiscard]] int wish_as_main(const Weapon& weapon) const {
    const bool needs_armor = cls_.armor_rule == Allows::all_but || !cls_.armor.empty();
    const std::int64_t spare = needs_armor ? purse_ * 2 / 3 : purse_ * 9 / 10;
    const int wanted = weapon.melee ? wish(cls_, weapon, spare, false) : 0;
    const bool never_used =
        wanted > 0 && cls_.calling == Calling::kensai && magic_plus(who_, weapon) > 0;
    return never_used ? 0 : wanted;
  }

  void choose_weapon() {
    constexpr int kUnarmed = 40;
    std::vector<const Weapon*> options = rows_of<Weapon>(rules_.weapons);
    if (cls_.calling == Calling::kensai) options.push_back(nullptr);
    training_.chosen_weapon = play_.choose(
        {"weapon", "The chosen weapon"}, options, Option{"unarmed", "A martial style"},
        {.bar = [&](const Weapon* it) { return it != nullptr ? weapon_bar(who_, *it) : Bar(); },
         .weight = [&](const Weapon* it) { return it != nullptr ? wish_as_main(*it) : kUnarmed; }});
  }

  void choose_style() {
    constexpr int kNoStyle = 30;
    const bool free = has_free_style(who_, training_);
    std::vector<const Style*> options = rows_of<Style>(rules_.styles);
    if (!free) options.push_back(nullptr);
    const auto bar = [&](const Style* style) -> Bar {
      if (style == nullptr) return std::nullopt;
      Training training = training_;
      training.style = style;
      if (!count_slots(subject_, training).overspent()) return std::nullopt;
      return Finding{&kSlots, "A style takes a slot for weapons, and none is left"};
    };
    const bool brawler = free || who_.career(Calling::yakuza) || who_.career(Calling::ninja);
    const auto weight = [&](const Style* style) {
      return style == nullptr ? kNoStyle : brawler ? 2 : 0;
    };
    training_.style = play_.choose({"style", "Martial style"}, options, Option{"none", "None"},
                                   {.bar = bar, .weight = weight});
  }

  void suggest_specialties(Training& training, Chance& chance) const {
    if (training.specialties.empty()) {
      const auto weight = [&](const Weapon& weapon) { return wish_as_main(weapon); };
      try_add(training, &Training::specialties,
              chance.favoured(rows_of<Weapon>(rules_.weapons), weight));
    }
    for (const Weapon* weapon : cls_.specialties) {
      const bool wanted =
          wish(cls_, *weapon, spare_after(training) / 2, false) > 0 && chance.percent(50);
      if (wanted && count_of(training.specialties, *weapon) == 0)
        try_add(training, &Training::specialties, weapon);
    }
    // A slot stays for a bow, and for what the class will require.
    const bool can_double =
        !training.specialties.empty() && training.specialties.front().item->melee &&
        training.specialties.front().count == 1 && count_slots(subject_, training).all.left() > 1;
    if (can_double) try_add(training, &Training::specialties, training.specialties.front().item);
  }

  void suggest_maneuvers(Training& training, Chance& chance) const {
    const bool devoted =
        who_.career(Calling::monk) || (who_.career(Calling::kensai) && !training.chosen_weapon);
    const int level = who_.highest_level();
    const int wanted = effect_of(subject_, Effect::free_maneuvers).total() +
                       (devoted ? (level + 1) / 2 : level / 4);
    while (std::ssize(training.maneuvers) < wanted) {
      const auto known = maneuvers_known(who_, training);
      const auto weight = [&](const Maneuver& it) {
        return !has(known, it) && is_ready_for(it, *training.style, known) ? 1 : 0;
      };
      if (!try_add(training, &Training::maneuvers,
                   chance.favoured(training.style->maneuvers, weight)))
        return;
    }
  }

  // One more weapon of a class's favourites, by preference of a sort that is not known yet.
  bool add_weapon(Training& training, Chance& chance, const Class& cls) const {
    const auto known = weapons_known(training);
    const bool has_melee =
        std::ranges::any_of(known, [](auto* it) { return it->melee.has_value(); });
    const bool has_missile = std::ranges::any_of(known, [](auto* it) { return !it->melee; });
    const std::int64_t spare = spare_after(training) / (known.empty() ? 2 : 3);
    const auto weight = [&](const Weapon& weapon) {
      if (has(known, weapon) || (cls.calling == Calling::ninja && !weapon.ninja)) return 0;
      if (!has_melee && !weapon.melee) return 0;
      const int variety = !weapon.melee && !has_missile ? 8 : is_bow(weapon) && has_missile ? 0 : 1;
      return wish(cls, weapon, spare, training.style != nullptr) * variety;
    };
    return try_add(training, &Training::weapons, chance.favoured(candidates(cls), weight));
  }

  [[nodiscard]] std::vector<const Weapon*> candidates(const Class& cls) const {
    std::vector<const Weapon*> weapons = cls.favourite_weapons;
    const auto add = [&](const Weapon* weapon) {
      if (weapon != nullptr && !has(weapons, *weapon)) weapons.push_back(weapon);
    };
    for (const Lot<Item>& lot : owned_) add(as_weapon(*lot.item));
    if (cls.calling == Calling::barbarian) std::ranges::for_each(who_.homeland->weapons, add);
    return weapons;
  }

  void suggest_weapons(Training& training, Chance& chance) const {
    const bool needs_bow = cls_.bow_level > 0 && who_.outward().level >= cls_.bow_level;
    if (needs_bow &&
        std::ranges::none_of(weapons_known(training), [](auto* it) { return is_bow(*it); })) {
      const auto weight = [&](const Weapon& bow) {
        if (!is_bow(bow) || bow.ninja || weapon_bar(who_, bow)) return 0;
        return 1 + 100 * wish(cls_, bow, spare_after(training) / 2, false);
      };
      try_add(training, &Training::weapons,
              chance.favoured(rows_of<Weapon>(rules_.weapons), weight));
    }
    const Class& own = *who_.careers.front().class_;
    Slots slots = count_slots(subject_, training);
    while (slots.ninja.left() > 0 && add_weapon(training, chance, own))
      slots = count_slots(subject_, training);
    const auto left = slots.all.left();
    const auto most = (cls_.warrior ? 4 : 2) + who_.outward().level / 6;
    for (auto wanted = std::min<std::int64_t>((left + 1) / 2, most); wanted > 0; --wanted) {
      if (!add_weapon(training, chance, cls_)) break;
    }
  }

  void suggest_skills(Training& training, Chance& chance) const {
    constexpr int kMostSteps = 4;
    constexpr int kPatience = 6;
    const bool barbarian = cls_.calling == Calling::barbarian;
    std::vector<const Skill*> candidates = cls_.favourite_skills;
    if (barbarian)
      candidates.insert(candidates.end(), who_.homeland->skills.begin(),
                        who_.homeland->skills.end());
    Slots slots = count_slots(subject_, training);
    for (int failures = 0; slots.all.left() > 0 && failures < kPatience;) {
      const Basket<Skill> known = skills_known(who_, training);
      const auto weight = [&](const Skill& skill) {
        const int steps = count_of(known, skill);
        if (steps > 0)
          return steps < kMostSteps && skill.base > 0 && slots.later.left() > 0 ? 1 : 0;
        const bool foreign = barbarian && !has(who_.homeland->skills, skill);
        return skill.slots <=
                       (foreign ? std::min(slots.later.left(), slots.all.left()) : slots.all.left())
                   ? 3
                   : 0;
      };
      const Skill* skill = chance.favoured(candidates, weight);
      if (skill == nullptr) return;
      // A skill that the class gives is listed only once it is improved, and then with its first
      // step.
      add_to(training.skills, *skill, count_of(known, *skill) - count_of(training.skills, *skill));
      if (skill_bar(subject_, *skill) || !try_add(training, &Training::skills, skill)) ++failures;
      slots = count_slots(subject_, training);
    }
  }

  Play& play_;
  const Rules& rules_;
  Subject subject_;
  const Character& who_;
  const Class& cls_;
  Training& training_;
  Basket<Item> owned_;
  std::int64_t purse_;
};

}  // namespace

void choose_training(Play& play, const Rules& rules, Character& character, std::int64_t purse) {
  Trainer(play, rules, character, purse).train();
}

void begin_new_training(Play& play, const Rules& rules, Character& character) {
  Trainer(play, rules, character, money_in_hand({character, rules}).wide_total()).begin_anew();
}

}  // namespace kiai::oa
