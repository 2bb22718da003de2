//! Sets somebody's words, inputs and outputs in Markdown, where they stay text.

use crate::excerpt::{self, printable};
use crate::text::pattern;

/// The most lines that stand open, which is about what fits on a slide.
const LINES: usize = 24;

/// Words for a line of text, with nothing in them that Markdown would act on.
pub fn escaped(text: &str) -> String {
    let text = printable(text);
    let text = pattern!(r"[\\`*_\[\]<>&|~#$]|^[-+=]").replace_all(text.trim(), r"\$0");
    // A number and a stop would start a list.
    pattern!(r"^(\d+)([.)](\s|$))").replace(&text, r"$1\$2").into()
}

/// The fence is longer than any run of backticks in `text`, so that `text` can't close it.
pub fn fenced(text: &str) -> String {
    let longest = text.split(|character| character != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(longest.max(2) + 1);
    format!("{fence}\n{}\n{fence}\n", text.strip_suffix('\n').unwrap_or(text))
}

/// All of `text`, so that an input can be run. A long one is folded.
pub fn whole(text: &str) -> String {
    match text.lines().count() {
        ..=LINES => fenced(text),
        lines => folded(&format!("Show all {lines} lines"), text),
    }
}

pub fn folded(title: &str, text: &str) -> String {
    format!("<details><summary>{title}</summary>\n\n{}\n</details>\n", fenced(text))
}

/// The right output beside a program's. Of long ones, the lines around the first that differs.
pub fn outputs(right: &str, given: &str) -> String {
    let same = right.lines().zip(given.lines()).take_while(|(it, its)| *it == its.trim_end());
    let skipped = Some(same.count()).filter(|&same| same >= LINES).map_or(0, |it| it - LINES / 2);
    let column = |title: &str, text: &str| {
        let lines: Vec<_> = text.lines().skip(skipped).collect();
        let shown = excerpt::block(&lines[..lines.len().min(LINES)].join("\n"), LINES);
        let shown = if text.trim().is_empty() { "(nothing)" } else { &shown };
        let (before, after) = ((skipped > 0).then_some("…"), (lines.len() > LINES).then_some("…"));
        let all = [title, ""].into_iter().chain(before).chain(shown.lines()).chain(after);
        all.map(String::from).collect::<Vec<_>>()
    };
    let (left, right) = (column("Right output", right), column("The program's output", given));
    let cell = |column: &[String], at: usize| column.get(at).cloned().unwrap_or_default();
    let row = |at| vec![cell(&left, at), format!("| {}", cell(&right, at))];
    fenced(&excerpt::columns((0..left.len().max(right.len())).map(row).collect()))
}

#[test]
fn long_outputs_are_shown_where_they_differ() {
    let numbers = |wrong| (1..=99).map(move |it| format!("{}\n", if it == wrong { 0 } else { it }));
    let shown = outputs(&numbers(0).collect::<String>(), &numbers(60).collect::<String>());
    assert!(shown.contains("\n59            | 59\n60            | 0\n") && !shown.contains("\n1 "));
}
