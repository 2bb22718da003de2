//! A problem package in Kattis's "legacy" format, which is the one that DOMjudge imports too.

use std::fs;
use std::path::Path;

use include_dir::{Dir, File, include_dir};
use uuid::Uuid;
use workings::{Problem, ProblemInfo};

use super::statement;
use crate::fault::{Fault, Result};
use crate::{arguments, streams};

/// The problems' folders, for their statements and solutions.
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

pub fn write(problem: Problem, seed: u32, folder: &Path) -> Result {
    let info = arguments::info(problem);
    let signature = format!("# Written by `workings generate {problem} --package`.\n");
    let is_ours =
        fs::read_to_string(folder.join("problem.yaml")).is_ok_and(|it| it.starts_with(&signature));
    if !is_ours && fs::read_dir(folder).is_ok_and(|mut entries| entries.next().is_some()) {
        let advice = "Give the package a folder of its own.";
        return Err(Fault::Usage(format!("{} holds other files. {advice}", folder.display())));
    }
    let lack = || Fault::usage("A package needs a statement with an example, and solutions.");
    let markdown =
        PROBLEMS.get_file(format!("{problem}/statement.md")).and_then(File::contents_utf8);
    let markdown = markdown.ok_or_else(lack)?.replace('\r', "");
    let example = statement::example(&markdown).ok_or_else(lack)?;
    let solutions = PROBLEMS.get_dir(format!("{problem}/solutions")).ok_or_else(lack)?;

    put(folder, "problem.yaml", &(signature + &settings(&info)))?;
    put(folder, "domjudge-problem.ini", &format!("timelimit='{}'\n", info.time_limit))?;
    put(folder, "problem_statement/problem.en.tex", &statement::latex(&markdown))?;
    put(folder, "problem.html", &statement::html(info.title, &markdown))?;
    put(folder, "data/sample/1.in", example)?;
    put(folder, "data/sample/1.ans", &workings::solve(problem, example).map_err(Fault::usage)?)?;
    for (kind, script) in [("input", INPUT_VALIDATOR), ("output", OUTPUT_VALIDATOR)] {
        let validator = folder.join(format!("{kind}_validators/workings"));
        put(&validator, "build", BUILD)?;
        put(&validator, "run", &script.replace("PROBLEM", problem.id()))?;
    }
    for file in solutions.files() {
        let name =
            Path::new("submissions/accepted").join(file.path().file_name().ok_or_else(lack)?);
        put(folder, name, file.contents_utf8().ok_or_else(lack)?)?;
    }
    write_tests(&info, seed, &folder.join("data"))?;
    streams::tell(format_args!("Wrote the package to {}.", folder.display()));
    Ok(())
}

/// Writes a file at the path `name` in `folder`. A script is made executable.
fn put(folder: &Path, name: impl AsRef<Path>, text: &str) -> Result {
    let path = folder.join(name);
    streams::make_folder(path.parent().expect("it is in the folder"))?;
    streams::save(&path, text)?;
    #[cfg(unix)]
    if text.starts_with("#!/bin/sh") {
        let executable = std::os::unix::fs::PermissionsExt::from_mode(0o755);
        fs::set_permissions(&path, executable).map_err(|it| Fault::cannot("write", &path, &it))?;
    }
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

/// A subtask holds copies of the smaller ones' tests, since some judges score every group by
/// itself, whatever became of those before it.
fn write_tests(info: &ProblemInfo, seed: u32, data: &Path) -> Result {
    let rules = |folder: &Path, scoring: String| {
        let text = if has_subtasks(info) { &scoring } else { "on_reject: break\n" };
        put(folder, "testdata.yaml", text)
    };
    let worth = |points| {
        format!("on_reject: break\ngrader_flags: min\naccept_score: {points}\nrange: 0 {points}\n")
    };
    let adding = |flags| format!("on_reject: continue\ngrader_flags: {flags}\nrange: 0 100\n");
    rules(data, adding("ignore_sample"))?;
    rules(&data.join("sample"), worth(0))?;
    rules(&data.join("secret"), adding("first_error accept_if_any_accepted"))?;
    let suite = workings::suite(info.id, seed);
    for (number, group) in (1..).zip(info.groups) {
        let folder = data.join(format!("secret/{number}-{}", group.name));
        rules(&folder, worth(group.points))?;
        for test in suite.iter().filter(|test| test.group == group.name) {
            let name = test.name.trim_end_matches("-checker");
            put(&folder, format!("{name}.in"), &test.input)?;
            put(&folder, format!("{name}.ans"), &test.output)?;
        }
    }
    Ok(())
}
