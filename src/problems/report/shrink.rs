//! A report as its quantities, which can be cut down. The totals follow from them.

use std::ops::Range;

use super::CONTEST_PRODUCTS;
use super::cells::{Cells, sum_of, write_table};
use super::split::{Quantities, splits};
use crate::rules::{Blueprint, Moves, smaller_numbers};

/// Pairs of a count of splits and a row that has so many. Each row is the largest of its own
/// splits, so a search finds it last.
const SPLITTABLE_ROWS: [(u64, [u16; CONTEST_PRODUCTS]); 5] = [
    (1, [4, 4, 4, 4, 4]),
    (5, [44, 4, 4, 4, 4]),
    (10, [44, 44, 4, 4, 4]),
    (20, [444, 44, 4, 4, 4]),
    (30, [444, 44, 44, 4, 4]),
];

#[derive(Clone)]
pub struct Table {
    pub products: usize,
    pub sellers: Vec<(String, Cells)>,
}

impl Table {
    fn remove_product(&mut self, product: usize) {
        self.products -= 1;
        for (_, quantities) in &mut self.sellers {
            quantities.copy_within(product + 1.., product);
            quantities[self.products] = 0;
        }
    }

    /// Drops a letter from a name wherever it stands, for when something about the name matters.
    fn shorten(&mut self, name: &str, letter: usize) {
        let shorter = [&name[..letter], &name[letter + 1..]].concat();
        // A name must not start with TP, or its line would end the table.
        if !shorter.starts_with("TP") {
            let namesakes = self.sellers.iter_mut().filter(|(other, _)| other == name);
            namesakes.for_each(|(other, _)| other.clone_from(&shorter));
        }
    }

    /// Divides a run of sellers' quantities, which keeps a tie: 33 3 becomes 11 1.
    fn divide(&mut self, sellers: Range<usize>, by: u16) {
        for (_, quantities) in &mut self.sellers[sellers] {
            quantities.iter_mut().for_each(|quantity| *quantity /= by);
        }
    }
}

impl Blueprint for Table {
    fn size(&self) -> usize {
        self.sellers.len()
    }

    fn write(&self, out: &mut String) {
        let sellers = self.sellers.iter().map(|(name, quantities)| (name.as_str(), quantities));
        write_table(out, "", self.products, sellers);
    }

    fn shrunk(&self, index: usize) -> Option<Box<dyn Blueprint>> {
        let (mut moves, sellers) = (Moves::new(self, index), self.size());
        if sellers > 1 {
            (0..sellers).for_each(|at| moves.offer(|table| drop(table.sellers.remove(at))));
        }
        if self.products > 1 {
            (0..self.products).for_each(|at| moves.offer(|table| table.remove_product(at)));
        }
        (2..10).rev().for_each(|by| moves.offer(|table| table.divide(0..sellers, by)));
        for (seller, (name, quantities)) in self.sellers.iter().enumerate() {
            moves.offer(|table| table.sellers[seller].0 = char::from(b'A' + seller as u8).into());
            (2..10).rev().for_each(|by| moves.offer(|table| table.divide(seller..seller + 1, by)));
            if name.len() > 1 {
                (0..name.len()).rev().for_each(|at| moves.offer(|table| table.shorten(name, at)));
            }
            for (product, &quantity) in quantities.iter().enumerate() {
                for value in smaller_numbers(quantity.into()) {
                    moves.offer(|table| table.sellers[seller].1[product] = value as u16);
                }
            }
        }
        moves.shrunk()
    }

    /// A solution that tries every combination of splits is as slow as there are combinations.
    fn load(&self) -> u64 {
        self.sellers.iter().map(|(_, quantities)| splits_of(&quantities[..self.products])).product()
    }

    /// Takes the same sellers, with the rows that come nearest to `load` without passing it.
    fn lightened(&self, load: u64) -> Option<Box<dyn Blueprint>> {
        let choices = SPLITTABLE_ROWS.len();
        let rows_for = |code: usize| {
            (0..self.sellers.len())
                .map(move |at| SPLITTABLE_ROWS[code / choices.pow(at as u32) % choices])
        };
        let load_of = |code: &usize| rows_for(*code).map(|(splits, _)| splits).product::<u64>();
        let codes = 0..choices.pow(self.sellers.len() as u32);
        let best = codes.filter(|code| load_of(code) <= load).max_by_key(load_of)?;
        let mut table = Self { products: CONTEST_PRODUCTS, ..self.clone() };
        for ((_, quantities), (_, row)) in table.sellers.iter_mut().zip(rows_for(best)) {
            quantities[..CONTEST_PRODUCTS].copy_from_slice(&row);
        }
        Some(Box::new(table))
    }
}

/// In how many ways the digits of a seller with these quantities can be split.
fn splits_of(quantities: &[u16]) -> u64 {
    let numbers = quantities.iter().map(|&quantity| quantity.into()).chain([sum_of(quantities)]);
    let digits: String = numbers.map(|number| number.to_string()).collect();
    splits(&digits, quantities.len(), &Quantities(quantities.len())).len() as u64
}
