//! A program with another text in its main file, in a folder of its own.

use workings::{Build, Ending};

use super::Program;
use super::language::split;
use crate::fault::Result;
use crate::process::{Limits, sandbox};
use crate::text::pattern;

/// A schema has errors by the hundred, and each that is cut off would cost another compile.
const ERROR_BYTES: usize = 16 << 20;

impl Program {
    /// The text of the main file and its language, if changed copies can be run. They can't where
    /// nothing confines them, nor where a name was garbled in decoding, so that none would compile.
    pub fn source(&self) -> Option<(String, workings::Language)> {
        let build = self.build().filter(|_| sandbox::is_on())?;
        let id = build.language.names().0.to_lowercase().replace('+', "p");
        let text = &build.files[0].text;
        let is_garbled = pattern!(r#"(?m)^[^#"'/*\n]*\x{FFFD}"#).is_match(text);
        (!is_garbled).then(|| (text.clone(), id.parse().expect("the crate knows the language")))
    }

    /// Compiles `text` as `kind`, or else gives the lines of `text` that the errors name. A script's
    /// mutant takes over the folder and the server of the `last`.
    pub fn variant(
        &self,
        text: &str,
        kind: Build,
        last: Option<Self>,
    ) -> Result<Result<Self, Vec<usize>>> {
        let (mut build, is_used) = match last {
            Some(Self::Built(build)) if kind == Build::Mutant => (build, true),
            _ => (self.build().expect("it has a source").sibling()?, false),
        };
        build.files[0].text = text.into();
        match build.write_copies() {
            // The last mutant has wrecked its folder.
            Err(_) if is_used => return self.variant(text, kind, None),
            written => written?,
        }
        let Some(flags) = build.language.schema_flags() else { return Ok(Ok(Self::Built(build))) };
        if kind != Build::Proof {
            build.compiler.retain(|word| !word.starts_with("-O") && !word.starts_with("-g"));
            build.compiler.splice(1..1, split(flags));
        }
        let limits = Limits { errors: ERROR_BYTES, ..Limits::of_compiler() };
        let run = build.run_compiler(&build.compiler, &limits)?;
        Ok(match run.ending {
            Ending::Finished => Ok(Self::Built(build)),
            _ => Err(lines_at_fault(&run.stderr.unwrap_or_default(), &build.files[0].copy[2..])),
        })
    }

    /// Has a schema run the mutant that `kind` names.
    pub fn chosen(&self, kind: Build) -> &Self {
        if let (Some(build), Build::Schema(mutant)) = (self.build(), kind) {
            build.mutant.set(Some(mutant));
        }
        self
    }
}

/// A note only points at something that the error has to do with, which may be sound.
fn lines_at_fault(errors: &str, file: &str) -> Vec<usize> {
    let line = |said: &str| said.split_once(file)?.1.split(':').nth(1)?.parse().ok();
    let is_blame = |said: &&str| !said.contains(": note: ") || said.contains("in expansion of");
    errors.lines().filter(is_blame).filter_map(line).collect()
}
