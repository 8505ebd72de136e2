#include "games/touhou/curtain.hpp"

#include <array>
#include <cmath>
#include <numbers>

#include "games/touhou/card.hpp"
#include "rules/random_play.hpp"

namespace kiai::touhou {
namespace {

using picture::Point;

constexpr double kRadians = std::numbers::pi / 180;
constexpr int kReach = 345;  // to the farthest corner
constexpr int kHub = 40;     // kept clear around the caster
constexpr int kDown = 90;
constexpr int kMostLayers = 3;  // more would be a blur

// Between those of whole degrees, which is true to a fiftieth of a pixel: a curtain takes tens of
// thousands.
double sine(double degrees) {
  static const auto table = [] {
    std::array<double, 361> sines{};
    for (int angle = 0; angle <= 360; ++angle) sines[angle] = std::sin(angle * kRadians);
    return sines;
  }();
  constexpr int kTurns = 360 * 1'000;  // makes any angle positive
  const int whole = static_cast<int>(degrees + kTurns);
  const double below = table[whole % 360];
  return below + (table[whole % 360 + 1] - below) * (degrees + kTurns - whole);
}

// The room that a Medium bullet needs for its shape to be seen.
int girth(const Card& card) { return card.shape->outline == Outline::orb ? 18 : 24; }

// Each weave is a few curves, repeated around the caster.
class Loom {
 public:
  Loom(const Card& card, Chance& chance, int layers)
      : chance_(chance),
        gap_(std::clamp(card.size->drawn * (girth(card) + 2 * layers) / 100, 12, 64)),
        busy_(layers > 2),
        folds_(chance.between(4, 7) + std::min(card.rank, 6) / 3),
        twist_(chance.between(18, 42) / 100.0 * (chance.percent(50) ? 1 : -1)) {}

  Curtain curtain;

  void weave(Weave which, int ink, double scale) {
    ink_ = ink;
    scale_ = scale;
    switch (which) {
      case Weave::flower:
        return flower();
      case Weave::streaks:
        return streaks();
      case Weave::spiral:
        return spiral(twist_);
      case Weave::counterspiral:
        return spiral(-twist_);
      case Weave::seal:
        return seal();
      case Weave::eclipse:
        return eclipse();
      case Weave::bursts:
        return bursts();
      case Weave::lasers:
        return lasers();
      case Weave::walls:
        return walls();
      case Weave::swarm:
        return swarm();
      case Weave::funnel:
        return funnel();
      case Weave::rings:
        return rings();
      case Weave::crystal:
        return crystal();
      case Weave::bolts:
        return bolts();
      case Weave::grid:
        return grid();
      case Weave::echo:
        return echo();
      case Weave::seekers:
        return seekers();
      case Weave::vortex:
        return vortex();
    }
  }

 private:
  void put(Point at, double heading, double scale, int shade = 0) {
    curtain.bullets.push_back({at, heading, scale * scale_, (ink_ + shade) % 3});
  }

  // Bullets along `curve`, from 0 to 1, that fly along it and grow from `first` to `last`.
  void trace(double first, double last, int shade, const auto& curve) {
    constexpr int kSteps = 240;
    Point from = curve(0.0);
    long room = 0;  // until the next bullet, in tenths
    for (int step = 1; step <= kSteps; ++step) {
      const double t = static_cast<double>(step) / kSteps;
      const Point to = curve(t);
      const Point move{to.x - from.x, to.y - from.y};
      room -= std::lround(10 * std::sqrt(move.x * move.x + move.y * move.y));
      from = to;
      if (room > 0) continue;
      const double scale = first + (last - first) * t;
      put(to, std::atan2(move.y, move.x) / kRadians, scale, shade);
      room += std::lround(10 * gap_ * scale);
    }
  }

  void around(int count, const auto& each) const {
    for (int i = 0; i < count; ++i) each(kDown + 360.0 * i / count, i);
  }

  void ring(Point centre, int radius, double scale, int shade, double veer = 0) {
    around(std::max(static_cast<int>(radius * 7 / (gap_ * scale)), 6), [&](double angle, int) {
      put(polar(radius, angle, centre), angle + veer, scale, shade);
    });
  }

  // Two whorls of petals, the outer between those of the inner.
  void flower() {
    const int length = chance_.between(135, 185);
    const double width = 360.0 / folds_ * chance_.between(40, 75) / 100;
    const auto petal = [&](double angle, double from, double to, double spread, double scale,
                           int shade) {
      for (const int side : {-1, 1}) {
        trace(scale * 0.6, scale, shade, [&](double t) {
          return polar(from + (to - from) * t,
                       angle + side * spread * sine(35 + 145 * t) * (1 - t * t / 3));
        });
      }
    };
    around(folds_, [&](double angle, int) {
      petal(angle, kHub, length, width * 0.8, 0.95, 0);
      petal(angle + 180.0 / folds_, length * 0.8, length + 115, 170.0 / folds_, 1.15, 1);
      if (busy_) return;
      put(polar(length * 0.62, angle), angle, 1.5, 2);
      petal(angle, length + 55, kReach + 20, 150.0 / folds_, 1.2, 2);
    });
  }

  void spiral(double twist) {
    const int arms = folds_ + (busy_ ? 0 : 2);
    const auto arm = [&](double angle, double scale, int shade) {
      trace(0.5 * scale, 1.35 * scale, shade, [&](double t) {
        return polar(kHub + (kReach - kHub) * t * (0.4 + 0.6 * t), angle + twist * 330 * t);
      });
    };
    around(arms, [&](double angle, int) {
      arm(angle, 1, 0);
      if (!busy_) arm(angle + 180.0 / arms, 0.62, 1);
    });
  }

  void streaks() {
    around(folds_ * 4, [&](double angle, int ray) {
      const int radius = 120 + ray % 4 * 48;
      curtain.beams.push_back({{polar(radius - 70, angle), polar(radius, angle)}, 1, ink_});
      put(polar(radius, angle), angle, 1);
    });
  }

  void seal() {
    constexpr int kRadius = 175;
    around(5, [&](double angle, int) {
      const Point from = polar(kRadius, angle + 180);
      const Point to = polar(kRadius, angle + 324);
      curtain.beams.push_back({{from, to}, 0.8, ink_});
      trace(0.75, 0.75, 0, [&](double t) {
        return Point{from.x + (to.x - from.x) * t, from.y + (to.y - from.y) * t};
      });
    });
    ring({}, kRadius + 14, 0.9, 1);
  }

  void eclipse() {
    for (const int radius : {72, 96}) ring({radius / 6.0, 0}, radius, radius / 110.0, 0);
    around(folds_ * 2, [&](double angle, int) {
      trace(1, 0.5, 1, [&](double t) { return polar(125 + 75 * t, angle); });
    });
  }

  void bursts() {
    const int radius = chance_.between(150, 185);
    around(std::min(folds_, 6), [&](double angle, int i) {
      const Point centre = polar(radius, angle + 180.0 / std::min(folds_, 6));
      put(centre, angle, 1.35, 1);
      ring(centre, 27, 0.55, 0);
      ring(centre, 50, 0.8, i % 2);
    });
  }

  void lasers() {
    around(folds_ * 2, [&](double angle, int i) {
      const double turned = angle + 90.0 / folds_;
      curtain.beams.push_back({{polar(kHub, turned), polar(kReach, turned)},
                               i % 2 == 0 ? 4.5 : 1.8,
                               (ink_ + i % 2) % 3});
    });
  }

  void walls() {
    for (const int side : {-1, 1}) {
      for (int wall = 0; wall < 2; ++wall) {
        trace(0.7, 1.05, wall, [&](double t) {
          return Point{side * (52 + wall * 30 + 105 * sine(20 + t * 160)), -200 + 480 * t};
        });
      }
    }
  }

  void swarm() {
    const int phase = chance_.below(360);
    around(folds_ * 2, [&](double angle, int i) {
      trace(0.5, 1.1, i % 2,
            [&](double t) { return polar(70 + 250 * t, angle + 11 * sine(phase + t * 480)); });
    });
  }

  void funnel() {
    around(3, [&](double angle, int arm) {
      trace(0.5, 1, arm % 2, [&](double t) { return polar(62 + 95 * t, angle + 400 * t); });
    });
  }

  void rings() {
    for (int i = 0; i < 3; ++i) ring({}, 78 + i * 82, 0.6 + i * 0.2, i % 2, i % 2 == 0 ? 40 : -40);
  }

  void crystal() {
    around(6, [&](double angle, int) {
      trace(0.7, 1.1, 0, [&](double t) { return polar(kHub + 215 * t, angle); });
      for (const int fork : {105, 170}) {
        for (const int side : {-60, 60}) {
          trace(0.8, 0.55, 1,
                [&](double t) { return polar(10 + 58 * t, angle + side, polar(fork, angle)); });
        }
      }
    });
  }

  void bolts() {
    around(folds_, [&](double angle, int) {
      Beam bolt{{}, 2.2, ink_};
      for (int radius = kHub, side = 1; radius < kReach; radius += chance_.between(18, 40)) {
        side = -side;
        bolt.points.push_back(
            polar(side * chance_.between(3, 16), angle + 110, polar(radius, angle + 20)));
      }
      curtain.beams.push_back(std::move(bolt));
    });
  }

  void grid() {
    for (const int angle : {45, 135}) {
      for (int line = -3; line < 3; ++line) {
        const Point middle = polar(line * 104 + 52, angle + 90);
        curtain.beams.push_back(
            {{polar(-kReach, angle, middle), polar(kReach, angle, middle)}, 0.7, ink_});
        trace(0.6, 0.6, 0, [&](double t) { return polar(kReach * (2 * t - 1), angle, middle); });
      }
    }
  }

  void echo() {
    for (const int side : {-1, 1}) {
      for (const int radius : {34, 72, 112})
        ring({side * 122.0, 40}, radius, 0.45 + radius / 260.0, side + 1);
    }
  }

  void seekers() {
    for (const int side : {-1, 1}) {
      for (int arc = 1; arc <= 3; ++arc) {
        trace(0.4, 1.1, arc % 2, [&](double t) {
          return Point{side * (22 + arc * 62 * sine(t * 180)),
                       235 * t - arc * 42 * sine(t * 180) * (1 - t) * 2};
        });
      }
    }
  }

  void vortex() {
    for (int i = 0; i < 2; ++i) ring({}, 208 + i * 26, 0.85 + i * 0.2, i, 145);
  }

  Chance& chance_;
  int gap_;    // between bullets
  bool busy_;  // and so leaves out its ornaments
  int folds_;  // of its symmetry
  double twist_;
  int ink_ = 0;
  double scale_ = 1;
};

// One attack's worth. A pattern that needs a part of this card says most about it, and brings along
// the pattern that it builds on.
std::vector<const Pattern*> showpiece(const Card& card, Chance& chance, const Rules& rules) {
  const std::size_t room = std::min(card.rank, kMostLayers);
  const std::vector<const Pattern*> open = patterns_of(card, rules);
  std::vector<const Pattern*> shown;
  const auto missing = [&](const Pattern& pattern) {
    std::vector<const Pattern*> chain;
    for (const Pattern* each = &pattern; each != nullptr && !has(shown, *each);
         each = each->pattern) {
      chain.insert(chain.begin(), each);
    }
    return chain;
  };
  const auto weight = [&](const Pattern& pattern) {
    const auto more = missing(pattern);
    if (more.empty() || shown.size() + more.size() > room) return 0;
    // One basic pattern fills the field, for the others to lie on. Two would be a tangle.
    const bool basic = more.front()->rank == 1 && !more.front()->property;
    if (basic != shown.empty() || (basic && more.size() > 1)) return 0;
    return pattern.property || pattern.composition ? 6 : 1;
  };
  while (const Pattern* next = chance.favoured(open, weight)) {
    for (const Pattern* each : missing(*next)) shown.push_back(each);
  }
  return shown;
}

}  // namespace

Point polar(double radius, double degrees, Point centre) {
  return {centre.x + radius * sine(degrees + 90), centre.y + radius * sine(degrees)};
}

// FNV-1a
std::uint64_t fingerprint(const Card& card) {
  std::uint64_t hash = 0xcbf29ce484222325;
  const std::string text =
      fmt::format("{}|{}|{}|{}|{}|{}", card.name, card.rank, bullets_of(card), damage_by_type(card),
                  properties_of(card), card.theme ? card.theme->id : "");
  for (const unsigned char byte : text) hash = (hash ^ byte) * 0x100000001b3;
  return hash;
}

Curtain weave_curtain(const Card& card, const Rules& rules) {
  SeededChance chance(fingerprint(card));
  std::vector<const Pattern*> patterns = showpiece(card, chance, rules);
  const int layers = static_cast<int>(patterns.size());
  Loom loom(card, chance, layers);
  for (int layer = 0; layer < layers; ++layer) {
    // The first layer steps back behind the others.
    loom.weave(patterns[layer]->weave, layer, layer == 0 ? 1.1 - 0.14 * layers : 1);
    if (layer > 0 || layers < kMostLayers) continue;
    for (Bullet& bullet : loom.curtain.bullets) bullet.faint = true;
  }
  loom.curtain.patterns = std::move(patterns);
  return std::move(loom.curtain);
}

}  // namespace kiai::touhou
