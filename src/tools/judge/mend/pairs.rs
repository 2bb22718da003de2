//! Two faults: keeps a change that mends some cases and breaks none, and searches on from there.

use super::inputs::{Input, Inputs, Outcome};
use super::mutate::Mutant;
use super::{PLAUSIBLE, Search, Subject};

/// How many partial repairs are compared, and how many of them are searched for a second change.
const PARTIALS_COMPARED: usize = 40;
const PARTIALS_FOLLOWED: usize = 2;

impl<'a> Search<'a> {
    pub(super) async fn try_pairs(&mut self) -> bool {
        for (first, failing) in self.best_partials().await {
            let source = first.applied(&self.subject.source);
            let subject = Subject { source, ..self.subject.clone() };
            let mut second =
                Search::new(self.shell, self.inputs, self.findings, subject, &failing.text, None);
            second.earlier = self.earlier.with(&self.subject.source, &first);
            second.mended = Some(self.queue.baseline.input.clone());
            if second.until(PLAUSIBLE).await {
                return true;
            }
        }
        false
    }

    /// The partial repairs that mend most single cases and break none, each with an input that it
    /// still fails.
    async fn best_partials(&mut self) -> Vec<(Mutant, &'a Input)> {
        let (shell, Inputs { singles, seconds, .. }) = (self.shell, self.inputs);
        self.partials.truncate(PARTIALS_COMPARED);
        self.queue.restart(self.partials.iter().map(|it| it.0.clone()).collect());
        let mut ranked = Vec::new();
        'mutants: while let Some((mutant, build)) = self.queue.next(shell, i32::MAX).await {
            let mut failed = Vec::new();
            for single in singles {
                if single.outcome(shell, build, Some(*seconds / 3.0)).await != Outcome::Passed {
                    if single.original(shell, *seconds).await == Outcome::Passed {
                        continue 'mutants;
                    }
                    failed.push(single);
                }
            }
            let known = self.partials.iter().find(|it| it.0 == mutant).map(|it| it.1);
            ranked.push((failed.len(), mutant, failed.first().copied().or(known)));
        }
        ranked.sort_by_key(|it| it.0);
        let best = ranked.into_iter().filter_map(|(_, mutant, failing)| Some((mutant, failing?)));
        best.take(PARTIALS_FOLLOWED).collect()
    }
}
