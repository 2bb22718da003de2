//! A student's page of Markdown: the score, and what to do about it.

use workings::{Failure, Problem};

use super::Grade;
use crate::account::Account;
use crate::excerpt::{self, printable};
use crate::text::pattern;

pub struct Page {
    text: String,
    problem: Problem,
}

impl Page {
    pub fn new(Grade { name, score, groups, note }: &Grade, problem: Problem) -> Self {
        let info = crate::problem::info(problem);
        let (name, score) = (escaped(name), score.unwrap_or(0));
        let mut text = format!("# {name}\n\n{}: **{score} of 100 points**\n\n", info.title);
        text += "| Group | Points | Verdict |\n|---|---|---|\n";
        for (group, rule) in groups.iter().zip(info.groups) {
            let points = match rule.points {
                0 => "-".into(),
                worth => format!("{} of {worth}", group.points),
            };
            text += &format!("| {} | {points} | {} |\n", group.name, group.in_brief());
        }
        if let Some(note) = note {
            text += &format!("\n{}\n", escaped(note));
        }
        Self { text, problem }
    }

    pub fn with_no_failure(self) -> String {
        self.text + "\nThe program passed every test.\n"
    }

    pub fn with_complaint(self, complaint: &str) -> String {
        let complaint = fenced(&excerpt::block(complaint, 60).text);
        format!("{}\n## The program doesn't compile\n\n{complaint}", self.text)
    }

    /// `failure` is what a hunt made of the failed `test`.
    pub fn with_failure(
        mut self,
        test: &str,
        seed: u32,
        failure: &Failure,
        diagnosis: Option<String>,
    ) -> String {
        let Account { exhibits, verdict } = Account::of(failure, self.problem);
        let follow_up = if failure.growth.is_some() {
            "The program was then timed on inputs of growing size."
        } else {
            "Below is the smallest input found on which the program fails in the same way."
        };
        self.text += &format!(
            "\n## What went wrong\n\nThe first test to fail was `{test}`, which \
             `workings generate {} --seed {seed} --suite tests` writes. {follow_up}\n\n{}",
            self.problem,
            fenced(&verdict),
        );
        if let Some(diagnosis) = diagnosis {
            self.text += &format!("\n### In the program\n\n{}", fenced(&diagnosis));
        }
        for (title, block) in exhibits {
            let cut = if block.is_whole { "" } else { " (cut short)" };
            let body =
                if block.text.is_empty() { "Nothing.\n".into() } else { fenced(&block.text) };
            self.text += &format!("\n### {title}{cut}\n\n{body}");
        }
        self.text
    }
}

/// Somebody's words, with nothing in them that Markdown would act on.
fn escaped(text: &str) -> String {
    pattern!(r"[\\`*_\[\]<>&|~#$!+=]|^-").replace_all(&printable(text), r"\$0").into()
}

/// The fence is longer than any run of backticks in `text`, so that `text` can't close it.
fn fenced(text: &str) -> String {
    let longest = text.split(|character| character != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(longest.max(2) + 1);
    format!("{fence}\n{}\n{fence}\n", text.strip_suffix('\n').unwrap_or(text))
}
