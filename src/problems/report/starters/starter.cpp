#include <bits/stdc++.h>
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

        // Your turn: the input is already read. Split each line into quantities and their sum.

        for (int i = 1; i <= products; i++) cout << "P" << i << " ";
        cout << "Totals\n";
        for (size_t i = 0; i < names.size(); i++) cout << names[i] << " " << digits[i] << "\n";
    }
}
