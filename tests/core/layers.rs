//! The crate's imports point one way.

use std::fs;
use std::path::{Path, PathBuf};

/// Each may use only those before it.
const LAYERS: [&str; 5] = ["text", "rules", "problems", "registry", "tools"];

fn rust_files(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let files = paths.flat_map(|path| if path.is_dir() { rust_files(&path) } else { vec![path] });
    files.filter(|path| path.extension().is_some_and(|it| it == "rs")).collect()
}

/// The paths in `code` that reach a layer that is not below the file's own, or another problem.
fn forbidden_paths(file: &Path, code: &str) -> Vec<String> {
    let names: Vec<_> = file.iter().map(|name| name.to_str().unwrap()).collect();
    let layer = LAYERS.iter().position(|&layer| layer == names[0]).unwrap();
    let is_problem = names[0] == "problems";
    let mut allowed = LAYERS[..if is_problem { layer } else { layer + 1 }].to_vec();
    // Only the registry names a problem.
    allowed.retain(|&layer| layer != "problems" || names[0] == "registry");
    // Enough `super`s would lead out of the layer, or out of a problem's folder.
    let depth = names.len() - usize::from(names.ends_with(&["mod.rs"])) - usize::from(is_problem);
    let escape = "super::".repeat(depth.max(1));

    let is_forbidden = |line: &&str| {
        let outside_strings: String = line.split('"').step_by(2).collect();
        let mut paths = outside_strings.split("crate::").skip(1);
        paths.any(|path| !allowed.iter().any(|layer| path.starts_with(&format!("{layer}::"))))
            || line.starts_with("use ") && line.contains(&escape)
    };
    let lines = code.lines().filter(|line| !line.trim_start().starts_with("//"));
    lines.filter(is_forbidden).map(|line| format!("{}: {}", file.display(), line.trim())).collect()
}

#[test]
fn each_layer_uses_only_those_below_it() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let files = LAYERS.iter().flat_map(|layer| rust_files(&source.join(layer)));
    let faults = files.flat_map(|file| {
        forbidden_paths(file.strip_prefix(&source).unwrap(), &fs::read_to_string(&file).unwrap())
    });
    assert_eq!(faults.collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn an_import_that_points_up_or_sideways_is_noticed() {
    let count = |file: &str, code| forbidden_paths(Path::new(file), code).len();
    assert_eq!(count("problems/report/check.rs", "use crate::rules::Mistake;"), 0);
    assert_eq!(count("problems/report/check.rs", "use super::parse::Case;"), 0);
    assert_eq!(count("problems/report/check.rs", "use crate::registry::Problem;"), 1);
    assert_eq!(count("problems/report/check.rs", "use crate::problems::ecosystem::Count;"), 1);
    assert_eq!(count("problems/report/check.rs", "use super::super::ecosystem::Count;"), 1);
    assert_eq!(count("problems/report/mod.rs", "use super::ecosystem::Count;"), 1);
    assert_eq!(count("tools/solve.rs", "use crate::problems::report::Seller;"), 1);
    assert_eq!(count("rules/mod.rs", "let output = crate::solve(problem, input);"), 1);
    assert_eq!(count("rules/mod.rs", r#"let text = "*crate::NAME";"#), 0);
}
