#pragma once

#include <cstdio>
#include <memory>
#include <optional>
#include <string>

namespace kiai::cli {

// Does nothing without a desktop. The browser outlives kiai and its terminal.
void open_browser(std::string address);

// A server's address, kept in the user's XDG_RUNTIME_DIR for a second launch to find. The file is
// locked while this lives, so one that a dead server left behind counts for nothing.
class Signpost {
 public:
  Signpost(int port, const std::string& address);

  // The address of this user's server on that port, if one is running.
  static std::optional<std::string> read(int port);

 private:
  struct Close {
    void operator()(std::FILE* file) const { std::fclose(file); }
  };
  using File = std::unique_ptr<std::FILE, Close>;

  static File open(int port, const char* mode);

  File file_;
};

}  // namespace kiai::cli
