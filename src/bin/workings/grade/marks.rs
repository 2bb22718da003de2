//! What is known of one student after the grading.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use workings::Diagnosis;

pub const COMPILE_ERROR: &str = "compile-error";

/// What a worker hands back.
#[derive(Default, Serialize, Deserialize)]
pub struct Marks {
    pub grade: Grade,
    /// What the student's note says under the score, in Markdown.
    #[serde(default)]
    pub explanation: String,
    pub failure: Option<Symptom>,
    /// What the program printed for the input of its diagnosis.
    pub output: Option<String>,
}

/// One student's row. This is what `--json` prints.
#[derive(Clone, Default, Serialize, Deserialize)]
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

#[derive(Clone, Serialize, Deserialize)]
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
#[derive(Clone, Serialize, Deserialize)]
pub struct Mistake {
    pub id: String,
    pub kind: Value,
    /// The same few words for everybody with this `id`.
    pub summary: String,
    pub sentence: String,
}

/// How a program that compiled has failed.
#[derive(Clone, Serialize, Deserialize)]
pub struct Symptom {
    pub is_time_out: bool,
    pub message: String,
}

impl From<&Diagnosis> for Mistake {
    fn from(Diagnosis { id, kind, summary, sentence, .. }: &Diagnosis) -> Self {
        Self {
            id: (*id).into(),
            kind: json!(kind),
            summary: summary.clone(),
            sentence: sentence.clone(),
        }
    }
}

impl Marks {
    pub fn ungraded(reason: String) -> Self {
        Self { grade: Grade { note: Some(reason), ..Grade::default() }, ..Self::default() }
    }

    /// What is wrong with a program that has a score, if anything.
    pub fn in_a_sentence(&self) -> Option<String> {
        let Grade { diagnosis, line, note, .. } = &self.grade;
        if self.grade.is_uncompiled() {
            return Some(format!("The program doesn't compile. {}", note.as_ref()?));
        }
        let message = self.failure.as_ref().map(|failure| &failure.message);
        let sentence = diagnosis.as_ref().map(|it| &it.sentence).or(message)?;
        Some(line.map_or(sentence.clone(), |line| format!("{sentence} Look at line {line}.")))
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

    /// Gives the groups these weights in place of the statement's.
    pub fn weigh(&mut self, points: [u32; 3]) {
        for (group, worth) in self.groups.iter_mut().zip(points) {
            (group.points, group.worth) = (if group.points > 0 { worth } else { 0 }, worth);
        }
        self.score = self.score.map(|_| self.groups.iter().map(|group| group.points).sum());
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
