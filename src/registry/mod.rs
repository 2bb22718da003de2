//! The one place that names every problem. Past this layer, no code knows a problem's types.

mod details;
mod erased;
mod reading;
mod register;
mod step;

use std::fmt;
use std::str::FromStr;

use crate::text::error::{Error, Read};
use crate::text::scanner::Scanner;
use crate::text::words::{listed, quote};
pub use details::Details;
pub use erased::Case;
pub use reading::*;
use register::register;
pub use step::{Fold, Overview, Scene, Step, Trace};

register! {
    ecosystem => Ecosystem(EcosystemEvent, EcosystemPicture, EcosystemWorking, EcosystemAnswer),
    permutation => Permutation(PermutationEvent, PermutationPicture, PermutationWorking, PermutationAnswer),
    report => Report(ReportEvent, ReportPicture, ReportWorking, ReportAnswer),
}

impl fmt::Display for Problem {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.id())
    }
}

impl FromStr for Problem {
    type Err = Error;

    fn from_str(id: &str) -> Result<Self, Error> {
        Self::ALL.iter().copied().find(|problem| problem.id() == id).ok_or_else(|| {
            let choices = listed(Self::ALL, ", ");
            Error::Argument(format!("There is no problem {}. Choose from {choices}.", quote(id)))
        })
    }
}
