#include <iostream>
using namespace std;

int n;
int alive[105];
int need[105];

bool enough(int who, int mid) {
    for (int j = 0; j < who; j++) {
        if (mid * need[j] > alive[j]) {
            return false;
        }
    }
    return true;
}

int main() {
    ios::sync_with_stdio(false);
    int t;
    cin >> t;
    for (int tc = 1; tc <= t; tc++) {
        cin >> n;
        for (int i = 0; i < n; i++) {
            cin >> alive[i];
            for (int j = 0; j < i; j++) cin >> need[j];
            int lo = 0, hi = alive[i];
            while (lo < hi) {
                int mid = lo + (hi - lo + 1) / 2;
                if (enough(i, mid)) lo = mid;
                else hi = mid - 1;
            }
            alive[i] = lo;
            for (int j = 0; j < i; j++) alive[j] -= lo * need[j];
        }
        cout << "Data Set " << tc << ":\n";
        for (int i = 0; i < n; i++) cout << alive[i] << "\n";
        cout << "\n";
    }
    return 0;
}
