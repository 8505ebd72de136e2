#include "render/foundry.hpp"

#include "base/error.hpp"
#include "formats/json.hpp"
#include "render/checksum.hpp"
#include "render/xml.hpp"

namespace kiai::render {
namespace {

// Foundry makes rolls and links of [[this]] and @This[one] within a run of text, so <wbr> cuts the
// run there without showing.
void add_unenriched(pugi::xml_node parent, std::string_view text) {
  for (std::size_t at = 0; at + 1 < text.size();) {
    const bool opens = text[at] == '@' || text.substr(at).starts_with("[[");
    ++at;
    if (!opens) continue;
    add_text(parent, text.substr(0, at));
    element(parent, "wbr");
    text.remove_prefix(std::exchange(at, 0));
  }
  add_text(parent, text);
}

std::string inline_html(std::string_view text) {
  pugi::xml_document document;
  add_unenriched(document, text);
  std::string html;
  append_markup(html, document, pugi::format_raw);
  return html;
}

std::string description_html(const RollTable& table) {
  std::vector<std::string> paragraphs = table.about;
  if (!table.even) paragraphs.emplace_back("Do not use Normalize: it would change the odds.");
  std::string html;
  for (const std::string& text : paragraphs) html += fmt::format("<p>{}</p>", inline_html(text));
  return html;
}

void write_table_result(Writer& out, const RollTable::Result& result, std::string_view id,
                        FoundryVersion version) {
  const auto& [low, high, weight, name, details] = result;
  out.begin_map();
  out.text_at("_id", id);
  out.text_at("type", "text");
  if (version == FoundryVersion::v12) {
    out.text_at("text", inline_html(details.empty() ? name : name + ": " + details));
  } else {
    out.text_at("name", printable(name));
    out.text_at("description", inline_html(details));
  }
  out.key("range");
  out.begin_list();
  out.integer(low);
  out.integer(high);
  out.end_list();
  out.integer_at("weight", weight);
  out.key("drawn");
  out.flag(false);
  out.end_map();
}

void write_roll_table(Writer& out, const RollTable& table, FoundryVersion version) {
  out.begin_map();
  out.text_at("name", printable(table.name));
  out.text_at("description", description_html(table));
  out.text_at("formula", table.formula());
  for (const char* key : {"replacement", "displayRoll"}) {
    out.key(key);
    out.flag(true);
  }
  out.key("results");
  out.begin_list();
  const std::string prefix = checksum(table.id);
  for (int number = 0; const RollTable::Result& result : table.results)
    write_table_result(out, result, fmt::format("{}{:08}", prefix, ++number), version);
  out.end_list();
  out.key("flags");
  out.begin_map();
  out.key("kiai");
  out.begin_map();
  out.text_at("table", table.id);
  out.end_map();
  out.end_map();
  // Without it, Foundry takes the file for an old one and migrates it.
  out.key("_stats");
  out.begin_map();
  out.text_at("coreVersion", version == FoundryVersion::v12 ? "12.331" : "13.345");
  out.end_map();
  out.end_map();
}

}  // namespace

FoundryVersion foundry_version_named(std::string_view name) {
  const std::string word = fold(name);
  if (word == "12" || word == "v12") return FoundryVersion::v12;
  if (name.empty() || word == "13" || word == "v13") return FoundryVersion::v13;
  refuse("kiai writes tables for Foundry 12 or 13, not \"{}\".", name);
}

std::string foundry_table(const RollTable& table, FoundryVersion version) {
  std::string json;
  formats::JsonLines().append(json, [&](Writer& out) { write_roll_table(out, table, version); });
  return json;
}

}  // namespace kiai::render
