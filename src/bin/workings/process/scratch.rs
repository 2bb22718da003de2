//! The files that a program writes in its folder. They are kept within a size, and are removed
//! after the run, so that an endless log can't fill the disk for the other students.

use std::fs;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::Stop;

/// Far more than a log of one test takes.
pub const MOST_BYTES: u64 = 64 << 20;
/// What a file takes of a disk even if it is empty.
const BLOCK: u64 = 4096;

/// Dropping it removes what is new in the folder.
pub struct Scratch {
    folder: PathBuf,
    before: Vec<PathBuf>,
    /// How much may be written. On a disk that is nearly full it is less than [`MOST_BYTES`].
    pub room: u64,
}

impl Scratch {
    pub fn new(folder: &Path) -> Self {
        let room = MOST_BYTES.min(fs4::available_space(folder).unwrap_or(u64::MAX) / 4).max(BLOCK);
        Self { folder: folder.into(), before: entries(folder).collect(), room }
    }

    /// The reason to stop the program, once it has used up its room.
    pub fn overflow(&self) -> Option<Stop> {
        let files = self.written().flat_map(WalkDir::new).flatten();
        let mut total = 0;
        let is_full = files.filter_map(|file| file.metadata().ok()).any(|file| {
            total += file.len().max(BLOCK);
            total >= self.room
        });
        is_full.then_some(if self.room < MOST_BYTES { Stop::FullDisk } else { Stop::Files })
    }

    fn written(&self) -> impl Iterator<Item = PathBuf> {
        entries(&self.folder).filter(|path| !self.before.contains(path))
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        for path in self.written() {
            let _ = fs::remove_file(&path).or_else(|_| fs::remove_dir_all(&path));
        }
    }
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}
