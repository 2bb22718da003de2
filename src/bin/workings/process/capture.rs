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
    /// Disconnects when the reading is over.
    reading: Receiver<()>,
}

impl Capture {
    /// Reads all of `pipe`, and keeps `end` bytes of its start and of its end.
    pub fn start(mut pipe: impl Read + Send + 'static, end: usize) -> Self {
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
                let middle = end..bytes.len().saturating_sub(end);
                if !middle.is_empty() {
                    bytes.splice(middle, "\n…\n".bytes());
                }
            }
        });
        Self { bytes, reading }
    }

    pub fn has_more_than(&self, bytes: usize) -> bool {
        lock(&self.bytes).len() > bytes
    }

    /// The text, once the program has ended.
    pub fn finish(&self) -> String {
        let _ = self.reading.recv_timeout(GRACE);
        decode(lock(&self.bytes).clone())
    }
}

fn lock(bytes: &Mutex<Vec<u8>>) -> MutexGuard<'_, Vec<u8>> {
    bytes.lock().expect("no holder of the lock panics")
}
