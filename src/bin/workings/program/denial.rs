//! Tells a program's author that confinement kept it from something, and from what.

use std::path::Path;

use crate::process::{Sandbox, sandbox};
use crate::text::pattern;

const RULE: &str = "A program may use only its own folder";

/// Goes by the line of `errors` that tells of a denial. C and C++ fail to open a file in silence,
/// and Rust leaves the path out, so for them it goes by the paths that `source` spells out.
pub fn of(errors: &str, source: &str, sandbox: &Sandbox) -> Option<String> {
    let refusal = pattern!(concat!(
        r"(?im)^.*(permission ?denied|operation not permitted|EACCES|EPERM|",
        r"AccessDeniedException).*$"
    ));
    let path = pattern!(r#"['"](/[^'"\n]+)['"]|(?:: |`)((?:/|\.\./)[^\s:`]+)|['"](\.\./[^'"\n]+)"#);
    let denied_in = |text: &str| {
        let named = path.captures_iter(text).filter_map(|it| it.iter().skip(1).flatten().next());
        let is_denied = |path: &&str| path.starts_with("..") || sandbox.denies(Path::new(path));
        named.map(|it| it.as_str()).filter(is_denied).last().map(String::from)
    };
    let told = || refusal.find_iter(errors).filter(|_| sandbox::is_on());
    if let Some(path) = told().find_map(|line| denied_in(line.as_str())) {
        return Some(format!("It was denied {path}. {RULE}."));
    }
    let opening = pattern!(r#"(?m)^[^/#\n]*(?:open|stream|File|fs::)[^"\n]*"/[^"\n]+""#);
    match opening.find_iter(source).find_map(|line| denied_in(line.as_str())) {
        Some(path) => Some(format!("Its source names {path}, which it can't open. {RULE}.")),
        None => told()
            .next()
            .map(|_| format!("It was denied something. {RULE}, and no network or signals.")),
    }
}
