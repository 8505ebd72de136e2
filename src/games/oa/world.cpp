#include "games/oa/world.hpp"

namespace kiai::oa {

void prepare_world(Rules& /*rules*/) {}
std::vector<Maker> world_makers() { return {}; }
std::vector<Month> months(const void* /*rules*/) { return plain_months(); }
std::string why_unusable(const Ware& /*ware*/, const Character& /*character*/,
                         const Rules& /*rules*/) {
  return {};
}

}  // namespace kiai::oa
