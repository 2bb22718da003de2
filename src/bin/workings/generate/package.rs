//! A problem package in Kattis's "legacy" format, which is the one that DOMjudge imports too.

use std::fs;
use std::path::Path;

use include_dir::{Dir, include_dir};
use uuid::Uuid;
use workings::{Problem, ProblemInfo};

use super::statement;
use crate::fault::Fault;
use crate::streams;

/// The problems' folders, for the statement and the solutions of those that have them.
static PROBLEMS: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/problems");

/// A validator says yes with exit code 42 and no with 43. Any other code is the judge's fault.
const INPUT_VALIDATOR: &str = r#"#!/bin/sh
workings validate PROBLEM
case $? in 0) exit 42 ;; 1) exit 43 ;; *) exit 1 ;; esac
"#;
const OUTPUT_VALIDATOR: &str = r#"#!/bin/sh
# The arguments are the input, the answer and a folder for feedback. The output is standard input.
workings check PROBLEM "$1" - 2> "$3/judgemessage.txt"
case $? in 0) exit 42 ;; 1 | 2) exit 43 ;; *) exit 1 ;; esac
"#;
const BUILD: &str = "#!/bin/sh\nchmod +x run\n";

/// Each file's path in the package, and its text.
type Files = Vec<(String, String)>;

pub fn write(problem: Problem, seed: u32, folder: &Path) -> Result<(), Fault> {
    let info = crate::problem::info(problem);
    let signature = format!("# Written by `workings generate {problem} --package`.\n");
    let is_ours =
        fs::read_to_string(folder.join("problem.yaml")).is_ok_and(|it| it.starts_with(&signature));
    if !is_ours && fs::read_dir(folder).is_ok_and(|mut entries| entries.next().is_some()) {
        return Err(Fault::usage(format!(
            "{} holds other files. Give the package a folder of its own.",
            folder.display()
        )));
    }
    let markdown =
        PROBLEMS.get_file(format!("{problem}/statement.md")).and_then(|it| it.contents_utf8());
    let markdown =
        markdown.map_or_else(|| format!("# {}\n", info.title), |it| it.replace('\r', ""));
    let solutions = solutions(problem);
    if solutions.is_empty() {
        streams::tell("This problem has no solutions. Add one to submissions/accepted.");
    }
    let front = vec![
        ("problem.yaml".into(), signature + &settings(&info)),
        ("domjudge-problem.ini".into(), format!("timelimit='{}'\n", info.time_limit)),
        ("problem_statement/problem.en.tex".into(), statement::latex(&markdown)),
        ("problem.html".into(), statement::html(info.title, &markdown)),
    ];
    let parts =
        [front, validators(problem), solutions, sample(&info, &markdown), tests(&info, seed)];
    for (name, text) in parts.into_iter().flatten() {
        let path = folder.join(name);
        streams::make_folder(path.parent().expect("it is in the folder"))?;
        streams::save(&path, &text)?;
        #[cfg(unix)]
        if path.ends_with("run") || path.ends_with("build") {
            let executable = std::os::unix::fs::PermissionsExt::from_mode(0o755);
            fs::set_permissions(&path, executable)
                .map_err(|it| Fault::cannot("write", &path, &it))?;
        }
    }
    streams::tell(format_args!("Wrote the package to {}.", folder.display()));
    Ok(())
}

fn settings(info: &ProblemInfo) -> String {
    // A judge takes a package with the same id for a new version of the same problem.
    let uuid = Uuid::new_v5(&Uuid::NAMESPACE_OID, format!("workings/{}", info.id).as_bytes());
    let kind = match has_subtasks(info) {
        true => "scoring\ngrading:\n  show_test_data_groups: true",
        false => "pass-fail",
    };
    format!(
        "name: {}\nuuid: {uuid}\nlicense: permission\nrights_owner: The Workings authors\n\
         validation: custom\ntype: {kind}\n",
        info.title
    )
}

/// Where the points are only ours, the problem is pass-fail, which a contest of any kind can take.
fn has_subtasks(info: &ProblemInfo) -> bool {
    !info.time_limit_is_ours
}

fn validators(problem: Problem) -> Files {
    let scripts = [("input", INPUT_VALIDATOR), ("output", OUTPUT_VALIDATOR)];
    let files = scripts.map(|(kind, script)| {
        [("build", BUILD), ("run", script)].map(|(name, text)| {
            (format!("{kind}_validators/workings/{name}"), text.replace("PROBLEM", problem.id()))
        })
    });
    files.concat()
}

fn solutions(problem: Problem) -> Files {
    let files = PROBLEMS.get_dir(format!("{problem}/solutions")).into_iter().flat_map(Dir::files);
    let placed = files.filter_map(|file| {
        let name = file.path().file_name()?.display();
        Some((format!("submissions/accepted/{name}"), file.contents_utf8()?.into()))
    });
    placed.collect()
}

/// The statement's example, or else the first of the page's samples that a judge would take.
fn sample(info: &ProblemInfo, markdown: &str) -> Files {
    let mut inputs =
        statement::example(markdown).into_iter().chain(info.samples.iter().map(|it| it.input));
    let Some(input) = inputs.find(|input| workings::validate(info.id, input).is_empty()) else {
        return Files::new();
    };
    let answer = workings::solve(info.id, input).expect("a valid input has an answer");
    vec![("data/sample/1.in".into(), input.into()), ("data/sample/1.ans".into(), answer)]
}

/// A subtask holds copies of the smaller ones' tests, since some judges score every group by
/// itself, whatever became of those before it.
fn tests(info: &ProblemInfo, seed: u32) -> Files {
    let rules = |folder: &str, scoring: &str| {
        let text = if has_subtasks(info) { scoring } else { "on_reject: break\n" };
        (format!("{folder}/testdata.yaml"), text.to_owned())
    };
    let worth = |points| {
        format!("on_reject: break\ngrader_flags: min\naccept_score: {points}\nrange: 0 {points}\n")
    };
    let adding = |flags| format!("on_reject: continue\ngrader_flags: {flags}\nrange: 0 100\n");
    let mut files = vec![
        rules("data", &adding("ignore_sample")),
        rules("data/sample", &worth(0)),
        rules("data/secret", &adding("first_error accept_if_any_accepted")),
    ];
    let suite = workings::suite(info.id, seed);
    for (number, group) in (1..).zip(info.groups) {
        let folder = format!("data/secret/{number}-{}", group.name);
        files.push(rules(&folder, &worth(group.points)));
        for test in suite.iter().filter(|test| test.group == group.name) {
            let name = test.name.trim_end_matches("-checker");
            files.push((format!("{folder}/{name}.in"), test.input.clone()));
            files.push((format!("{folder}/{name}.ans"), test.output.clone()));
        }
    }
    files
}
