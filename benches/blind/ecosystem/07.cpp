#include <iostream>
#include <vector>

struct Species {
    long long count;
    std::vector<long long> diet;
};

std::vector<Species> chain;

bool feed(const Species& s, long long members) {
    for (size_t j = 0; j < s.diet.size(); ++j) {
        if (chain[j].count < s.diet[j] * members) {
            return false;
        }
    }
    for (size_t j = 0; j < s.diet.size(); ++j) {
        chain[j].count -= s.diet[j] * members;
    }
    return true;
}

int main() {
    std::ios_base::sync_with_stdio(false);
    int sets;
    std::cin >> sets;
    for (int x = 1; x <= sets; ++x) {
        int n;
        std::cin >> n;
        chain.assign(n, Species());
        for (int i = 0; i < n; ++i) {
            std::cin >> chain[i].count;
            chain[i].diet.resize(i);
            for (int j = 0; j < i; ++j) {
                std::cin >> chain[i].diet[j];
            }
        }
        for (Species& s : chain) {
            long long full = 0;
            while (full < s.count && feed(s, 1)) {
                ++full;
            }
            s.count = full;
        }
        std::cout << "Data Set " << x << ":\n";
        for (const Species& s : chain) {
            std::cout << s.count << '\n';
        }
        std::cout << '\n';
    }
}
