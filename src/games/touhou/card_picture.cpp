#include "base/words.hpp"
#include "games/touhou/card.hpp"
#include "games/touhou/curtain.hpp"
#include "rules/random_play.hpp"

namespace kiai::touhou {
namespace {

using namespace picture;
using Face = Label::Face;

// A poker card.
constexpr double kWidth = 500;
constexpr double kHeight = 700;
constexpr double kMillimetres = 63;
constexpr double kMiddle = kWidth / 2;
constexpr Box kSky{{22, 104}, 456, 444, 6};
constexpr Point kCaster{kMiddle, 300};

constexpr Colour kWhite{0xffffff};
constexpr Colour kNight{0x070713};
constexpr Colour kGold{0xd8b871};
constexpr Colour kIvory{0xf7f0df};

Colour mix(Colour from, Colour to, int percent) {
  std::uint32_t rgb = 0;
  for (const int shift : {16, 8, 0}) {
    const auto part = [&](Colour colour) {
      return static_cast<std::uint32_t>(colour) >> shift & 0xff;
    };
    rgb |= (part(from) * (100 - percent) + part(to) * percent) / 100 << shift;
  }
  return Colour{rgb};
}

Path path_through(const std::vector<Point>& points, Point origin = {}, bool closed = false) {
  std::string outline;
  for (const auto& [x, y] : points) {
    outline +=
        fmt::format("{}{:.1f} {:.1f}", outline.empty() ? 'M' : 'L', origin.x + x, origin.y + y);
  }
  return {closed ? outline + 'Z' : outline};
}

// Bullets fly to the right.
Path outline_of(Outline outline) {
  switch (outline) {
    case Outline::blade:
      return {"M11 0Q4-4.5-4-2.4V-4H-5.5V-1.2H-10V1.2H-5.5V4H-4V2.4Q4 3 11 0Z"};
    case Outline::spike:
      return {"M11 0L-3-3.8L-8 0L-3 3.8Z"};
    case Outline::teardrop:
      return {"M-10 0Q-2-1.5 1-4.2A4.8 4.8 0 1 1 1 4.2Q-2 1.5-10 0Z"};
    case Outline::arrow:
      return {"M11 0L2-4.5L3.5-1.1H-5L-8-3.6H-11L-8.5 0L-11 3.6H-8L-5 1.1H3.5L2 4.5Z"};
    case Outline::bullet:
      return {"M-6.5-3.4H1Q6-3.4 8.5 0Q6 3.4 1 3.4H-6.5Z"};
    case Outline::orb:
      break;
  }
  return {"M-5 0A5 5 0 1 0 5 0A5 5 0 1 0-5 0Z"};
}

// What goes behind a bullet to show what it is made of.
std::optional<Mark> flourish_of(Flourish flourish, Colour colour) {
  const auto lines = [&](const char* outline) {
    return Mark{Path{outline}, {}, colour, 0.9, 0.85};
  };
  switch (flourish) {
    case Flourish::flame:
      return Mark{Path{"M2-5Q-7-8-15-4Q-9-3-10-1.5Q-15-1-21 1Q-12 1.5-11 3L-14 6Q-5 7 2 5Z"},
                  colour,
                  {},
                  1,
                  0.6};
    case Flourish::frost:
      return lines("M0-9V9M-7.8-4.5L7.8 4.5M-7.8 4.5L7.8-4.5");
    case Flourish::spark:
      return lines("M-4 0L-9-4L-11 3L-18-2");
    case Flourish::paper:
      return Mark{Box{{-10, -5.5}, 20, 11, 0.5}, kIvory, colour, 1.2, 0.9};
    case Flourish::gloom:
      return Mark{Circle{{}, 8}, kNight, colour, 0.8, 0.9};
    case Flourish::ripple:
      return lines("M7-6Q12 0 7 6M10.5-8Q17 0 10.5 8");
    case Flourish::bubble:
      return lines("M-13-3a2 2 0 1 0 .1 0M-16 3a1.2 1.2 0 1 0 .1 0");
    case Flourish::wisp:
      return Mark{Path{"M0-5Q-9-6-12-1T-22-1Q-16 7-10 4T0 5Z"}, colour, {}, 1, 0.45};
    case Flourish::glint:
      return Mark{Path{"M3-11L4-5L9-4L4-3L3 2L2-3L-3-4L2-5Z"}, kWhite, {}, 1, 0.8};
    case Flourish::none:
      break;
  }
  return std::nullopt;
}

class CardFace {
 public:
  CardFace(const Card& card, const Rules& rules)
      : card_(card),
        rules_(rules),
        curtain_(weave_curtain(card, rules)),
        picture_{picture_title(card), kWidth, kHeight, kMillimetres, fingerprint(card)},
        chance_(picture_.fingerprint, 1) {
    choose_inks();
    frame();
    sky();
    heading();
    numbers();
  }

  Picture take() { return std::move(picture_); }

 private:
  struct Ink {
    Colour colour;
    Flourish flourish = Flourish::none;
  };

  // Those of its compositions, then its theme's.
  void choose_inks() {
    for (const auto& lot : card_.compositions) {
      inks_.push_back({Colour{lot.item->tint.rgb}, lot.item->flourish});
    }
    std::vector<Tint> tints = (card_.theme ? *card_.theme : rules_.themes.rows.front()).tints;
    chance_.shuffle(tints);
    for (std::size_t i = 0; inks_.size() < 3; ++i)
      inks_.push_back({Colour{tints[i % tints.size()].rgb}});
  }

  GradientId glow(Colour colour, double opacity) {
    return picture_.add(
        Gradient{Gradient::Run::outward,
                 {{0, colour, opacity}, {0.45, colour, opacity * 0.42}, {1, colour, 0}}});
  }

  void add(Mark mark) { picture_.marks.push_back(std::move(mark)); }

  // Smaller if it would not fit, and at last cut short.
  void write(Label label, Colour colour, double room) {
    constexpr double kLetter = 0.6;  // of a wide typeface
    constexpr double kSmallest = 10;
    const int most = static_cast<int>(room / (kSmallest * kLetter + label.spacing));
    if (width(label.text) > most) label.text = std::string(clip(label.text, most - 1)) + "…";
    const double letter = label.face == Face::bold ? kLetter * 1.1 : kLetter;
    label.size =
        std::min(label.size, (room / std::max(width(label.text), 1) - label.spacing) / letter);
    if (!label.text.empty()) add({std::move(label), colour});
  }

  void frame() {
    const Colour deep = mix(kNight, inks_[0].colour, 20);
    const auto ground =
        picture_.add(Gradient{Gradient::Run::downward,
                              {{0, deep}, {0.5, kNight}, {1, mix(kNight, inks_[1].colour, 16)}}});
    add({Box{{}, kWidth, kHeight, 24}, ground});
    add({Box{{10, 10}, kWidth - 20, kHeight - 20, 16}, {}, kGold, 1.6});
    const auto corner =
        picture_.add(Group{{{Path{"M0 26V10Q0 0 10 0H26M6 18Q6 6 18 6"}, {}, kGold, 1},
                            {Circle{{14, 14}, 1.8}, kGold}}});
    const std::array<Point, 4> corners = {
        {{16, 16}, {kWidth - 16, 16}, {kWidth - 16, kHeight - 16}, {16, kHeight - 16}}};
    for (int i = 0; i < 4; ++i) add({Stamp{corner, corners[i], 90.0 * i}});
  }

  void backdrop(std::vector<Mark>& marks) {
    marks.push_back({kSky, kNight});
    marks.push_back({Circle{kCaster, 330}, glow(inks_[0].colour, 0.4)});
    for (int i = 1; i < 3; ++i) {
      const Point centre = polar(230, chance_.below(360), kCaster);
      marks.push_back({Circle{centre, 230}, glow(inks_[i].colour, 0.24)});
    }
    for (int star = 0; star < 70; ++star) {
      const Point at{kSky.corner.x + chance_.below(456), kSky.corner.y + chance_.below(444)};
      marks.push_back({Circle{at, 0.4 + star % 4 * 0.25}, kWhite, {}, 1, 0.5});
    }
  }

  // The caster's magic circle has a point for each rank past a pentagram's.
  void sigil(std::vector<Mark>& marks) {
    const Colour pale = mix(inks_[0].colour, kWhite, 55);
    const int points = 4 + std::min(card_.rank, 8);
    marks.push_back({Circle{kCaster, 62}, glow(pale, 0.85)});
    for (const double radius : {30, 35}) marks.push_back({Circle{kCaster, radius}, {}, pale, 0.9});
    for (int i = 0; i < points; ++i) {
      const auto tip = [&](int at) { return polar(30, 360.0 * at / points - 90); };
      marks.push_back(
          {path_through({tip(i), tip(i + (points - 1) / 2)}, kCaster), {}, kWhite, 0.7, 0.8});
    }
    marks.push_back({Circle{kCaster, 5}, kWhite});
  }

  SymbolId bullet(const Ink& ink) {
    Group symbol{{{Circle{{}, 13}, glow(ink.colour, 0.7)}}};
    if (auto flourish = flourish_of(ink.flourish, ink.colour))
      symbol.marks.push_back(std::move(*flourish));
    const auto body = picture_.add(
        Gradient{Gradient::Run::outward,
                 {{0.25, kWhite}, {0.7, mix(ink.colour, kWhite, 45)}, {1, ink.colour}}});
    symbol.marks.push_back({outline_of(card_.shape->outline), body, ink.colour, 0.9});
    return picture_.add(std::move(symbol));
  }

  void sky() {
    Group sky{.clip = kSky};
    backdrop(sky.marks);
    for (const Beam& beam : curtain_.beams) {
      const Path path = path_through(beam.points, kCaster);
      sky.marks.push_back({path, {}, inks_[beam.ink].colour, beam.width * 4.5, 0.16});
      sky.marks.push_back({path, {}, inks_[beam.ink].colour, beam.width * 1.8, 0.6});
      sky.marks.push_back({path, {}, kWhite, beam.width * 0.6, 0.9});
    }
    const std::array symbols = {bullet(inks_[0]), bullet(inks_[1]), bullet(inks_[2])};
    for (const Bullet& each : curtain_.bullets) {
      const Point at{kCaster.x + each.at.x, kCaster.y + each.at.y};
      const Stamp stamp{symbols[each.ink], at, each.heading, each.scale * card_.size->drawn / 88};
      sky.marks.push_back({.shape = stamp, .opacity = each.faint ? 0.55 : 1});
    }
    sigil(sky.marks);
    add({std::move(sky)});
    add({kSky, {}, kGold, 1.2});
  }

  void heading() {
    const auto colon = card_.name.find(": ");
    const bool parted = colon != std::string::npos;
    if (parted) {
      write({{kMiddle, 46}, card_.name.substr(0, colon), 19, Face::italic, 2.5},
            mix(inks_[0].colour, kWhite, 45), 390);
    }
    write({{kMiddle, parted ? 83.0 : 70.0},
           card_.name.substr(parted ? colon + 2 : 0),
           31,
           Face::bold},
          kIvory, 436);

    // Its rank, as jewels on the lower edge of the sky.
    const int jewels = std::min(card_.rank, 12);
    const double edge = kSky.corner.y + kSky.height;
    add({Box{{kMiddle - jewels * 11 - 9, edge - 12}, jewels * 22.0 + 18, 24, 12}, kNight, kGold,
         1.2});
    for (int i = 0; i < jewels; ++i) {
      const Point at{kMiddle + (2 * i + 1 - jewels) * 11, edge};
      add({path_through({{0, -8}, {6, 0}, {0, 8}, {-6, 0}}, at, /*closed=*/true), kGold});
    }
  }

  void numbers() {
    const std::array<std::pair<const char*, std::string>, 4> cells = {{
        {"RANK", std::to_string(card_.rank)},
        {"DAMAGE", damage(card_).str()},
        {"ATTACK", as_bonus(attack_modifiers(card_).total())},
        {"RANGE", fmt::format("{} ft", range_in_feet(card_, rules_))},
    }};
    for (int i = 0; i < 4; ++i) {
      const double x = 82 + 112 * i;
      write({{x, 578}, cells[i].first, 11, Face::plain, 2}, kGold, 104);
      write({{x, 604}, cells[i].second, 25, Face::bold}, kIvory, 104);
      if (i > 0) add({path_through({{x - 56, 570}, {x - 56, 606}}), {}, kGold, 0.8, 0.45});
    }
    std::string bullets = bullets_of(card_);
    if (threat(card_) < 20) bullets += fmt::format(", critical {}-20", threat(card_));
    std::vector<std::string> patterns;
    patterns.reserve(curtain_.patterns.size());
    for (const Pattern* pattern : curtain_.patterns) patterns.push_back(pattern->name);
    write({{kMiddle, 631}, bullets, 16, Face::italic}, mix(inks_[0].colour, kWhite, 55), 440);
    write({{kMiddle, 653}, properties_of(card_), 14}, kIvory, 440);
    write({{kMiddle, 675}, join(patterns, "  ·  "), 12, Face::plain, 1}, kGold, 390);
  }

  const Card& card_;
  const Rules& rules_;
  Curtain curtain_;
  Picture picture_;
  SeededChance chance_;
  std::vector<Ink> inks_;
};

}  // namespace

std::string picture_title(const Card& card) {
  return fmt::format("{}. Rank {}: {}.", card.name, card.rank, uncapitalized(bullets_of(card)));
}

Picture draw(const Card& card, const Rules& rules) { return CardFace(card, rules).take(); }

}  // namespace kiai::touhou
