#include "games/oa/sheet.hpp"

#include "base/words.hpp"
#include "games/oa/abilities.hpp"
#include "games/oa/blanks.hpp"
#include "games/oa/daily.hpp"
#include "games/oa/features.hpp"
#include "games/oa/levels.hpp"
#include "games/oa/limits.hpp"
#include "games/oa/names.hpp"

namespace kiai::oa {
namespace {

const Display kHidden{Show::hidden};
const Display kPublic{.show = Show::hidden, .audience = Audience::everyone};

// What a career's keys begin with. The first of three has none, and so no values.
std::optional<std::string> prefix_of(const Character& who, const Career& career) {
  const auto from_last = &who.careers.back() - &career;
  if (who.is_split()) return from_last == 0 ? "cover_" : "";
  if (from_last > 1) return std::nullopt;
  return from_last == 0 ? "" : "former_";
}

std::string subtitle(const Sheet& sheet, const Character& who) {
  const Row* kind = who.animal ? static_cast<const Row*>(who.animal) : who.spirit;
  std::vector<std::string> careers;
  careers.reserve(who.careers.size());
  for (const Career& career : who.careers) {
    const bool ronin = career.class_->calling == Calling::samurai && who.so_far().is(Mark::ronin);
    careers.push_back(fmt::format("{}{} {}", who.has_left(career) ? "former " : "",
                                  ronin ? "ronin" : uncapitalized(career.class_->name),
                                  career.level));
  }
  const std::string race =
      kind != nullptr ? kind->name + ' ' + uncapitalized(who.race->name) : who.race->name;
  return fmt::format("{} {}{}", race, join(careers, " / "),
                     sheet.knows("alignment") ? ", " + uncapitalized(who.alignment->name) : "");
}

std::string as_height(std::int64_t inches) {
  return fmt::format("{} ft {} in", inches / 12, inches % 12);
}
std::string as_weight(std::int64_t pounds) { return fmt::format("{} lb", pounds); }

// "Female, aged 19, from Wa. Tall, with..."
std::string introduction(const Sheet& sheet, const Character& who) {
  const Homeland& land = *who.homeland;
  std::vector<std::string> parts;
  if (sheet.knows("sex")) parts.push_back(id_of(who.sex));
  if (sheet.knows("age")) parts.push_back("aged " + sheet.at("age").str());
  if (who.height) parts.push_back(sheet.at("height").str());
  if (who.weight) parts.push_back(sheet.at("weight").str());
  if (sheet.knows("homeland")) {
    parts.push_back(fmt::format("{} {}", who.birth.gajin ? "a gajin in" : "from",
                                land.wild ? "the " + uncapitalized(land.name) : land.name));
  }
  const std::string& title = who.outward().class_->levels->at(who.outward().level).title;
  std::string text = join(parts);
  if (!title.empty()) text += (text.empty() ? "" : "; ") + title;
  return text.empty() ? who.looks : std::string(trim(capitalized(text) + ". " + who.looks));
}

void describe_identity(Sheet& sheet, const Character& who) {
  sheet.title = who.name.str();
  sheet.word("race", "Race", *who.race, kPublic);
  if (who.animal) sheet.word("animal", "Animal", *who.animal, kHidden);
  if (who.spirit) sheet.word("spirit", "Spirit", *who.spirit, kHidden);
  for (const Career& career : who.careers) {
    const std::optional<std::string> prefix = prefix_of(who, career);
    if (!prefix) continue;
    // Of a ninja's two, only the cover.
    sheet.word(*prefix + "class", "Class", *career.class_,
               &career == &who.outward() ? kPublic : kHidden);
    sheet.number(
        *prefix + "level", "Level",
        {career.level,
         sheet.knows(*prefix + "xp") ? Text("{} experience points", career.xp) : Text("as set"),
         career.class_->levels->at(career.level).cite()},
        kHidden);
  }
  sheet.word("alignment", "Alignment", *who.alignment, kHidden);
  sheet.text("sex", "Sex", id_of(who.sex), kHidden);
  sheet.number("age", "Age", {who.age, "years", kOwnRule}, kHidden);
  if (who.height)
    sheet.number("height", "Height", {*who.height, "as set", kSetByHand},
                 {Show::hidden, as_height});
  if (who.weight)
    sheet.number("weight", "Weight", {*who.weight, "as set", kSetByHand},
                 {Show::hidden, as_weight});
  sheet.word("homeland", "Homeland", *who.homeland, kHidden);
  sheet.text("looks", "Looks", who.looks, kPublic);
  if (!sheet.full()) return;
  sheet.subtitle = subtitle(sheet, who);
  if (std::string text = introduction(sheet, who); !text.empty()) sheet.note("", std::move(text));
}

// What one ability does, as numbers that a grid shows in words.
class Effects {
 public:
  explicit Effects(Sheet& sheet) : sheet_(sheet) {}

  void begin(std::string_view name, int score, const Row& row) {
    name_ = name;
    score_ = score;
    row_ = &row;
  }

  [[nodiscard]] Sum by_score(int amount) const {
    return {amount, {"{} {}", name_, score_}, row_->cite()};
  }
  void add(const char* key, const char* label, int amount, Unit unit = nullptr) {
    add(key, label, by_score(amount), unit);
  }
  // A bonus of nothing is not worth the ink.
  void add(const char* key, const char* label, Sum&& sum, Unit unit = nullptr) {
    const int total = sheet_.number(key, label, std::move(sum), {Show::hidden, unit});
    const bool is_bonus = unit == as_bonus || unit == as_percent_bonus;
    if (sheet_.full() && (total != 0 || !is_bonus))
      say(fmt::format("{} {}", uncapitalized(label), sheet_.values().back().str()));
  }
  void say(std::string words) { words_.push_back(std::move(words)); }

  void end(const std::string& score) {
    if (!sheet_.full()) return;
    const std::string key = fold(name_.substr(0, 3));
    grid.add({std::string(name_), score, sheet_.at(key).blank ? "" : capitalized(join(words_))},
             row_->pack.empty() ? Cite() : row_->cite(), {{1, key}});
    words_.clear();
  }
  void end() { end(std::to_string(score_)); }

  Grid grid{{"Ability", "Score", "Gives"}};

 private:
  Sheet& sheet_;
  std::string_view name_;
  int score_ = 0;
  const Row* row_ = nullptr;
  std::vector<std::string> words_;
};

void describe_body(Effects& effects, const Subject& subject, bool in_words) {
  const Character& who = subject.who;
  const Scores& scores = subject.scores;
  const Strength& str = strength_row(subject);
  const bool monk = who.career(Calling::monk) != nullptr;
  effects.begin("Strength", scores.str, str);
  effects.add("str_to_hit", "To hit", monk ? 0 : str.to_hit, as_bonus);
  effects.add("str_damage", "Damage", monk ? 0 : str.damage, as_bonus);
  if (in_words) effects.say("open doors " + str.open_doors);
  effects.add("bend_bars", "Bend bars", str.bend_bars, as_percent);
  effects.add("lift", "Lift", overhead_lift(subject), as_weight);
  effects.end(strength_text(subject));

  const Dexterity& dex = subject.rules.dexterity.at(scores.dex);
  const bool kensai = who.career(Calling::kensai) != nullptr;
  effects.begin("Dexterity", scores.dex, dex);
  effects.add("dex_reaction", "Missiles and surprise", kensai ? 0 : dex.reaction, as_bonus);
  effects.add("dex_defense", "Armor class", kensai || monk ? 0 : dex.defense, as_bonus);
  effects.add("dex_save", "Saves to dodge", kensai ? 0 : -dex.defense, as_bonus);
  effects.end();

  const Constitution& con = subject.rules.constitution.at(scores.con);
  effects.begin("Constitution", scores.con, con);
  effects.add("con_hp", "Each hit die", constitution_bonus(subject, *who.outward().class_),
              as_bonus);
  effects.add("system_shock", "System shock", con.system_shock, as_percent);
  effects.add("resurrection", "Resurrection", con.resurrection, as_percent);
  if (in_words) effects.say(fmt::format("at most {} revivals", who.abilities.at_first().con));
  effects.end();
}

void describe_mind(Effects& effects, const Subject& subject, int com, bool in_words) {
  const Rules& rules = subject.rules;
  const Scores& scores = subject.scores;
  const Intelligence& mind = rules.intelligence.at(scores.int_);
  effects.begin("Intelligence", scores.int_, mind);
  effects.add("language_limit", "Languages", std::max(mind.languages, 1));
  if (in_words)
    effects.say(fmt::format("{} to learn one", counted(std::max(20 - scores.int_, 1), "month")));
  effects.end();

  effects.begin("Wisdom", scores.wis, rules.wisdom.at(scores.wis));
  effects.add("wis_save", "Saves against mental magic", rules.wisdom.at(scores.wis).modifier,
              as_bonus);
  effects.end();

  const Charisma& cha = rules.charisma.at(scores.cha);
  effects.begin("Charisma", scores.cha, cha);
  Sum henchmen = effects.by_score(cha.henchmen);
  if (const Career* monk = subject.who.pursuing(Calling::monk)) {
    henchmen.bring_to(std::min(cha.henchmen, effect_of(subject, Effect::henchmen).total()),
                      {"monk level {}", monk->level}, monk->class_->cite());
  }
  effects.add("henchmen", "Henchmen", std::move(henchmen));
  effects.add("loyalty", "Loyalty", cha.loyalty, as_percent_bonus);
  effects.add("reaction", "Reactions", cha.reaction, as_percent_bonus);
  effects.end();

  const Comeliness& looks = rules.comeliness.at(com);
  const int to_others = subject.who.race->comeliness;
  effects.begin("Comeliness", com, looks);
  if (in_words) effects.say(looks.name);
  effects.add("com_reaction", "First reactions", comeliness_reaction(rules, com), as_percent_bonus);
  if (in_words && to_others != 0) effects.say(fmt::format("{} to other races", com + to_others));
  effects.end();
}

// Puts the GM's adjustments of the scores into `subject`, for all that follows.
void describe_abilities(Sheet& sheet, Subject& subject) {
  const Character& who = subject.who;
  sheet.section("Abilities");
  for (const Ability ability : kAbilities) {
    subject.scores[ability] =
        sheet.number(id_of(ability), name_of(ability), score_terms(who, ability), kHidden);
  }
  if (const auto percentile = who.abilities.str_percentile) {
    sheet.number("str_percentile", "Exceptional Strength",
                 {*percentile, "rolled", subject.rules.exceptional_strength.cite()}, kHidden);
  }
  const int com = sheet.number("com", "Comeliness", comeliness(subject), kHidden);
  Effects effects(sheet);
  describe_body(effects, subject, sheet.full());
  describe_mind(effects, subject, com, sheet.full());
  sheet.grid(std::move(effects.grid));
  if (who.abilities.raised)
    sheet.note("", "No roll qualified, so some scores were raised to the minimums.", kOwnRule);
}

std::string scores_in_brief(const Sheet& sheet, const Subject& subject) {
  std::vector<std::string> scores = {"Str " +
                                     (sheet.at("str").blank ? "?" : strength_text(subject))};
  for (const char* key : {"dex", "con", "int", "wis", "cha", "com"})
    scores.push_back(label_of(key) + ' ' + sheet.at(key).str());
  return join(scores);
}

void describe_progress(Sheet& sheet, const Subject& subject) {
  const Character& who = subject.who;
  sheet.section("Experience and languages");
  Sum xp;
  for (const Career& career : who.careers) {
    if (who.has_left(career)) continue;
    xp.add(career.xp, {"as a {}", career.class_->id},
           career.class_->levels->at(career.level).cite());
  }
  sheet.number("xp", "Experience", std::move(xp), {.blank = !sheet.knows("cover_xp")});
  for (const Career& career : who.careers) {
    const Class& cls = *career.class_;
    if (career.level >= last_level(cls) || who.has_left(career)) continue;
    const Text label = who.is_split() ? Text("Next {} level", cls.id) : Text("Next level");
    sheet.number(*prefix_of(who, career) + "next_xp", label,
                 {xp_for(cls, career.level + 1),
                  {"{} level {}", cls.id, career.level + 1},
                  cls.levels->at(career.level + 1).cite()});
  }
  const Class& outward = *who.outward().class_;
  if (earns_xp_bonus(outward, subject.scores)) {
    sheet.number(
        "xp_bonus", "Bonus",
        {10, {"high scores for a {}", outward.id}, outward.cite("Oriental Adventures, Table 12")},
        {.unit = as_percent_bonus});
  }
  const Languages spoken = languages(subject);
  sheet.text(
      "languages", "Languages", join(spoken.known),
      {.show = Show::line,
       .aside = spoken.to_learn > 0 ? Text("(may learn {} more)", spoken.to_learn) : Text()});
}

void describe_all(Sheet& sheet, const Character& character, const Rules& rules) {
  Subject subject(character, rules);
  describe_identity(sheet, character);
  describe_abilities(sheet, subject);
  describe_combat(sheet, subject);
  if (sheet.full()) sheet.brief.push_back(scores_in_brief(sheet, subject));
  describe_today(sheet, subject);
  describe_powers(sheet, subject);
  describe_magic(sheet, subject);
  describe_training(sheet, subject);
  describe_gear(sheet, subject);
  describe_birth(sheet, subject);
  if (character.life || character.careers.size() > 1 || !character.training.later_styles.empty())
    describe_life(sheet, subject);
  describe_progress(sheet, subject);
}

}  // namespace

void describe(Sheet& sheet, const Character& character, const Rules& rules) {
  describe_all(sheet, character, rules);
  blank_what_follows(sheet, character, rules, describe_all);
}

}  // namespace kiai::oa
