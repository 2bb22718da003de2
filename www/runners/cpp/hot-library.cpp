// The toolchain's libc++ was built without optimisation, so a right program that reads a large
// input with cin would time out. These are its hot parts again, at -O2. They are linked first.

#include <cerrno>
#include <charconv>
#include <cstdio>
#include <iostream>
#include <locale>
#include <stdexcept>
#include <string>

template class std::basic_string<char>;
template class std::basic_ios<char>;
template class std::basic_streambuf<char>;
template class std::basic_istream<char>;
template class std::basic_ostream<char>;
template class std::num_get<char>;
template class std::num_put<char>;
template struct std::__num_get<char>;
template struct std::__num_put<char>;

namespace {

// It keeps no buffer, so that a program can mix streams with scanf and printf.
class Stdio : public std::streambuf {
  int last = EOF;

  int underflow() override { return ungetc(getchar(), stdin); }
  int uflow() override { return last = getchar(); }
  int pbackfail(int byte) override { return ungetc(byte == EOF ? last : byte, stdin); }
  int overflow(int byte) override { return byte == EOF ? 0 : putchar(byte); }
  int sync() override { return fflush(stdout); }
  std::streamsize xsputn(const char* text, std::streamsize length) override {
    return fwrite(text, 1, length, stdout);
  }
};

// After the library has made the streams, and before the program's own globals.
__attribute__((constructor(102))) void connect_streams() {
  auto* stdio = new Stdio;
  std::cin.rdbuf(stdio);
  std::cout.rdbuf(stdio);
}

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
