#include "app/binder.hpp"

#include <cstdlib>
#include <set>

#include "app/document.hpp"
#include "app/house_rules.hpp"
#include "app/party.hpp"
#include "app/record_file.hpp"
#include "base/words.hpp"
#include "games/games.hpp"

namespace kiai::app {
namespace {

struct Title {
  std::string name;
};
BOOST_DESCRIBE_STRUCT(Title, (), (name))

std::string variable(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

}  // namespace

Binder::Binder(std::filesystem::path path, Viewer viewer)
    : campaign_(std::make_shared<campaign::Campaign>(std::move(path))), viewer_(std::move(viewer)) {
  campaign_->author = viewer_.player.value_or("");
}

std::filesystem::path Binder::default_path() {
  if (const std::string named = variable("KIAI_CAMPAIGN"); !named.empty()) return named;
  std::filesystem::path data = variable("XDG_DATA_HOME");
  if (data.empty()) data = std::filesystem::path(variable("HOME")) / ".local/share";
  return data / "kiai/campaign.kiai";
}

campaign::Campaign& Binder::as_gm() {
  if (viewer_.player) throw campaign::GmOnly();
  return *campaign_;
}

campaign::Page Binder::roster(campaign::Query query) {
  if (viewer_.player) query.owner = viewer_.player;
  return campaign_->search(query);
}

campaign::Listed Binder::find(std::string_view who, std::vector<std::string> kinds) {
  if (const auto number = to_integer(who)) {
    campaign::Listed entry = stored(*number);
    if (std::ranges::count(kinds, entry.kind) == 0)
      refuse("{} is a {}, not a {}.", who, entry.kind, kinds.front());
    return entry;
  }
  std::vector<campaign::Listed> found = roster({.kinds = kinds, .words = std::string(who)}).entries;
  const auto keep_only = [&](const auto& matches) {
    if (std::ranges::any_of(found, matches)) std::erase_if(found, std::not_fn(matches));
  };
  std::erase_if(found, [&](const campaign::Listed& it) {
    return fold(it.name).find(fold(who)) == std::string::npos;
  });
  keep_only([&](const campaign::Listed& it) { return same_word(it.name, who); });
  keep_only([&](const campaign::Listed& it) {
    return std::ranges::any_of(split(it.name, " "),
                               [&](std::string_view word) { return same_word(word, who); });
  });
  if (found.size() == 1 && !fold(who).empty()) return found.front();

  constexpr std::size_t kMostNamed = 8;
  std::vector<std::string> names;
  if (found.empty()) {
    std::set<std::string> words;
    for (const campaign::Listed& entry : roster({.kinds = std::move(kinds)}).entries) {
      words.insert(entry.name);
      for (const std::string_view word : split(entry.name, " ")) words.emplace(word);
    }
    const std::string near = suggest(who, std::vector(words.begin(), words.end()));
    refuse("There is no file \"{}\", and nobody of that name in the campaign. {}", who,
           near.ends_with('?') ? near : "kiai list shows who there is.");
  }
  for (const auto& entry : std::span(found).first(std::min(found.size(), kMostNamed)))
    names.push_back(fmt::format("{} ({})", entry.id, entry.name));
  refuse("\"{}\" could be any of {}. Use a number, such as {}.", who, found.size(),
         list_of(names, "or"));
}

campaign::Stored Binder::stored(Id id) {
  campaign::Stored found = campaign_->at(id);
  // What is hidden is refused in the same words as what is not there.
  if (!viewer_.sees(found)) throw campaign::NotFound(id);
  return found;
}

bool Binder::has(Id id) {
  return campaign_->has(id) && (!viewer_.player || viewer_.sees(campaign_->at(id)));
}

Kept Fetched::open(std::span<const std::string> more_packs) const {
  Kept kept{stored, read_record(one_json(stored.body, stored.name), packs, more_packs)};
  kept.record.id = stored.id;
  kept.record.lore = lore;
  kept.record.among = among;
  Kin* kin = kept.record.kin();
  if (family.empty() || kin == nullptr) return kept;
  // The record carries a copy of its family, and the family's own record prevails.
  kin->family = Document<Family>(family).value;
  kin->family.verify();
  kin->family.verify(kin->self);
  return kept;
}

Fetched Binder::fetch(Id id) {
  Fetched found{.among = viewer_.player ? Audience::owner : Audience::gm};
  campaign_->read([&](campaign::Connection&) {
    found.stored = stored(id);
    if (std::ranges::count(kind::kWithSheets, found.stored.kind) == 0) throw campaign::NotFound(id);
    const Game& game = game_named(found.stored.game);
    found.packs = packs_in_force(game);
    found.lore = all_lore(*this, game);
    if (found.stored.family != 0) found.family = campaign_->at(found.stored.family).body;
  });
  return found;
}

Kept Binder::open(Id id, std::span<const std::string> more_packs) {
  std::optional<Kept> kept;
  campaign_->read([&](campaign::Connection&) {
    kept = fetch(id).open(more_packs);
    if (kept->entry.kind == kind::kParty) seat_members(*this, kept->record);
  });
  return std::move(*kept);
}

campaign::Card Binder::card_for(campaign::Edit& edit, const Record& record, const Sheet& sheet,
                                campaign::Card old) {
  campaign::Card card = std::move(old);
  card.kind = record.maker->is_character()  ? kind::kCharacter
              : party_of(record) != nullptr ? kind::kParty
                                            : kind::kThing;
  card.name = sheet.title;
  card.game = record.ruleset->game().id;
  card.summary = sheet.subtitle;
  const Kin* kin = record.kin();
  if (kin == nullptr) return card;
  const campaign::Card family{kind::kFamily, kin->family.people[kin->family.head].name.str(),
                              card.game};
  if (card.family == 0) {
    card.family = edit.add(family, to_json(kin->family)).id;
    return card;
  }
  const campaign::Stored before = campaign_->at(card.family);
  Document<Family> document(before.body);
  document.value = kin->family;
  if (const std::string body = document.json(); body != before.body)
    edit.replace(before, family, body);
  return card;
}

// It is stored whole, whoever it was opened for. The packs in force are left out, so that it
// follows the campaign's.
std::pair<campaign::Card, std::string> Binder::written(campaign::Edit& edit, const Record& record,
                                                       const campaign::Card& old) {
  if (record.among != Audience::gm) return written(edit, record.seen_by(Audience::gm), old);
  const Sheet sheet = record.sheet();
  const std::vector<PackSource> in_force = packs_in_force(record.ruleset->game());
  return {card_for(edit, record, sheet, old),
          json_line([&](Writer& out) { write_record(out, record, sheet, &in_force); })};
}

campaign::Listed Binder::add(campaign::Edit& edit, const Record& record) {
  return put(edit, {}, record);
}

campaign::Listed Binder::put(campaign::Edit& edit, const campaign::Listed& place,
                             const Record& record) {
  auto [card, body] = written(edit, record, place);
  if (place.id != 0) return edit.put(place.id, card, body);
  card.owner = viewer_.player.value_or(card.owner);
  return edit.add(card, body);
}

void Binder::drop_if_unused(campaign::Edit& edit, Id family) {
  if (campaign_->has(family) && campaign_->search({.family = family, .limit = 0}).total == 0)
    edit.remove(campaign_->at(family));
}

campaign::Listed Binder::replace(campaign::Edit& edit, const campaign::Listed& old,
                                 const Record& record) {
  const auto [card, body] = written(edit, record, old);
  return edit.replace(old, card, body);
}

std::vector<PackSource> Binder::packs_in_force(const Game& game) {
  return setting<HouseRules>(house_rules_setting(game)).value.as_packs(game);
}

std::string Binder::name() {
  const std::string title = setting<Title>("title").value.name;
  return title.empty() ? label_of(campaign_->path().stem().string()) : title;
}

void Binder::rename(std::string_view name) {
  constexpr int kLongest = 100;
  if (trim(name).empty() || width(name) > kLongest)
    refuse("A campaign's name has 1 to {} letters.", kLongest);
  const Title title{printable(trim(name))};
  as_gm().change("Name the campaign " + title.name,
                 [&](campaign::Edit& edit) { set(edit, "title", to_json(title)); });
}

void Binder::set(campaign::Edit& edit, const std::string& name, const std::string& body) {
  if (const auto old = campaign_->named(kind::kSetting, name)) {
    edit.replace(*old, *old, body);
  } else {
    edit.add({kind::kSetting, name}, body);
  }
}

}  // namespace kiai::app
