#include <stdio.h>
#include <string.h>

char name[5][10];
char num[5][40];
int val[5][6], sum[6];
int n, m;

/* the TP line is row m; returns 1 when everything adds up */
int fill(int r, int c, int pos, int total) {
    char buf[16];
    if (c == n) {
        sprintf(buf, "%d", total);
        if (strcmp(buf, num[r] + pos) != 0) return 0;
        val[r][n] = total;
        return r == m || fill(r + 1, 0, 0, 0);
    }
    if (r == m) {
        int len = sprintf(buf, "%d", sum[c]);
        if (strncmp(buf, num[r] + pos, len) != 0) return 0;
        val[r][c] = sum[c];
        return fill(r, c + 1, pos + len, total + sum[c]);
    }
    int v = 0;
    for (int k = 0; k < 3 && num[r][pos + k]; k++) {
        v = v * 10 + num[r][pos + k] - '0';
        val[r][c] = v;
        sum[c] += v;
        int ok = 1;
        if (r == m - 1) {
            sprintf(buf, "%d", sum[c]);
            ok = strstr(num[m], buf) != NULL;
        }
        ok = ok && fill(r, c + 1, pos + k + 1, total + v);
        sum[c] -= v;
        if (ok) return 1;
        if (v == 0) break;
    }
    return 0;
}

int main() {
    int t;
    char line[80];
    scanf("%d", &t);
    while (t--) {
        scanf("%s", line);
        n = (strlen(line) - 6) / 2;
        for (m = 0; ; m++) {
            scanf("%s", line);
            sscanf(line, "%[A-Za-z]%s", name[m], num[m]);
            if (strcmp(name[m], "TP") == 0) break;
        }
        fill(0, 0, 0, 0);
        for (int i = 1; i <= n; i++) printf("P%d ", i);
        puts("Totals");
        for (int r = 0; r <= m; r++) {
            printf("%s", name[r]);
            for (int c = 0; c <= n; c++) printf(" %d", val[r][c]);
            puts("");
        }
    }
    return 0;
}
