#include <stdio.h>
#include <string.h>

char name[5][10], digits[5][40], line[80];
int n, m, cnt[5], opt[5][250][6], cur[6], sel[5], sum[6];

void split(int r, const char *s, int k, int total) {
    if (k == n) {
        char buf[16];
        sprintf(buf, "%d", total);
        cur[n] = total;
        if (!strcmp(buf, s)) memcpy(opt[r][cnt[r]++], cur, sizeof cur);
        return;
    }
    for (int i = 0, v = 0; i < 3 && s[i]; i++) {
        v = v * 10 + s[i] - '0';
        cur[k] = v;
        split(r, s + i + 1, k + 1, total + v);
        if (v == 0) break;
    }
}

int combine(int r) {
    if (r == m) {
        int p = strlen(line) - 1;
        for (int j = n; j >= 0; j--) {
            int v = sum[j];
            do {
                if (line[p--] != '0' + v % 10) return 0;
            } while (v /= 10);
        }
        return p == 1;
    }
    for (sel[r] = 0; sel[r] < cnt[r]; sel[r]++) {
        for (int j = 0; j <= n; j++) sum[j] += opt[r][sel[r]][j];
        if (combine(r + 1)) return 1;
        for (int j = 0; j <= n; j++) sum[j] -= opt[r][sel[r]][j];
    }
    return 0;
}

int main(void) {
    int t;
    scanf("%d", &t);
    while (t--) {
        scanf("%s", line);
        n = (strlen(line) - 6) / 2;
        for (m = 0; scanf("%s", line) == 1 && strncmp(line, "TP", 2); m++) {
            sscanf(line, "%[A-Za-z]%s", name[m], digits[m]);
            cnt[m] = 0;
            split(m, digits[m], 0, 0);
        }
        memset(sum, 0, sizeof sum);
        combine(0);
        for (int j = 1; j <= n; j++) printf("P%d ", j);
        puts("Totals");
        for (int i = 0; i < m; i++) {
            printf("%s", name[i]);
            for (int j = 0; j <= n; j++) printf(" %d", opt[i][sel[i]][j]);
            puts("");
        }
        printf("TP");
        for (int j = 0; j <= n; j++) printf(" %d", sum[j]);
        puts("");
    }
    return 0;
}
