//! Lists who has handed in what.

use std::fs;
use std::path::{Path, PathBuf};

use crate::fault::Fault;
use crate::program::is_litter;

pub struct Student {
    /// The name of the file or folder, or its whole path if another has the same name.
    pub name: String,
    pub path: PathBuf,
}

/// A file is one student's, and a folder holds a file or a subfolder for each. The folder for
/// `feedback` is nobody's, even if it stands among them.
pub fn students(paths: &[PathBuf], feedback: Option<&Path>) -> Result<Vec<Student>, Fault> {
    let feedback = feedback.and_then(|folder| folder.canonicalize().ok());
    let mut found: Vec<PathBuf> = Vec::new();
    for path in paths {
        for entry in entries(path).map_err(|error| Fault::cannot("read", path, &error))? {
            let is_feedback = feedback.is_some() && entry.canonicalize().ok() == feedback;
            if !is_feedback && !found.contains(&entry) {
                found.push(entry);
            }
        }
    }
    if found.is_empty() {
        return Err(Fault::usage(format!("There is no submission in {}.", paths[0].display())));
    }
    let student = |path: &PathBuf| {
        let namesakes = found.iter().filter(|other| other.file_name() == path.file_name());
        let name = path.file_name().filter(|_| namesakes.count() == 1).unwrap_or(path.as_os_str());
        Student { name: name.to_string_lossy().into(), path: path.clone() }
    };
    Ok(found.iter().map(student).collect())
}

fn entries(path: &Path) -> std::io::Result<Vec<PathBuf>> {
    if !fs::metadata(path)?.is_dir() {
        return Ok(vec![path.into()]);
    }
    let mut entries = fs::read_dir(path)?.collect::<Result<Vec<_>, _>>()?;
    entries.retain(|entry| !is_litter(&entry.file_name()));
    entries.sort_by_key(|entry| (entry.file_name().to_ascii_lowercase(), entry.file_name()));
    Ok(entries.iter().map(fs::DirEntry::path).collect())
}
