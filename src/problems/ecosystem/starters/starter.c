#include <stdio.h>
#include <stdlib.h>

int main(void) {
    int cases;
    scanf("%d", &cases);
    for (int number = 1; number <= cases; number++) {
        int n;
        scanf("%d", &n);
        unsigned long long population[n];
        // One member of species i must eat diet[i][j] members of species j.
        unsigned long long (*diet)[n] = calloc(n, sizeof *diet);
        for (int i = 0; i < n; i++) {
            scanf("%llu", &population[i]);
            for (int j = 0; j < i; j++) scanf("%llu", &diet[i][j]);
        }

        // Your turn: the input is already read. Let each species eat, and update the populations.

        if (number > 1) printf("\n");
        printf("Data Set %d:\n", number);
        for (int i = 0; i < n; i++) printf("%llu\n", population[i]);
        free(diet);
    }
}
