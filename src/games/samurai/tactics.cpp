#include <array>

#include "games/samurai/actions.hpp"
#include "games/samurai/fight.hpp"

// What a fighter declares for a round.
namespace kiai::samurai {
namespace {

constexpr int kNobody = -1;

struct Wording {
  Tactic tactic;
  const char* name;
  const char* about;
  const char* told;
};

constexpr auto kWordings = std::to_array<Wording>({
    {Tactic::attack, "Attack", "An opposed roll.", "attacks"},
    {Tactic::defend, "Fight defensively", "A bonus to skill, and no damage dealt.",
     "fights defensively"},
    {Tactic::all_out, "Attack all out", "The foe strikes first; then a bonus, unopposed.",
     "goes all out at"},
    {Tactic::charge, "Charge", "A spear from the saddle, with the horse's damage.", "charges"},
    {Tactic::shoot, "Shoot", "Unopposed, as is any blow at the archer.", "aims at"},
    {Tactic::passion, "Call on a passion", "It may inspire a skill, and takes no time.", ""},
    {Tactic::pick_up, "Pick up the sword", "It takes the round.", "stoops for the sword"},
    {Tactic::mount, "Mount", "It takes the round.", "mounts"},
    {Tactic::dismount, "Dismount", "It takes the round.", "dismounts"},
    {Tactic::wait, "Do something else", "Any blow is unopposed.", "makes no attack"},
    {Tactic::flee, "Flee", "This round's blows are unopposed.", "turns to flee"},
    {Tactic::yield, "Yield", "Nobody strikes.", "asks for quarter"},
});

class Declaration {
 public:
  Declaration(Arena& arena, const Field& field, int who)
      : arena_(arena),
        field_(field),
        fight_(field.fight),
        who_(who),
        own_(fight_.fighters[who]),
        profile_(field.profiles[who]) {}

  bool make() {
    if (own_.held || is_surprised(fight_, own_)) {
      stand_helpless();
      return true;
    }
    const auto tactic = static_cast<Tactic>(arena_.decide(who_, "action", "Action",
                                                          static_cast<int>(usual_tactic()),
                                                          [&](Menu& menu) { list_tactics(menu); }));
    if (tactic == Tactic::passion) return !keeps_head();
    own_.stance.tactic = tactic;
    step_back();
    if (tactic >= Tactic::shoot) {
      own_.weapon = choose_weapon(tactic);
      if (tactic != Tactic::defend) choose_target();
    } else {
      do_otherwise(tactic);
    }
    if (arena_.telling()) tell();
    return true;
  }

 private:
  [[nodiscard]] bool is_apart() const { return fight_.round <= fight_.apart; }
  [[nodiscard]] bool rides() const { return own_.stance.posture == Posture::mounted; }

  [[nodiscard]] bool suits(int weapon, Tactic tactic) const {
    const Make make = profile_.arms[weapon].make;
    if (own_.broken.has(weapon) || own_.dropped.has(weapon)) return false;
    return tactic == Tactic::charge ? make == Make::spear
                                    : (make == Make::bow) == (tactic == Tactic::shoot);
  }

  // By skill times dice, and a sword before its equal, as it does not break.
  [[nodiscard]] std::optional<int> best_weapon(Tactic tactic) const {
    std::optional<int> best;
    int most = -1;
    for (int at = 0; at < std::ssize(profile_.arms); ++at) {
      if (!suits(at, tactic)) continue;
      const Arm& arm = profile_.arms[at];
      const int skill = value_of(profile_, own_, skill_for(profile_, at, own_.stance.posture));
      const int worth = 2 * std::max(skill, 1) * arm.dice + (arm.make == Make::sword ? 1 : 0);
      if (worth > most) std::tie(best, most) = std::pair(at, worth);
    }
    return best;
  }

  [[nodiscard]] bool can(Tactic tactic) const {
    if (own_.weapon && suits(*own_.weapon, tactic)) return true;
    for (int at = 0; at < std::ssize(profile_.arms); ++at) {
      if (suits(at, tactic)) return true;
    }
    return false;
  }

  // Null if nothing forbids it.
  [[nodiscard]] const char* obstacle(Tactic tactic) const {
    if (tactic >= Tactic::defend && is_apart()) return "the sides have not met yet";
    if (tactic == Tactic::charge && !rides()) return "a charge needs a horse";
    if (tactic == Tactic::charge && own_.engaged) return "there is no room to charge in a melee";
    if (tactic >= Tactic::shoot) return can(tactic) ? nullptr : "there is no weapon for it at hand";
    if (tactic == Tactic::passion && own_.feeling) return "a passion has yet to run its course";
    if (tactic == Tactic::passion && (profile_.passions.empty() || profile_.arms.empty()))
      return "it needs a passion and a weapon";
    if (tactic == Tactic::pick_up && own_.dropped.bits == 0) return "no sword has been dropped";
    if (tactic == Tactic::pick_up && rides()) return "it cannot be reached from the saddle";
    if (tactic == Tactic::dismount && !rides()) return "only a rider can dismount";
    if (tactic == Tactic::mount &&
        (rides() || !profile_.has_horse || !includes(fight_.mounted, own_.side)))
      return "there is no free horse at hand";
    return nullptr;
  }

  [[nodiscard]] bool is_roused() const {
    return fight_.passions && !is_apart() && obstacle(Tactic::passion) == nullptr &&
           is_passionate(profile_, own_, field_.rules);
  }

  [[nodiscard]] Tactic usual_tactic() const {
    if (is_roused()) return Tactic::passion;
    if (is_apart()) return can(Tactic::shoot) ? Tactic::shoot : Tactic::wait;
    if (rides() && obstacle(Tactic::charge) == nullptr) return Tactic::charge;
    if (can(Tactic::attack))
      return own_.stance.posture == Posture::fallen ? Tactic::defend : Tactic::attack;
    if (own_.dropped.bits != 0) return rides() ? Tactic::dismount : Tactic::pick_up;
    return can(Tactic::shoot) ? Tactic::shoot : Tactic::yield;
  }

  void list_tactics(Menu& menu) const {
    for (const auto& [tactic, name, about, told] : kWordings) {
      const char* reason = obstacle(tactic);
      menu.add(static_cast<int>(tactic), id_of(tactic), name, about,
               reason != nullptr ? Bar(Finding{&kTactics, reason}) : Bar());
    }
  }

  int choose_weapon(Tactic tactic) {
    const bool keeps = own_.weapon && suits(*own_.weapon, tactic);
    const int usual = keeps ? *own_.weapon : *best_weapon(tactic);
    return arena_.decide(who_, "weapon", "Weapon", usual, [&](Menu& menu) {
      std::string_view listed;
      for (int at = 0; at < std::ssize(profile_.arms); ++at) {
        const Arm& arm = profile_.arms[at];
        const bool is_spare = at != usual && arm.id == profile_.arms[usual].id;
        if (!suits(at, tactic) || is_spare || std::exchange(listed, arm.id) == arm.id) continue;
        const int skill = skill_for(profile_, at, own_.stance.posture);
        menu.add(at, arm.id, label_of(arm.name),
                 fmt::format("{} {}; {}d6", profile_.ratings[skill].name,
                             value_of(profile_, own_, skill), arm.dice));
      }
    });
  }

  // Gives up the room that was kept around last round's foe.
  void step_back() {
    if (own_.target) fight_.fighters[*own_.target].stance.crowd -= own_.stance.room;
    own_.stance.room = 0;
  }

  [[nodiscard]] bool can_reach(int at, int room) const {
    const Fighter& foe = fight_.fighters[at];
    return foe.side != own_.side && foe.fights() && has_room(foe, room, field_.rules);
  }

  // The same foe, or one who has attacked, or else the least beset. It looks at nothing that the
  // other side has declared in this round, so the order of the sides does not matter.
  [[nodiscard]] int usual_target(int room) const {
    if (own_.target && can_reach(*own_.target, room)) return *own_.target;
    if (own_.pressed_by && can_reach(*own_.pressed_by, room)) return *own_.pressed_by;
    const std::vector<Fighter>& all = fight_.fighters;
    int best = kNobody;
    for (int at = 0; at < std::ssize(all); ++at) {
      if (can_reach(at, room) && (best == kNobody || all[at].stance.crowd < all[best].stance.crowd))
        best = at;
    }
    return best;
  }

  // Archers spread their shots: a side's third takes the other's third.
  [[nodiscard]] int usual_mark() const {
    const std::vector<Fighter>& all = fight_.fighters;
    const auto is_foe = [&](const Fighter& it) { return it.side != own_.side && it.fights(); };
    const auto is_ally = [&](const Fighter& it) { return it.side == own_.side && it.fights(); };
    auto place = std::count_if(all.begin(), all.begin() + who_, is_ally) %
                 std::max<std::ptrdiff_t>(std::ranges::count_if(all, is_foe), 1);
    for (int at = 0; at < std::ssize(all); ++at) {
      if (is_foe(all[at]) && place-- == 0) return at;
    }
    return kNobody;
  }

  void list_targets(Menu& menu, int room, int usual) const {
    for (int at = 0; at < std::ssize(fight_.fighters); ++at) {
      const Fighter& foe = fight_.fighters[at];
      if (foe.side == own_.side || !foe.fights()) continue;
      menu.add(at, std::to_string(at + 1), field_.profiles[at].name, fmt::format("{} hp", foe.hp),
               can_reach(at, room) ? Bar() : Finding{&kTactics, "there is no room for one more"});
    }
    if (usual == kNobody) menu.add(kNobody, "nobody", "Wait for an opening");
  }

  void choose_target() {
    const bool shoots = own_.stance.tactic == Tactic::shoot;
    const int room = shoots ? 0 : room_for(own_, field_.rules);
    const int usual = shoots ? usual_mark() : usual_target(room);
    const int target = arena_.decide(who_, "target", "Target", usual,
                                     [&](Menu& menu) { list_targets(menu, room, usual); });
    if (target == kNobody) return own_.target.reset();
    own_.target = target;
    own_.stance.room = room;
    fight_.fighters[target].stance.crowd += room;
  }

  void do_otherwise(Tactic tactic) {
    if (tactic == Tactic::pick_up) own_.dropped = {};
    if (tactic == Tactic::mount) own_.posture = Posture::mounted;
    if (tactic == Tactic::dismount) own_.posture = Posture::afoot;
    if (tactic == Tactic::flee) own_.stance.fate = Standing::fled;
    if (tactic == Tactic::yield) own_.stance.fate = Standing::beaten;
  }

  // One who is held can still try to turn a blow.
  void stand_helpless() {
    const bool surprised = is_surprised(fight_, own_);
    arena_.tell("{} {}.", profile_.name, surprised ? "is taken by surprise" : "cannot move");
    step_back();
    own_.weapon = best_weapon(Tactic::attack);
    if (own_.weapon && !surprised) own_.stance.tactic = Tactic::attack;
  }

  // Rolls a passion. False if it brings madness.
  bool keeps_head() {
    const auto add = [&](Menu& menu, int at) {
      const Rating& rating = profile_.ratings[at];
      menu.add(at, rating.key.substr(rating.key.find('.') + 1), rating.name,
               std::to_string(rating.value.value_or(0)));
    };
    const int passion =
        arena_.decide(who_, "passion", "Passion", profile_.passions.front(), [&](Menu& menu) {
          for (const int at : profile_.passions) add(menu, at);
        });
    const int usual =
        skill_for(profile_, best_weapon(Tactic::attack).value_or(0), own_.stance.posture);
    own_.inspired = arena_.decide(who_, "skill", "The skill to inspire", usual, [&](Menu& menu) {
      for (int at = 0; at < std::ssize(profile_.ratings); ++at) {
        if (at == profile_.mounted_combat || std::ranges::count(profile_.arms, at, &Arm::skill) > 0)
          add(menu, at);
      }
    });
    const Check check = roll_check(arena_, who_, {"roll", "The passion"},
                                   value_of(profile_, own_, passion) + profile_.devotion);
    own_.passion = passion;
    own_.weapon.reset();
    own_.feeling = feeling_after(check.result());
    if (arena_.telling()) {
      arena_.tell("{} calls on {} {} and rolls {}: {}, and so {}.", profile_.name,
                  profile_.ratings[passion].name, check.value, check.die, name_of(check.result()),
                  id_of(*own_.feeling));
    }
    if (own_.feeling != Feeling::maddened) return true;
    step_back();
    own_.stance.fate = Standing::fled;
    return false;
  }

  void tell() const {
    const Tactic tactic = own_.stance.tactic;
    const char* told = std::ranges::find(kWordings, tactic, &Wording::tactic)->told;
    if (tactic == Tactic::wait && is_apart()) return arena_.tell("{} closes in.", profile_.name);
    if (tactic < Tactic::shoot) return arena_.tell("{} {}.", profile_.name, told);
    const std::string& weapon = profile_.arms[*own_.weapon].name;
    if (tactic == Tactic::defend) return arena_.tell("{} {} ({}).", profile_.name, told, weapon);
    if (!own_.target) return arena_.tell("{} waits for an opening.", profile_.name);
    arena_.tell("{} {} {} ({}).", profile_.name, told, field_.profiles[*own_.target].name, weapon);
  }

  Arena& arena_;
  const Field& field_;
  Fight& fight_;
  int who_;
  Fighter& own_;
  const Profile& profile_;
};

}  // namespace

bool declare(Arena& arena, const Field& field, int who) {
  return Declaration(arena, field, who).make();
}

}  // namespace kiai::samurai
