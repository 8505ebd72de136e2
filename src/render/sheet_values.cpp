#include "base/overloaded.hpp"
#include "render/sheet.hpp"

namespace kiai::render {

void write_value(Writer& out, const Value& value) {
  std::visit(Overloaded{
                 [&](const Sum& sum) { out.integer(sum.wide_total()); },
                 [&](const Word& word) { out.text(word.id); },
                 [&](bool flag) { out.flag(flag); },
             },
             value.content);
}

void sheet_values(Writer& out, const Sheet& sheet) {
  out.begin_map();
  out.text_at("name", sheet.title);
  for (const Value& value : sheet.values()) {
    if (value.blank) continue;
    out.key(value.key);
    write_value(out, value);
  }
  out.end_map();
}

}  // namespace kiai::render
