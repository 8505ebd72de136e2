#pragma once

#include <span>
#include <string>
#include <vector>

#include "app/binder.hpp"

// A named party: some characters of one game, and a purse. It is a record like any made thing.
namespace kiai::app {

struct Party {
  std::string name;
  std::vector<Id> members;
  Parcel purse;
};
BOOST_DESCRIBE_STRUCT(Party, (), (name, members, purse))

const Maker& party_maker(const Game& game);
// Null unless the record is a party's.
Party* party_of(const Record& record);

// Those who are neither deleted nor retired.
std::vector<Id> members_at_hand(Binder& binder, const Party& party);

// Lets its sheet show the members who are still in the campaign.
void seat_members(Binder& binder, Record& party);

// Founds the party if `id` is 0.
Id set_party(Binder& binder, Id id, std::string_view name, std::span<const Id> members);

std::string as_money(std::int64_t amount, const Game& game);

}  // namespace kiai::app
