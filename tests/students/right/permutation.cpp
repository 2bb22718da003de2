#include <algorithm>
#include <iostream>
#include <map>
#include <vector>
using namespace std;

int n;
map<vector<int>, int> given;

vector<int> cut(const vector<int>& p, int at) {
    vector<int> row;
    for (int i = 0; i < n; i++) {
        if (i == at) continue;
        row.push_back(p[i] > p[at] ? p[i] - 1 : p[i]);
    }
    return row;
}

bool good(const vector<int>& p) {
    map<vector<int>, int> made;
    for (int at = 0; at < n; at++) {
        vector<int> row = cut(p, at);
        if (!given.count(row)) return false;
        made[row]++;
    }
    return made == given;
}

void solve() {
    cin >> n;
    given.clear();
    vector<int> row(n - 1);
    for (int i = 0; i < n; i++) {
        for (int& x : row) cin >> x;
        given[row]++;
    }
    for (int at = 0; at < n; at++) {
        for (int v = 1; v <= n; v++) {
            vector<int> p = row;
            for (int& x : p)
                if (x >= v) x++;
            p.insert(p.begin() + at, v);
            if (good(p)) {
                for (int x : p) cout << x << " ";
                cout << endl;
                return;
            }
        }
    }
}

int main() {
    int t;
    cin >> t;
    while (t--) solve();
}
