#include "odds/fractions.hpp"

#include <algorithm>
#include <utility>

namespace kiai::odds {
namespace {

void spell_into(std::string& text, const Integer& number) {
  text.resize(mpz_sizeinbase(number.get_mpz_t(), 10) + 1);  // may be one too many, besides the 0
  mpz_get_str(text.data(), 10, number.get_mpz_t());
  text.resize(text.find('\0', text.size() - 2));
}

}  // namespace

Fractions::Fractions(Integer total) : total_(std::move(total)), probe_(1), safe_(1) {
  constexpr unsigned kSmallPrimes = 200;
  constexpr mp_bitcnt_t kFew = 20;
  Integer rest = total_;
  for (Integer prime = 2; prime < kSmallPrimes && rest > 1; ++prime) {
    const mp_bitcnt_t times = mpz_remove(rest.get_mpz_t(), rest.get_mpz_t(), prime.get_mpz_t());
    probe_ *= power(prime, std::min(times, kFew + 1));
    safe_ *= power(prime, std::min(times, kFew));
  }
  probe_ *= rest;
  safe_ *= rest;
}

std::string_view Fractions::spell(Limbs weight) {
  const Borrowed part(weight);
  mpz_gcd(divisor_.get_mpz_t(), part, probe_.get_mpz_t());
  if (mpz_divisible_p(safe_.get_mpz_t(), divisor_.get_mpz_t()) == 0) {
    mpz_gcd(divisor_.get_mpz_t(), part, total_.get_mpz_t());
  }
  mpz_divexact(numerator_.get_mpz_t(), part, divisor_.get_mpz_t());
  spell_into(text_, numerator_);
  if (divisor_ != total_) text_.append("/").append(denominator());
  return text_;
}

const std::string& Fractions::denominator() {
  constexpr std::size_t kMostRemembered = 256;
  if (denominators_.size() > kMostRemembered) denominators_.clear();
  const auto [place, fresh] = denominators_.try_emplace(divisor_);
  if (fresh) spell_into(place->second, total_ / divisor_);
  return place->second;
}

}  // namespace kiai::odds
