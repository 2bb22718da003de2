// Makes printf and scanf read their formats as glibc does on 64-bit Linux. The linker sends every
// function of both families through the wrappers here.

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "judge.h"

int __real_vfprintf(FILE*, const char*, va_list);
int __real_vfscanf(FILE*, const char*, va_list);

// One conversion of a format, such as %-5ld: its options, its length, and its letter.
typedef struct {
  const char *options, *length, *letter;
} Conversion;

// Finds the next conversion. Its letter is the format's closing zero if there is none.
static Conversion next_conversion(const char* at) {
  while (*at && *at++ != '%') {}
  Conversion found = {.options = at};
  while ((*at >= '0' && *at <= '9') || (*at < 'J' && *at && strchr(".*-+ #'I$", *at))) at++;
  found.length = at;
  while (*at && strchr("hlLqjzt", *at)) at++;
  found.letter = at;
  return found;
}

static bool is_integer(Conversion c) { return *c.letter && strchr("diuoxXn", *c.letter); }
static bool is_wide(Conversion c) {
  bool is_long = c.letter == c.length + 1 && strchr("lzt", *c.length);
  return c.length != c.letter && *c.length != 'h' && is_integer(c) && (__judge_widened || !is_long);
}

// Spells every 64-bit length "ll", and drops the flags that only glibc knows.
static char* respell(const char* format, char* respelled) {
  char* to = respelled;
  for (Conversion c; *(c = next_conversion(format)).letter; format = c.letter + 1) {
    for (; format < c.length; format++) {
      if (format < c.options || (*format != 'I' && *format != '\'')) *to++ = *format;
    }
    if (is_wide(c)) {
      to = stpcpy(to, "ll");
      format = c.letter;
    }
    while (format <= c.letter) *to++ = *format++;
  }
  strcpy(to, format);
  return respelled;
}

int __wrap_vfprintf(FILE* file, const char* format, va_list arguments) {
  char respelled[2 * strlen(format) + 1];
  int length = __real_vfprintf(file, respell(format, respelled), arguments);
  if (file == stdout && !__judge_mixes_output && __judge_writes_through()) fflush(stdout);
  return length;
}

int __wrap_vfscanf(FILE* file, const char* format, va_list arguments) {
  // glibc crashes on a null pointer, such as an empty vector's, and musl would skip the value.
  va_list targets;
  va_copy(targets, arguments);
  for (Conversion c = next_conversion(format); is_integer(c); c = next_conversion(c.letter + 1)) {
    if (*c.options != '*' && !va_arg(targets, void*)) __judge_null_pointer();
  }
  va_end(targets);
  char respelled[2 * strlen(format) + 1];
  int count = __real_vfscanf(file, respell(format, respelled), arguments);
  __judge_guard_null();
  return count;
}

// glibc lets `sprintf(out, "%s%d", out, n)` append, and musl would clear `out` first.
int __wrap_vsprintf(char* out, const char* format, va_list arguments) {
  char usual[256], *text = usual;
  int length = vsnprintf(usual, sizeof usual, format, arguments);
  if (length >= (int)sizeof usual) length = vasprintf(&text, format, arguments);
  if (length >= 0) memcpy(out, text, length + 1);
  if (text != usual) free(text);
  return length;
}

// In WebAssembly a va_list points at the arguments, each aligned to its own size.
_Alignas(16) char __judge_arguments[4096];

#define PACK(Type, value)                                             \
  do {                                                                \
    size = (size + sizeof(Type) - 1) / sizeof(Type) * sizeof(Type);   \
    *(Type*)(__judge_arguments + size) = (value);                     \
    size += sizeof(Type);                                             \
  } while (0)

// Takes one slot for each argument (see judge/prelude.h), and packs what the format expects.
const char* __judge_pack_slots(const char* format, ...) {
  va_list slots;
  va_start(slots, format);
  size_t size = 0;
  for (Conversion c = next_conversion(format); *c.letter; c = next_conversion(c.letter + 1)) {
    for (const char* option = c.options; option < c.length; option++) {
      if (*option == '*') PACK(int, va_arg(slots, long long));
    }
    if (*c.letter == '%') continue;
    if (strchr("aAeEfFgG", *c.letter)) {
      if (*c.length == 'L') PACK(long double, va_arg(slots, long double));
      else PACK(double, va_arg(slots, double));
    } else if (is_wide(c) && *c.letter != 'n') {
      PACK(long long, va_arg(slots, long long));
    } else {
      PACK(int, va_arg(slots, long long));
    }
  }
  va_end(slots);
  return format;
}
