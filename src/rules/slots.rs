//! Which step decides each value of a case's output.

/// Where a value stands in one case's output, from 0.
#[derive(Clone, Copy, Debug)]
pub struct Slot {
    pub line: usize,
    /// Counted only on a line whose items are decided one by one.
    pub item: usize,
}

impl Slot {
    pub fn line(line: usize) -> Self {
        Self { line, item: 0 }
    }
}

/// For each line of the output and each of its items, the last step that decided it.
#[derive(Default)]
pub struct Deciders(Vec<Vec<usize>>);

impl Deciders {
    pub fn set(&mut self, Slot { line, item }: Slot, step: usize) {
        if self.0.len() <= line {
            self.0.resize(line + 1, Vec::new());
        }
        let items = &mut self.0[line];
        items.resize(items.len().max(item + 1), step);
        items[item] = step;
    }

    /// A heading, which no step decides, belongs to the first step.
    pub fn step(&self, slot: Slot) -> usize {
        let items = self.0.get(slot.line);
        items.and_then(|items| items.get(slot.item).or(items.last())).copied().unwrap_or(1)
    }

    /// The step that decides the last item of `line`.
    pub fn line_step(&self, line: usize) -> usize {
        self.step(Slot { line, item: usize::MAX })
    }
}
