//! `hunt` on programs that misbehave, and when the user stops it.

use crate::folder::{Folder, Ran};
use crate::hunt::HUNT;

const RIGHT: &str = "workings solve ecosystem";

fn hunt(options: &str, script: &str) -> (Ran, Folder) {
    let folder = Folder::new().with("solution.sh", script);
    (folder.run(&format!("exec {options} ecosystem -- sh solution.sh")), folder)
}

#[test]
fn a_signal_is_named() {
    let (ran, _) = hunt(HUNT, "ulimit -c 0; kill -SEGV $$");
    ran.prints(1, &["runtime-error: The program ended with signal 11 (SIGSEGV)"]);
}

#[test]
fn a_right_answer_with_a_bad_exit_status_fails() {
    let (ran, _) = hunt(HUNT, &format!("{RIGHT}; exit 3"));
    ran.prints(1, &["runtime-error: The program ended with exit status 3."]);
}

#[test]
fn a_hang_is_ended_with_its_children() {
    let script = "trap '' TERM; exec >&- 2>&-; sleep 600 & echo $$ $! >> pids; wait";
    let (ran, folder) = hunt("workings hunt --time-limit 0.5", script);
    ran.prints(1, &["time-limit: The program was still running after 0.5 s.", "Input:\n1\n1\n"]);
    folder.assert_ended();
}

#[test]
fn endless_output_is_cut_off() {
    for flood in ["yes", "cat /dev/zero", "trap '' PIPE; yes; sleep 600"] {
        let (ran, _) = hunt(HUNT, flood);
        ran.prints(1, &["runtime-error: The program printed more than 1 MiB", "(cut short)"]);
        assert!(ran.out.len() < 2000 && !ran.out.contains('\0'), "{}", ran.out);
    }
}

#[test]
fn a_flood_of_standard_error_is_no_failure_and_both_its_ends_are_kept() {
    let flood = "{ echo first; yes | head -n 2000000; echo last; } >&2";
    hunt(&format!("{HUNT} --runs 3"), &format!("{flood}; {RIGHT}")).0.prints(0, &["3 inputs"]);
    let (ran, _) = hunt(HUNT, &format!("{flood}; exit 1"));
    ran.prints(1, &["Standard error (cut short):\nfirst\ny\n", "\n…\n", "y\nlast\n"]);
    hunt("workings hunt --time-limit 0.3", "yes >&2").0.prints(1, &["time-limit: "]);
}

#[test]
fn a_program_that_never_reads_is_judged_on_its_output() {
    let (ran, _) = hunt(HUNT, "exec <&-");
    ran.prints(1, &["Given output: nothing\n", "wrong-answer: "]);
}

#[test]
fn children_left_behind_are_ended_and_not_waited_for() {
    let (ran, folder) =
        hunt(&format!("{HUNT} --runs 5"), &format!("sleep 600 & echo $! >> pids; {RIGHT}"));
    ran.prints(0, &["5 inputs passed"]);
    folder.assert_ended();
}

#[test]
#[cfg(target_os = "linux")]
fn so_are_those_that_leave_the_process_group() {
    let daemon = "setsid sh -c 'sleep 600 & echo $$ $! >> pids; echo > ready; wait' &";
    let script = format!("mkfifo ready; {daemon} read _ < ready; rm ready; {RIGHT}");
    let (ran, folder) = hunt(&format!("{HUNT} --runs 5"), &script);
    ran.prints(0, &["5 inputs passed"]);
    folder.assert_ended();
}

#[test]
fn a_child_that_the_hunt_inherits_is_left_alone() {
    let folder = Folder::new();
    let bystander = "sleep 600 >&- 2>&- & echo $! > pid";
    folder.run(&format!("{bystander}; exec {HUNT} ecosystem --runs 2 -- {RIGHT}")).prints(0, &[]);
    folder.run("kill $(cat pid)").gives("");
}

#[test]
fn an_interrupt_while_searching_is_no_success() {
    for signal in ["INT", "TERM", "HUP", "QUIT", "ALRM", "USR1"] {
        let (ran, folder) =
            hunt(HUNT, &format!("echo $$ > pids; kill -{signal} $PPID; exec sleep 600"));
        ran.prints(130, &["Interrupted: 0 inputs passed with seed 1.\n"]);
        folder.assert_ended();
    }
}

#[test]
fn an_interrupt_while_shrinking_gives_the_best_failure_so_far() {
    let script = "cat > in; [ -e first ] || cp in first; cmp -s in first && exec echo wrong; \
                  kill -INT $PPID; exec sleep 600";
    let (ran, folder) = hunt(&format!("{HUNT} --save saved"), script);
    ran.prints(
        1,
        &["Given output:\nwrong\n", "Found in 2 runs with seed 1. Shrinking was interrupted"],
    );
    assert_eq!(folder.read("saved"), folder.read("first"));
}

#[test]
#[cfg(target_os = "linux")]
fn a_second_interrupt_ends_a_hunt_that_is_stuck() {
    // Saving to a pipe that nobody reads waits for ever.
    let hunt = format!("mkfifo stuck; {HUNT} ecosystem --save stuck -- true > out &");
    let interrupts =
        "until [ -s out ]; do sleep 0.05; done; (while kill $! 2>&-; do sleep 0.2; done) &";
    let script = format!("{hunt} pid=$!; {} wait $pid", interrupts.replace("$!", "$pid"));
    assert_eq!(Folder::new().run(&script).code, 130);
}

#[test]
fn one_slow_start_is_forgiven() {
    let warm = "[ -e warm ] || { touch warm; sleep 3; }; workings solve ecosystem";
    let ran = Folder::new().run(&format!("workings hunt ecosystem --runs 20 -- sh -c '{warm}'"));
    ran.prints(0, &["20 inputs passed", "Forgave "]);
}

#[test]
fn a_wrong_answer_that_does_not_repeat_is_unsteady() {
    let (ran, _) = hunt(HUNT, &format!("[ -e once ] || {{ touch once; echo 7; exit; }}; {RIGHT}"));
    ran.prints(1, &["Given output:\n7\n", "unsteady"]);
}
