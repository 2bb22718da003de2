#include <stdio.h>
#include <string.h>

static unsigned char a[305][305];
static int p[305], row[305], taken[305];
static int n;

static int verify(void) {
    memset(taken, 0, sizeof taken);
    for (int d = n - 1; d >= 0; d--) {
        int m = 0, hit = -1;
        for (int i = 0; i < n; i++)
            if (i != d) row[m++] = p[i] - (p[i] > p[d]);
        for (int r = 0; r < n && hit < 0; r++) {
            if (taken[r]) continue;
            int j = 0;
            while (j < m && a[r][j] == row[j]) j++;
            if (j == m) hit = r;
        }
        if (hit < 0) return 0;
        taken[hit] = 1;
    }
    return 1;
}

static void search(void) {
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < 4; c++) {
            p[0] = a[c / 2][0] + c % 2;
            for (int j = 0; j < n - 1; j++)
                p[j + 1] = a[r][j] + (a[r][j] >= p[0]);
            if (verify()) return;
        }
    }
}

int main(void) {
    int t, x;
    scanf("%d", &t);
    while (t--) {
        scanf("%d", &n);
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n - 1; j++) {
                scanf("%d", &x);
                a[i][j] = x;
            }
        }
        search();
        for (int i = 0; i < n; i++)
            printf("%d%c", p[i], i == n - 1 ? '\n' : ' ');
    }
    return 0;
}
