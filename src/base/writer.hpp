#pragma once

#include <cstdint>
#include <string_view>

namespace kiai {

// Receives plain data piece by piece, so that what writes it need not know the format.
class Writer {
 public:
  virtual ~Writer() = default;

  virtual void begin_map() = 0;
  virtual void key(std::string_view name) = 0;
  virtual void end_map() = 0;
  virtual void begin_list() = 0;
  virtual void end_list() = 0;

  virtual void null() = 0;
  virtual void flag(bool value) = 0;
  virtual void integer(std::int64_t value) = 0;
  virtual void real(double value) = 0;
  virtual void text(std::string_view value) = 0;

  void integer_at(std::string_view name, std::int64_t value) {
    key(name);
    integer(value);
  }
  void text_at(std::string_view name, std::string_view value) {
    key(name);
    text(value);
  }
};

}  // namespace kiai
