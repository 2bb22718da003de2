// The baseline for Ecosystem and Permutation: parses every number and solves nothing.
// It prints how many numbers there were and their sum, so that no work can be optimised away.
#include <stdio.h>

int main(void) {
    unsigned long long count = 0, sum = 0;
    int c = getchar_unlocked();
    while (c != EOF) {
        if (c < '0') {
            c = getchar_unlocked();
            continue;
        }
        unsigned long long number = 0;
        for (; c >= '0'; c = getchar_unlocked()) number = 10 * number + (c - '0');
        count++;
        sum += number;
    }
    printf("%llu %llu\n", count, sum);
    return 0;
}
