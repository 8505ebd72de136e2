#include "support/program.hpp"

#include <cstdlib>
#include <filesystem>

#include <sys/wait.h>

#include "app/files.hpp"
#include "support/made.hpp"

namespace kiai::test {

Ran shell(const std::string& line) {
  namespace fs = std::filesystem;
  const fs::path script = scratch_file(".line", line);
  const fs::path folder = script.parent_path();
  // The tests are built in a folder beside the program.
  const fs::path program = fs::read_symlink("/proc/self/exe").parent_path().parent_path();
  const std::string command = fmt::format(
      R"(cd '{0}' && PATH='{1}':$PATH XDG_DATA_HOME='{0}' KIAI_CAMPAIGN= bash -o pipefail .line >.out 2>.err </dev/null)",
      folder.string(), program.string());
  const int status = std::system(command.c_str());
  const auto contents = [&](const char* name) {
    return app::read_text_file(folder / name, 256 * app::kMegabyte);
  };
  return {WEXITSTATUS(status), contents(".out"), contents(".err")};
}

}  // namespace kiai::test
