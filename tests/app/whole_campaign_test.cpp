// What goes through every record of a campaign, on several threads.

#include <gmock/gmock.h>

#include "app/exports.hpp"
#include "app/house_rules.hpp"
#include "app/transfer.hpp"
#include "base/words.hpp"
#include "games/games.hpp"
#include "support/acting.hpp"

namespace kiai::test {
namespace {

using render::Format;
using testing::HasSubstr;
using testing::Not;

// More than are ever opened at once on two cores.
constexpr int kCrowd = 75;

class Crowded : public testing::Test, protected Evening {
 protected:
  Crowded() {
    for (int number = 1; number <= kCrowd; ++number)
      add(make("eotfm", fmt::format("name=Hero{}x gear=katana", number), number));
  }

  std::string exported(Format format) {
    return app::captured([&](app::Output& out) { app::export_everyone(binder, format, out); });
  }
  void overwrite(std::string_view who, const std::string& body) {
    const campaign::Stored old = binder.stored(id(who));
    binder.change("Damage", [&](campaign::Edit& edit) { edit.replace(old, old, body); });
  }
};

TEST_F(Crowded, CsvHasEveryoneInOrder) {
  const std::string csv = exported(Format::csv);
  const auto rows = split(csv, "\n");
  ASSERT_EQ(rows.size(), kCrowd + 1);
  for (int number = 1; number <= kCrowd; ++number)
    EXPECT_TRUE(rows[number].starts_with(fmt::format("Hero{}x,", number))) << rows[number];
}

TEST_F(Crowded, AnExportComesBackTheSame) {
  binder.change("Delete", [&](campaign::Edit& edit) { edit.remove(binder.stored(id("Hero3x"))); });
  binder.change("Nothing", [](campaign::Edit&) {});
  const std::string file = exported(Format::json);
  app::Binder other({}, app::Viewer::gm());
  EXPECT_THAT(app::import_text(other, file, "backup"), HasSubstr("74 records"));
  EXPECT_EQ(app::captured([&](app::Output& out) { app::export_campaign(other, out); }), file);
}

TEST_F(Crowded, ADamagedRecordIsNamed) {
  overwrite("Hero40x", "{\"format\": ");
  EXPECT_THAT(refusal([&] { exported(Format::json); }), HasSubstr("Hero40x"));
  EXPECT_THAT(refusal([&] { exported(Format::csv); }), HasSubstr("Hero40x"));
  EXPECT_THAT(
      exported(Format::obsidian),
      testing::AllOf(HasSubstr("Hero39x"), Not(HasSubstr("Hero40x")), HasSubstr("Hero75x")));
}

TEST_F(Crowded, APreviewOfRulesCountsAllWhomTheyChange) {
  const std::string pack = R"(pack = { name = "w", game = "eotfm" }
                              items.rows = [{ id = "katana", damage = "3d6" }])";
  const auto result =
      app::change_rules(binder, game_named("eotfm"), {{{"w", pack}}}, 0, /*save=*/false);
  EXPECT_EQ(result.affected, kCrowd);
}

}  // namespace
}  // namespace kiai::test
