//! Decodes the reports of the sanitizers, of the C++ libraries' checks, of Python's fault handler
//! and of our own probes. The crate has the words for what they find.

use regex_lite::Regex;
use workings::{Defect, DefectKind as Kind, Ending};

use crate::text::pattern;

/// What a report says of each kind. The groups are the kind's values, and `TYPE` stands for a
/// quoted type. The first that matches is taken, so each general case follows its particular ones.
const REPORTS: &[(Kind, &str)] = &[
    (Kind::InputFile, r"^Redirected input to (.*)"),
    (Kind::OutputFile, r"^Redirected output to (.*)"),
    (Kind::Product, r"overflow: (\S+) \* (\S+) cannot be represented in type TYPE"),
    (Kind::Difference, r"overflow: (\S+) - (\S+) cannot be represented in type TYPE"),
    (Kind::Sum, r"overflow: (\S+) \+ (\S+) cannot be represented in type TYPE"),
    (Kind::Negation, r"negation of (\S+) cannot be represented in type TYPE"),
    (Kind::Quotient, r"division of (\S+) by (\S+) cannot be represented in type TYPE"),
    (Kind::Conversion, r"(\S+) is outside the range of representable values of type TYPE"),
    (Kind::Shift, r"shift of (\S+) by (\d+) places cannot be represented in type TYPE"),
    (Kind::LongShift, r"shift exponent (\d+) is too large for (\d+)-bit type TYPE"),
    (Kind::NegativeShift, r"shift exponent (\S+) is negative"),
    (Kind::DivisionByZero, r"runtime error: division by zero"),
    (Kind::ZerosOfZero, r"passing zero to (?:__builtin_)?c[lt]z"),
    (Kind::NegativeLength, r"array bound evaluates to non-positive value (-\d+)"),
    (Kind::ArrayIndex, r"index (\S+) out of bounds for type '[^'\[]*\[(\d+)\]"),
    (Kind::ContainerIndex, r"out-of-bounds index (\S+), but container only holds (\d+)"),
    (Kind::ContainerIndex, r"\(which is (\d+)\) >= [\w>()-]+ \(which is (\d+)\)"),
    (Kind::EmptyContainer, r"element in an empty container|called on an empty"),
    (Kind::EmptyContainer, r"Assertion '!(?:this->)?empty\(\)' failed"),
    (Kind::PastTheEnd, r"dereference a past-the-end iterator"),
    (Kind::StrayIndex, r"index (?:\S+ )?out of bounds"),
    (Kind::StrayIndex, r"Assertion '__\w+ <=? (?:this->)?size\(\)' failed"),
    (Kind::NullPointer, r"runtime error: .*null pointer|address points to the zero page"),
    (Kind::MissingReturn, r"reached the end of a value-returning function"),
    // With libc++, the room that a vector keeps past its size is a "container".
    (Kind::StrayIndex, r"Sanitizer: \S*(?:buffer|container)-(?:over|under)flow"),
    (Kind::Dangling, r"Sanitizer: \S*use-after-"),
];

/// A file, and a line of it.
pub type Place<'a> = (&'a str, usize);

/// The first defect in `errors`, with the places to look for it, likeliest first.
///
/// `ending` is that of the run without checks. Checks take time and stack of their own, so running
/// out of either says something only if that run did the same.
pub fn first_defect(
    errors: &str,
    was_stopped: bool,
    ending: Ending,
) -> Option<(Defect, Vec<Place<'_>>)> {
    // What stands before this is the program's own standard error.
    let start = pattern!(concat!(
        r"(?m)^(.*:\d+: runtime error: |.*[Aa]ssertion .* failed|Error: attempt|terminate called|",
        r"==\d+==ERROR: |Fatal Python error: |Redirected \w+put to )",
    ));
    // These go on without harm: GCC defines the shift, and allows the empty array.
    let harmless = pattern!(r"runtime error: (left shift of negative|.*non-positive value 0)");
    let line_at = |index: usize| errors[index..].lines().next().unwrap_or_default();
    let starts = start.find_iter(errors).map(|found| found.start());
    let mut starts = starts.filter(|&index| !harmless.is_match(line_at(index)));
    let report = &errors[starts.next()?..];
    if let Some(defect) = REPORTS.iter().find_map(|&(kind, said)| decoded(report, kind, said)) {
        return Some((defect, stack(report)));
    }
    let (kind, places) = match ending {
        Ending::TimedOut if was_stopped => {
            (Kind::StillRunning, [still_running(errors), stack(report)].concat())
        }
        Ending::Crashed if report.contains("Sanitizer: stack-overflow") => {
            (Kind::StackOverflow, stack(report))
        }
        Ending::Crashed if !was_stopped => (Kind::Crash, stack(report)),
        _ => return None,
    };
    Some((Defect::new(kind, Vec::new()), places))
}

/// The calls that a report names, from the innermost outwards.
fn stack(report: &str) -> Vec<Place<'_>> {
    places(report, pattern!(r#"(?m)^(?:#\d+ |  File ")?([^@\n].*?)(?::|", line )([1-9]\d*)"#))
}

/// The lines that still ran in the outermost call that made progress. A loop's head comes first.
fn still_running(errors: &str) -> Vec<Place<'_>> {
    let (_, outermost) = errors.rsplit_once("\nStill running in:\n").unwrap_or_default();
    let mut lines = places(outermost, pattern!(r"(?m)^@ (.+):([1-9]\d*)$"));
    lines.sort_by_key(|&(_, line)| line);
    lines
}

fn places<'a>(text: &'a str, place: &Regex) -> Vec<Place<'a>> {
    let found = place.captures_iter(text);
    found.filter_map(|it| Some((it.get(1)?.as_str(), it[2].parse().ok()?))).collect()
}

fn decoded(report: &str, kind: Kind, said: &str) -> Option<Defect> {
    // GCC's library wraps its messages at any space.
    let said = said.replace(' ', r"\s+?");
    // Clang writes an alias as `'ll' (aka 'long long')`, and GCC writes `long long int`.
    let said = said.replace("TYPE", r"(?:'[^']*' \(aka )?'([^']*?)(?: int)?'");
    let found = Regex::new(&said).expect("the pattern is sound").captures(report)?;
    let values = found.iter().skip(1).flatten().map(|value| value.as_str().into());
    Some(Defect::new(kind, values.collect()))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The tests have only GCC's library, so these are the ways in which libc++ reports an index.
    #[test]
    fn an_index_within_a_vectors_capacity_gets_its_line_with_clangs_library() {
        for report in [
            "==7==ERROR: AddressSanitizer: container-overflow on address 0x60\nREAD of size 4\n",
            "/usr/include/c++/v1/vector:1393: assertion __n < size() failed: vector[] index out of bounds\n",
        ] {
            let errors = format!("{report}#0 ./submission.cpp:6\n");
            let (defect, places) = first_defect(&errors, false, Ending::Finished).unwrap();
            assert_eq!(
                (defect.kind, places.last()),
                (Kind::StrayIndex, Some(&("./submission.cpp", 6)))
            );
        }
    }
}
