#include <cstdio>
typedef unsigned long long ull;

const ull B = 1000003;
int n, a[310][310], p[310];
ull pw[310], target;

ull mix(ull h) {
    h = (h ^ (h >> 31)) * 0x9e3779b97f4a7c15ULL;
    h = (h ^ (h >> 29)) * 0xbf58476d1ce4e5b9ULL;
    return h ^ (h >> 32);
}

ull signature() {
    ull sum = 0;
    for (int k = 0; k < n; k++) {
        ull h = 0;
        for (int j = 0; j < k; j++) h += pw[j] * (p[j] - (p[j] > p[k]));
        for (int j = k + 1; j < n; j++) h += pw[j - 1] * (p[j] - (p[j] > p[k]));
        sum += mix(h);
    }
    return sum;
}

bool attempt(int r, int v) {
    p[0] = v;
    for (int j = 1; j < n; j++) p[j] = a[r][j - 1] + (a[r][j - 1] >= v);
    int lower = 0, same = 0;
    for (int i = 0; i < n; i++) {
        lower += a[i][0] == v - 1;
        same += a[i][0] == v;
    }
    if (lower < v - 1 || same < n - v) return false;
    return signature() == target;
}

int main() {
    pw[0] = 1;
    for (int i = 1; i < 310; i++) pw[i] = pw[i - 1] * B;
    int T;
    scanf("%d", &T);
    while (T--) {
        scanf("%d", &n);
        for (int i = 0; i < n; i++) {
            ull h = 0;
            for (int j = 0; j < n - 1; j++) {
                scanf("%d", &a[i][j]);
                h += pw[j] * a[i][j];
            }
            target += mix(h);
        }
        bool ok = false;
        for (int v = 1; v <= n && !ok; v++)
            for (int r = 0; r < n && !ok; r++) ok = attempt(r, v);
        for (int i = 0; i < n; i++) printf("%d%c", p[i], " \n"[i == n - 1]);
    }
}
