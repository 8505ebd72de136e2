#pragma once

namespace kiai::render {

enum class Format { text, json, md, csv, toml, svg };

struct Look {
  Format format = Format::text;
  bool brief = false;
  bool colour = false;  // only on a terminal
};

}  // namespace kiai::render
