#include "rules/action.hpp"

namespace kiai {

void Scene::require_known(std::string_view key) const {
  if (!knows(key)) refuse("This needs \"{}\", which the paper left blank. Fill it in first.", key);
}

void Scene::invoke(const Row& row) { tell("{} is listed in {}.", row.name, row.cite().source); }

int Scene::number_of(const Facts* /*other*/, std::string_view key) {
  refuse("There is no sheet here to read \"{}\" from.", key);
}

Facts& Scene::find_other(const Ask& ask) { refuse("{}: there is nobody else here.", ask.name); }

Facts& Scene::add_copy_of_actor(bool /*same_family*/) { refuse("Nobody can join here."); }

std::vector<Action> all_of(std::initializer_list<std::vector<Action>> chapters) {
  std::vector<Action> all;
  for (const std::vector<Action>& chapter : chapters)
    all.insert(all.end(), chapter.begin(), chapter.end());
  return all;
}

}  // namespace kiai
