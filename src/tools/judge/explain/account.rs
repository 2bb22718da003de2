//! Weighs the evidence as a whole, and words it. At most one line is marked.
//!
//! | Evidence | What is told |
//! |---|---|
//! | A change makes every input pass | Its line, marked. A crash elsewhere is where the fault shows |
//! | A defect before the wrong value, which passing inputs lack | Its line, marked if no change is found |
//! | A defect that passing inputs have too, or that comes later | A separate fault, unmarked |
//! | Outputs that match a misreading | That diagnosis, unless it blames the method and a line is at fault |
//! | None of these | That the search found nothing, and what to do next |

use std::cell::{Cell, RefCell};

use serde::Serialize;
use tsify::Tsify;

use crate::tools::judge::defect::{Defect, DefectKind};
use crate::tools::judge::diagnose::Diagnosis;
use crate::tools::judge::mend::{Change, Findings, MendResult};

/// What an explanation is doing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Stage {
    /// Running the program on more inputs.
    #[default]
    Diagnosing,
    /// Trying small changes.
    Searching,
    /// Running the suite on a change that has been named.
    Proving,
    /// Running the failing input with checks.
    Checking,
    /// Seeing whether the program is slow too.
    Timing,
    /// Nothing more.
    Over,
}

/// All that there is to tell of a failure, beside its verdict.
#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Account {
    /// How far the explanation has come.
    pub stage: Stage,
    /// The same in a few words, for a line of progress.
    pub status: String,
    /// What the outputs look like.
    pub diagnosis: Option<Diagnosis>,
    /// What is known about the source, most telling first.
    pub remarks: Vec<Remark>,
    /// The search's own counts.
    pub search: MendResult,
}

/// One thing that is known about the source.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Remark {
    /// Whole sentences.
    pub text: String,
    /// The line that it speaks of.
    pub line: Option<usize>,
    /// The file that has the line, unless that is the main one.
    pub file: Option<String>,
    /// Whether this is the line at fault, in the main file.
    pub is_marked: bool,
    /// Whether a later stage may overrule it.
    pub is_provisional: bool,
    /// The change that it speaks of, to be shown only on request.
    pub change: Option<Change>,
}

impl Account {
    /// The line at fault.
    pub fn line(&self) -> Option<usize> {
        self.remarks.iter().find(|remark| remark.is_marked)?.line
    }
}

/// What a defect has to do with the failure.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    /// With `is_absent_from_passing`, it is undefined behaviour that passing inputs were seen to lack.
    Cause {
        is_absent_from_passing: bool,
    },
    /// Inputs that pass have it too.
    Common,
    AfterWrongOutput,
}

#[derive(Default)]
pub struct Evidence {
    pub stage: Cell<Stage>,
    pub diagnosis: RefCell<Option<Diagnosis>>,
    pub defects: RefCell<Vec<(Defect, Role)>>,
    pub is_clean: Cell<bool>,
    pub has_searched: Cell<bool>,
    pub search: RefCell<Findings>,
    pub is_slow: Cell<bool>,
    pub is_stopped: Cell<bool>,
}

impl Evidence {
    pub fn weigh(&self, stage: Stage) -> Account {
        let (findings, defects) = (self.search.borrow(), self.defects.borrow());
        let (search, repair) = (findings.result(), findings.repair.as_ref());
        let is_open = stage != Stage::Over && self.has_searched.get() && !findings.is_over;
        let plain = |text: &str| Remark { text: text.into(), ..Remark::default() };
        let mut remarks = Vec::new();
        if let Some(line) =
            findings.withdrawn.filter(|&line| repair.is_none_or(|it| !it.lines.contains(&line)))
        {
            remarks.push(plain(&format!(
                "The small cases can be mended on line {line}, but a test of the suite then still fails."
            )));
        }
        if let Some(repair) = repair {
            let (line, change) = (Some(repair.line()), Some(repair.change()));
            remarks.push(Remark { line, is_marked: true, change, ..plain(&repair.claim()) });
            remarks.extend(repair.suite.as_deref().map(plain));
        }
        for (defect, role) in defects.iter() {
            let is_mended_here = repair.is_some_and(|it| {
                defect.file.is_none() && it.lines.iter().any(|&it| Some(it) == defect.line)
            });
            // A crash that no change on its line mends is only a symptom of what the diagnosis tells.
            let is_symptom = defect.kind == DefectKind::Crash
                && findings.is_over
                && self.diagnosis.borrow().is_some();
            let is_overruled =
                (is_symptom || remarks.iter().any(|it| it.is_marked)) && !is_mended_here;
            if !(is_mended_here && defect.kind == DefectKind::Crash) {
                let remark = remark_on(defect, *role, is_overruled);
                remarks.push(Remark {
                    is_provisional: is_open,
                    is_marked: remark.is_marked && repair.is_none(),
                    ..remark
                });
            }
        }
        let mut causes = defects.iter().filter(|(_, role)| matches!(role, Role::Cause { .. }));
        let has_undefined_cause = causes.any(|(it, _)| it.kind.is_undefined());
        if self.has_searched.get() && repair.is_none() && !is_open {
            let ruled_out =
                if self.is_clean.get() { &search.ruled_out_if_clean } else { &search.ruled_out };
            let next = match remarks.iter().any(|it| it.is_marked) {
                _ if search.stopped => " The search was stopped before its end.",
                true => "",
                false => {
                    " Work the failing input by hand, and compare each step with the program's."
                }
            };
            remarks.push(plain(&[ruled_out, next].concat()));
        }
        if self.is_stopped.get() && remarks.is_empty() {
            remarks.push(plain("The search for the cause was stopped."));
        }
        if self.is_slow.get() {
            remarks.push(plain("It also runs out of time on one of the suite's largest tests."));
        }
        let is_line_at_fault = repair.is_some() || has_undefined_cause;
        let diagnosis =
            self.diagnosis.borrow().clone().filter(|it| !(it.is_of_method && is_line_at_fault));
        let status = match stage {
            Stage::Diagnosing => "Looking for the mistake".into(),
            Stage::Searching => format!(
                "Trying small changes: {} of {}",
                search.tried,
                search.tried + search.untried
            ),
            Stage::Proving => "Trying that change on the suite".into(),
            Stage::Checking => "Running it with checks".into(),
            Stage::Timing => "Timing it on a large test".into(),
            Stage::Over => String::new(),
        };
        Account { stage, status, diagnosis, remarks, search }
    }
}

/// Only a cause opens with its line, so that nobody takes another defect for it.
fn remark_on(defect: &Defect, role: Role, is_overruled: bool) -> Remark {
    let Defect { line, file, .. } = defect;
    let sentence = defect.sentence(role == Role::AfterWrongOutput);
    let of_file = file.as_ref().map(|name| format!(" of {name}")).unwrap_or_default();
    let text = match (line.map(|line| format!("{line}{of_file}")), role) {
        (None, _) => sentence,
        (Some(place), Role::Common) => format!(
            "Also, at line {place}: {sentence} Inputs that pass do that too, so it may be a separate fault."
        ),
        (Some(place), Role::AfterWrongOutput) => format!("Also, at line {place}: {sentence}"),
        (Some(place), _) if is_overruled => {
            format!("It shows at line {place}: {sentence}")
        }
        (Some(place), _) if defect.kind == DefectKind::Crash => {
            format!("Line {place}: {sentence} The mistake may lie in what ran before it.")
        }
        (Some(place), _) => format!("Line {place}: {sentence}"),
    };
    let is_cause = matches!(role, Role::Cause { .. });
    let is_marked = is_cause && !is_overruled && line.is_some() && file.is_none();
    Remark { text, line: *line, file: file.clone(), is_marked, ..Remark::default() }
}
