//! What a program is given for one run, and how much it may print.

use serde::Serialize;
use tsify::Tsify;

use crate::registry::{Problem, read_cases};
use crate::text::without_byte_order_mark;
use crate::text::words::grouped;
use crate::tools::generate::many_cases;

const MEBIBYTE: usize = 1 << 20;
/// The longest right output is under six times its input: Ecosystem's, with one species a case.
const OUTPUT_PER_INPUT: usize = 8;

/// The most bytes that a run may print before it is stopped, in whole MiB.
pub fn output_limit(input_bytes: usize) -> usize {
    MEBIBYTE.saturating_mul(1 + input_bytes / (MEBIBYTE / OUTPUT_PER_INPUT))
}

/// Somebody's own input, ready for a program.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Prepared {
    /// The same cases as a judge would write them. An input with an error has no such form, and
    /// loses only its CRs and its byte order mark.
    pub input: String,
    /// What [`output_limit`] says for it.
    pub output_limit: usize,
    /// A warning, if the input is larger than any test. A right program may fail on such an input.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub untested: Option<String>,
}

/// Makes `input` ready for a program, which must not be blamed for how a file was saved or typed.
pub fn prepare(problem: Problem, input: &str) -> Prepared {
    let (mut tidy, mut untested) = (String::new(), None);
    let read = read_cases(problem, input, &mut |_, case| {
        untested = untested.take().or_else(|| case.untested());
        case.blueprint(None).map(|blueprint| blueprint.write(&mut tidy))
    });
    let Ok(cases) = read else {
        let input = without_byte_order_mark(input).replace("\r\n", "\n").replace('\r', "\n");
        return Prepared { output_limit: output_limit(input.len()), input, untested: None };
    };
    let (most, noun) = (many_cases(problem), problem.facts().case_noun);
    if !(1..=most).contains(&cases) {
        untested = Some(format!("A test has 1 to {most} {noun}s, not {}.", grouped(cases as u64)));
    }
    let untested = untested.map(|why| {
        format!("This input is past what is tested, so a right program may fail on it. {why}")
    });
    let input = format!("{cases}\n{tidy}");
    Prepared { output_limit: output_limit(input.len()), input, untested }
}
