#include <bits/stdc++.h>
using namespace std;

int main() {
    int cases;
    cin >> cases;
    while (cases--) {
        int n;
        cin >> n;
        vector<vector<int>> rows(n, vector<int>(n - 1));
        for (auto& row : rows)
            for (int& value : row) cin >> value;

        // Your turn: the input is already read. Find the permutation that gives these rows.
        vector<int> p(n);
        iota(p.begin(), p.end(), 1);

        for (int i = 0; i < n; i++) cout << p[i] << (i + 1 < n ? " " : "\n");
    }
}
