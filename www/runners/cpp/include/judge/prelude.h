// Comes before every program, and declares what the rewritten source refers to. Its names start
// with __judge_ so that none can clash with a program's. Messages leave that start out.
#pragma once

typedef unsigned long long __judge_size_t, __judge_size_type, __judge_uintptr_t, __judge_ulong,
    __judge_uint_fast16_t, __judge_uint_fast32_t;
typedef long long __judge_ssize_t, __judge_ptrdiff_t, __judge_difference_type, __judge_intptr_t,
    __judge_int_fast16_t, __judge_int_fast32_t;

// Names of glibc's that programs use.
typedef int __int32_t;
typedef unsigned __uint32_t;
typedef long long __int64_t;
typedef unsigned long long __uint64_t;
typedef int (*__compar_fn_t)(const void*, const void*), (*comparison_fn_t)(const void*, const void*);
#define __always_inline __inline __attribute__((__always_inline__))
#define M_El 2.718281828459045235360287471352662498L
#define M_LN2l 0.693147180559945309417232121458176568L
#define M_PIl 3.141592653589793238462643383279502884L
#define M_PI_2l (M_PIl / 2)
#define M_SQRT2l 1.414213562373095048801688724209698079L

// A size as 64-bit Linux would have it. The sign is extended, so that npos stays equal to -1.
#define __judge_size(size) ((unsigned long long)(long)(size))

// The same as sizeof, but 8 for a pointer, which is the class of type that Clang numbers 5.
#define __judge_room(...) \
  (sizeof(__VA_ARGS__) << (__builtin_classify_type(*(__typeof__(__VA_ARGS__)*)0) == 5 && sizeof(__VA_ARGS__) == 4))

// Linux counts microseconds, and WASI nanoseconds.
#define __judge_clock() (clock() / 1000)

// __builtin_expect would pass its value through a 32-bit long.
#define __judge_expect(value, expected) ((long long)(value))

#ifdef __cplusplus
extern "C" {
#endif

// See library/formats.c.
extern char __judge_arguments[];
const char* __judge_pack_slots(const char* format, ...);
int __judge_vprintf(const char*, void*) __asm__("vprintf");
int __judge_vfprintf(void*, const char*, void*) __asm__("vfprintf");
int __judge_vsprintf(char*, const char*, void*) __asm__("vsprintf");
int __judge_vsnprintf(char*, unsigned long, const char*, void*) __asm__("vsnprintf");

// See library/iterations.c.
int __judge_enter_loop(int slot);
int __judge_iterate(int slot, int line, int kind);

#ifdef __cplusplus
}
#endif

#define __judge_printf(...) __judge_vprintf(__judge_pack(__VA_ARGS__), __judge_arguments)
#define __judge_fprintf(to, ...) __judge_vfprintf(to, __judge_pack(__VA_ARGS__), __judge_arguments)
#define __judge_sprintf(to, ...) __judge_vsprintf(to, __judge_pack(__VA_ARGS__), __judge_arguments)
#define __judge_snprintf(to, room, ...) \
  __judge_vsnprintf(to, room, __judge_pack(__VA_ARGS__), __judge_arguments)

// x86-64 gives each argument of printf a 64-bit register, so "%d" with a size does no harm there.
// A slot stands for such a register.
#define __judge_slot_for(From, To, value) \
  static inline __attribute__((overloadable)) To __judge_slot(From x) { return (To)(value); }
__judge_slot_for(int, long long, (unsigned)x)
__judge_slot_for(unsigned, long long, x)
__judge_slot_for(long, long long, x)
__judge_slot_for(unsigned long, long long, (long)x)
__judge_slot_for(long long, long long, x)
__judge_slot_for(unsigned long long, long long, x)
__judge_slot_for(__int128, long long, x)
__judge_slot_for(unsigned __int128, long long, x)
__judge_slot_for(const volatile void*, long long, (unsigned long)x)
__judge_slot_for(double, double, x)
__judge_slot_for(long double, long double, x)

#ifdef __cplusplus

template <class Value>
auto __judge_slot_of(Value value) {
  // GCC compiles a std::string passed to printf, and the program prints rubbish.
  if constexpr (__is_class(Value) || __is_union(Value)) return __judge_slot(&value);
  else if constexpr (__is_enum(Value)) return __judge_slot((__underlying_type(Value))value);
  else return __judge_slot(value);
}

template <class... Values>
const char* __judge_pack(const char* format, Values... values) {
  return __judge_pack_slots(format, __judge_slot_of(values)...);
}

// A call such as find() may give a size, or anything else, which passes through unchanged.
template <class Result>
__attribute__((always_inline)) constexpr decltype(auto) __judge_wide(Result&& result) {
  if constexpr (__is_same(__remove_cvref(Result), unsigned long)) return __judge_size(result);
  else if constexpr (__is_same(Result, long)) return (long long)result;
  else return static_cast<Result>(static_cast<Result&&>(result));
}

// `__judge_capped = count` gives the count, or the largest that the library can take. An assignment
// needs no closing bracket, since it takes in all of an argument.
constexpr struct {
  template <class Count>
  constexpr long operator=(Count count) const { return count > __LONG_MAX__ ? __LONG_MAX__ : count; }
} __judge_capped;

// Stands for std::hash of a string, with 64 bits. This is FNV-1a.
template <class Text>
struct __judge_hash {
  unsigned long long operator()(const Text& text) const noexcept {
    unsigned long long hash = 0xcbf29ce484222325;
    for (unsigned char byte : text) hash = (hash ^ byte) * 0x100000001b3;
    return hash;
  }
};

// Starts an array whose length is a variable as GCC does: these values, then zeros.
template <class Item, class... Values>
void __judge_initialize(Item* items, unsigned long bytes, Values... values) {
  for (unsigned long i = 0; i < bytes / sizeof(Item); i++) items[i] = Item();
  ((*items++ = values), ...);
}

// GCC's bitset::_Find_next.
template <class Bitset>
unsigned long long __judge_Find_next(const Bitset& bits, long long after = -1) {
  auto* words = reinterpret_cast<const unsigned long*>(&bits);
  for (unsigned long at = after + 1; at < bits.size(); at = (at | 31) + 1) {
    if (unsigned long rest = words[at / 32] >> at % 32) return at + __builtin_ctzl(rest);
  }
  return bits.size();
}

#else

#define __builtin_is_constant_evaluated() 0

// The preprocessor repeats a step only as often as it rescans, which allows 64 arguments here.
#define __judge_pack(format, ...) \
  __judge_pack_slots(format __VA_OPT__(__judge_scan64(__judge_slots(__VA_ARGS__))))
#define __judge_slots(first, ...) \
  , __judge_slot(first) __VA_OPT__(__judge_more __judge_call(__VA_ARGS__))
#define __judge_more() __judge_slots
#define __judge_call ()
#define __judge_scan64(...) __judge_scan16(__judge_scan16(__judge_scan16(__VA_ARGS__)))
#define __judge_scan16(...) __judge_scan4(__judge_scan4(__judge_scan4(__judge_scan4(__VA_ARGS__))))
#define __judge_scan4(...) __judge_scan(__judge_scan(__judge_scan(__judge_scan(__VA_ARGS__))))
#define __judge_scan(...) __VA_ARGS__

#endif
