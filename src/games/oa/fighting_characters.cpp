#include "base/words.hpp"
#include "games/oa/abilities.hpp"
#include "games/oa/armor.hpp"
#include "games/oa/boosts.hpp"
#include "games/oa/combat.hpp"
#include "games/oa/day_rules.hpp"
#include "games/oa/fighters.hpp"
#include "games/oa/goods.hpp"
#include "games/oa/skirmish.hpp"
#include "games/oa/spells.hpp"
#include "games/oa/training.hpp"
#include "games/oa/world.hpp"
#include "games/oa/wounds.hpp"

// A character as a fighter.
namespace kiai::oa {
namespace {

// The numbers are those of the character at rest. What is running is added by the fight, as it may
// end there.
class Draft {
 public:
  Draft(const Entry& entry, const Character& who, Recruit& recruit)
      : sheet_(entry.sheet),
        who_(who),
        rested_(who),
        subject_(rested_, recruit.rules),
        rules_(recruit.rules),
        recruit_(recruit),
        is_(recruit.is) {
    if (rested_.today) rested_.today->running.clear();
    if (rested_.today) rested_.today->health = {};
    for (const Ability ability : kAbilities)
      subject_.scores[ability] += sheet_.adjustment(id_of(ability));
    owned_ = equipment(subject_);
  }

  void add_self() const {
    is_.name = sheet_.title;
    is_.summary = sheet_.subtitle.substr(0, sheet_.subtitle.find(','));
    is_.is_character = is_.willful = true;
    is_.calling = who_.outward().class_->calling;
    is_.level = who_.highest_level();
    is_.breed = is_animal(who_) ? Breed::monster : Breed::humanoid;
    if (is_animal(who_) || who_.race->nature == Nature::korobokuru) is_.small = true;
    is_.morals = who_.alignment->morals;
    is_.warded = is_.morals == Morals::evil ? Morals::good : Morals::evil;
    is_.honor = number("honor");
    is_.strength = subject_.scores.str;
    is_.constitution = subject_.scores.con;
    is_.bend_bars = strength_row(subject_).bend_bars;
    is_.move = within_reason(number("move").value_or(who_.race->move) - running(&Boost::move));
    is_.initiative = within_reason(number("initiative").value_or(0) - running(&Boost::initiative));
    is_.horsemanship = number("proficiency.horsemanship");
    is_.horse_move = is_animal(who_) ? 0 : horse_move();
    const FoeExperience& worth = rules_.foe_experience.at(is_.level);
    is_.xp = worth.xp;
    is_.xp_per_hp = worth.per_hp;
    if (today_of(who_).health.weak_days > 0) is_.summary += ", who should be resting";
  }

  void add_defenses() const {
    const bool graceful = !who_.career(Calling::kensai);
    const Dexterity& dexterity = rules_.dexterity.at(subject_.scores.dex);
    const bool dodges = graceful && !who_.career(Calling::monk) && !is_animal(who_);
    is_.ac = within_reason(armor_class(subject_).total() + adjusted("ac"));
    is_.flat_ac = is_.ac - (dodges ? std::min(dexterity.defense, 0) : 0);
    int steps = 0;
    int open_back = 0;
    for (const auto& [armor, count] : is_animal(who_) ? Basket<Armor>() : who_.goods.worn) {
      steps += armor->steps;
      if (armor->area == Area::shield) is_.flat_ac += armor->steps;
      const SpecialWeapon* special = row_like(rules_.special_weapons, armor->id);
      if (special != nullptr && special->front_only) open_back += armor->steps;
    }
    is_.rear_ac = is_.flat_ac + open_back;
    if (const int guard = -missile_guard(subject_).total(); guard != 0) is_.missile_guard = guard;
    is_.armor_type = std::clamp(kUnarmored - steps, 0, kUnarmored);
    is_.saves.reserve(kSaveKinds);
    for (const SaveKind& kind : kSaves)
      is_.saves.push_back(within_reason(saving_throw(subject_, kind).total() + adjusted(kind.key)));
    is_.saves.push_back(is_.saves.front() - hardiness(subject_));
    is_.wisdom_saves = rules_.wisdom.at(subject_.scores.wis).modifier;
    is_.reaction = graceful ? dexterity.reaction : 0;
    is_.surprised = number("surprised").value_or(0);
  }

  void add_attacks() const {
    is_.hits_ac_10 = attack_row(who_).hits_ac_10;
    for (const Career& career : who_.careers) {
      if (!career.class_->more_attacks.empty()) is_.sweep = std::max(is_.sweep, career.level);
    }
    const std::vector<const Maneuver*> known = maneuvers_known(who_, who_.training);
    if (!is_animal(who_)) recruit_.add_maneuvers(known);
    for (const Attack& attack : attacks(subject_)) {
      attack.weapon != nullptr ? add_weapon(attack) : add_unarmed(attack, known);
    }
    if (is_animal(who_)) return;
    const bool strong = !who_.career(Calling::monk);
    const Strength& strength = strength_row(subject_);
    const int to_hit = (strong ? strength.to_hit : 0) - adjusted("thac0");
    const int bonus = strong ? strength.damage : 0;
    recruit_.add_fists(to_hit, bonus);
    if ((is_.moves & bits(Move::steel_cloth)) != 0) {
      Blow cloth = is_.blows.back();
      cloth.id = id_of(Move::steel_cloth);
      cloth.name = "steel cloth";
      cloth.kind = BlowKind::natural;
      cloth.martial = true;
      cloth.damage = cloth.large_damage = rules_.move[Move::steel_cloth].damage;
      recruit_.add_blow(std::move(cloth));
    }
    for (const auto& [item, count] : owned_) {
      const SpecialWeapon* special = row_like(rules_.special_weapons, item->id);
      if (special != nullptr && !special->ranges.empty())
        recruit_.add_grenade(*item, *special, count, is_.reaction - adjusted("thac0"));
    }
  }

  void add_powers() const {
    const Might might = might_of(subject_);
    recruit_.better_saves = !who_.is_split();
    for (const Held& held : features_) recruit_.add_feature(held, uses_left(subject_, held), might);
    if (may_fight_on(subject_)) is_.feats |= bits(Feat::last_stand);
    if (rules_.rulings.ki_points) {
      for (const KiPower* power : ki_powers(subject_)) recruit_.add_ki_power(*power, might);
      is_.ki_points = std::max(number("ki_points").value_or(0) - today_of(who_).ki_spent, 0);
    }
    for (const Running& each : today_of(who_).running) resume(each);
    add_up_powers(recruit_.now, is_);
    for (const Ware& ware : who_.goods.treasures) {
      const bool is_item =
          !ware.id.empty() && ware.base.empty() && row_like(rules_.exchange, ware.id) == nullptr;
      if (is_item) {
        is_.unused.push_back(ware.name);
      } else if (ware.plus && !ware.about.empty()) {
        is_.unused.push_back(ware.name + " (but for its numbers)");
      }
    }
  }

  void add_spells() const {
    for (const auto& [spell, count] : spells_ready(who_))
      is_.spells.push_back({spell->id, spell->name, spell->level, count});
    if (is_.spells.empty()) return;
    is_.spell_failure = number("spell_failure").value_or(0);
    is_.cannot_cast = casting_bar(who_, rules_).has_value();
  }

  void add_health() const {
    Fighter& now = recruit_.now;
    const Endurance body = endurance(subject_, within_reason(required("hp")));
    now.health = today_of(who_).health;
    is_.fragile = body.fragile;
    is_.first_wounds = now.health.wounds;
    is_.most_hp = now.full_hp = std::max(body.hp, 1);
    now.hp = now.full_hp + now.bonus.hp - now.health.wounds;
    if (now.health.vitality >= Vitality::dying) now.standing = Standing::down;
  }

 private:
  [[nodiscard]] std::optional<int> number(std::string_view key) const {
    const Value* value = sheet_.find(key);
    if (value == nullptr || value->blank) return std::nullopt;
    return within_reason(std::get<Sum>(value->content).wide_total());
  }
  [[nodiscard]] int required(std::string_view key) const {
    if (const auto known = number(key)) return *known;
    refuse("{} cannot fight while {} is blank. Fill in the sheet first.", sheet_.title, key);
  }
  // The GM's change to a number that the fight needs.
  [[nodiscard]] int adjusted(std::string_view key) const {
    static_cast<void>(required(key));
    return within_reason(sheet_.adjustment(key));
  }
  [[nodiscard]] int running(int Boost::* column) const {
    return boosted({who_, rules_}, column).total();
  }

  [[nodiscard]] int horse_move() const {
    int best = 0;
    for (const Mounts& each : stable(subject_)) {
      best = std::max(best, each.barding != nullptr ? barded_move(*each.steed, *each.barding)
                                                    : each.steed->move);
    }
    return best > 0 ? within_reason(best) : rules_.fight[FightFigure::horse_move].value;
  }

  void add_numbers(Blow& blow, const Attack& attack) const {
    const bool thrown = attack.ranged && attack.weapon->melee;
    const std::string key = "attack." + attack.with->id + (thrown ? ".thrown" : "");
    blow.rate = attack.rate;
    if (attack.extra.attacks > 0) blow.extra = attack.extra;
    blow.to_hit = attack.to_hit.total() + adjusted(key + ".to_hit") - adjusted("thac0");
    blow.bonus = attack.damage_bonus.total() + adjusted(key + ".damage");
    blow.by_strength = !attack.ranged && !who_.career(Calling::monk) && !is_animal(who_);
    const Career* kensai = who_.career(Calling::kensai);
    blow.chosen =
        kensai != nullptr && attack.weapon == who_.training.chosen_weapon && !is_animal(who_);
    if (!blow.chosen) return;
    blow.plus = rules_.kensai_bonuses.at(kensai->level).to_hit;
    blow.shameful = false;
  }

  void add_unarmed(const Attack& attack, const std::vector<const Maneuver*>& known) const {
    Blow blow{.id = attack.with->id,
              .name = is_animal(who_) ? "teeth and claws" : uncapitalized(attack.with->name),
              .damage = attack.damage,
              .large_damage = attack.large_damage};
    add_numbers(blow, attack);
    if (!is_animal(who_)) {
      const auto& style = static_cast<const Style&>(*attack.with);
      blow.kind = BlowKind::style;
      if (const std::optional<Sum> safest = armor_class_in_style(subject_)) {
        const int in_style = safest->total() + sheet_.adjustment("style_ac") + style.ac -
                             safest_style(who_.training)->ac;
        blow.guard = within_reason(std::max(armor_class(subject_).total() - in_style, 0));
      }
      for (const Maneuver* maneuver : known) {
        if (maneuver->fist.max() > attack.damage.max()) blow.first_damage = maneuver->fist;
      }
    }
    recruit_.add_blow(std::move(blow));
  }

  [[nodiscard]] bool has_shield() const {
    return std::ranges::any_of(who_.goods.worn,
                               [](const Lot<Armor>& it) { return it.item->area == Area::shield; });
  }

  // The proficiency names no weapon, so it goes with the first that is known.
  [[nodiscard]] bool draws_quickly(const Weapon& weapon) const {
    if (count_of(who_.training.specialties, weapon) > 0) return true;
    const Basket<Skill> skills = skills_known(who_, who_.training);
    const auto is_iaijutsu = [](const Lot<Skill>& it) {
      return it.item->id == id_of(FightFigure::iaijutsu);
    };
    const std::vector<const Weapon*> known = weapons_known(who_.training);
    const auto first = std::ranges::find_if(known, [&](const Weapon* it) {
      return it->melee && count_of(who_.training.specialties, *it) == 0;
    });
    return std::ranges::any_of(skills, is_iaijutsu) && first != known.end() && *first == &weapon;
  }

  void add_weapon(const Attack& attack) const {
    const Weapon& weapon = *attack.weapon;
    Blow blow = recruit_.armed_with(weapon, attack.ranged);
    add_numbers(blow, attack);
    const Edge edge = best_edge(subject_, weapon, blow.chosen);
    blow.plus = std::max(blow.plus, edge.plus);
    blow.flawed = edge.flawed;
    if (edge.property != nullptr) {
      blow.against_small = edge.property->against_small;
      blow.against_large = edge.property->against_large;
    }
    if (has_shield()) blow.guard = 0;
    if (!attack.ranged) {
      blow.by_class = !(weapon.ninja && who_.is_split());
      blow.quick = draws_quickly(weapon);
      return recruit_.add_blow(std::move(blow), &weapon, &weapon, count_of(owned_, weapon));
    }
    blow.ranges.assign(attack.ranges.begin(), attack.ranges.end());
    const Launcher launcher = weapon.missile->launcher;
    const Ammunition* usual = weapon.ammunition();
    if (usual == nullptr) {
      const bool spent = launcher == Launcher::hurled;
      return recruit_.add_blow(std::move(blow), nullptr, spent ? &weapon : nullptr,
                               count_of(owned_, weapon));
    }
    blow.fine = edge.of_quality;
    if (count_of(who_.training.specialties, weapon) > 0 && launcher != Launcher::other)
      blow.specialist = launcher;
    recruit_.add_blow(blow, &weapon, usual, count_of(owned_, *usual) * usual->bundle);
    add_other_loads(blow, weapon);
  }

  [[nodiscard]] bool shoots(const Weapon& launcher, const Ammunition& load) const {
    const SpecialWeapon* special = row_like(rules_.special_weapons, load.id);
    return &load == launcher.ammunition() ||
           (special != nullptr && special->instead_of == launcher.ammunition()->id);
  }

  static Blow loaded(Blow blow, const Ammunition& load, const std::string& name) {
    blow.id += '-' + load.id;
    blow.name += " with " + uncapitalized(name);
    if (!load.damage.none()) blow.damage = blow.large_damage = load.damage;
    if (!load.large_damage.none()) blow.large_damage = load.large_damage;
    return blow;
  }

  // `usual` is the launcher's blow with its usual ammunition.
  void add_other_loads(const Blow& usual, const Weapon& launcher) const {
    for (const Ammunition& load : rules_.ammunition) {
      const int stock = count_of(owned_, load) * load.bundle;
      if (stock > 0 && &load != launcher.ammunition() && shoots(launcher, load))
        recruit_.add_blow(loaded(usual, load, load.name), &launcher, &load, stock);
    }
    for (const Ware& ware : who_.goods.treasures) {
      const Ammunition* load = row_like(rules_.ammunition, ware.base);
      if (load == nullptr || !shoots(launcher, *load) || !why_unusable(ware, who_, rules_).empty())
        continue;
      const Edge edge = edge_of(ware, rules_);
      Blow blow = loaded(usual, *load, ware.name);
      blow.id += ware.plus ? "-magic" : "-of-quality";
      blow.to_hit += edge.to_hit() + (edge.of_quality ? 1 : 0);
      blow.bonus += edge.damage();
      blow.plus = std::max(blow.plus, edge.plus);
      recruit_.add_blow(std::move(blow), &launcher, &ware, ware.count);
    }
  }

  void resume(const Running& each) const {
    const auto power = std::ranges::find(is_.powers, row_of(each).id, &Power::id);
    if (power == is_.powers.end()) return;
    const auto at = power - is_.powers.begin();
    Fighter& now = recruit_.now;
    now.running |= bits(at);
    now.time_left.set(at, each.left);
    if (power->hefts.size() > 1) now.strength_roll = std::max(each.figure - power->dice.min(), 0);
    if (!each.against.empty())
      is_.warded = each.against == id_of(Morals::good) ? Morals::good : Morals::evil;
  }

  const Sheet& sheet_;
  const Character& who_;
  Character rested_;
  Subject subject_;
  const Rules& rules_;
  Recruit& recruit_;
  Profile& is_;
  Basket<Item> owned_;
  std::vector<Held> features_ = features(subject_);
};

}  // namespace

void enter_character(const Entry& entry, const Character& who, Recruit& recruit) {
  if (is_dead(who)) refuse("{} is dead, and cannot fight.", entry.sheet.title);
  const Draft draft(entry, who, recruit);
  draft.add_self();
  draft.add_defenses();
  draft.add_attacks();
  draft.add_powers();
  draft.add_spells();
  draft.add_health();
}

}  // namespace kiai::oa
