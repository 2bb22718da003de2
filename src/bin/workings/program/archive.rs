//! Unpacks a zip file: a whole class's download, or one student's own.

use std::fs::{self, File};
use std::io::{self, BufReader, Read};
use std::path::Path;

use tempfile::TempDir;
use zip::ZipArchive;

use super::files::{self, is_litter};

/// The most that the files in one zip may add up to. A small zip can hold gigabytes.
const MOST_BYTES: u64 = 512 << 20;
/// What a file takes of a disk even if it is empty.
const BLOCK: u64 = 4096;

pub fn is_zip(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip"))
        && !path.is_dir()
}

/// Writes the sources and the zips that `zip` holds into a temporary folder. Any other file is
/// left empty there, so that whoever handed it in is still listed.
pub fn unpack(zip: &Path) -> io::Result<TempDir> {
    let mut archive = ZipArchive::new(BufReader::new(File::open(zip)?))?;
    let folder = TempDir::with_prefix("workings-")?;
    let mut room = MOST_BYTES;
    for index in 0..archive.len() {
        let entry = archive.by_index(index)?;
        // This name has no root and no `..`, and no link is made, so nothing leaves the folder.
        let name = entry.mangled_name()?;
        if name.as_os_str().is_empty() || name.iter().any(is_litter) {
            continue;
        }
        room = room.checked_sub(entry.size().max(BLOCK)).ok_or_else(|| {
            io::Error::other(format!("it holds more than {} MiB", MOST_BYTES >> 20))
        })?;
        let path = folder.path().join(name);
        if entry.is_dir() {
            fs::create_dir_all(path)?;
        } else if !entry.is_symlink() {
            // One byte too many is enough to have a source refused as too long.
            let kept = match () {
                () if is_zip(&path) => entry.size(),
                () if files::is_code(&path) => entry.size().min(files::MOST_BYTES + 1),
                () => 0,
            };
            fs::create_dir_all(path.parent().expect("it is in the folder"))?;
            io::copy(&mut entry.take(kept), &mut File::create(path)?)?;
        }
    }
    Ok(folder)
}
