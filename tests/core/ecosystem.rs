use proptest::prelude::*;
use workings::Problem::Ecosystem;
use workings::solve;

use crate::{seeded, spaced, steps_of_kind, traced};

/// Feeds one animal at a time.
fn one_by_one(rows: &[Vec<u64>]) -> Vec<u64> {
    let mut alive: Vec<u64> = Vec::new();
    for row in rows {
        let mut fed = 0;
        while fed < row[0] && alive.iter().zip(&row[1..]).all(|(stock, need)| stock >= need) {
            alive.iter_mut().zip(&row[1..]).for_each(|(stock, need)| *stock -= need);
            fed += 1;
        }
        alive.push(fed);
    }
    alive
}

/// Finds how many eat by bisection in 128 bits, with no division.
fn by_bisection(rows: &[Vec<u64>]) -> Vec<u64> {
    let mut alive: Vec<u64> = Vec::new();
    for row in rows {
        let can_feed = |members: u64| {
            let covers =
                |(&stock, &need)| u128::from(members) * u128::from(need) <= u128::from(stock);
            members <= row[0] && alive.iter().zip(&row[1..]).all(covers)
        };
        let fed =
            (0..64).rev().fold(0, |fed, bit| fed | u64::from(can_feed(fed | 1 << bit)) << bit);
        alive.iter_mut().zip(&row[1..]).for_each(|(stock, need)| *stock -= fed * need);
        alive.push(fed);
    }
    alive
}

fn webs(
    population: impl Strategy<Value = u64> + Clone,
    need: impl Strategy<Value = u64> + Clone,
) -> impl Strategy<Value = Vec<Vec<u64>>> {
    (1..14_usize).prop_flat_map(move |species| {
        let row = |index| {
            (population.clone(), prop::collection::vec(need.clone(), index))
                .prop_map(|(population, diet)| [vec![population], diet].concat())
        };
        (0..species).map(row).collect::<Vec<_>>()
    })
}

fn small_webs() -> impl Strategy<Value = Vec<Vec<u64>>> {
    webs(0..200_u64, prop_oneof![3 => Just(0), 1 => 1..5_u64])
}

fn any_magnitude() -> impl Strategy<Value = u64> + Clone {
    let spread = (any::<u64>(), 0..64).prop_map(|(number, shift)| number >> shift);
    prop_oneof![4 => spread, 1 => 65_534..65_538_u64, 1 => Just(u64::MAX)]
}

fn input_of(rows: &[Vec<u64>]) -> String {
    let lines: String = rows.iter().map(|row| spaced(row) + "\n").collect();
    format!("1\n{}\n{lines}", rows.len())
}

fn output_of(alive: &[u64]) -> String {
    format!("Data Set 1:\n{}\n", spaced(alive).replace(' ', "\n"))
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn agrees_with_feeding_one_by_one(rows in small_webs()) {
        prop_assert_eq!(solve(Ecosystem, &input_of(&rows))?, output_of(&one_by_one(&rows)));
    }

    #[test]
    fn is_exact_to_64_bits(rows in webs(any_magnitude(), prop_oneof![Just(0), any_magnitude()])) {
        prop_assert_eq!(solve(Ecosystem, &input_of(&rows))?, output_of(&by_bisection(&rows)));
    }

    #[test]
    fn steps_add_up_to_the_answer(rows in small_webs()) {
        let trace = traced(Ecosystem, &input_of(&rows));
        let count = |value: &serde_json::Value| value.as_str().unwrap().parse::<u64>().unwrap();
        let balances: Vec<_> = steps_of_kind(&trace, "balance").collect();
        prop_assert_eq!(balances.len(), rows.len());
        for (index, (balance, alive)) in balances.iter().zip(one_by_one(&rows)).enumerate() {
            let meals = steps_of_kind(&trace, "eat").filter(|meal| meal["prey"] == index + 1);
            let eaten: u64 = meals.map(|meal| count(&meal["eaten"])).sum();
            prop_assert_eq!(count(&balance["survivors"]), alive);
            prop_assert_eq!(rows[index][0], count(&balance["starved"]) + eaten + alive);

            let number = trace["scene"]["outputSteps"][index + 1].as_u64().unwrap() as usize;
            let step = &trace["steps"][number - 1];
            prop_assert_eq!(count(step.get("left").unwrap_or(&step["fed"])), alive);
        }
    }
}

#[test]
fn a_predator_that_starves_decides_the_prey_that_it_spares() {
    let trace = traced(Ecosystem, "1\n3\n1\n0 0\n1 1 1\n");
    let deciding = |line: usize| {
        let number = trace["scene"]["outputSteps"][line].as_u64().unwrap() as usize;
        &trace["steps"][number - 1]
    };
    let spared = "All of species 3 starve and take nothing, so species 1 stays at 1.";
    assert_eq!(deciding(1)["text"], spared);
    assert_eq!(deciding(1)["limit"], 2);
    assert_eq!(
        deciding(2)["text"],
        "All of species 3 starve and take nothing, so species 2 stays at 0."
    );
}

#[test]
fn a_blank_line_stands_between_data_sets_only() {
    let output = solve(Ecosystem, "2\n1\n5\n2\n0\n3 0\n").unwrap();
    assert_eq!(output, "Data Set 1:\n5\n\nData Set 2:\n0\n3\n");
}
