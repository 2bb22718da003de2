//! A student's page of Markdown: the score, and what to do about it.

use workings::{Diagnosis, Failure, Problem};

use super::markdown::{escaped, fenced};
use super::marks::{Grade, GroupGrade};
use crate::account::Account;
use crate::excerpt::{self, Block};
use crate::program::Checked;
use crate::{diagnose, mend};

/// Every note says this, and so does the summary.
pub const SIGNATURE: &str = concat!("by Workings ", env!("CARGO_PKG_VERSION"));

/// All that was found out about a program that failed a test.
pub struct Findings {
    pub failure: Failure,
    pub diagnosis: Option<Diagnosis>,
    pub checked: Checked,
    pub mended: Option<mend::Found>,
}

impl Findings {
    pub fn new(failure: Failure) -> Self {
        Self { failure, diagnosis: None, checked: Checked::Unknown, mended: None }
    }

    /// The line at fault. A mend comes with a proof, and a second fault is no cause.
    pub fn line(&self) -> Option<usize> {
        self.mended.as_ref().and_then(|found| found.line).or(match self.checked {
            Checked::Found { line, is_second: false, .. } => Some(line),
            _ => None,
        })
    }

    /// A small input that shows the mistake. A program that is merely slow has none.
    pub fn input(&self) -> Option<&str> {
        let shrunk = self.failure.growth.is_none().then_some(&*self.failure.input);
        self.diagnosis.as_ref().map(|diagnosis| &*diagnosis.failing).or(shrunk)
    }
}

pub struct Page {
    pub text: String,
    problem: Problem,
}

impl Page {
    pub fn new(name: &str, grade: &Grade, problem: Problem) -> Self {
        let title = crate::problem::info(problem).title;
        let score = grade.score.map_or("not graded".into(), |it| format!("{it} of 100 points"));
        let mut text = format!("# {}\n\n{title}: **{score}**, {SIGNATURE}.\n", escaped(name));
        if grade.score.is_some() {
            text += "\n| Group | Points | Verdict |\n|---|---|---|\n";
        }
        let mut test = grade.failed_test.as_ref();
        for group @ GroupGrade { name, points, worth, verdict, .. } in &grade.groups {
            let test = test.take_if(|_| verdict != "accepted").map(|it| format!(" on test {it}"));
            let verdict = group.in_brief() + &test.unwrap_or_default();
            text += &format!("| {name} | {points} of {worth} | {verdict} |\n");
        }
        if let Some(note) = &grade.note {
            text += &format!("\n{}\n", escaped(note));
        }
        Self { text, problem }
    }

    pub fn with_complaint(self, complaint: &str) -> String {
        let complaint = fenced(&excerpt::block(complaint, 60).text);
        format!("{}\n## The program doesn't compile\n\n{complaint}", self.text)
    }

    /// It doesn't give the seed, from which a student could make all the tests.
    pub fn with_findings(mut self, findings: &Findings) -> String {
        let Findings { failure, diagnosis, checked, mended } = findings;
        if let Some(diagnosis) = diagnosis {
            self.text += &format!("\n## The mistake\n\n{}\n", escaped(&diagnosis.sentence));
            self.show(diagnose::exhibits(diagnosis, failure));
        }
        let Account { exhibits, verdict } = Account::of(failure, self.problem);
        let follow_up = if failure.growth.is_some() {
            "The program took too long on a test, and was then timed on inputs of growing size."
        } else {
            "Below is the smallest input found on which the program fails as it did on a test."
        };
        self.text += &format!("\n## What went wrong\n\n{follow_up}\n\n{}", fenced(&verdict));
        self.show(exhibits);

        let defect = if let Checked::Found { text, .. } = checked { Some(text) } else { None };
        let lines = defect.into_iter().chain(mended.as_ref().map(|found| &found.text));
        for (index, text) in lines.enumerate() {
            let heading = if index == 0 { "\n## In the program\n" } else { "" };
            self.text += &format!("{heading}\n{}", fenced(text));
        }
        // The change is folded, so that the student gets to find it.
        if let Some(found) = mended.as_ref().filter(|found| found.line.is_some()) {
            let changes = fenced(&found.changes);
            self.text += &format!(
                "\n<details><summary>Show the change</summary>\n\n{changes}\n</details>\n"
            );
        }
        self.text
    }

    fn show(&mut self, exhibits: Vec<(&str, Block)>) {
        for (title, block) in exhibits {
            let cut = if block.is_whole { "" } else { " (cut short)" };
            let body =
                if block.text.is_empty() { "Nothing.\n".into() } else { fenced(&block.text) };
            self.text += &format!("\n### {title}{cut}\n\n{body}");
        }
    }
}
