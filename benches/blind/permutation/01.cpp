#include <bits/stdc++.h>
using namespace std;

int n;
map<vector<int>, int> have;

bool matches(const vector<int>& p) {
    map<vector<int>, int> seen;
    for (int v : p) {
        vector<int> r;
        for (int x : p) {
            if (x != v) r.push_back(x - (x > v));
        }
        auto it = have.find(r);
        if (it == have.end() || ++seen[r] > it->second) return false;
    }
    return true;
}

vector<int> recover(const vector<vector<int>>& a) {
    set<int> heads = {a[0][0], a[0][0] + 1, a[1][0], a[1][0] + 1};
    for (auto& entry : have) {
        for (int h : heads) {
            vector<int> p = {h};
            for (int x : entry.first) p.push_back(x > h ? x + 1 : x);
            if (matches(p)) return p;
        }
    }
    return {};
}

int main() {
    ios::sync_with_stdio(false);
    int t;
    cin >> t;
    while (t--) {
        cin >> n;
        have.clear();
        vector<vector<int>> a(n, vector<int>(n - 1));
        for (auto& r : a) {
            for (int& x : r) cin >> x;
            have[r]++;
        }
        for (int x : recover(a)) cout << x << ' ';
        cout << '\n';
    }
}
