#include <bits/stdc++.h>
using namespace std;
typedef long long ll;

void solve(int id) {
    int n;
    scanf("%d", &n);
    vector<ll> cnt(n);
    for (int i = 0; i < n; ++i) {
        scanf("%lld", &cnt[i]);
        if (cnt[i] == 0) continue;
        vector<pair<int, ll>> food;
        for (int j = 0; j < i; ++j) {
            ll w = 0;
            scanf("%lld", &w);
            if (w) food.push_back({j, w});
        }
        for (auto &f : food) {
            cnt[i] = min(cnt[i], cnt[f.first] / f.second);
        }
        for (auto &f : food) {
            cnt[f.first] -= cnt[i] * f.second;
        }
    }
    if (id > 1) puts("");
    printf("Data Set %d:\n", id);
    for (ll c : cnt) printf("%lld\n", c);
}

int main() {
    int T;
    scanf("%d", &T);
    for (int i = 1; i <= T; ++i) {
        solve(i);
    }
}
