#include <stdio.h>

int main(void) {
    int cases;
    scanf("%d", &cases);
    while (cases--) {
        int n;
        scanf("%d", &n);
        // Each row has n - 1 values.
        int rows[n][n];
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n - 1; j++) scanf("%d", &rows[i][j]);

        // Your turn: the input is already read. Find the permutation that gives these rows.
        int p[n];
        for (int i = 0; i < n; i++) p[i] = i + 1;

        for (int i = 0; i < n; i++) printf("%d%c", p[i], i + 1 < n ? ' ' : '\n');
    }
}
