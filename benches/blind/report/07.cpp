#include <bits/stdc++.h>
using namespace std;

class Report {
    int n = 0;
    vector<string> who;
    vector<vector<vector<int>>> ways;
    vector<vector<int>> picked;
    vector<int> column;
    set<pair<size_t, vector<int>>> tried;
    string bottom;

    void expand(const string& s, vector<int> row, int total) {
        if ((int)row.size() == n) {
            row.push_back(total);
            if (s == to_string(total)) ways.back().push_back(row);
            return;
        }
        row.push_back(0);
        for (size_t i = 0; i < 3 && i < s.size(); ++i) {
            row.back() = row.back() * 10 + (s[i] - '0');
            expand(s.substr(i + 1), row, total + row.back());
            if (s[0] == '0') break;
        }
    }

    bool place(size_t k) {
        if (k == who.size()) {
            string text = "TP";
            for (int v : column) text += to_string(v);
            return text == bottom;
        }
        if (!tried.insert({k, column}).second) return false;
        for (const auto& row : ways[k]) {
            for (int c = 0; c <= n; ++c) column[c] += row[c];
            picked.push_back(row);
            if (place(k + 1)) return true;
            picked.pop_back();
        }
        return false;
    }

public:
    void process() {
        cin >> bottom;
        n = bottom.find('T') / 2;
        while (cin >> bottom && bottom.compare(0, 2, "TP") != 0) {
            size_t cut = bottom.find_first_of("0123456789");
            who.push_back(bottom.substr(0, cut));
            ways.emplace_back();
            expand(bottom.substr(cut), {}, 0);
        }
        column.assign(n + 1, 0);
        place(0);
        picked.push_back(column);
        for (int c = 1; c <= n; ++c) cout << 'P' << c << ' ';
        cout << "Totals" << endl;
        for (size_t k = 0; k < picked.size(); ++k) {
            cout << (k < who.size() ? who[k] : "TP");
            for (int v : picked[k]) cout << ' ' << v;
            cout << endl;
        }
    }
};

int main() {
    int count;
    cin >> count;
    while (count--) Report().process();
}
