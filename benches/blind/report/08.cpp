#include <cctype>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

struct Seller {
    string name;
    vector<vector<int>> rows;
    int use = 0;
};

int N;
string last;
vector<Seller> S;
vector<int> colSum;

bool dfs(size_t i) {
    if (i == S.size()) {
        size_t at = 2;
        for (int v : colSum) {
            string d = to_string(v);
            if (last.compare(at, d.size(), d) != 0) return false;
            at += d.size();
        }
        return at == last.size();
    }
    for (size_t k = 0; k < S[i].rows.size(); k++) {
        S[i].use = k;
        for (int j = 0; j <= N; j++) colSum[j] += S[i].rows[k][j];
        if (dfs(i + 1)) return true;
    }
    return false;
}

void gen(Seller &s, string d, vector<int> row, int total) {
    row.push_back(total);
    if ((int)row.size() > N) {
        if (d == to_string(total)) s.rows.push_back(row);
        return;
    }
    for (size_t w = 1; w < d.size() && w <= (d[0] == '0' ? 1u : 3u); w++) {
        row.back() = stoi(d.substr(0, w));
        gen(s, d.substr(w), row, total + row.back());
    }
}

int main() {
    int reports;
    cin >> reports;
    for (string head; reports-- && cin >> head;) {
        N = head.size() / 2 - 3;
        S.clear();
        while (cin >> last && last.rfind("TP", 0) != 0) {
            Seller s;
            while (isalpha(last[s.name.size()])) s.name += last[s.name.size()];
            gen(s, last.substr(s.name.size()), {}, 0);
            S.push_back(s);
        }
        colSum.assign(N + 1, 0);
        dfs(0);
        S.push_back({"TP", {colSum}, 0});
        for (char c : head) cout << c << (isdigit(c) ? " " : "");
        for (auto &s : S) {
            cout << "\n" << s.name;
            for (int v : s.rows[s.use]) cout << " " << v;
        }
        cout << endl;
    }
}
