#pragma once

#include <string>
#include <string_view>
#include <utility>

#include <pugixml.hpp>

#include "base/words.hpp"

// Markup is built as a tree, so that text cannot become markup.
namespace kiai::render {

using Attributes = std::initializer_list<std::pair<const char*, std::string>>;

inline pugi::xml_node with(pugi::xml_node node, Attributes attributes) {
  for (const auto& [name, value] : attributes)
    node.append_attribute(name) = printable(value).c_str();
  return node;
}

inline pugi::xml_node element(pugi::xml_node parent, const char* name, Attributes attributes = {}) {
  return with(parent.append_child(name), attributes);
}

inline pugi::xml_node add_text(pugi::xml_node node, std::string_view text) {
  if (!text.empty()) node.append_child(pugi::node_pcdata).set_value(printable(text).c_str());
  return node;
}

inline void append_markup(std::string& out, const pugi::xml_document& document, unsigned format) {
  struct Appender final : pugi::xml_writer {
    explicit Appender(std::string& target) : out(target) {}
    void write(const void* bytes, std::size_t size) override {
      out.append(static_cast<const char*>(bytes), size);
    }
    std::string& out;
  } appender(out);
  document.save(appender, "", format | pugi::format_no_declaration);
}

}  // namespace kiai::render
