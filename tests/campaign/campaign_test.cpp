#include "campaign/campaign.hpp"

#include <csignal>
#include <thread>

#include <SQLiteCpp/Database.h>
#include <gmock/gmock.h>
#include <sys/wait.h>
#include <unistd.h>

#include "app/binder.hpp"
#include "app/files.hpp"
#include "support/made.hpp"

namespace kiai::campaign {
namespace {

namespace fs = std::filesystem;
using test::refusal;
using testing::HasSubstr;

class CampaignFile : public testing::Test {
 protected:
  [[nodiscard]] std::string bytes() const { return app::read_file(path, 64 * app::kMegabyte); }
  void run_sql(const char* sql) const {
    SQLite::Database(path, SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE).exec(sql);
  }

  static void add(Campaign& campaign, const std::string& name) {
    campaign.change("Add " + name, [&](Edit& edit) { edit.add({"note", name}, "{}"); });
  }

  app::ScratchFolder folder;
  std::string path = folder.path() / "test.kiai";
};

std::map<Id, std::string> contents(Campaign& campaign) {
  std::map<Id, std::string> all;
  for (const Listed& entry : campaign.search({}).entries)
    all[entry.id] = campaign.at(entry.id).body;
  return all;
}

TEST(Campaigns, UndoAndRedoWalkThroughEveryEarlierState) {
  Campaign campaign{fs::path()};
  SeededChance chance(1);
  std::vector<std::map<Id, std::string>> states = {{}};
  std::size_t now = 0;
  for (int step = 0; step < 600; ++step) {
    if (now > 0 && chance.percent(30)) {
      campaign.undo();
      --now;
    } else if (now + 1 < states.size() && chance.percent(60)) {
      campaign.redo();
      ++now;
    } else {
      auto state = states[now];
      campaign.change("Several things", [&](Edit& edit) {
        for (int writes = chance.between(1, 3); writes > 0; --writes) {
          const std::string body = std::to_string(chance.below(1000));
          if (state.empty() || chance.percent(40)) {
            state[edit.add({"note"}, body).id] = body;
            continue;
          }
          const Stored old = campaign.at(
              std::next(state.begin(), chance.below(static_cast<int>(state.size())))->first);
          if (chance.percent(40)) {
            edit.remove(old);
            state.erase(old.id);
          } else {
            state[edit.replace(old, old, body).id] = body;
          }
        }
      });
      states.resize(++now);
      states.push_back(state);
    }
    ASSERT_EQ(contents(campaign), states[now]) << step;
    ASSERT_EQ(campaign.next_redo().has_value(), now + 1 < states.size());
  }
}

TEST_F(CampaignFile, AChangeThatFailsLeavesNothingAndAStaleOneIsRefused) {
  Campaign campaign(path);
  add(campaign, "a");
  const Stored first = campaign.at(1);
  Campaign(path).change("Elsewhere", [&](Edit& edit) { edit.replace(first, first, "theirs"); });
  const auto stale = [&](Edit& edit) {
    edit.add({"note", "b"}, "{}");
    edit.replace(first, first, "mine");
  };
  EXPECT_THROW(campaign.change("Here", stale), Conflict);
  EXPECT_EQ(contents(campaign), (std::map<Id, std::string>{{1, "theirs"}}));
  EXPECT_EQ(campaign.log(10).size(), 2);
}

TEST_F(CampaignFile, SearchIgnoresCaseAccentsAndWildcards) {
  Campaign campaign(path);
  for (const char* name : {"Ōtomo Kiku", "河野 Jirō", "Cirno ⑨"}) add(campaign, name);
  const auto found = [&](const char* words) { return campaign.search({.words = words}).total; };
  EXPECT_THAT((std::array{found("kiku OTO"), found("河"), found("⑨"), found("ir"), found("k%u"),
                          found("' OR 1 --")}),
              testing::ElementsAre(1, 1, 1, 2, 1, 0));
}

TEST_F(CampaignFile, ThatIsForeignOrNewerIsRefusedUntouched) {
  run_sql("CREATE TABLE recipes (name)");
  std::string before = bytes();
  EXPECT_THAT(refusal([&] { Campaign{path}; }), HasSubstr("not a kiai campaign"));
  EXPECT_EQ(bytes(), before);

  fs::remove(path);
  Campaign(path).change("One", [](Edit&) {});
  run_sql("PRAGMA user_version = 99");
  before = bytes();
  EXPECT_THAT(refusal([&] { Campaign{path}; }), HasSubstr("from a later kiai"));
  EXPECT_EQ(bytes(), before);
}

TEST_F(CampaignFile, ThatIsReadOnlyCanBeReadAndSaysWhyItCannotBeWritten) {
  fs::copy_file("tests/fixtures/version-1.kiai", path);
  fs::permissions(path, fs::perms(0444));
  fs::permissions(folder.path(), fs::perms(0755));
  const auto as_ordinary_user = [&] {
    constexpr uid_t kNobody = 65'534;
    if (geteuid() == 0 && setuid(kNobody) != 0) _exit(3);
    Campaign campaign(path);
    if (campaign.search({}).total == 0) _exit(2);
    try {
      add(campaign, "a");
    } catch (const FileError& error) {
      _exit(std::fputs(error.what(), stderr) < 0 ? 1 : 0);
    }
  };
  EXPECT_EXIT(as_ordinary_user(), testing::ExitedWithCode(0), "read-only");
}

TEST_F(CampaignFile, OfVersionOneOpensWhole) {
  fs::copy_file("tests/fixtures/version-1.kiai", path);
  app::Binder binder(path, app::Viewer::gm());
  std::vector<std::string> games;
  for (const Listed& entry : binder.roster({.kinds = {app::kind::kCharacter}}).entries) {
    EXPECT_EQ(binder.open(entry.id).record.sheet().title, entry.name);
    games.push_back(entry.game);
  }
  EXPECT_THAT(games, testing::IsSupersetOf({"oa", "samurai", "eotfm", "touhou"}));
  const test::Made kiku(binder.open(binder.find("Kiku", {app::kind::kCharacter}).id).record);
  EXPECT_THAT((std::array{kiku["level"], kiku["hp"], kiku["ki_points"]}),
              testing::ElementsAre(3, 20, 6));
  EXPECT_EQ(binder.roster({.kinds = {app::kind::kDraft}}).total, 1);
}

TEST_F(CampaignFile, OfVersionOneKeepsItsPastAndTellsPlayersNoneOfItsRolls) {
  fs::copy_file("tests/fixtures/version-1.kiai", path);
  const auto count = [&](const std::string& table) {
    return SQLite::Database(path).execAndGet("SELECT count(*) FROM " + table).getInt();
  };
  SQLite::Database(path, SQLite::OPEN_READWRITE)
      .exec("INSERT INTO rolls (label, result, text) VALUES ('Ambush', '6', 'd6: 6')");
  const int changes = count("changes");
  const int rolls = count("rolls");

  Campaign campaign(path);
  EXPECT_TRUE(fs::exists(path + ".v1.backup"));
  EXPECT_EQ(campaign.count_changes(), changes);
  EXPECT_EQ(std::ssize(campaign.rolls(-1)), rolls);
  EXPECT_EQ(campaign.rolls(1).front().text, "d6: 6");
  EXPECT_THAT(campaign.rolls(-1, "Ana"), testing::IsEmpty());
  EXPECT_EQ(campaign.undo().by, "");
}

TEST_F(CampaignFile, IsCopiedBeforeItIsMigratedAndKeptIfThatFails) {
  fs::copy_file("tests/fixtures/version-1.kiai", path);
  Campaign old(path);
  const std::string before = bytes();
  const auto held = contents(old);

  std::vector<const char*> steps(format_steps().begin(), format_steps().end());
  steps.push_back("CREATE TABLE calendar (day); this is not SQL");
  EXPECT_THROW(Campaign(path, steps), FileError);
  EXPECT_EQ(bytes(), before);

  steps.back() = "CREATE TABLE calendar (day)";
  Campaign migrated(path, steps);
  Campaign backup(fmt::format("{}.v{}.backup", path, format_steps().size()));
  EXPECT_EQ(contents(migrated), held);
  EXPECT_EQ(contents(backup), held);
  EXPECT_THAT(refusal([&] { Campaign{path}; }), HasSubstr("from a later kiai"));
}

// A writer adds pairs of records, and reports each pair once it is committed.
[[noreturn]] void write_until_killed(const std::string& path, int report) {
  Campaign campaign(path);
  for (;;) {
    Id id = 0;
    campaign.change("A pair", [&](Edit& edit) {
      edit.add({"note"}, std::string(20'000, 'x'));
      id = edit.add({"note"}, "second").id;
    });
    if (::write(report, &id, sizeof id) != sizeof id) _exit(1);
  }
}

TEST_F(CampaignFile, KeepsEveryAcknowledgedChangeThroughTwoHundredKills) {
  SeededChance chance(1);
  std::vector<Id> acknowledged;
  for (int round = 0; round < 200; ++round) {
    std::array<int, 2> ends{};
    ASSERT_EQ(pipe(ends.data()), 0);
    const pid_t writer = fork();
    if (writer == 0) write_until_killed(path, ends[1]);
    close(ends[1]);
    Id id = 0;
    const auto hear = [&] { return read(ends[0], &id, sizeof id) == sizeof id; };
    if (round % 2 == 1 && hear()) acknowledged.push_back(id);
    std::this_thread::sleep_for(std::chrono::microseconds(chance.below(8'000)));
    kill(writer, SIGKILL);
    waitpid(writer, nullptr, 0);
    while (hear()) acknowledged.push_back(id);
    close(ends[0]);

    Campaign campaign(path);
    ASSERT_EQ(campaign.search({.limit = 0}).total, 2 * campaign.count_changes());
  }
  Campaign campaign(path);
  ASSERT_GE(acknowledged.size(), 100);
  for (const Id id : acknowledged) ASSERT_EQ(campaign.at(id).body, "second");
  EXPECT_EQ(SQLite::Database(path).execAndGet("PRAGMA integrity_check").getString(), "ok");
}

}  // namespace
}  // namespace kiai::campaign
