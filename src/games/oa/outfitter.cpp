#include <tuple>

#include "games/oa/abilities.hpp"
#include "games/oa/armor.hpp"
#include "games/oa/training.hpp"

namespace kiai::oa {
namespace {

// Finds the best outfit by trying every suit, and every torso with the other pieces in turn.
class Outfitter {
 public:
  using Cost = FunctionRef<std::optional<std::int64_t>(const Armor&)>;

  Outfitter(const Subject& subject, Cost cost, std::int64_t at_most) : at_most_(at_most) {
    const Character& who = subject.who;
    const bool sneaks = who.career(Calling::ninja) != nullptr;
    const auto known = weapons_known(who.training);
    const bool has_free_hand = known.empty() || !known.front()->two_handed;
    allowance_ =
        strength_row(subject).weight_allowance - (known.empty() ? 0 : known.front()->weight);
    // A wu jen cannot cast in armor, whatever a ninja may wear.
    if (who.career(Calling::wu_jen)) return;
    offers_.reserve(subject.rules.armor.rows.size());
    for (const Armor& armor : subject.rules.armor) {
      // What was not bought by choice is worn even if it is noisy.
      const bool too_noisy = sneaks && armor.metal && at_most > 0;
      if (too_noisy || (armor.area == Area::shield && !has_free_hand)) continue;
      const std::optional<std::int64_t> price = cost(armor);
      if (price && *price <= at_most && !armor_bar(who, armor)) offers_.push_back({&armor, *price});
    }
    std::ranges::sort(offers_, {}, [](const Offer& it) { return std::pair(it.price, it.armor); });
  }

  Basket<Armor> best() {
    constexpr std::size_t kAreas = 9;
    trial_.worn.reserve(kAreas);
    consider(nullptr);
    for (const Offer& offer : offers_) {
      if (offer.armor->area == Area::suit || offer.armor->area == Area::torso) consider(&offer);
    }
    // A helmet does nothing for armor class, and so comes last.
    for (const Offer& offer : offers_) {
      if (offer.armor->area == Area::head && !best_.worn.empty() &&
          offer.price * 4 <= at_most_ - best_.price)
        add(best_, offer);
    }
    return best_.worn;
  }

 private:
  struct Offer {
    const Armor* armor;
    std::int64_t price;
  };
  struct Outfit {
    Basket<Armor> worn;
    std::int64_t price = 0;
    int steps = 0;
  };

  // A step of armor class is worth four inches of movement.
  [[nodiscard]] auto merit(const Outfit& outfit) const {
    std::int64_t over = -allowance_;
    for (const Lot<Armor>& lot : outfit.worn) over += lot.item->weight;
    return std::tuple(4 * outfit.steps + slowed(move_in(outfit.worn), over), -outfit.price);
  }

  void add(Outfit& outfit, const Offer& offer) const {
    const Armor& armor = *offer.armor;
    if (outfit.price + offer.price > at_most_ || fit_bar(outfit.worn, armor)) return;
    outfit.worn.push_back({&armor});
    outfit.price += offer.price;
    outfit.steps += armor.steps;
  }

  void consider(const Offer* body) {
    trial_.worn.clear();
    trial_.price = trial_.steps = 0;
    if (body != nullptr) add(trial_, *body);
    for (const Offer& offer : offers_) {
      const Area area = offer.armor->area;
      if (area != Area::suit && area != Area::torso && offer.armor->steps > 0) add(trial_, offer);
    }
    if (merit(trial_) > merit(best_)) best_ = trial_;
  }

  std::int64_t at_most_;
  std::int64_t allowance_ = 0;  // left for armor
  std::vector<Offer> offers_;
  Outfit trial_;
  Outfit best_;
};

}  // namespace

Basket<Armor> best_outfit(const Subject& subject,
                          FunctionRef<std::optional<std::int64_t>(const Armor&)> cost,
                          std::int64_t at_most) {
  return Outfitter(subject, cost, at_most).best();
}

}  // namespace kiai::oa
