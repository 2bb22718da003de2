//! Unpacks a zip file: a whole class's download, or one student's own.

use std::fs::{self, File};
use std::io::{self, BufReader, ErrorKind, Read};
use std::path::{Path, PathBuf};

use tempfile::TempDir;
use zip::read::{Config, ZipFileEntry, ZipReadOptions};
use zip::unstable::read::ZipIterable;

use super::files::{self, is_litter};

/// How much more than the zip itself its files may take. A small zip can hold gigabytes.
const MOST_BYTES: u64 = 512 << 20;
/// What a file takes of a disk even if it is empty.
const BLOCK: u64 = 4096;

/// Where an entry that can't be unpacked would stand, and a sentence that says why.
pub type Lost = (PathBuf, String);

pub fn is_zip(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip"))
        && !path.is_dir()
}

/// Writes the sources and the zips that `zip` holds into a temporary folder. Any other file is
/// left empty there, so that whoever handed it in is still listed.
pub fn unpack(zip: &Path) -> io::Result<(TempDir, Vec<Lost>)> {
    let mut reader = BufReader::new(File::open(zip)?);
    let mut room = MOST_BYTES + reader.get_ref().metadata()?.len();
    let mut entries = Vec::new();
    // `ZipArchive` would show only one of two entries of the same name.
    for entry in ZipIterable::try_new(&mut reader, Config::default())?.files()? {
        let entry = entry?;
        // This name has no root and no `..`.
        let name = entry.mangled_name()?;
        entries.push((kept_bytes(&entry, &name), name, entry));
    }
    // What swells most comes last, so that it can't take the room of the others.
    entries.sort_by_key(|(kept, _, entry)| kept.saturating_sub(entry.compressed_size()));

    let folder = TempDir::with_prefix("workings-")?;
    let (mut faults, mut links) = (Vec::new(), Vec::new());
    for (kept, name, entry) in entries {
        let path = folder.path().join(&name);
        let write = || {
            let lack = || io::Error::other(format!("it is past {} MiB unpacked", MOST_BYTES >> 20));
            room = room.checked_sub(kept.max(BLOCK)).ok_or_else(lack)?;
            if let Some(at) = name.iter().position(is_litter) {
                let litter = PathBuf::from_iter(name.iter().take(at + 1));
                return fs::create_dir_all(folder.path().join(litter));
            } else if entry.is_dir() || name.as_os_str().is_empty() {
                return fs::create_dir_all(&path);
            }
            fs::create_dir_all(path.parent().expect("it is in the folder"))?;
            let mut file = File::create_new(&path)?;
            if kept > 0 {
                links.extend(entry.is_symlink().then(|| path.clone()));
                let content = entry.with_reader(&mut reader, ZipReadOptions::new())?;
                io::copy(&mut content.take(kept), &mut file)?;
            }
            Ok(())
        };
        if let Err(error) = { write }() {
            let is_taken =
                matches!(error.kind(), ErrorKind::AlreadyExists | ErrorKind::NotADirectory);
            let reason =
                if is_taken { "two entries have one name".into() } else { error.to_string() };
            faults.push((path, format!("Can't unpack {}: {reason}.", name.display())));
        }
    }
    // The links are made last, so that nothing is written through one.
    for path in links {
        if let Err(error) = make_link(&path) {
            faults.push((path, format!("Can't unpack a link: {error}.")));
        }
    }
    Ok((folder, faults))
}

fn kept_bytes(entry: &ZipFileEntry, name: &Path) -> u64 {
    match () {
        () if name.iter().any(is_litter) => 0,
        () if entry.is_symlink() => BLOCK,
        () if name.extension().is_some_and(|it| it.eq_ignore_ascii_case("zip")) => entry.size(),
        // One byte too many is enough to have a source refused as too long.
        () if files::is_code(name) => entry.size().min(files::MOST_BYTES + 1),
        () => 0,
    }
}

/// Replaces a file that holds a link's target with that link.
fn make_link(path: &Path) -> io::Result<()> {
    let target = fs::read_to_string(path)?;
    fs::remove_file(path)?;
    #[cfg(unix)]
    return std::os::unix::fs::symlink(target, path);
    #[cfg(not(unix))]
    Err(io::Error::other(format!("it leads to {target}")))
}
