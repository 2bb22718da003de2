#include <stdio.h>
#include <stdlib.h>
#include <string.h>

char head[64], text[6][64];
int start[6], val[6][6];
int cols, rows;

int footer_ok(void)
{
    char *p = text[rows] + 2, buf[16];
    for (int c = 0; c <= cols; c++) {
        int s = 0;
        for (int r = 0; r < rows; r++)
            s += val[r][c];
        val[rows][c] = s;
        int len = 0;
        do {
            buf[len++] = '0' + s % 10;
        } while (s /= 10);
        while (len--)
            if (*p++ != buf[len])
                return 0;
    }
    return *p == '\0';
}

int place(int r, int c, char *p, int acc)
{
    if (r == rows)
        return footer_ok();
    int left = strlen(p);
    if (left <= cols - c || left > 3 * (cols - c) + 4)
        return 0;
    if (c == cols) {
        val[r][c] = acc;
        if ((*p == '0' && p[1]) || atoi(p) != acc)
            return 0;
        return place(r + 1, 0, text[r + 1] + start[r + 1], 0);
    }
    for (int i = 0, v = 0; i < 3 && p[i] && (i == 0 || v); i++) {
        val[r][c] = v = 10 * v + p[i] - '0';
        if (place(r, c + 1, p + i + 1, acc + v))
            return 1;
    }
    return 0;
}

int main(void)
{
    int t;
    scanf("%d", &t);
    while (t-- && scanf("%s", head) == 1) {
        cols = strlen(head) / 2 - 3;
        rows = -1;
        do {
            scanf("%s", text[++rows]);
            start[rows] = strcspn(text[rows], "0123456789");
        } while (text[rows][0] != 'T' && text[rows][1] != 'P');
        place(0, 0, text[0] + start[0], 0);
        for (int c = 1; c <= cols; c++)
            printf("P%d ", c);
        printf("Totals\n");
        for (int r = 0; r <= rows; r++) {
            printf("%.*s", start[r], text[r]);
            for (int c = 0; c <= cols; c++)
                printf(" %d%s", val[r][c], c == cols ? "\n" : "");
        }
    }
}
