#pragma once

#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "app/binder.hpp"
#include "server/http.hpp"

namespace kiai::server {

// The open streams of server-sent events. An event is a roll as its reader may see it, or the bare
// news that something has changed, so that all else is fetched through the usual routes. Any thread
// may use it.
class Events {
 public:
  void open(const app::Viewer& viewer, const std::shared_ptr<Stream>& stream);
  void closed(const Stream* stream);
  void close_those_of(const std::string& player);
  [[nodiscard]] bool is_online(const std::string& player) const;

  void announce(const campaign::News& news);

 private:
  struct Reader {
    app::Viewer viewer;
    std::weak_ptr<Stream> stream;
    const Stream* identity;

    void send(const std::string& event) const;
  };

  void tell_the_gm() const;

  mutable std::mutex mutex_;
  std::vector<Reader> readers_;
};

}  // namespace kiai::server
