#pragma once

#include <string>
#include <vector>

#include "app/printer.hpp"
#include "app/tables.hpp"

// Records and tables for other programs. Each export says in remarks what it could not carry.
namespace kiai::app {

// The same records with each party followed by its members, and nobody of `campaign` twice. Both
// must outlive the result.
Records with_members(const Records& records, Binder* campaign);

void export_notes(const Records& records, Binder* campaign, Output& out);
void export_families(const Records& records, Binder* campaign, Output& out);
void export_values(const Records& records, Binder* campaign, Output& out);  // as csv

// The whole campaign as a vault of linked notes.
void export_vault(Binder& binder, Output& out);
// The whole campaign as json or obsidian, its families as gedcom, or its characters as csv.
void export_everyone(Binder& binder, render::Format format, Output& out);

struct TableExport {
  std::string foundry_version;
  std::vector<Pin> pins;  // "modifier"
};
// One table, or all that the request lists, as foundry or obsidian.
void export_tables(const TableRequest& request, const TableExport& options, Output& out);

}  // namespace kiai::app
