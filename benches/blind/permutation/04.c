#include <stdio.h>
#include <string.h>

typedef unsigned char cell;

int n;
cell rows[305][305], p[305], cur[305];
int taken[305];

int verify(void) {
    memset(taken, 0, sizeof taken);
    for (int k = n - 1; k >= 0; k--) {
        int len = 0, r;
        for (int j = 0; j < n; j++)
            if (j != k)
                cur[len++] = p[j] > p[k] ? p[j] - 1 : p[j];
        for (r = 0; r < n; r++)
            if (!taken[r] && memcmp(rows[r], cur, len * sizeof(cell)) == 0)
                break;
        if (r == n)
            return 0;
        taken[r] = 1;
    }
    return 1;
}

void search(void) {
    for (int g = 0; g < 4; g++) {
        int head = rows[g / 2][0] + g % 2;
        for (int r = 0; r < n; r++) {
            p[0] = head;
            for (int j = 0; j < n - 1; j++)
                p[j + 1] = rows[r][j] + (rows[r][j] >= head);
            if (verify())
                return;
        }
    }
}

int main(void) {
    int t, x;
    scanf("%d", &t);
    while (t-- > 0) {
        scanf("%d", &n);
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n - 1; j++) {
                scanf("%d", &x);
                rows[i][j] = x;
            }
        }
        search();
        for (int i = 0; i < n; i++)
            printf("%d%c", p[i], i == n - 1 ? '\n' : ' ');
    }
    return 0;
}
