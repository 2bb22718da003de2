#include <stdio.h>
#include <string.h>

#define MAX_LINES 100
#define MAX_LENGTH 1000

// One entry for each seller, and a last one for TP.
char names[MAX_LINES][MAX_LENGTH], digits[MAX_LINES][MAX_LENGTH];

int main(void) {
    int cases;
    scanf("%d", &cases);
    while (cases--) {
        char header[MAX_LENGTH];
        scanf("%s", header);
        int products = 0, lines = 0;
        for (char *letter = header; *letter; letter++) products += *letter == 'P';
        while (scanf(" %[^0-9]%s", names[lines], digits[lines]) == 2) {
            if (strcmp(names[lines++], "TP") == 0) break;
        }

        // Your turn: the input is already read. Split each line into quantities and their sum.

        for (int i = 1; i <= products; i++) printf("P%d ", i);
        printf("Totals\n");
        for (int i = 0; i < lines; i++) printf("%s %s\n", names[i], digits[i]);
    }
}
