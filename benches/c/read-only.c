// The baseline for Ecosystem and Permutation: parses every number and solves nothing.
// It prints how many numbers there were and their sum, so that no work can be optimised away.
// The benchmark's inputs have one blank after each number, so a byte needs only one test.
#include <stdio.h>
#include <unistd.h>

int main(void) {
    static unsigned char block[1 << 16];
    unsigned long long count = 0, sum = 0, number = 0;
    for (ssize_t length; (length = read(0, block, sizeof block)) > 0;) {
        for (ssize_t index = 0; index < length; index++) {
            if (block[index] >= '0') {
                number = 10 * number + (block[index] - '0');
            } else {
                count++;
                sum += number;
                number = 0;
            }
        }
    }
    printf("%llu %llu\n", count, sum);
    return 0;
}
