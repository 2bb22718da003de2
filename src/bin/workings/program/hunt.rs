//! Feeds the crate's hunt with runs. A failure is found on fresh processes and shrunk on warm ones,
//! and the smaller failure counts only if a fresh process repeats it.

use std::time::Duration;

use workings::{Ending, Failure, Hunt, HuntResult, Phase, Progress};

use super::{Program, warm};
use crate::fault::{Exit, Fault};

impl Program {
    /// Runs `hunt` to its end or an interrupt, and tells `watch` how far it is before each run.
    pub fn hunt(
        &self,
        mut hunt: Hunt,
        limit: Duration,
        watch: impl Fn(Progress),
    ) -> Result<HuntResult, Fault> {
        let result = self.feed(&mut hunt, limit, watch).and_then(|first| {
            let mut result = hunt.result();
            if let (Some(first), Some(shrunk)) =
                (first.filter(|_| self.is_warm()), &mut result.failure)
            {
                match self.run(&shrunk.input, limit)? {
                    fresh if warm::are_alike(&fresh, &shrunk.run) => shrunk.set_run(fresh),
                    _ => *shrunk = first,
                }
            }
            Ok(result)
        });
        result.or_else(
            |fault| if fault.exit == Exit::Interrupted { Ok(hunt.result()) } else { Err(fault) },
        )
    }

    /// Gives the failure as it was before shrinking, unless that is a time-out.
    fn feed(
        &self,
        hunt: &mut Hunt,
        limit: Duration,
        watch: impl Fn(Progress),
    ) -> Result<Option<Failure>, Fault> {
        let mut first = None;
        while let Some(input) = hunt.input() {
            let progress = hunt.progress();
            watch(progress);
            if progress.phase == Phase::Shrinking && first.is_none() {
                first = hunt.result().failure.filter(|it| it.run.ending != Ending::TimedOut);
                first.iter().try_for_each(|failure| self.warm_up(failure, limit))?;
            }
            let seconds = hunt.time_limit().expect("the command gives every hunt a limit");
            let limit = Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX);
            let run = if first.is_some() { Self::run_warm } else { Self::run };
            hunt.record(run(self, input, limit)?);
        }
        Ok(first)
    }
}
