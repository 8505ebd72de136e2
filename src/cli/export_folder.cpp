#include "cli/export_folder.hpp"

#include <algorithm>

#include "app/files.hpp"
#include "base/error.hpp"
#include "base/words.hpp"
#include "cli/destination.hpp"
#include "render/obsidian.hpp"

namespace kiai::cli {

namespace fs = std::filesystem;

namespace {

constexpr std::size_t kLargestNote = 64 * app::kMegabyte;

bool is_note(const app::Bundle::File& file) { return file.path.ends_with(".md"); }

// Whether replacing this file with a note could lose what someone wrote.
bool holds_users_text(const fs::path& path) {
  if (!fs::is_regular_file(path) || fs::is_empty(path)) return false;
  return fs::file_size(path) > kLargestNote ||
         !render::is_untouched_note(app::read_file(fs::absolute(path), kLargestNote));
}

void save_text(std::string_view text, const fs::path& path, const fs::path& campaign) {
  Destination destination(path.string(), campaign);
  destination.write(text);
  destination.commit();
}

bool names_a_folder(const app::Bundle& bundle, const fs::path& target) {
  std::error_code ignored;
  if (fs::exists(target, ignored)) return fs::is_directory(target);
  if (!target.has_filename()) return true;
  if (bundle.files.size() == 1) return is_note(bundle.files.front()) && !target.has_extension();
  return target.extension() != ".md" && target.extension() != ".json";
}

// Makes the folders, and refuses whatever would stop the export halfway or lead it elsewhere.
void prepare_folder(const app::Bundle& bundle, const fs::path& folder, const fs::path& campaign) {
  spare_campaigns(folder, campaign);
  for (const app::Bundle::File& file : bundle.files) {
    const fs::path inner = (folder / file.path).parent_path();
    if (file.path.find('/') != std::string::npos && fs::is_symlink(inner))
      refuse("{} is a link, and an export follows none. Move it, or choose another folder.",
             inner.string());
    std::error_code error;
    fs::create_directories(inner, error);
    if (error) refuse("Cannot make the folder {}: {}.", inner.string(), error.message());
    spare_campaigns(folder / file.path, campaign);
  }
}

void save_in_folder(const app::Bundle& bundle, const fs::path& folder, const fs::path& campaign,
                    app::Output& out) {
  prepare_folder(bundle, folder, campaign);
  std::int64_t written = 0;
  for (const app::Bundle::File& file : bundle.files) {
    const fs::path path = folder / file.path;
    const fs::file_status status = fs::symlink_status(path);
    if (fs::exists(status) && !fs::is_regular_file(status)) {
      out.remark(fmt::format("{} is not a plain file, so it is left as it is.", path.string()));
    } else if (is_note(file) && holds_users_text(path)) {
      out.remark(
          fmt::format("{} has your own writing, so it is left as it is. Move it to get a "
                      "fresh one.",
                      path.string()));
    } else {
      save_text(file.text, path, campaign);
      ++written;
    }
  }
  out.remark(fmt::format("Wrote {} in {}.", counted(written, "file"), folder.string()));
}

}  // namespace

void save_bundle(const app::Bundle& bundle, const std::string& target, const fs::path& campaign,
                 app::Output& out) {
  if (target.empty()) refuse("-o needs the name of a file or a folder.");
  if (same_word(fs::path(target).extension().string(), "zip"))
    return save_text(app::zipped(bundle), target, campaign);
  if (names_a_folder(bundle, target)) return save_in_folder(bundle, target, campaign, out);
  spare_campaigns(target, campaign);
  if (bundle.files.size() != 1) {
    refuse("This makes {}. Give -o a folder, or a name that ends in .zip.",
           counted(std::ssize(bundle.files), "file"));
  }
  if (is_note(bundle.files.front()) && holds_users_text(target))
    refuse("{} has your own writing, and -o will not overwrite it. Move it first.", target);
  save_text(bundle.files.front().text, target, campaign);
}

}  // namespace kiai::cli
