#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "app/document.hpp"
#include "app/record.hpp"
#include "campaign/campaign.hpp"

namespace kiai::app {

using campaign::Id;

// Whom a call is made for.
struct Viewer {
  std::optional<std::string> player;  // none for the GM

  static Viewer gm() { return {}; }
  [[nodiscard]] bool sees(const campaign::Card& card) const {
    return !player || card.owner == player;
  }
};

// The kinds of record in a campaign.
namespace kind {
inline constexpr const char* kCharacter = "character";
inline constexpr const char* kThing = "thing";  // anything else that a game makes
inline constexpr const char* kParty = "party";
inline constexpr const char* kDeed = "deed";
inline constexpr const char* kFight = "fight";
inline constexpr const char* kDraft = "draft";
inline constexpr const char* kNote = "note";
inline constexpr const char* kFamily = "family";
inline constexpr const char* kSetting = "setting";

// Those that have a sheet.
inline const std::vector<std::string> kWithSheets = {kCharacter, kThing, kParty};
}  // namespace kind

struct Kept {
  campaign::Listed entry;
  Record record;
};

// All that a record needs of its campaign, so that any thread can open it.
struct Fetched {
  campaign::Stored stored;
  std::vector<PackSource> packs;  // in force
  std::vector<Lore> lore;
  std::string family;  // the body of its family's record, if it has one
  Audience among{};

  // A party is without its members.
  [[nodiscard]] Kept open(std::span<const std::string> more_packs = {}) const;
};

// A campaign as one viewer may use it. Whatever a call reads of a campaign comes through here, and
// is filtered before it is searched or rendered: a player reaches only what that player owns, and
// everything else is the GM's.
class Binder {
 public:
  Binder(std::filesystem::path path, Viewer viewer);

  // KIAI_CAMPAIGN, or else a file under XDG_DATA_HOME.
  static std::filesystem::path default_path();

  // Refuses anyone but the GM.
  campaign::Campaign& as_gm();
  // The same campaign with nothing hidden, for a rule that must read more than the viewer may.
  // Whatever is learnt there reaches a player only through app/public.hpp.
  [[nodiscard]] Binder behind_the_screen() const { return Binder(campaign_); }
  [[nodiscard]] const Viewer& viewer() const { return viewer_; }
  [[nodiscard]] const campaign::News& news() const { return campaign_->news; }

  // One change, in the viewer's name.
  void change(std::string what, FunctionRef<void(campaign::Edit&)> work, bool minor = false) {
    campaign_->change(std::move(what), work, minor);
  }
  campaign::Change undo_for(Id id) { return campaign_->undo_for(stored(id).id); }

  [[nodiscard]] campaign::Page roster(campaign::Query query);
  // By number or name, among the given kinds.
  [[nodiscard]] campaign::Listed find(std::string_view who, std::vector<std::string> kinds);
  [[nodiscard]] campaign::Stored stored(Id id);
  [[nodiscard]] bool has(Id id);
  // A record that has a sheet, with `more_packs` laid over those in force.
  [[nodiscard]] Kept open(Id id, std::span<const std::string> more_packs = {});
  [[nodiscard]] Fetched fetch(Id id);

  // Within a change. What a player adds is that player's. A record's family is kept as a record of
  // its own.
  campaign::Listed add(campaign::Edit& edit, const Record& record);
  campaign::Listed replace(campaign::Edit& edit, const campaign::Listed& old, const Record& record);
  // Under the number of `place`, or a new one if that is 0, and with its owner and family.
  campaign::Listed put(campaign::Edit& edit, const campaign::Listed& place, const Record& record);
  void drop_if_unused(campaign::Edit& edit, Id family);

  [[nodiscard]] std::vector<PackSource> packs_in_force(const Game& game);
  [[nodiscard]] std::string name();
  void rename(std::string_view name);
  // A blank one if it was never set.
  template <class T>
  [[nodiscard]] Document<T> setting(std::string_view name) {
    const auto stored = campaign_->named(kind::kSetting, name);
    return stored ? Document<T>(stored->body) : Document<T>();
  }
  // Within a change.
  void set(campaign::Edit& edit, const std::string& name, const std::string& body);

 private:
  explicit Binder(std::shared_ptr<campaign::Campaign> shared) : campaign_(std::move(shared)) {}

  campaign::Card card_for(campaign::Edit& edit, const Record& record, const Sheet& sheet,
                          campaign::Card old);
  // Its card and its body.
  std::pair<campaign::Card, std::string> written(campaign::Edit& edit, const Record& record,
                                                 const campaign::Card& old);

  std::shared_ptr<campaign::Campaign> campaign_;
  Viewer viewer_;
};

}  // namespace kiai::app
