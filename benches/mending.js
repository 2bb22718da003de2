// How often, and how soon after the verdict, the line of a slip is named: in the command and the page.

import { spawn } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { slips } from "../tests/students/index.js";
import { printTable, quantile, rounded } from "./figures.js";
import { WORKINGS } from "./processes.js";
import { closeSite, openEditor, write } from "./site.js";

/** @import { Student } from "../tests/students/index.js" */
/** @typedef {{ line: number, seconds: number }} Found The first line named, or NaN. */

const LANGUAGES = { c: "C", cpp: "C++", py: "Python", js: "JavaScript", java: "Java", rs: "Rust" };
const IN_PAGE = ["c", "cpp", "py", "js"];
const NAMED = /A change to line (\d+)/;

const folder = mkdtempSync(join(tmpdir(), "workings-slips-"));

/**
 * @param {Student} student
 * @returns {Promise<Found>}
 */
async function byCommand({ program, problem, source }) {
  const path = join(folder, program);
  writeFileSync(path, source);
  let [printed, start] = ["", 0];
  for await (const chunk of spawn(WORKINGS, ["hunt", problem, path]).stdout) {
    printed += chunk;
    start ||= performance.now();
  }
  return { line: Number(NAMED.exec(printed)?.[1]), seconds: (performance.now() - start) / 1000 };
}

/**
 * @param {import("@playwright/test").Page} page
 * @param {Student} student
 * @returns {Promise<Found>}
 */
async function inPage(page, { problem, source }) {
  await page.getByRole("tab", { name: problem }).click();
  await write(page, source);
  await page.getByRole("button", { name: "Find a failing input" }).click();
  const result = page.locator(".result:not(.stale)");
  await result.getByText(/Found after|No failing input|Can't be judged/).waitFor();
  const start = performance.now();
  const isOver = () =>
    document.querySelector(".result")?.textContent.includes("A change to line") ||
    !document.querySelector(".status");
  await page.waitForFunction(isOver, null, { polling: 50 });
  const line = Number(NAMED.exec((await result.textContent()) ?? "")?.[1]);
  return { line, seconds: (performance.now() - start) / 1000 };
}

/**
 * @param {Student[]} students
 * @param {(student: Student) => Promise<Found>} search
 */
async function tally(students, search) {
  /** @type {number[]} */
  const times = [];
  let wrong = 0;
  for (const student of students) {
    const { line, seconds } = await search(student);
    if (line === student.line) times.push(seconds);
    else if (line) wrong++;
  }
  const [median, worst] = [0.5, 1].map((fraction) => rounded(quantile(times, fraction) ?? NaN));
  const others = wrong > 0 ? `, and ${wrong} another line` : "";
  return [`${times.length} of ${students.length}${others}`, `${median} s, at most ${worst} s`];
}

try {
  const rows = [];
  for (const [extension, language] of Object.entries(LANGUAGES)) {
    const students = slips.filter((it) => it.extension === extension);
    const row = [language, ...(await tally(students, byCommand))];
    if (IN_PAGE.includes(extension)) {
      const page = await openEditor("Ecosystem", language);
      row.push(...(await tally(students, (student) => inPage(page, student))));
      await page.close();
    }
    rows.push(row);
  }
  printTable(["Language", "Named first, command", "Time", "Named first, page", "Time"], rows);
} finally {
  rmSync(folder, { recursive: true });
  await closeSite();
}
