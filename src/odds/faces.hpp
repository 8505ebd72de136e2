#pragma once

#include <cstdint>
#include <vector>

#include "dice/expression.hpp"
#include "odds/partial.hpp"

namespace kiai::odds {

// One throw of one of a pool's dice, after its rerolls. It is held as stretches of faces that every
// modifier treats alike, so a die of a billion sides is as quick as any.
class Faces {
 public:
  enum class Which { all, resting, exploding };
  enum class Reading { as_thrown, clamped, scored };  // scored: 1 or 0, if the pool counts

  Faces(const dice::Pool& pool, std::int64_t sides, Budget& budget);

  [[nodiscard]] Limb total() const { return total_; }
  [[nodiscard]] Limb weight(Which which) const;
  // There must be some such face.
  [[nodiscard]] Partial die(Which which, Reading reading, Budget& budget) const;

 private:
  struct Stretch {
    std::int64_t first = 0;
    std::int64_t last = 0;
    Limb each = 1;  // the weight of one face
    bool explodes = false;

    [[nodiscard]] Limb size() const { return last - first + 1; }
    [[nodiscard]] bool is(Which which) const {
      return which == Which::all || explodes == (which == Which::exploding);
    }
  };

  void reroll();
  [[nodiscard]] Partial successes(Which which) const;

  const dice::Pool& pool_;
  std::vector<Stretch> stretches_;
  Limb total_;
};

}  // namespace kiai::odds
