#include "games/oa/names.hpp"

#include "base/words.hpp"
#include "games/oa/limits.hpp"

namespace kiai::oa {
namespace {

const std::string& given_name(Chance& chance, const Names& names, Sex sex) {
  return chance.one_of(sex == Sex::male ? names.male : names.female);
}

std::string_view phrase(Chance& chance, const Rules& rules, const Character& character,
                        LookPart part) {
  const auto weight = [&](int i) {
    const Looks& row = rules.looks.rows[i];
    const bool fits = row.part == part && row.sex.value_or(character.sex) == character.sex &&
                      (row.races.empty() || has(row.races, *character.race));
    return fits ? static_cast<int>(row.phrases.size()) : 0;
  };
  const int at = chance.weighted(static_cast<int>(rules.looks.rows.size()), weight);
  return at < 0 ? std::string_view("nothing of note") : chance.one_of(rules.looks.rows[at].phrases);
}

// None if the lists have it for both sexes, or for neither.
std::optional<Sex> sex_of(std::string_view whole, const Rules& rules) {
  if (trim(whole).empty()) return std::nullopt;
  const std::string given = fold(Name::from(whole).given);
  const auto is_listed = [&](std::vector<std::string> Names::* list) {
    return std::ranges::any_of(rules.names, [&](const Names& names) {
      return std::ranges::count(names.*list, given, fold) > 0;
    });
  };
  const bool male = is_listed(&Names::male);
  if (male == is_listed(&Names::female)) return std::nullopt;
  return male ? Sex::male : Sex::female;
}

Name gajin_name(Chance& chance, const Rules& rules, const Character& character) {
  const auto listed = std::ranges::find_if(rules.names, &Names::gajin);
  const Names& names = listed != rules.names.end() ? *listed : names_of(character);
  Name name{.given = given_name(chance, names, character.sex)};
  if (!names.places.empty()) name.place = chance.one_of(names.places);
  return name;
}

}  // namespace

const Names& names_of(const Character& character) {
  return character.race->names ? *character.race->names : *character.homeland->names;
}

bool is_clergy(const Character& character) {
  const Calling calling = character.outward().class_->calling;
  return calling == Calling::monk || calling == Calling::shukenja || calling == Calling::sohei;
}

// Only the upper classes and the clans have family names. Commoners go by their home, and clergy
// who have left their families by a religious name.
Name suggest_name(Chance& chance, const Character& character, bool has_family) {
  const Names& names = names_of(character);
  if (is_clergy(character) && !has_family && !names.religious.empty())
    return {.given = chance.one_of(names.religious)};

  Name name{.given = given_name(chance, names, character.sex)};
  const bool highborn = character.birth.rank && character.birth.rank->highborn;
  if (!names.families.empty() && (highborn || names.places.empty())) {
    name.family = chance.one_of(names.families);
  } else if (!names.places.empty()) {
    name.place = chance.one_of(names.places);
  }
  return name;
}

std::string suggest_looks(Chance& chance, const Rules& rules, const Character& character) {
  const std::vector<std::string>* telltales = character.animal   ? &character.animal->telltales
                                              : character.spirit ? &character.spirit->telltales
                                                                 : nullptr;
  const auto part = [&](LookPart which) { return phrase(chance, rules, character, which); };
  const std::string_view build = part(LookPart::build);
  const std::string_view face = part(LookPart::face);
  const std::string_view mark =
      telltales && !telltales->empty() ? chance.one_of(*telltales) : part(LookPart::mark);
  return fmt::format("{}, with {} and {}; {}.", build, face, mark, part(LookPart::manner));
}

Bar homeland_bar(const Character& character, const Homeland& homeland) {
  if (homeland.wild || character.born_to().calling != Calling::barbarian || character.birth.gajin)
    return std::nullopt;
  return Finding{&kHomeland,
                 {"A barbarian comes from a wild land, which {} is not", homeland.name}};
}

void choose_homeland(Play& play, const Rules& rules, Character& character) {
  const bool barbarian = character.career(Calling::barbarian) != nullptr;
  character.homeland = &play.choose(
      "homeland", rules.homelands,
      {.bar = [&](const Homeland& land) { return homeland_bar(character, land); },
       .weight = [&](const Homeland& land) { return land.wild == barbarian ? land.favour : 0; }});
}

// The weights add up alike either way, so that a name moves no other draw of a seed.
Sex choose_sex(Play& play, const Rules& rules) {
  const std::optional<std::string_view> name = play.pin_text("name");
  const std::optional<Sex> named = name ? sex_of(*name, rules) : std::nullopt;
  return play.choose<Sex>("sex", {.weight = [&](Sex it) {
                            return !named ? 1 : it == *named ? 2 : 0;
                          }});
}

void describe_person(Play& play, const Rules& rules, Character& character, bool has_family) {
  character.sex = choose_sex(play, rules);
  character.name = Name::from(play.text({"name", "Name (family name first)"}, [&](Chance& chance) {
    if (character.birth.gajin) return gajin_name(chance, rules, character).str();
    return suggest_name(chance, character, has_family).str();
  }));
  describe_age_and_looks(play, rules, character);
}

void describe_age_and_looks(Play& play, const Rules& rules, Character& character) {
  constexpr Range kAges{10, 1'000};
  character.age = play.number("age", kAges, [&](Chance& chance) {
    const Race& race = *character.race;
    const auto years = chance.roll(race.age) +
                       std::int64_t{race.years_per_level} * (character.highest_level() - 1);
    return static_cast<int>(std::clamp<std::int64_t>(years, kAges.low, kAges.high));
  });
  character.looks =
      play.text("looks", [&](Chance& chance) { return suggest_looks(chance, rules, character); });
  character.height = play.pinned_number("height", kHeights);
  character.weight = play.pinned_number("weight", kWeights);
}

std::string relative_name(Chance& chance, const Character& character, Sex sex,
                          const Family& family) {
  constexpr int kTries = 8;
  const std::string* name = nullptr;
  for (int attempt = 0; attempt < kTries; ++attempt) {
    name = &given_name(chance, names_of(character), sex);
    const auto has_it = [&](const Person& person) { return person.name.given == *name; };
    if (*name != character.name.given && std::ranges::none_of(family.people, has_it)) break;
  }
  return *name;
}

// Intelligence gives a number for life, taken in the book's order. Race and class add theirs.
Languages languages(const Subject& subject) {
  const Character& who = subject.who;
  constexpr std::size_t kUsualLanguages = 8;
  Languages result;
  result.known.reserve(kUsualLanguages);
  const auto learn = [&](const std::string& language) {
    const bool fresh = std::ranges::count(result.known, language) == 0;
    if (fresh) result.known.push_back(language);
    return fresh;
  };
  const auto grant = [&](std::span<const std::string> all) { std::ranges::for_each(all, learn); };

  const bool fixed = who.race->nature == Nature::korobokuru;
  if (!fixed) learn(who.birth.gajin ? "A gajin tongue" : who.homeland->language);
  grant(who.race->languages);
  if (who.spirit) grant(who.spirit->languages);
  for (const Career& career : who.careers) grant(career.class_->languages);
  if (fixed) {
    grant(who.so_far().languages);
    return result;
  }

  result.to_learn = std::max(subject.rules.intelligence.at(subject.scores.int_).languages - 1, 0);
  const auto count = [&](const std::string& language) {
    if (learn(language)) result.to_learn = std::max(result.to_learn - 1, 0);
  };
  // A gajin has yet to learn the trade language.
  if (result.to_learn > 0 && !who.birth.gajin) count("Trade");
  if (result.to_learn > 0) count(who.alignment->name);
  std::ranges::for_each(who.so_far().languages, count);
  if (who.spirit) {
    const auto& later = who.spirit->later_languages;
    grant(std::span(later).first(std::min<std::size_t>(who.highest_level() - 1, later.size())));
  }
  return result;
}

}  // namespace kiai::oa
