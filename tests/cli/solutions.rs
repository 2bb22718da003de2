//! The solutions that the page reveals, graded on their problem's whole suite.

use workings::Problem;

use crate::folder::Folder;

#[test]
fn every_solution_scores_full_points() {
    for problem in Problem::ALL {
        let solutions = format!("{}/src/problems/{problem}/solutions", env!("CARGO_MANIFEST_DIR"));
        let Ok(files) = std::fs::read_dir(&solutions) else { continue };
        let ran = Folder::new()
            .run(&format!("workings grade {problem} '{solutions}' --json --time-limit 60"));
        assert_eq!(ran.out.matches("\"score\": 100").count(), files.count(), "{ran:#?}");
    }
}
