//! Says what the probes bear out, which may be nothing.

use std::iter::zip;

use super::probes::Probe;
use super::{Diagnosis, DiagnosisKind};
use crate::rules::{FeatureKind, Fit};
use crate::text::words::grouped;
use crate::tools::judge::Ending;

/// No claim rests on fewer probes, or on fewer that show it.
const LEAST_PROBES: usize = 30;
const LEAST_SHOWN: usize = 2;
/// A misreading that still fits after this many needs no more.
const AMPLE_PROBES: usize = 90;
const AMPLE_SHOWN: usize = 15;
/// A condition predicts no output, so it needs more failures, and inputs that lack its feature.
const LEAST_FAILURES: usize = 5;
const LEAST_OTHERS: usize = 20;

type Test<'a> = &'a dyn Fn(&Probe) -> bool;

pub fn from(probes: &[Probe]) -> Option<Diagnosis> {
    if probes.len() < LEAST_PROBES {
        return None;
    }
    misreading(probes)
        .or_else(|| condition(probes, "failed", &|probe| !probe.trial.has_passed))
        .or_else(|| {
            // A solution may crash for one reason and be wrong for another.
            condition(probes, "crashed on", &|probe| probe.trial.ending == Ending::Crashed)
        })
}

pub fn is_settled(probes: &[Probe]) -> bool {
    probes.len() >= AMPLE_PROBES && only_misreading(probes, AMPLE_SHOWN).is_some()
}

/// The index of the first probe with the shortest input of those that pass `test`, or else 0.
pub fn shortest(probes: &[Probe], test: Test) -> usize {
    let chosen = (0..probes.len()).filter(|&index| test(&probes[index]));
    chosen.min_by_key(|&index| probes[index].trial.input.len()).unwrap_or(0)
}

fn count(probes: &[Probe], test: Test) -> usize {
    probes.iter().filter(|probe| test(probe)).count()
}

/// The index of the misreading that no probe refutes and `least` show, if there is no other.
fn only_misreading(probes: &[Probe], least: usize) -> Option<usize> {
    let listed = &probes[0].clues.misreadings;
    let with = |index: usize, fit| count(probes, &|it| it.clues.misreadings[index].fit == fit);
    let left: Vec<usize> = (0..listed.len())
        .filter(|&index| with(index, Fit::Refuted) == 0 && with(index, Fit::Shown) > 0)
        .collect();
    let shown = *left.iter().find(|&&index| with(index, Fit::Shown) >= least)?;
    left.iter().all(|&index| listed[index].id == listed[shown].id).then_some(shown)
}

fn misreading(probes: &[Probe]) -> Option<Diagnosis> {
    let index = only_misreading(probes, LEAST_SHOWN)?;
    let misreading = &probes[0].clues.misreadings[index];
    let shows: Test = &|probe| probe.clues.misreadings[index].fit == Fit::Shown;
    // The caller is already showing the first input, so that one serves best.
    let failing = &probes[if shows(&probes[0]) { 0 } else { shortest(probes, shows) }];
    Some(Diagnosis {
        id: misreading.id,
        kind: DiagnosisKind::Misreading,
        sentence: misreading.sentence.into(),
        summary: misreading.sentence.split_inclusive('.').next()?.into(),
        failing: failing.trial.input.clone(),
        passing: nearest(probes, failing, &|_| true),
        is_of_method: misreading.is_of_method,
    })
}

/// Names the feature that every probe that `fails` has, and that the fewest others have.
fn condition(probes: &[Probe], verb: &str, fails: Test) -> Option<Diagnosis> {
    let (features, failures) = (&probes[0].clues.features, count(probes, fails));
    let value = |probe: &Probe, index: usize| probe.clues.features[index].value;
    let mut best = None;
    for (index, feature) in features.iter().enumerate() {
        let least = probes.iter().filter(|it| fails(it)).map(|it| value(it, index)).min()?;
        let having = count(probes, &|probe| value(probe, index) >= least);
        let spared = match feature.kind {
            FeatureKind::Plain => failures / 3,
            FeatureKind::Hazard => failures * 9,
            // Its bound is fitted to the failures, so it gets no allowance for luck.
            FeatureKind::Amount => 0,
        };
        if least > 0
            && having <= failures + spared
            && best.is_none_or(|(_, _, fewest)| having < fewest)
        {
            best = Some((index, least, having));
        }
    }
    let (index, least, having) = best?;
    let (feature, others) = (&features[index], probes.len() - having);
    if failures < LEAST_FAILURES || others < LEAST_OTHERS || !fails(&probes[0]) {
        return None;
    }
    let phrase = |bound: &str| match feature.kind {
        FeatureKind::Amount => format!("{} {bound}", feature.phrase),
        _ => feature.phrase.into(),
    };
    let verb =
        if probes[0].trial.ending == Ending::TimedOut { "failed or got stuck on" } else { verb };
    let share = if having == failures { "all".into() } else { format!("{failures} of the") };
    let failing = &probes[shortest(probes, fails)];
    Some(Diagnosis {
        id: feature.id,
        kind: DiagnosisKind::Condition,
        sentence: format!(
            "It {verb} {share} {having} inputs in which {}, and none of the other {others}.",
            phrase(&grouped(least - 1))
        ),
        summary: format!("The program fails when {}.", phrase("some bound")),
        failing: failing.trial.input.clone(),
        passing: nearest(probes, failing, &|probe| value(probe, index) < least),
        is_of_method: false,
    })
}

/// The input that differs least from that of `failing`, of those that passed and pass `test`.
fn nearest(probes: &[Probe], failing: &Probe, test: Test) -> Option<String> {
    let model = &failing.trial.input;
    let distance = |input: &&String| {
        let (lines, model_lines) = (input.split('\n'), model.split('\n'));
        let changed_lines = zip(lines, model_lines).filter(|(line, model)| line != model).count();
        let changed_bytes = zip(input.bytes(), model.bytes()).filter(|(it, model)| it != model);
        (changed_lines + input.len().abs_diff(model.len()), changed_bytes.count())
    };
    let passed = probes.iter().filter(|probe| probe.trial.has_passed && test(probe));
    passed.map(|probe| &probe.trial.input).min_by_key(distance).cloned()
}
