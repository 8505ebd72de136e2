#include "games/touhou/casting.hpp"

#include "base/words.hpp"
#include "games/touhou/derived.hpp"
#include "games/touhou/limits.hpp"
#include "games/touhou/review.hpp"

namespace kiai::touhou {
namespace {

bool is_power(const Spell& spell) { return among(spell.lists, SpellList::psionic); }

int base_dc(const Spellbook::Known& known) {
  return known.version != nullptr ? known.version->dc() : known.spell->dc;
}

Bar bar_cost(const Spell& spell, int cost, int left) {
  if (cost <= left) return std::nullopt;
  return Finding{&law::kEnergy, {"{} costs {} energy, and she has {}", spell.name, cost, left}};
}

class Caster {
 public:
  Caster(Scene& scene, Character& who, const Spellbook::Known& known, const Rules& rules)
      : scene_(scene),
        play_(scene.play),
        who_(who),
        known_(known),
        spell_(*known.spell),
        rules_(rules),
        build_(as_she_stands(scene, who, rules)),
        energy_(scene.number("ep") - condition_of(who).ep_spent),
        level_(level()) {}

  Potency cast_for_energy() {
    const int dc = base_dc(known_) + adjustment(".dc");
    const int most = known_.by == nullptr ? 0 : most_augments(spell_, dc, level_, rules_);
    const int augments = ask_augments(most);
    if (augments > most) {
      play_.require(Finding{&law::kEnergy,
                            {"At manifester level {}, {} can be augmented {} times, not {}", level_,
                             spell_.name, most, augments}});
    }
    const int cost = energy_cost(dc, rules_) + adjustment(".ep") + augments * spell_.augment;
    play_.require(bar_cost(spell_, cost, energy_));
    ask_surge();
    if (known_.version != nullptr) {
      for (const auto& [feat, count] : known_.version->feats) {
        if (build_.ranks(*feat) > 0) alter(with_ranks(*feat, count));
      }
    }
    announce(augments);
    spend_energy(scene_, who_, std::max(cost, 0), rules_);
    return {.works = true, .level = level_, .altered = altered_};
  }

  Potency cast_against_drain() {
    Attempt attempt{.dc = spell_.dc + adjustment(".dc")};
    attempt.dc += ask_metamagic();
    const int augments = ask_augments(0);
    attempt.dc += augments * spell_.augment;
    ask_surge();
    attempt.overreached = augments > level_;
    const auto covers = [&](auto& lot) { return as<Domain>(*lot.item).motif == spell_.motif; };
    attempt.half_drain = std::ranges::any_of(build_.held(Aisle::domain), covers);
    int help = count_of(who_.mastered, spell_) * rules_[Figure::mastery_bonus];
    help += ask_aids();
    help += ask_talisman();
    help += play_.pinned_number("modifier", {-100, 100}).value_or(0);
    const std::string key = "casting." + known_.by->id;
    attempt.drain_bonus = scene_.number(key + ".drain") + help;
    attempt.control_bonus = scene_.number(key + ".control") + help;
    announce(augments);
    const Boost boost = ask_boost(scene_, who_, rules_, /*long_term=*/true);
    attempt.drain_bonus += boost.bonus;
    const Cast result = cast(play_, attempt, rules_);
    tell_checks(result, attempt);
    pay(result);
    if (result.failure != nullptr) suffer_failure(*result.failure);
    const bool feeble = result.failure != nullptr && result.failure->feeble;
    return {result.works, feeble ? 1 : level_, feeble, altered_};
  }

 private:
  [[nodiscard]] int level() const {
    if (known_.by != nullptr) return scene_.number("casting." + known_.by->id + ".level");
    return std::max(build_.level / std::max(who_.race->levels_per_innate, 1), 1);
  }

  // The GM's, to a number of this spell on the sheet.
  [[nodiscard]] int adjustment(const char* step) const {
    if (known_.version != nullptr)
      return scene_.adjustment(
          fmt::format("metamagic.{}{}", known_.version - who_.metamagic.data() + 1, step));
    return scene_.adjustment((known_.by != nullptr ? "spell." : "racial.") + spell_.id + step);
  }

  [[nodiscard]] Ability ability() const {
    if (known_.by != nullptr) return casting_ability(build_, *known_.by->casting);
    return is_power(spell_) ? Ability::int_ : Ability::cha;
  }

  void alter(std::string metamagic) {
    altered_ = true;
    extras_.push_back(std::move(metamagic));
  }

  int ask_augments(int affordable) {
    if (spell_.augment <= 0 ||
        (affordable == 0 && !is_dynamic(known_) && !play_.is_pinned("augments")))
      return 0;
    return play_.number({"augments", {"Augmentations, at {} each", spell_.augment}}, {0, 100}, 0);
  }

  void ask_surge() {
    const int ranks = is_power(spell_) ? ranks_of(build_, Knack::wild_surge) : 0;
    const bool spent = condition_of(who_).surged;
    if (ranks == 0 || (spent && !play_.is_pinned("surge"))) return;
    if (!play_.confirm({"surge", "Use today's Wild Surge?"}, 0)) return;
    if (spent) play_.require(Finding{&law::kUses, "Wild Surge is spent until she has slept"});
    condition_to_change(who_).surged = true;
    surge_ = ranks;
    level_ += ranks;
    extras_.emplace_back("a Wild Surge");
  }

  // Returns what it adds to the DC.
  int ask_metamagic() {
    std::vector<const Feat*> feats = metamagic_feats(rules_);
    const auto lacks = [&](const Feat* feat) { return build_.ranks(*feat) == 0; };
    if (!play_.is_pinned("metamagic")) std::erase_if(feats, lacks);
    if (feats.empty()) return 0;
    const auto review = [&](const Basket<Feat>& basket) {
      Review result;
      for (const auto& [feat, count] : basket) {
        if (lacks(feat))
          result.findings.add(law::kPrerequisite, {"She does not have {}", feat->name});
        if (count > 1) result.findings.add(law::kChoices, {"{} applies only once", feat->name});
      }
      return result;
    };
    int dc = 0;
    for (const auto& [feat, count] : play_.pick<Feat>("metamagic", {feats, review})) {
      dc += feat->metamagic * std::min(count, 10);
      alter(fmt::format("{} (DC {:+})", feat->name, feat->metamagic));
    }
    return dc;
  }

  int ask_aids() {
    const auto offers = rows_of<CastingAid>(rules_.casting_aids);
    const auto is_body = [](auto& lot) { return lot.item->body; };
    const auto review = [&](const Basket<CastingAid>& basket) {
      Review result;
      for (const auto& [aid, count] : basket) {
        if (count > aid->most)
          result.findings.add(law::kChoices, {"{} stops at {}", aid->name, aid->most});
      }
      if (energy_ <= 0 && std::ranges::none_of(basket, is_body))
        result.findings.add(law::kEnergy,
                            "With no energy left, she can cast only by investing her body");
      return result;
    };
    const auto suggest = [&](Basket<CastingAid>& basket, Chance&) {
      const auto body = std::ranges::find_if(offers, &CastingAid::body);
      if (energy_ <= 0 && body != offers.end() && count_of(basket, **body) == 0)
        add_to(basket, **body);
    };
    int bonus = 0;
    for (const auto& [aid, count] :
         play_.pick<CastingAid>({"aids", "What helps the casting"}, {offers, review, suggest})) {
      const int gives = aid->bonus * std::min(count, 100);
      bonus += gives;
      save_bonus_ += aid->save_dc;
      focus_ = focus_ || aid->focus;
      by_body_ = by_body_ || aid->body;
      extras_.push_back(fmt::format("{} ({:+})", uncapitalized(aid->name), gives));
    }
    return bonus;
  }

  // kiai does not know the school of a converted spell, so there it takes the player's word.
  int ask_talisman() {
    std::vector<const Item*> held = {nullptr};
    for (const Item& item : who_.items) {
      if (item.type->design == Design::talisman) held.push_back(&item);
    }
    if (held.size() == 1) return 0;
    std::vector<std::string> ids = {"none"};
    for (std::size_t i = 1; i < held.size(); ++i) ids.push_back(std::to_string(i));
    const auto option = [&](int i) {
      return i == 0 ? Option{ids[0]} : Option{ids[i], held[i]->name};
    };
    const auto fits = [&](int i) { return i > 0 && spell_.school.starts_with(held[i]->school); };
    const auto bar = [&](int i) -> Bar {
      if (i == 0 || spell_.school.empty() || fits(i)) return std::nullopt;
      return Finding{
          &law::kItem,
          {"The talisman is for {}, and {} is {}", held[i]->school, spell_.name, spell_.school}};
    };
    const auto rank = [&](int i) { return fits(i) ? 2 + held[i]->bonus : i == 0 ? 1 : 0; };
    const Item* talisman = held[play_.choose({"talisman", "A talisman of the spell's school"},
                                             Options{static_cast<int>(held.size()), option},
                                             {.bar = bar, .rank = rank})];
    if (talisman == nullptr) return 0;
    extras_.push_back(talisman->name);
    std::vector<const Feat*> feats;
    feats.reserve(talisman->metamagic.size());
    for (const auto& lot : talisman->metamagic) feats.push_back(lot.item);
    if (!feats.empty())
      alter(play_.choose({"talisman_effect", "The talisman's metamagic"}, feats).name +
            " at no higher DC");
    return talisman->bonus;
  }

  void announce(int augments) {
    if (spell_.augment > 0 && augments + surge_ > 0)
      extras_.push_back(counted(augments + surge_, "augmentation"));
    const bool known = known_.by != nullptr ? knows_casting_ability(build_, *known_.by->casting)
                                            : build_.knows(ability());
    const int save = save_dc(spell_, rules_).total() + build_.modifier(ability()) + save_bonus_ +
                     adjustment(".save_dc");
    scene_.tell("{} {} {} at level {}, save DC {}{}{}.", who_.name,
                is_power(spell_) ? "manifests" : "casts", spell_.name, level_,
                known ? std::to_string(save) : "?", extras_.empty() ? "" : ", with ",
                list_of(extras_));
  }

  void tell_checks(const Cast& result, const Attempt& attempt) {
    tell_check(scene_, "Drain check", result.drain);
    const int margin = result.drain.margin();
    scene_.tell("Drain: {} on {}{}{}, so {}.", result.rolled,
                rules_.drain.at(attempt.dc).roll.str(),
                margin < 0                            ? ", doubled"
                : margin >= rules_[Rate::wide_margin] ? ", halved"
                                                      : "",
                attempt.half_drain ? ", halved by her domain" : "", result.cost);
    if (result.control) tell_check(scene_, "Control check", *result.control);
    if (!result.control && !result.drain.passed)
      scene_.tell("It was augmented past her manifester level, and control is lost at once.");
  }

  void pay(const Cast& result) {
    const int cost = std::max(result.cost, 0);
    if (by_body_ || condition_of(who_).fatigue == Fatigue::exhausted) {
      hurt(scene_, who_, cost, Harm::normal, rules_);
    } else {
      spend_energy(scene_, who_, cost, rules_);
    }
    if (result.tiring) {
      Condition& now = condition_to_change(who_);
      scene_.tell(tire(now) ? fmt::format("She faints for {}.", counted(cost, "round"))
                            : fmt::format("She is {}.", id_of(now.fatigue)));
    }
    if (surge_ == 0 || result.drain.passed) return;
    scene_.tell(
        "Psychic enervation costs {} more energy, and dazes her for {}.", surge_,
        counted(play_.roll({"dazed", "Rounds dazed"}, d(rules_[Rate::enervation_die])), "round"));
    spend_energy(scene_, who_, surge_, rules_);
  }

  void suffer_failure(const Hazard& failure) {
    scene_.tell("Control failure, {}: {}", failure.name, failure.about);
    if (failure.needs_focus && !focus_) return scene_.tell("She used no focus, and is unhurt.");
    if (!failure.ability_damage.none())
      damage_ability(scene_, who_, ability(),
                     std::max(play_.roll("ability_damage", failure.ability_damage), 0), rules_);
    suffer(scene_, who_, failure, rules_);
  }

  Scene& scene_;
  Play& play_;
  Character& who_;
  const Spellbook::Known& known_;
  const Spell& spell_;
  const Rules& rules_;
  const Build build_;
  const int energy_;
  int level_;
  int surge_ = 0;
  int save_bonus_ = 0;
  bool focus_ = false;
  bool by_body_ = false;
  bool altered_ = false;
  std::vector<std::string> extras_;  // what it is cast with, for the story
};

}  // namespace

std::vector<Spellbook::Known> repertoire(const Build& build) {
  std::vector<Spellbook::Known> all = Spellbook(build).known;
  for (const auto& lot : build.who.innate_spells) all.push_back({lot.item, nullptr});
  return all;
}

bool is_dynamic(const Spellbook::Known& known) {
  return known.by != nullptr && known.by->casting->dynamic();
}

Bar bar_energy(const Spellbook::Known& known, const Build& build, int energy_left) {
  if (is_dynamic(known)) return std::nullopt;
  return bar_cost(*known.spell, energy_cost(base_dc(known), build.rules), energy_left);
}

Potency cast_spell(Scene& scene, Character& who, const Spellbook::Known& known,
                   const Rules& rules) {
  Caster caster(scene, who, known, rules);
  return is_dynamic(known) ? caster.cast_against_drain() : caster.cast_for_energy();
}

}  // namespace kiai::touhou
