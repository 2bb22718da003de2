//! Only Linux can watch a run inside a process that goes on, so elsewhere no server ever starts.

use std::io;

use super::{Ended, Launch, Limits};
use crate::fault::Fault;

pub enum Server {}

impl Server {
    pub fn start(_: Launch) -> io::Result<Self> {
        Err(io::ErrorKind::Unsupported.into())
    }

    pub fn wait_until_ready(&self) -> bool {
        match *self {}
    }

    pub fn run(&mut self, _: usize, _: &str, _: &Limits) -> Result<(Ended, bool), Fault> {
        match *self {}
    }
}
