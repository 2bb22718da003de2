//! Reads the names that Canvas and Moodle give to what they hand the teacher.

use std::path::{Path, PathBuf};

use crate::program::Part;
use crate::text::pattern;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum System {
    Canvas,
    Moodle,
}

/// What a download's name for a file or a folder says.
#[derive(Clone)]
pub struct Origin {
    pub system: System,
    pub student: String,
    /// The student's number in the gradebook.
    pub id: String,
    pub is_late: bool,
    /// The student's own name for the file. It is empty for a folder.
    file: String,
}

impl Origin {
    pub fn of(path: &Path) -> Option<Self> {
        // `Ana Ruiz_481100_assignsubmission_file_`, and the file's name if there are no folders.
        let moodle =
            pattern!(r"^(?<student>[^.].*?)(_(?<id>\d+))?_assignsubmission_[a-z]+(_(?<file>.*))?$");
        // `ruizana_LATE_4811_90210_main.cpp`, or `anon_` and a code in place of the first number.
        let canvas = pattern!(concat!(
            r"^((?<student>[^\sA-Z._][^\sA-Z]*?)_)??((?<late>LATE|late)_)?(?<id>\d+|anon_\w{5})_",
            r"(\d{3,}_(?<file>.+)|(text|link)\.html)$",
        ));
        let name = path.file_name()?.to_string_lossy();
        let (system, found) = match moodle.captures(&name) {
            Some(found) => (System::Moodle, found),
            None => (System::Canvas, canvas.captures(&name)?),
        };
        let text = |group| found.name(group).map(|it| it.as_str().to_owned());
        let (id, mut file) = (text("id").unwrap_or_default(), text("file").unwrap_or_default());
        let student = text("student").or_else(|| id.starts_with("anon").then(|| id.clone()))?;
        if system == System::Canvas {
            // A second upload of `pond.h` becomes `pond-1.h`, and from the ninth it gets a UUID.
            let added = pattern!(r"(.)(-[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}|-\d+)+(\.[^.]+)$");
            file = added.replace(&file, "$1$4").into();
        }
        Some(Self { system, student, id, is_late: text("late").is_some(), file })
    }

    /// Whether the same student or group has handed in both.
    pub fn is_like(&self, other: &Self) -> bool {
        self.student == other.student && self.id == other.id
    }
}

/// One student's files and folders, under the names that the student gave them.
pub fn parts<'a>(paths: impl IntoIterator<Item = &'a PathBuf>) -> Vec<Part> {
    let mut parts: Vec<Part> = Vec::new();
    for path in paths {
        let own = Origin::of(path).map(|origin| origin.file).filter(|_| path.is_file());
        let is_usable = |name: &String| {
            Path::new(name).extension().is_some() && parts.iter().all(|it| it.name != *name)
        };
        let name = own.filter(is_usable).map_or_else(|| Part::at(path).name, Into::into);
        parts.push(Part { path: path.into(), name });
    }
    parts
}
