#include <bits/stdc++.h>
using namespace std;
typedef long long ll;

ll alive[105], need[105][105];

int main() {
    int T;
    cin >> T;
    for (int t = 1; t <= T; t++) {
        int n;
        cin >> n;
        for (int i = 1; i <= n; i++) {
            cin >> alive[i];
            for (int j = 1; j < i; j++) cin >> need[i][j];
        }
        for (int i = 2; i <= n; i++) {
            ll lo = 0, hi = alive[i];
            while (lo < hi) {
                ll mid = (lo + hi + 1) / 2;
                bool enough = true;
                for (int j = 1; j < i; j++)
                    if (mid * need[i][j] > alive[j]) enough = false;
                if (enough) lo = mid;
                else hi = mid - 1;
            }
            alive[i] = lo;
            for (int j = 1; j < i; j++) alive[j] -= lo * need[i][j];
        }
        cout << "Data Set " << t << ":\n";
        for (int i = 1; i <= n; i++) cout << alive[i] << "\n";
        cout << "\n";
    }
}
