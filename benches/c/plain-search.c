// The baseline for Report, as a contestant would write it: a depth-first search that splits a row
// again on each visit and compares the TP line only at the leaves. It trusts its input to be
// within the contest limits. Shorter numbers are tried first, so its answer is the smallest.
#include <ctype.h>
#include <stdio.h>
#include <string.h>

enum { MOST_PRODUCTS = 5, MOST_SELLERS = 4 };

// The sellers, then the TP line. A row's numbers end with its total.
static struct {
    char text[64];
    const char *digits, *end;
    int numbers[MOST_PRODUCTS + 1];
} rows[MOST_SELLERS + 1];
static int products, sellers;

// Whether the text from start to *end finishes with number. Moves *end back over it.
static int strip(const char *start, const char **end, int number) {
    do {
        if (*end == start || *--*end != '0' + number % 10) return 0;
        number /= 10;
    } while (number > 0);
    return 1;
}

static int totals_match(void) {
    const char *end = rows[sellers].end;
    for (int column = products; column >= 0; column--) {
        int sum = 0;
        for (int row = 0; row < sellers; row++) sum += rows[row].numbers[column];
        if (!strip(rows[sellers].digits, &end, sum)) return 0;
        rows[sellers].numbers[column] = sum;
    }
    return end == rows[sellers].digits;
}

static int search(int row, int column, const char *at, int sum) {
    if (row == sellers) return totals_match();
    const char *end = rows[row].end;
    if (column == products) {
        if (!strip(at, &end, sum) || end != at) return 0;
        rows[row].numbers[column] = sum;
        return search(row + 1, 0, rows[row + 1].digits, 0);
    }
    int number = 0;
    for (int length = 1; length <= 3 && at + length < end; length++) {
        number = 10 * number + (at[length - 1] - '0');
        rows[row].numbers[column] = number;
        if (search(row, column + 1, at + length, sum + number)) return 1;
        if (number == 0) break;
    }
    return 0;
}

static int read_report(void) {
    char header[64];
    if (scanf("%63s", header) != 1) return 0;
    products = (strlen(header) - strlen("Totals")) / 2;
    for (sellers = 0; sellers <= MOST_SELLERS; sellers++) {
        const char *text = rows[sellers].text, *digits = text;
        if (scanf("%63s", rows[sellers].text) != 1) return 0;
        while (isalpha(*digits)) digits++;
        rows[sellers].digits = digits;
        rows[sellers].end = text + strlen(text);
        if (strncmp(text, "TP", 2) == 0) return 1;
    }
    return 0;
}

static void print_report(void) {
    for (int product = 1; product <= products; product++) printf("P%d ", product);
    puts("Totals");
    for (int row = 0; row <= sellers; row++) {
        printf("%.*s", (int)(rows[row].digits - rows[row].text), rows[row].text);
        for (int column = 0; column <= products; column++) printf(" %d", rows[row].numbers[column]);
        putchar('\n');
    }
}

int main(void) {
    int reports;
    if (scanf("%d", &reports) != 1) return 1;
    while (reports-- > 0) {
        if (!read_report() || !search(0, 0, rows[0].digits, 0)) return 1;
        print_report();
    }
    return 0;
}
