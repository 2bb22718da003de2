//! Chooses the changes to try next: by their cost, and by what earlier runs showed of their lines.

use super::changes::Edit;
use super::draft::MOST_CHANGES;

/// The bytes of copied code in the first draft, which has to be quick. Each has twice the room of
/// the last, up to a size at which Java's methods get too long.
const FIRST_ROOM: usize = 25_000;
const MOST_ROOM: usize = 100_000;
/// What a change that needs a compile to itself costs more. This grows with each that is tried.
const ALONE_COST: i32 = 16;

pub struct Queue {
    pub waiting: Vec<Edit>,
    /// Changes that are to be compiled together before any others, the last group first.
    pub groups: Vec<Vec<Edit>>,
    /// For each line, what is added to the cost of its changes.
    leanings: Vec<i32>,
    room: usize,
    alone_cost: i32,
}

impl Queue {
    pub fn new(waiting: Vec<Edit>) -> Self {
        let leanings = vec![0; waiting.iter().map(|edit| edit.line + 1).max().unwrap_or(0)];
        Self { waiting, groups: Vec::new(), leanings, room: FIRST_ROOM, alone_cost: ALONE_COST }
    }

    pub fn len(&self) -> usize {
        self.waiting.len() + self.groups.iter().map(Vec::len).sum::<usize>()
    }

    /// The likeliest change, or for a draft as many of the likeliest as fit.
    pub fn take(&mut self, is_for_draft: bool) -> Vec<Edit> {
        while let Some(group) = self.groups.pop() {
            if !group.is_empty() {
                return group;
            }
        }
        let (mut taken, mut bytes) = (Vec::new(), 0);
        while let Some(index) = self.likeliest(is_for_draft, taken.is_empty()) {
            let edit = self.waiting.remove(index);
            let branch = edit.branch.clone().filter(|_| is_for_draft);
            taken.push(edit);
            let Some(branch) = branch else {
                self.alone_cost += 1;
                break;
            };
            bytes += branch.len();
            if bytes > self.room || taken.len() == MOST_CHANGES {
                self.room = MOST_ROOM.min(2 * self.room);
                break;
            }
        }
        taken
    }

    fn likeliest(&self, is_for_draft: bool, may_be_alone: bool) -> Option<usize> {
        let costs = self.waiting.iter().enumerate().filter_map(|(index, edit)| {
            let cost = edit.cost + self.leanings[edit.line];
            match is_for_draft && edit.branch.is_none() {
                true => may_be_alone.then_some((cost + self.alone_cost, index)),
                false => Some((cost, index)),
            }
        });
        Some(costs.min()?.1)
    }

    /// The program stopped at this line, or a change to it has mended the first input.
    pub fn suspect(&mut self, line: usize) {
        if let Some(leaning) = self.leanings.get_mut(line) {
            *leaning = -6;
        }
    }

    /// A line on which no change makes a difference is probably never run.
    pub fn note_effect(&mut self, line: usize, made_a_difference: bool) {
        let leaning = &mut self.leanings[line];
        if made_a_difference {
            *leaning = (*leaning).min(-1);
        } else if *leaning >= 0 {
            *leaning += 1;
        }
    }
}
