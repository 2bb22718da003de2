// Split every line once. Then choose a split for each seller, smallest first, and drop a choice as
// soon as the sellers still to come can't make the columns reach any split of the TP line.
#include <algorithm>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

using Row = vector<int>;  // A line's quantities, and last their total.

int products;
vector<vector<Row>> splits;  // Each seller's splits, in ascending order.
vector<Row> least, most;     // What the sellers from each one on can add to each column.
vector<Row> chosen;

// Adds to `found` each way to finish `row` from `digits`. Shorter numbers are smaller, so go first.
void split(const string& digits, int largest, Row row, int total, vector<Row>& found) {
    if (int(row.size()) == products) {
        row.push_back(total);
        if (digits == to_string(total)) found.push_back(row);
        return;
    }
    row.push_back(0);
    for (size_t length = 1; length < digits.size(); length++) {
        row.back() = row.back() * 10 + (digits[length - 1] - '0');
        if (row.back() > largest) break;
        split(digits.substr(length), largest, row, total + row.back(), found);
        if (row.back() == 0) break;  // A longer number would have a leading zero.
    }
}

// `gaps` holds what the columns still lack, for each split of TP that can still be reached.
bool choose(size_t seller, const vector<Row>& gaps) {
    if (seller == splits.size()) return true;
    for (const Row& row : splits[seller]) {
        vector<Row> left;
        for (Row gap : gaps) {
            bool reachable = true;
            for (int j = 0; j <= products; j++) {
                gap[j] -= row[j];
                reachable &= least[seller + 1][j] <= gap[j] && gap[j] <= most[seller + 1][j];
            }
            if (reachable) left.push_back(gap);
        }
        chosen[seller] = row;
        if (!left.empty() && choose(seller + 1, left)) return true;
    }
    return false;
}

int main() {
    int cases;
    cin >> cases;
    while (cases--) {
        string header, line;
        cin >> header;
        products = count(header.begin(), header.end(), 'P');
        vector<string> names;
        vector<Row> targets;
        splits.clear();
        while (targets.empty() && cin >> line) {
            size_t start = line.find_first_of("0123456789");
            names.push_back(line.substr(0, start));
            string digits = line.substr(start);
            if (names.back() == "TP") split(digits, 999 * splits.size(), {}, 0, targets);
            else split(digits, 999, {}, 0, splits.emplace_back());
        }

        int sellers = splits.size();
        least = most = chosen = vector<Row>(sellers + 1, Row(products + 1));
        for (int i = sellers - 1; i >= 0; i--) {
            for (int j = 0; j <= products; j++) {
                Row column;
                for (const Row& row : splits[i]) column.push_back(row[j]);
                least[i][j] = least[i + 1][j] + *min_element(column.begin(), column.end());
                most[i][j] = most[i + 1][j] + *max_element(column.begin(), column.end());
            }
        }
        choose(0, targets);

        for (int j = 1; j <= products; j++) cout << "P" << j << " ";
        cout << "Totals\n";
        for (int i = 0; i <= sellers; i++) {
            cout << names[i];
            for (int j = 0; j <= products; j++) {
                cout << " " << chosen[i][j];
                // The row after the sellers' gathers the sums, for the TP line.
                if (i < sellers) chosen[sellers][j] += chosen[i][j];
            }
            cout << "\n";
        }
    }
}
