#include "base/words.hpp"
#include "games/oa/daily.hpp"
#include "games/oa/limits.hpp"
#include "games/oa/money.hpp"

// Reading sums of money, and paying them.
namespace kiai::oa {
namespace {

[[noreturn]] void refuse_sum(std::string_view typed) {
  refuse(R"("{}" is not a sum of money. Write one such as "3 tael 2 fen", "2.5 ch'ien" or 250.)",
         clip(printable(typed), 40));
}

// Of the coin that `words` name; 0 if they name none.
int value_of_coin(std::string_view words, const Rules& rules) {
  std::vector<std::string_view> parts = split(words, " ,");
  if (parts.size() == 2 && parts.back() == "and") parts.pop_back();
  if (parts.empty()) return 1;
  const std::string word = parts.size() == 1 ? fold(parts.front()) : "";
  for (const Coin& coin : rules.currency) {
    const bool plural = word.ends_with('s') && coin.answers_to(word.substr(0, word.size() - 1));
    if (plural || coin.answers_to(word)) return coin.fen;
  }
  return 0;
}

// So many of a coin, as in "2.5".
std::int64_t in_fen(std::string_view number, int coin, std::string_view typed) {
  constexpr std::size_t kMostDecimals = 6;
  const auto point = std::min(number.find('.'), number.size());
  const std::string_view decimals = number.substr(std::min(point + 1, number.size()));
  const auto whole = to_integer(number.substr(0, point));
  const auto part = decimals.empty() ? std::optional<std::int64_t>(0) : to_integer(decimals);
  if (!whole || !part || coin <= 0 || decimals.size() > kMostDecimals) refuse_sum(typed);
  if (*whole > 0 && decimals.size() == 3 && decimals.ends_with('0')) {
    refuse("\"{}\" could be a fraction or thousands. Leave out the last 0, or else the point.",
           clip(number, 40));
  }
  if (*whole > kMostInPurse / coin) refuse("A sum is at most {}.", as_money(kMostInPurse));
  std::int64_t scale = 1;
  for (std::size_t i = 0; i < decimals.size(); ++i) scale *= 10;
  if (*part * coin % scale != 0) refuse("\"{}\" is not a whole number of fen.", clip(typed, 40));
  return *whole * coin + *part * coin / scale;
}

class SumQuestion final : public Question {
 public:
  SumQuestion(const Rules& rules, std::int64_t suggestion) : fen(suggestion), rules_(rules) {}

  void suggest(Chance& /*chance*/) override {}
  void accept(std::string_view typed) override { fen = parse_money(typed, rules_); }
  [[nodiscard]] std::string answer() const override { return as_money(fen); }
  void describe(Prompt& prompt) const override { prompt.kind = Prompt::Kind::text; }

  std::int64_t fen;

 private:
  const Rules& rules_;
};

}  // namespace

std::int64_t parse_money(std::string_view typed, const Rules& rules) {
  const std::string plain = to_plain(typed);
  std::string_view rest = trim(plain);
  if (rest.empty() || rest.find('-') != std::string_view::npos) refuse_sum(typed);
  std::int64_t total = 0;
  while (!rest.empty()) {
    const auto coin = std::min(rest.find_first_not_of("0123456789,."), rest.size());
    const auto next = std::min(rest.find_first_of("0123456789", coin), rest.size());
    const std::string_view words = trim(rest.substr(coin, next - coin));
    // Only a number that stands alone is in fen.
    if (words.empty() && coin != trim(plain).size()) refuse_sum(typed);
    total += in_fen(rest.substr(0, coin), value_of_coin(words, rules), typed);
    if (total > kMostInPurse) refuse("A sum is at most {}.", as_money(kMostInPurse));
    rest.remove_prefix(next);
  }
  return total;
}

Currency currency() {
  return {as_money, [](std::string_view typed, const void* rules) {
            return parse_money(typed, *static_cast<const Rules*>(rules));
          }};
}

std::int64_t ask_money(Play& play, const Ask& ask, const Rules& rules, std::int64_t suggestion) {
  SumQuestion question(rules, suggestion);
  play.put(ask, question);
  return question.fen;
}

void gain_money(Character& character, std::int64_t fen, const Rules& rules) {
  const std::int64_t purse = money_in_hand({character, rules}).wide_total();
  if (fen > kMostCarried - purse && fen > 0)
    refuse("A character can hold at most {}.", as_money(kMostCarried));
  if (fen < -kMostCarried - purse && fen < 0)
    refuse("A character can owe at most {}.", as_money(kMostCarried));
  character.goods.since = character.goods.since.value_or(0) + fen;
}

Bar price_bar(std::int64_t price, std::int64_t purse) {
  if (price <= std::max<std::int64_t>(purse, 0)) return std::nullopt;
  return Finding{&kMoney, fmt::format("That costs {}, and there is only {}", as_money(price),
                                      as_money(purse))};
}

void pay(Scene& scene, Character& character, const Rules& rules, std::int64_t price) {
  scene.require_known("fen");
  const std::int64_t purse = money_in_hand({character, rules}).wide_total();
  scene.play.require(price_bar(price, purse));
  gain_money(character, -price, rules);
  const std::int64_t handed = tender(price, purse);
  if (handed > price) {
    scene.tell("Pays {} with {}, and takes {} in change.", as_money(price), as_money(handed),
               as_money(handed - price));
  } else {
    scene.tell("Pays {}.", as_money(price));
  }
  scene.tell("Money {} → {}.", as_money(purse), as_money(purse - price));
}

void receive(Scene& scene, Character& character, const Rules& rules, std::int64_t fen) {
  scene.require_known("fen");
  const std::int64_t purse = money_in_hand({character, rules}).wide_total();
  gain_money(character, fen, rules);
  scene.tell("Receives {}. Money {} → {}.", as_money(fen), as_money(purse), as_money(purse + fen));
}

}  // namespace kiai::oa
