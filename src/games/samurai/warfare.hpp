#pragma once

namespace kiai {
struct Warfare;
}

namespace kiai::samurai {

const Warfare& warfare();

}  // namespace kiai::samurai
