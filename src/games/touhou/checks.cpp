#include "games/touhou/checks.hpp"

namespace kiai::touhou {

Check roll_check(Play& play, const Ask& ask, int bonus, int dc) {
  const int die = play.roll(ask, d(20));
  return {die, bonus, dc, die + bonus >= dc};
}

Check roll_save(Play& play, const Ask& ask, int bonus, int dc) {
  Check save = roll_check(play, ask, bonus, dc);
  save.passed = save.die == 20 || (save.passed && save.die != 1);
  return save;
}

Verdict judge(Play& play, const Entry& first, const Entry& second, const Rules& rules) {
  using Ground = Verdict::Ground;
  if (first.total != second.total) return {first.total - second.total, Ground::roll};
  if (first.ranks != second.ranks) return {first.ranks - second.ranks, Ground::ranks};
  if (first.score != second.score) return {first.score - second.score, Ground::score};
  for (int round = 1; round <= rules[Rate::rounds_of_argument]; ++round) {
    const auto scope = play.scope({"argument", round});
    const int ours = play.roll("roll", d(20)) + first.charisma;
    const int theirs = play.roll("rival_roll", d(20)) + second.charisma;
    if (ours != theirs) return {ours - theirs, Ground::argument};
  }
  return {0, Ground::argument};
}

Cast cast(Play& play, const Attempt& attempt, const Rules& rules) {
  const int wide = rules[Rate::wide_margin];
  Cast result{roll_check(play, {"roll", "Drain check"}, attempt.drain_bonus, attempt.dc)};
  const int margin = result.drain.margin();
  result.rolled = play.roll({"drain", "Base drain"}, rules.drain.at(attempt.dc).roll);
  result.cost = margin >= wide ? divide_up(result.rolled, 2) : result.rolled * (margin < 0 ? 2 : 1);
  if (attempt.half_drain) result.cost = divide_up(result.cost, 2);
  if (result.drain.passed) return result;

  result.tiring = margin <= -wide;
  if (!attempt.overreached) {
    result.control = roll_check(play, {"control", "Control check"}, attempt.control_bonus,
                                attempt.dc - rules[Rate::control_easier]);
  }
  result.works = result.control && result.control->passed;
  if (result.control && result.control->margin() > -wide) return result;
  result.failure = &play.roll_on({"failure", "Control failure"}, rules.control_failures);
  result.works = result.failure->works;
  return result;
}

const Element* element_of(const Spell& spell, const Rules& rules) {
  for (const Element& element : rules.elements) {
    if (spell.school.ends_with('(' + element.name + ')')) return &element;
  }
  for (const Element& element : rules.elements) {
    if (among(element.motifs, spell.motif)) return &element;
  }
  return nullptr;
}

bool counters(const Element* ours, const Element* theirs) {
  return ours != nullptr && theirs != nullptr &&
         (theirs->weak_to_all || has(ours->counters, *theirs));
}

}  // namespace kiai::touhou
