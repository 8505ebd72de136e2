#include <map>

#include "app/common_actions.hpp"
#include "app/party.hpp"
#include "base/words.hpp"
#include "rules/plain_questions.hpp"

// Money and items passing from hand to hand.
namespace kiai::app {
namespace {

bool is_only_a_name(const Ware& ware) {
  return ware == Ware{.name = ware.name, .count = ware.count};
}

void add_extra(Own& own, const Ware& ware) {
  auto extra = std::ranges::find(own.extras, ware.name, &Unlisted::name);
  if (extra == own.extras.end()) extra = own.extras.insert(extra, {ware.name, 0});
  extra->count += ware.count;
  if (extra->count <= 0) own.extras.erase(extra);
}

void move_ware(Part& from, Part& to, Ware ware) {
  // What a game has no place for is a one-off possession.
  const bool one_off = is_only_a_name(ware) && to.record.maker->is_character();
  if (one_off || !to.record.facts->gain(ware)) add_extra(to.record.own, ware);
  ware.count = -ware.count;
  const bool was_one_off =
      is_only_a_name(ware) &&
      std::ranges::count(from.record.own.extras, ware.name, &Unlisted::name) > 0;
  if (was_one_off) return add_extra(from.record.own, ware);
  if (!from.record.facts->gain(ware)) refuse("{} cannot part with {}.", from.name(), ware.name);
}

void move_money(Part& from, Part& to, std::int64_t amount) {
  if (amount == 0) return;
  from.record.facts->gain_money(-amount);
  to.record.facts->gain_money(amount);
}

// A row for each ware, so that a basket can be filled with them.
std::vector<Row> as_rows(const std::vector<Ware>& wares) {
  std::vector<Row> rows;
  rows.reserve(wares.size());
  std::map<std::string, int> uses;
  for (const Ware& ware : wares) {
    std::string id = ware.id.empty() ? fold(ware.name) : ware.id;
    if (const int use = ++uses[id]; use > 1 || id.empty()) id += fmt::format("-{}", use);
    rows.push_back({.id = std::move(id), .name = ware.name, .about = ware.about});
  }
  return rows;
}

// A sum in the game's own coins, up to what someone has.
class MoneyQuestion final : public Question {
 public:
  MoneyQuestion(const Part& owner, std::int64_t most, std::int64_t suggestion)
      : owner_(owner), most_(most), suggestion_(suggestion) {}

  void suggest(Chance& /*chance*/) override { amount = suggestion_; }
  void accept(std::string_view typed) override {
    const auto number = same_word(typed, "all") ? most_ : to_integer(typed);
    if (!number && !game().currency) refuse("\"{}\" is not a sum of money.", clip(typed, 30));
    amount = number ? *number : game().currency->parse(typed, owner_.record.ruleset->rules());
    if (amount < 0) refuse("A sum of money cannot be less than nothing.");
    if (amount > most_) refuse("{} has only {}.", owner_.name(), as_money(most_, game()));
  }
  [[nodiscard]] bool forced() const override { return most_ == 0; }
  [[nodiscard]] std::string answer() const override { return std::to_string(amount); }
  [[nodiscard]] std::string outcome() const override { return as_money(amount, game()); }
  void describe(Prompt& prompt) const override {
    prompt.kind = Prompt::Kind::text;
    prompt.limits = fmt::format("up to {}, or all", as_money(most_, game()));
  }

  std::int64_t amount = 0;

 private:
  [[nodiscard]] const Game& game() const { return owner_.record.ruleset->game(); }

  const Part& owner_;
  std::int64_t most_;
  std::int64_t suggestion_;
};

std::vector<Ware> pick_wares(Play& play, const Part& from, const std::vector<Ware>& held,
                             bool all) {
  if (held.empty() && !play.is_pinned("items")) return {};
  const std::vector<Row> rows = as_rows(held);
  std::vector<const Row*> offers;
  offers.reserve(rows.size());
  for (const Row& row : rows) offers.push_back(&row);
  const auto ware_of = [&](const Row& row) -> const Ware& { return held[&row - rows.data()]; };
  const auto suggest = [&](Basket<Row>& basket, Chance&) {
    if (!all) return;
    basket.clear();
    for (const Row& row : rows) basket.push_back({&row, ware_of(row).count});
  };
  const auto figure = [&](const Row& row, int) {
    return fmt::format("has {}", ware_of(row).count);
  };
  std::vector<Ware> picked;
  for (const auto& [row, count] :
       play.pick<Row>("items", {.offers = offers, .suggest = suggest, .figure = figure})) {
    Ware& ware = picked.emplace_back(ware_of(*row));
    if (count > ware.count) refuse("{} has only {} of {}.", from.name(), ware.count, ware.name);
    ware.count = count;
  }
  return picked;
}

// Gems and the like are dealt by worth, without a question for each.
bool is_valuable(const Ware& ware) { return ware.worth && ware.base.empty() && ware.id.empty(); }

std::string goods_text(std::int64_t money, const std::vector<Ware>& wares, const Game& game) {
  std::vector<std::string> parts;
  parts.reserve(wares.size() + 1);
  if (money > 0) parts.push_back(as_money(money, game));
  for (const Ware& ware : wares) {
    parts.push_back(is_valuable(ware)
                        ? fmt::format("{} ({}{})", ware.str(), as_money(*ware.worth, game),
                                      ware.count > 1 ? " each" : "")
                        : ware.str());
  }
  return parts.empty() ? "nothing" : list_of(parts);
}

void hand_over(Stage& stage, Part& from, Part& to) {
  Play& play = stage.play;
  if (!to.record.maker->is_character() && party_of(to.record) == nullptr)
    refuse("Only a character or a party can be given something, and not {}.", to.name());
  const Parcel held = holdings_of(from.record);
  const bool is_loot = !from.record.maker->is_character() && party_of(from.record) == nullptr;
  const bool all = is_loot && !play.is_pinned("money") && !play.is_pinned("items");
  MoneyQuestion money(from, held.money, all ? held.money : 0);
  play.put("money", money);
  const std::vector<Ware> wares = pick_wares(play, from, held.wares, all);
  if (money.amount == 0 && wares.empty())
    refuse("Nothing would change hands: name money or items.");
  const std::string goods = goods_text(money.amount, wares, stage.game());
  // A magic item that was made by itself holds only what it is named for.
  if (is_loot && wares.size() == 1 && money.amount == 0 && wares[0].name == from.name()) {
    from.told.push_back(fmt::format("Goes to {}.", to.name()));
    to.told.push_back(fmt::format("Receives {}.", goods));
  } else {
    from.told.push_back(fmt::format("Hands {} to {}.", goods, to.name()));
    to.told.push_back(fmt::format("Receives {} from {}.", goods, from.name()));
  }
  move_money(from, to, money.amount);
  for (const Ware& ware : wares) move_ware(from, to, ware);
}

std::vector<Parcel> shares_of(Stage& stage, Parcel hoard) {
  const int size = stage.cast_size();
  std::vector<Parcel> shares(size, {hoard.money / size, {}, hoard.experience / size});
  std::vector<std::int64_t> worth(size);
  std::vector<int> items(size);
  std::vector<std::string> names;
  names.reserve(size + 1);
  for (int i = 0; i < size; ++i) names.push_back(stage.parts[i].name());
  names.emplace_back("nobody");
  std::vector<std::string> given_names;
  given_names.reserve(names.size());
  for (const std::string& name : names) given_names.push_back(Name::from(name).given);
  const auto option = [&](int i) { return Option{names[i], names[i], {}, {&given_names[i], 1}}; };

  std::ranges::stable_sort(hoard.wares, std::greater(), &Ware::worth);
  const std::vector<Row> rows = as_rows(hoard.wares);
  const auto scope = stage.play.scope("item");
  for (std::size_t at = 0; at < rows.size(); ++at) {
    Ware ware = hoard.wares[at];
    if (!is_valuable(ware)) {
      const auto fewest = [&](int i) { return i < size ? kMostInLot - items[i] : 0; };
      const int taker = stage.play.choose({rows[at].id, "Who gets " + ware.str()},
                                          Options{size + 1, option}, {.rank = fewest});
      if (taker == size) continue;
      ++items[taker];
      add_to(shares[taker].wares, ware);
      continue;
    }
    for (int left = std::exchange(ware.count, 1); left > 0; --left) {
      const auto poorest = std::ranges::min_element(worth);
      *poorest += *ware.worth;
      add_to(shares[poorest - worth.begin()].wares, ware);
    }
  }
  return shares;
}

}  // namespace

Parcel holdings_of(const Record& record) {
  Parcel held = record.facts->holdings().value_or(Parcel());
  held.money = std::max<std::int64_t>(held.money, 0);
  for (const auto& [name, count] : record.own.extras)
    add_to(held.wares, {.name = name, .count = count});
  return held;
}

void give(Stage& stage) {
  Part& to = stage.for_all([&] { return std::ref(stage.recipient({"to", "To whom"})); });
  hand_over(stage, stage.actor(), to);
}

void take(Stage& stage) {
  Part& from = stage.for_all([&] { return std::ref(stage.other_part({"from", "From whom"})); });
  hand_over(stage, from, stage.actor());
}

void split_hoard(Stage& stage) {
  const bool own_purse =
      stage.party && !stage.play.is_pinned("from") &&
      !stage.play.confirm({"hoard", "Split a hoard, and not the party's purse?"}, 0);
  Part& hoard = own_purse ? stage.join(Part(stage.company().binder->open(*stage.party)))
                          : stage.other_part({"from", "What to split"});
  if (hoard.record.maker->is_character()) refuse("{} is not a hoard or a purse.", hoard.name());
  const Parcel held = holdings_of(hoard.record);
  if (held.money == 0 && held.wares.empty() && held.experience == 0)
    refuse("{} holds nothing to split.", hoard.name());
  const std::string name = hoard.name();
  const std::vector<Parcel> shares = shares_of(stage, held);
  hoard.record.facts->gain_experience(stage, -held.experience);
  for (int i = 0; i < stage.cast_size(); ++i) {
    stage.take_turn(i, [&] {
      const Parcel& share = shares[i];
      move_money(hoard, stage.actor(), share.money);
      for (const Ware& ware : share.wares) move_ware(hoard, stage.actor(), ware);
      stage.tell("Has a share of {}: {}.", name,
                 goods_text(share.money, share.wares, stage.game()));
      if (share.experience > 0)
        stage.actor().record.facts->gain_experience(stage, share.experience);
    });
  }
  const Parcel left = holdings_of(hoard.record);
  hoard.told.push_back(fmt::format("Split {}, leaving {}.", counted(stage.cast_size(), "way"),
                                   goods_text(left.money, left.wares, stage.game())));
}

}  // namespace kiai::app
