//! Feeds the crate's hunt with runs. A failure is found on fresh processes and shrunk on warm ones,
//! and the smaller failure counts only if a fresh process repeats it.

use workings::{Ending, Hunt, HuntResult, Phase, Progress};

use super::{Program, blame, warm};
use crate::fault::{Fault, Result};

impl Program {
    /// Runs `hunt` to its end or an interrupt, and tells `watch` how far it is before each run.
    pub fn hunt(&self, mut hunt: Hunt, limit: f64, watch: impl Fn(Progress)) -> Result<HuntResult> {
        let mut result = match self.feed(&mut hunt, limit, watch) {
            Err(Fault::Interrupted) => hunt.result(),
            result => result?,
        };
        if let Some(run) = result.unjudgeable {
            return Err(Fault::Unjudgeable(run.message.unwrap_or_default()));
        }
        if let (Some(failure), Some(build)) = (&mut result.failure, self.build())
            && matches!(failure.run.ending, Ending::Finished | Ending::Crashed)
        {
            let errors = failure.run.stderr.as_deref().unwrap_or_default();
            let denial = blame::of_denial(errors, &build.files[0].text, &build.sandbox);
            failure.judgement.message.extend(denial.map(|denial| format!(" {denial}")));
        }
        Ok(result)
    }

    fn feed(&self, hunt: &mut Hunt, limit: f64, watch: impl Fn(Progress)) -> Result<HuntResult> {
        // The failure as it was before shrinking, unless that is a time-out.
        let (mut first, mut is_warm) = (None, false);
        while let Some(input) = hunt.input() {
            watch(hunt.progress());
            if hunt.progress().phase == Phase::Shrinking && first.is_none() {
                first = hunt.result().failure.filter(|it| it.run.ending != Ending::TimedOut);
                is_warm = first.as_ref().map_or(Ok(false), |it| self.warm_up(it, limit))?;
            }
            let run = if is_warm { Self::run_warm } else { Self::run };
            hunt.record(run(self, input, hunt.time_limit().unwrap_or(limit))?);
        }
        let mut result = hunt.result();
        if let Some(shrunk) = result.failure.as_mut().filter(|_| is_warm) {
            match self.run(&shrunk.input, limit)? {
                fresh if warm::are_alike(&fresh, &shrunk.run) => shrunk.set_run(fresh),
                _ => result.failure = first,
            }
        }
        Ok(result)
    }
}
