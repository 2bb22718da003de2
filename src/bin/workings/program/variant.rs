//! A program with another text in its main file, compiled in a folder of its own.

use std::time::Duration;

use super::Program;
use super::build::{COMPILING, Compiled};
use super::language::{Language, split};
use crate::fault::Fault;
use crate::process::{Limits, Timing};
use crate::text::pattern;

/// A draft has errors by the hundred, and each that is cut off would cost another compile.
const ERROR_BYTES: usize = 16 << 20;

impl Program {
    /// The text of the main file and its language, unless the program was typed as a command, or
    /// a name in it was garbled in decoding, so that no changed text would compile.
    pub fn source(&self) -> Option<(&str, workings::Language)> {
        let Self::Built(build, _) = self else { return None };
        let id = build.language.name().to_lowercase().replace('+', "p");
        let text = &build.files[0].0.text;
        let is_garbled = pattern!(r#"(?m)^[^#"'/*\n]*\x{FFFD}"#).is_match(text);
        (!is_garbled).then(|| (&**text, id.parse().expect("the crate knows every language here")))
    }

    /// Compiles `text` as this program was compiled, or as a draft without optimising. If that fails
    /// or takes more than `time`, gives the lines of `text` that the errors name.
    pub fn variant(
        &self,
        text: &str,
        is_draft: bool,
        time: Duration,
    ) -> Result<Result<Self, Vec<usize>>, Fault> {
        let Self::Built(original, compiled) = self else { return Ok(Err(Vec::new())) };
        let build = original.with_main(text)?;
        let mut compiler = compiled.compiler.clone();
        if let Some(flags) = draft_flags(build.language) {
            if is_draft {
                compiler.retain(|word| !word.starts_with("-O") && !word.starts_with("-g"));
                compiler.splice(1..1, split(flags));
            }
            let limits = Limits { time, timing: Timing::Clock, errors: ERROR_BYTES, ..COMPILING };
            match build.compile_within(&compiler, &limits)? {
                Ok(ended) if ended.succeeded() => {}
                ended => {
                    let errors = ended.map(|ended| ended.errors).unwrap_or_default();
                    return Ok(Err(lines_named(&errors, &build.files[0].1[2..])));
                }
            }
        }
        let runner = build.runner_like(&compiled.runner);
        Ok(Ok(Self::Built(build, Compiled { compiler, runner })))
    }

    /// Has a draft run its change of this number.
    pub fn choose(&mut self, choice: usize) {
        if let Self::Built(build, _) = self {
            build.choice = Some(choice);
        }
    }
}

/// They ask for every error and no warning. A script has none: running it checks its syntax.
fn draft_flags(language: Language) -> Option<&'static str> {
    match language {
        Language::C | Language::Cpp => Some("-w -pipe"),
        Language::Java => Some("-nowarn -Xmaxerrs 100000 -XDstringConcat=inline"),
        Language::Rust => Some("--cap-lints=allow -Cdebug-assertions=off --error-format=short"),
        Language::JavaScript | Language::Python => None,
    }
}

fn lines_named(errors: &str, file: &str) -> Vec<usize> {
    let line = |after: &str| after.strip_prefix(':')?.split(':').next()?.parse().ok();
    errors.split(file).filter_map(line).collect()
}
