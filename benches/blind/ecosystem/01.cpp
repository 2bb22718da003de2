#include <bits/stdc++.h>
using namespace std;

typedef long long ll;

void solve(int tc) {
    int n;
    cin >> n;
    vector<ll> alive(n, 0);
    for (int i = 0; i < n; i++) {
        ll pop;
        cin >> pop;
        vector<ll> need(i);
        for (auto &x : need) cin >> x;

        ll fed = pop;
        for (int j = 0; j < i; j++) {
            if (need[j] == 0) continue;
            fed = min(fed, alive[j] / need[j]);
        }
        for (int j = 0; j < i; j++) {
            alive[j] = max(0LL, alive[j] - pop * need[j]);
        }
        alive[i] = fed;
    }
    cout << "Data Set " << tc << ":\n";
    for (ll x : alive) cout << x << "\n";
    cout << "\n";
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int t;
    cin >> t;
    for (int tc = 1; tc <= t; tc++) solve(tc);
    return 0;
}
