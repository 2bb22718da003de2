// Connects cin and cout as GCC's library does, faults included: after sync_with_stdio(false) they
// have buffers of their own, and a program that mixes them with scanf or printf goes wrong.

#include <unistd.h>

#include <cstdio>
#include <iostream>

#include "judge.h"

namespace {

// It keeps no buffer, so that a program can mix streams with scanf and printf.
class Synced : public std::streambuf {
  int last = EOF;

  int underflow() override { return ungetc(getchar(), stdin); }
  int uflow() override { return last = getchar(); }
  int pbackfail(int byte) override { return ungetc(byte == EOF ? last : byte, stdin); }
  int sync() override { return fflush(stdout); }
  int overflow(int byte) override {
    char text = byte;
    return byte == EOF ? 0 : xsputn(&text, 1);
  }
  std::streamsize xsputn(const char* text, std::streamsize length) override {
    length = fwrite(text, 1, length, stdout);
    if (__judge_writes_through()) sync();
    return length;
  }
};

class Unsynced : public std::streambuf {
  // The first byte of `in` keeps the last one read, for unget.
  char in[8192], out[8191];

  int underflow() override {
    if (gptr()) in[0] = gptr()[-1];
    ssize_t length = read(fileno(stdin), in + 1, sizeof in - 1);
    if (length <= 0) return EOF;
    setg(in, in + 1, in + 1 + length);
    return traits_type::to_int_type(in[1]);
  }
  int overflow(int byte) override {
    sync();
    return byte == EOF ? 0 : sputc(byte);
  }
  int sync() override {
    if (pptr() != pbase()) write(fileno(stdout), pbase(), pptr() - pbase());
    setp(out, std::end(out));
    return 0;
  }
};

Synced* synced;

// After the library has made the streams, and before the program's own globals.
__attribute__((constructor(102))) void connect_streams() {
  synced = new Synced;
  std::cin.rdbuf(synced);
  std::cout.rdbuf(synced);
}

}  // namespace

bool std::ios_base::sync_with_stdio(bool sync) {
  if (sync || !synced) return synced;
  auto* unsynced = new Unsynced;
  if (std::cin.rdbuf() == synced) std::cin.rdbuf(unsynced);
  // Buffers would hide what a program printed before its time ran out, so they are used only where
  // they can change the output.
  if (__judge_mixes_output && std::cout.rdbuf() == synced) {
    std::cout.rdbuf(unsynced);
    static char buffer[4096];
    fflush(stdout);
    setvbuf(stdout, buffer, _IOFBF, sizeof buffer);
  }
  synced = nullptr;
  return true;
}
