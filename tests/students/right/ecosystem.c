#include <stdio.h>

long long count[100];
long long eats[100];

int main(void) {
    int sets, n, s, i, j;
    scanf("%d", &sets);
    for (s = 0; s < sets; s++) {
        scanf("%d", &n);
        for (i = 0; i < n; i++) {
            long long most;
            scanf("%lld", &count[i]);
            most = count[i];
            for (j = 0; j < i; j++) {
                scanf("%lld", &eats[j]);
                if (eats[j] == 0) continue;
                if (count[j] / eats[j] < most) most = count[j] / eats[j];
            }
            for (j = 0; j < i; j++) {
                count[j] = count[j] - most * eats[j];
            }
            count[i] = most;
        }
        printf("Data Set %d:\n", s + 1);
        for (i = 0; i < n; i++) printf("%lld\n", count[i]);
        printf("\n");
    }
    return 0;
}
