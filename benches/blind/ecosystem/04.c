#include <stdio.h>

int pop[105];
int need[105];

int enough(int eaters, int kinds)
{
    int j;
    for (j = 0; j < kinds; j++) {
        long long wanted = eaters * need[j];
        if (wanted > pop[j])
            return 0;
    }
    return 1;
}

int main(void)
{
    int sets, s, n, i, j;

    scanf("%d", &sets);
    for (s = 1; s <= sets; s++) {
        scanf("%d", &n);
        for (i = 0; i < n; i++) {
            int lo = 0, hi;
            scanf("%d", &hi);
            for (j = 0; j < i; j++)
                scanf("%d", &need[j]);
            while (lo < hi) {
                int mid = lo + (hi - lo + 1) / 2;
                if (enough(mid, i))
                    lo = mid;
                else
                    hi = mid - 1;
            }
            pop[i] = lo;
            for (j = 0; j < i; j++)
                pop[j] -= lo * need[j];
        }
        printf("Data Set %d:\n", s);
        for (i = 0; i < n; i++)
            printf("%d\n", pop[i]);
        printf("\n");
    }
    return 0;
}
