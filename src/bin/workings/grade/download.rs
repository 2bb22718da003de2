//! Reads the names that Canvas and Moodle give to what they hand the teacher.

use std::path::Path;

use crate::program::Part;
use crate::text::pattern;

/// What a download's name for a file or a folder says.
pub struct Origin {
    pub student: String,
    /// Tells two students of one name apart.
    pub id: String,
    pub is_late: bool,
    /// The student's own name for the file. It is empty for a folder.
    file: String,
}

impl Origin {
    pub fn of(path: &Path) -> Option<Self> {
        // `Ana Ruiz_481100_assignsubmission_file_`, and the file's name if there are no folders.
        let moodle =
            pattern!(r"^(?<student>.+?)(_(?<id>\d+))?_assignsubmission_[a-z]+(_(?<file>.*))?$");
        // `ruizana_LATE_4811_90210_main.cpp`, or `anon_` and a code in place of the first number.
        let canvas = pattern!(concat!(
            r"^((?<student>[^\sA-Z\d_][^\sA-Z]*?)_)??((?<late>LATE|late)_)?(?<id>\d+|anon_\w{5})_",
            r"(\d{3,}_(?<file>.+)|(text|link)\.html)$",
        ));
        let name = path.file_name()?.to_string_lossy();
        let in_canvas = || canvas.captures(&name).filter(|_| !name.starts_with(char::is_numeric));
        let found = moodle.captures(&name).or_else(in_canvas)?;
        let text = |group| found.name(group).map(|it| it.as_str().to_owned());
        let id = text("id").unwrap_or_default();
        // Canvas turns the second upload of `pond.h` into `pond-1.h`, which no program includes.
        let file = text("file").unwrap_or_default();
        Some(Self {
            student: text("student").unwrap_or_else(|| id.clone()),
            id,
            is_late: text("late").is_some(),
            file: pattern!(r"(.)(-\d+)+(\.[^.]+)$").replace(&file, "$1$3").into(),
        })
    }
}

/// One student's files and folders, under the names that the student gave them.
pub fn parts<'a>(paths: impl IntoIterator<Item = &'a Path>) -> Vec<Part> {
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
