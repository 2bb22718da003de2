//! A diet, kept in at most twice the bytes of its text.
//!
//! Zeros are dropped and small amounts take 16 bits. As plain `u64`s, a table of single digits
//! would take four times its text.

/// What one member must eat.
pub struct Diet {
    needs: Box<[Need]>,
    /// In order, the amounts that [`Need::amount`] can't hold.
    large: Box<[u64]>,
}

#[derive(Clone, Copy, Default)]
pub struct Need {
    prey: u16,
    /// `u16::MAX` stands for the next of [`Diet::large`].
    amount: u16,
}

impl Diet {
    /// `scratch` is at least as long as `amounts`.
    pub fn new(amounts: &[u64], scratch: &mut [Need]) -> Self {
        let mut large = Vec::new();
        let mut kept = 0;
        for (prey, &amount) in amounts.iter().enumerate() {
            if amount >= u16::MAX.into() {
                large.push(amount);
            }
            // Every amount is written, and a zero is written over: a branch here can't be predicted.
            scratch[kept] = Need { prey: prey as u16, amount: amount.min(u16::MAX.into()) as u16 };
            kept += usize::from(amount > 0);
        }
        Self { needs: scratch[..kept].into(), large: large.into() }
    }

    pub fn len(&self) -> usize {
        self.needs.len()
    }

    /// Each prey's index, with the amount needed of it, which is never 0.
    pub fn needs(&self) -> impl Iterator<Item = (usize, u64)> {
        let mut large = self.large.iter();
        self.needs.iter().map(move |need| {
            let amount = match need.amount {
                u16::MAX => *large.next().expect("every mark has its amount"),
                small => small.into(),
            };
            (need.prey.into(), amount)
        })
    }
}
