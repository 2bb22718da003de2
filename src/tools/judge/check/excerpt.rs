//! Keeps only the cases around an output's first mistake, so that explaining it takes little memory.

use super::diff::Diff;
use super::output::Output;
use super::{CheckOptions, extent, values};
use crate::registry::Case;
use crate::rules::Facts;
use crate::tools::judge::verdict::Judgement;

/// An excerpt takes no more cases once it has this much input or output. Any test of a suite fits.
const MOST_INPUT_BYTES: usize = 4 << 20;
const MOST_OUTPUT_BYTES: usize = 64 << 10;

/// A run of cases with their right output.
#[derive(Default)]
pub struct Excerpt<'a> {
    cases_before: usize,
    /// Where its part of the judged output starts.
    offset: usize,
    /// Each case, with the length of `right` up to its end.
    cases: Vec<(Box<dyn Case + 'a>, usize)>,
    right: String,
    /// Whether later cases had to be left out.
    is_cut: bool,
}

impl<'a> Excerpt<'a> {
    /// Forgets the cases before case `number`, whose output starts at `offset`.
    pub fn start_at(&mut self, number: usize, offset: usize) {
        (self.cases_before, self.offset) = (number - 1, offset);
        self.cases.clear();
        self.right.clear();
    }

    pub fn is_full(&self) -> bool {
        let (Some((first, _)), Some((last, _))) = (self.cases.first(), self.cases.last()) else {
            return false;
        };
        self.right.len() > MOST_OUTPUT_BYTES || last.end() - first.end() > MOST_INPUT_BYTES
    }

    pub fn add(&mut self, case: Box<dyn Case + 'a>, right: &str) {
        self.is_cut = self.is_full();
        if !self.is_cut {
            self.right.push_str(right);
            self.cases.push((case, self.right.len()));
        }
    }

    /// The verdict on `output`, which is known to go wrong within these cases or right after them.
    pub fn explain(
        &self,
        output: &str,
        facts: &'static Facts,
        options: &CheckOptions,
    ) -> Judgement {
        let (mut cases, mut start, mut lines) = (Vec::new(), 0, 0);
        for (case, end) in &self.cases {
            let count = self.right[start..*end].lines().filter(|line| !line.is_empty()).count();
            cases.push((&**case, lines..lines + count));
            (start, lines) = (*end, lines + count);
        }
        let expected = Output::read(&self.right);
        let given = Output::read_at_most(
            output,
            self.offset,
            2 * expected.item_count() + 10_000,
            if self.is_cut { lines } else { usize::MAX },
        );
        let diff = Diff { facts, cases_before: self.cases_before, cases, expected, given, options };
        values::explain(&diff).unwrap_or_else(|| extent::explain(&diff))
    }
}
