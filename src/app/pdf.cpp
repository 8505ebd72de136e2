#include "app/pdf.hpp"

#include <fstream>
#include <stdexcept>
#include <vector>

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "app/files.hpp"

namespace kiai::app {
namespace {

// False if there is no such program.
bool run_quietly(std::vector<std::string> words) {
  std::vector<char*> arguments;
  arguments.reserve(words.size() + 1);
  for (std::string& word : words) arguments.push_back(word.data());
  arguments.push_back(nullptr);
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (const int stream : {0, 1, 2})
    posix_spawn_file_actions_addopen(&actions, stream, "/dev/null", O_RDWR, 0);
  pid_t child = 0;
  const bool started =
      posix_spawnp(&child, arguments.front(), &actions, nullptr, arguments.data(), environ) == 0;
  posix_spawn_file_actions_destroy(&actions);
  if (started) waitpid(child, nullptr, 0);
  return started;
}

}  // namespace

std::string to_pdf(std::string_view html) {
  const ScratchFolder folder;
  const std::string page = folder.path() / "sheet.html";
  const std::string pdf = folder.path() / "sheet.pdf";
  std::ofstream(page) << html;
  std::vector<std::string> words = {"",
                                    "--headless",
                                    "--disable-gpu",
                                    "--no-first-run",
                                    "--disable-background-networking",
                                    "--disable-component-update",
                                    "--disable-sync",
                                    "--no-pdf-header-footer",
                                    "--user-data-dir=" + (folder.path() / "profile").string(),
                                    "--print-to-pdf=" + pdf,
                                    page};
  if (geteuid() == 0) words.emplace_back("--no-sandbox");  // as root it starts no other way
  for (const char* name : {"chromium", "chromium-browser", "google-chrome"}) {
    words.front() = name;
    if (!run_quietly(words)) continue;
    if (!std::filesystem::exists(pdf))
      throw std::runtime_error(words.front() + " ran, but printed no PDF.");
    return read_file(pdf, 1024 * kMegabyte);
  }
  throw std::runtime_error(
      "A PDF needs Chromium, and there is none on PATH. Install chromium, or use --format html and "
      "print that from any browser.");
}

}  // namespace kiai::app
