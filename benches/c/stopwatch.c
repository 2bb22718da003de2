// `stopwatch COMMAND...` runs a command with its output discarded, then prints the milliseconds
// that it took and its peak resident memory in bytes. Node can't measure either well: its own
// fork takes longer than some of the commands, and counts towards their peak.
#include <fcntl.h>
#include <spawn.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>

#ifdef __APPLE__
enum { RSS_UNIT = 1 };
#else
enum { RSS_UNIT = 1024 };
#endif

extern char **environ;

static double milliseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1e3 + now.tv_nsec / 1e6;
}

int main(int count, char **arguments) {
    posix_spawn_file_actions_t discard;
    posix_spawn_file_actions_init(&discard);
    posix_spawn_file_actions_addopen(&discard, 1, "/dev/null", O_WRONLY, 0);

    pid_t child;
    int status;
    struct rusage usage;
    double start = milliseconds();
    if (count < 2 || posix_spawn(&child, arguments[1], &discard, NULL, arguments + 1, environ)) {
        return 2;
    }
    if (wait4(child, &status, 0, &usage) < 0 || status != 0) return 1;
    printf("%f %ld\n", milliseconds() - start, usage.ru_maxrss * RSS_UNIT);
    return 0;
}
