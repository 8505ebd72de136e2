#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "base/node.hpp"

namespace kiai {

// House rules: one TOML file that is laid over a game's data before the data is typed.
struct Pack {
  struct Head {
    std::string name;
    std::string game;
    std::string about;
  };

  // Reads the [pack] section of `body`. `origin` is the file name that the nodes' places view.
  Pack(std::shared_ptr<const std::string> origin, std::string source, Node body, bool built_in);

  // Adds, changes and removes rows and tables, and switches rulings. What it touches bears its
  // name.
  void lay_over(Node& data) const;

  Head head;
  std::string text;  // as written, for a character file to carry
  bool is_built_in;

 private:
  std::shared_ptr<const std::string> origin_;
  Node body_;
};

}  // namespace kiai
