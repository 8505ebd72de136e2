#include "app/amend.hpp"

#include <map>
#include <set>

#include "app/acting.hpp"
#include "app/create.hpp"
#include "app/document.hpp"
#include "app/merge.hpp"
#include "app/record_file.hpp"
#include "base/words.hpp"
#include "games/games.hpp"

namespace kiai::app {
namespace {

using campaign::Touch;

constexpr std::size_t kMostLaterChanges = 2'000;

// A change that is to be made again.
struct Step {
  Id change = 0;
  std::vector<Touch> touches;  // of characters, things, parties and families
  std::optional<Id> deed;
};

std::vector<Step> steps_from(campaign::Campaign& campaign, Id change) {
  std::vector<Step> steps;
  for (Touch& touch : campaign.touches_from(change)) {
    if (steps.empty() || steps.back().change != touch.change) steps.push_back({touch.change});
    if (touch.kind == kind::kDeed && touch.previous == 0) steps.back().deed = touch.record;
    if (touch.kind != kind::kDeed && touch.kind != kind::kSetting && touch.kind != kind::kDraft)
      steps.back().touches.push_back(std::move(touch));
  }
  return steps;
}

// The changes that follow from some roots, and the version of each record before the first of them.
struct Wake {
  std::vector<Root> roots;
  std::vector<Root> amended_before;
  std::vector<Step> steps;
  std::map<Id, Id> rewound;  // 0 for a record that was not there yet
};

// Of one edit to many, such as making twenty, only those in question and their families.
void narrow(Binder& binder, Step& step, FunctionRef<bool(const Touch&)> in_question) {
  std::set<Id> wanted;
  for (const Touch& touch : step.touches) {
    if (!in_question(touch)) continue;
    wanted.insert(touch.record);
    wanted.insert(binder.as_gm().version(touch.deleted ? touch.previous : touch.version).family);
  }
  std::erase_if(step.touches, [&](const Touch& it) { return !wanted.contains(it.record); });
}

// An earlier amendment is not made again. Its roots are, and their deeds hold what it changed.
Wake wake_of(Binder& binder, std::vector<Root> roots) {
  Wake wake{roots};
  for (Step& step : steps_from(binder.as_gm(), std::ranges::min(roots, {}, &Root::change).change)) {
    const auto is_rewound = [&](const Touch& it) { return wake.rewound.contains(it.record); };
    const auto is_remade = [&](Id record) {
      return std::ranges::count(roots, Root{step.change, record}) > 0;
    };
    const bool is_root = std::ranges::count(roots, step.change, &Root::change) > 0;
    if (!is_root && std::ranges::none_of(step.touches, is_rewound)) continue;
    const auto earlier = step.deed ? Document<KeptDeed>(binder.stored(*step.deed).body).value.roots
                                   : std::vector<Root>();
    for (const Root& root : earlier) {
      wake.amended_before.push_back(root);
      if (std::ranges::count(roots, root) > 0) continue;
      roots.push_back(root);
      return wake_of(binder, std::move(roots));
    }
    if (!earlier.empty()) continue;
    if (!step.deed)
      narrow(binder, step, [&](const Touch& it) { return is_rewound(it) || is_remade(it.record); });
    for (const Touch& touch : step.touches) wake.rewound.emplace(touch.record, touch.previous);
    wake.steps.push_back(std::move(step));
  }
  if (wake.steps.size() > kMostLaterChanges)
    refuse("More than {} changes have followed from that one.", with_commas(kMostLaterChanges));
  return wake;
}

// The old pins, but for those that `fresh` sets anew.
std::vector<Pin> repinned(const History& history, std::span<const Pin> fresh) {
  std::vector<Pin> pins = pins_of(history);
  std::erase_if(pins, [&](const Pin& old) {
    return std::ranges::any_of(fresh, [&](const Pin& pin) {
      return same_key(old.key, pin.key) ||
             (old.key.starts_with("who.") && old.key.ends_with('.' + pin.key));
    });
  });
  pins.insert(pins.end(), fresh.begin(), fresh.end());
  return pins;
}

// The first answer that a replay could not keep.
const Answer* first_lost(const History& before, const History& after) {
  const auto lost = std::ranges::find_if(after, [&](const Answer& now) {
    const auto old = std::ranges::find(before, now.key, &Answer::key);
    return old != before.end() && now.by != By::pin && old->dice == now.dice &&
           old->answer != now.answer;
  });
  return lost == after.end() ? nullptr : &*lost;
}

class Rerun {
 public:
  Rerun(Binder& binder, campaign::Edit& edit, const Amendment& amendment)
      : binder_(binder), campaign_(binder.as_gm()), edit_(edit), amendment_(amendment) {}

  void run(const Wake& wake) {
    std::map<Id, Record> origins;
    for (const Root& root : wake.roots) {
      if (root.remade && binder_.has(*root.remade))
        origins.emplace(*root.remade, binder_.open(*root.remade).record);
    }
    for (const auto& [record, version] : wake.rewound) {
      version != 0 ? put(campaign_.version(version)) : remove(record);
    }
    for (const Step& step : wake.steps) {
      if (step.deed) {
        repeat_deed(step);
        continue;
      }
      for (const Touch& touch : step.touches) repeat_edit(touch);
      for (const Root& root : wake.roots) {
        if (root.change == step.change && origins.contains(root.remade.value_or(0)))
          remake(step, origins.at(*root.remade), std::ranges::count(wake.amended_before, root) > 0);
      }
    }
  }

  std::vector<std::string> misfits;

 private:
  [[nodiscard]] bool is_target(const Step& step) const { return step.change == amendment_.change; }

  void put(const campaign::Stored& version) { edit_.put(version.id, version, version.body); }
  void remove(Id record) {
    if (binder_.has(record)) edit_.remove(binder_.stored(record));
  }

  void repeat_edit(const Touch& touch) {
    if (touch.deleted) return remove(touch.record);
    const campaign::Stored after = campaign_.version(touch.version);
    if (touch.previous == 0) return put(after);
    if (!binder_.has(touch.record)) return;
    const campaign::Stored before = campaign_.version(touch.previous);
    if (before.kind == kind::kDraft) return put(after);
    campaign::Stored now = binder_.stored(touch.record);
    const auto node = [](const campaign::Stored& it) { return one_json(it.body, it.name); };
    now.body = to_json(with_edit(node(now), node(before), node(after)));
    if (before.retired != after.retired) now.retired = after.retired;
    if (before.owner != after.owner) now.owner = after.owner;
    if (before.family != after.family) now.family = after.family;
    put(now);
    if (std::ranges::count(kind::kWithSheets, now.kind) == 0) return;
    // Its name, summary and values follow from the facts.
    const Kept kept = binder_.open(now.id);
    binder_.replace(edit_, kept.entry, kept.record);
  }

  // `origin` has the answers that made it, as any earlier amendment left them.
  void remake(const Step& step, const Record& origin, bool amended_before) {
    Kept first = binder_.open(*origin.id);
    const bool target = is_target(step) && origin.id == amendment_.record;
    Order order{std::string(origin.ruleset->game().id), std::string(origin.maker->id)};
    order.in_force = sources_of(*origin.ruleset);
    order.overrides.waivers = origin.overrides.waivers;
    const auto made_with = [&](std::span<const Pin> pins) {
      order.pins = repinned(origin.history, pins);
      return Workshop(order).complete(origin.history, origin.seed);
    };
    if (origin.own.from_paper || !first.record.own.story.empty() ||
        (!amended_before && made_with({}).facts_text() != first.record.facts_text())) {
      refuse(
          "{} was not made here by today's rules, so its making cannot be gone through again. "
          "Edit it instead.",
          first.entry.name);
    }
    if (target) std::ranges::copy(amendment_.waivers, std::back_inserter(order.overrides.waivers));
    Record remade = made_with(target ? amendment_.pins : std::vector<Pin>());
    first.record.facts = std::move(remade.facts);
    first.record.history = std::move(remade.history);
    first.record.overrides.waivers = std::move(remade.overrides.waivers);
    binder_.replace(edit_, first.entry, first.record);
  }

  void repeat_deed(const Step& step) {
    const campaign::Stored stored = binder_.stored(*step.deed);
    Document<KeptDeed> document(stored.body);
    KeptDeed& deed = document.value;
    if (is_target(step)) {
      deed.reversed = amendment_.reverse ? std::optional(true) : std::nullopt;
      std::ranges::copy(amendment_.waivers, std::back_inserter(deed.waivers));
    }
    deed.misfit.clear();
    if (!deed.reversed) perform(step, deed);
    if (!deed.misfit.empty()) mark_misfit(step, deed);
    if (const std::string body = document.json(); body != stored.body)
      edit_.replace(stored, stored, body);
  }

  void perform(const Step& step, KeptDeed& deed) {
    History answers = deed.history;
    answers.insert(answers.end(), deed.dormant.begin(), deed.dormant.end());
    const std::vector<Pin> fresh = is_target(step) ? amendment_.pins : std::vector<Pin>();
    std::optional<Outcome> outcome;
    try {
      Cast cast = Cast::of(binder_, deed.cast, deed.action);
      cast.party = deed.party;
      const Performance performance(
          Company::of(binder_), std::move(cast),
          {deed.action, repinned(answers, fresh), deed.waivers, deed.seed});
      outcome = is_target(step) ? as_amended(performance, answers)
                                : as_it_was(performance, answers, deed);
    } catch (const InputError& error) {
      if (is_target(step)) throw;
      deed.misfit = fmt::format("{} It now has no effect.", error.what());
      return;
    }
    keep_parts(binder_, edit_, *outcome, deed.brought);
    if (outcome->deed.brought.size() > deed.brought.size()) deed.brought = outcome->deed.brought;
    deed.history = outcome->deed.history;
    deed.told = outcome->deed.told;
    deed.for_owners = outcome->deed.for_owners;
    std::erase_if(answers, [&](const Answer& it) {
      return std::ranges::count(deed.history, it.key, &Answer::key) > 0;
    });
    deed.dormant = std::move(answers);
  }

  Outcome as_amended(const Performance& performance, const History& answers) const {
    Outcome outcome = performance.replay(answers, /*completing=*/true);
    for (const Pin& pin : amendment_.pins) {
      if (std::ranges::count(outcome.idle_pins, pin.key) == 0) continue;
      std::vector<std::string> keys;
      keys.reserve(outcome.deed.history.size());
      for (const Answer& answer : outcome.deed.history) keys.push_back(answer.key);
      refuse("That change did not ask for \"{}\". {}", pin.key, suggest(pin.key, keys));
    }
    return outcome;
  }

  // What the rules now forbid is done all the same, and marked.
  static Outcome as_it_was(const Performance& performance, const History& answers, KeptDeed& deed) {
    try {
      Outcome outcome = performance.replay(answers, /*completing=*/true);
      const Answer* lost = first_lost(answers, outcome.deed.history);
      if (lost == nullptr) return outcome;
      deed.misfit = fmt::format("The answer to \"{}\" is no longer allowed.", lost->key);
    } catch (const Forbidden& error) {
      deed.misfit = error.what();
    }
    return performance.replay_regardless(answers);
  }

  void mark_misfit(const Step& step, const KeptDeed& deed) {
    misfits.push_back(fmt::format("{} (change {}): {}", deed.name, step.change, deed.misfit));
    for (const Id id : deed.cast) {
      if (!binder_.has(id)) continue;
      Kept kept = binder_.open(id);
      kept.record.own.misfits.push_back(misfits.back());
      binder_.replace(edit_, kept.entry, kept.record);
    }
  }

  Binder& binder_;
  campaign::Campaign& campaign_;
  campaign::Edit& edit_;
  const Amendment& amendment_;
};

Root root_of(Binder& binder, const Amendment& amendment, std::string& what) {
  const campaign::Stored record = binder.stored(amendment.record);
  const auto entries = binder.as_gm().entries_of(record.id, kind::kDeed);
  const auto entry = std::ranges::find(entries, amendment.change, &campaign::Entry::id);
  if (entry == entries.end())
    refuse("Change {} is not in {}'s story.", amendment.change, record.name);
  if (amendment.reverse && !amendment.pins.empty()) refuse("Reverse it or change it, not both.");
  what = fmt::format("{} \"{}\"", amendment.reverse ? "Reverse" : "Amend", entry->what);
  if (!entry->attached.empty()) {
    const KeptDeed deed = Document<KeptDeed>(entry->attached).value;
    if (!deed.roots.empty()) refuse("That is an amendment. Amend the first change again.");
    if (!amendment.reverse && !deed.reversed && amendment.pins.empty() && amendment.waivers.empty())
      refuse("Say what to change in it, or reverse it.");
    return {entry->id};
  }
  if (entry != entries.begin()) refuse("That change is an edit. Edit {} again.", record.name);
  if (amendment.pins.empty())
    refuse("Say which answer to change. To be rid of {}, delete or retire them.", record.name);
  return {entry->id, record.id};
}

}  // namespace

std::vector<std::string> amend(Binder& binder, const Amendment& amendment) {
  std::vector<std::string> report(1);
  std::ignore = binder.stored(amendment.record);  // before a campaign is made for it
  binder.as_gm().change({}, [&](campaign::Edit& edit) {
    const Wake wake = wake_of(binder, {root_of(binder, amendment, edit.what)});
    Rerun rerun(binder, edit, amendment);
    rerun.run(wake);
    KeptDeed mark{{.action = "amend", .name = edit.what, .date = date_today(binder)}};
    mark.roots = wake.roots;
    edit.add({kind::kDeed}, to_json(mark));
    const auto later = std::ranges::count_if(
        wake.steps, [&](const Step& it) { return it.change > amendment.change; });
    report.front() =
        fmt::format("{}: done, and {} made again.", edit.what, counted(later, "later change"));
    for (const std::string& misfit : rerun.misfits) report.push_back("No longer fits: " + misfit);
  });
  return report;
}

}  // namespace kiai::app
