// What every game, and every kind of thing that it makes, must do.

#include <set>

#include <gmock/gmock.h>

#include "app/forms.hpp"
#include "app/rulebooks.hpp"
#include "base/words.hpp"
#include "games/games.hpp"
#include "render/layout.hpp"
#include "render/sheet.hpp"
#include "support/made.hpp"

namespace kiai::test {
namespace {

struct Case {
  std::string what;
  std::vector<std::string> packs;

  friend std::ostream& operator<<(std::ostream& out, const Case& each) { return out << each.what; }
};

std::vector<Case> cases() {
  std::vector<Case> all;
  for (const Game& game : games()) {
    for (const Maker& maker : game.makers) all.push_back({fmt::format("{}/{}", game.id, maker.id)});
    for (const BuiltInPack& pack : game.data.packs) {
      all.push_back({std::string(game.id), {std::string(pack.name)}});
    }
  }
  return all;
}

class EveryKind : public testing::TestWithParam<Case> {
 protected:
  static app::Order ordered() {
    app::Order made = order(GetParam().what);
    made.packs = GetParam().packs;
    return made;
  }

  app::Workshop workshop{ordered()};
};

TEST_P(EveryKind, HasNoFindingsAndAsksEachKeyOnce) {
  for (int seed = 0; seed < 2000; ++seed) {
    const app::Record record = workshop.random(seed);
    for (const Finding& finding : record.findings()) FAIL() << seed << ": " << finding.str();
    std::set<std::string> keys;
    for (const Answer& answer : record.history) {
      ASSERT_TRUE(keys.insert(answer.key).second) << seed << ": " << answer.key;
    }
  }
}

TEST_P(EveryKind, SavesAndLoadsUnchanged) {
  for (int seed = 0; seed < 200; ++seed) {
    const Made made(workshop.random(seed));
    const Made loaded = load(made.json());
    ASSERT_EQ(loaded.json(), made.json());
    ASSERT_EQ(loaded.text(), made.text());
  }
}

TEST_P(EveryKind, ReplaysToTheSameFacts) {
  for (int seed = 0; seed < 200; ++seed) {
    const Made made(workshop.random(seed));
    ASSERT_EQ(Made(workshop.replay(made.record.history, seed)).json(), made.json());
  }
}

TEST_P(EveryKind, HasTheSameValuesWithOrWithoutItsProseOrHistory) {
  const auto listed = [](const Sheet& sheet) {
    std::vector<std::string> values = {sheet.title};
    for (const Value& value : sheet.values()) values.push_back(value.key + '=' + value.str());
    return values;
  };
  for (int seed = 0; seed < 100; ++seed) {
    const app::Record full = workshop.random(seed);
    const app::Record bare = workshop.random(seed, /*with_history=*/false);
    ASSERT_EQ(listed(bare.sheet(Sheet::Detail::values)), listed(full.sheet()));
  }
}

TEST_P(EveryKind, HasASheetOfEightyColumnsWithEachKeyOnce) {
  for (int seed = 0; seed < 200; ++seed) {
    const Made made(workshop.random(seed));
    std::set<std::string> keys = {"name"};
    for (const Value& value : made.sheet.values()) {
      ASSERT_TRUE(keys.insert(value.key).second) << value.key;
    }
    ASSERT_FALSE(made.sheet.title.empty() || made.sheet.brief.empty());
    std::string page;
    render::sheet_text(page, made.sheet, {});
    ASSERT_THAT(page, testing::Not(testing::HasSubstr("{}")));
    for (const auto line : split(page, "\n")) ASSERT_LE(width(line), render::kColumns) << line;
  }
}

TEST_P(EveryKind, CanBeMadeByTakingEachSuggestion) {
  for (int seed = 0; seed < 3; ++seed) {
    Interview interview = workshop.interview(seed);
    for (int asked = 0; interview.open() != nullptr; ++asked) {
      ASSERT_LT(asked, 1000);
      interview.take_suggestion();
    }
    EXPECT_THAT(workshop.replay(interview.answers(), seed).findings(), testing::IsEmpty());
  }
}

// Whatever is taken out of a file or put in its place, it is shown or refused, and never crashes.
TEST_P(EveryKind, SurvivesDamageToItsFile) {
  const std::vector<Node> wrongs = {
      {std::int64_t{-1}}, {std::int64_t{0}}, {std::int64_t{99'999'999}},
      {std::string()},    {Node::List()},    {}};
  SeededChance chance(1);
  int refused = 0;
  for (int seed = 0; seed < 600; ++seed) {
    Node root = formats::read_json(Made(workshop.random(seed / 20, false)).json(), "test").at(0);
    Node* node = root.find("facts");
    for (int depth = chance.between(1, 6); depth > 0; --depth) {
      if (auto* map = node->as<Node::Map>(); map != nullptr && !map->empty()) {
        const auto field = map->begin() + chance.below(static_cast<int>(map->size()));
        if (depth == 1 && chance.percent(40)) {
          map->erase(field);
          node = nullptr;
        } else {
          node = &field->node;
        }
      } else if (auto* list = node->as<Node::List>(); list != nullptr && !list->empty()) {
        node = &(*list)[chance.below(static_cast<int>(list->size()))];
      }
    }
    if (node != nullptr) *node = chance.one_of(wrongs);
    std::string json;
    formats::JsonLines().append(json, [&](Writer& out) { root.write(out); });
    refused += refusal([&] { std::ignore = load(json).text(); }).empty() ? 0 : 1;
  }
  EXPECT_GT(refused, 100);
}

std::vector<Pin> values_of(const std::vector<Prompt>& fields) {
  std::vector<Pin> values;
  values.reserve(fields.size());
  for (const Prompt& field : fields) values.push_back({field.key, field.value});
  return values;
}

TEST_P(EveryKind, IsUnchangedByItsOwnFormAndCanBeRenamed) {
  for (int seed = 0; seed < 30; ++seed) {
    app::Record record = workshop.random(seed);
    const std::vector<Prompt> fields = app::revise(record, {}, 1);
    if (record.maker->id != Kind::kCharacter && fields.empty()) return;
    app::require_sound(app::revise(record, values_of(fields), 1));
    ASSERT_EQ(Made(std::move(record)).json(), Made(workshop.random(seed)).json());

    record = workshop.random(seed);
    app::revise(record, pins("name=Ōtomo ⑨"), 1);
    ASSERT_EQ(record.sheet().title, "Ōtomo ⑨")
        << "A character's game declares revise(): see rules/define_game.hpp";
  }
}

// Whatever is typed into the form, the character can be shown, saved and opened again.
TEST_P(EveryKind, CanBeCopiedFromPaperIfACharacter) {
  const app::Record sample = workshop.random(1);
  if (sample.maker->id != Kind::kCharacter) return;
  ASSERT_TRUE(sample.maker->blank)
      << "A character's game declares make_blank(): see rules/define_game.hpp";
  const Made empty(app::copy_from_paper(sample.ruleset, {}, 1).record);
  EXPECT_THAT(empty.record.history, testing::IsEmpty());
  EXPECT_TRUE(empty.sheet.at("str").blank);

  SeededChance chance(1);
  std::vector<Pin> values;
  for (int round = 0; round < 60; ++round) {
    auto [record, fields] = app::copy_from_paper(sample.ruleset, values, 1);
    const Made made(std::move(record));
    ASSERT_EQ(load(made.json()).json(), made.json());
    values = values_of(fields);
    for (std::size_t i = 0; i < fields.size(); ++i) {
      const Prompt& field = fields[i];
      if (chance.percent(70)) continue;
      if (!field.entries.empty()) values[i].value = chance.one_of(field.entries).id;
      if (field.least)
        values[i].value =
            std::to_string(chance.between(*field.least, std::min(*field.most, *field.least + 30)));
    }
  }
}

TEST(EveryGame, ExplainsEachOfItsRulings) {
  for (const Game& game : games()) {
    const auto ruleset = app::load_ruleset(game, {});
    std::set<std::string_view> switches;
    std::set<std::string_view> explained;
    for (const auto& [key, value] : *ruleset->data().find("rulings")->as<Node::Map>())
      switches.insert(key);
    for (const PinHelp& help : game.rulings) explained.insert(help.key);
    EXPECT_EQ(explained, switches) << game.id;
  }
}

INSTANTIATE_TEST_SUITE_P(Games, EveryKind, testing::ValuesIn(cases()), [](const auto& each) {
  return fold(each.param.what + join(each.param.packs));
});

}  // namespace
}  // namespace kiai::test
