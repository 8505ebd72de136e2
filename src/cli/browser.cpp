#include "cli/browser.hpp"

#include <array>
#include <cstdlib>

#include <fcntl.h>
#include <fmt/format.h>
#include <spawn.h>
#include <sys/file.h>
#include <unistd.h>

namespace kiai::cli {

void open_browser(std::string address) {
  if (std::getenv("DISPLAY") == nullptr && std::getenv("WAYLAND_DISPLAY") == nullptr) return;
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  for (const int stream : {0, 1, 2})
    posix_spawn_file_actions_addopen(&files, stream, "/dev/null", O_RDWR, 0);
  // A browser that inherited the listening socket would hold the port after kiai stops.
  posix_spawn_file_actions_addclosefrom_np(&files, 3);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID);

  std::string program = "xdg-open";
  const std::array<char*, 3> words = {program.data(), address.data(), nullptr};
  // If it fails, the address has been printed.
  posix_spawnp(nullptr, words.front(), &files, &attributes, words.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&files);
}

Signpost::Signpost(int port, const std::string& address) : file_(open(port, "w")) {
  if (!file_) return;
  std::fputs(address.c_str(), file_.get());
  std::fflush(file_.get());
  flock(fileno(file_.get()), LOCK_EX | LOCK_NB);
}

std::optional<std::string> Signpost::read(int port) {
  const File file = open(port, "r");
  if (!file || flock(fileno(file.get()), LOCK_SH | LOCK_NB) == 0) return std::nullopt;
  std::array<char, 1'024> address{};
  if (std::fgets(address.data(), address.size(), file.get()) == nullptr) return std::nullopt;
  return address.data();
}

Signpost::File Signpost::open(int port, const char* mode) {
  const char* folder = std::getenv("XDG_RUNTIME_DIR");
  if (folder == nullptr || port == 0) return nullptr;
  return File(std::fopen(fmt::format("{}/kiai-{}", folder, port).c_str(), mode));
}

}  // namespace kiai::cli
