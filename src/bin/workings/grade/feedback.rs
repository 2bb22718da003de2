//! A student's page of Markdown: the score, and what to do about it.

use workings::{Account, Failure, Problem};

use super::markdown::{escaped, fenced};
use super::marks::{Grade, GroupGrade};
use crate::excerpt::{self, Block};
use crate::exhibits::{self, Exhibits};
use crate::program::Program;

/// Every note says this, and so does the summary.
pub const SIGNATURE: &str = concat!("by Workings ", env!("CARGO_PKG_VERSION"));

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
    pub fn with_findings(
        mut self,
        failure: &Failure,
        account: &Account,
        program: &Program,
    ) -> String {
        if let Some(diagnosis) = &account.diagnosis {
            self.text += &format!("\n## The mistake\n\n{}\n", escaped(&diagnosis.sentence));
            self.show(exhibits::of_diagnosis(diagnosis, failure));
        }
        let Exhibits { texts, verdict } = Exhibits::of(failure, self.problem);
        let follow_up = if failure.growth.is_some() {
            "The program took too long on a test, and was then timed on inputs of growing size."
        } else {
            "Below is the smallest input found on which the program fails as it did on a test."
        };
        self.text += &format!("\n## What went wrong\n\n{follow_up}\n\n{}", fenced(&verdict));
        self.show(texts);

        if !account.remarks.is_empty() {
            let remarks = account.remarks.iter().map(|remark| exhibits::of_remark(remark, program));
            self.text +=
                &format!("\n## In the program\n\n{}", fenced(&remarks.collect::<String>()));
        }
        // The change is folded, so that the student gets to find it.
        if let Some(change) = account.search.changes.first() {
            let changes = fenced(&exhibits::of_change(change));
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
