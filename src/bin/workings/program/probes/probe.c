// Linked into the checked build of a C or C++ program. sanitizers.rs reads what this prints.

#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include <dlfcn.h>
#include <sanitizer/common_interface_defs.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>

#ifdef __cplusplus
#include <iostream>
static const bool streams_are_unbuffered = (std::ios_base::Init(), std::cout << std::unitbuf).good();
extern "C" {
#endif

// Prints a stack for every fault, with only the file and the line of each call. The options can't
// be in the environment, which the sanitizers read from /proc.
const char *__asan_default_options(void) {
  return "print_stacktrace=1:handle_abort=1:handle_sigill=1:detect_leaks=0:print_legend=0:"
         "malloc_context_size=0:alloc_dealloc_mismatch=0:stack_trace_format='#%n %s:%l'";
}
const char *__ubsan_default_options(void) { return __asan_default_options(); }

static volatile sig_atomic_t is_watching;

static void start_watching(int signal) { is_watching = signal; }

// Without a buffer, the output shows what had been printed when a check stopped the program.
__attribute__((constructor)) static void start(void) {
  setvbuf(stdout, NULL, _IONBF, 0);
  const char *wait = getenv("WORKINGS_WATCH_AFTER_MS");
  if (!wait) return;
  struct itimerval timer = {{0, 0}, {atoi(wait) / 1000, atoi(wait) % 1000 * 1000}};
  signal(SIGPROF, start_watching);
  setitimer(ITIMER_PROF, &timer, NULL);
}

// The compiler calls this at every branch. It names each place that runs in the outermost call
// that still makes progress, once. The stack grows downwards, so an outer call has a higher address.
void __sanitizer_cov_trace_pc(void) {
  static char *outermost;
  static void *named[256];
  static int count;
  char *depth = (char *)__builtin_frame_address(0), place[1024];
  void *address = __builtin_return_address(0);
  if (!is_watching || depth < outermost) return;
  if (depth > outermost) outermost = depth, count = 0, fputs("\nStill running in:\n", stderr);
  for (int index = 0; index < count; index++)
    if (named[index] == address) return;
  if (count == 256) return;
  named[count++] = address;
  __sanitizer_symbolize_pc(address, "%s:%l", place, sizeof place);
  fprintf(stderr, "\n@ %s\n", place);
}

// A file that was meant for tests at home cuts the program off from the judge.
FILE *freopen(const char *path, const char *mode, FILE *stream) {
  if (path && strncmp(path, "/dev/", 5) != 0 && (stream == stdin || stream == stdout)) {
    fprintf(stderr, "\nRedirected %s to %s\n", stream == stdin ? "input" : "output", path);
    __sanitizer_print_stack_trace();
    _Exit(1);
  }
  typedef FILE *Freopen(const char *, const char *, FILE *);
  return ((Freopen *)dlsym(RTLD_NEXT, "freopen"))(path, mode, stream);
}

#ifdef __cplusplus
}
#endif
