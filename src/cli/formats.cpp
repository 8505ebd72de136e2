#include "cli/formats.hpp"

namespace kiai::cli {

std::vector<render::Format> formats_of(Command command) {
  using enum render::Format;
  switch (command) {
    case Command::new_:
    case Command::make:
    case Command::resume:
    case Command::show:
      return {text, json, md, csv, html, pdf, svg, obsidian, gedcom};
    case Command::do_:  // an export may yet be refused, when the deed is already done
      return {text, json, md, csv, html, pdf, svg};
    case Command::export_:
      return {json, obsidian, gedcom, csv, text, md, html, pdf, svg};
    case Command::party:
      return {text, json, md, csv, html, pdf, obsidian, gedcom};
    case Command::table:
      return {text, json, md, csv, html, pdf, toml, foundry, obsidian};
    case Command::story:
    case Command::fight:
      return {text, json, md, html, pdf};
    case Command::roll:
      return {text, json, md, csv};
    case Command::odds:
      return {text, json, md, csv, svg};
    case Command::study:
      return {text, json, md, csv, html, pdf, svg};
    case Command::calendar:
    case Command::lore:
    case Command::list:
    case Command::log:
    case Command::rules:
      return {text, json, md, csv, html, pdf};
    default:
      return {text, json};  // it only says what it did
  }
}

}  // namespace kiai::cli
