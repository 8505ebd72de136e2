#pragma once

namespace kiai {
struct Warfare;
}

namespace kiai::touhou {

const Warfare& warfare();

}  // namespace kiai::touhou
