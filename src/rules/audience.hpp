#pragma once

#include <boost/describe/enum.hpp>

namespace kiai {

// Who may see something. Each includes those before it, and nothing is for everyone by default.
BOOST_DEFINE_ENUM_CLASS(Audience, gm, owner, everyone)

// Whether someone who is `among` the GM, the owners or everyone else sees what is `meant_for`.
constexpr bool sees(Audience among, Audience meant_for) { return among <= meant_for; }

}  // namespace kiai
