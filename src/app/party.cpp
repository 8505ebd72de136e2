#include "app/party.hpp"

#include <map>

#include "base/words.hpp"
#include "games/games.hpp"
#include "rules/form.hpp"
#include "rules/reader.hpp"

namespace kiai::app {
namespace {

constexpr std::size_t kMostMembers = 100;

class PartyFacts final : public Facts {
 public:
  PartyFacts(Party stored, const Game& game) : party(std::move(stored)), game_(game) {}

  void describe(Sheet& sheet) const override {
    sheet.title = party.name;
    sheet.subtitle = fmt::format("A party of {}", party.members.size());
    sheet.section("Members");
    for (const Note& member : seated) {
      sheet.note(member.name, member.text);
      sheet.brief.push_back(member.name);
    }
    sheet.section("Shared purse");
    const Unit money = game_.currency ? game_.currency->str : nullptr;
    sheet.number("money", "Money", {party.purse.money, "in the purse"}, {Show::line, money});
    Grid wares{{"Item", "About"}};
    for (const Ware& ware : party.purse.wares) wares.add({ware.str(), ware.about});
    sheet.grid(std::move(wares));
    sheet.brief.push_back("purse " + as_money(party.purse.money, game_));
  }
  void audit(Findings& /*findings*/) const override {}
  void write(Writer& out) const override { kiai::write(out, party); }
  void revise(Form& /*form*/) override {}
  Kin* kin() override { return nullptr; }
  [[nodiscard]] std::unique_ptr<Facts> clone() const override {
    return std::make_unique<PartyFacts>(*this);
  }
  [[nodiscard]] std::optional<Parcel> holdings() const override { return party.purse; }
  bool gain(const Ware& ware) override {
    add_to(party.purse.wares, ware);
    return true;
  }
  void gain_money(std::int64_t amount) override {
    party.purse.money += amount;
    verify();
  }
  void gain_experience(Scene& /*scene*/, std::int64_t /*amount*/) override {}
  [[nodiscard]] std::vector<Event> events() const override { return {}; }

  void verify() const {
    constexpr int kLongestName = 100;
    if (party.name.empty() || width(party.name) > kLongestName || to_integer(party.name) ||
        party.name.find(',') != std::string::npos) {
      refuse("A party's name has 1 to {} letters, has no comma, and is not a number.",
             kLongestName);
    }
    if (party.members.size() > kMostMembers)
      refuse("A party has at most {} members.", kMostMembers);
    if (party.purse.money < 0 || party.purse.money > kMostInPurse)
      refuse("A purse holds from nothing to {}.", as_money(kMostInPurse, game_));
    verify_wares(party.purse.wares);
  }

  Party party;
  std::vector<Note> seated;

 private:
  const Game& game_;
};

Note summary_of(const Record& member) {
  const Sheet sheet = member.sheet();
  std::string text = fmt::format("{}. {}.", sheet.subtitle, join(sheet.brief, "; "));
  return {sheet.title, std::move(text)};
}

}  // namespace

std::string as_money(std::int64_t amount, const Game& game) {
  return game.currency ? game.currency->str(amount) : with_commas(amount);
}

const Maker& party_maker(const Game& game) {
  static const auto makers = [] {
    std::map<std::string_view, Maker> all;
    for (const Game& each : games()) {
      const auto load = [&each](Reader& reader, const Node& node, const void*) {
        auto facts = std::make_unique<PartyFacts>(Party(), each);
        reader.read_all(node, facts->party);
        facts->verify();
        return facts;
      };
      all.emplace(each.id, Maker{{kind::kParty, "A party"}, {}, load});
    }
    return all;
  }();
  return makers.at(game.id);
}

Party* party_of(const Record& record) {
  auto* facts = dynamic_cast<PartyFacts*>(record.facts.get());
  return facts != nullptr ? &facts->party : nullptr;
}

std::vector<Id> members_at_hand(Binder& binder, const Party& party) {
  std::vector<Id> members = party.members;
  std::erase_if(members, [&](Id id) { return !binder.has(id) || binder.stored(id).retired; });
  return members;
}

void seat_members(Binder& binder, Record& party) {
  auto& facts = dynamic_cast<PartyFacts&>(*party.facts);
  for (const Id id : facts.party.members) {
    if (!binder.has(id) || binder.stored(id).kind != kind::kCharacter) continue;
    const Kept member = binder.open(id);
    facts.seated.push_back(summary_of(member.record));
    if (member.entry.retired) facts.seated.back().name += " (retired)";
  }
}

Id set_party(Binder& binder, Id id, std::string_view name, std::span<const Id> members) {
  if (id == 0 && members.empty()) refuse("A new party needs a member.");
  const auto game_of = [&](Id record) -> auto& { return game_named(binder.stored(record).game); };
  const Game& game = game_of(id != 0 ? id : members.front());
  binder.as_gm().change({}, [&](campaign::Edit& edit) {
    Kept kept =
        id != 0 ? binder.open(id)
                : Kept{.record = {load_ruleset(game, binder.packs_in_force(game)),
                                  &party_maker(game), std::make_unique<PartyFacts>(Party(), game)}};
    auto* facts = dynamic_cast<PartyFacts*>(kept.record.facts.get());
    if (facts == nullptr) refuse("{} is not a party.", kept.entry.name);
    facts->party.name = printable(trim(name));
    facts->party.members.clear();
    for (const Id member : members) {
      const campaign::Stored stored = binder.stored(member);
      if (stored.kind != kind::kCharacter || stored.game != game.id)
        refuse("{} cannot join: a member is a character of {}.", stored.name, game.name);
      if (std::ranges::count(facts->party.members, member) == 0)
        facts->party.members.push_back(member);
    }
    facts->verify();
    edit.what = (id == 0 ? "Found " : "Change ") + facts->party.name;
    id = (id == 0 ? binder.add(edit, kept.record) : binder.replace(edit, kept.entry, kept.record))
             .id;
  });
  return id;
}

}  // namespace kiai::app
