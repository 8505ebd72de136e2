#include "base/words.hpp"
#include "games/oa/abilities.hpp"
#include "games/oa/birth.hpp"
#include "games/oa/boosts.hpp"
#include "games/oa/checks.hpp"
#include "games/oa/combat.hpp"
#include "games/oa/day_rules.hpp"
#include "games/oa/honor.hpp"
#include "games/oa/limits.hpp"
#include "games/oa/living.hpp"
#include "games/oa/money.hpp"
#include "games/oa/spells.hpp"
#include "games/oa/training.hpp"

namespace kiai::oa {
namespace {

// " (+4 soft ground, -6 poor light)"
std::string terms_text(const Sum& sum) {
  std::vector<std::string> parts;
  parts.reserve(sum.terms().size());
  for (const Term& term : sum.terms())
    parts.push_back(fmt::format("{:+} {}", term.amount, term.reason.str()));
  return parts.empty() ? "" : " (" + join(parts) + ')';
}

bool is_a(const Character& who, std::string_view id) {
  return (who.spirit && who.spirit->id == id) ||
         std::ranges::any_of(who.careers, [&](const Career& it) { return it.class_->id == id; });
}

bool can_hold(Scene& scene, const Subject& subject, const Circumstance& row) {
  const Character& who = subject.who;
  if (!row.only.empty() && !is_a(who, row.only)) return false;
  if (row.mastered && std::ranges::count(mastered_elements(subject), *row.mastered) == 0)
    return false;
  if (row.bearing == Bearing::warded) return boosted(subject, &Boost::warded_saves).total() != 0;
  if (row.bearing == Bearing::kin) return who.birth.clan || belongs_to_gang(who);
  return row.honor == 0 ||
         (base_honor(who) && scene.knows("honor") && scene.number("honor") >= row.honor);
}

Review review_circumstances(const Basket<Circumstance>& chosen) {
  constexpr int kMostRepeats = 100;
  Review review;
  for (const auto& [row, count] : chosen) {
    if (count > (row->repeats ? kMostRepeats : 1))
      review.findings.add(kCircumstances, {"{} cannot count {} times", row->name, count});
    for (const auto& [other, times] : chosen) {
      if (other < row && !row->group.empty() && other->group == row->group)
        review.findings.add(kCircumstances, {"It is either {} or {}", other->id, row->id});
    }
  }
  return review;
}

int tribe_reaction(Scene& scene, const Subject& subject) {
  const Table<Charisma>& table = subject.rules.charisma;
  const int cha = scene.number("cha");
  return table.at(cha + subject.who.outward().level).reaction - table.at(cha).reaction;
}

// Adds what bears on a roll to `bonus`. `chance` is what a circumstance may halve.
void add_circumstances(Sum& bonus, Scene& scene, const Subject& subject, std::string_view roll,
                       int chance = 0) {
  std::vector<const Circumstance*> offers;
  for (const Circumstance& row : subject.rules.circumstances) {
    if (row.roll == roll && can_hold(scene, subject, row)) offers.push_back(&row);
  }
  const auto review = [](const Basket<Circumstance>& it) { return review_circumstances(it); };
  const Basket<Circumstance> chosen =
      offers.empty() ? Basket<Circumstance>()
                     : scene.play.pick("circumstances", Shop<Circumstance>{offers, review});
  for (const auto& [row, count] : chosen) {
    int amount = row->modifier * count + (row->value.empty() ? 0 : scene.number(row->value));
    if (row->bearing == Bearing::kin)
      amount +=
          family_reaction({scene.number("honor"), scene.number("family_honor")}, subject.rules);
    if (row->bearing == Bearing::tribe) amount += tribe_reaction(scene, subject);
    if (row->bearing == Bearing::warded) amount += boosted(subject, &Boost::warded_saves).total();
    if (row->bearing == Bearing::halves) {
      amount -= chance - chance / 2;
      chance /= 2;
    }
    bonus.add(amount, uncapitalized(row->name));
  }
  bonus.add(ask_modifier(scene.play), "by the GM");
}

constexpr std::string_view kBendBars = "bend-bars";
constexpr std::string_view kOpenDoors = "open-doors";

// A proficiency, a class skill, or a feat of Strength that anyone may try.
struct Exploit {
  std::string id;
  std::string_view name;
  const Skill* skill = nullptr;
};

// What the character knows comes first.
std::vector<Exploit> feats(const Subject& subject) {
  std::vector<Exploit> all;
  for (Talent& talent : talents(subject)) {
    std::ranges::replace(talent.key, '_', '-');
    all.push_back({std::move(talent.key), talent.name});
  }
  const Basket<Skill> known = skills_known(subject.who, subject.who.training);
  for (const bool has_it : {true, false}) {
    for (const Skill* skill : subject.rules.skills) {
      if (skill->base > 0 && (count_of(known, *skill) > 0) == has_it)
        all.push_back({skill->id, skill->name, skill});
    }
    if (!has_it) continue;
    all.push_back({std::string(kBendBars), "Bend bars"});
    all.push_back({std::string(kOpenDoors), "Open doors"});
  }
  return all;
}

Bar metal_bar(const Subject& subject, const Exploit& feat) {
  const MetalLimit* limit = row_like(subject.rules.metal_limits, feat.id);
  const auto is_own = [&](const std::string& id) { return is_a(subject.who, id); };
  if (limit == nullptr || std::ranges::none_of(limit->classes, is_own)) return std::nullopt;
  for (const auto& [armor, count] : subject.who.goods.worn) {
    if (armor->metal && armor->area != Area::head && std::ranges::count(limit->but, armor->id) == 0)
      return Finding{&kArmor, {"{} is not possible in {}, which is metal", limit->name, armor->id}};
  }
  return std::nullopt;
}

void check_proficiency(Scene& scene, const Subject& subject, const Skill& skill) {
  const int needed = proficiency_needs(scene, subject.who, skill);
  Sum bonus;
  add_circumstances(bonus, scene, subject, skill.id);
  const Trial trial =
      try_proficiency(scene.play, {"roll", std::string_view(skill.name)}, needed - bonus.total());
  const char* graded = trial.passed ? "Superior work" : "Ordinary work";
  const char* tried = trial.passed ? "Success" : "Failure";
  scene.tell("{}: rolled {}, needing {}{}. {}.", skill.name, trial.roll, trial.target,
             terms_text(bonus), skill.always_rolled ? tried : graded);
  if (trial.passed && skill.id == "tracking")
    scene.tell("The trail can be followed at {}% of normal speed.",
               25 * tracking_speed(trial.target));
}

int chance_of(Scene& scene, const Subject& subject, const Exploit& feat) {
  if (feat.id == kBendBars) {
    // A running power may have raised Strength, which the sheet's own number leaves out.
    const Subject strong = adjusted(scene, subject.who, subject.rules);
    return scene.number("bend_bars") + strength_now(strong).bend_bars -
           strength_row(strong).bend_bars;
  }
  std::string key = "skill." + feat.id;
  std::ranges::replace(key, '-', '_');
  return scene.number(key);
}

void check_talent(Scene& scene, const Subject& subject, const Exploit& feat) {
  constexpr int kNoticed = 95;
  const int chance = chance_of(scene, subject, feat);
  Sum bonus;
  add_circumstances(bonus, scene, subject, feat.id, chance);
  const Trial trial = try_chance(scene.play, {"roll", feat.name}, chance + bonus.total());
  scene.tell("{}: rolled {} against {}%{}. {}.", feat.name, trial.roll, trial.target,
             terms_text(bonus), trial.passed ? "Success" : "Failure");
  if (feat.id == "cut-purse" && trial.roll >= kNoticed) scene.tell("The attempt is noticed.");
}

// Table 2 has "2 in 6", or "4 in 6 (locked 1 in 6)".
void force_door(Scene& scene, const Character& who, const Rules& rules) {
  constexpr int kMostSides = 100;
  scene.require_known("str");
  const Strength& row = strength_now(adjusted(scene, who, rules));
  std::vector<int> figures;
  for (const std::string_view word : split(row.open_doors, " ()")) {
    if (const auto figure = to_integer(word))
      figures.push_back(static_cast<int>(std::clamp<std::int64_t>(*figure, 0, kMostSides)));
  }
  if (figures.size() < 2) refuse_row(row, R"(open_doors must read like "2 in 6")");
  const bool locked = scene.play.confirm({"locked", "Is it locked, barred or held by magic?"}, 0);
  const std::size_t at = locked ? 2 : 0;
  if (figures.size() < at + 2) return scene.tell("This Strength cannot force a locked door.");
  const int sides = std::max(figures[at + 1], 2);
  const int chance = figures[at] + ask_modifier(scene.play);
  const int roll = scene.play.roll({"roll", "Open doors"}, d(sides));
  const char* failure = locked ? "It holds, and there is no second try" : "It holds for now";
  scene.tell("Open doors: rolled {} against {} in {}. {}.", roll, chance, sides,
             roll <= chance ? "It opens" : failure);
}

void check(Scene& scene, Character& who, const Rules& rules) {
  const Subject subject(who, rules);
  const std::vector<Exploit> all = feats(subject);
  const auto option = [&](int i) {
    return all[i].skill != nullptr ? Option::of(*all[i].skill) : Option{all[i].id, all[i].name};
  };
  const auto bar = [&](int i) {
    return all[i].skill != nullptr ? proficiency_bar(who, *all[i].skill)
                                   : metal_bar(subject, all[i]);
  };
  const auto weight = [&](int i) {
    return all[i].id == kBendBars || all[i].id == kOpenDoors ? 0 : 1;
  };
  const Exploit& feat = all[scene.play.choose(
      "skill", Options{static_cast<int>(all.size()), option}, {.bar = bar, .weight = weight})];
  if (feat.skill != nullptr) return check_proficiency(scene, subject, *feat.skill);
  if (feat.id == kOpenDoors) return force_door(scene, who, rules);
  check_talent(scene, subject, feat);
}

BOOST_DEFINE_ENUM_CLASS(Peril, death, poison, petrify, wand, breath, spell)

void save(Scene& scene, Character& who, const Rules& rules) {
  const Subject subject(who, rules);
  const Peril peril = scene.for_all([&] { return scene.play.choose<Peril>("against"); });
  const bool as_death = peril == Peril::poison && hardiness(subject) == 0;
  const int needed = scene.number("save." + id_of(as_death ? Peril::death : peril));
  Sum bonus;
  add_circumstances(bonus, scene, subject, "save");
  const bool awake = !bar_if_down(who, rules);
  // One who has ki for before the roll and after it is asked once.
  const auto calm = awake ? offer_ki(scene, who, rules, UsedOn::before_save) : std::nullopt;
  if (calm) bonus.add(boost_of(rules, *calm->feature)->saves, "ki");
  const Trial trial = try_save(scene.play, {"roll", "Saving throw"}, needed - bonus.total());
  scene.tell("Save against {}: rolled {}, needing {}{}. {}.",
             peril == Peril::petrify ? "petrification" : id_of(peril), trial.roll, trial.target,
             terms_text(bonus), trial.passed ? "Success" : "Failure");

  const auto evasion = feature_for(subject, UsedOn::after_save);
  if (!awake || !evasion || feature_for(subject, UsedOn::before_save)) return;
  const bool helps = trial.passed || boost_of(rules, *evasion->feature)->halves;
  if (helps && offer_ki(scene, who, rules, UsedOn::after_save))
    scene.tell(trial.passed ? "The magic has no effect." : "The magic does half damage.");
}

int first_impression(Scene& scene, const Character& who, const Rules& rules) {
  if (!scene.play.confirm({"first", "Is it a first meeting?"}, 100)) return 0;
  const bool foreign = who.race->comeliness != 0 &&
                       scene.play.confirm({"other_race", "With one of another race?"}, 100);
  const int com = scene.number("com") + (foreign ? who.race->comeliness : 0);
  if (const Comeliness& looks = rules.comeliness.at(com); !looks.about.empty())
    scene.tell("{} (Comeliness {}): {}", looks.name, com, looks.about);
  return foreign ? comeliness_reaction(rules, com) : scene.number("com_reaction");
}

void react(Scene& scene, Character& who, const Rules& rules) {
  Sum bonus;
  bonus.add(scene.number("reaction"), "Charisma");
  bonus.add(first_impression(scene, who, rules), "Comeliness");
  const BirthRank* theirs = nullptr;
  if (who.birth.rank) {
    std::vector<const BirthRank*> ranks = rows_of<BirthRank>(rules.birth);
    ranks.insert(ranks.begin(), nullptr);
    const auto none_first = [](const BirthRank* const& rank) { return rank == nullptr ? 1 : 0; };
    theirs = scene.play.choose({"rank", "Their rank, if they know yours and care"}, ranks,
                               Option{"none"}, {.rank = none_first});
  }
  if (theirs != nullptr) {
    bonus.add(who.birth.rank->reaction - theirs->reaction, "rank");
  } else if (who.career(Calling::yakuza)) {
    bonus.add(rules.day[DayFigure::yakuza_reactions].value, "yakuza");
  }
  add_circumstances(bonus, scene, {who, rules}, "reaction");
  const int roll = scene.play.roll({"roll", "Reaction"}, d(100));
  const ReactionBand& band = rules.reactions.at(roll + bonus.total());
  const std::string sum =
      bonus.terms().empty() ? ""
                            : fmt::format("{}, making {}", terms_text(bonus), roll + bonus.total());
  scene.tell("Reaction: rolled {}{}. {}.", roll, sum, band.name);
  if (!band.about.empty()) scene.tell(band.about);
  if (band.leans == 0) return;
  const Trial lean = try_chance(scene.play, {"leaning", "Does it go the way it leans?"},
                                rules.day[DayFigure::leaning].value);
  scene.tell("If pressed, the answer is {} ({} against {}%).",
             lean.passed == (band.leans > 0) ? "yes" : "no", lean.roll, lean.target);
}

void inquire(Scene& scene, Character& who, const Rules& rules) {
  Play& play = scene.play;
  scene.require_known("fen");
  const std::int64_t purse = money_in_hand({who, rules}).wide_total();
  const auto affordable = [&](const Inquiry& it) { return it.fen.max() <= purse ? 1 : 0; };
  const Inquiry& kind =
      play.choose({"kind", "How well is it hidden?"}, rules.inquiries, {.weight = affordable});
  const int days = play.roll({"days", "Days of asking"}, kind.days);
  const int cost = play.roll({"cost", "The cost in fen"}, kind.fen);
  scene.tell("Asks after {} news for {}.", uncapitalized(kind.name), counted(days, "day"));
  pay(scene, who, rules, cost);
  const Trial trial = try_chance(play, {"roll", "Investigate"}, scene.number("skill.investigate"));
  scene.tell("Investigate: rolled {} against {}%. {}.", trial.roll, trial.target,
             trial.passed ? "It is found out" : "Nothing is learnt");
  if (trial.passed && kind.wrong > 0) {
    const Trial wrong = try_chance(play, {"wrong", "Is part of it wrong?"}, kind.wrong);
    scene.tell("It is {} ({} against {}%).", wrong.passed ? "partly wrong" : "accurate", wrong.roll,
               wrong.target);
  }
  scene.take_days(days);
}

bool is_yakuza(const Character& who, const Rules& /*rules*/) {
  return who.career(Calling::yakuza) != nullptr;
}

constexpr PinHelp kCircumstancesPin{"circumstances", "A list from the table of circumstances"};
constexpr auto kCheckPins =
    std::to_array<PinHelp>({{"skill", "A proficiency, a class skill, bend-bars or open-doors"},
                            {"locked", "Yes or no, for a door"},
                            kCircumstancesPin,
                            kModifierPin,
                            {"roll", "The d20, a class skill's d100, or the die for a door"}});
constexpr auto kSavePins =
    std::to_array<PinHelp>({{"against", "One of death, poison, petrify, wand, breath and spell"},
                            kCircumstancesPin,
                            kModifierPin,
                            {"ki", "Yes or no, for a shukenja or a monk"},
                            {"roll", "The d20"}});
constexpr auto kReactPins =
    std::to_array<PinHelp>({{"first, other_race", "Yes or no: a first meeting, with another race"},
                            {"rank", "Their birth rank if it matters, or none"},
                            kCircumstancesPin,
                            kModifierPin,
                            {"roll, leaning", "The d100, and another for the uncertain"}});
constexpr auto kInquirePins =
    std::to_array<PinHelp>({{"kind", "One of common, uncommon, confidential and secret"},
                            {"days, cost", "The rolls for time, and for money in fen"},
                            {"roll, wrong", "The d100 to find out, and for errors"}});

}  // namespace

std::vector<Action> check_actions() {
  constexpr std::string_view kGroup = "Checks";
  return {
      action({"check", "Check a skill", kGroup,
              "Roll a proficiency, a class skill or a feat of Strength", kCheckPins},
             check, {.bar = bar_if_down}),
      action({"save", "Saving throw", kGroup, "Roll a save, with what bears on it", kSavePins},
             save, {.bar = bar_if_dead}),
      action({"react", "Reaction", kGroup, "Roll how someone takes to the character", kReactPins},
             react, {.bar = bar_if_animal}),
      action(
          {"inquire", "Make inquiries", kGroup, "Buy news in the gang's territory", kInquirePins},
          inquire, {is_yakuza, bar_if_animal}),
  };
}

}  // namespace kiai::oa
