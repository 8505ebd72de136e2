#include "base/words.hpp"
#include "games/touhou/blows.hpp"
#include "games/touhou/duel.hpp"
#include "games/touhou/limits.hpp"
#include "games/touhou/patterns.hpp"

// The defender's half of a round: her options, the saves that patterns force, and bombs.
namespace kiai::touhou {
namespace {

// They combine.
enum Defense { kAcrobatic = 1, kFocused = 2, kMemory = 4, kAllDefenses = 7 };

struct DefenseWords {
  Defense defense;
  const char *id, *name;
};
constexpr std::array<DefenseWords, 3> kDefenses = {{{kAcrobatic, "acrobatic", "Acrobatic Defense"},
                                                    {kFocused, "focused", "Focused Movement"},
                                                    {kMemory, "memorization", "Memorization"}}};

std::string spelled(int defenses, const char* DefenseWords::* as, std::string_view between) {
  std::vector<std::string> words;
  for (const DefenseWords& each : kDefenses) {
    if ((defenses & each.defense) != 0) words.emplace_back(each.*as);
  }
  return join(words, between);
}

class Reply {
 public:
  Reply(const Combatant& attacker, const Combatant& defender)
      : by_(attacker),
        who_(defender),
        rules_(attacker.rules),
        arm_(*attacker.fight.duel.card),
        card_(attacker.is.arms[arm_]),
        volley_(attacker.fight.duel.volley) {}

  void play_out() {
    if (can_act()) choose_defenses();
    const bool hypnotic = has(Danmaku::hypnotizing) && !who_.is.guard.proof.has(Proof::mind);
    if (hypnotic && bombs("early_bomb", "Bomb before the pattern can fascinate?", true)) return;
    face_patterns(hypnotic);
    int bonus = card_.duel_bonus + roll_aim(by_, aim_of(by_, card_, volley_));
    if (card_.short_range && by_.fight.distance > card_.feet) bonus -= rules_[Measure::short_range];
    if (has(Danmaku::narrow) && uses(kAcrobatic)) bonus += rules_[Danmaku::narrow].extra;
    const Exchange exchange = trade(by_, arm_, bonus, who_, stance_);
    if (!stance_.fascinated &&
        bombs("bomb", exchange.hits ? "It hits. Bomb out?" : "It misses. Bomb out?", exchange.hits))
      return;
    if (exchange.hits) {
      if (!affects(by_, arm_, who_)) return;
      deal_damage(by_, arm_, who_, {multiplier(by_, arm_, who_, exchange)});
    } else if (!sprite_strikes()) {
      return;
    }
    if (who_.now.pool <= 0) return;
    afflict(by_, arm_, who_,
            has(Danmaku::ice_9) ? std::optional(Affliction::chilled) : std::nullopt);
  }

 private:
  [[nodiscard]] bool has(Danmaku kind) const { return volley_.has(kind); }
  [[nodiscard]] bool uses(Defense defense) const { return (defenses_ & defense) != 0; }
  [[nodiscard]] bool can_act() const { return !who_.helpless() && !who_.now.held; }
  [[nodiscard]] int reflex_change() const {
    return uses(kFocused) ? -std::max(who_.modifier(Ability::dex), 0) : 0;
  }

  [[nodiscard]] const char* lacks(Defense defense) const {
    const Guard& guard = who_.is.guard;
    if (defense == kFocused) return guard.dodge ? nullptr : "It takes the Dodge feat";
    if (defense == kMemory)
      return by_.stock(arm_).known ? nullptr : "It takes having faced this card";
    const bool able = who_.is.flight >= rules_[Measure::acrobat_flight] &&
                      guard.tumble >= rules_[Measure::acrobat_tumble];
    return able ? nullptr : "It takes more ranks of Flight and Tumble";
  }

  // What it adds to her roll against these patterns.
  [[nodiscard]] int gain(Defense defense) const {
    const auto unless = [&](Danmaku kind) { return has(kind) ? rules_[kind].extra : 0; };
    if (defense == kFocused) return who_.modifier(Ability::dex) - unless(Danmaku::fast_bullets);
    if (defense == kMemory)
      return std::max(who_.modifier(Ability::int_) - unless(Danmaku::flaming_swarm), 0);
    return who_.is.guard.tumble - who_.is.guard.ranged;
  }

  void list_defenses(Menu& menu, int open) const {
    menu.add(0, "plain", "Just dodge");
    for (const auto& [defense, id, name] : kDefenses) {
      const char* reason = lacks(defense);
      menu.add(defense, id, name, reason == nullptr ? as_bonus(gain(defense)) : "",
               reason == nullptr ? Bar() : Finding{&law::kDuel, reason});
    }
    for (int some = 1; some <= kAllDefenses; ++some) {
      if ((some & ~open) != 0 || (some & (some - 1)) == 0) continue;
      menu.add(some, spelled(some, &DefenseWords::id, "-"),
               spelled(some, &DefenseWords::name, " with "));
    }
  }

  void choose_defenses() {
    int open = 0;
    int usual = 0;
    for (const DefenseWords& each : kDefenses) {
      if (lacks(each.defense) != nullptr) continue;
      open |= each.defense;
      const bool narrowed = each.defense == kAcrobatic && has(Danmaku::narrow);
      if (gain(each.defense) > (narrowed ? rules_[Danmaku::narrow].extra : 0))
        usual |= each.defense;
    }
    defenses_ = who_.arena.decide(who_.at, "defense", "How to defend?", usual,
                                  [&](Menu& menu) { list_defenses(menu, open); });
    if (defenses_ != 0 && who_.arena.telling())
      who_.arena.tell("{} uses {}.", who_.is.name,
                      spelled(defenses_, &DefenseWords::name, " and "));
  }

  bool fails(const char* key, Danmaku kind, Save save, int dc, const char* and_is) {
    const std::string& pattern = rules_[kind].name;
    if (saves(who_, {key, {"{}'s save against being {}", who_.is.name, and_is}}, save, dc,
              save == Save::reflex ? reflex_change() : 0)) {
      return false;
    }
    who_.arena.tell("{} leaves {} {}.", pattern, who_.is.name, and_is);
    return true;
  }

  void face_patterns(bool hypnotic) {
    const Guard& guard = who_.is.guard;
    stance_.skill = guard.ranged + (uses(kAcrobatic) ? gain(kAcrobatic) : 0);
    if (guard.dodge && !has(Danmaku::vortex)) stance_.nimble += rules_[Measure::dodge];
    if (uses(kFocused)) stance_.nimble += gain(kFocused);
    if (uses(kMemory)) stance_.other += gain(kMemory);
    if (has(Danmaku::banishing) && who_.is.evil)
      stance_.other -= rules_[Danmaku::banishing].extra * card_.rank;
    stance_.twice = has(Danmaku::mystic_resonance);

    stance_.blind = has(Danmaku::blinding) && fails("blinding", Danmaku::blinding, Save::fortitude,
                                                    rules_[Danmaku::blinding].dc, "blind");
    stance_.flat_footed = has(Danmaku::counterspiral) && volley_.count > 2 &&
                          fails("counterspiral", Danmaku::counterspiral, Save::reflex,
                                rules_[Danmaku::counterspiral].dc, "flat-footed");
    if (has(Danmaku::funnel_cloud) && by_.fight.distance <= rules_[Danmaku::funnel_cloud].extra &&
        fails("funnel_cloud", Danmaku::funnel_cloud, Save::fortitude, rules_[Measure::hurricane_dc],
              "tossed by a hurricane")) {
      stance_.other -= rules_[Measure::hurricane];
    }
    stance_.fascinated = hypnotic && fails("hypnotizing", Danmaku::hypnotizing, Save::will,
                                           rules_[Danmaku::hypnotizing].dc, "fascinated");
  }

  bool sprite_strikes() {
    if (!has(Danmaku::lightning_sprite)) return false;
    const Pattern& sprite = rules_[Danmaku::lightning_sprite];
    const int roll = by_.roll({"lightning_sprite", "The chance of a stray bolt"}, d(100));
    by_.arena.tell("{}: {} against {}%, {} bolt.", sprite.name, roll, sprite.extra,
                   roll <= sprite.extra ? "a stray" : "no");
    return roll <= sprite.extra && deal_half_on_save(by_, arm_, who_, sprite.dc, reflex_change());
  }

  [[nodiscard]] int price(int card) const {
    if (who_.fight.duel.exhibition) return 0;
    return rules_[Measure::bomb_experience] * who_.is.arms[card].rank;
  }

  [[nodiscard]] bool can_bomb(int card) const {
    return who_.is.arms[card].is_card() && price(card) <= who_.now.experience &&
           hindrance(who_, card) == nullptr;
  }

  // A bomb is dear, so she keeps it for when it wins the duel or saves her from losing it.
  [[nodiscard]] bool is_worth_a_bomb(int card, bool struck) const {
    const bool hit = struck && chance_to_affect(by_, card_, who_) > 0;
    const int pool = who_.now.pool;
    if (by_.now.pool <= 0) return hit && foresee(card_, who_, Luck::best) >= pool;
    const bool spare = best_card(who_, card) != kNoCard;
    const Arm& bomb = who_.is.arms[card];
    const int blast =
        chance_to_affect(who_, bomb, by_) == 100 ? foresee(bomb, by_, Luck::usual) : 0;
    if ((spare ? blast : blast / 2) >= by_.now.pool) return true;
    return hit && foresee(card_, who_, spare ? Luck::usual : Luck::worst) >= pool;
  }

  [[nodiscard]] int usual_bomb(bool hit) const {
    int usual = kNoCard;
    for (int card = 0; card < who_.arms(); ++card) {
      if (!can_bomb(card) || exhausts(who_, card) || !is_worth_a_bomb(card, hit)) continue;
      if (usual == kNoCard || who_.stock(card).promise < who_.stock(usual).promise) usual = card;
    }
    return usual;
  }

  void list_bombs(Menu& menu) const {
    menu.add(kNoCard, "no", "No bomb");
    for (int at = 0; at < who_.arms(); ++at) {
      const Arm& card = who_.is.arms[at];
      if (!card.is_card()) continue;
      Bar bar = bar_arm(who_, at);
      if (price(at) > who_.now.experience) {
        bar = Finding{
            &law::kDuel,
            {"It costs {} XP, and {} has {}", price(at), who_.is.name, who_.now.experience}};
      }
      menu.add(at, fmt::format("card-{}", at + 1), card.name,
               fmt::format("{} damage for {} XP, and the card is spent",
                           (card.dice + card.plus).str(), price(at)),
               std::move(bar));
    }
  }

  bool bombs(const char* key, const char* label, bool hit) {
    if (who_.now.bombs == 0 || !can_act()) return false;
    const int card = who_.arena.decide(who_.at, key, label, usual_bomb(hit),
                                       [&](Menu& menu) { list_bombs(menu); });
    if (card == kNoCard) return false;
    const Arm& bomb = who_.is.arms[card];
    const int cost = price(card);
    --who_.now.bombs;
    who_.now.experience -= cost;
    who_.now.experience_spent += cost;
    who_.stock(card).bombed = who_.stock(card).known = true;
    if (who_.arena.telling()) {
      who_.arena.tell("{} bombs out with {}{}, and the bullets vanish.", who_.is.name, called(bomb),
                      cost > 0 ? fmt::format(" for {} XP", with_commas(cost)) : "");
    }
    fire(who_, card);
    deal_half_on_save(who_, card, by_,
                      rules_[Measure::bomb_dc] + rules_[Measure::bomb_dc_per_rank] * bomb.rank);
    return true;
  }

  const Combatant& by_;
  const Combatant& who_;
  const Rules& rules_;
  int arm_;
  const Arm& card_;
  const Volley& volley_;
  int defenses_ = 0;
  Stance stance_;
};

}  // namespace

void defend(const Combatant& by, const Combatant& who) { Reply(by, who).play_out(); }

}  // namespace kiai::touhou
