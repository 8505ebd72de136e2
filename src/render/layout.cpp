#include "render/layout.hpp"

#include <algorithm>
#include <numeric>

#include "base/words.hpp"

namespace kiai::render {
namespace {

// Takes off `text` as many words as fit, or as much of one long word.
std::string_view take_line(std::string_view& text, int columns) {
  std::string_view line = clip(text, std::max(columns, 2));
  if (line.size() < text.size() && text[line.size()] != ' ') {
    if (const auto space = line.rfind(' '); space != std::string_view::npos) {
      line = line.substr(0, space);
    }
  }
  text = trim(text.substr(line.size()));
  return trim(line);
}

void end_line(std::string& out) {
  out.erase(out.find_last_not_of(' ') + 1);
  out += '\n';
}

struct ColumnWidth {
  int width = 0;
  int least = 0;  // below which its words would break
  bool figures = true;
};

std::vector<ColumnWidth> measure(const Grid& grid) {
  std::vector<ColumnWidth> columns(grid.columns.size());
  const auto take = [&](ColumnWidth& column, std::string_view cell) {
    column.width = std::max(column.width, width(cell));
    for (const auto word : split(cell, " ")) column.least = std::max(column.least, width(word));
  };
  for (std::size_t i = 0; i < columns.size(); ++i) {
    for (const Grid::Line& line : grid.lines) {
      take(columns[i], printable(line.cells[i]));
      columns[i].figures = columns[i].figures && is_figure(line.cells[i]);
    }
    take(columns[i], printable(grid.columns[i]));
  }
  return columns;
}

// Narrows the columns with the most to spare. False if they cannot fit.
bool fit(std::vector<ColumnWidth>& columns, int room, int gap) {
  constexpr int kNarrowestProse = 14;
  int excess = gap * (static_cast<int>(columns.size()) - 1) - room;
  for (ColumnWidth& column : columns) {
    if (!column.figures)
      column.least = std::max(column.least, std::min(column.width, kNarrowestProse));
    column.width = std::min(column.width, std::max(room, column.least));
    excess += column.width;
  }
  for (; excess > 0; --excess) {
    ColumnWidth& roomiest = *std::ranges::max_element(columns, {}, [](const ColumnWidth& column) {
      // A heading over figures breaks before any prose does.
      return (column.width - column.least) * (column.figures ? kColumns : 1);
    });
    if (roomiest.width == roomiest.least) return false;
    --roomiest.width;
  }
  return true;
}

void append_cells(std::string& out, const std::vector<std::string>& cells,
                  const std::vector<ColumnWidth>& columns, int indent, int gap) {
  std::vector<std::vector<std::string>> lines;
  std::size_t height = 0;
  for (std::size_t i = 0; i < columns.size(); ++i) {
    height = std::max(height, lines.emplace_back(wrapped(cells[i], columns[i].width)).size());
  }
  for (std::size_t row = 0; row < height; ++row) {
    out.append(indent, ' ');
    for (std::size_t i = 0; i < columns.size(); ++i) {
      const std::string_view piece = row < lines[i].size() ? lines[i][row] : std::string_view();
      const int before = columns[i].figures ? std::max(columns[i].width - width(piece), 0) : 0;
      out.append(before, ' ');
      out += padded(piece, columns[i].width - before + gap);
    }
    end_line(out);
  }
}

// Fails, appending nothing, if the columns cannot fit.
bool append_columns(std::string& out, const Grid& grid, int indent) {
  const std::vector<ColumnWidth> natural = measure(grid);
  for (const int gap : {2, 1}) {
    std::vector<ColumnWidth> columns = natural;
    if (!fit(columns, kColumns - indent, gap)) continue;
    append_cells(out, grid.columns, columns, indent, gap);
    for (const Grid::Line& line : grid.lines) append_cells(out, line.cells, columns, indent, gap);
    return true;
  }
  return false;
}

// The columns that say which line it is: the first, and a name after it.
std::size_t key_columns(const Grid& grid) {
  return grid.columns.size() > 1 && grid.columns[1] == "Name" ? 2 : 1;
}

Grid without_columns(Grid grid, std::size_t from, std::size_t to) {
  const auto cut = [&](std::vector<std::string>& cells) {
    cells.erase(cells.begin() + static_cast<int>(from), cells.begin() + static_cast<int>(to));
  };
  cut(grid.columns);
  for (Grid::Line& line : grid.lines) cut(line.cells);
  return grid;
}

// The left and then the right half of the columns, each beside the key columns.
bool append_halves(std::string& out, const Grid& grid, int indent) {
  const std::size_t keys = key_columns(grid);
  const std::size_t middle = (keys + grid.columns.size() + 1) / 2;
  std::string both;
  for (const auto& [from, to] : {std::pair(middle, grid.columns.size()), std::pair(keys, middle)}) {
    if (!both.empty()) both += '\n';
    if (!append_columns(both, without_columns(grid, from, to), indent)) return false;
  }
  out += both;
  return true;
}

// If every line has a description: those first, with room to be read, and then the other columns.
bool append_prose_first(std::string& out, const Grid& grid, int indent) {
  const std::size_t keys = key_columns(grid);
  const std::size_t last = grid.columns.size() - 1;
  const auto described = [](const Grid::Line& line) { return !line.cells.back().empty(); };
  if (last <= keys || grid.columns[last] != "About" ||
      !std::ranges::all_of(grid.lines, described) ||
      !append_columns(out, without_columns(grid, keys, last), indent)) {
    return false;
  }
  out += '\n';
  append_grid(out, without_columns(grid, last, last + 1), indent);
  return true;
}

void append_paragraphs(std::string& out, const Grid& grid, int indent) {
  const std::size_t keys = key_columns(grid);
  for (const Grid::Line& line : grid.lines) {
    std::vector<std::string> parts;
    for (std::size_t i = keys; i < grid.columns.size(); ++i) {
      if (line.cells[i].empty()) continue;
      parts.push_back(fmt::format("{} {}", uncapitalized(grid.columns[i]), line.cells[i]));
    }
    const std::string lead = join(std::span(line.cells).first(keys), " ");
    append_wrapped(out, repeated(" ", indent), lead + ": " + join(parts, "; "), indent + 4);
  }
}

}  // namespace

bool is_figure(std::string_view cell) {
  return cell.find_first_not_of("0123456789+-/,.%†‡*?") == std::string_view::npos;
}

std::string padded(std::string_view text, int columns) {
  return std::string(text).append(std::max(columns - width(text), 0), ' ');
}

std::string repeated(std::string_view piece, int times) {
  std::string text;
  for (; times > 0; --times) text += piece;
  return text;
}

std::vector<std::string> wrapped(std::string_view text, int columns) {
  const std::string clean = printable(text);
  std::vector<std::string> lines;
  for (std::string_view rest = trim(clean); !rest.empty();) {
    lines.emplace_back(take_line(rest, columns));
  }
  return lines;
}

void append_wrapped(std::string& out, std::string_view lead, std::string_view text, int indent) {
  const std::string clean = printable(text);
  std::string_view rest = trim(clean);
  out += printable(lead);
  out += take_line(rest, kColumns - width(lead));
  end_line(out);
  while (!rest.empty()) {
    out.append(indent, ' ');
    out += take_line(rest, kColumns - indent);
    end_line(out);
  }
}

void append_grid(std::string& out, const Grid& grid, int indent) {
  if (append_columns(out, grid, indent) || append_prose_first(out, grid, indent)) return;
  if (!append_halves(out, grid, indent)) append_paragraphs(out, grid, indent);
}

}  // namespace kiai::render
