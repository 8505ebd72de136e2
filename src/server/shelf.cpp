#include "server/shelf.hpp"

#include <algorithm>

#include "app/files.hpp"

namespace kiai::server {

namespace fs = std::filesystem;

std::vector<fs::path> Shelf::files() const {
  std::vector<fs::path> all = {first_};
  std::error_code ignored;
  for (const fs::directory_entry& entry : fs::directory_iterator(first_.parent_path(), ignored)) {
    if (entry.path().extension() == ".kiai" && entry.path() != first_) all.push_back(entry.path());
  }
  std::sort(all.begin() + 1, all.end());
  return all;
}

fs::path Shelf::path_of(const std::string& id) const {
  if (id.empty()) return first_;
  for (const fs::path& file : files()) {
    if (file.filename() == id) return file;
  }
  throw campaign::NotFound(fmt::format("There is no campaign \"{}\".", id));
}

CampaignName Shelf::name_of(app::Binder& binder) {
  return {binder.as_gm().path().filename(), binder.name()};
}

std::vector<CampaignName> Shelf::list() const {
  std::vector<CampaignName> names;
  for (const fs::path& file : files()) {
    try {
      app::Binder binder(file, app::Viewer::gm());
      names.push_back(name_of(binder));
    } catch (const std::runtime_error&) {
      // It is listed all the same, and says what is wrong when it is chosen.
      names.push_back({file.filename(), file.filename()});
    }
  }
  return names;
}

CampaignName Shelf::create(const std::string& name) const {
  const std::string stem = first_.parent_path() / app::file_stem(name);
  fs::path path = stem + ".kiai";
  for (int copy = 2; fs::exists(path) || path == first_; ++copy)
    path = fmt::format("{}-{}.kiai", stem, copy);
  app::Binder binder(path, app::Viewer::gm());
  binder.rename(name);
  return name_of(binder);
}

}  // namespace kiai::server
