#pragma once

#include <filesystem>
#include <functional>
#include <string>

#include "server/http.hpp"

namespace kiai::server {

// The web app and its API, for the GM.
Response respond(const std::filesystem::path& campaign, const Request& request);

// Serves them until the process is told to stop. `listening` gets the page's address.
void serve(const std::filesystem::path& campaign, int port,
           const std::function<void(const std::string&)>& listening);

}  // namespace kiai::server
