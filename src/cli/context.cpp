#include "cli/context.hpp"

#include "app/document.hpp"
#include "base/words.hpp"

namespace kiai::cli {

const std::string& Context::subject(std::string_view what) const {
  if (args.subject.empty()) refuse("Name {}.", what);
  return args.subject;
}

app::View Context::view() const {
  if (args.explain && args.explain->empty()) refuse("--explain needs a key, such as hp.");
  return {look, args.explain.value_or("")};
}

void Context::say(const std::string& line) const {
  Node message{Node::Map()};
  message.set("message", {line});
  out.buffer() +=
      look.format == render::Format::json ? app::to_json(message) : printable(line) + '\n';
}

std::filesystem::path campaign_of(const Arguments& args) {
  if (args.campaign && args.campaign->empty()) refuse("--campaign needs the name of a file.");
  return args.campaign ? std::filesystem::path(*args.campaign) : app::Binder::default_path();
}

app::Binder& Context::binder() const {
  if (!binder_) binder_.emplace(campaign_path(), app::Viewer::gm());
  return *binder_;
}

}  // namespace kiai::cli
