#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

typedef vector<int> Row;

bool generates(const Row& secret, const vector<Row>& sorted)
{
    vector<Row> mine;
    for (int removed : secret)
    {
        Row row;
        for (int value : secret)
        {
            if (value < removed) row.push_back(value);
            if (value > removed) row.push_back(value - 1);
        }
        if (!binary_search(sorted.begin(), sorted.end(), row)) return false;
        mine.push_back(row);
    }
    sort(mine.begin(), mine.end());
    return mine == sorted;
}

Row findSecret(vector<Row> rows)
{
    int endings[] = {rows[0].back(), rows[0].back() + 1, rows[1].back(), rows[1].back() + 1};
    sort(rows.begin(), rows.end());
    size_t i = 0;
    while (i < rows.size())
    {
        if (i > 0 && rows[i] == rows[i - 1])
        {
            continue;
        }
        for (int ending : endings)
        {
            Row secret = rows[i];
            for (int& value : secret)
                if (value >= ending) value++;
            secret.push_back(ending);
            if (generates(secret, rows)) return secret;
        }
        i++;
    }
    return Row();
}

int main()
{
    ios::sync_with_stdio(false);
    int cases;
    cin >> cases;
    for (int c = 0; c < cases; c++)
    {
        int n;
        cin >> n;
        vector<Row> rows(n, Row(n - 1));
        for (Row& row : rows)
            for (int& value : row) cin >> value;
        Row secret = findSecret(rows);
        for (int i = 0; i < n; i++)
            cout << secret[i] << (i + 1 < n ? ' ' : '\n');
    }
    return 0;
}
