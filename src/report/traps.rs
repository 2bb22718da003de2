//! Tables on which a lenient solver finds a smaller reading than the right one.

pub(super) type Trap = &'static [&'static [u16]];

pub(super) const LEADING_ZERO: &[Trap] = &[&[&[91, 10, 10]]];
pub(super) const FOUR_DIGITS: &[Trap] = &[&[&[911, 100, 101]]];
