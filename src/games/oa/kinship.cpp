#include "games/oa/kinship.hpp"

#include "base/words.hpp"
#include "games/oa/birth.hpp"
#include "games/oa/create.hpp"
#include "games/oa/honor.hpp"
#include "games/oa/limits.hpp"
#include "games/oa/living.hpp"
#include "games/oa/names.hpp"

// Marriage, adoption, related characters and the next character.
namespace kiai::oa {
namespace {

// Among people of the chart, by their number on it or their given name; -1 stands for a stranger.
int choose_person(Play& play, const Ask& ask, const Clan& clan, const std::vector<int>& people,
                  Advice<int> advice) {
  std::vector<std::pair<std::string, std::string>> words;
  words.reserve(people.size());
  for (const int at : people) {
    if (at < 0) words.emplace_back("stranger", "Someone of any race, class or family");
    if (at >= 0) words.emplace_back(std::to_string(at + 1), clan.family.relation(clan.self, at));
  }
  const auto option = [&](int i) {
    const std::string_view name =
        people[i] < 0 ? std::string_view() : clan.family.people[people[i]].name.given;
    return Option{words[i].first, name, words[i].second};
  };
  const auto bar = [&](int i) { return advice.bar ? advice.bar(people[i]) : Bar(); };
  const auto rank = [&](int i) { return advice.rank(people[i]); };
  return people[play.choose(ask, Options{static_cast<int>(people.size()), option},
                            {.bar = bar, .rank = rank})];
}

Name ask_name(Play& play, const Ask& ask, const Character& who, Sex sex) {
  return Name::from(play.text(ask, [&](Chance& chance) {
    return relative_name(chance, who, sex, who.birth.clan->family);
  }));
}

Bar marriage_bar(const Family& family, int person) {
  for (const Union& pair : family.unions) {
    const int partner =
        pair.partners.front() == person ? pair.partners.back() : pair.partners.front();
    if (std::ranges::count(pair.partners, person) > 0 && is_living(family.people[partner]))
      return Finding{&kFamily, {"{} is married already", family.people[person].name.given}};
  }
  return std::nullopt;
}

std::vector<int> of_the_blood(const Family& family) {
  std::vector<int> people;
  for (int at = 0; at < std::ssize(family.people); ++at) {
    if (is_living(family.people[at]) && !family.married_in(at)) people.push_back(at);
  }
  return people;
}

Bar wedding_bar(const Character& who, const Rules& rules) {
  const Family& family = who.birth.clan->family;
  const auto is_free = [&](int at) { return !marriage_bar(family, at); };
  if (std::ranges::any_of(of_the_blood(family), is_free)) return bar_if_gone(who, rules);
  return Finding{&kFamily, "Everyone in the family is married"};
}

void marry(Scene& scene, Character& who, const Rules& rules) {
  Play& play = scene.play;
  Clan& clan = *who.birth.clan;
  Family& family = clan.family;
  scene.require_known("birth_rank");
  const int person =
      choose_person(play, {"person", "Who marries"}, clan, of_the_blood(family),
                    {.bar = [&](int at) { return marriage_bar(family, at); },
                     .rank = [&](int at) { return at == clan.self ? Range::kOpen : at; }});
  if (person == clan.self) scene.require_known("sex");
  Person spouse{.sex = family.people[person].sex == Sex::male ? Sex::female : Sex::male};
  spouse.name = ask_name(play, {"spouse", "The spouse's name"}, who, spouse.sex);
  const BirthRank& rank =
      play.choose({"rank", "The rank of the spouse's family"}, rules.birth,
                  {.rank = [&](const BirthRank& it) { return &it == who.birth.rank ? 1 : 0; }});
  spouse.about = fmt::format("Married in from a family of the {}, which reacts at +10%.",
                             uncapitalized(rank.name));
  scene.tell("{} marries {}, of the {}. That family now reacts at +10%.", mention(clan, person),
             spouse.name.str(), uncapitalized(rank.name));
  const int added = add_person(family, std::move(spouse));
  family.unions.push_back({{person, added}});
  if (person == clan.self && &rank > who.birth.rank.row)
    award_for(scene, who, rules, Occasion::marriage);
}

std::string_view adoption_note(bool orphan) {
  return orphan ? "Adopted as an orphan." : "Adopted from another clan, which reacts at +10%.";
}

bool roll_orphan(Play& play) { return play.roll({"orphan", "An orphan (on 1 or 2)"}, d(6)) <= 2; }

void adopt(Scene& scene, Character& who, const Rules& /*rules*/) {
  Clan& clan = *who.birth.clan;
  Person child{.sex = scene.play.choose<Sex>({"sex", "The child's sex"}),
               .parents = {{clan.self, Parentage::adopted}}};
  child.name = ask_name(scene.play, {"name", "The child's name"}, who, child.sex);
  if (child.name.family.empty() && child.name.place.empty())
    child.name = {who.name.family, child.name.given, who.name.place};
  child.about = adoption_note(roll_orphan(scene.play));
  scene.tell("{} joins the family. {}", child.name.str(), child.about);
  add_person(clan.family, std::move(child));
}

bool lacks_ties(const Character& who, const Rules& /*rules*/) {
  return who.birth.clan && !who.birth.clan->ties_rolled;
}

void roll_ties(Scene& scene, Character& who, const Rules& /*rules*/) {
  Play& play = scene.play;
  Clan& clan = *who.birth.clan;
  const std::vector<int> played = played_in(scene, who);
  const std::size_t told = scene.told.size();
  for (const int at : of_the_blood(clan.family)) {
    Person& person = clan.family.people[at];
    if (std::ranges::count(played, at) > 0 || !person.about.empty()) continue;
    const auto scope = play.scope({"person", at + 1});
    std::vector<std::string> notes;
    if (play.roll({"adopted", {"{} was adopted (on a 1)", person.name.given}}, d(20)) == 1) {
      notes.emplace_back(adoption_note(roll_orphan(play)));
      for (ParentLink& link : person.parents) link.kind = Parentage::adopted;
    }
    if (person.sex == Sex::female && !clan.family.partner_of(at) &&
        play.roll({"married", {"{} is married (on 1 to 5)", person.name.given}}, d(6)) <= 5) {
      notes.emplace_back("Married into another family, which reacts at +10%.");
    }
    person.about = join(notes, " ");
    if (!notes.empty()) scene.tell("{}: {}", mention(clan, at), person.about);
  }
  if (scene.told.size() == told) scene.tell("The chart shows no marriage or adoption.");
  clan.ties_rolled = true;
  share_with_relatives(scene, who);
}

Bar relation_bar(const Character& one, const Character& other) {
  if (one.race->id != other.race->id)
    return Finding{&kFamily, "Related characters are of one race"};
  for (const Calling calling : {Calling::barbarian, Calling::samurai}) {
    if ((one.born_to().calling == calling) != (other.born_to().calling == calling))
      return Finding{&kFamily, {"A {0} shares a family only with another {0}", id_of(calling)}};
  }
  return std::nullopt;
}

BOOST_DEFINE_ENUM_CLASS(Closeness, sibling, twin, cousin)

std::vector<ParentLink> parents_for(const Clan& clan, Closeness closeness) {
  if (closeness != Closeness::cousin) return clan.family.people[clan.self].parents;
  const std::optional<int> father = clan.family.parent_of(clan.self);
  const std::vector<int> uncles = father ? siblings_of(clan.family, *father) : std::vector<int>();
  if (uncles.empty()) refuse("The chart has no living uncle or aunt for a cousin to be born to.");
  return {{uncles.front()}};
}

// The newcomer keeps the birthrights that are things, and gives up shares in the old family's land.
void relate(Scene& scene, Character& who, const Rules& /*rules*/) {
  scene.require_known("birth_rank");
  scene.require_known("family_honor");
  const auto other = scene.other<Character, Rules>({"relative", "Who joins the family"});
  Character& kin = other.who;
  for (const auto& member : scene.relatives<Character, Rules>()) {
    if (&member.who == &kin) refuse("{} is of the family already.", kin.name.str());
  }
  if (!has_honor(kin, other.rules)) refuse("{} can have no family.", kin.name.str());
  scene.play.require(relation_bar(who, kin));
  kin.birth.rank = &counterpart(*who.birth.rank.row, other.rules.birth);
  scene.play.require(rank_bar(Outline::of(kin), other.rules));

  Clan& clan = *who.birth.clan;
  const auto closeness = choose_usually_first<Closeness>(scene.play, {"as", "As what"});
  const std::string old_name = kin.name.str();
  kin.name = {who.name.family, kin.name.given, who.name.place};
  if (closeness == Closeness::twin) kin.age = who.age;
  const int place = add_person(
      clan.family, {.name = kin.name, .sex = kin.sex, .parents = parents_for(clan, closeness)});
  Clan& theirs = kin.birth.clan ? *kin.birth.clan : kin.birth.clan.emplace();
  std::erase_if(theirs.inheritances, [](const Inheritance& it) { return it.holding.has_value(); });
  theirs.family = clan.family;
  theirs.self = place;
  share_legacies(clan, theirs, other.rules);
  take_family_honor(kin, who);
  kin.lived().years = who.so_far().years;
  scene.share_family_with(other.facts);
  scene.tell("{} is a {} of the family, as {}, and shares its rank, ancestry and honor.", old_name,
             id_of(closeness), kin.name.str());
}

bool needs_successor(const Character& who, const Rules& rules) {
  return bar_if_gone(who, rules) && !who.so_far().is(Mark::succeeded);
}

// The sibling's place on the chart, or none for a stranger.
std::optional<int> choose_successor(Scene& scene, const Character& who) {
  if (!who.birth.clan) return std::nullopt;
  const Clan& clan = *who.birth.clan;
  const std::vector<int> played = played_in(scene, who);
  std::vector<int> people = siblings_of(clan.family, clan.self);
  std::erase_if(people, [&](int at) { return std::ranges::count(played, at) > 0; });
  people.push_back(-1);
  const int place = choose_person(scene.play, {"successor", "Who is played next"}, clan, people,
                                  {.rank = [](int at) { return at < 0 ? -Range::kOpen : -at; }});
  return place < 0 ? std::nullopt : std::optional(place);
}

// A new character may hold no property, so it goes to the head.
void give_up_property(Scene& scene, Clan& clan, int person) {
  for (Legacy& legacy : clan.legacies) {
    if (legacy.holder != person) continue;
    legacy.holder = clan.family.head != person ? std::optional(clan.family.head) : std::nullopt;
    scene.tell("The {} goes back to the family.", uncapitalized(legacy.ancestry->name));
  }
}

void bring_successor(Scene& scene, Character& who, const Rules& rules) {
  Heritage heritage;
  if (has_honor(who, rules)) {
    scene.require_known("honor");
    scene.require_known("family_honor");
    const Honor honor = honor_now(scene, who);
    heritage.points = honor.tens_above();
    scene.tell("Honor {} against a base of {} leaves {} for the next character's rolls.", honor.own,
               honor.base, counted(heritage.points, "point"));
  }
  std::optional<Clan>& clan = who.birth.clan;
  if (clan && is_dead(who)) {
    if (!clan->inheritances.empty()) scene.tell("The birthrights return to the family.");
    bury(scene, who, clan->self);
  }
  if (const std::optional<int> place = choose_successor(scene, who)) {
    scene.require_known("birth_rank");
    give_up_property(scene, *clan, *place);
    heritage.sibling = &who;
    heritage.place = *place;
  }
  Character next = create_heir(scene.play, rules, heritage);
  if (heritage.sibling != nullptr) clan->family = next.birth.clan->family;
  if (clan) share_with_relatives(scene, who);
  who.lived().set(Mark::succeeded);
  scene.tell("{}, a {} of level {}, is played next.", next.name.str(),
             uncapitalized(next.outward().class_->name), next.outward().level);
  scene.bring_in(std::move(next), rules, heritage.sibling != nullptr);
  scene.retire();
}

constexpr auto kMarriagePins = std::to_array<PinHelp>({
    {"person", "Who marries, by given name; the character by default"},
    {"spouse, rank", "The spouse's name, and the birth rank of that family"},
});
constexpr auto kAdoptionPins = std::to_array<PinHelp>({
    {"name, sex", "The child's"},
    {"orphan", "The d6, on which 1 or 2 is an orphan"},
});
constexpr auto kKinshipPins = std::to_array<PinHelp>({
    {"person.N.adopted, person.N.married", "The d20 and the d6 of the chart's Nth person"},
});
constexpr auto kRelativePins = std::to_array<PinHelp>({
    {"relative", "The other character, by name or number"},
    {"as", "One of sibling, twin and cousin"},
});
constexpr auto kSuccessorPins = std::to_array<PinHelp>({
    {"successor", "A brother's or sister's given name, or stranger"},
    {"class", "The new character's; so too any other key of a new character"},
    {"bonus.str, bonus.hp.1", "The points of honor that go on a score or a hit die, up to 3"},
});

}  // namespace

std::vector<Action> kinship_actions() {
  return {
      action({"marry", "Marry", "Family", "Wed the character or a relative", kMarriagePins}, marry,
             {has_clan, wedding_bar}),
      action(
          {"adopt", "Adopt a child", "Family", "Add a child to the family's chart", kAdoptionPins},
          adopt, {has_clan, bar_if_gone}),
      action({"family-ties", "Roll the family's ties", "Family",
              "Roll, once, who on the chart is married or was adopted", kKinshipPins},
             roll_ties, {lacks_ties, bar_if_gone}),
      action({"relate", "Relate another character", "Family",
              "Make another of the campaign a member of this family", kRelativePins},
             relate, {has_clan, bar_if_gone}),
      action({"successor", "Make the next character", "Family",
              "Bring in a sibling or a stranger, with the bonus that honor has earned",
              kSuccessorPins},
             bring_successor, {needs_successor}),
  };
}

}  // namespace kiai::oa
