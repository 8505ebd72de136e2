#include "games/samurai/life.hpp"

#include "base/words.hpp"
#include "games/samurai/kao.hpp"
#include "rules/sheet.hpp"

namespace kiai::samurai {

Career& career_of(Samurai& samurai, const Rules& rules) {
  const int year = rules[PlayFig::first_year];
  if (!samurai.career) samurai.career = Career{.since = year, .year = year};
  return *samurai.career;
}

bool is_in_play(const Samurai& samurai, const Rules& /*rules*/) {
  return !samurai.career || (samurai.career->death.empty() && !samurai.career->succeeded);
}

bool give_check(Career& career, const Measure& measure) {
  if (measure.kind() == Quality::Kind::statistic) return false;
  if (measure.quality != nullptr) {
    if (has(career.checks, *measure.quality)) return false;
    career.checks.push_back(measure.quality);
    return true;
  }
  if (std::ranges::count(career.checked_passions, measure.name) > 0) return false;
  career.checked_passions.emplace_back(measure.name);
  return true;
}

void add_money(Samurai& samurai, std::int64_t amount) {
  if (amount == 0) return;
  const int had = samurai.money.value_or(0);
  if (amount > kMostMoney - had || amount < -kMostMoney - had) {
    refuse("A samurai's purse holds at most {} librae.", with_commas(kMostMoney));
  }
  samurai.money = had + static_cast<int>(amount);
}

Life::Life(Scene& in, Samurai& samurai, const Rules& in_force)
    : scene(in),
      play(in.play),
      who(samurai),
      rules(in_force),
      career(career_of(samurai, in_force)),
      scores_(Scores::of(samurai, in_force)) {}

int Life::operator[](const Measure& measure) const {
  if (measure.quality == nullptr) {
    return who.other_passions[measure.other].count +
           scene.adjustment(fmt::format("other_passion.{}", measure.other + 1));
  }
  const Quality& quality = *measure.quality;
  const Trait* other = opposite_of(quality);
  const int moved = other != nullptr ? scene.adjustment(other->key) : 0;
  return (moved != 0 ? other_side(scores_[*other] + moved) : scores_[quality]) +
         scene.adjustment(quality.key);
}

bool Life::knows(const Measure& measure) const {
  return measure.quality == nullptr || who.is_known(*measure.quality);
}

void Life::require(const Measure& measure) const {
  if (knows(measure)) return;
  refuse("This needs {}, which the paper left blank. Fill it in first.", measure.name);
}

Body Life::body() const {
  const Life& self = *this;
  return {self[Stat::siz], self[Stat::dex], self[Stat::str], self[Stat::con]};
}

int Life::kao() const { return kao_now(who, rules).total() + scene.adjustment("kao"); }

bool Life::has_bushido() const {
  const auto value = [&](const Quality& quality) { return (*this)[quality]; };
  const auto is_blank = [&](const Trait& trait) { return trait.bushido && !knows(trait); };
  return std::ranges::none_of(rules.traits, is_blank) &&
         bushido_total(value, rules).total() + scene.adjustment("bushido_total") >=
             rules[Fig::bushido_total];
}

bool Life::is_devout() const {
  const auto value = [&](const Quality& quality) { return knows(quality) ? (*this)[quality] : 0; };
  return scene.knows("religion") && short_of_devotion(value, *who.religion, rules) == 0;
}

bool Life::is_blessed(Blessing with) const { return who.religion->blessing == with && is_devout(); }

bool Life::is_bedridden() const {
  return std::ranges::any_of(rules.statistics, [&](const Statistic& each) {
    return knows(each) && (*this)[each] <= rules[PlayFig::bedridden];
  });
}

std::vector<Measure> Life::measures(std::initializer_list<Quality::Kind> kinds) const {
  std::vector<Measure> all;
  for (const Quality* quality : rules.qualities) {
    if (std::ranges::count(kinds, quality->kind) > 0) all.emplace_back(*quality);
  }
  if (std::ranges::count(kinds, Quality::Kind::passion) == 0) return all;
  for (std::size_t i = 0; const Unlisted& each : who.other_passions) all.emplace_back(each, i++);
  return all;
}

Measure Life::choose(const Ask& ask, std::initializer_list<Quality::Kind> kinds) {
  const std::vector<Measure> all = measures(kinds);
  const auto option = [&](int i) {
    return all[i].quality != nullptr ? Option::of(*all[i].quality)
                                     : Option{all[i].name, all[i].name};
  };
  const auto weight = [&](int i) { return knows(all[i]) ? (*this)[all[i]] + 1 : 0; };
  return all[play.choose(ask, Options{static_cast<int>(all.size()), option}, {.weight = weight})];
}

Check Life::roll(const Ask& ask, const Measure& measure, int modifier) {
  require(measure);
  const int plain = (*this)[measure];
  const int felt = in_mood(plain, measure.quality, career.mood);
  const Check check = roll_check(play, ask, felt + modifier);
  std::vector<std::string> terms = {std::to_string(plain)};
  if (felt != plain) terms.push_back(as_bonus(felt - plain) + ' ' + id_of(career.mood->feeling));
  if (modifier != 0) terms.push_back(as_bonus(modifier) + " modifier");
  scene.tell("{} {}{}, roll {}: {}.", measure.name, check.value,
             terms.size() > 1 ? " (" + join(terms) + ')' : "", check.die, name_of(check.result()));
  return check;
}

void Life::change(const Measure& measure, int by, std::string_view why) {
  const int before = (*this)[measure];
  if (measure.quality == nullptr) {
    int& value = who.other_passions[measure.other].count;
    value = std::clamp(value + by, 1, kMostInLot);
  } else {
    const Quality& quality = *measure.quality;
    auto found = std::ranges::find(career.changes, &quality, &Change::quality);
    if (found == career.changes.end()) found = career.changes.insert(found, {&quality});
    // No value is taken below 0, nor to where a file could not hold it.
    if (knows(measure)) by = std::max(by, -scores_[quality]);
    by = std::clamp(found->by + by, -kMostValue, kMostValue) - found->by;
    found->by += by;
    scores_.add(quality, by, Scores::Origin::play);
  }
  if (knows(measure)) {
    scene.tell("{} {} → {} ({}).", measure.name, before, (*this)[measure], why);
  } else {
    scene.tell("{} {:+} ({}).", measure.name, by, why);
  }
}

void Life::earn_check(const Measure& measure) {
  if (give_check(career, measure)) scene.tell("{} earns an experience check.", measure.name);
}

void Life::gain_kao(int amount, std::string_view why) {
  if (amount <= 0) return;
  if (amount > kMostKao - career.kao) {
    refuse("Nobody earns more than {} Kao in play.", with_commas(kMostKao));
  }
  const int before = kao();
  career.kao += amount;
  if (who.knows_kao()) {
    scene.tell("Kao {} → {} ({}).", with_commas(before), with_commas(before + amount), why);
  } else {
    scene.tell("Kao {:+} ({}).", amount, why);
  }
}

void Life::lose_statistics(int rolls, std::string_view cause) {
  for (int i = 1; i <= rolls && is_alive(); ++i) {
    const Loss& loss = play.roll_on({"loss", i, "Statistics Lost"}, rules.statistics_lost);
    if (!loss.stat) {
      scene.tell("No statistic is lost (Statistics Lost).");
      continue;
    }
    const Statistic& statistic = rules.statistic[*loss.stat];
    const bool was_bedridden = is_bedridden();
    change(statistic, -1, "Statistics Lost");
    if (knows(statistic) && (*this)[statistic] <= 0) return die(cause);
    if (!was_bedridden && is_bedridden()) record(name() + " became bedridden.");
  }
}

void Life::die(std::string_view cause) {
  career.death = cause;
  career.mood.reset();
  const std::string age = scene.knows("age") ? fmt::format(", aged {}", who.age) : "";
  record(fmt::format("{} died {}{}.", who.name.str(), cause, age));
  if (!who.has_kin()) return;
  Person& self = who.kin->family.people[who.kin->self];
  self.dead = true;
  self.died = career.year;
  self.about = fmt::format("Died {}", cause);
}

void Life::record(std::string sentence) {
  auto& chronicle = career.chronicle;
  if (!chronicle.empty() && chronicle.back().year == career.year) {
    chronicle.back().text += ' ' + sentence;
  } else {
    if (std::ssize(chronicle) > kMostYears) chronicle.erase(chronicle.begin());
    chronicle.push_back({career.year, sentence});
  }
  scene.tell(std::move(sentence));
}

}  // namespace kiai::samurai
