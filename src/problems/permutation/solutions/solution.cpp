// Put each value back into each place of one row. Nearly every such candidate fails on its first
// deletions, so with an early exit the n^2 candidates take about n^3 steps.
#include <iostream>
#include <string>
#include <unordered_map>
#include <utility>
using namespace std;

// A string of 16-bit numbers can be a hash map's key, which a vector can't.
using Row = u16string;
using Counts = unordered_map<Row, int>;

Row without(Row p, int place) {
    char16_t gone = p[place];
    p.erase(place, 1);
    for (char16_t& x : p) x -= x > gone;
    return p;
}

bool fits(const Row& p, const Counts& rows) {
    Counts used;
    for (size_t place = 0; place < p.size(); place++) {
        auto row = rows.find(without(p, place));
        // The early exit: the input lacks this row, or has no copy of it left.
        if (row == rows.end() || ++used[row->first] > row->second) return false;
    }
    return true;
}

Row rebuild(const Row& base, const Counts& rows) {
    int n = base.size() + 1;
    for (char16_t value = 1; value <= n; value++) {
        Row p(1, value);
        for (char16_t x : base) p.push_back(x + (x >= value));
        for (int place = 0; place < n; place++) {
            // Each swap moves the new value one place to the right.
            if (place > 0) swap(p[place - 1], p[place]);
            if (fits(p, rows)) return p;
        }
    }
    return {};
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int cases;
    cin >> cases;
    while (cases--) {
        int n;
        cin >> n;
        Counts rows;
        Row row(n - 1, 0);
        for (int i = 0; i < n; i++) {
            for (char16_t& x : row) {
                int number;
                cin >> number;
                x = number;
            }
            rows[row]++;
        }
        Row p = rebuild(row, rows);
        for (int i = 0; i < n; i++) cout << int(p[i]) << (i + 1 < n ? " " : "\n");
    }
}
