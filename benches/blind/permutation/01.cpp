#include <bits/stdc++.h>
using namespace std;
using vi = vector<int>;

int n;

bool check(const vi &p, const map<vi, int> &have) {
    map<const int *, int> used;
    for (int i = n - 1; i >= 0; i--) {
        vi r;
        for (int j = 0; j < n; j++)
            if (j != i) r.push_back(p[j] - (p[j] > p[i]));
        auto it = have.find(r);
        if (it == have.end()) return false;
        if (++used[&it->second] > it->second) return false;
    }
    return true;
}

vi solve() {
    cin >> n;
    vector<vi> a(n, vi(n - 1));
    map<vi, int> have;
    for (auto &r : a) {
        for (int &x : r) cin >> x;
        have[r]++;
    }
    set<int> heads = {a[0][0], a[0][0] + 1, a[1][0], a[1][0] + 1};
    for (int h : heads) {
        for (auto &e : have) {
            vi p = {h};
            for (int x : e.first) p.push_back(x > h ? x + 1 : x);
            if (check(p, have)) return p;
        }
    }
    return {};
}

int main() {
    ios::sync_with_stdio(0);
    cin.tie(0);
    int t;
    cin >> t;
    while (t--) {
        vi p = solve();
        for (size_t i = 0; i < p.size(); i++) cout << (i ? " " : "") << p[i];
        cout << "\n";
    }
}
