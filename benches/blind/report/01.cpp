#include <bits/stdc++.h>
using namespace std;

int n;
string goal;
vector<string> names;
vector<vector<vector<int>>> opts;
set<pair<int, vector<int>>> dead;
vector<int> pick[5];

void cut(const string& s, size_t at, vector<int> cur, int sum) {
    if ((int)cur.size() == n) {
        cur.push_back(sum);
        if (s.substr(at) == to_string(sum)) opts.back().push_back(cur);
        return;
    }
    for (size_t len = 1; len <= 3 && at + len < s.size(); len++) {
        int v = stoi(s.substr(at, len));
        cur.push_back(v);
        cut(s, at + len, cur, sum + v);
        cur.pop_back();
    }
}

bool go(int i, vector<int> sums) {
    if (i == (int)opts.size()) {
        string s = "TP";
        for (int v : sums) s += to_string(v);
        pick[i] = sums;
        return s == goal;
    }
    if (!dead.insert({i, sums}).second) return false;
    for (auto& o : opts[i]) {
        vector<int> next = sums;
        for (int j = 0; j <= n; j++) next[j] += o[j];
        pick[i] = o;
        if (go(i + 1, next)) return true;
    }
    return false;
}

int main() {
    int t;
    cin >> t;
    while (t--) {
        cin >> goal;
        n = count(goal.begin(), goal.end(), 'P');
        names.clear();
        opts.clear();
        dead.clear();
        while (cin >> goal && goal.substr(0, 2) != "TP") {
            size_t k = goal.find_first_of("0123456789");
            names.push_back(goal.substr(0, k));
            opts.emplace_back();
            cut(goal, k, {}, 0);
        }
        go(0, vector<int>(n + 1));
        names.push_back("TP");
        for (int j = 1; j <= n; j++) cout << "P" << j << " ";
        cout << "Totals\n";
        for (size_t i = 0; i < names.size(); i++) {
            cout << names[i];
            for (int v : pick[i]) cout << " " << v;
            cout << "\n";
        }
    }
}
