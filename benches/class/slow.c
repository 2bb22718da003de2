// Solves Permutation slowly: it tries every value at every place of the first row, and builds all
// the rows of each candidate.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int n, given[300][300], made[300][300], p[300];

int compare(const void *a, const void *b) { return memcmp(a, b, (n - 1) * sizeof(int)); }

int fits(int value, int place) {
    for (int i = 0; i < n - 1; i++) p[i + (i >= place)] = given[0][i] + (given[0][i] >= value);
    p[place] = value;
    for (int gone = 0; gone < n; gone++)
        for (int i = 0; i < n; i++)
            if (i != gone) made[gone][i - (i > gone)] = p[i] - (p[i] > p[gone]);
    qsort(made, n, sizeof made[0], compare);
    for (int row = 0; row < n; row++)
        if (compare(made[row], given[row])) return 0;
    return 1;
}

int main(void) {
    int cases;
    for (scanf("%d", &cases); cases--;) {
        scanf("%d", &n);
        for (int i = 0; i < n * (n - 1); i++) scanf("%d", &given[i / (n - 1)][i % (n - 1)]);
        qsort(given, n, sizeof given[0], compare);
        for (int choice = 0; !fits(choice / n + 1, choice % n);) choice++;
        for (int i = 0; i < n; i++) printf("%d%c", p[i], i < n - 1 ? ' ' : '\n');
    }
}
