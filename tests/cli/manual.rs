//! Runs the `console` examples of docs/cli.md in order, in one folder.

use crate::folder::Folder;

const MANUAL: &str = include_str!("../../docs/cli.md");

/// Whether `text` is `pattern`, in which `...` stands for anything.
fn fits(text: &str, pattern: &str) -> bool {
    let Some((start, rest)) = pattern.split_once("...") else { return text == pattern };
    text.strip_prefix(start).is_some_and(|text| {
        (0..=text.len()).filter_map(|at| text.get(at..)).any(|tail| fits(tail, rest))
    })
}

#[test]
fn the_examples_print_what_the_manual_shows() {
    let folder = Folder::new();
    let blocks = MANUAL.split("```console").skip(1).map(|it| it.split("\n```").next().unwrap());
    let examples: Vec<_> = blocks.flat_map(|block| block.split("\n$ ").skip(1)).collect();
    assert_eq!(examples.len(), MANUAL.matches("\n$ ").count());
    for example in examples {
        let (command, shown) = example.split_once('\n').unwrap_or((example, ""));
        let printed = folder.run(&format!("exec 2>&1; {command}")).out;
        assert!(fits(printed.trim_end(), shown.trim_end()), "$ {command}\n{printed}");
    }
}
