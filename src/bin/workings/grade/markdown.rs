//! Keeps somebody's words from being read as Markdown.

use crate::excerpt::printable;
use crate::text::pattern;

/// Words for a line of text, with nothing in them that Markdown would act on.
pub fn escaped(text: &str) -> String {
    let text = printable(text);
    let text = pattern!(r"[\\`*_\[\]<>&|~#$]|^[-+=]").replace_all(text.trim(), r"\$0");
    // A number and a stop would start a list.
    pattern!(r"^(\d+)([.)](\s|$))").replace(&text, r"$1\$2").into()
}

/// The fence is longer than any run of backticks in `text`, so that `text` can't close it.
pub fn fenced(text: &str) -> String {
    let longest = text.split(|character| character != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(longest.max(2) + 1);
    format!("{fence}\n{}\n{fence}\n", text.strip_suffix('\n').unwrap_or(text))
}
