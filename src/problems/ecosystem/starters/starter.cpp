#include <bits/stdc++.h>
using namespace std;

int main() {
    int cases;
    cin >> cases;
    for (int number = 1; number <= cases; number++) {
        int n;
        cin >> n;
        vector<unsigned long long> population(n);
        // One member of species i must eat diet[i][j] members of species j.
        vector<vector<unsigned long long>> diet(n);
        for (int i = 0; i < n; i++) {
            cin >> population[i];
            diet[i].resize(i);
            for (auto& need : diet[i]) cin >> need;
        }

        // Your turn: the input is already read. Let each species eat, and update the populations.

        if (number > 1) cout << "\n";
        cout << "Data Set " << number << ":\n";
        for (auto alive : population) cout << alive << "\n";
    }
}
