#include "app/merge.hpp"

#include "app/document.hpp"

namespace kiai::app {
namespace {

bool same(const Node& a, const Node& b) { return to_json(a) == to_json(b); }

// An empty list or map is stored as no field at all.
Node nothing_like(const Node& node) {
  if (node.as<Node::List>() != nullptr) return {Node::List()};
  return node.as<Node::Map>() != nullptr ? Node{Node::Map()} : Node();
}

void edit_map(Node& now, const Node& before, const Node& after) {
  for (const auto& [key, old] : *before.as<Node::Map>()) {
    Node* held = now.find(key);
    if (after.find(key) != nullptr || held == nullptr) continue;
    if (held->as<Node::List>() != nullptr) {
      *held = with_edit(*held, old, nothing_like(old));
    } else {
      std::erase_if(*now.as<Node::Map>(), [&](const Node::Field& it) { return it.key == key; });
    }
  }
  for (const auto& [key, edited] : *after.as<Node::Map>()) {
    const Node* old = before.find(key);
    if (old != nullptr && same(*old, edited)) continue;
    const Node* held = now.find(key);
    now.set(key, held == nullptr
                     ? edited
                     : with_edit(*held, old != nullptr ? *old : nothing_like(edited), edited));
  }
}

void edit_list(Node::List& now, const Node::List& before, Node::List after) {
  if (now.size() == before.size() && after.size() == before.size()) {
    for (std::size_t i = 0; i < now.size(); ++i) now[i] = with_edit(now[i], before[i], after[i]);
    return;
  }
  const auto take_out = [](Node::List& list, const Node& item) {
    const auto found = std::ranges::find_if(list, [&](const Node& it) { return same(it, item); });
    if (found == list.end()) return false;
    list.erase(found);
    return true;
  };
  for (const Node& old : before) {
    if (!take_out(after, old)) take_out(now, old);
  }
  now.insert(now.end(), after.begin(), after.end());
}

}  // namespace

Node with_edit(Node now, const Node& before, const Node& after) {
  if (same(before, after)) return now;
  const auto all_are = [&]<class T>(T*) { return now.as<T>() && before.as<T>() && after.as<T>(); };
  if (same(now, before)) return after;
  if (all_are(static_cast<Node::Map*>(nullptr))) {
    edit_map(now, before, after);
  } else if (all_are(static_cast<Node::List*>(nullptr))) {
    edit_list(*now.as<Node::List>(), *before.as<Node::List>(), *after.as<Node::List>());
  } else {
    return after;
  }
  return now;
}

}  // namespace kiai::app
