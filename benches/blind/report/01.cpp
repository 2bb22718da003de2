#include <bits/stdc++.h>
using namespace std;

int n;
vector<string> names, digits;
string footer;
int q[4][6];
set<pair<int, vector<int>>> seen;

bool go(int r, int c, size_t pos, const vector<int> &sums) {
    if (r == (int)names.size()) {
        string s = "TP", shown = "TP";
        for (int x : sums) s += to_string(x), shown += " " + to_string(x);
        if (s != footer) return false;
        footer = shown;
        return true;
    }
    if (r + 1 == (int)names.size() && c > 0 &&
        footer.find(to_string(sums[c - 1] + q[r][c - 1])) == string::npos)
        return false;
    const string &d = digits[r];
    if (c == n) {
        q[r][n] = accumulate(q[r], q[r] + n, 0);
        if (d.substr(pos) != to_string(q[r][n])) return false;
        vector<int> after = sums;
        for (int i = 0; i <= n; i++) after[i] += q[r][i];
        return seen.insert({r, after}).second && go(r + 1, 0, 0, after);
    }
    for (size_t len = 1; len <= 3 && pos + len < d.size(); len++) {
        q[r][c] = (len == 1 ? 0 : q[r][c] * 10) + d[pos + len - 1] - '0';
        if (go(r, c + 1, pos + len, sums)) return true;
    }
    return false;
}

int main() {
    int t;
    cin >> t;
    while (t--) {
        string s;
        cin >> s;
        n = count(s.begin(), s.end(), 'P');
        names.clear();
        digits.clear();
        seen.clear();
        while (cin >> s && s.substr(0, 2) != "TP") {
            size_t k = s.find_first_of("0123456789");
            names.push_back(s.substr(0, k));
            digits.push_back(s.substr(k));
        }
        footer = s;
        go(0, 0, 0, vector<int>(n + 1));
        for (int i = 1; i <= n; i++) cout << "P" << i << " ";
        cout << "Totals\n";
        for (size_t r = 0; r < names.size(); r++) {
            cout << names[r];
            for (int i = 0; i <= n; i++) cout << " " << q[r][i];
            cout << "\n";
        }
        cout << footer << "\n";
    }
}
