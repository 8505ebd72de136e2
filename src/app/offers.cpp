#include "app/acting.hpp"
#include "app/party.hpp"
#include "base/words.hpp"

// Who is to act, and what they can do.
namespace kiai::app {
namespace {

Offer offer_of(const ActionHead& head, const Bar& bar) {
  Offer offer{std::string(head.id), std::string(head.name), std::string(head.group),
              std::string(head.summary)};
  if (bar) {
    offer.bar = bar->str();
    offer.rule = bar->rule->id;
  }
  for (const PinHelp& help : head.pins) {
    for (const std::string_view key : split(help.key, ",")) offer.keys.emplace_back(key);
  }
  return offer;
}

}  // namespace

Cast Cast::of(Binder& binder, std::span<const Id> ids, std::string_view action) {
  Cast cast;
  const auto add = [&](Kept kept) {
    const auto is_there = [&](const Part& it) { return it.entry->id == kept.entry.id; };
    if (std::ranges::none_of(cast.parts, is_there)) cast.parts.emplace_back(std::move(kept));
  };
  for (const Id id : ids) {
    Kept kept = binder.open(id);
    const Party* party = party_of(kept.record);
    if (party == nullptr || same_word(action, "give") || same_word(action, "take")) {
      add(std::move(kept));
      continue;
    }
    cast.party = id;
    for (const Id member : members_at_hand(binder, *party)) add(binder.open(member));
    if (cast.parts.empty()) refuse("{} has no members to act.", party->name);
  }
  return cast;
}

std::vector<Offer> offers_to(std::span<const Part> parts) {
  std::vector<Offer> offers;
  const auto add = [&](const ActionHead& head, const Bar& bar) {
    if (std::ranges::count(offers, head.id, &Offer::id) == 0) offers.push_back(offer_of(head, bar));
  };
  for (const Part& part : parts) {
    const Record& record = part.record;
    if (record.maker->actions == nullptr) continue;
    for (const Action& action : record.maker->actions()) {
      if (action.concerns(*record.facts)) add(action, action.bar(*record.facts));
    }
  }
  for (const CommonAction& action : common_actions()) {
    const auto concerned = [&](const Part& it) { return action.concerns(it.record); };
    if (!action.group.empty() && std::ranges::any_of(parts, concerned)) add(action, {});
  }
  return offers;
}

std::vector<Offer> offers_in(Binder& binder, std::span<const Id> ids) {
  std::vector<Part> parts;
  for (const Id id : ids) {
    const Party* party = party_of(parts.emplace_back(binder.open(id)).record);
    if (party == nullptr) continue;
    for (const Id member : members_at_hand(binder, *party)) parts.emplace_back(binder.open(member));
  }
  return offers_to(parts);
}

}  // namespace kiai::app
