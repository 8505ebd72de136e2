#include "games/oa/birth.hpp"
#include "games/oa/create.hpp"

namespace kiai::oa {
namespace {

constexpr Range kCounts{1, 1'000};

// The results of a table, each once.
template <class R>
std::vector<const R*> results_of(const Table<R>& table) {
  std::vector<const R*> results;
  for (const R& row : table) {
    if (!row.id.empty() && std::ranges::count(results, row.id, &R::id) == 0)
      results.push_back(&row);
  }
  return results;
}

// Asks for a list of results as a basket. Those that stay keep their details.
template <class Result, class R>
void copy_results(Form& form, const Ask& ask, std::vector<Result>& results, const R* Result::* row,
                  const Table<R>& table) {
  constexpr int kMostOfEach = 10;
  const std::vector<const R*> offers = results_of(table);
  const auto offer_of = [&](const Result& result) -> const R& {
    return **std::ranges::find(offers, (result.*row)->id, &R::id);
  };
  Basket<R> basket;
  for (const Result& result : results) add_to(basket, offer_of(result));
  form.basket(ask, basket, Shop<R>{offers});
  std::erase_if(results, [&](const Result& result) {
    const bool gone = count_of(basket, offer_of(result)) == 0;
    add_to(basket, offer_of(result), -1);
    return gone;
  });
  for (const auto& [item, count] : basket)
    results.insert(results.end(), std::min(count, kMostOfEach), Result{item});
}

void copy_legacy(Form& form, Legacy& legacy, int position, int self) {
  const Ancestry& row = *legacy.ancestry;
  const auto key = [&](const char* last) { return fmt::format("ancestry.{}.{}", position, last); };
  if (!row.count.none())
    form.number({key("count"), {"{}: how many", row.name}}, legacy.count, kCounts);
  if (!row.income.none())
    form.number({key("income"), {"{}: ch'ien a year", row.name}}, legacy.income, {0, 1'000'000});
  if (!row.holding) return;
  bool own = legacy.holder == self;
  form.flag({key("own"), {"{}: held by the character", row.name}}, own);
  if (own != (legacy.holder == self)) legacy.holder = own ? std::optional(self) : std::nullopt;
}

// With null first, for an item that the paper does not name.
std::vector<const Item*> items_for(Gift gift, const Rules& rules) {
  std::vector<const Item*> items;
  if (gift == Gift::weapon || gift == Gift::magic_weapon) items = rows_of<Item>(rules.weapons);
  if (gift == Gift::armor) items = rows_of<Item>(rules.armor);
  if (gift == Gift::horses) {
    items = rows_of<Item>(rules.livestock);
    std::erase_if(items, [](const Item* animal) { return !animal->horse; });
  }
  items.insert(items.begin(), nullptr);
  return items;
}

// `shared` is the holding that it was a share of, before the legacies were revised.
void copy_share(Form& form, const Ask& ask, Inheritance& share, const Clan& clan,
                const Ancestry* shared) {
  std::vector<const Ancestry*> holdings = {nullptr};
  for (const Legacy& legacy : clan.legacies) {
    if (!legacy.ancestry->income.none() && !has(holdings, *legacy.ancestry))
      holdings.push_back(legacy.ancestry);
  }
  form.choice(ask, shared, holdings);
  const auto holding = std::ranges::find(clan.legacies, shared, &Legacy::ancestry);
  share.holding.reset();
  if (shared != nullptr) share.holding = static_cast<int>(holding - clan.legacies.begin());
}

void copy_clan(Form& form, Clan& clan, const Rules& rules) {
  const std::vector<Legacy> before = clan.legacies;
  copy_results(form, "ancestry", clan.legacies, &Legacy::ancestry, rules.ancestry);
  for (int at = 0; at < std::ssize(clan.legacies); ++at)
    copy_legacy(form, clan.legacies[at], at + 1, clan.self);

  copy_results(form, "birthrights", clan.inheritances, &Inheritance::birthright, rules.birthrights);
  int position = 0;
  for (Inheritance& each : clan.inheritances) {
    const Birthright& row = *each.birthright;
    const std::string key = fmt::format("birthright.{}.", ++position);
    if (row.count.min() == row.count.max()) {
      each.count = row.count.min();
    } else {
      const char* what = row.gift == Gift::share          ? "tenths of the income"
                         : row.gift == Gift::magic_weapon ? "its plus"
                                                          : "how many";
      std::optional<int> count = each.count > 0 ? std::optional(each.count) : std::nullopt;
      form.number({key + "count", {"{}: {}", row.name, what}}, count,
                  row.gift == Gift::share ? Range{1, 10} : kCounts);
      each.count = count.value_or(0);
    }
    if (const auto items = items_for(row.gift, rules); items.size() > 1)
      form.choice({key + "item", {"{}: which", row.name}}, each.item.row, items);
    const Ancestry* shared = each.holding ? before[*each.holding].ancestry : nullptr;
    each.holding.reset();
    if (row.gift == Gift::share)
      copy_share(form, {key + "holding", {"{}: of what", row.name}}, each, clan, shared);
  }
}

// The fields hold honor as it stands, so what was gained in play goes into them.
void copy_honor(Form& form, Character& who) {
  const std::optional<Sum> base_sum = base_honor(who);
  const int base_before = base_sum ? base_sum->total() : 0;
  const int own_before = who.birth.honor_set ? personal_honor(who, base_before).total() : 0;
  int base = base_before;
  int own = own_before;
  form.number({"family_honor", who.birth.clan ? "Family honor" : "Base or family honor"}, base,
              {0, 100});
  form.number("honor", own, {std::min(own_before, 0), 100});
  if (base_sum && who.birth.honor_set && base == base_before && own == own_before) return;
  who.birth.family_honor_set = base;
  who.birth.honor_set = own;
  if (who.life) who.life->honor.reset();
}

}  // namespace

void copy_birth(Form& form, Character& who, const Rules& rules) {
  Birth& birth = who.birth;
  bool gajin = birth.gajin.has_value();
  form.flag({"gajin", "A gajin, without family or honor"}, gajin);
  if (gajin || who.born_to().calling == Calling::monk) {
    birth = {};
    if (gajin) birth.gajin = true;
    return;
  }
  birth.gajin.reset();

  const bool usual =
      who.born_to().family == Kinship::required && who.race->nature != Nature::hengeyokai;
  bool has_family = form.is_blank("has_family") ? usual : birth.clan.has_value();
  form.flag({"has_family", "Has a family"}, has_family);
  if (has_family) {
    form.choice_or_blank("birth_rank", birth.rank.row, rules.birth);
    if (!birth.clan) birth.clan.emplace().family.people = {{.name = who.name, .sex = who.sex}};
    copy_clan(form, *birth.clan, rules);
  } else {
    form.choice_or_blank("birth_rank", birth.rank, rules.birth);
    birth.clan.reset();
  }
  copy_honor(form, who);
}

}  // namespace kiai::oa
