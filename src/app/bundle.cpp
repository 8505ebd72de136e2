#include "app/bundle.hpp"

#include <algorithm>
#include <stdexcept>

#include <minizip/zip.h>

#include "app/files.hpp"
#include "base/words.hpp"
#include "render/obsidian.hpp"

namespace kiai::app {
namespace {

bool add_to_zip(zipFile zip, const Bundle::File& file) {
  constexpr uLong kMadeOnUnix = 3 << 8;
  constexpr uLong kNameIsUtf8 = 1 << 11;
  constexpr uLong kPlainFile = 0100644UL << 16;
  // A fixed date, so that the same files give the same bytes.
  const zip_fileinfo info{.tmz_date = {.tm_mday = 1, .tm_year = 2000}, .external_fa = kPlainFile};
  return zipOpenNewFileInZip4(zip, file.path.c_str(), &info, nullptr, 0, nullptr, 0, nullptr,
                              Z_DEFLATED, Z_BEST_SPEED, /*raw=*/0, -MAX_WBITS, DEF_MEM_LEVEL,
                              Z_DEFAULT_STRATEGY, nullptr, 0, kMadeOnUnix, kNameIsUtf8) == ZIP_OK &&
         zipWriteInFileInZip(zip, file.text.data(), file.text.size()) == ZIP_OK &&
         zipCloseFileInZip(zip) == ZIP_OK;
}

}  // namespace

void hand_over(const Bundle& bundle, Output& out) {
  if (out.take_files) return out.take_files(bundle);
  for (const Bundle::File& file : bundle.files) {
    out.buffer() += file.text;
    out.pass_on();
  }
  if (bundle.files.size() > 1) {
    out.remark(fmt::format("These are {}, one after another. -o FOLDER keeps them apart.",
                           counted(std::ssize(bundle.files), "file")));
  }
}

std::string zipped(const Bundle& bundle) {
  const ScratchFolder folder;
  const std::string path = folder.path() / "export.zip";
  zipFile zip = zipOpen64(path.c_str(), APPEND_STATUS_CREATE);
  bool whole = zip != nullptr;
  for (const Bundle::File& file : bundle.files) whole = whole && add_to_zip(zip, file);
  if (zipClose(zip, nullptr) != ZIP_OK || !whole)
    throw std::runtime_error("Cannot write a zip file in " + folder.path().string() + '.');
  return read_file(path, 1024 * kMegabyte);
}

std::string FileNames::claim(std::string_view title, std::int64_t number) {
  const std::string plain = render::note_name(title);
  std::string name = plain;
  std::int64_t& last = last_number_[fold(plain)];
  while (!taken_.insert(fold(name)).second) {
    last = std::max(number, last + 1);
    name = fmt::format("{} ({})", plain, last);
  }
  return name;
}

}  // namespace kiai::app
