#include <stdio.h>

#define MAXN 26

long long tab[MAXN][MAXN];

void feed(int s)
{
    int j;
    for (j = 1; j < s; j++) {
        if (tab[s][j] && tab[j][j] / tab[s][j] < tab[s][s])
            tab[s][s] = tab[j][j] / tab[s][j];
    }
    for (j = 1; j < s; j++)
        tab[j][j] -= tab[s][j] * tab[s][s];
}

int main(void)
{
    int k, x, n, i, j;
    scanf("%d", &k);
    for (x = 1; x <= k; x++) {
        scanf("%d", &n);
        for (i = 1; i <= n; i++) {
            scanf("%lld", &tab[i][i]);
            for (j = 1; j < i; j++)
                scanf("%lld", &tab[i][j]);
        }
        for (i = 2; i <= n; i++)
            feed(i);
        printf("Data Set %d:\n", x);
        for (i = 1; i <= n; i++)
            printf("%lld\n", tab[i][i]);
        printf("\n");
    }
    return 0;
}
