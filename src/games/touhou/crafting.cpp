#include "base/words.hpp"
#include "games/touhou/actions.hpp"
#include "games/touhou/holdings.hpp"
#include "games/touhou/limits.hpp"
#include "games/touhou/magic.hpp"

namespace kiai::touhou {
namespace {

BOOST_DEFINE_ENUM_CLASS(Emulated, alignment, attribute, caster_level, feat, spell)

// Something that an item calls for, and its maker lacks.
struct Lack {
  std::string name;
  std::optional<int> dc;  // to emulate it, if that can be done
};

int genius(const Build& build) { return ranks_of(build, Knack::mechanical_genius); }

int best_caster_level(const Build& build) {
  int best = 0;
  for (const Attribute* each : build.castings()) best = std::max(best, caster_level(build, *each));
  return best;
}

Lack lack_of(const Offer& offer, const Rules& rules) {
  if (offer.aisle == Aisle::spell) return {offer.name, as<Spell>(offer).dc};
  if (offer.aisle == Aisle::feat) return {offer.name, rules[Rate::emulate_feat]};
  if (offer.aisle != Aisle::attribute || as<Attribute>(offer).casting) return {offer.name};
  return {offer.name, rules[Rate::emulate_attribute]};
}

Lack lack_of_level(int level, const Build& build) {
  Lack lack{fmt::format("caster level {}", level)};
  if (level <= genius(build) * build.rules[Figure::caster_levels_per_rank])
    lack.dc = build.rules[Rate::emulate_level] + level;
  return lack;
}

// The one that she has if any, or else the first; null if no feat makes such things.
const Feat* feat_for(const ItemType& type, const Build& build) {
  const Feat* first = nullptr;
  for (const Feat& feat : build.rules.feats) {
    if (!among(feat.crafts, type.id)) continue;
    if (build.ranks(feat) > 0) return &feat;
    if (first == nullptr) first = &feat;
  }
  return first;
}

std::vector<Lack> lacks_for(const Item& item, const Build& build) {
  std::vector<const Offer*> needed;
  if (item.printed) {
    for (const std::string_view name : split(item.printed->made_with, ",")) {
      const auto offer = std::ranges::find(build.rules.offers, name, &Row::name);
      if (offer != build.rules.offers.end()) needed.push_back(*offer);
    }
  } else if (item.tech.empty() || item.bonus + item.ability_points > 0) {
    needed.push_back(feat_for(*item.type, build));
  }
  needed.push_back(item.spell);
  for (const auto& lot : item.attributes) needed.push_back(lot.item);
  for (const auto& lot : item.metamagic) needed.push_back(lot.item);
  std::vector<Lack> lacks;
  for (const Offer* offer : needed) {
    if (offer != nullptr && build.ranks(*offer) == 0) lacks.push_back(lack_of(*offer, build.rules));
  }
  if (item.caster_level > best_caster_level(build))
    lacks.push_back(lack_of_level(item.caster_level, build));
  return lacks;
}

void require_emulable(Play& play, const Lack& lack, const Build& build) {
  if (genius(build) > 0 && lack.dc) return;
  play.require(Finding{
      &law::kCrafting,
      fmt::format("This needs {}, which {} lacks and cannot emulate", lack.name, build.who.name)});
}

bool emulate(Scene& scene, Character& who, const Build& build, const Lack& lack) {
  if (!lack.dc) return true;
  const Rules& rules = build.rules;
  const int spellcraft = bonus_in(scene, build, skill_for(Knack::spellcraft, rules));
  const int psicraft = bonus_in(scene, build, skill_for(Knack::psicraft, rules));
  const int boost = ask_boost(scene, who, rules, /*long_term=*/true).bonus;
  const Check check = roll_check(scene.play, {"roll", {"Power Usage, to emulate {}", lack.name}},
                                 std::max(spellcraft, psicraft) + boost, *lack.dc);
  tell_check(scene, "Emulating " + lack.name, check);
  change_wealth(scene, who, -rules[Rate::emulation_wealth]);
  return check.passed;
}

void require_materials(Scene& scene, int cost) {
  if (const int held = scene.number("wealth"); held < cost)
    scene.play.require(
        Finding{&law::kGear, {"The materials take {} Wealth, and she has {}", cost, held}});
}

void emulate_one(Scene& scene, Character& who, const Rules& rules) {
  Play& play = scene.play;
  const Build build = as_she_stands(scene, who, rules);
  const std::vector<std::string>& keys = ids_of<Emulated>();
  const auto pinned =
      std::ranges::find_if(keys, [&](const std::string& key) { return play.is_pinned(key); });
  const auto rank = [&](Emulated it) {
    return static_cast<int>(it) == pinned - keys.begin() ? 1 : 0;
  };
  const auto lack = [&]() -> Lack {
    switch (play.choose<Emulated>({"what", "What is emulated"}, {.rank = rank})) {
      case Emulated::alignment:
        return {"an alignment", rules[Rate::emulate_alignment]};
      case Emulated::attribute:
        return lack_of(
            play.choose("attribute", rules.attributes,
                        {.weight = [](const Attribute& it) { return it.casting ? 0 : 1; }}),
            rules);
      case Emulated::caster_level:
        return lack_of_level(play.number("caster_level", {1, 30}, 1), build);
      case Emulated::feat:
        return lack_of(play.choose("feat", rules.feats), rules);
      default:
        return lack_of(play.choose("spell", rules.all_spells), rules);
    }
  }();
  require_emulable(play, lack, build);
  require_materials(scene, rules[Rate::emulation_wealth]);
  if (!lack.dc) scene.tell("The GM lets her emulate {}.", lack.name);
  emulate(scene, who, build, lack);
}

// Tech abilities call for one, and so does a printed item that is built and not enchanted.
std::optional<int> craft_dc(const Item& item, bool emulated, const Rules& rules) {
  if (!item.tech.empty())
    return rules[Figure::tech_craft_dc] +
           item_rank(item, rules) * rules[Figure::tech_craft_dc_per_rank];
  return item.printed && emulated ? std::optional(item.printed->craft_dc) : std::nullopt;
}

bool check_craft(Scene& scene, Character& who, const Build& build, int dc) {
  const Rules& rules = build.rules;
  dc = scene.play.number({"dc", "The Craft DC, less what the GM allows for extra time"},
                         {0, std::max(dc, kDcs.high)}, dc);
  const int bonus = bonus_in(scene, build, skill_for(Knack::craft, rules)) +
                    genius(build) * rules[Rate::genius_bonus] +
                    ask_boost(scene, who, rules, /*long_term=*/true).bonus;
  const Check check = roll_check(scene.play, "roll", bonus, dc);
  tell_check(scene, "Craft", check);
  return check.passed;
}

const ItemType& choose_type(Play& play, const Build& build) {
  const auto has_feat = [&](const ItemType& type) {
    const Feat* feat = feat_for(type, build);
    return feat != nullptr && build.ranks(*feat) > 0;
  };
  const auto bar = [&](const ItemType& type) -> Bar {
    const Feat* feat = feat_for(type, build);
    if (feat == nullptr || has_feat(type) || genius(build) > 0) return std::nullopt;
    return Finding{&law::kCrafting,
                   {"This needs {}, or Mechanical Genius to emulate it", feat->name}};
  };
  const bool printed = play.is_pinned("item");
  const auto weight = [&](const ItemType& type) {
    if (printed) return type.design == Design::printed ? 1 : 0;
    if (type.design == Design::printed || type.design == Design::attributes) return 0;
    return has_feat(type) ? 100 : 1;
  };
  return play.choose("type", build.rules.item_types, {.bar = bar, .weight = weight});
}

void craft(Scene& scene, Character& who, const Rules& rules) {
  Play& play = scene.play;
  const Build build = as_she_stands(scene, who, rules);
  const ItemType& type = choose_type(play, build);
  const int level =
      std::max(best_caster_level(build), genius(build) * rules[Figure::caster_levels_per_rank]);
  Item item = design_to_craft(play, type, {who.purchases, level, genius(build) > 0}, rules);
  const std::vector<Lack> lacks = lacks_for(item, build);
  for (const Lack& lack : lacks) require_emulable(play, lack, build);
  if (!item.tech.empty() && genius(build) == 0)
    play.require(Finding{&law::kCrafting, "Tech abilities need Mechanical Genius"});
  const int materials = item.tech.empty()
                            ? std::max(item_rank(item, rules), 1) * rules[Rate::craft_wealth]
                            : tech_ranks(item);
  require_materials(scene,
                    materials + static_cast<int>(lacks.size()) * rules[Rate::emulation_wealth]);

  scene.tell("{} sets out to make {}: {}", who.name, item.name, effect_of(item));
  if (item.printed) scene.tell("It is made with {}.", item.printed->made_with);
  int number = 0;
  for (const Lack& lack : lacks) {
    const auto scope = play.scope({"emulate", ++number});
    if (!emulate(scene, who, build, lack)) return scene.tell("The work comes to nothing.");
  }
  const auto dc = craft_dc(item, !lacks.empty(), rules);
  const bool made = !dc || check_craft(scene, who, build, *dc);
  change_wealth(scene, who, -materials);
  scene.tell(made ? "It is finished." : "The work comes to nothing.");
  if (made) receive(who, std::move(item));
}

bool is_genius(const Character& who, const Rules& rules) { return genius(Build(who, rules)) > 0; }

bool is_artisan(const Character& who, const Rules& rules) {
  const auto crafts = [](auto& lot) { return !as<Feat>(*lot.item).crafts.empty(); };
  return std::ranges::any_of(Build(who, rules).held(Aisle::feat), crafts) || is_genius(who, rules);
}

constexpr auto kCraftPins = std::to_array<PinHelp>({
    {"type, item, spell, caster_level, use, skill, bonus, attributes, base, tech, school, "
     "metamagic, name",
     "The item, by the keys of touhou/item"},
    {"emulate.1.roll, emulate.1.boost", "The d20 and temporary points of each emulation"},
    {"dc, roll, boost", "The DC, d20 and temporary points of the Craft check"},
});
constexpr auto kEmulatePins = std::to_array<PinHelp>({
    {"what", "alignment, attribute, caster-level, feat or spell"},
    {"attribute, caster_level, feat, spell", "Which one"},
    {"boost", "Temporary points to spend on it"},
    {"roll", "The d20"},
});

}  // namespace

std::vector<Action> crafting_actions() {
  return {
      action({"craft", "Craft an item", "Wealth and items",
              "Make a magic or tech item, emulating what she lacks", kCraftPins},
             craft, {is_artisan, bar_helpless}),
      action({"emulate", "Emulate", "Wealth and items",
              "Stand in for one thing that an item calls for", kEmulatePins},
             emulate_one, {is_genius, bar_helpless}),
  };
}

}  // namespace kiai::touhou
