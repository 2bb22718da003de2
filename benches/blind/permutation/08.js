var input = require("fs").readFileSync(0, "utf8").split(/\s+/).map(Number);
var idx = 0;

function isAnswer(perm, rows) {
    var n = perm.length;
    var used = new Array(n).fill(false);
    for (var skip = n - 1; skip >= 0; skip--) {
        var row = [];
        for (var i = 0; i < n; i++) {
            if (i == skip) continue;
            row.push(perm[i] > perm[skip] ? perm[i] - 1 : perm[i]);
        }
        var match = -1;
        for (var r = 0; r < n && match < 0; r++) {
            if (used[r]) continue;
            var k = 0;
            while (k < n - 1 && rows[r][k] == row[k]) k++;
            if (k == n - 1) match = r;
        }
        if (match < 0) return false;
        used[match] = true;
    }
    return true;
}

function findPerm(n, rows) {
    var starts = new Array(n + 1).fill(0);
    for (var i = 0; i < n; i++) starts[rows[i][0]]++;
    for (var v = 1; v < n; v++) {
        if (starts[v - 1] < v - 1 || starts[v] < n - v) continue;
        for (var r = 0; r < n; r++) {
            var perm = [v];
            for (var j = 0; j < n - 1; j++) {
                perm.push(rows[r][j] < v ? rows[r][j] : rows[r][j] + 1);
            }
            if (isAnswer(perm, rows)) return perm;
        }
    }
    return [];
}

var t = input[idx++];
while (t--) {
    var n = input[idx++];
    var rows = [];
    for (var i = 0; i < n; i++) {
        rows.push(input.slice(idx, idx + n - 1));
        idx += n - 1;
    }
    console.log(findPerm(n, rows).join(" "));
}
