// The toolchain's libc++ was built without exceptions. This is the part of the Itanium C++ ABI that
// it lacks, on top of WebAssembly's own throw and catch.

#include <cstdarg>
#include <cstdint>
#include <cstdlib>
#include <cxxabi.h>
#include <ios>
#include <stdexcept>
#include <string_view>
#include <typeinfo>

#include "judge.h"

extern "C" {
// Lets the page note the open calls, which are gone by the time that nothing has caught it.
FROM_PAGE(throwing) void __judge_throwing();
FROM_PAGE(uncaught) [[noreturn]] void __judge_uncaught(const char* type, const char* what);
}

asm(".tagtype __cpp_exception i32\n.globl __cpp_exception\n__cpp_exception:");

// The virtual functions of libc++abi's type_info, whose header is private.
struct __judge_type {
  virtual ~__judge_type();
  virtual void unused1();
  virtual void unused2();
  virtual bool can_catch(const std::type_info* thrown, void*& object) const;
};

namespace {

using Type = __judge_type;

// Stands in memory just before the thrown object.
struct alignas(16) Exception {
  std::type_info* type;
  void* (*destroy)(void*);
  // What the handler receives, which for a base class may lie inside the object.
  void* caught_as;
  int references;

  void* object() { return this + 1; }
  static Exception* of(void* object) { return static_cast<Exception*>(object) - 1; }
};

// One for each catch block that is running, innermost first.
struct Handler {
  Exception* exception;
  Handler* outer;
};

Handler* handlers;
Exception* last_thrown;
int in_flight;

[[noreturn]] void raise(Exception* exception) {
  exception->references++;
  exception->caught_as = exception->object();
  last_thrown = exception;
  in_flight++;
  __judge_throwing();
  __builtin_wasm_throw(0, exception);
}

intptr_t read_leb128(const uint8_t*& at, bool is_signed = false) {
  uintptr_t value = 0;
  int bits = 0;
  do {
    value |= uintptr_t(*at & 0x7f) << bits;
    bits += 7;
  } while (*at++ & 0x80);
  return is_signed && at[-1] & 0x40 && bits < 32 ? value | ~uintptr_t(0) << bits : value;
}

// Finds the catch clause that takes `exception`, in the table that Clang writes for a function.
// The table lists landing pads, then chains of clauses, then the clauses' types backwards.
int select_clause(const uint8_t* at, int landing_pad, Exception* exception) {
  const uint8_t OMITTED = 0xff;
  at++;
  if (*at++ == OMITTED) return 0;
  intptr_t types_offset = read_leb128(at);
  auto* types_end = reinterpret_cast<const Type* const*>(at + types_offset);
  at++;
  intptr_t pads_length = read_leb128(at);
  const uint8_t* chains = at + pads_length;

  intptr_t chain = 0;
  for (int pad = 0; pad <= landing_pad; pad++) {
    read_leb128(at);
    chain = read_leb128(at);
  }
  if (chain == 0) return 0;
  for (at = chains + chain - 1;;) {
    if (int clause = read_leb128(at, true); clause > 0) {
      const Type* type = types_end[-clause];
      void* object = exception->object();
      if (!type || type->can_catch(exception->type, object)) {
        exception->caught_as = object;
        return clause;
      }
    }
    const uint8_t* link = at;
    intptr_t step = read_leb128(link, true);
    if (step == 0) return 0;
    at += step;
  }
}

}  // namespace

// The page calls this when an exception has left main.
extern "C" __attribute__((export_name("terminate"))) void __judge_terminate() {
  if (!in_flight && !handlers) abort();
  void* object = last_thrown->object();
  bool standard =
      reinterpret_cast<const Type&>(typeid(std::exception)).can_catch(last_thrown->type, object);
  __judge_uncaught(abi::__cxa_demangle(last_thrown->type->name(), nullptr, nullptr, nullptr),
                   standard ? static_cast<std::exception*>(object)->what() : "");
}

void std::terminate() noexcept {
  __judge_terminate();
  abort();
}

namespace __cxxabiv1 {
extern "C" {

// Compiled code fills this in before it asks which of its clauses applies.
struct LandingPad {
  int index;
  const uint8_t* table;
  int clause;
} __wasm_lpad_context;

int _Unwind_CallPersonality(void* exception) {
  auto& pad = __wasm_lpad_context;
  pad.clause = select_clause(pad.table, pad.index, static_cast<Exception*>(exception));
  return 0;
}

void* __cxa_allocate_exception(size_t size) noexcept {
  return (new (aligned_alloc(16, sizeof(Exception) + (size + 15) / 16 * 16)) Exception())->object();
}

void __cxa_free_exception(void* object) noexcept { free(Exception::of(object)); }

__cxa_exception* __cxa_init_primary_exception(void* object, std::type_info* type,
                                              void* (*destroy)(void*)) noexcept {
  Exception::of(object)->type = type;
  Exception::of(object)->destroy = destroy;
  return nullptr;
}

void __cxa_throw(void* object, std::type_info* type, void* (*destroy)(void*)) {
  __cxa_init_primary_exception(object, type, destroy);
  raise(Exception::of(object));
}

void* __cxa_get_exception_ptr(void* exception) noexcept {
  return static_cast<Exception*>(exception)->caught_as;
}

void* __cxa_begin_catch(void* exception) noexcept {
  in_flight--;
  handlers = new Handler{static_cast<Exception*>(exception), handlers};
  return handlers->exception->caught_as;
}

void __cxa_end_catch() {
  Handler* ended = std::exchange(handlers, handlers->outer);
  __cxa_decrement_exception_refcount(ended->exception->object());
  delete ended;
}

void __cxa_rethrow() {
  if (!handlers) std::terminate();
  raise(handlers->exception);
}

void __cxa_increment_exception_refcount(void* object) noexcept {
  if (object) Exception::of(object)->references++;
}

void __cxa_decrement_exception_refcount(void* object) noexcept {
  if (!object || --Exception::of(object)->references > 0) return;
  if (auto destroy = Exception::of(object)->destroy) destroy(object);
  __cxa_free_exception(object);
}

void* __cxa_current_primary_exception() noexcept {
  if (!handlers) return nullptr;
  handlers->exception->references++;
  return handlers->exception->object();
}

void __cxa_rethrow_primary_exception(void* object) {
  if (object) raise(Exception::of(object));
}

unsigned __cxa_uncaught_exceptions() noexcept { return in_flight; }
void __cxa_bad_cast() { throw std::bad_cast(); }

}  // extern "C"
}  // namespace __cxxabiv1

void* operator new(size_t size) {
  if (void* memory = malloc(size ? size : 1)) return memory;
  throw std::bad_alloc();
}

// Where libc++'s compiled parts would throw, they call __libcpp_verbose_abort with a message such
// as "out_of_range was thrown in -fno-exceptions mode". This takes its place, and throws.
void throw_instead(const char* format, ...) asm("_ZNSt3__222__libcpp_verbose_abortEPKcz");
void throw_instead(const char* format, ...) {
  std::string_view message = format;
  va_list arguments;
  va_start(arguments, format);
  const char* what = message.ends_with("with message \"%s\"") ? va_arg(arguments, const char*) : "";
  va_end(arguments);
  if (message.starts_with("invalid_argument")) throw std::invalid_argument(what);
  if (message.starts_with("out_of_range")) throw std::out_of_range(what);
  if (message.starts_with("length_error")) throw std::length_error(what);
  if (message.starts_with("overflow_error")) throw std::overflow_error(what);
  if (message.starts_with("runtime_error")) throw std::runtime_error(what);
  if (message.starts_with("ios_base::failure")) throw std::ios_base::failure(what);
  if (message.starts_with("bad_alloc")) throw std::bad_alloc();
  if (message.starts_with("bad_cast")) throw std::bad_cast();
  if (message.find("was thrown") != message.npos) __judge_beyond("this part of the library");
  abort();
}
