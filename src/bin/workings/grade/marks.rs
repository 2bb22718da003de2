//! What is known of one student after the grading.

use serde::{Deserialize, Serialize};
use workings::{Failure, Verdict};

pub const COMPILE_ERROR: &str = "compile-error";

/// What a worker hands back.
#[derive(Default, Serialize, Deserialize)]
pub struct Marks {
    pub grade: Grade,
    /// What the student's note says under the score, in Markdown.
    #[serde(default)]
    pub explanation: String,
    pub failure: Option<Symptom>,
    /// For the summary, in Markdown: the diagnosis, with an input and both outputs.
    pub example: Option<String>,
}

/// One student's row. This is what `--json` prints.
#[derive(Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Grade {
    pub name: String,
    /// The name without what a download has added to it, if anything.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub student: Option<String>,
    /// `None` if it could not be graded, which is not the same as failing.
    pub score: Option<u32>,
    pub groups: Vec<GroupGrade>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub failed_test: Option<String>,
    /// What the teacher should know beside the score.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub note: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub diagnosis: Option<Mistake>,
    /// The line of the source at fault.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<usize>,
    /// A small input on which the program fails.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub input: Option<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct GroupGrade {
    pub name: String,
    pub points: u32,
    pub worth: u32,
    pub verdict: String,
    /// The slowest test's, or `None` if none was run.
    pub seconds: Option<f64>,
    /// Whether it failed with a smaller group, and none of its own tests was run.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub skipped: bool,
    /// Whether a test came so near the time limit that its verdict can flip.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub near_limit: bool,
}

/// A diagnosis, without its inputs.
#[derive(Serialize, Deserialize)]
pub struct Mistake {
    pub id: String,
    pub kind: String,
    /// The same few words for everybody with this `id`.
    pub summary: String,
    pub sentence: String,
}

/// How a program that compiled has failed.
#[derive(Serialize, Deserialize)]
pub struct Symptom {
    pub is_time_out: bool,
    pub message: String,
}

impl From<&Failure> for Symptom {
    fn from(Failure { judgement, .. }: &Failure) -> Self {
        // The tie rule is the teacher's choice, so a student is not told how to switch it off.
        let message = judgement.tie.as_ref().unwrap_or(&judgement.message).clone();
        Self { is_time_out: judgement.verdict == Verdict::TimeLimit, message }
    }
}

impl Marks {
    pub fn ungraded(reason: String) -> Self {
        Self { grade: Grade { note: Some(reason), ..Grade::default() }, ..Self::default() }
    }

    /// What is wrong with the program, or why it has no score.
    pub fn trouble(&self) -> Option<&String> {
        let Grade { diagnosis, score, note, .. } = &self.grade;
        let note = note.as_ref().filter(|_| score.is_none() || self.grade.is_uncompiled());
        let message = self.failure.as_ref().map(|failure| &failure.message);
        diagnosis.as_ref().map(|mistake| &mistake.sentence).or(message).or(note)
    }
}

impl Grade {
    /// The name to show to a person.
    pub fn label(&self) -> &str {
        self.student.as_ref().unwrap_or(&self.name)
    }

    pub fn is_uncompiled(&self) -> bool {
        self.groups.iter().any(|group| group.verdict == COMPILE_ERROR)
    }

    pub fn add_note(&mut self, sentence: &str) {
        let earlier = self.note.take().map_or(String::new(), |note| note + " ");
        self.note = Some(earlier + sentence);
    }
}

impl GroupGrade {
    /// The verdict, if the group's own tests gave it.
    pub fn outcome(&self) -> &str {
        if self.skipped { "not run" } else { &self.verdict }
    }

    pub fn in_brief(&self) -> String {
        let mark = if self.near_limit { " (near the limit)" } else { "" };
        match self.seconds.filter(|_| self.verdict == "accepted") {
            Some(seconds) => format!("{} in {seconds:.2} s{mark}", self.verdict),
            None => format!("{}{mark}", self.outcome()),
        }
    }
}
