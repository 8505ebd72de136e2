#include "base/words.hpp"
#include "games/oa/honor.hpp"
#include "games/oa/limits.hpp"
#include "games/oa/living.hpp"
#include "games/oa/names.hpp"

// New names, and the lawful vendetta.
namespace kiai::oa {
namespace {

bool may_bear(const Character& who, Bearer bearer) {
  const bool highborn = who.birth.rank && who.birth.rank->highborn;
  const bool barbarian = who.career(Calling::barbarian) != nullptr;
  switch (bearer) {
    case Bearer::anyone:
      return true;
    case Bearer::highborn:
      return highborn;
    case Bearer::barbarian:
      return barbarian;
    case Bearer::commoner:
      return !highborn && !barbarian;
    case Bearer::clergy:
      return is_clergy(who);
    case Bearer::dead:
      return is_dead(who);
  }
  return false;
}

Bar name_bar(const Character& who, const NameKind& kind) {
  constexpr auto kBearers = std::to_array<std::string_view>(
      {"anyone", "the upper classes", "barbarians", "commoners", "the clergy", "the dead"});
  if (may_bear(who, kind.bearer)) return std::nullopt;
  return Finding{
      &kCustoms,
      {"{}: that is for {}", kind.name, kBearers[static_cast<std::size_t>(kind.bearer)]}};
}

std::string suggest_of_kind(Chance& chance, const Character& who, const NameKind& kind) {
  const Names& names = names_of(who);
  const std::vector<std::string>& words = kind.part == NamePart::family   ? names.families
                                          : kind.part == NamePart::place  ? names.places
                                          : kind.bearer == Bearer::clergy ? names.religious
                                                                          : kind.words;
  return words.empty() ? relative_name(chance, who, who.sex, {}) : chance.one_of(words);
}

void rename(Character& who, NamePart part, const std::string& name) {
  if (part == NamePart::given) who.name.given = name;
  if (part == NamePart::family) who.name = {.family = name, .given = who.name.given};
  if (part == NamePart::place) who.name = {.given = who.name.given, .place = name};
  if (who.birth.clan) who.birth.clan->family.people[who.birth.clan->self].name = who.name;
}

// One name of each kind is kept, and an empty one lets it lapse.
void take_name(Scene& scene, Character& who, const Rules& rules) {
  const NameKind& kind = scene.play.choose(
      {"kind", "The kind of name"}, rules.name_kinds,
      {.bar = [&](const NameKind& it) { return name_bar(who, it); },
       .weight = [](const NameKind& it) { return it.part == NamePart::none ? 1 : 0; }});
  const std::string name =
      scene.play.text({"name", std::string_view(kind.name)},
                      [&](Chance& chance) { return suggest_of_kind(chance, who, kind); });
  if (kind.part != NamePart::none) {
    if (name.empty()) refuse("A name cannot be empty.");
    const std::string before = who.name.str();
    rename(who, kind.part, name);
    return scene.tell("{} is now called {}.", before, who.name.str());
  }
  std::vector<OtherName>& names = who.lived().names;
  std::erase_if(names, [&](const OtherName& it) { return it.kind == &kind; });
  if (name.empty()) return scene.tell("The {} lapses.", uncapitalized(kind.name));
  names.push_back({&kind, name});
  scene.tell("Takes the {} {}.", uncapitalized(kind.name), name);
}

void declare_vendetta(Scene& scene, Character& who, const Rules& rules) {
  Play& play = scene.play;
  const auto someone = [&](Chance& chance) { return relative_name(chance, who, Sex::male, {}); };
  Vendetta vendetta;
  vendetta.slain = Name::from(play.text({"slain", "Who was slain"}, someone)).str();
  vendetta.foe = Name::from(play.text({"foe", "By whom"}, someone)).str();
  vendetta.for_relative =
      who.birth.clan && play.confirm({"relative", "The slain was a relative"}, 100);
  if (const BirthRank* own = who.birth.rank; own != nullptr && scene.knows("birth_rank")) {
    const auto bar = [&](const BirthRank& rank) -> Bar {
      if (&rank >= own) return std::nullopt;
      return Finding{&kCustoms, "An avenger must not outrank the slain"};
    };
    play.choose({"rank", "The rank of the slain"}, rules.birth,
                {.bar = bar, .rank = [&](const BirthRank& it) { return &it == own ? 1 : 0; }});
  }
  const Life& life = who.so_far();
  const bool serves =
      life.is(Mark::serves_lord) || (who.pursuing(Calling::samurai) && !life.is(Mark::ronin));
  if (serves && !play.confirm({"released", "The lord grants leave"}, 100))
    play.require(
        Finding{&kCustoms, "An avenger must be released by the lord, or else leave his service"});
  scene.tell("Swears a vendetta against {}, for the death of {}{}.", vendetta.foe, vendetta.slain,
             serves ? ", and may return to the lord afterwards without penalty" : "");
  who.lived().vendetta = std::move(vendetta);
}

BOOST_DEFINE_ENUM_CLASS(VendettaEnd, avenged, abandoned)

void pursue_vendetta(Scene& scene, Character& who, const Rules& rules) {
  if (!who.so_far().vendetta) return declare_vendetta(scene, who, rules);
  const Vendetta vendetta = *std::exchange(who.life->vendetta, std::nullopt);
  if (choose_usually_first<VendettaEnd>(scene.play, {"end", "How it ends"}) ==
      VendettaEnd::abandoned) {
    scene.tell("Gives up the vendetta against {}.", vendetta.foe);
    return;
  }
  const bool lawful = scene.play.confirm({"consent", "The local government gave its consent"}, 100);
  scene.tell("{} falls in a duel, and {} is avenged. {}", vendetta.foe, vendetta.slain,
             lawful ? "The killing is lawful." : "Without consent, the law calls it murder.");
  if (vendetta.for_relative) award_for(scene, who, rules, Occasion::vengeance);
  if (!lawful) award_for(scene, who, rules, Occasion::accusation);
}

constexpr auto kNamePins = std::to_array<PinHelp>({
    {"kind", "A row of the table of name kinds, such as adult, nickname or religious"},
    {"name", "The name; an empty one lets a nickname or the like lapse"},
});
constexpr auto kVendettaPins = std::to_array<PinHelp>({
    {"slain, foe, rank", "To swear one: the two names, and the birth rank of the slain"},
    {"relative, released", "Yes or no: the slain was kin, and the lord grants leave"},
    {"end", "To end it: avenged or abandoned"},
    {"consent", "Yes if the local government allowed the duel"},
});

}  // namespace

std::vector<Action> custom_actions() {
  return {action({"new-name", "Take a new name", "Family", "Take a name of one of the book's kinds",
                  kNamePins},
                 take_name),
          action({"vendetta", "Pursue a vendetta", "Family", "Swear a lawful vendetta, or end it",
                  kVendettaPins},
                 pursue_vendetta, {.bar = bar_if_gone})};
}

}  // namespace kiai::oa
