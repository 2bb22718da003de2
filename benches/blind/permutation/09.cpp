#include <bits/stdc++.h>
using namespace std;
using vi = vector<int>;
#define all(x) (x).begin(), (x).end()

bool good(const vi &p, const vector<vi> &g) {
    vector<vi> h;
    for (int v = 1; v <= (int)p.size(); v++) {
        vi r;
        for (int x : p)
            if (x != v) r.push_back(x < v ? x : x - 1);
        if (!binary_search(all(g), r)) return false;
        h.push_back(r);
    }
    sort(all(h));
    return h == g;
}

int main() {
    int tests;
    scanf("%d", &tests);
    while (tests--) {
        int n;
        scanf("%d", &n);
        vector<vi> g(n, vi(n - 1));
        for (auto &r : g)
            for (auto &x : r) scanf("%d", &x);
        sort(all(g));
        int mid = g[n / 2][0];
        vi ans;
        int i = 0;
        while (i < n && ans.empty()) {
            if (i > 0 && g[i] == g[i - 1]) {
                continue;
            }
            for (int f = max(1, mid - 1); f <= mid + 1; f++) {
                vi p{f};
                for (int x : g[i]) p.push_back(x + (x >= f));
                if (good(p, g)) ans = p;
            }
            i++;
        }
        for (int x : ans) printf("%d ", x);
        puts("");
    }
}
