//! `generate --package`, used as a judge uses it.

use crate::folder::Folder;

#[test]
fn the_validators_answer_with_a_judges_exit_codes() {
    let folder = Folder::new().with("wrong", "1 2 3\n");
    folder.run("workings generate permutation --package p").says(0, "Wrote the package to p.");
    let (input, output) = ("p/input_validators/workings/run", "p/output_validators/workings/run");
    let sample = "p/data/sample/1";
    for (script, code) in [
        (format!("{input} < {sample}.in"), 42),
        (format!("{input} < wrong"), 43),
        (format!("PATH= {input} < {sample}.in"), 1),
        (format!("{output} {sample}.in {sample}.ans . < {sample}.ans"), 42),
        (format!("{output} wrong {sample}.ans . < {sample}.ans"), 1),
        (format!("{output} {sample}.in {sample}.ans . < wrong"), 43),
    ] {
        assert_eq!(folder.run(&script).code, code, "{script}");
    }
    assert!(folder.read("judgemessage.txt").starts_with("wrong-answer: "));

    let points = folder.run("grep accept_score p/data/secret/*/testdata.yaml | cut -d ' ' -f 2");
    points.gives("13\n27\n60\n");
    folder.run("ls p/submissions/accepted").gives("solution.cpp\nsolution.py\n");
    let latex = ["\\problemname{Permutation}", "\\section*{Input}", "\\item 3 $\\le$ \\emph{n}"];
    folder.run("cat p/problem_statement/problem.en.tex").prints(0, &latex);
}

#[test]
fn a_package_replaces_only_its_own_earlier_self() {
    let folder = Folder::new();
    let write = |arguments| folder.run(&format!("workings generate {arguments}"));
    write("report --package used").says(0, "Wrote");
    write("ecosystem --package used").says(2, "used holds other files");
    write("report --package .").says(2, ". holds other files");
    write("report --seed 2 --package used").says(0, "Wrote");
    write("report --seed 2 --package fresh").says(0, "Wrote");
    folder.run("diff -r used fresh").gives("");
}

#[test]
fn only_subtasks_are_scored_and_each_holds_the_smaller_ones_tests() {
    let folder = Folder::new();
    folder.run("for p in report permutation; do workings generate $p --package $p; done");
    folder.run("cat report/problem.yaml").prints(0, &["type: pass-fail", "uuid: ", "license: "]);
    folder.run("grep -r score report/data --include=*.yaml").prints(1, &[]);
    folder.run("cat permutation/problem.yaml").prints(0, &["type: scoring"]);
    let copies = "cmp 1-*/subtask1-runs-1.in 3-*/subtask3-subtask1-runs-1.in";
    folder.run(&format!("cd permutation/data/secret; {copies}")).gives("");
}
