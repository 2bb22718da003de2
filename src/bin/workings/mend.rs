//! Feeds the crate's search for a change with compiles and runs, for `hunt` and `grade`.

use std::time::{Duration, Instant};

use workings::{Build, Change, Failure, Mend, MendOptions, MendResult, Problem};

use crate::excerpt;
use crate::fault::{Exit, Fault};
use crate::process::sandbox;
use crate::program::{Checked, Program};

pub struct Terms {
    pub problem: Problem,
    pub seed: u32,
    pub any_reading: bool,
    pub time_limit: Duration,
    /// How long the whole search may take, by the clock.
    pub line_search: Duration,
}

/// What a search came to, in whole lines of text that are safe to print.
pub struct Found {
    /// The likeliest line.
    pub line: Option<usize>,
    /// Each line that a change mends, under its proof, or else what was ruled out.
    pub text: String,
    /// The same lines with their changes, to show only when they are asked for.
    pub changes: String,
}

/// Looks for a change that mends `program`, and tells `watch` how far it is. An interrupt ends the
/// search with what it has. There is no search for a program that is merely slow, or is unsteady.
pub fn search(
    program: &Program,
    failure: &Failure,
    checked: &Checked,
    terms: &Terms,
    watch: impl Fn(&MendResult),
) -> Result<Option<Found>, Fault> {
    let Some((source, language)) = program.source() else { return Ok(None) };
    let is_unsteady = failure.judgement.reason == Some("unsteady");
    if !sandbox::is_on() || terms.line_search.is_zero() || failure.growth.is_some() || is_unsteady {
        return Ok(None);
    }
    let mut options = MendOptions::default();
    (options.seed, options.any_reading) = (Some(terms.seed), terms.any_reading);
    (options.language, options.drafts) = (Some(language), true);
    options.time_limit = Some(terms.time_limit.as_secs_f64());
    let mut mend = Mend::new(terms.problem, source, &failure.input, &options)
        .expect("a failing input has an answer");
    // The search starts with a run of the original, and that has been made already.
    let mut failed = failure.run.clone();
    if let Checked::Found { line, is_second: false, .. } = checked {
        failed.line = Some(*line);
    }
    mend.record(failed);
    match drive(&mut mend, program, terms.line_search, watch) {
        Err(fault) if fault.exit != Exit::Interrupted => Err(fault),
        _ => Ok(Some(Found::of(&mend.result(), checked))),
    }
}

fn drive(
    mend: &mut Mend,
    original: &Program,
    most: Duration,
    watch: impl Fn(&MendResult),
) -> Result<(), Fault> {
    let start = Instant::now();
    let (mut draft, mut changed): (Option<Program>, _) = (None, None);
    while let Some(left) = most.checked_sub(start.elapsed()) {
        watch(&mend.result());
        let is_draft = mend.build() == Build::Draft;
        let kept = if is_draft { &mut draft } else { &mut changed };
        if let Some(source) = mend.source() {
            match original.variant(source, is_draft, left)? {
                _ if start.elapsed() > most => break,
                Ok(program) => {
                    *kept = Some(program);
                    mend.compiled();
                }
                Err(lines) => mend.refused(&lines),
            }
            continue;
        }
        let Some(input) = mend.input() else { break };
        let program = match kept {
            Some(program) if mend.build() != Build::Original => {
                program.choose(mend.choice());
                program
            }
            _ => original,
        };
        let limit = Duration::try_from_secs_f64(mend.time_limit()).unwrap_or(Duration::MAX);
        let run = program.run(input, limit.min(left))?;
        if start.elapsed() <= most {
            mend.record(run);
        }
    }
    Ok(())
}

impl Found {
    fn of(result: &MendResult, checked: &Checked) -> Self {
        let MendResult { changes, ruled_out, ruled_out_if_clean, stopped, .. } = result;
        let shown = |line, text: &str| excerpt::numbered(line, text) + "\n";
        let proven = |it: &Change| format!("{}\n{}", it.sentence, shown(it.line, &it.from));
        let more = if *stopped { " A longer --line-search tries more." } else { "" };
        let text = match checked {
            _ if !changes.is_empty() => changes.iter().map(proven).collect(),
            Checked::Clean => format!("{ruled_out_if_clean}{more}\n"),
            _ => format!("{ruled_out}{more}\n"),
        };
        let line = changes.first().map(|change| change.line);
        Self { line, text, changes: changes.iter().map(|it| shown(it.line, &it.to)).collect() }
    }
}
