// `workings grade` on a class of 15, of whom a third are right but too slow.

import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { against, printTable, rounded } from "./figures.js";
import { WORKINGS } from "./processes.js";

const TARGET_SECONDS = 180;
const TARGET_WITH_FEEDBACK = 90;

/** @param {string} extension */
const solution = (extension) =>
  readFileSync(`src/problems/permutation/solutions/solution.${extension}`, "utf8");

/** The ten who are not in benches/class. */
const OTHERS = {
  "right-1.cpp": solution("cpp"),
  "right-2.cpp": solution("cpp"),
  "right-3.cpp": solution("cpp"),
  "right-4.py": solution("py"),
  "right-5.py": solution("py"),
  "wrong.py": "for _ in range(int(input())):\n    print(1, 2, 3)\n",
  "crash.cpp": "#include <bits/stdc++.h>\nint main() { return std::vector<int>(3).at(3); }\n",
  "typo.cpp": "#include <bits/stdc++.h>\nint main() { cout << 1; }\n",
  "loop.c": "int main(void) { for (;;); }\n",
  "flood.js": "for (;;) require('fs').writeSync(1, '1 2 3\\n');\n",
};

/** @param {string[]} args */
function grade(args) {
  const start = performance.now();
  const json = execFileSync(WORKINGS, ["grade", "permutation", "--json", ...args], {
    encoding: "utf8",
    stdio: "pipe",
  });
  const seconds = (performance.now() - start) / 1000;
  /** @type {{ score: number }[]} */
  const grades = JSON.parse(json);
  const scores = grades.map(({ score }) => score).sort((a, b) => b - a);
  return { seconds, scores: scores.join(", ") };
}

/** @param {number} seconds */
const show = (seconds) => `${rounded(seconds)} s`;

const folder = mkdtempSync(join(tmpdir(), "workings-class-"));
try {
  cpSync("benches/class", folder, { recursive: true });
  for (const [name, code] of Object.entries(OTHERS)) writeFileSync(join(folder, name), code);
  const plain = grade([folder]);
  const withFeedback = grade([
    folder,
    "--feedback",
    join(folder, "notes"),
    "--summary",
    join(folder, "class.md"),
  ]);
  printTable(
    ["15 submissions to Permutation", "Time", "Scores"],
    [
      ["`grade`", against(plain.seconds, TARGET_SECONDS, show), plain.scores],
      [
        "With feedback and a summary",
        against(withFeedback.seconds, TARGET_WITH_FEEDBACK, show),
        withFeedback.scores,
      ],
    ],
  );
} finally {
  rmSync(folder, { recursive: true });
}
