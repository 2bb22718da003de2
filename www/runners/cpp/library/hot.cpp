// The toolchain's libc++ was built without optimisation, so a right program that reads a large
// input with cin would time out. These are its hot parts again, at -O2. They are linked first.

#include <algorithm>
#include <cerrno>
#include <charconv>
#include <iostream>
#include <locale>
#include <sstream>
#include <stdexcept>
#include <string>

template class std::basic_string<char>;
template class std::basic_ios<char>;
template class std::basic_streambuf<char>;
template class std::basic_istream<char>;
template class std::basic_ostream<char>;
template class std::basic_stringbuf<char>;
template class std::num_get<char>;
template class std::num_put<char>;
template struct std::__num_get<char>;
template struct std::__num_put<char>;

_LIBCPP_BEGIN_NAMESPACE_STD

// std::sort hands arrays of numbers to this function. A comparer of our own keeps it from doing so
// again.
template <class Less, class Iterator>
void __sort(Iterator first, Iterator last, Less) {
  std::sort(first, last, [](auto a, auto b) { return a < b; });
}

#define SORT(Number) template void __sort<__less<Number>&>(Number*, Number*, __less<Number>&);
SORT(char) SORT(int) SORT(unsigned) SORT(long long) SORT(unsigned long long) SORT(double)

_LIBCPP_END_NAMESPACE_STD

namespace {

std::string decimal(long long number) {
  char digits[20];
  return {digits, std::to_chars(digits, std::end(digits), number).ptr};
}

template <class Number>
Number parse(const char* caller, const std::string& text, size_t* length, int base) {
  char* end;
  errno = 0;
  long long number = strtoll(text.c_str(), &end, base);
  if (end == text.c_str()) std::__throw_invalid_argument(caller);
  if (errno == ERANGE || number != Number(number)) std::__throw_out_of_range(caller);
  if (length) *length = end - text.c_str();
  return number;
}

}  // namespace

std::string std::to_string(int number) { return decimal(number); }
std::string std::to_string(long long number) { return decimal(number); }

int std::stoi(const string& text, size_t* length, int base) {
  return parse<int>("stoi", text, length, base);
}

long long std::stoll(const string& text, size_t* length, int base) {
  return parse<long long>("stoll", text, length, base);
}
