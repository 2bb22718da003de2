/** @type {import("../language.js").Starters} */
export const starters = {
  ecosystem: String.raw`#include <bits/stdc++.h>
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

        // Your turn: let each species eat, and update the populations.

        if (number > 1) cout << "\n";
        cout << "Data Set " << number << ":\n";
        for (auto alive : population) cout << alive << "\n";
    }
}
`,
  permutation: String.raw`#include <bits/stdc++.h>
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

        // Your turn: find the permutation that gives these rows.
        vector<int> p(n);
        iota(p.begin(), p.end(), 1);

        for (int i = 0; i < n; i++) cout << p[i] << (i + 1 < n ? " " : "\n");
    }
}
`,
  report: String.raw`#include <bits/stdc++.h>
using namespace std;

int main() {
    int cases;
    cin >> cases;
    while (cases--) {
        string header, line;
        cin >> header;
        int products = count(header.begin(), header.end(), 'P');
        // One entry for each seller, and a last one for TP.
        vector<string> names, digits;
        while (cin >> line) {
            size_t split = line.find_first_of("0123456789");
            names.push_back(line.substr(0, split));
            digits.push_back(line.substr(split));
            if (names.back() == "TP") break;
        }

        // Your turn: split each line's digits into its quantities and their sum.

        for (int i = 1; i <= products; i++) cout << "P" << i << " ";
        cout << "Totals\n";
        for (size_t i = 0; i < names.size(); i++) cout << names[i] << " " << digits[i] << "\n";
    }
}
`,
};
