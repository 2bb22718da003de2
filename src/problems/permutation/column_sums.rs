//! Column sums: read the values off one by one.
//!
//! Shuffling the rows leaves each column's sum alone, and that sum depends only on two neighbours
//! in `p`. So the first value, for which the first column leaves two candidates, gives all the
//! others. Wrong rows can have the right sums, so the candidate's rows are then compared with the
//! input's. The cost is linear in the input.
//!
//! ```text
//! rows  2 1 3 / 1 2 3 / 2 3 1 / 2 1 3     column 1 has median 2, so p₁ is 2 or 3
//! p₁ = 2: column 1 sums to 7, and p₁ gives 5 of that; the other 2 make p₂ = 3
//! and so on to 2 3 1 4, whose deletions are exactly those rows
//! ```

use super::answer::{Solution, no_permutation};
use super::parse::Case;
use super::rows::{Unexplained, delete, positions};
use super::step::{Column, PermutationEvent as Event};
use crate::rules::{Found, MethodInfo, Recorder, Slot};
use crate::text::error::Read;

pub const METHOD: MethodInfo = MethodInfo {
    id: "column-sums",
    title: "Column sums",
    code: &[
        "m = the median of column 1",
        "for p₁ in m, m + 1:",
        "  for each column j:",
        "    rest = its sum − the cells showing pⱼ",
        "    pⱼ₊₁ = the unused value that gives rest",
        "    if there is none: try the next p₁",
        "  for each value of p:",
        "    remove it, and cross off the equal row",
        "    if there is none: try the next p₁",
        "  print p, and stop",
    ],
};

/// Finds the permutations that give the rows, in O(n²).
pub fn solve(case: &Case, recorder: &mut impl Recorder<Event>, found: Found<Solution>) -> Read<()> {
    let sums = case.column_sums();
    let median = first_column_median(case);
    let candidates = median..=(median + 1).min(case.n as u16);
    recorder.record(|| Event::Median { median, candidates: candidates.clone().collect() });

    let mut solved = false;
    for candidate in candidates {
        recorder.record(|| Event::Candidate { candidate });
        recorder.decides(Slot::line(0));
        let Some(values) = grow(candidate, &sums, recorder) else { continue };
        let Some(removed) = verify(case, &values, recorder) else { continue };
        recorder.record(|| Event::Found { candidate });
        solved = true;
        if found(Solution { values, removed }).is_break() {
            break;
        }
    }
    if solved { Ok(()) } else { Err(no_permutation(case)) }
}

/// At most one row starts with anything but `p₁` or `p₁ − 1`, so the median is one of those two.
fn first_column_median(case: &Case) -> u16 {
    let mut rows_starting_with = vec![0; case.n];
    case.rows().flat_map(<[u16]>::first).for_each(|&it| rows_starting_with[usize::from(it)] += 1);
    let mut rows = 0;
    let passes_half = |count: &usize| {
        rows += count;
        rows > case.n / 2
    };
    rows_starting_with.iter().position(passes_half).unwrap_or(1) as u16
}

/// The only permutation that starts with `candidate` and could have these column sums.
///
/// Column `j` shows `pⱼ` in the `n − j` rows that lose a later value, lowered in those where that
/// value is smaller. In the other `j` rows it shows `pⱼ₊₁`, lowered likewise.
fn grow(candidate: u16, sums: &[u32], recorder: &mut impl Recorder<Event>) -> Option<Vec<u16>> {
    let n = sums.len() as i32 + 1;
    let mut values = Vec::with_capacity(n as usize);
    values.push(candidate);
    let mut used = Used(vec![0; n as usize / 64 + 1]);
    used.insert(candidate);
    let mut smaller_before = 0;
    for (j, &sum) in (1..).zip(sums) {
        let previous = i32::from(values[j as usize - 1]);
        let smaller_after = previous - 1 - smaller_before;
        let known = (n - j) * previous - smaller_after;
        let rest = sum as i32 - known;
        let column = Column { candidate, column: j, sum, previous, smaller_after, known, rest };

        // `rest = j·next − smaller`, where `smaller` is from 0 to j: only two values can fit.
        let next = [rest / j, rest / j + 1].into_iter().find_map(|next| {
            let value = u16::try_from(next).ok().filter(|_| (1..=n).contains(&next))?;
            let smaller = used.count_below(value);
            let fits = j * next - smaller == rest && !used.contains(value);
            fits.then_some((value, smaller))
        });
        let Some((value, smaller)) = next else {
            recorder.record(|| Event::Stuck { column });
            return None;
        };
        recorder.record(|| Event::Value { column, value, smaller_before: smaller });
        recorder.decides(Slot { line: 0, item: values.len() });
        values.push(value);
        used.insert(value);
        smaller_before = smaller;
    }
    Some(values)
}

/// The values placed so far, a bit for each.
struct Used(Vec<u64>);

impl Used {
    fn insert(&mut self, value: u16) {
        self.0[usize::from(value / 64)] |= 1 << (value % 64);
    }

    fn contains(&self, value: u16) -> bool {
        self.0[usize::from(value / 64)] >> (value % 64) & 1 == 1
    }

    fn count_below(&self, value: u16) -> i32 {
        let word = usize::from(value / 64);
        let whole_words: u32 = self.0[..word].iter().map(|bits| bits.count_ones()).sum();
        (whole_words + (self.0[word] & ((1 << (value % 64)) - 1)).count_ones()) as i32
    }
}

/// Pairs each deletion with an equal input row. Returns the value removed for each row.
fn verify(case: &Case, values: &[u16], recorder: &mut impl Recorder<Event>) -> Option<Vec<u16>> {
    let candidate = values[0];
    let mut unexplained = Unexplained::new(case);
    let (mut removed_for, mut row) = (vec![0; case.n], Vec::new());
    for (removed, position) in (1..).zip(positions(values)) {
        delete(values, position, &mut row);
        let position = position + 1;
        let Some(index) = unexplained.take(&row) else {
            recorder.record(|| Event::Unexplained { candidate, removed, position, gives: row });
            return None;
        };
        recorder.record(|| Event::Explain { candidate, removed, position, row: index + 1 });
        removed_for[index] = removed;
    }
    Some(removed_for)
}
