#include "render/hearths.hpp"

#include <algorithm>
#include <optional>

namespace kiai::render {
namespace {

class HearthFinder {
 public:
  explicit HearthFinder(const Family& family) : family_(family) {}

  std::vector<Hearth> find() && {
    for (const Union& pair : family_.unions) {
      const int first = pair.partners.front();
      const int second = pair.partners.back();
      if (first != second && is_there(first) && is_there(second))
        hearth_of(pair.partners).bond = &pair;
    }
    for (int person = 0; person < std::ssize(family_.people); ++person) {
      if (is_there(person)) place(person);
    }
    std::erase_if(hearths_,
                  [](const Hearth& it) { return it.parents.empty() && it.children.size() < 2; });
    for (Hearth& hearth : hearths_) order_by_birth(hearth.children);
    return std::move(hearths_);
  }

 private:
  [[nodiscard]] bool is_there(int person) const { return !family_.people[person].struck_out; }

  Hearth& hearth_of(std::vector<int> parents) {
    std::ranges::sort(parents, {}, [&](int it) { return std::pair(family_.people[it].sex, it); });
    const auto found = std::ranges::find(hearths_, parents, &Hearth::parents);
    return found != hearths_.end() ? *found : hearths_.emplace_back(Hearth{parents});
  }

  [[nodiscard]] std::vector<int> partners_of(int person) const {
    std::vector<int> partners;
    for (const Hearth& hearth : hearths_) {
      if (hearth.bond != nullptr && std::ranges::count(hearth.parents, person) > 0)
        partners.push_back(hearth.parents[hearth.parents.front() == person ? 1 : 0]);
    }
    return partners;
  }

  [[nodiscard]] std::vector<int> parents_of(int person, Parentage kind) const {
    std::vector<int> parents;
    for (const ParentLink& link : family_.people[person].parents) {
      if (link.kind == kind && link.parent != person && is_there(link.parent) &&
          std::ranges::count(parents, link.parent) == 0) {
        parents.push_back(link.parent);
      }
    }
    return parents;
  }

  // Who shares the hearth with a child's one parent of some kind.
  [[nodiscard]] std::optional<int> other_parent(int child, int parent, Parentage kind) const {
    const std::vector<int> partners = partners_of(parent);
    const std::vector<ParentLink>& links = family_.people[child].parents;
    // As on the sheet, where a father's only wife is the mother.
    if (kind == Parentage::birth) {
      return links.size() == 1 && partners.size() == 1 ? std::optional(partners.front())
                                                       : std::nullopt;
    }
    // A wife adopts her husband's child.
    const std::vector<int> by_birth = parents_of(child, Parentage::birth);
    const auto shared = std::ranges::find_first_of(partners, by_birth);
    return shared != partners.end() ? std::optional(*shared) : std::nullopt;
  }

  // The eldest generation has no parents on record, and all in it are brothers and sisters.
  [[nodiscard]] bool is_of_the_eldest(int person) const {
    const auto has_as_second_parent = [&](const Person& it) {
      return it.parents.size() > 1 && it.parents[1].parent == person;
    };
    return family_.people[person].parents.empty() && !family_.married_in(person) &&
           std::ranges::none_of(family_.people, has_as_second_parent);
  }

  void place(int person) {
    if (is_of_the_eldest(person)) hearth_of({}).children.push_back({person});
    for (const Parentage kind : {Parentage::birth, Parentage::adopted, Parentage::foster}) {
      const std::vector<int> parents = parents_of(person, kind);
      for (std::size_t first = 0; first < parents.size(); first += 2) {
        std::vector<int> by = {parents[first]};
        if (first + 1 < parents.size()) by.push_back(parents[first + 1]);
        std::vector<int> couple = by;
        if (const auto other = other_parent(person, by.front(), kind); other && by.size() == 1)
          couple.push_back(*other);
        std::vector<Hearth::Child>& children = hearth_of(couple).children;
        if (std::ranges::count(children, person, &Hearth::Child::person) == 0)
          children.push_back({person, kind, by});
      }
    }
  }

  void order_by_birth(std::vector<Hearth::Child>& children) const {
    const auto born = [&](const Hearth::Child& it) { return family_.people[it.person].born; };
    const auto is_dated = [&](const Hearth::Child& it) { return born(it).has_value(); };
    if (std::ranges::all_of(children, is_dated)) std::ranges::stable_sort(children, {}, born);
  }

  const Family& family_;
  std::vector<Hearth> hearths_;
};

}  // namespace

std::vector<Hearth> hearths_of(const Family& family) { return HearthFinder(family).find(); }

}  // namespace kiai::render
