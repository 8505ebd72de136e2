#include "rules/cite.hpp"

#include <fmt/core.h>

namespace kiai {

std::string Cite::str() const {
  std::string text(source);
  const auto add = [&](std::string_view remark) {
    if (!text.empty()) text += "; ";
    text += remark;
  };
  if (is_stand_in(status)) add("a stand-in");
  if (status == Status::own && !source.starts_with("kiai")) add("kiai's own rule");
  if (!pack.empty()) add(fmt::format("pack \"{}\"", pack));
  return text;
}

}  // namespace kiai
