// Solves Ecosystem. It compiles only as C, and reads standard input only on a judge.
#include <stdio.h>
#include <stdlib.h>

int main(void) {
#ifndef ONLINE_JUDGE
    freopen("input.txt", "r", stdin);
#endif
    int cases, species;
    scanf("%d", &cases);
    for (int number = 1; number <= cases; number++) {
        scanf("%d", &species);
        long *alive = malloc(species * sizeof(long)), *need = malloc(species * sizeof(long));
        for (int new = 0; new < species; new++) {
            scanf("%ld", &alive[new]);
            for (int prey = 0; prey < new; prey++) {
                scanf("%ld", &need[prey]);
                if (alive[new] * need[prey] > alive[prey]) alive[new] = alive[prey] / need[prey];
            }
            for (int prey = 0; prey < new; prey++) alive[prey] -= alive[new] * need[prey];
        }
        printf("Data Set %d:\n", number);
        for (int index = 0; index < species; index++) printf("%ld\n", alive[index]);
        printf("\n");
    }
}
