//! Lists who has handed in what.

use std::path::{Path, PathBuf};
use std::{fs, io};

use tempfile::TempDir;
use workings::Problem;

use super::download::{self, Origin};
use crate::arguments;
use crate::fault::Fault;
use crate::program::{Part, Submission, archive, is_generated, is_litter};

pub struct Class {
    pub students: Vec<Student>,
    /// The zips' contents, which last as long as the class does.
    _unpacked: Vec<TempDir>,
}

pub struct Student {
    /// The name of the file or folder with the program, or its path if another has the same name.
    pub name: String,
    /// The name without what a download has added to it.
    pub label: String,
    pub paths: Vec<PathBuf>,
    pub is_late: bool,
}

/// A file or a folder that belongs to one student.
struct Entry {
    path: PathBuf,
    /// The path as the teacher knows it, which may lead into a zip.
    shown: PathBuf,
    origin: Option<Origin>,
}

impl Class {
    /// A file is one student's, and a folder or a zip holds something of each. What the grading
    /// writes is nobody's, even if it stands among them.
    pub fn read(arguments: &arguments::Grade) -> Result<Self, Fault> {
        let written = arguments.feedback.iter().chain(&arguments.summary);
        let written: Vec<_> = written.filter_map(|path| path.canonicalize().ok()).collect();
        let (mut found, mut unpacked) = (Vec::<Entry>::new(), Vec::new());
        for path in &arguments.paths {
            let unreadable = |error| Fault::cannot("read", path, &error);
            for entry in entries(path, &mut unpacked).map_err(unreadable)? {
                let is_ours = entry.path.canonicalize().is_ok_and(|it| written.contains(&it));
                if !is_ours && found.iter().all(|other| other.shown != entry.shown) {
                    found.push(entry);
                }
            }
        }
        if found.is_empty() {
            let path = arguments.paths[0].display();
            return Err(Fault::usage(format!("There is no submission in {path}.")));
        }
        Ok(Self { students: students(&by_owner(found), arguments.problem), _unpacked: unpacked })
    }
}

impl Entry {
    fn new(path: PathBuf, shown: PathBuf) -> Self {
        Self { origin: Origin::of(&path), path, shown }
    }

    fn owner(&self) -> Option<(Option<&Path>, &str, &str)> {
        self.origin.as_ref().map(|origin| (self.shown.parent(), &*origin.student, &*origin.id))
    }
}

fn entries(path: &Path, unpacked: &mut Vec<TempDir>) -> io::Result<Vec<Entry>> {
    let itself = Entry::new(path.into(), path.into());
    if fs::metadata(path)?.is_dir() && itself.origin.is_none() {
        return listing(path, path);
    }
    if !archive::is_zip(path) || itself.origin.is_some() {
        return Ok(vec![itself]);
    }
    let folder = archive::unpack(path)?;
    let mut inside = listing(folder.path(), path)?;
    // Zipping a folder puts that folder in the zip.
    while let [Entry { path, shown, origin: None }] = &inside[..]
        && path.is_dir()
    {
        inside = listing(path, shown)?;
    }
    let is_download = inside.iter().any(|entry| entry.origin.is_some());
    if !is_download && Submission::is_single(&[Part::at(folder.path())]) {
        return Ok(vec![itself]);
    }
    unpacked.push(folder);
    Ok(inside)
}

fn listing(folder: &Path, shown: &Path) -> io::Result<Vec<Entry>> {
    let mut entries = fs::read_dir(folder)?.collect::<Result<Vec<_>, _>>()?;
    entries.retain(|entry| !is_litter(&entry.file_name()) && !is_generated(&entry.path()));
    entries.sort_by_key(|entry| (entry.file_name().to_ascii_lowercase(), entry.file_name()));
    Ok(entries.iter().map(|it| Entry::new(it.path(), shown.join(it.file_name()))).collect())
}

/// Puts together what a download has spread over several files or folders.
fn by_owner(entries: Vec<Entry>) -> Vec<Vec<Entry>> {
    let mut groups: Vec<Vec<Entry>> = Vec::new();
    for entry in entries {
        let owner = entry.owner();
        match groups.iter_mut().find(|group| owner.is_some() && group[0].owner() == owner) {
            Some(group) => group.push(entry),
            None => groups.push(vec![entry]),
        }
    }
    // A class named like `lab_3_1042_ana.py` would pass for one student of Canvas's.
    if let [only] = &groups[..]
        && only.iter().filter(|entry| Submission::is_single(&[Part::at(&entry.path)])).count() > 1
        && !Submission::is_single(&parts(only))
    {
        let apart = |entry| vec![Entry { origin: None, ..entry }];
        return groups.into_iter().flatten().map(apart).collect();
    }
    groups
}

fn students(groups: &[Vec<Entry>], problem: Problem) -> Vec<Student> {
    let mains: Vec<_> = groups.iter().map(|group| with_program(group, problem)).collect();
    let student = |(group, main): (&Vec<Entry>, &&Entry)| {
        let others = || mains.iter().filter(|other| other.shown != main.shown);
        let is_unique = |name: &_| others().all(|other| other.shown.file_name() != Some(*name));
        let name = main.shown.file_name().filter(is_unique).unwrap_or(main.shown.as_os_str());
        let name = name.to_string_lossy().into_owned();
        let label = main.origin.as_ref().map_or(name.clone(), |Origin { student, id, .. }| {
            let has_namesake = others().flat_map(|it| &it.origin).any(|it| it.student == *student);
            if has_namesake { format!("{student} ({id})") } else { student.clone() }
        });
        let paths = group.iter().map(|entry| entry.path.clone()).collect();
        Student { name, label, paths, is_late: main.origin.as_ref().is_some_and(|it| it.is_late) }
    };
    groups.iter().zip(&mains).map(student).collect()
}

/// The one of a student's entries that is or holds the program.
fn with_program(group: &[Entry], problem: Problem) -> &Entry {
    if let [only] = group {
        return only;
    }
    let parts = parts(group);
    let main = Submission::gather(&parts, problem).ok().map(|it| it.main.path);
    let loose = parts.iter().position(|part| Some(&part.name) == main.as_ref());
    let packed = parts.iter().position(|part| part.path.is_dir() || archive::is_zip(&part.path));
    &group[loose.or(packed).unwrap_or(0)]
}

fn parts(group: &[Entry]) -> Vec<Part> {
    download::parts(group.iter().map(|entry| &*entry.path))
}
