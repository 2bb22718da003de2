// Reading and printing integers is most of what a contest program asks of its streams. libc++ goes
// through the locale for each one, in code that was built without optimisation. These functions
// take the names of its operators, and skip the locale when the stream has its usual settings.

#include <charconv>
#include <istream>
#include <locale>
#include <ostream>

#include "judge.h"

namespace {

using std::ios;

template <class Number>
std::istream& read(std::istream& in, Number& number) {
  const auto usual = ios::dec | ios::skipws;
  if (!in.good() || (in.flags() & (ios::basefield | ios::skipws)) != usual) {
    if constexpr (std::is_same_v<Number, int>) {
      return std::__input_arithmetic_with_numeric_limits<int>(in, number);
    } else {
      return std::__input_arithmetic<Number>(in, number);
    }
  }
  if (in.tie()) in.tie()->rdbuf()->pubsync();
  std::streambuf& text = *in.rdbuf();
  int next = text.sbumpc();
  while (next == ' ' || (next >= '\t' && next <= '\r')) next = text.sbumpc();
  if (next == EOF) return in.setstate(ios::eofbit | ios::failbit), in;

  bool negative = next == '-', has_digits = false, overflows = false;
  if (negative || next == '+') next = text.sbumpc();
  unsigned long long size = 0;
  for (; next >= '0' && next <= '9'; next = text.sbumpc(), has_digits = true) {
    overflows |= size > (~0ULL - (next - '0')) / 10;
    size = size * 10 + (next - '0');
  }
  if (next != EOF) text.sungetc();

  using Limits = std::numeric_limits<Number>;
  bool downwards = negative && Limits::is_signed;
  overflows |= size > static_cast<unsigned long long>(Limits::max()) + downwards;
  number = overflows ? (downwards ? Limits::min() : Limits::max()) : negative ? -size : size;
  __judge_guard_null();
  auto state = (next == EOF ? ios::eofbit : 0) | (overflows || !has_digits ? ios::failbit : 0);
  if (state) in.setstate(state);
  return in;
}

template <class Number>
std::ostream& print(std::ostream& out, Number number) {
  std::ostream::sentry ready(out);
  if (!ready) return out;
  bool decimal = !(out.flags() & (ios::hex | ios::oct));
  if (decimal && out.width() == 0 && !(out.flags() & ios::showpos)) {
    char digits[20];
    out.rdbuf()->sputn(digits, std::to_chars(digits, std::end(digits), number).ptr - digits);
    return out;
  }
  auto& writer = std::use_facet<std::num_put<char>>(out.getloc());
  if (decimal && std::is_signed_v<Number>) writer.put(out, out, out.fill(), (long long)number);
  else writer.put(out, out, out.fill(), (unsigned long long)std::make_unsigned_t<Number>(number));
  return out;
}

}  // namespace

// `code` is the type's letter in a mangled name.
#define OPERATORS(Number, code)                                               \
  std::istream& read_##code(std::istream&, Number&) asm(                      \
      "_ZNSt3__213basic_istreamIcNS_11char_traitsIcEEErsER" #code);           \
  std::ostream& print_##code(std::ostream&, Number) asm(                      \
      "_ZNSt3__213basic_ostreamIcNS_11char_traitsIcEEElsE" #code);            \
  std::istream& read_##code(std::istream& in, Number& n) { return read(in, n); } \
  std::ostream& print_##code(std::ostream& out, Number n) { return print(out, n); }

OPERATORS(int, i)
OPERATORS(long long, x)
OPERATORS(unsigned long long, y)
