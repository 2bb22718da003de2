//! Lists who has handed in what.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

use tempfile::TempDir;

use super::download::{self, Origin, System};
use crate::excerpt::printable;
use crate::fault::{Fault, Result};
use crate::program::{Submission, archive, is_generated, is_litter, is_source};
use crate::{arguments, streams};

/// What one student has handed in: a file or a folder, or several from a download.
#[derive(Clone)]
pub struct HandIn {
    pub paths: Vec<PathBuf>,
    /// The path of one of them as the teacher knows it, which may lead into a zip. Once the class
    /// is read it is only the last part of that, unless another student's is the same.
    pub name: PathBuf,
    /// The student's name, if that is known from a download.
    pub student: Option<String>,
    pub origin: Option<Origin>,
    /// Why it can't be read.
    pub fault: Option<String>,
}

/// A file is one student's, and a folder or a zip holds something of each. What the grading itself
/// reads and writes is nobody's, even if it stands among them. The zips' contents go in `unpacked`.
pub fn read(arguments: &arguments::Grade, unpacked: &mut Vec<TempDir>) -> Result<Vec<HandIn>> {
    let ours = [&arguments.feedback, &arguments.summary, &arguments.gradebook].into_iter();
    let ours: Vec<_> = ours.filter_map(|path| path.as_ref()?.canonicalize().ok()).collect();
    let mut found = Vec::<HandIn>::new();
    for path in &arguments.paths {
        for entry in entries(path, unpacked).map_err(|it| Fault::cannot("read", path, &it))? {
            let is_ours = entry.paths[0].canonicalize().is_ok_and(|it| ours.contains(&it));
            if is_ours && entry.fault.is_none() {
                entry.tell("is passed over: an option names it.");
            } else if entry.name != *path && entry.is_left_by_a_tool() {
                entry.tell("is passed over: it is hidden, or a tool made it.");
            } else if found.iter().all(|other| other.name != entry.name) {
                found.push(entry);
            }
        }
    }
    if found.is_empty() {
        let path = arguments.paths[0].display();
        return Err(Fault::Usage(format!("There is no submission in {path}.")));
    }
    let folders = found.chunk_by(|one, other| one.name.parent() == other.name.parent());
    let class: Vec<_> = folders.flat_map(|it| put_together(it).unwrap_or(it.into())).collect();
    Ok(class.iter().map(|hand_in| hand_in.told_apart(&class)).collect())
}

impl HandIn {
    /// A link could lead to a classmate's work, or to a file of the teacher's.
    fn new(path: PathBuf, name: PathBuf) -> Self {
        let fault = path.is_symlink().then(|| "It is a link, which is not followed.".into());
        Self { origin: Origin::of(&path), paths: vec![path], name, student: None, fault }
    }

    fn is_left_by_a_tool(&self) -> bool {
        let is_named_so = self.name.file_name().is_some_and(is_litter);
        self.origin.is_none() && (is_named_so || is_generated(&self.paths[0]))
    }

    fn tell(&self, what: &str) {
        streams::tell(printable(&format!("{} {what}", self.name.display())));
    }

    /// Takes in another entry of the same student's. The first that may hold code names the row.
    fn add(&mut self, entry: &Self) {
        let has_code = |it: &PathBuf| is_source(it) || it.is_dir() || archive::is_zip(it);
        if has_code(&entry.paths[0]) && !self.paths.iter().any(has_code) {
            self.name = entry.name.clone();
        }
        self.paths.extend_from_slice(&entry.paths);
        self.fault = self.fault.take().or(entry.fault.clone());
    }

    /// With the shortest names that nobody else in `class` has.
    fn told_apart(&self, class: &[Self]) -> Self {
        let is_shared = |is_same: &dyn Fn(&&Self) -> bool| class.iter().filter(is_same).count() > 1;
        let mut own = self.clone();
        if !is_shared(&|other| other.name.file_name() == self.name.file_name()) {
            own.name = self.name.file_name().map_or(own.name, PathBuf::from);
        }
        if let (Some(student), Some(origin)) = (&mut own.student, &self.origin)
            && is_shared(&|other| other.student == self.student)
        {
            *student += &format!(" ({})", origin.id);
        }
        own
    }
}

fn entries(path: &Path, unpacked: &mut Vec<TempDir>) -> io::Result<Vec<HandIn>> {
    let (itself, is_folder) = (HandIn::new(path.into(), path.into()), fs::metadata(path)?.is_dir());
    if itself.origin.is_some() || !(is_folder || archive::is_zip(path)) {
        return Ok(vec![itself]);
    } else if is_folder {
        return listing(path, path, &[]);
    }
    let (folder, faults) = archive::unpack(path)?;
    let inside = listing(folder.path(), path, &faults)?;
    unpacked.push(folder);
    // Zipping a folder puts that folder in the zip.
    let is_folder = |path: &Path| path.is_dir() && !path.is_symlink();
    match inside.iter().filter(|entry| !entry.is_left_by_a_tool()).collect::<Vec<_>>()[..] {
        [HandIn { paths, name, origin: None, .. }] if is_folder(&paths[0]) => {
            listing(&paths[0], name, &faults)
        }
        _ => Ok(inside),
    }
}

/// What `folder` holds, and what it would hold but for the `faults` of unpacking.
fn listing(folder: &Path, shown: &Path, faults: &[archive::Lost]) -> io::Result<Vec<HandIn>> {
    let lost = faults.iter().filter_map(|(path, _)| path.strip_prefix(folder).ok()?.iter().next());
    let held = fs::read_dir(folder)?.collect::<io::Result<Vec<_>>>()?;
    let names = held.iter().map(fs::DirEntry::file_name).chain(lost.map(Into::into));
    let sorted = BTreeSet::from_iter(names.map(|name| (name.to_ascii_lowercase(), name)));
    let entry = |(_, name)| {
        let entry = HandIn::new(folder.join(&name), shown.join(&name));
        let fault = faults.iter().find(|(path, _)| path.starts_with(&entry.paths[0]));
        HandIn { fault: fault.map(|(_, why)| why.clone()).or(entry.fault), ..entry }
    };
    Ok(sorted.into_iter().map(entry).collect())
}

/// Puts together what a download has spread over several entries of one folder. People name files
/// like `hw_1_2041_ana.py` too, so it is a download only if every name is in one system's pattern.
fn put_together(entries: &[HandIn]) -> Option<Vec<HandIn>> {
    let usual = entries.iter().find_map(|entry| entry.origin.as_ref())?.system;
    let mut students: Vec<HandIn> = Vec::new();
    for entry in entries {
        let Some(origin) = entry.origin.as_ref().filter(|origin| origin.system == usual) else {
            entry.tell(&format!("isn't named as {usual:?} names files, so each entry gets a row."));
            return None;
        };
        let is_owner = |other: &&mut HandIn| other.origin.iter().any(|it| it.is_like(origin));
        let student = Some(origin.student.clone());
        match students.iter_mut().find(is_owner) {
            Some(owner) => owner.add(entry),
            None => students.push(HandIn { student, ..entry.clone() }),
        }
    }
    // A whole class that is named like that would still pass for one student of Canvas's.
    let files = entries.iter().filter(|it| it.fault.is_none()).flat_map(|it| &it.paths);
    let is_lone = usual == System::Canvas && students.len() == 1 && entries.len() > 1;
    (!is_lone || !Submission::are_several(&download::parts(files))).then_some(students)
}
