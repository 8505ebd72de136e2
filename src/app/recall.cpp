#include "app/recall.hpp"

#include <ranges>

#include "app/acting.hpp"
#include "app/create.hpp"
#include "app/rulebooks.hpp"

namespace kiai::app {
namespace {

// A change that can be gone through again, with other pins.
struct Occasion {
  const History& history;
  FunctionRef<Recollection(std::vector<Pin>, Progress)> again;

  [[nodiscard]] std::optional<Prompt> question(const Pin& held) const {
    std::vector<Pin> pins = pins_of(history);
    std::erase_if(pins, [&](const Pin& pin) { return pin.key == held.key; });
    std::optional<Prompt> asked =
        again(std::move(pins), {history, Answer{.key = held.key, .answer = held.value}}).question;
    if (asked && asked->key != held.key) asked.reset();
    return asked;
  }

  // A pin answers before anything is asked, so its words take a run of their own.
  [[nodiscard]] std::optional<Answered> step_of(const Pin& pin) const try {
    const std::optional<Prompt> asked = question(pin);
    if (!asked) return std::nullopt;
    const auto chosen = std::ranges::find(asked->entries, pin.value, &Prompt::Entry::id);
    return Answered{pin.key, asked->label, chosen != asked->entries.end() ? chosen->name : "",
                    /*changeable=*/true};
  } catch (const InputError&) {
    return std::nullopt;  // the other answers fit only with this pin
  }

  [[nodiscard]] std::vector<Answered> steps() const {
    constexpr std::size_t kMostPinsInWords = 20;
    const std::vector<Pin> pins = pins_of(history);
    std::vector<Answered> all = again(pins, {history}).steps;
    for (const Pin& pin : std::span(pins).first(std::min(pins.size(), kMostPinsInWords))) {
      if (std::optional<Answered> step = step_of(pin)) all.push_back(std::move(*step));
    }
    return all;
  }
};

using Enquiry = FunctionRef<Recollection(const Occasion&)>;

Recollection recollection_of(const Interview& interview) {
  Recollection result{interview.steps()};
  if (interview.open() != nullptr) result.question = *interview.open();
  return result;
}

Recollection recall_making(const Record& made, Enquiry enquiry) {
  Order order{std::string(made.ruleset->game().id), std::string(made.maker->id)};
  order.in_force = sources_of(*made.ruleset);
  order.overrides.waivers = made.overrides.waivers;
  const auto again = [&](std::vector<Pin> pins, Progress progress) {
    order.pins = std::move(pins);
    return recollection_of(Workshop(order).interview(made.seed, std::move(progress)));
  };
  return enquiry({made.history, again});
}

// The records are put back within a change, which is then given up.
Recollection recall_deed(Binder& binder, Id change, const KeptDeed& deed, Enquiry enquiry) {
  struct GiveUp {};
  const auto again = [&](std::vector<Pin> pins, Progress progress) {
    Cast cast = Cast::of(binder, deed.cast, deed.action);
    cast.party = deed.party;
    const Performance performance(Company::of(binder), std::move(cast),
                                  {deed.action, std::move(pins), deed.waivers, deed.seed});
    return recollection_of(performance.interview(std::move(progress)));
  };
  Recollection result;
  try {
    binder.change({}, [&](campaign::Edit& edit) {
      // A change may have written one record several times.
      const std::vector<campaign::Touch> touches = binder.as_gm().touches_in(change);
      for (const campaign::Touch& touch : std::views::reverse(touches)) {
        if (touch.previous == 0) continue;
        const campaign::Stored before = binder.as_gm().version(touch.previous);
        edit.put(before.id, before, before.body);
      }
      result = enquiry({deed.history, again});
      throw GiveUp();
    });
  } catch (const GiveUp&) {
    return result;
  }
  return {};
}

Recollection recall(Binder& binder, Id record, Id change, Enquiry enquiry) {
  const Kept kept = binder.open(record);
  const auto entries = binder.as_gm().entries_of(record, kind::kDeed);
  const auto entry = std::ranges::find(entries, change, &campaign::Entry::id);
  if (entry == entries.end()) refuse("Change {} is not in {}'s story.", change, kept.entry.name);
  if (entry->attached.empty()) {
    const bool made_it = entry == entries.begin() && !kept.record.history.empty();
    return made_it ? recall_making(kept.record, enquiry) : Recollection();
  }
  const KeptDeed deed = Document<KeptDeed>(entry->attached).value;
  return deed.history.empty() ? Recollection() : recall_deed(binder, change, deed, enquiry);
}

}  // namespace

Recollection recall_steps(Binder& binder, Id record, Id change) {
  return recall(binder, record, change,
                [](const Occasion& occasion) { return Recollection{occasion.steps()}; });
}

Recollection recall_question(Binder& binder, Id record, Id change, const Pin& held) {
  return recall(binder, record, change, [&](const Occasion& occasion) {
    return Recollection{.question = occasion.question(held)};
  });
}

}  // namespace kiai::app
