#include "games/samurai/resolution.hpp"

#include <algorithm>
#include <array>

namespace kiai::samurai {
namespace {

// Whatever a value has above 20 is added to the die.
int raised_die(Check check) { return check.die + std::max(check.value - kFaces, 0); }

}  // namespace

std::string_view name_of(Result result) {
  constexpr std::array kNames = {"fumble", "failure", "success", "critical"};
  return kNames[static_cast<std::size_t>(result)];
}

Check roll_check(Play& play, const Ask& ask, int value) {
  return {value, play.roll(ask, d(kFaces))};
}

Result Check::result() const {
  if (value >= kFaces) return raised_die(*this) >= kFaces ? Result::critical : Result::success;
  if (die == kFaces) return Result::fumble;
  if (die == value) return Result::critical;
  return die < value ? Result::success : Result::failure;
}

int Check::score() const {
  const Result rolled = result();
  if (rolled == Result::critical) return kFaces;
  return rolled == Result::success ? raised_die(*this) : 0;
}

Outcome opposed(Check own, Check other) {
  const int score = own.score();
  if (score == 0) return Outcome::loss;
  if (score == other.score()) return Outcome::tie;
  return score > other.score() ? Outcome::win : Outcome::partial_success;
}

int impassioned(int skill, Result passion) {
  constexpr int kInspired = 10;
  constexpr int kDisheartened = -5;
  if (passion == Result::critical) return skill + std::max(skill, 2 * kInspired);
  if (passion == Result::success) return skill + kInspired;
  return passion == Result::failure ? skill + kDisheartened : skill;
}

Mood mood_after(Result passion, const Skill& skill) {
  return {feeling_after(passion), succeeded(passion) ? &skill : nullptr};
}

int in_mood(int value, Feeling feeling, bool chosen) {
  if (feeling == Feeling::disheartened) return impassioned(value, Result::failure);
  if (!chosen) return value;
  return impassioned(value, feeling == Feeling::exalted ? Result::critical : Result::success);
}

int in_mood(int value, const Quality* quality, const std::optional<Mood>& mood) {
  return mood ? in_mood(value, mood->feeling, mood->skill && mood->skill.row == quality) : value;
}

std::string_view name_of(Severity severity) {
  constexpr std::array kNames = {"no wound", "a light wound", "a major wound", "a mortal wound"};
  return kNames[static_cast<std::size_t>(severity)];
}

Ask ask_for(Ordeal ordeal) {
  if (ordeal == Ordeal::saddle) return {"saddle", "Stay in the saddle"};
  if (ordeal == Ordeal::awake) return {"awake", "Stay conscious"};
  if (ordeal == Ordeal::valor) return {"valor", "Fight on"};
  return {"balance", "Keep one's balance"};
}

Blow strike(int damage, const Target& target) {
  Blow blow{.wound = std::max(damage - target.armor, 0)};
  // Armor stops the edge, but not the weight.
  if (damage >= target.siz) blow.knockdown = Knockdown::unless_balanced;
  if (damage >= 2 * target.siz) blow.knockdown = Knockdown::outright;
  if (blow.wound > 0) blow.severity = Severity::light;
  if (blow.wound >= target.con) blow.severity = Severity::major;
  if (blow.wound >= target.hit_points) blow.severity = Severity::mortal;
  return blow;
}

}  // namespace kiai::samurai
