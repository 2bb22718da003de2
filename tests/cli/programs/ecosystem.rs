//! Solves Ecosystem.

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers = input.split_whitespace().map(|item| item.parse::<u64>().unwrap());
    let mut next = || numbers.next().unwrap();
    for number in 1..=next() {
        let mut alive: Vec<u64> = Vec::new();
        for _ in 0..next() {
            let population = next();
            let diet: Vec<_> = alive.iter().map(|&stock| (stock, next())).collect();
            let enough_for = diet.iter().filter_map(|(stock, need)| stock.checked_div(*need));
            let fed = enough_for.fold(population, u64::min);
            alive = diet.iter().map(|(stock, need)| stock - fed * need).chain([fed]).collect();
        }
        let lines: String = alive.iter().map(|count| format!("{count}\n")).collect();
        println!("Data Set {number}:\n{lines}");
    }
}
