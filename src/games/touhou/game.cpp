#include "games/touhou/game.hpp"

#include "games/touhou/actions.hpp"
#include "games/touhou/broomstick.hpp"
#include "games/touhou/catalogue.hpp"
#include "games/touhou/experience.hpp"
#include "games/touhou/foe.hpp"
#include "games/touhou/holdings.hpp"
#include "games/touhou/limits.hpp"
#include "rules/define_game.hpp"

namespace kiai::touhou {
namespace {

// The last three are only an NPC's.
constexpr auto kPersonPins = std::to_array<PinHelp>({
    {"level", "The character's level, from 1 to 20"},
    {"race", "A race, such as human, fox-youkai, vampire or custom"},
    {"kind", "The size of a doll or custom race, or a variant of a rabbit or vampire"},
    {"class", "A base, NPC or prestige class"},
    {"classes", "The levels of each class in order, as in samurai:5,ninja:2"},
    {"str, dex, con, int, wis, cha", "A final ability score"},
    {"theme", "A thematic power, or own with a theme_name"},
    {"purchases",
     "All that is bought, as in flight:2,dodge,spot:4; end with ... to have it filled up"},
    {"of.phobia, of.skill-focus, of.perform", "What a purchase is of, or a skill's specialization"},
    {"special_attack",
     "The abilities and disabilities of a Special Attack, as in homing,short-range"},
    {"second_theme", "The theme of magic-second-theme or psionics-second-theme"},
    {"metamagic.1.spell, metamagic.1.feats", "A part of a spell with permanent metamagic"},
    {"background", "A player character's points for a history or a drawing"},
    {"card.1.rank, card.1.shape, card.1.name",
     "A part of a spell card, by the keys of touhou/card"},
    {"hp", "The final hit points"},
    {"alignment", "An alignment, such as chaotic-good"},
    {"name, sex, age, looks", "A detail of the person"},
    {"standing", "An NPC's standing: average or important"},
    {"role",
     "What she does: bandit, guard, peasant, merchant, magistrate, ronin or another row of roles"},
    {"quirk, motive", "A detail of someone with a role"},
});

constexpr auto kCardPins = std::to_array<PinHelp>({
    {"rank", "The card's rank"},
    {"theme", "The thematic power that its name and colours come from"},
    {"shape", "The shape of its bullets: sphere, blade, spike, teardrop, arrow or bullet"},
    {"size", "The size of its bullets, from tiny to colossal"},
    {"composition", "Up to two compositions, as in fire,metal, or just power"},
    {"properties", "Its extra dice, abilities and disabilities, as in extra-die:2,homing"},
    {"single_use", "Yes, for a card bought with temporary points"},
    {"lost", "The build points gone with replaced parts"},
    {"weapon", "A melee weapon that it is linked to"},
    {"name", "Its name, as in \"Star Sign: Paper Comet\""},
});

constexpr auto kItemPins = std::to_array<PinHelp>({
    {"item", "One of the printed wondrous items"},
    {"type",
     "The type: printed, wondrous, item-of-power, weapon, armor, potion, scroll, wand or talisman"},
    {"spell, caster_level, use", "A part of an item that casts a spell"},
    {"skill", "The skill that a wondrous item helps"},
    {"bonus", "A skill, enhancement or casting bonus"},
    {"attributes", "The attributes of an Item of Power or potion, as in flight:2,armor"},
    {"base, ability_points", "A part of a weapon or armor"},
    {"tech", "A weapon's tech abilities"},
    {"masterwork", "The extra armor points of masterwork armor"},
    {"school, metamagic", "A part of a talisman"},
    {"reduction, spell_like, temporary", "A discount on an Item of Power: yes or no"},
    {"name", "A new item's name"},
});

constexpr auto kBroomPins = std::to_array<PinHelp>({
    {"model", "The model: izumo-mk-i, izumo-mk-ii, izumo-mk-iii or witch-hunter"},
    {"fittings", "Its accessories and spells, as in flight-varnish,shield-rune"},
});

constexpr auto kMonsterPins = std::to_array<PinHelp>({
    {"monster", "A monster, an animal form or the yukkuri"},
    {"head", "A yukkuri's head"},
});

constexpr auto kFoePins = std::to_array<PinHelp>({
    {"name", "What it is called"},
    {"level", "Its level or hit dice, which the other suggestions follow"},
    {"hp, ac, armor, force_field", "A number of its defense. AC has no base of 10"},
    {"attack, damage", "Its attack bonus, and dice such as 1d8+2"},
    {"card_rank", "If the attack is a spell card, its rank"},
    {"approach", "If it is not: unarmed, melee or ranged"},
    {"saves, initiative", "A bonus"},
    {"flight", "Its ranks of Flight"},
});

constexpr auto kSpellPins = std::to_array<PinHelp>({{"spell", "A spell or power"}});

constexpr auto kEncounterPins = std::to_array<PinHelp>({
    {"level", "The party's level"},
    {"monsters", "Yes for monsters, or no for a leader with an entourage"},
    {"monster", "The monster that is met"},
    {"number", "The number of monsters or followers"},
    {"leader.class, leader.race, follower.class", "A part of someone, by the keys of touhou/npc"},
});

constexpr auto kRulings = std::to_array<PinHelp>({
    {"round_each_score",
     "The source halves the sum of the scores. If on, each score is rounded up, as in the Anime "
     "d20 SRD."},
    {"roll_points", "If on, the starting points are those of the level, less 6, plus 1d10."},
    {"skill_cap", "Whether a skill stops at level + 3 ranks, or half that across classes."},
    {"theme_limits_magic",
     "Whether the spells of Magic and Psionics must share a motif with the thematic power."},
    {"limit_disabilities",
     "As printed, enough disabilities buy 15d3 at rank 1. If on, they return at most 4 points a "
     "rank."},
});

std::vector<Maker> makers() {
  return {
      make_maker({Kind::kCharacter, "A point-buy character of level 1 to 20",
                  std::span(kPersonPins).first(kPersonPins.size() - 3)},
                 create, actions),
      make_maker({"card", "A spell card, with a picture of its bullet curtain", kCardPins},
                 create_card),
      make_maker(
          {"npc", "An NPC with a challenge rating, by role if one is set", kPersonPins, "role"},
          create_npc, actions),
      make_maker({"encounter", "A leader with an entourage, or some monsters", kEncounterPins},
                 create_encounter),
      make_maker({"monster", "A monster, as printed", kMonsterPins, "monster"}, create_monster),
      make_maker({"foe", "A foe, mount or follower for a fight, from a few numbers", kFoePins},
                 create_foe),
      make_maker(
          {"item", "A printed wondrous item, or a new item with its price", kItemPins, "item"},
          create_item),
      make_maker({"broomstick", "A broomstick with accessories and spells", kBroomPins, "model"},
                 create_broomstick),
      make_maker({"spell", "A spell or power, with its DCs and costs", kSpellPins, "spell"},
                 create_spell),
  };
}

}  // namespace

Game game() {
  return {
      .id = "touhou",
      .name = "Touhou d20",
      .data = embedded(),
      .rules = law::kAll,
      .rulings = kRulings,
      .read_rules = read_rules<Rules>,
      .makers = followed_by(makers(), trial_makers()),
      .warfare = warfare,
  };
}

}  // namespace kiai::touhou
