//! Reads a file or a pipe whole, unless it is longer than `most` bytes.

use std::fs::File;
use std::io::{self, Read};
use std::ops::Deref;

pub type Bytes = Box<dyn Deref<Target = [u8]>>;

pub fn of_standard_input(most: usize) -> io::Result<Option<Bytes>> {
    // After `< FILE` the length is known, as it is for a named file.
    #[cfg(unix)]
    return of_file(std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned()?.into(), most);
    #[cfg(not(unix))]
    of_stream(io::stdin(), 0, most)
}

pub fn of_file(file: File, most: usize) -> io::Result<Option<Bytes>> {
    match usize::try_from(file.metadata()?.len()).unwrap_or(usize::MAX) {
        length if length > most => Ok(None),
        #[cfg(target_os = "linux")]
        length if length > huge_pages::SIZE / 2 => huge_pages::read(file, length).map(Some),
        length => of_stream(file, length, most),
    }
}

/// A pipe has no length and may have no end, so reading stops one byte past the limit.
fn of_stream(stream: impl Read, likely_length: usize, most: usize) -> io::Result<Option<Bytes>> {
    let mut bytes = Vec::with_capacity(likely_length);
    stream.take(most as u64 + 1).read_to_end(&mut bytes)?;
    Ok(if bytes.len() <= most { Some(Box::new(bytes)) } else { None })
}

/// Most of the time that reading into fresh memory takes is a page fault for every 4 KiB.
#[cfg(target_os = "linux")]
mod huge_pages {
    use std::io::Seek;

    use memmap2::{Advice, MmapMut};

    use super::{Bytes, Deref, File, Read, io};

    pub const SIZE: usize = 2 << 20;

    struct Filled(MmapMut, usize);

    impl Deref for Filled {
        type Target = [u8];

        fn deref(&self) -> &[u8] {
            &self.0[..self.1]
        }
    }

    pub fn read(mut file: File, length: usize) -> io::Result<Bytes> {
        let mut pages = MmapMut::map_anon(length.next_multiple_of(SIZE))?;
        // Where huge pages are off, small ones serve.
        let _ = pages.advise(Advice::HugePage);
        // A script may have read some of standard input already.
        let left = length.saturating_sub(file.stream_position()? as usize);
        file.read_exact(&mut pages[..left])?;
        Ok(Box::new(Filled(pages, left)))
    }
}
