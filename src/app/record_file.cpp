#include "app/record_file.hpp"

#include "app/party.hpp"
#include "games/games.hpp"
#include "render/sheet.hpp"
#include "rules/reader.hpp"

namespace kiai::app {
namespace {

// All that is read back but the facts, whose type is the game's.
struct Envelope : Own {
  int format = 0;
  std::string game;
  std::string kind;
  std::int64_t seed = 0;
  std::vector<PackSource> packs;
  std::vector<Waiver> waivers;
  std::vector<Adjustment> adjustments;
  History history;
};
BOOST_DESCRIBE_STRUCT(Envelope, (Own),
                      (format, game, kind, seed, packs, waivers, adjustments, history))

void write_known(Writer& out, const Record& record, const Sheet& sheet,
                 const std::vector<PackSource>* in_force) {
  std::vector<PackSource> packs = sources_of(*record.ruleset);
  std::erase_if(packs, [&](const PackSource& pack) {
    return in_force && std::ranges::count(*in_force, pack) > 0;
  });
  const auto write_at = [&](std::string_view key, const auto& list) {
    if (list.empty()) return;
    out.key(key);
    write(out, list);
  };
  out.begin_map();
  out.integer_at("format", kFormat);
  out.text_at("game", record.ruleset->game().id);
  out.text_at("kind", record.maker->id);
  if (record.id && in_force == nullptr) out.integer_at("id", *record.id);
  out.key("values");
  render::sheet_values(out, sheet);
  out.key("findings");
  out.begin_list();
  for (const Finding& finding : record.findings()) {
    out.begin_map();
    out.text_at("rule", finding.rule->id);
    out.text_at("reason", finding.str());
    out.key("waived");
    out.flag(waiver_of(finding, record.overrides.waivers) != nullptr);
    out.end_map();
  }
  out.end_list();
  out.integer_at("seed", record.seed);
  write_at("packs", packs);
  write_at("waivers", record.overrides.waivers);
  write_at("adjustments", record.overrides.adjustments);
  write_fields(out, record.own);
  out.key("facts");
  record.facts->write(out);
  write_at("history", record.history);
  out.end_map();
}

// Takes the facts out of `node`, and with them what is derived from them.
Node take_facts(Node& node) {
  const Node* format = node.find("format");
  if (node.find("export") && !node.find("facts"))
    refuse("{} is a whole campaign. kiai import reads it.", node.place.file);
  if (format == nullptr || !node.find("game") || !node.find("facts")) {
    refuse(
        "{}: this is not a kiai character: it needs \"format\", \"game\" and \"facts\". "
        "kiai new GAME --format json writes one.",
        node.place.str());
  }
  const bool is_number = format->as<std::int64_t>() || format->as<double>();
  if (is_number && format->str() != std::to_string(kFormat)) {
    refuse("{}: its format is {}, and this kiai reads format {}. A later kiai may open it.",
           node.place.str(), format->str(), kFormat);
  }
  Node facts = std::move(*node.find("facts"));
  std::erase_if(*node.as<Node::Map>(), [](const Node::Field& field) {
    return field.key == "facts" || field.key == "values" || field.key == "findings" ||
           field.key == "id";
  });
  return facts;
}

}  // namespace

void write_record(Writer& out, const Record& record, const Sheet& sheet,
                  const std::vector<PackSource>* in_force) {
  if (record.among != Audience::gm) refuse("Only the GM may have a character's file.");
  if (!record.strays) return write_known(out, record, sheet, in_force);
  NodeWriter known;
  write_known(known, record, sheet, in_force);
  Node node = known.take();
  restore(node, *record.strays);
  node.write(out);
}

Record read_record(Node node, std::vector<PackSource> in_force,
                   std::span<const std::string> more_packs) {
  const Node facts = take_facts(node);
  const Index no_rows;
  Reader envelope_reader(no_rows);
  Envelope envelope;
  envelope_reader.read_all(node, envelope);
  std::vector<Stray> strays = envelope_reader.take_strays();

  try {
    const Game& game = game_named(envelope.game);
    in_force.insert(in_force.end(), envelope.packs.begin(), envelope.packs.end());
    const auto ruleset = load_ruleset(game, find_packs(game, more_packs, std::move(in_force)));
    Record record{.ruleset = ruleset,
                  .maker = envelope.kind == kind::kParty ? &party_maker(game)
                                                         : &maker_named(game, envelope.kind),
                  .seed = envelope.seed,
                  .overrides = {std::move(envelope.waivers), std::move(envelope.adjustments)},
                  .history = std::move(envelope.history),
                  .own = static_cast<const Own&>(envelope)};
    record.own.verify();
    Reader reader(ruleset->index());
    record.facts = record.maker->load(reader, facts, ruleset->rules());
    for (Stray& stray : reader.take_strays()) {
      stray.path.insert(stray.path.begin(), "facts");
      strays.push_back(std::move(stray));
    }
    if (!strays.empty()) record.strays = std::make_shared<std::vector<Stray>>(std::move(strays));
    return record;
  } catch (const InputError& error) {
    if (std::string_view(error.what()).starts_with(node.place.file)) throw;
    refuse("{}: {}", node.place.str(), error.what());
  }
}

}  // namespace kiai::app
