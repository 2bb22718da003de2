//! Answers the requests of the crate's explanation with real compiles and runs, for `hunt` and `grade`.

use std::time::Instant;

use workings::{Account, Build, ExplainOptions, Explainer, Failure, Remark, Reply, Request, Stage};

use crate::arguments::Terms;
use crate::fault::{Fault, Result};
use crate::program::Program;

/// Explains `failure`, and shows `watch` the account as it grows. An interrupt or a fault ends that
/// with what is known, since the verdict stands without it.
pub fn account(
    original: &Program,
    failure: &Failure,
    terms: &Terms,
    mut watch: impl FnMut(&Account),
) -> Account {
    let Terms { problem, seed, any_reading, line_search, .. } = *terms;
    let limit = terms.time_limit();
    let (source, language) = original.source().filter(|_| !line_search.is_zero()).unzip();
    let time_limit = Some(limit);
    let options =
        ExplainOptions { seed, any_reading, time_limit, source, language, has_schemas: true };
    let mut explainer = Explainer::new(problem, &failure.input, failure.into(), options)
        .expect("a failing input has an answer");
    let mut shell = Shell { original, limit, changed: [None, None] };
    let mut search_start = None;
    let outcome = original.warm_up(failure, limit).and_then(|_| {
        while let Some(request) = explainer.request() {
            watch(&explainer.account());
            if explainer.stage() == Stage::Searching
                && search_start.get_or_insert_with(Instant::now).elapsed() > line_search
            {
                explainer.hurry();
            }
            explainer.reply(shell.answer(request)?);
        }
        Ok(())
    });
    explainer.stop();
    let mut account = explainer.account();
    if let Some(fault) = outcome.err().filter(|fault| !matches!(fault, Fault::Interrupted)) {
        let text = format!("The failure is not fully explained. {fault}");
        account.remarks.push(Remark { text, ..Remark::default() });
    }
    account
}

struct Shell<'a> {
    original: &'a Program,
    /// The seconds that a run may take.
    limit: f64,
    /// A mutant or a schema, and a proof.
    changed: [Option<Program>; 2],
}

impl Shell<'_> {
    fn answer(&mut self, request: Request) -> Result<Reply> {
        let slot = |build| usize::from(build == Build::Proof);
        let program = |build| match build {
            Build::Original => self.original,
            _ => self.changed[slot(build)].as_ref().expect("it is compiled").chosen(build),
        };
        Ok(match request {
            Request::Compile { build, source } => {
                let kept = &mut self.changed[slot(build)];
                let compiled = self.original.variant(&source, build, kept.take())?;
                Reply::Compiled(compiled.map(|program| *kept = Some(program)))
            }
            Request::Run { build, input, seconds, must_be_fresh } => {
                let run = if must_be_fresh { Program::run } else { Program::run_warm };
                Reply::Ran(run(program(build), &input, seconds)?)
            }
            Request::Check { build, input, run, is_only_slow } => {
                Reply::Checked(program(build).check(&input, &run, is_only_slow, self.limit)?)
            }
        })
    }
}
