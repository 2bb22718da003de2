#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

long long col[310];
int N;

bool extend(vector<int>& p) {
    vector<bool> used(N + 1);
    for (int j = 0; j + 1 < N; j++) {
        used[p[j]] = true;
        long long rest = col[j] - 1LL * (N - 1 - j) * p[j];
        for (int v = 1; v < p[j]; v++) rest += !used[v];
        int below = 0;
        for (int v = 1; v <= N; v++) {
            if (used[v]) below++;
            else if ((j + 1) * v - below == rest) p.push_back(v);
        }
        if ((int)p.size() != j + 2) return false;
    }
    return true;
}

int main() {
    cin.tie(nullptr)->sync_with_stdio(false);
    int T;
    cin >> T;
    for (int q = 0; q < T; q++) {
        cin >> N;
        vector<vector<int>> given(N, vector<int>(N - 1));
        for (int i = 0; i < N; i++) {
            for (int j = 0; j < N - 1; j++) {
                cin >> given[i][j];
                col[j] += given[i][j];
            }
        }
        sort(given.begin(), given.end());
        for (int s = 1; s <= N; s++) {
            vector<int> p(1, s);
            if (!extend(p)) continue;
            vector<vector<int>> mine(N);
            for (int i = 0; i < N; i++)
                for (int x : p)
                    if (x != p[i]) mine[i].push_back(x > p[i] ? x - 1 : x);
            sort(mine.begin(), mine.end());
            if (mine != given) continue;
            for (int x : p) cout << x << " ";
            break;
        }
        cout << endl;
    }
    return 0;
}
