#include "server/events.hpp"

#include "app/public.hpp"
#include "base/words.hpp"

namespace kiai::server {
namespace {

constexpr const char* kHello = "retry: 1000\nevent: hello\ndata:\n\n";
constexpr const char* kChange = "event: change\ndata:\n\n";

}  // namespace

void Events::Reader::send(const std::string& event) const {
  if (const auto open = stream.lock()) open->send(event);
}

// That someone has come or gone.
void Events::tell_the_gm() const {
  for (const Reader& reader : readers_) {
    if (!reader.viewer.player) reader.send(kChange);
  }
}

void Events::open(const app::Viewer& viewer, const std::shared_ptr<Stream>& stream) {
  const std::scoped_lock lock(mutex_);
  readers_.push_back({viewer, stream, stream.get()});
  stream->send(kHello);
  if (viewer.player) tell_the_gm();
}

void Events::closed(const Stream* stream) {
  const std::scoped_lock lock(mutex_);
  const auto reader = std::ranges::find(readers_, stream, &Reader::identity);
  if (reader == readers_.end()) return;
  const bool was_a_player = reader->viewer.player.has_value();
  readers_.erase(reader);
  if (was_a_player) tell_the_gm();
}

void Events::close_those_of(const std::string& player) {
  const std::scoped_lock lock(mutex_);
  std::erase_if(readers_, [&](const Reader& reader) {
    if (reader.viewer.player != player) return false;
    if (const auto stream = reader.stream.lock()) stream->close();
    return true;
  });
}

bool Events::is_online(const std::string& player) const {
  const std::scoped_lock lock(mutex_);
  return std::ranges::any_of(readers_, [&](auto& it) { return it.viewer.player == player; });
}

void Events::announce(const campaign::News& news) {
  const std::scoped_lock lock(mutex_);
  for (const Reader& reader : readers_) {
    std::string events;
    for (const campaign::Roll& roll : news.rolls) {
      // JSON is one line, whatever its strings hold.
      if (const auto seen = app::roll_for(reader.viewer, roll))
        events += fmt::format("event: roll\ndata: {}\n\n", trim(app::to_json(*seen)));
    }
    if (news.changed) events += kChange;
    if (!events.empty()) reader.send(events);
  }
}

}  // namespace kiai::server
