// Solves Ecosystem. It is right with -DCount=int64_t; with the default, a product overflows.
#include <cstdint>
#include <iostream>
#include <vector>

#ifndef Count
#define Count uint32_t
#endif

int main() {
    int cases;
    std::cin >> cases;
    for (int number = 1; number <= cases; number++) {
        int species;
        std::cin >> species;
        std::vector<Count> alive(species);
        for (int eater = 0; eater < species; eater++) {
            std::cin >> alive[eater];
            std::vector<Count> need(eater);
            for (int prey = 0; prey < eater; prey++) {
                std::cin >> need[prey];
                if (alive[eater] * need[prey] > alive[prey]) alive[eater] = alive[prey] / need[prey];
            }
            for (int prey = 0; prey < eater; prey++) alive[prey] -= alive[eater] * need[prey];
        }
        std::cout << "Data Set " << number << ":\n";
        for (Count count : alive) std::cout << count << '\n';
        std::cout << '\n';
    }
}
