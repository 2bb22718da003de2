//! Gives a solution that fails on most inputs the same cases written in other ways.
//!
//! Many faults lose every answer, and so look alike. An input that brings the answers back shows
//! which it is.

use super::lab::Lab;
use super::probe::Probe;
use super::{Diagnosis, DiagnosisKind};
use crate::rules::Rewrite;

/// How many failing cases a rewrite has to mend.
const CASES: usize = 5;

pub async fn find(lab: &mut Lab, probes: &[Probe]) -> Option<Diagnosis> {
    let failed: Vec<_> = probes.iter().filter(|probe| probe.has_failed()).collect();
    if failed.len() < CASES.max(probes.len() / 2) {
        return None;
    }
    'rewrites: for (index, rewrite) in failed[0].clues.rewrites.iter().enumerate() {
        for Probe { attempt, clues } in &failed[failed.len() - CASES..] {
            if !lab.passes_as(&clues.rewrites[index].input, &attempt.input).await? {
                continue 'rewrites;
            }
        }
        let Rewrite { id, summary, sentence, .. } = rewrite;
        return Some(DiagnosisKind::Misreading.of(id, summary, sentence, &failed[0].attempt));
    }
    None
}
