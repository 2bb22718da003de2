#include <bits/stdc++.h>
using namespace std;

int n, m, cell[5][6], column[6];
string name[5], digits[5], last;

bool go(int r, int c, int pos, int sum) {
    if (r == m) {
        string all;
        for (int j = 0; j <= n; j++) all += to_string(column[j]);
        return all == last;
    }
    if (c == n) {
        if (digits[r].substr(pos) != to_string(sum)) return false;
        cell[r][n] = sum;
        column[n] += sum;
        if (go(r + 1, 0, 0, 0)) return true;
        column[n] -= sum;
        return false;
    }
    int value = 0;
    for (int len = 1; len <= 3 && pos + len < (int)digits[r].size(); len++) {
        value = value * 10 + digits[r][pos + len - 1] - '0';
        cell[r][c] = value;
        column[c] += value;
        if (go(r, c + 1, pos + len, sum + value)) return true;
        column[c] -= value;
        if (value == 0) break;
    }
    return false;
}

int main() {
    int t;
    cin >> t;
    while (t--) {
        string line;
        cin >> line;
        n = count(line.begin(), line.end(), 'P');
        m = 0;
        while (cin >> line && line.substr(0, 2) != "TP") {
            int k = line.find_first_of("0123456789");
            name[m] = line.substr(0, k);
            digits[m] = line.substr(k);
            m++;
        }
        last = line.substr(2);
        memset(column, 0, sizeof column);
        go(0, 0, 0, 0);
        for (int j = 1; j <= n; j++) cout << "P" << j << " ";
        cout << "Totals\n";
        for (int i = 0; i < m; i++) {
            cout << name[i];
            for (int j = 0; j <= n; j++) cout << " " << cell[i][j];
            cout << "\n";
        }
        cout << "TP";
        for (int j = 0; j <= n; j++) cout << " " << column[j];
        cout << "\n";
    }
}
