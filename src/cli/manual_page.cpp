#include <algorithm>

#include <fmt/format.h>

#include "base/words.hpp"
#include "cli/usage.hpp"

namespace kiai::cli {
namespace {

constexpr std::string_view kManualEnd = R"(.SH ENVIRONMENT
.TP
.B KIAI_CAMPAIGN
The campaign file, where \fB\-\-campaign\fR names none.
.TP
.B XDG_DATA_HOME
Holds the default campaign, \fIkiai/campaign.kiai\fR. Unset, it is \fI\(ti/.local/share\fR.
.TP
.B NO_COLOR
If set, there is no color on a terminal.
.SH EXIT STATUS
0 on success, 2 for input that cannot be accepted, and 1 otherwise.
.SH SEE ALSO
The whole manual begins at \fIshare/doc/kiai/README.md\fR, under the same prefix as this page.
)";

// Roff would restyle these signs, and a command that is copied from the page must still run.
std::string roff(std::string_view text) {
  std::string out = "\\&";  // or a line that begins with a dot is a request
  for (const char c : text) {
    switch (c) {
      case '\\':
        out += "\\e";
        break;
      case '-':
        out += "\\-";
        break;
      case '\'':
        out += "\\(aq";
        break;
      case '~':
        out += "\\(ti";
        break;
      case '\n':
        out += "\n\\&";
        break;
      default:
        out += c;
    }
  }
  return out;
}

std::string roff_block(std::string_view help) {
  return fmt::format(".PP\n.in 0\n.nf\n{}\n.fi\n.in\n", roff(help));
}

std::string roff_options(const Usage& usage) {
  std::string out;
  for (const OptionUsage& option : usage.options) {
    out += fmt::format(".TP\n\\fB{}\\fR \\fI{}\\fR\n{}\n", roff(join(option.names)),
                       roff(option.value), roff(option.about));
  }
  return out;
}

}  // namespace

std::string manual_page(const Usage& program, const std::string& version) {
  std::string out =
      fmt::format(R"(.TH KIAI 1 "" "kiai {}" "User Commands"
.nh
.ad l
.SH NAME
kiai \- make tabletop characters by the book, and keep the campaign
.SH SYNOPSIS
.B kiai
.I COMMAND
.RI [ OPTIONS ]
.SH DESCRIPTION
{}
{}.SH OPTIONS
{}.SH COMMANDS
)",
                  version, roff(program.summary), roff_block(program.help), roff_options(program));
  std::vector<std::string_view> told;  // several commands share one help
  told.reserve(program.commands.size());
  for (const Usage& command : program.commands) {
    out += fmt::format(".SS kiai {} {}\n{}.\n{}", command.name, command.subject,
                       roff(command.summary), roff_options(command));
    if (std::ranges::count(told, command.help) == 0) out += roff_block(command.help);
    told.emplace_back(command.help);
  }
  return out.append(kManualEnd);
}

}  // namespace kiai::cli
