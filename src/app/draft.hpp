#pragma once

#include <string>
#include <vector>

#include "app/binder.hpp"
#include "app/create.hpp"
#include "app/document.hpp"

namespace kiai::app {

// A draft as it is stored: what was ordered, and the answers so far.
struct DraftFile {
  std::string game;
  std::string kind;
  std::int64_t seed = 0;
  std::vector<PackSource> packs;  // its own, beside the campaign's
  std::vector<Pin> pins;
  std::vector<Waiver> waivers;
  std::vector<Adjustment> adjustments;
  Progress progress;
};
BOOST_DESCRIBE_STRUCT(DraftFile, (),
                      (game, kind, seed, packs, pins, waivers, adjustments, progress))

// Something half made, which the campaign holds answer by answer.
class Draft {
 public:
  // Refuses pins that can never hold before it stores anything.
  static Id begin(Binder& binder, const Order& order, std::int64_t seed);

  Draft(Binder& binder, Id id);
  Draft(const Draft&) = delete;

  [[nodiscard]] const campaign::Listed& entry() const { return entry_; }
  [[nodiscard]] const DraftFile& file() const { return file_.value; }
  [[nodiscard]] Interview& interview() { return interview_; }

  // Stores how far the interview has come.
  void save();
  // Puts what was made in the draft's place.
  Record keep();

  // For the open question, and a new one each time.
  [[nodiscard]] std::string fresh_suggestion() const;

  // The sheet as far as the answers settle it, as HTML.
  [[nodiscard]] std::string preview() const;

 private:
  Draft(Binder& binder, const campaign::Stored& stored);

  Binder& binder_;
  campaign::Listed entry_;
  Document<DraftFile> file_;
  Workshop workshop_;
  Interview interview_;
};

}  // namespace kiai::app
