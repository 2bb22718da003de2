#include <bits/stdc++.h>
#define rep(i, n) for (int i = 0; i < (int)(n); i++)
using namespace std;
using V = vector<int>;
using VV = vector<V>;

int N;
vector<VV> cand;
VV cur, best;

void gen(const string &s, int p, int w, V v, VV &out) {
    if ((int)v.size() == N) {
        v.push_back(accumulate(v.begin(), v.end(), 0));
        if (s.substr(p) == to_string(v[N])) out.push_back(v);
        return;
    }
    v.push_back(0);
    for (int l = 1; l <= w && p + l < (int)s.size(); l++) {
        v.back() = stoi(s.substr(p, l));
        gen(s, p + l, w, v, out);
        if (s[p] == '0') break;
    }
}

void dfs(int k, V rem) {
    if (*min_element(rem.begin(), rem.end()) < 0) return;
    if (k + 2 == (int)cand.size()) {
        if (!binary_search(cand[k].begin(), cand[k].end(), rem)) return;
        cur[k] = rem;
        if (best.empty() || cur > best) best = cur;
        return;
    }
    for (auto &v : cand[k]) {
        V nx = rem;
        rep(i, N + 1) nx[i] -= v[i];
        cur[k] = v;
        dfs(k + 1, nx);
    }
}

int main() {
    int T;
    cin >> T;
    rep(tc, T) {
        string s;
        cin >> s;
        N = (s.size() - 6) / 2;
        vector<string> nm;
        cand.clear();
        do {
            cin >> s;
            int p = 0;
            while (isalpha(s[p])) p++;
            nm.push_back(s.substr(0, p));
            cand.push_back({});
            gen(s, p, nm.back() == "TP" ? 4 : 3, {}, cand.back());
        } while (nm.back() != "TP");
        best.clear();
        cur.assign(nm.size(), {});
        for (auto &v : cand.back()) cur.back() = v, dfs(0, v);
        rep(i, N) cout << "P" << i + 1 << " ";
        cout << "Totals\n";
        rep(k, nm.size()) {
            cout << nm[k];
            for (int x : best[k]) cout << " " << x;
            cout << "\n";
        }
    }
}
