//! Lists who has handed in what.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

use tempfile::TempDir;

use super::download::{self, Origin, System};
use crate::excerpt::printable;
use crate::fault::Fault;
use crate::program::archive::{self, Unpacked};
use crate::program::{Submission, is_generated, is_litter, is_source};
use crate::{arguments, streams};

pub struct Class {
    pub students: Vec<Student>,
    /// The zips' contents, which last as long as the class does.
    _unpacked: Vec<TempDir>,
}

pub struct Student {
    /// The name of a file or folder of theirs, or its path if another has the same name.
    pub name: String,
    /// The name without what a download has added to it.
    pub label: String,
    pub paths: Vec<PathBuf>,
    pub origin: Option<Origin>,
    /// Why what they handed in can't be read.
    pub fault: Option<String>,
}

/// A file or a folder that belongs to one student.
struct Entry {
    path: PathBuf,
    /// The path as the teacher knows it, which may lead into a zip.
    shown: PathBuf,
    origin: Option<Origin>,
    fault: Option<String>,
}

impl Class {
    /// A file is one student's, and a folder or a zip holds something of each. What the grading
    /// itself reads and writes is nobody's, even if it stands among them.
    pub fn read(arguments: &arguments::Grade) -> Result<Self, Fault> {
        let ours = [&arguments.feedback, &arguments.summary, &arguments.gradebook].into_iter();
        let ours: Vec<_> = ours.filter_map(|path| path.as_ref()?.canonicalize().ok()).collect();
        let (mut found, mut unpacked) = (Vec::<Entry>::new(), Vec::new());
        for path in &arguments.paths {
            let unreadable = |error| Fault::cannot("read", path, &error);
            for entry in entries(path, &mut unpacked).map_err(unreadable)? {
                let is_ours = || entry.path.canonicalize().is_ok_and(|it| ours.contains(&it));
                if entry.fault.is_none() && is_ours() {
                    entry.tell("is passed over: an option names it.");
                } else if entry.shown != *path && entry.is_left_by_a_tool() {
                    entry.tell("is passed over: it is hidden, or a tool made it.");
                } else if found.iter().all(|other| other.shown != entry.shown) {
                    found.push(entry);
                }
            }
        }
        if found.is_empty() {
            let path = arguments.paths[0].display();
            return Err(Fault::usage(format!("There is no submission in {path}.")));
        }
        let folders = found.chunk_by(|one, other| one.shown.parent() == other.shown.parent());
        let hand_ins: Vec<_> = folders.flat_map(hand_ins).collect();
        let students = hand_ins.iter().map(|hand_in| hand_in.student(&hand_ins)).collect();
        Ok(Self { students, _unpacked: unpacked })
    }
}

impl Entry {
    /// A link could lead to a classmate's work, or to a file of the teacher's.
    fn new(path: PathBuf, shown: PathBuf) -> Self {
        let fault = path.is_symlink().then(|| "It is a link, which is not followed.".into());
        Self { origin: Origin::of(&path), path, shown, fault }
    }

    fn is_left_by_a_tool(&self) -> bool {
        let is_named_so = self.path.file_name().is_some_and(is_litter);
        self.origin.is_none() && (is_named_so || is_generated(&self.path))
    }

    fn tell(&self, what: &str) {
        streams::tell(printable(&format!("{} {what}", self.shown.display())));
    }
}

fn entries(path: &Path, unpacked: &mut Vec<TempDir>) -> io::Result<Vec<Entry>> {
    let (itself, is_folder) = (Entry::new(path.into(), path.into()), fs::metadata(path)?.is_dir());
    if itself.origin.is_some() || !(is_folder || archive::is_zip(path)) {
        return Ok(vec![itself]);
    } else if is_folder {
        return listing(path, path, &[]);
    }
    let Unpacked { folder, faults } = archive::unpack(path)?;
    let inside = listing(folder.path(), path, &faults)?;
    unpacked.push(folder);
    // Zipping a folder puts that folder in the zip.
    match inside.iter().filter(|entry| !entry.is_left_by_a_tool()).collect::<Vec<_>>()[..] {
        [Entry { path, shown, origin: None, .. }] if path.is_dir() && !path.is_symlink() => {
            listing(path, shown, &faults)
        }
        _ => Ok(inside),
    }
}

/// What `folder` holds, and what it would hold but for the `faults` of unpacking.
fn listing(folder: &Path, shown: &Path, faults: &[(PathBuf, String)]) -> io::Result<Vec<Entry>> {
    let names = fs::read_dir(folder)?.map(|entry| Ok(entry?.file_name()));
    let lost = faults.iter().filter_map(|(path, _)| path.strip_prefix(folder).ok()?.iter().next());
    let names = names.chain(lost.map(|name| Ok(name.into())));
    let sorted: io::Result<BTreeSet<_>> =
        names.map(|name: io::Result<_>| name.map(|it| (it.to_ascii_lowercase(), it))).collect();
    let entry = |(_, name)| {
        let entry = Entry::new(folder.join(&name), shown.join(&name));
        let fault = faults.iter().find(|(path, _)| path.starts_with(&entry.path));
        Entry { fault: fault.map(|(_, why)| why.clone()).or(entry.fault), ..entry }
    };
    Ok(sorted?.into_iter().map(entry).collect())
}

/// All the entries of one student.
struct HandIn<'a> {
    entries: Vec<&'a Entry>,
    /// Missing unless they come from a course system's download.
    origin: Option<&'a Origin>,
}

/// Puts together what a download has spread over several entries of one folder. People name files
/// like `hw_1_2041_ana.py` too, so it is a download only if every name is in one system's pattern.
fn hand_ins(entries: &[Entry]) -> Vec<HandIn<'_>> {
    let apart = || entries.iter().map(|it| HandIn { entries: vec![it], origin: None }).collect();
    let system = |entry: &Entry| entry.origin.as_ref().map(|origin| origin.system);
    let Some(usual) = entries.iter().find_map(system) else { return apart() };
    if let Some(odd) = entries.iter().find(|entry| system(entry) != Some(usual)) {
        odd.tell(&format!(
            "isn't named as in a {usual:?} download, so each entry gets its own row."
        ));
        return apart();
    }
    let mut hand_ins: Vec<HandIn> = Vec::new();
    for entry in entries {
        let origin = entry.origin.as_ref();
        let owner = origin.map(Origin::owner);
        match hand_ins.iter_mut().find(|other| other.origin.map(Origin::owner) == owner) {
            Some(hand_in) => hand_in.entries.push(entry),
            None => hand_ins.push(HandIn { entries: vec![entry], origin }),
        }
    }
    // A whole class that is named like that would still pass for one student of Canvas's.
    let files = entries.iter().filter(|it| it.fault.is_none()).map(|it| &*it.path);
    let is_lone = usual == System::Canvas && hand_ins.len() == 1 && entries.len() > 1;
    if is_lone && Submission::are_several(&download::parts(files)) { apart() } else { hand_ins }
}

impl HandIn<'_> {
    /// The entry that gives the row its name.
    fn first(&self) -> &Entry {
        let has_code = |it: &Path| is_source(it) || it.is_dir() || archive::is_zip(it);
        self.entries.iter().find(|entry| has_code(&entry.path)).unwrap_or(&self.entries[0])
    }

    fn student(&self, class: &[Self]) -> Student {
        let Entry { shown, origin, .. } = self.first();
        let others = || class.iter().filter(|other| !std::ptr::eq(*other, self));
        let is_unique = |name: &_| {
            others().flat_map(|it| &it.entries).all(|it| it.shown.file_name() != Some(*name))
        };
        let name = shown.file_name().filter(is_unique).unwrap_or(shown.as_os_str());
        let name = name.to_string_lossy().into_owned();
        let label = self.origin.map_or(name.clone(), |Origin { student, id, .. }| {
            let has_namesake = others().flat_map(|it| it.origin).any(|it| it.student == *student);
            if has_namesake { format!("{student} ({id})") } else { student.clone() }
        });
        let paths = self.entries.iter().map(|entry| entry.path.clone()).collect();
        let fault = self.entries.iter().find_map(|entry| entry.fault.clone());
        Student { name, label, paths, origin: origin.clone(), fault }
    }
}
