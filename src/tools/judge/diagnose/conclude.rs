//! Says what the probes bear out, which may be nothing. The first probe is the failure to explain.

use std::iter::zip;

use super::lab::Attempt;
use super::probe::{Probe, Test, count, shortest};
use super::{Diagnosis, DiagnosisKind};
use crate::rules::{Feature, FeatureKind, Fit, Misreading};
use crate::text::words::grouped;
use crate::tools::judge::Ending;

/// No claim rests on fewer probes, or on fewer failures.
const LEAST_PROBES: usize = 15;
const LEAST_FAILURES: usize = 2;
/// With this many, a misreading needs no more, and may leave other failures unexplained.
const AMPLE_PROBES: usize = 40;
const AMPLE_FAILURES: usize = 10;
/// A condition's failures would all have its feature by chance less often than this.
const CHANCE: f64 = 1e-5;

/// The diagnoses are tried from the one that says most to the one that says least.
pub fn from(probes: &[Probe]) -> Option<Diagnosis> {
    if probes.len() < LEAST_PROBES {
        return None;
    }
    let (failures, wrong) = (count(probes, &Probe::has_failed), count(probes, &is_wrong_output));
    let is_nearly = |shown: usize, all: usize| 10 * shown >= 9 * all;
    let fails_alike: Test = &|it| it.has_failed() && it.attempt.ending == probes[0].attempt.ending;
    let is_second = |it: &Misreading, shown| {
        shown >= AMPLE_FAILURES
            && if it.is_symptom { 4 * shown >= 3 * wrong } else { 3 * shown >= wrong }
    };
    misreading(probes, |it, shown| !it.is_symptom && is_nearly(shown, failures))
        .or_else(|| condition(probes, &Probe::has_failed, true))
        .or_else(|| misreading(probes, |_, shown| is_nearly(shown, failures)))
        // What follows leaves some failures to a second fault.
        .or_else(|| condition(probes, fails_alike, true))
        .or_else(|| misreading(probes, is_second))
        .or_else(|| condition(probes, &Probe::has_failed, false))
        .or_else(|| breakdown(probes))
}

/// Whether one misreading, and no other, predicts every failure of many.
pub fn is_settled(probes: &[Probe]) -> bool {
    let failures = count(probes, &Probe::has_failed);
    let mut left = standing(probes).filter(|&(_, it, shown)| !it.is_symptom && shown == failures);
    let is_ample = probes.len() >= AMPLE_PROBES && failures >= AMPLE_FAILURES;
    is_ample && left.next().is_some_and(|(_, first, _)| left.all(|(_, it, _)| it.id == first.id))
}

fn is_wrong_output(probe: &Probe) -> bool {
    probe.has_failed() && probe.attempt.ending == Ending::Finished
}

/// Each misreading that no probe refutes, after its index and before how many probes show it.
fn standing(probes: &[Probe]) -> impl DoubleEndedIterator<Item = (usize, &Misreading, usize)> {
    let listed = probes.first().map_or(&[][..], |probe| &probe.clues.misreadings);
    listed.iter().enumerate().filter_map(|(index, misreading)| {
        let with = |fit| count(probes, &|probe| probe.clues.misreadings[index].fit == fit);
        (with(Fit::Refuted) == 0).then(|| (index, misreading, with(Fit::Shown)))
    })
}

/// Names the best of the misreadings that are shown often `enough`.
fn misreading(probes: &[Probe], enough: impl Fn(&Misreading, usize) -> bool) -> Option<Diagnosis> {
    let left =
        standing(probes).filter(|&(_, it, shown)| shown >= LEAST_FAILURES && enough(it, shown));
    // Of those that fit alike the first is named, so the narrowest symptom is listed first.
    let (index, misreading, shown) =
        left.rev().max_by_key(|&(_, it, shown)| (!it.is_symptom, it.fit == Fit::Shown, shown))?;
    let shows: Test = &|probe| probe.clues.misreadings[index].fit == Fit::Shown;
    // The caller is already showing the first input, so that one serves best.
    let failing = &probes[if shows(&probes[0]) { 0 } else { shortest(probes, shows) }];
    let text = misreading.text.replace("{}", &failing.clues.example);
    let mut sentence = match count(probes, &is_wrong_output) {
        wrong if wrong == shown => format!("The wrong outputs {text}"),
        wrong => format!("Of {wrong} wrong outputs, {shown} {text}"),
    };
    if 10 * shown < 9 * count(probes, &Probe::has_failed) {
        sentence += " Its other failures may have another cause.";
    }
    let &Misreading { id, summary, .. } = misreading;
    Some(Diagnosis {
        passing: nearest(probes, failing, &|_| true),
        is_of_method: failing.clues.methods.contains(&id),
        ..DiagnosisKind::Misreading.of(id, summary, &sentence, &failing.attempt)
    })
}

/// Names the feature that best divides the probes that it `fails` from the others. A sharp one does
/// so exactly, or else closely and is a high bound or a cause that the problem knows to be common.
fn condition(probes: &[Probe], fails: Test, must_be_sharp: bool) -> Option<Diagnosis> {
    let (total, failures) = (probes.len(), count(probes, fails));
    let value = |probe: &Probe, index: usize| probe.clues.features[index].value;
    let divides = |(index, feature): (usize, &Feature)| {
        let least = probes.iter().filter(|it| fails(it)).map(|it| value(it, index)).min()?.max(1);
        let has = |probe: &Probe| value(probe, index) >= least;
        let (having, hits) = (count(probes, &has), count(probes, &|it| has(it) && fails(it)));
        // Lucky probes have the feature and pass. Stray ones lack it and fail.
        let (lucky, stray, few) = (having - hits, failures - hits, (total - having) / 3);
        let is_sharp = match feature.kind {
            _ if !has(&probes[0]) => return None,
            FeatureKind::Plain if lucky == 0 && stray <= few => stray == 0,
            _ if stray > 0 => return None,
            FeatureKind::Hazard if lucky <= 9 * hits => true,
            _ if lucky > 2 * hits => return None,
            // Most faults show more often on larger inputs, so only a high bound may be inexact.
            FeatureKind::Amount(_) if lucky > 0 && least < 10 => return None,
            FeatureKind::Amount(_) if 3 * lucky > hits && least < 20 => return None,
            FeatureKind::Amount(_) => true,
            _ => 3 * lucky <= hits && !feature.advice.is_empty(),
        };
        let odds = |at| (having.max(failures) - at) as f64 / (total - at) as f64;
        let is_sure = (0..hits).map(odds).product::<f64>() < CHANCE;
        is_sure.then_some((lucky + 3 * stray, index, is_sharp, least, having, hits))
    };
    let features = &probes[0].clues.features;
    let best = features.iter().enumerate().filter_map(divides).min();
    let (_, index, _, least, having, hits) = best.filter(|best| best.2 || !must_be_sharp)?;
    let Feature { id, phrase, advice, kind, .. } = features[index];

    let (mut others, mut summary) = (String::new(), format!("The program fails when {phrase}."));
    let mut inputs = format!("in which {phrase}");
    if let FeatureKind::Amount(measured) = kind {
        let values = || probes.iter().map(|probe| value(probe, index));
        let more = if values().max()? > least { " or more" } else { "" };
        inputs = format!("with {}{more}", measured.replace("{}", &grouped(least)));
        summary = format!("The program fails on inputs with {phrase}.");
        if let Some(most) = values().filter(|&it| it < least).max().filter(|it| it + 1 < least) {
            others = format!(", which went up to {}", grouped(most));
        }
    }
    // Advice could point the wrong way where inputs with the feature often pass.
    let advice = if 10 * (having - hits) > hits { "" } else { advice };
    let share = if hits == having { "all".into() } else { format!("{hits} of the") };
    let stray = if hits == failures { "none".into() } else { format!("only {}", failures - hits) };
    let sentence = format!(
        "It {} {share} {having} inputs {inputs}, and {stray} of the other {}{others}. {advice}",
        verb(probes, fails),
        total - having,
    );
    let failing = &probes[shortest(probes, &|probe| fails(probe) && value(probe, index) >= least)];
    Some(Diagnosis {
        passing: nearest(probes, failing, &|probe| value(probe, index) < least),
        is_of_method: failing.clues.methods.contains(&id),
        ..DiagnosisKind::Condition.of(id, &summary, &sentence, &failing.attempt)
    })
}

/// What the solution did with the inputs that it `fails`.
fn verb(probes: &[Probe], fails: Test) -> &'static str {
    let with = |ending| count(probes, &|it| fails(it) && it.attempt.ending == ending);
    let unanswered = count(probes, &|it| fails(it) && it.attempt.lacks_answer());
    match count(probes, fails) {
        all if all == with(Ending::Crashed) => "crashed on",
        all if all == with(Ending::TimedOut) => "got stuck on",
        all if all == unanswered => "printed no answer, or only part of one, for",
        _ if with(Ending::TimedOut) > 0 => "failed or got stuck on",
        all if all < count(probes, &Probe::has_failed) => "failed in this way on",
        _ => "failed",
    }
}

/// For a solution that gets to the end of no input, or answers none.
fn breakdown(probes: &[Probe]) -> Option<Diagnosis> {
    let all = |test: fn(&Attempt) -> bool| probes.iter().all(|probe| test(&probe.attempt));
    let never_ends = all(|it| it.ending != Ending::Finished);
    let (id, summary, advice) = if never_ends && all(|it| it.judgement.reason.is_none()) {
        let advice = "Each time it had already printed the right answer. That is how it looks when \
                      one case too many is read, or the exit status isn't 0.";
        ("fails-at-the-end", "The answer is right, and the ending is not.", advice)
    } else if all(|it| it.has_run_out_of_input) {
        let advice = "Each time it asked for a line after the input had ended. The input can be \
                      read only once, and the starter has already read all of it, so use the \
                      starter's variables if you began with that.";
        ("input-used-up", "More is read than the input has.", advice)
    } else if never_ends || all(Attempt::lacks_answer) {
        let advice = "So no special input is needed, and the smallest is the easiest to follow.";
        ("never-answers", "No input gets an answer.", advice)
    } else {
        return None;
    };
    let sentence =
        format!("It {} all {} inputs tried. {advice}", verb(probes, &|_| true), probes.len());
    Some(DiagnosisKind::Condition.of(id, summary, &sentence, &probes[0].attempt))
}

/// The input that differs least from that of `failing`, of those that passed and pass `test`.
fn nearest(probes: &[Probe], failing: &Probe, test: Test) -> Option<String> {
    let model = &failing.attempt.input;
    let distance = |input: &&String| {
        let (lines, model_lines) = (input.split('\n'), model.split('\n'));
        let changed_lines = zip(lines, model_lines).filter(|(line, model)| line != model).count();
        let changed_bytes = zip(input.bytes(), model.bytes()).filter(|(it, model)| it != model);
        (changed_lines + input.len().abs_diff(model.len()), changed_bytes.count())
    };
    let passed = probes.iter().filter(|probe| !probe.has_failed() && test(probe));
    passed.map(|probe| &probe.attempt.input).min_by_key(distance).cloned()
}
