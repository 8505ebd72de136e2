#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "app/deed.hpp"
#include "app/lore.hpp"
#include "app/rulebooks.hpp"
#include "rules/companion.hpp"
#include "rules/family.hpp"
#include "rules/question.hpp"
#include "rules/sheet.hpp"

namespace kiai {
struct Stray;
}

namespace kiai::app {

// The GM's two overrides.
struct Overrides {
  std::vector<Waiver> waivers;
  std::vector<Adjustment> adjustments;

  // Adds `more`, with each waiver's rule checked and spelt as the game spells it.
  void add(const Overrides& more, const Game& game);
};

// With these, nothing is forbidden.
std::vector<Waiver> every_waiver(const Game& game);

// What a record has in any game, beside the game's facts.
struct Own {
  std::string notes;
  std::string portrait;          // a data: URL
  std::vector<Unlisted> extras;  // possessions that no price list has
  std::optional<Kin> relatives;  // where the game's rules give none
  std::optional<bool> from_paper;
  std::vector<std::string> blanks;  // the keys of numbers that the paper did not give
  std::vector<Companion> companions;
  std::vector<std::string> misfits;  // actions that an amendment of an earlier one has upset
  std::vector<Deed> story;           // but for what a campaign keeps as records

  // Refuses what is past a limit, or damaged.
  void verify() const;
};
BOOST_DESCRIBE_STRUCT(Own, (),
                      (notes, portrait, extras, relatives, from_paper, blanks, companions, misfits,
                       story))

// A character, or anything else that a game made, with all that is stored of it.
struct Record {
  std::shared_ptr<const Ruleset> ruleset;
  const Maker* maker = nullptr;
  std::unique_ptr<Facts> facts;
  std::int64_t seed = 0;
  Overrides overrides;
  History history;
  Own own;
  std::optional<std::int64_t> id;                    // in a campaign
  Audience among = Audience::gm;                     // whoever it is shown to
  std::shared_ptr<const std::vector<Stray>> strays;  // of a file from a later version
  std::vector<Lore> lore;                            // the campaign's

  [[nodiscard]] Record copy() const;
  // Gives the others whom it names by number their new numbers, or forgets them.
  void relink(FunctionRef<std::optional<std::int64_t>(std::int64_t)> number);

  // A copy whose sheets hold only what is for this audience.
  [[nodiscard]] Record seen_by(Audience audience) const;
  [[nodiscard]] History history_seen() const;

  [[nodiscard]] const Kin* kin() const;
  [[nodiscard]] Kin* kin() { return const_cast<Kin*>(std::as_const(*this).kin()); }
  [[nodiscard]] Kin family_of_one() const;
  [[nodiscard]] std::string facts_text() const;
  [[nodiscard]] Findings findings() const;
  [[nodiscard]] Sheet sheet(Sheet::Detail detail = Sheet::Detail::full) const;
  // Refuses an adjustment of something that is not a number on the sheet.
  void require_numbers(std::span<const Adjustment> adjustments) const;
};

}  // namespace kiai::app
