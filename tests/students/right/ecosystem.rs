use std::io::Read;

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let mut numbers = text.split_whitespace().map(|w| w.parse::<i64>().unwrap());
    let sets = numbers.next().unwrap();
    for set in 1..=sets {
        let n = numbers.next().unwrap() as usize;
        let mut alive = vec![0i64; n];
        for i in 0..n {
            let mut fed = numbers.next().unwrap();
            let diet: Vec<i64> = numbers.by_ref().take(i).collect();
            for j in 0..i {
                if diet[j] > 0 {
                    fed = fed.min(alive[j] / diet[j]);
                }
            }
            for j in 0..i {
                alive[j] -= fed * diet[j];
            }
            alive[i] = fed;
        }
        println!("Data Set {}:", set);
        for left in &alive {
            println!("{}", left);
        }
        println!();
    }
}
