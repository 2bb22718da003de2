#include <stdio.h>
#include <stdlib.h>

#define MAXN 100

typedef struct {
    long long eats[MAXN][MAXN];
    long long alive[MAXN];
} World;

static World w;

static void read_world(int n) {
    for (int i = 1; i <= n; i++) {
        scanf("%lld", &w.alive[i]);
        for (int j = 1; j < i; j++) {
            scanf("%lld", &w.eats[i][j]);
        }
    }
}

static void take_turn(int i) {
    for (int j = 1; j < i; j++) {
        if (w.eats[i][j] * w.alive[i] > w.alive[j]) {
            w.alive[i] = w.alive[j] / w.eats[i][j];
        }
    }
    for (int j = 1; j < i; j++) {
        w.alive[j] -= w.eats[i][j] * w.alive[i];
    }
}

int main() {
    int k;
    scanf("%d", &k);
    for (int c = 1; c <= k; c++) {
        int n;
        scanf("%d", &n);
        read_world(n);
        for (int i = 1; i <= n; i++) {
            take_turn(i);
        }
        printf("Data Set %d:\n", c);
        for (int i = 1; i <= n; i++) {
            printf("%lld\n", w.alive[i]);
        }
        if (c < k) {
            putchar('\n');
        }
    }
    return EXIT_SUCCESS;
}
