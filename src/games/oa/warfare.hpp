#pragma once

namespace kiai {
struct Warfare;
}

namespace kiai::oa {

const Warfare& warfare();

}  // namespace kiai::oa
