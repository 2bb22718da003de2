//! Reads what a program prints while it runs, in bounded memory.

use std::io::Read;
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex, MutexGuard};
use std::thread;
use std::time::Duration;

use crate::text_file::decode;

const CHUNK: usize = 16 << 10;
/// How long to wait for a pipe to close, since a process that could not be ended may hold it.
const GRACE: Duration = Duration::from_secs(5);

pub struct Capture {
    bytes: Arc<Mutex<Vec<u8>>>,
    most: usize,
    /// Disconnects when the reading is over.
    reading: Receiver<()>,
}

impl Capture {
    /// Keeps everything, and stops reading once it has more than `most` bytes.
    pub fn up_to(most: usize, pipe: impl Read + Send + 'static) -> Self {
        Self::start(pipe, most, |_| {})
    }

    /// Reads on however much comes, and keeps `end` bytes of the start and of the end.
    pub fn ends_of(end: usize, pipe: impl Read + Send + 'static) -> Self {
        Self::start(pipe, usize::MAX, move |bytes| {
            if bytes.len() > 2 * end {
                bytes.splice(end..bytes.len() - end, "\n…\n".bytes());
            }
        })
    }

    pub fn is_full(&self) -> bool {
        lock(&self.bytes).len() > self.most
    }

    /// The text, once the program has ended.
    pub fn finish(&self) -> String {
        let _ = self.reading.recv_timeout(GRACE);
        decode(lock(&self.bytes).clone())
    }

    fn start(
        mut pipe: impl Read + Send + 'static,
        most: usize,
        trim: impl Fn(&mut Vec<u8>) + Send + 'static,
    ) -> Self {
        let (alive, reading) = mpsc::channel();
        let bytes = Arc::new(Mutex::new(Vec::new()));
        let shared = Arc::clone(&bytes);
        thread::spawn(move || {
            let _alive = alive;
            let mut chunk = [0; CHUNK];
            // Our signal handlers restart a read, so an error is the pipe's end.
            while let Ok(length @ 1..) = pipe.read(&mut chunk) {
                let mut bytes = lock(&shared);
                bytes.extend_from_slice(&chunk[..length]);
                trim(&mut bytes);
                if bytes.len() > most {
                    return;
                }
            }
        });
        Self { bytes, most, reading }
    }
}

fn lock(bytes: &Mutex<Vec<u8>>) -> MutexGuard<'_, Vec<u8>> {
    bytes.lock().expect("no holder of the lock panics")
}
