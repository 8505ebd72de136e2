#include "app/stage.hpp"

#include "app/document.hpp"
#include "base/words.hpp"

namespace kiai::app {
namespace {

// Offers the newest of the campaign, and takes anyone's name or number.
class WhoQuestion final : public Question {
 public:
  WhoQuestion(const Company& company, const Part& actor, std::string_view key,
              std::span<const PublicCard> also_known)
      : company_(company), actor_(actor), key_(key), also_known_(also_known) {}

  void suggest(Chance& /*chance*/) override { found.reset(); }
  void accept(std::string_view typed) override {
    if (trim(typed).empty()) refuse_nobody();
    const auto known = std::ranges::find_if(also_known_, [&](const PublicCard& it) {
      return to_integer(typed) == it.id || same_word(typed, it.name);
    });
    found.emplace(known != also_known_.end()
                      ? Part(company_.binder->behind_the_screen().open(known->id))
                      : company_.find(trim(typed)));
    typed_ = typed;
    if (found->record.ruleset->game().id != actor_.record.ruleset->game().id)
      refuse("{} is of another game.", found->name());
    if (found->entry && actor_.entry && found->entry->id == actor_.entry->id)
      refuse("It must be someone other than {}.", actor_.name());
  }
  [[nodiscard]] std::string answer() const override {
    return !found ? "" : found->entry ? std::to_string(found->entry->id) : typed_;
  }
  [[nodiscard]] std::string outcome() const override { return found ? found->name() : ""; }
  void describe(Prompt& prompt) const override {
    constexpr int kOffered = 200;
    prompt.kind = company_.binder != nullptr ? Prompt::Kind::choice : Prompt::Kind::text;
    if (company_.binder == nullptr) return;
    const campaign::Query query{.kinds = kind::kWithSheets,
                                .game = actor_.entry->game,
                                .retired = false,
                                .limit = kOffered};
    for (const campaign::Listed& each : company_.binder->roster(query).entries) {
      if (each.id != actor_.entry->id)
        prompt.entries.push_back({std::to_string(each.id), each.name, each.summary});
    }
    for (const PublicCard& each : also_known_)
      prompt.entries.push_back({std::to_string(each.id), each.name, "Played by " + each.owner});
  }

  [[noreturn]] void refuse_nobody() const {
    refuse("This needs someone else: give a name or number for \"{}\".", key_);
  }

  std::optional<Part> found;

 private:
  const Company& company_;
  const Part& actor_;
  std::string_view key_;
  std::span<const PublicCard> also_known_;
  std::string typed_;
};

// A game whose family begins in play finds it filled with the relatives entered so far.
void lend_family(Record& record) {
  Kin* kin = record.facts->kin();
  if (kin == nullptr || !kin->family.people.empty()) return;
  *kin = record.own.relatives ? *record.own.relatives : record.family_of_one();
  record.own.relatives.reset();
}

}  // namespace

Part::Part(Record from_a_file) : record(std::move(from_a_file)) {}

Part::Part(Kept kept)
    : entry(std::move(kept.entry)), record(std::move(kept.record)), retired(entry->retired) {}

Part::Part(const Part& other)
    : entry(other.entry), record(other.record.copy()), retired(other.retired) {}

std::string Part::name() const { return record.sheet(Sheet::Detail::values).title; }

Company Company::of(Binder& binder) {
  return {&binder, [&binder](std::string_view who) {
            return Part(binder.open(binder.find(who, kind::kWithSheets).id));
          }};
}

Stage::Stage(Play& asked, const Company& company, std::span<const Part> cast)
    : Scene(asked), company_(company), cast_size_(static_cast<int>(cast.size())) {
  for (const Part& part : cast) join(part);
}

Part& Stage::join(Part part) {
  for (Part& each : parts) {
    if (each.entry && part.entry && each.entry->id == part.entry->id) return each;
  }
  as_found.push_back(part);
  lend_family(part.record);
  Part& joined = parts.emplace_back(std::move(part));
  keep_family_alike();
  return joined;
}

void Stage::keep_family_alike() {
  const Part& first = actor();
  const Kin* kin = first.record.kin();
  for (Part& each : parts) {
    const bool same_record = first.entry && each.entry && first.entry->family != 0 &&
                             each.entry->family == first.entry->family && !each.kin_with;
    Kin* theirs = each.record.kin();
    if (kin != nullptr && theirs != nullptr && theirs != kin &&
        (same_record || each.kin_with == turn_)) {
      theirs->family = kin->family;
    }
  }
}

void Stage::take_turn(int position, FunctionRef<void()> act) {
  turn_ = position;
  invoked_ = 0;
  if (cast_size_ == 1) {
    act();
  } else {
    const std::string name = actor().name();
    const Play::Turn turn(play, position + 1, name);
    act();
  }
  file_told();
  keep_family_alike();
}

void Stage::act_as(const Facts& other, const std::function<void()>& what) {
  const Part& theirs = part_of(other);
  const auto place = std::ranges::find(parts, &theirs, [](const Part& it) { return &it; });
  file_told();
  keep_family_alike();
  const std::size_t own_turn = std::exchange(turn_, place - parts.begin());
  what();
  file_told();
  keep_family_alike();
  turn_ = own_turn;
}

void Stage::file_told() {
  std::ranges::move(told, std::back_inserter(actor().told));
  told.clear();
}

Part& Stage::recipient(const Ask& ask) {
  Binder* binder = company_.binder;
  if (binder == nullptr || !binder->viewer().player) return other_part(ask);
  std::vector<PublicCard> others = public_names(*binder);
  std::erase_if(others, [&](const PublicCard& it) {
    return it.owner == binder->viewer().player || it.game != game().id;
  });
  return other_among(ask, others);
}

Facts& Stage::find_other(const Ask& ask) {
  const Part& other = other_part(ask);
  // What the whole cast is told may come of it.
  for (int at = 0; at < cast_size_; ++at) {
    const auto& own = parts[at].entry;
    read_a_stranger = read_a_stranger || !own || !other.entry || own->owner.empty() ||
                      own->owner != other.entry->owner;
  }
  return *other.record.facts;
}

Part& Stage::other_among(const Ask& ask, std::span<const PublicCard> also_known) {
  WhoQuestion question(company_, actor(), ask.name, also_known);
  const std::size_t asked = play.history().size();
  play.put(ask, question);
  if (!question.found) question.refuse_nobody();
  // A name may change, and a number does not.
  if (play.history().size() > asked) play.history().back().answer = question.answer();
  Part& other = join(std::move(*question.found));
  other.bystander = false;
  return other;
}

Part& Stage::part_of(const Facts& facts) {
  return *std::ranges::find(parts, &facts, [](const Part& it) { return it.record.facts.get(); });
}

int Stage::number_of(const Facts* other, std::string_view key) {
  const Sheet sheet =
      (other != nullptr ? part_of(*other) : actor()).record.sheet(Sheet::Detail::values);
  const Value& value = sheet.at(key);
  if (value.blank) {
    refuse("This needs {}'s {}, which the paper left blank. Fill it in first.", sheet.title,
           value.label.str());
  }
  if (const bool* flag = std::get_if<bool>(&value.content)) return *flag ? 1 : 0;
  const auto* sum = std::get_if<Sum>(&value.content);
  if (sum == nullptr) refuse("\"{}\" is not a number.", key);
  return sum->total();
}

int Stage::adjustment(std::string_view key) const {
  return Sheet(Sheet::Detail::values, actor().record.overrides.adjustments).adjustment(key);
}

bool Stage::knows(std::string_view key) const {
  return std::ranges::count(actor().record.own.blanks, key) == 0;
}

void Stage::invoke(const Row& row) {
  Scene::invoke(row);
  const std::vector<Lore>& lore = actor().record.lore;
  const auto noted = std::ranges::find(lore, row.name, &Lore::name);
  if (noted == lore.end()) return;
  if (!noted->note.empty()) tell("The group's note: {}", noted->note);
  if (!noted->dice) return;
  const Text label("The group's dice for {}", row.name);
  const Ask ask = ++invoked_ == 1 ? Ask("own_dice", label) : Ask("own_dice", invoked_, label);
  tell("The group's dice, {}, come to {}.", noted->dice->str(), play.roll(ask, *noted->dice));
}

void Stage::add_companion(const Companion& companion) {
  std::vector<Companion>& all = actor().record.own.companions;
  const auto same = std::ranges::find_if(all, [&](const Companion& it) {
    return it.role == companion.role && it.name == companion.name && it.record == companion.record;
  });
  if (same == all.end()) {
    if (companion.count > 0) all.push_back(companion);
    return;
  }
  same->count += companion.count;
  if (same->count <= 0) all.erase(same);
}

std::vector<Facts*> Stage::find_relatives() {
  std::vector<Facts*> relatives;
  if (!actor().entry || actor().entry->family == 0) return relatives;
  const campaign::Query query{
      .kinds = {kind::kCharacter}, .retired = false, .family = actor().entry->family};
  // A family's honor is shared, whoever plays its members.
  Binder all = company_.binder->behind_the_screen();
  for (const campaign::Listed& entry : all.roster(query).entries) {
    if (entry.id == actor().entry->id) continue;
    const std::size_t before = parts.size();
    Part& relative = join(Part(all.open(entry.id)));
    if (parts.size() > before) relative.bystander = true;
    relatives.push_back(relative.record.facts.get());
  }
  return relatives;
}

void Stage::share_family_with(const Facts& other) { part_of(other).kin_with = turn_; }

Facts& Stage::add_copy_of_actor(bool same_family) {
  const Record& model = actor().record;
  Part heir(Record{.ruleset = model.ruleset,
                   .maker = &model.ruleset->game().makers.front(),
                   .facts = model.facts->clone(),
                   .seed = model.seed});
  as_found.push_back(heir);
  heir.brought_in = true;
  if (actor().entry) heir.played_by = actor().entry->owner;
  if (same_family) heir.kin_with = turn_;
  return *parts.emplace_back(std::move(heir)).record.facts;
}

}  // namespace kiai::app
