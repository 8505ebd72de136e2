#include "base/words.hpp"
#include "games/oa/birth.hpp"
#include "games/oa/limits.hpp"
#include "games/oa/money.hpp"
#include "games/oa/sheet.hpp"

namespace kiai::oa {
namespace {

std::string holdings_of(const Clan& clan, int person) {
  std::vector<std::string> holdings;
  for (const Legacy& legacy : clan.legacies) {
    if (legacy.holder == person) holdings.push_back(uncapitalized(legacy.ancestry->name));
  }
  return join(holdings);
}

std::string relation_of(const Clan& clan, int person) {
  const Family& family = clan.family;
  // A chart that was copied from paper begins with the character alone.
  const bool charted = family.parent_of(clan.self).has_value();
  std::vector<std::string> parts = {family.relation(clan.self, person)};
  if (person == clan.self && charted) parts.push_back(ordinal(birth_order(clan)) + " child");
  if (person == family.head && (person != clan.self || clan.years)) parts.emplace_back("the head");
  if (family.people[person].dead) parts.emplace_back("dead");
  return join(parts);
}

Grid family_grid(const Clan& clan) {
  const Family& family = clan.family;
  const bool has_holdings =
      std::ranges::any_of(clan.legacies, [](const Legacy& it) { return it.holder.has_value(); });
  Grid grid{{"Name", "Relation", "Children"}};
  if (has_holdings) grid.columns.emplace_back("Holds");
  for (int at = 0; at < std::ssize(family.people); ++at) {
    const Person& person = family.people[at];
    if (person.struck_out) continue;
    int children = person.unnamed_children.value_or(0);
    for (int other = 0; other < std::ssize(family.people); ++other)
      children += family.parent_of(other) == at && !family.people[other].struck_out ? 1 : 0;
    std::vector<std::string> cells = {person.name.given, relation_of(clan, at),
                                      children > 0 ? std::to_string(children) : "-"};
    if (has_holdings) cells.push_back(holdings_of(clan, at));
    grid.add(std::move(cells));
  }
  return grid;
}

std::string inheritance_text(const Subject& subject, const Inheritance& each) {
  const Birthright& row = *each.birthright;
  if (each.count == 0 && !row.count.none())
    return each.item ? each.item->name + ". " + row.about : row.about;
  if (each.holding) {
    const Legacy& legacy = subject.who.birth.clan->legacies[*each.holding];
    if (!legacy.income)
      return fmt::format("{}% of the income of the {}.", 10 * each.count,
                         uncapitalized(legacy.ancestry->name));
    return fmt::format("{}% of the income of the {}, or {} a year.", 10 * each.count,
                       uncapitalized(legacy.ancestry->name),
                       as_money(std::int64_t{legacy.income.value_or(0)} * 100 * each.count));
  }
  if (row.gift == Gift::cash) {
    return fmt::format(
        "{}, worth {}.", each.count,
        as_money(std::int64_t{each.count} * subject.rules.rulings.fen_per_cash_string));
  }
  if (!each.item) return row.about;
  if (row.gift == Gift::horses)
    return fmt::format("{} ×{}, without tack.", each.item->name, each.count);
  return fmt::format("{}{}. {}", each.item->name,
                     row.gift == Gift::magic_weapon ? " " + as_bonus(each.count) : "", row.about);
}

void describe_clan(Sheet& sheet, const Subject& subject, const Clan& clan) {
  sheet.section(kFamilySection);
  sheet.grid(family_grid(clan));
  for (const Person& person : clan.family.people) {
    if (!person.about.empty() && !person.struck_out) sheet.note(person.name.given, person.about);
  }
  sheet.section("Ancestry");
  for (const Legacy& legacy : clan.legacies) {
    const std::string about =
        fill_in(legacy.ancestry->about, legacy.count ? std::to_string(*legacy.count) : "?");
    if (!legacy.income) sheet.note(legacy.ancestry->name, about, legacy.ancestry->cite());
    // The book gives no dice for incomes.
    if (legacy.income)
      sheet.note(legacy.ancestry->name,
                 fmt::format("{} Yields {} ch'ien a year.", about, with_commas(*legacy.income)),
                 kOwnRule);
  }
  sheet.section("Birthrights");
  for (const Inheritance& each : clan.inheritances)
    sheet.note(each.birthright->name, inheritance_text(subject, each), each.birthright->cite());
}

}  // namespace

void describe_birth(Sheet& sheet, const Subject& subject) {
  const Character& who = subject.who;
  sheet.section("Birth and honor");
  if (const BirthRank* rank = who.birth.rank) {
    sheet.word("birth_rank", "Birth rank", *rank,
               {Show::line, nullptr, {"(reaction base {}%)", rank->reaction}});
  } else if (!sheet.knows("birth_rank")) {
    sheet.text("birth_rank", "Birth rank", "", {Show::line});
  }
  if (who.birth.gajin) {
    sheet.flag("gajin", "Gajin", true, {Show::hidden});
    sheet.note("Gajin",
               "A foreigner, outside the social order, to whom family and honor do not apply. One "
               "who can show a rank is treated as of that rank, with some contempt.",
               {"Oriental Adventures, Kara-Tur"});
  }
  if (std::optional<Sum> sum = base_honor(who)) {
    const bool gang = belongs_to_gang(who);
    const bool shared = gang || who.birth.clan || who.birth.family_honor_set;
    const int base = sheet.number(shared ? "family_honor" : "base_honor",
                                  gang     ? "Gang's honor"
                                  : shared ? "Family honor"
                                           : "Base honor",
                                  std::move(*sum), {Show::line});
    const int honor = sheet.number("honor", "Honor", personal_honor(who, base), {Show::line});
    if (sheet.full()) sheet.brief.push_back("honor " + sheet.at("honor").str());
    describe_reputation(sheet, subject, honor, base);
  }
  if (sheet.full() && who.birth.clan) describe_clan(sheet, subject, *who.birth.clan);
}

}  // namespace kiai::oa
