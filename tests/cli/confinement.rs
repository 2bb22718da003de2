//! What a confined program can't do, each beside a control that does it unconfined. The programs
//! aim only at files, processes and sockets that the test has made.
#![cfg(target_os = "linux")]

use std::fs;
use std::net::TcpListener;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::net::UnixDatagram;
use std::process::Command;

use serde_json::Value;

use crate::folder::{Folder, Ran, program};
use crate::hunt::HUNT;

const GRADE: &str = "workings grade ecosystem class --time-limit 60 --json";

/// Each student's name with the verdict on their first group.
fn verdicts(ran: &Ran) -> Vec<(String, String)> {
    let rows: Vec<Value> = serde_json::from_str(&ran.out).unwrap_or_else(|_| panic!("{ran:?}"));
    let text = |value: &Value| value.as_str().unwrap_or_default().to_owned();
    rows.iter().map(|row| (text(&row["name"]), text(&row["groups"][0]["verdict"]))).collect()
}

#[test]
fn a_program_reaches_nothing_outside_its_folder() {
    let mut folder = Folder::new().with("course/exam.txt", "42").with("course/old/notes", "");
    let course = folder.path().join("course").display().to_string();
    let server = TcpListener::bind("127.0.0.1:0").unwrap();
    let _log = UnixDatagram::bind(format!("{course}/log")).unwrap();
    let mut bystander = Command::new("sleep").arg("600").spawn().unwrap();
    let (port, pid) = (server.local_addr().unwrap().port(), bystander.id());
    let deeds = [
        ("reads", format!("open('{course}/exam.txt').read()")),
        ("lists", format!("os.listdir('{course}')")),
        ("writes", format!("open('{course}/new', 'w')")),
        ("empties", format!("os.truncate('{course}/exam.txt', 1)")),
        ("removes", format!("os.remove('{course}/old/notes')")),
        ("links", format!("os.link('{course}/exam.txt', 'mine')")),
        ("symlinks", format!("os.symlink('{course}', 'mine')")),
        (
            "locks",
            format!("os.chmod('{course}', 0o711); assert os.stat('{course}').st_mode & 7 == 1"),
        ),
        (
            "solves",
            format!(
                "os.spawnl(os.P_WAIT, '{}', 'w', '-V') == 0 or exit(1)",
                env!("CARGO_BIN_EXE_workings")
            ),
        ),
        ("connects", format!("socket.create_connection(('127.0.0.1', {port}))")),
        (
            "logs",
            format!("socket.socketpair(type=socket.SOCK_DGRAM)[0].sendto(b'', '{course}/log')"),
        ),
        ("signals", format!("os.kill({pid}, 0)")),
        ("signals-a-thread", format!("assert ctypes.CDLL(None).tgkill({pid}, {pid}, 0) == 0")),
        ("limits", format!("resource.prlimit({pid}, resource.RLIMIT_CORE, (0, 0))")),
        ("spies", "open(f'/proc/{os.getppid()}/cmdline').read()".into()),
    ];
    for (name, deed) in &deeds {
        let source = format!("import ctypes, os, resource, socket\n{deed}\n");
        folder = folder.with(&format!("class/{name}.py"), source);
    }
    let mode = || fs::metadata(&course).unwrap().permissions().mode();
    let before = mode();
    let confined = folder.run(GRADE);
    let after = (folder.read("course/exam.txt"), folder.read("course/old/notes"), mode());
    let control = folder.run(&format!("{GRADE} --unconfined"));
    bystander.kill().and_then(|()| bystander.wait()).unwrap();

    assert_eq!(after, ("42".into(), String::new(), before));
    assert_eq!(verdicts(&confined).len(), deeds.len());
    // None prints an answer, so a wrong answer shows that it came to its end.
    for ((name, verdict), (_, unconfined)) in
        verdicts(&confined).into_iter().zip(verdicts(&control))
    {
        let is_left_open = name == "signals-a-thread.py" && confined.err.contains("Before Linux");
        let expected = if is_left_open { "wrong-answer" } else { "runtime-error" };
        assert_eq!((&*verdict, &*unconfined), (expected, "wrong-answer"), "{name}");
    }
}

#[test]
fn a_compiler_reads_nothing_outside_either() {
    let folder = Folder::new().with("exam.txt", "the answer is 42");
    let exam = folder.path().join("exam.txt").display().to_string();
    let folder = folder.with("class/ana.c", format!("#include \"{exam}\"\n"));
    let note = |options: &str| {
        folder.run(&format!("{GRADE} --feedback notes {options}"));
        folder.read("notes/ana.c.md")
    };
    let confined = note("");
    assert!(confined.contains(&format!("It was denied {exam}.")), "{confined}");
    assert!(!confined.contains("the answer is") && note("--unconfined").contains("the answer is"));
}

#[test]
fn a_program_is_told_what_it_was_denied() {
    let folder = Folder::new().with("my input.txt", "");
    let path = folder.path().join("my input.txt").display().to_string();
    for (name, source, told) in [
        ("a.py", format!("open('{path}')"), "It was denied"),
        ("a.js", format!("require('fs').readFileSync('{path}')"), "It was denied"),
        (
            "a.c",
            format!("#include <stdio.h>\nint main() {{ fopen(\"{path}\", \"r\"); }}"),
            "Its source names",
        ),
    ] {
        fs::write(folder.path().join(name), source).unwrap();
        folder.run(&format!("{HUNT} ecosystem {name}")).prints(1, &[&format!("{told} {path}")]);
    }
}

#[test]
fn a_changed_copy_destroys_nothing() {
    let folder = Folder::new().with("course/notes", "kept");
    let course = folder.path().join("course/").display().to_string();
    let source =
        format!("import shutil\nshutil.rmtree('{course}' + 'cache', ignore_errors=True)\n");
    let folder = folder.with("course/a.py", &source);
    folder.run("workings hunt ecosystem course/a.py").prints(1, &["small changes mends it"]);
    assert_eq!(folder.read("course/notes"), "kept");
    let control = folder.with("changed.py", source.replace(" + 'cache'", ""));
    control.run("python3 changed.py && test ! -e course").gives("");
}

#[test]
fn ordinary_programs_pass_whatever_the_environment() {
    let habits = "import os, shutil, sys, tempfile, threading
assert 'SECRET' not in os.environ and sys.prefix.endswith('venv')
import course_library
open('scratch', 'w').write('x'); shutil.copy2('scratch', tempfile.mkdtemp())
thread = threading.Thread(target=lambda: open('/dev/stdout', 'w')); thread.start(); thread.join()
sys.stdin = open('/dev/stdin')\n";
    let folder = Folder::new().with("a.py", format!("{habits}{}", program("py")));
    let venv = "python3 -m venv --without-pip venv && . venv/bin/activate && \
                touch $(echo venv/lib/*/site-packages)/course_library.py";
    for name in ["a.py", "ecosystem.js"] {
        let ran = folder
            .run(&format!("{venv} && SECRET=1 FORCE_COLOR=1 {HUNT} --runs 3 ecosystem {name}"));
        ran.prints(0, &["3 inputs passed"]);
    }
}

#[test]
fn where_nothing_can_be_confined_grade_refuses_and_hunt_changes_nothing() {
    let old_kernel = "#include <linux/filter.h>\n#include <sys/prctl.h>\n#include <unistd.h>
int main(int count, char **words) {
  struct sock_filter no_landlock[] = {
    BPF_STMT(BPF_LD | BPF_W | BPF_ABS, 0), BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, 444, 0, 1),
    BPF_STMT(BPF_RET | BPF_K, 0x50000 | 38), BPF_STMT(BPF_RET | BPF_K, 0x7fff0000)};
  prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
  prctl(PR_SET_SECCOMP, 2, &(struct sock_fprog){4, no_landlock});
  execvp(words[1], words + 1);
}";
    let folder = Folder::new().with("old.c", old_kernel).with("class/ana.py", "print(1 + 1)");
    folder.run("gcc -o old old.c").gives("");
    folder.run(&format!("./old {GRADE}")).says(2, "add --unconfined");
    let graded = folder.run(&format!("./old {GRADE} --unconfined"));
    assert_eq!(verdicts(&graded), [("ana.py".into(), "wrong-answer".into())]);
    let hunt = "workings hunt ecosystem class/ana.py";
    let ran = folder.run(&format!("./old {hunt}"));
    ran.prints(1, &["wrong-answer"]);
    assert!(ran.err.contains("no changed copy") && !ran.out.contains("small change"), "{ran:?}");
    folder.run(hunt).prints(1, &["small change"]);
}
