#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "app/binder.hpp"

namespace kiai::server {

struct CampaignName {
  std::string id;  // the file's name
  std::string name;
};
BOOST_DESCRIBE_STRUCT(CampaignName, (), (id, name))

// The campaign that the server was started with, and the other .kiai files in its folder.
class Shelf {
 public:
  explicit Shelf(const std::filesystem::path& first) : first_(std::filesystem::absolute(first)) {}

  // An id is only ever compared with the names of those files, so it cannot lead elsewhere.
  [[nodiscard]] std::filesystem::path path_of(const std::string& id) const;
  [[nodiscard]] std::vector<CampaignName> list() const;
  [[nodiscard]] CampaignName create(const std::string& name) const;

  static CampaignName name_of(app::Binder& binder);

 private:
  [[nodiscard]] std::vector<std::filesystem::path> files() const;

  std::filesystem::path first_;
};

}  // namespace kiai::server
