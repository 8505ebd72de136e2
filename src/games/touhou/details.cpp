#include "games/touhou/details.hpp"

#include "base/words.hpp"
#include "games/touhou/attacks.hpp"
#include "games/touhou/limits.hpp"
#include "rules/form.hpp"
#include "rules/play.hpp"

namespace kiai::touhou {
namespace {

bool is_of_a_skill(const Offer& offer) { return offer.of && offer.of->skill != 0; }
bool is_of_an_attack(const Offer& offer) {
  return offer.of && (offer.of->attack != 0 || offer.of->damage != 0);
}

// What she chose for herself, and can say more about.
Basket<Offer> with_topics(const Character& who) {
  Basket<Offer> all;
  for (const Basket<Offer>* basket : {&who.race_traits, &who.purchases}) {
    for (const auto& [offer, count] : *basket) {
      if (offer->of || offer->aisle == Aisle::skill) add_to(all, *offer, count);
    }
  }
  return all;
}

Text question_for(const Offer& offer) {
  if (offer.aisle == Aisle::skill) return {"{}: a specialization", offer.name};
  if (is_of_a_skill(offer)) return {"{}: which skill", offer.name};
  if (is_of_an_attack(offer)) return {"{}: which attack", offer.name};
  return {"{}: what it is", offer.name};
}

// All that it can be of; none if any words will do.
std::vector<std::string> names_for(const Offer& offer, const Build& build) {
  std::vector<std::string> names;
  if (is_of_a_skill(offer)) {
    for (const Skill& skill : build.rules.skills) {
      if (!skill.combat()) names.push_back(skill.name);
    }
  } else if (is_of_an_attack(offer)) {
    for (const Attack& attack : attacks(build)) names.emplace_back(attack.name);
  }
  return names;
}

// A name as the sheet has it, however it was typed.
Detail spelled(const Offer& offer, std::string text, const Build& build) {
  const std::vector<std::string> names = names_for(offer, build);
  if (!names.empty() && !among(names, text)) {
    const auto name = std::ranges::find(names, fold(text), fold);
    if (name != names.end()) text = *name;
  }
  return {&offer, std::move(text)};
}

std::string best_skill(const Build& build) {
  Lot<Skill> best{nullptr, 0};
  for (const Skill& skill : build.rules.skills) {
    if (!skill.combat() && build.ranks(skill) > best.count) best = {&skill, build.ranks(skill)};
  }
  return best.item != nullptr ? best.item->name : "";
}

std::string usual_attack(const Build& build) {
  const std::vector<Attack> all = attacks(build);
  const auto aptness = [&](const Attack& it) {
    const bool card = &it < all.data() + build.who.cards.size();
    return has(build.who.class_->likes, *it.skill) ? (card ? 1 : 2) : 0;
  };
  return std::string(std::ranges::max_element(all, {}, aptness)->name);
}

std::string suggest_detail(const Offer& offer, int ranks, const Build& build, Chance& chance) {
  if (is_of_a_skill(offer)) return best_skill(build);
  if (is_of_an_attack(offer)) return usual_attack(build);
  if (!offer.of || offer.of->examples.empty()) return {};
  if (!offer.of->each_rank) return chance.one_of(offer.of->examples);
  std::vector<std::string> examples = offer.of->examples;
  chance.shuffle(examples);
  examples.resize(std::min<std::size_t>(examples.size(), ranks));
  return join(examples);
}

}  // namespace

std::vector<Detail> choose_details(Play& play, const Build& build, const Basket<Offer>& settled) {
  const auto scope = play.scope("of");
  std::vector<Detail> details;
  for (const Lot<Offer>& lot : with_topics(build.who)) {
    const Offer& offer = *lot.item;
    if (count_of(settled, offer) > 0 || (!offer.of && !play.is_pinned(offer.id))) continue;
    std::string text = play.text({offer.id, question_for(offer)}, [&](Chance& chance) {
      return suggest_detail(offer, lot.count, build, chance);
    });
    if (text.empty()) continue;
    play.require(bar_detail(details.emplace_back(spelled(offer, std::move(text), build)), build));
  }
  return details;
}

void revise_details(Form& form, Character& who, const Rules& rules) {
  const Build build(who, rules);
  std::vector<Detail> details;
  for (const Lot<Offer>& lot : with_topics(who)) {
    const auto old = std::ranges::find(who.details, lot.item, &Detail::of);
    std::string text = old == who.details.end() ? "" : old->text;
    const std::string key = "of." + lot.item->id;
    form.text({key, question_for(*lot.item)}, text);
    if (!text.empty()) details.push_back(spelled(*lot.item, std::move(text), build));
  }
  who.details = std::move(details);
}

Bar bar_detail(const Detail& detail, const Build& build) {
  const std::vector<std::string> names = names_for(*detail.of, build);
  if (names.empty() || among(names, detail.text)) return std::nullopt;
  return Finding{
      &law::kChoices,
      fmt::format("{} cannot be for \"{}\": it needs {}", detail.of->name, clip(detail.text, 60),
                  is_of_a_skill(*detail.of)
                      ? "a skill that is not for combat, such as " + names.front()
                      : list_of(names, "or"))};
}

std::string detail_of(const Offer& offer, const Build& build) {
  std::vector<std::string> texts;
  const auto gather = [&](const std::vector<Detail>& details) {
    for (const auto& [of, text] : details) {
      if (of == &offer) texts.push_back(text);
    }
  };
  for (const Heritage* heritage : build.heritages()) gather(heritage->details);
  gather(build.who.details);
  return join(texts);
}

}  // namespace kiai::touhou
