#include "app/bundle.hpp"
#include "app/exports.hpp"
#include "app/files.hpp"
#include "base/words.hpp"
#include "formats/csv.hpp"
#include "server/route.hpp"

namespace kiai::server {
namespace {

using render::Format;

struct ExportReport {
  std::string name;
  std::vector<std::string> remarks;
};
BOOST_DESCRIBE_STRUCT(ExportReport, (), (name, remarks))

struct Exported {
  Response file;
  std::vector<std::string> remarks;
};

// A table, a record, or else the whole campaign. Returns what to call it.
std::string write_export(const Call& call, Format format, app::Output& out) {
  if (const std::string table = call.query("table"); !table.empty()) {
    const app::TableRequest request{
        .name = table, .look = {format}, .in_force = &call.binder, .may_be_file = false};
    if (format == Format::csv) {
      app::print_table(request, out);
    } else {
      app::export_tables(request, {call.query("version")}, out);
    }
    return table.substr(table.find('/') + 1);
  }
  if (const app::Id id = call.query("record", {1, Range::kOpen}, 0); id != 0) {
    const app::Kept kept = call.binder.open(id);
    app::print([&](const auto& take) { take(kept.record); },
               {.look = {format}, .campaign = &call.binder}, out);
    return kept.entry.name;
  }
  app::export_everyone(call.binder, format, out);
  return call.binder.name();
}

Response packed(const app::Bundle& bundle, Format format) {
  if (bundle.files.size() != 1) return {.type = "application/zip", .body = app::zipped(bundle)};
  // A note keeps its own name, by which others link to it.
  return {.type = format == Format::foundry ? "application/json" : "text/markdown; charset=utf-8",
          .body = bundle.files.front().text,
          .download = bundle.files.front().path};
}

Exported exported(const Call& call) {
  const Format format = render::format_named(call.query("format"));
  require_format(format, "An export",
                 {Format::foundry, Format::obsidian, Format::gedcom, Format::csv});
  Exported result;
  Response& file = result.file;
  app::Output out(
      [&](std::string_view rows) {
        file.body += format == Format::csv ? formats::for_spreadsheet(rows) : std::string(rows);
      },
      [&](std::string_view line) { result.remarks.push_back(printable(line)); });
  out.take_files = [&](const app::Bundle& bundle) { file = packed(bundle, format); };
  if (format == Format::csv)
    file = {.type = "text/csv; charset=utf-8", .body = std::string(formats::kByteOrderMark)};
  if (format == Format::gedcom) file.type = "text/vnd.familysearch.gedcom; charset=utf-8";
  const std::string stem = app::file_stem(write_export(call, format, out));
  out.flush();
  if (file.download.empty())
    file.download = stem + (format == Format::csv      ? ".csv"
                            : format == Format::gedcom ? ".ged"
                                                       : ".zip");
  return result;
}

Response export_report(const Call& call) {
  const Exported result = exported(call);
  Response report = json(ExportReport{result.file.download, result.remarks});
  if (call.query("file", {0, 1}, 0) == 0) return report;
  return {.type = "application/octet-stream",
          .body = fmt::format("{}\n{}", trim(report.body), result.file.body)};
}

constexpr auto kExportRoutes = std::to_array<Route>({
    {"GET", "exports/report", export_report, Access::gm, Lane::slow},
    {"GET", "exports/file", [](const Call& call) { return exported(call).file; }, Access::gm,
     Lane::slow},
});

}  // namespace

std::span<const Route> export_routes() { return kExportRoutes; }

}  // namespace kiai::server
