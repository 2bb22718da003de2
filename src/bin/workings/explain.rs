//! Answers the requests of the crate's explanation with real compiles and runs, for `hunt` and `grade`.

use std::time::{Duration, Instant};

use workings::{
    Account, Build, ExplainOptions, Explainer, Failure, Problem, Remark, Reply, Request, Stage,
};

use crate::fault::{Exit, Fault};
use crate::program::Program;

pub struct Terms {
    pub problem: Problem,
    pub seed: u32,
    pub any_reading: bool,
    pub time_limit: Duration,
    /// How long the search for a change may take, by the clock.
    pub line_search: Duration,
}

/// Explains `failure`, and shows `watch` the account as it grows. An interrupt or a fault ends that
/// with what is known, since the verdict stands without it.
pub fn account(
    program: &Program,
    failure: &Failure,
    terms: &Terms,
    watch: impl FnMut(&Account),
) -> Account {
    let (source, language) = program.source().filter(|_| !terms.line_search.is_zero()).unzip();
    let options = ExplainOptions {
        seed: terms.seed,
        any_reading: terms.any_reading,
        time_limit: Some(terms.time_limit.as_secs_f64()),
        source: source.map(String::from),
        language,
        has_schemas: true,
    };
    let mut explainer = Explainer::new(terms.problem, &failure.input, failure.into(), options)
        .expect("a failing input has an answer");
    let fault = drive(&mut explainer, program, failure, terms, watch).err();
    explainer.stop();
    let mut account = explainer.account();
    if let Some(fault) = fault.filter(|fault| fault.exit != Exit::Interrupted) {
        let text = format!("The failure is not fully explained. {}", fault.message);
        account.remarks.push(Remark { text, ..Remark::default() });
    }
    account
}

fn drive(
    explainer: &mut Explainer,
    original: &Program,
    failure: &Failure,
    terms: &Terms,
    mut watch: impl FnMut(&Account),
) -> Result<(), Fault> {
    original.warm_up(failure, terms.time_limit)?;
    // A mutant or a schema, and a proof.
    let mut builds: [Option<Program>; 2] = [None, None];
    let mut search_start = None;
    while let Some(request) = explainer.request() {
        watch(&explainer.account());
        if explainer.stage() == Stage::Searching
            && search_start.get_or_insert_with(Instant::now).elapsed() > terms.line_search
        {
            explainer.hurry();
        }
        let program = |build| match build {
            Build::Original => original,
            _ => builds[usize::from(build == Build::Proof)].as_ref().expect("it has been compiled"),
        };
        explainer.reply(match request {
            Request::Compile { build, source } => {
                let kept = &mut builds[usize::from(build == Build::Proof)];
                let compiled = original.variant(&source, build, kept.take())?;
                Reply::Compiled(compiled.map(|program| *kept = Some(program)))
            }
            Request::Run { build, input, seconds } => {
                let (program, limit) =
                    (program(build), Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX));
                if let Build::Schema(mutant) = build {
                    program.choose(mutant);
                }
                // A run that is given the whole time limit is one to rely on, so it gets a fresh process.
                let is_exact = build == Build::Proof || limit >= terms.time_limit;
                Reply::Ran(match is_exact {
                    true => program.run(&input, limit)?,
                    false => program.run_warm(&input, limit)?,
                })
            }
            Request::Check { build, input, run } => {
                let is_only_slow = failure.growth.is_some() && input == failure.input;
                Reply::Checked(program(build).check(
                    &input,
                    &run,
                    is_only_slow,
                    terms.time_limit,
                )?)
            }
        });
    }
    Ok(())
}
