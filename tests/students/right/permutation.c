#include <stdio.h>
#include <string.h>

int n, rows[300][300], p[301], row[300], used[300];

int works(void) {
    memset(used, 0, sizeof used);
    for (int v = 1; v <= n; v++) {
        int len = 0, found = 0;
        for (int i = 0; i < n; i++) {
            if (p[i] < v) row[len++] = p[i];
            if (p[i] > v) row[len++] = p[i] - 1;
        }
        for (int r = 0; r < n && !found; r++) {
            if (!used[r] && memcmp(row, rows[r], len * sizeof(int)) == 0) {
                used[r] = 1;
                found = 1;
            }
        }
        if (!found) return 0;
    }
    return 1;
}

void search(void) {
    for (int v = 1; v <= n; v++) {
        for (int at = 0; at < n; at++) {
            int k = 0;
            for (int i = 0; i < n; i++) {
                if (i == at) {
                    p[i] = v;
                } else {
                    p[i] = rows[0][k] + (rows[0][k] >= v);
                    k++;
                }
            }
            if (works()) return;
        }
    }
}

int main(void) {
    int t;
    scanf("%d", &t);
    while (t-- > 0) {
        scanf("%d", &n);
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n - 1; j++) scanf("%d", &rows[i][j]);
        search();
        for (int i = 0; i < n; i++) printf("%d ", p[i]);
        printf("\n");
    }
    return 0;
}
