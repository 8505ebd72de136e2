#pragma once

namespace kiai {
struct Warfare;
}

namespace kiai::eotfm {

const Warfare& warfare();

}  // namespace kiai::eotfm
