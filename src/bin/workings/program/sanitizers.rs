//! Reads the reports of the sanitizers, of the C++ library's debug mode and of Python's fault
//! handler, and words them for a learner.

use regex_lite::Regex;
use workings::Ending;

use crate::text::pattern;

/// What a report says, and the sentence for it. `TYPE` stands for a quoted type. The first that
/// matches is taken, so each general case follows its particular ones.
const SENTENCES: &[(&str, &str)] = &[
    (
        r"overflow: (\S+) \* (\S+) cannot be represented in type TYPE",
        "$1 × $2 doesn't fit in TYPE.",
    ),
    (r"overflow: (\S+) - (\S+) cannot be represented in type TYPE", "$1 − $2 doesn't fit in TYPE."),
    (
        r"overflow: (\S+) \+ (\S+) cannot be represented in type TYPE",
        "$1 + $2 doesn't fit in TYPE.",
    ),
    (r"negation of (\S+) cannot be represented in type TYPE", "−($1) doesn't fit in TYPE."),
    (
        r"division of (\S+) by (\S+) cannot be represented in type TYPE",
        "$1 / $2 doesn't fit in TYPE.",
    ),
    (r"(\S+) is outside the range of representable values of type TYPE", "$1 doesn't fit in TYPE."),
    (
        r"shift of (\S+) by (\d+) places cannot be represented in type TYPE",
        "$1 << $2 doesn't fit in TYPE.",
    ),
    (
        r"shift exponent (\d+) is too large for (\d+)-bit type TYPE",
        "a shift by $1, but TYPE has $2 bits.",
    ),
    (r"shift exponent (\S+) is negative", "a shift by $1, which is negative."),
    (r"left shift of negative value (\S+)", "a left shift of $1, which is negative."),
    (r"runtime error: division by zero", "division by zero."),
    (r"index (\S+) out of bounds for type '[^'\[]*\[(\d+)\]", "index $1 in an array of $2."),
    (r"index (\S+) out of bounds for type", "index $1 is outside the array."),
    (
        r"out-of-bounds\s+index\s+(\S+),\s+but\s+container\s+only\s+holds\s+(\d+)",
        "index $1 in a container of $2.",
    ),
    (r"\(which is (\d+)\) >= [\w>()-]+ \(which is (\d+)\)", "index $1 in a container of $2."),
    (
        r"element\s+in\s+an\s+empty\s+container|Assertion '!(this->)?empty\(\)' failed",
        "the container is empty.",
    ),
    (r"Assertion '__\w+ <=? (this->)?size\(\)' failed", "an index is past the end."),
    (
        r"dereference\s+a\s+past-the-end\s+iterator",
        "an iterator is used at the end, where there is no element.",
    ),
    (r"runtime error: .*null pointer|address points to the zero page", "a null pointer is used."),
    (
        r"reached the end of a value-returning function",
        "the function ends without returning a value.",
    ),
    (r"(?s)Sanitizer: \S*buffer-(over|under)flow.*\nWRITE", "a write outside an array."),
    (r"Sanitizer: \S*buffer-(over|under)flow", "a read outside an array."),
    (r"Sanitizer: \S*use-after-", "memory is used after its life has ended."),
];

/// The sentence for the report in `errors`, and the part of the report with its stack.
///
/// `ending` is that of the run without checks. Checks take time and stack of their own, so running
/// out of either says something only if that run did the same.
pub fn first_fault(errors: &str, was_stopped: bool, ending: Ending) -> Option<(String, &str)> {
    // What stands before this is the program's own standard error.
    let start = pattern!(concat!(
        r"(?m)^(.*:\d+: runtime error: |.*Assertion '|Error: attempt|terminate called|",
        r"==\d+==ERROR: |Fatal Python error: )",
    ));
    let report = &errors[start.find(errors)?.start()..];
    let sentence = SENTENCES.iter().find_map(|(said, sentence)| reworded(report, said, sentence));
    let sentence = sentence.or_else(|| match ending {
        Ending::TimedOut if was_stopped => Some("the program was still running here.".into()),
        Ending::Crashed if report.contains("Sanitizer: stack-overflow") => {
            Some("the stack overflows. Does the recursion end?".into())
        }
        Ending::Crashed if !was_stopped => Some("the program crashes here.".into()),
        _ => None,
    });
    Some((sentence?, report))
}

/// The files and lines that a report names, from the innermost call outwards.
pub fn places(report: &str) -> impl Iterator<Item = (&str, usize)> {
    let place = pattern!(r#"(?m)^(?:#\d+ |  File ")?(.+?)(?::|", line )([1-9]\d*)"#);
    place.captures_iter(report).filter_map(|it| Some((it.get(1)?.as_str(), it[2].parse().ok()?)))
}

fn reworded(report: &str, said: &str, sentence: &str) -> Option<String> {
    // Clang writes an alias as `'ll' (aka 'long long')`.
    let said = said.replace("TYPE", r"(?:'[^']*' \(aka )?'(?<type>[^']*)'");
    let found = Regex::new(&said).expect("the pattern is sound").captures(report)?;
    let name = found.name("type").map_or("", |name| name.as_str().trim_end_matches(" int"));
    let article = if name.trim_start_matches('_').starts_with(['i', 'u']) { "an" } else { "a" };
    let mut worded = String::new();
    found.expand(&sentence.replace("TYPE", &format!("{article} {name}")), &mut worded);
    Some(worded)
}
