//! A program with another text in its main file, in a folder of its own.

use workings::Build;

use super::Program;
use super::build::{COMPILING, Compiled};
use super::language::{Language, split};
use crate::fault::Fault;
use crate::process::{Limits, sandbox};
use crate::text::pattern;

/// A schema has errors by the hundred, and each that is cut off would cost another compile.
const ERROR_BYTES: usize = 16 << 20;

impl Program {
    /// The text of the main file and its language, if changed copies can be run. They can't where
    /// nothing confines them, nor where a name was garbled in decoding, so that none would compile.
    pub fn source(&self) -> Option<(&str, workings::Language)> {
        let Self::Built(build, _) = self else { return None };
        let id = build.language.name().to_lowercase().replace('+', "p");
        let text = &build.files[0].0.text;
        let is_garbled = pattern!(r#"(?m)^[^#"'/*\n]*\x{FFFD}"#).is_match(text);
        let language = id.parse().expect("the crate knows every language here");
        (sandbox::is_on() && !is_garbled).then_some((text, language))
    }

    /// Compiles `text` as `kind`, or else gives the lines of `text` that the errors name. A script's
    /// mutant takes over the folder and the server of the `last`.
    pub fn variant(
        &self,
        text: &str,
        kind: Build,
        last: Option<Self>,
    ) -> Result<Result<Self, Vec<usize>>, Fault> {
        let Self::Built(original, compiled) = self else { return Ok(Err(Vec::new())) };
        let mut build = match last {
            Some(Self::Built(build, _)) if kind == Build::Mutant => build,
            _ => original.sibling()?,
        };
        if build.write_with_main(text).is_err() {
            // The last mutant has wrecked its folder.
            build = original.sibling()?;
            build.write_with_main(text)?;
        }
        let mut compiler = compiled.compiler.clone();
        if let Some(flags) = schema_flags(build.language) {
            if kind != Build::Proof {
                compiler.retain(|word| !word.starts_with("-O") && !word.starts_with("-g"));
                compiler.splice(1..1, split(flags));
            }
            match build.compile_within(&compiler, &Limits { errors: ERROR_BYTES, ..COMPILING })? {
                Ok(ended) if ended.succeeded() => {}
                ended => {
                    let errors = ended.map(|ended| ended.errors).unwrap_or_default();
                    return Ok(Err(lines_at_fault(&errors, &build.files[0].1[2..])));
                }
            }
        }
        let runner = build.runner_like(&compiled.runner);
        Ok(Ok(Self::Built(build, Compiled { compiler, runner })))
    }

    /// Has a schema run its mutant of this number.
    pub fn choose(&self, mutant: usize) {
        if let Self::Built(build, _) = self {
            build.mutant.set(Some(mutant));
        }
    }
}

/// The flags for a quick build that reports every error. A script has none, and isn't compiled.
fn schema_flags(language: Language) -> Option<&'static str> {
    match language {
        Language::C | Language::Cpp => Some("-w -pipe"),
        Language::Java => Some("-nowarn -Xmaxerrs 100000 -XDstringConcat=inline"),
        Language::Rust => Some("--cap-lints=allow -Cdebug-assertions=off --error-format=short"),
        Language::JavaScript | Language::Python => None,
    }
}

/// A note only points at something that the error has to do with, which may be sound.
fn lines_at_fault(errors: &str, file: &str) -> Vec<usize> {
    let line = |said: &str| said.split_once(file)?.1.split(':').nth(1)?.parse().ok();
    let is_blame = |said: &&str| !said.contains(": note: ") || said.contains("in expansion of");
    errors.lines().filter(is_blame).filter_map(line).collect()
}
