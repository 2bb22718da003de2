//! Solves Permutation by the method of slow.c.

fn main() {
    let mut lines = std::io::stdin().lines().map(|line| {
        line.unwrap().split(' ').map(|item| item.parse().unwrap()).collect::<Vec<usize>>()
    });
    for _ in 0..lines.next().unwrap()[0] {
        let n = lines.next().unwrap()[0];
        let mut rows: Vec<_> = lines.by_ref().take(n).collect();
        rows.sort();
        for (value, place) in (0..n * n).map(|choice| (choice / n + 1, choice % n)) {
            let mut p: Vec<_> = rows[0].iter().map(|&x| x + usize::from(x >= value)).collect();
            p.insert(place, value);
            let without = |gone| p.iter().filter(move |&&x| x != gone).map(move |&x| x - usize::from(x > gone));
            let mut made: Vec<Vec<_>> = (1..=n).map(|gone| without(gone).collect()).collect();
            made.sort();
            if made == rows {
                println!("{}", p.iter().map(usize::to_string).collect::<Vec<_>>().join(" "));
                break;
            }
        }
    }
}
