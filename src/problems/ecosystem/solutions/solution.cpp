// The scarcest prey decides how many members eat, so one division per prey is enough.
#include <algorithm>
#include <cstdint>
#include <iostream>
#include <vector>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int cases;
    cin >> cases;
    for (int number = 1; number <= cases; number++) {
        int n;
        cin >> n;
        vector<uint64_t> alive(n), need(n);
        for (int species = 0; species < n; species++) {
            uint64_t eaters;
            cin >> eaters;
            for (int prey = 0; prey < species; prey++) {
                cin >> need[prey];
                // Dividing is safe where comparing eaters * need with the stock could overflow.
                if (need[prey] > 0) eaters = min(eaters, alive[prey] / need[prey]);
            }
            // Nothing is taken until the whole diet is known, since those that starve eat nothing.
            for (int prey = 0; prey < species; prey++) alive[prey] -= eaters * need[prey];
            alive[species] = eaters;
        }
        if (number > 1) cout << "\n";
        cout << "Data Set " << number << ":\n";
        for (uint64_t count : alive) cout << count << "\n";
    }
}
