#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "app/binder.hpp"
#include "app/printer.hpp"
#include "cli/arguments.hpp"

namespace kiai::cli {

std::filesystem::path campaign_of(const Arguments& args);

// What every command has at hand.
class Context {
 public:
  Context(const Arguments& typed, render::Look wanted, app::Output& to)
      : args(typed), look(wanted), out(to) {}

  // Refuses a command line that names nothing, asking for `what`.
  [[nodiscard]] const std::string& subject(std::string_view what) const;
  [[nodiscard]] app::View view() const;
  void say(const std::string& line) const;

  [[nodiscard]] std::filesystem::path campaign_path() const { return campaign_of(args); }
  // The campaign, which is opened at the first call.
  app::Binder& binder() const;
  app::Binder& operator()() const { return binder(); }
  // Otherwise a command reads no campaign, and its seed alone settles its result.
  [[nodiscard]] bool in_campaign() const { return args.save || args.campaign; }

  const Arguments& args;
  render::Look look;
  app::Output& out;

 private:
  mutable std::optional<app::Binder> binder_;
};

}  // namespace kiai::cli
