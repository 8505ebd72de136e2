#include "games/oa/boosts.hpp"
#include "games/oa/combat.hpp"
#include "games/oa/fighters.hpp"

// Features, Ki powers and maneuvers as what a fighter can call on.
namespace kiai::oa {
namespace {

Heft heft_of(const Rules& rules, Might own, Might raised) {
  const Strength& before = strength_row(rules, own);
  const Strength& after = strength_row(rules, raised);
  return {std::max(after.to_hit - before.to_hit, 0), std::max(after.damage - before.damage, 0)};
}

Bonus bonus_of(const Boost& boost, int times) {
  return {.attacks = boost.attacks * times,
          .to_hit = boost.to_hit * times,
          .damage = boost.damage * times,
          .ac = boost.ac * times,
          .hp = boost.hp * times,
          .initiative = boost.initiative * times,
          .move = boost.move * times,
          .saves = boost.saves * times,
          .magic_saves = boost.magic_saves * times,
          .warded_saves = boost.warded_saves * times};
}

// A bushi's kiai.
void add_levels(Power& power, const Held& held, int levels, bool better_saves) {
  const Class& cls = *held.feature->class_;
  const Combat& own = cls.combat->at(held.level);
  const Combat& raised = cls.combat->at(held.level + levels);
  const auto halves = [&](int level) {
    const Rate rate = melee_rate({&cls, level}, /*specialist=*/false);
    return 2 * rate.attacks / rate.rounds;
  };
  power.bonus.matrix = own.hits_ac_10 - raised.hits_ac_10;
  power.bonus.halves = halves(held.level + levels) - halves(held.level);
  power.dice = borrowed_hit_dice(held, levels);
  power.saves.reserve(kSaveKinds);
  for (const SaveKind& kind : kSaves)
    power.saves.push_back(better_saves ? own.*kind.number - raised.*kind.number : 0);
  power.saves.push_back(power.saves.front());
}

}  // namespace

void Recruit::add_maneuvers(const std::vector<const Maneuver*>& known) {
  const std::vector<std::string>& ids = ids_of<Move>();
  for (const Maneuver* maneuver : known) {
    const auto id = std::ranges::find(ids, maneuver->id);
    if (id == ids.end()) {
      is.unused.push_back(maneuver->name);
      continue;
    }
    const auto move = static_cast<Move>(id - ids.begin());
    is.moves |= bits(move);
    if (move != Move::speed) continue;
    add_power({.id = maneuver->id,
               .name = maneuver->name,
               .about = maneuver->about,
               .feat = Feat::speed,
               .uses = 1,
               .lasts = rules.move[move].value});
  }
}

int Recruit::add_power(Power power) {
  if (is.powers.size() == Tally::kSize) {
    is.unused.push_back(power.name);
    return kNobody;
  }
  is.feats |= bits(power.feat);
  is.powers.push_back(std::move(power));
  return static_cast<int>(is.powers.size()) - 1;
}

int Recruit::add_feature(const Held& held, int uses, Might might) {
  const Feature& feature = *held.feature;
  const FightFeature* row = row_like(rules.fight_features, feature.id);
  const Boost* boost = boost_of(rules, feature);
  const bool runs = boost != nullptr && boost->rounds > 0;
  const Feat feat = row != nullptr ? row->feat : runs ? Feat::kiai : Feat::left_out;
  if (feat == Feat::left_out) {
    if (row != nullptr || (!feature.pack.empty() && feature.effect == Effect::none))
      is.unused.push_back(feature.name);
    return kNobody;
  }
  if (feat == Feat::back_protection) is.back_protection = held.figure();
  if (feat == Feat::backstab) is.backstab = rules.ninja_talents.at(held.level).backstab;
  if (feat == Feat::assassination) is.assassination = rules.assassination.at(held.level).chances;
  is.feats |= bits(feat);
  if (feat < Feat::kiai) return kNobody;

  Power power{feature.id, feature.name, fill_in(feature.about, held.figure()), feat};
  power.figure = held.figure();
  if (feature.uses) power.uses = uses;
  if (feature.ki && feature.class_) power.school = feature.class_->calling;
  if (boost == nullptr) return add_power(std::move(power));
  power.whole_day = boost->whole_day;
  power.lasts = boost->rounds;
  power.halves = boost->halves;
  power.bonus = bonus_of(*boost, 1);
  if (!runs) power.dice = boost->heals;
  if (boost->levels > 0 && feature.class_) add_levels(power, held, boost->levels, better_saves);
  if (boost->might > 0) power.hefts = {heft_of(rules, might, at_least(might, boost->might))};
  return add_power(std::move(power));
}

void Recruit::add_ki_power(const KiPower& power, Might might) {
  constexpr int kMostFaces = 100;
  const int figure = power.figure ? std::clamp(power.figure->at(is.level), 0, kMostFigure) : 1;
  Power made{power.id, power.name, fill_in(power.about, figure), Feat::meditated};
  made.lasts = std::max(power.duration.at(is.level), 1);
  made.by_strikes = power.unit == "strike";
  if (const Boost* boost = boost_of(rules, power)) made.bonus = bonus_of(*boost, figure);
  made.dice = power.strength;
  const int faces = power.strength.none() ? 0 : power.strength.max() - power.strength.min() + 1;
  made.hefts.resize(std::min(faces, kMostFaces));
  for (int roll = power.strength.min(); Heft & heft : made.hefts)
    heft = heft_of(rules, might, with_strength_power(might, roll++));
  add_power(std::move(made));
}

}  // namespace kiai::oa
