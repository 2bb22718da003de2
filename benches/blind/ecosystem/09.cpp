#include <cstdio>
#include <vector>

struct Species {
    long long size;
    std::vector<long long> eats;
};

static long long portions(const std::vector<Species>& all, int me) {
    long long best = all[me].size;
    for (int p = 0; p < me; p++) {
        if (all[me].eats[p] == 0)
            break;
        long long q = all[p].size / all[me].eats[p];
        if (q < best)
            best = q;
    }
    return best;
}

int main() {
    int sets;
    std::scanf("%d", &sets);
    for (int s = 0; s < sets; s++) {
        int n;
        std::scanf("%d", &n);
        std::vector<Species> all(n);
        for (int i = 0; i < n; i++) {
            std::scanf("%lld", &all[i].size);
            all[i].eats.resize(i);
            for (auto& e : all[i].eats)
                std::scanf("%lld", &e);
            all[i].size = portions(all, i);
            for (int p = 0; p < i; p++)
                all[p].size -= all[i].size * all[i].eats[p];
        }
        std::printf("Data Set %d:\n", s + 1);
        for (const auto& sp : all)
            std::printf("%lld\n", sp.size);
        std::printf("\n");
    }
}
