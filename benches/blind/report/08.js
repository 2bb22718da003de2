const fs = require("fs");

const queue = fs.readFileSync(0, "utf-8").split("\n").map(s => s.trim()).reverse();

function parseLine(text) {
    const name = /^[A-Za-z][a-z]*/.exec(text)[0];
    return { name, digits: text.substring(name.length) };
}

function* candidates(digits, count, prefix, total) {
    if (count === 0) {
        if (digits === `${total}`) yield prefix.concat(total);
        return;
    }
    const longest = digits[0] === "0" ? 1 : 3;
    for (let size = 1; size <= longest && size < digits.length; size++) {
        const value = +digits.substring(0, size);
        yield* candidates(digits.substring(size), count - 1, prefix.concat(value), total + value);
    }
}

function recover() {
    const n = queue.pop().split("P").length - 1;
    const people = [];
    let text;
    while (!(text = queue.pop()).startsWith("TP")) {
        const { name, digits } = parseLine(text);
        people.push({ name, rows: [...candidates(digits, n, [], 0)], done: new Set() });
    }
    const lines = [];
    function dfs(i, acc) {
        if (i === people.length) {
            lines[i] = "TP " + acc.join(" ");
            return "TP" + acc.join("") === text;
        }
        const { name, rows, done } = people[i];
        if (done.has(acc.join())) return false;
        done.add(acc.join());
        return rows.some(row => {
            if (i === people.length - 1 && !text.startsWith(`${acc[0] + row[0]}${acc[1] + row[1]}`, 2)) {
                return false;
            }
            if (!dfs(i + 1, acc.map((x, c) => x + row[c]))) return false;
            lines[i] = name + " " + row.join(" ");
            return true;
        });
    }
    dfs(0, new Array(n + 1).fill(0));
    const titles = Array.from({ length: n }, (_, c) => "P" + (c + 1));
    return titles.join(" ") + " Totals\n" + lines.join("\n");
}

const output = [];
for (let left = +queue.pop(); left > 0; left--) {
    output.push(recover());
}
console.log(output.join("\n\n"));
