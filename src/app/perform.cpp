#include "app/perform.hpp"

#include "app/listing.hpp"
#include "app/story.hpp"
#include "base/words.hpp"

namespace kiai::app {
namespace {

using render::Format;

void print_offers(const std::vector<Offer>& offers, const PerformRequest& request, Output& out) {
  const render::Look look = request.view.look;
  require_format(look.format, "A list of actions", {Format::text, Format::json, Format::md});
  if (print_as_json(offers, look, out)) return;
  Sheet page;
  page.title = fmt::format("What {} can do", request.who);
  page.subtitle = "Add an action to the command. --set answers a key, and --ask asks for each.";
  std::vector<std::string> groups;
  for (const Offer& offer : offers) {
    if (std::ranges::count(groups, offer.group) == 0) groups.push_back(offer.group);
  }
  for (const std::string& group : groups) {
    page.section(group);
    for (const Offer& offer : offers) {
      if (offer.group != group) continue;
      std::string text = offer.summary + '.';
      if (!offer.keys.empty()) text += fmt::format(" [{}]", join(offer.keys));
      if (!offer.bar.empty()) text += fmt::format(" Not now: {}.", offer.bar);
      page.note(offer.id, std::move(text));
    }
  }
  print_page(page, {look.format, false, look.colour}, out);
}

// None if whoever was asked gave up.
std::optional<History> answers_for(const Performance& performance, const PerformRequest& request) {
  Interview interview = performance.interview();
  if (!request.converse(interview)) return std::nullopt;
  return interview.answers();
}

void print_outcome(Outcome& outcome, const PerformRequest& request, bool kept, Output& out) {
  for (const std::string& key : outcome.idle_pins)
    out.remark(fmt::format("As it turned out, \"{}\" was not needed.", key));
  const View& view = request.view;
  const bool prose = view.look.format == Format::text || view.look.format == Format::md;
  if (prose) print_told(outcome.deed.told, outcome.deed.name, view.look, out);
  if (prose && kept && !view.look.brief && view.explain.empty()) return;
  if (prose) out.buffer() += '\n';
  for (Told& told : outcome.deed.told) told.id.reset();
  for (Part& part : outcome.parts) part.record.own.story.push_back(outcome.deed);
  const auto records = [&](const auto& take) {
    for (const Part& part : outcome.parts) {
      if (!part.bystander && !take(part.record)) return;
    }
  };
  print(records, view, out);
}

void perform_in(Binder& binder, std::span<const Id> ids, const PerformRequest& request,
                Output& out) {
  if (!request.packs.empty())
    refuse("A campaign's characters act by its rules. kiai rules changes those.");
  const Attempt& attempt = request.attempt;
  if (attempt.action.empty()) return print_offers(offers_in(binder, ids), request, out);
  std::optional<History> answers;
  if (request.converse) {
    answers =
        answers_for({Company::of(binder), Cast::of(binder, ids, attempt.action), attempt}, request);
    if (!answers) return out.remark("Nothing was done.");
  }
  Outcome outcome = act_in(binder, ids, attempt, [&](const Performance& performance) {
    return answers ? performance.replay(*answers) : performance.random();
  });
  print_outcome(outcome, request, /*kept=*/true, out);
}

void perform_on_copies(const std::vector<Who>& all, const PerformRequest& request,
                       LazyBinder binder, Output& out) {
  const Opening opening{.packs = request.packs, .seed = request.attempt.seed};
  Cast cast;
  for_each_record(all, opening, binder, [&](Record& record, const campaign::Listed*) {
    cast.parts.emplace_back(std::move(record));
    return cast.parts.size() <= kLargestCast;
  });
  if (request.attempt.action.empty()) return print_offers(offers_to(cast.parts), request, out);
  const auto find = [&](std::string_view who) {
    Record record = one_record(std::string(who), binder, opening);
    record.id.reset();
    return Part(std::move(record));
  };
  const Performance performance({.find = find}, std::move(cast), request.attempt);
  const auto answers = request.converse ? answers_for(performance, request) : std::nullopt;
  if (request.converse && !answers) return out.remark("Nothing was done.");
  Outcome outcome = answers ? performance.replay(*answers) : performance.random();
  print_outcome(outcome, request, /*kept=*/false, out);
}

}  // namespace

void perform(const PerformRequest& request, LazyBinder binder, Output& out) {
  if (!request.attempt.action.empty()) check_view(request.view);
  const std::vector<Who> all = find_all(request.who, binder);
  std::vector<Id> ids;
  for (const Who& who : all) {
    if (who.id && who.times > 1) refuse("Each of a campaign's characters acts once at a time.");
    if (who.id) ids.push_back(*who.id);
  }
  if (ids.empty()) return perform_on_copies(all, request, binder, out);
  if (ids.size() < all.size())
    refuse("Those who act together are all in the campaign, or none. kiai import adds a file.");
  perform_in(binder(), ids, request, out);
}

}  // namespace kiai::app
