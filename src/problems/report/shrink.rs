//! A report as its quantities, which can be cut down. The totals follow from them.

use super::CONTEST_PRODUCTS;
use super::cells::{Cells, sum_of, write_table};
use crate::rules::{Blueprint, plain_number, smaller_numbers};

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

#[derive(Clone, Copy)]
enum Move {
    RemoveSeller(usize),
    RemoveProduct(usize),
    /// Calls a seller `A`, `B` and so on.
    Rename(usize),
    /// Drops a letter from a name wherever it stands, for when something about the name matters.
    ShortenName {
        seller: usize,
        letter: usize,
    },
    /// Divides a run of sellers' quantities, which keeps a tie: 33 3 becomes 11 1.
    Divide {
        first: usize,
        count: usize,
        by: u16,
    },
    Set {
        seller: usize,
        product: usize,
        value: u16,
    },
}

impl Table {
    fn moves(&self) -> Vec<Move> {
        let sellers = 0..self.sellers.len();
        let mut moves = Vec::new();
        if sellers.len() > 1 {
            moves.extend(sellers.clone().map(Move::RemoveSeller));
        }
        if self.products > 1 {
            moves.extend((0..self.products).map(Move::RemoveProduct));
        }
        let divisions =
            |first, count| (2..10).rev().map(move |by| Move::Divide { first, count, by });
        moves.extend(divisions(0, sellers.len()));
        for (seller, (name, quantities)) in self.sellers.iter().enumerate() {
            moves.push(Move::Rename(seller));
            moves.extend(divisions(seller, 1));
            if name.len() > 1 {
                moves.extend(
                    (0..name.len()).rev().map(|letter| Move::ShortenName { seller, letter }),
                );
            }
            for (product, &quantity) in quantities.iter().enumerate() {
                let set = |value: u64| Move::Set { seller, product, value: value as u16 };
                moves.extend(smaller_numbers(quantity.into()).into_iter().map(set));
            }
        }
        moves
    }

    fn after(&self, chosen: Move) -> Self {
        let mut next = self.clone();
        match chosen {
            Move::RemoveSeller(seller) => drop(next.sellers.remove(seller)),
            Move::RemoveProduct(product) => {
                next.products -= 1;
                for (_, quantities) in &mut next.sellers {
                    quantities.copy_within(product + 1.., product);
                    quantities[next.products] = 0;
                }
            }
            Move::Rename(seller) => next.sellers[seller].0 = char::from(b'A' + seller as u8).into(),
            Move::ShortenName { seller, letter } => {
                let name = &self.sellers[seller].0;
                let shorter = [&name[..letter], &name[letter + 1..]].concat();
                // A name must not start with TP, or its line would end the table.
                if !shorter.starts_with("TP") {
                    let namesakes = next.sellers.iter_mut().filter(|(other, _)| other == name);
                    namesakes.for_each(|(other, _)| other.clone_from(&shorter));
                }
            }
            Move::Divide { first, count, by } => {
                for (_, quantities) in &mut next.sellers[first..first + count] {
                    quantities.iter_mut().for_each(|quantity| *quantity /= by);
                }
            }
            Move::Set { seller, product, value } => next.sellers[seller].1[product] = value,
        }
        next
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
        Some(Box::new(self.after(*self.moves().get(index)?)))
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
    fn count(digits: &str, products: usize, sum: u64) -> u64 {
        if products == 0 {
            return u64::from(plain_number(digits) == Some(sum));
        }
        let after_quantity = |length| {
            let (quantity, rest) = digits.split_at_checked(length)?;
            Some(count(rest, products - 1, sum + plain_number(quantity)?))
        };
        (1..=3).filter_map(after_quantity).sum()
    }
    let numbers = quantities.iter().map(|&quantity| quantity.into()).chain([sum_of(quantities)]);
    count(&numbers.map(|number| number.to_string()).collect::<String>(), quantities.len(), 0)
}
