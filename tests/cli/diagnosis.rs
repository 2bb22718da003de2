//! After a failure, `hunt` names the line where the program went wrong.

use crate::folder::Folder;
use crate::hunt::HUNT;

/// A program that prints nothing, with `mistake` on line 6. `one` is 1, which no compiler can know.
fn assert_found(extension: &str, mistake: &str, finding: &str) {
    let includes = if extension == "cpp" { "<numeric>\n#include <vector>" } else { "<stdlib.h>\n" };
    let code = format!(
        "#include {includes}\ntypedef long long ll; int table[8][8];\nvolatile int one = 1, sink;\n\n\
         {mistake}\nint main() {{ mistake(); }}\n"
    );
    let name = format!("my solution.{extension}");
    let ran = Folder::new().with(&name, code).run(&format!("{HUNT} ecosystem '{name}'"));
    ran.prints(1, &[&format!("\nLine 6: {finding}\n  6 | {mistake}\n")]);
}

#[test]
fn arithmetic_that_is_undefined_is_named_with_its_values() {
    for (extension, body, finding) in [
        ("cpp", "int n = 49999 + one; sink = n * n;", "50000 × 50000 doesn't fit in an int."),
        ("c", "sink = -2147483647 - 2 * one;", "-2147483647 − 2 doesn't fit in an int."),
        (
            "cpp",
            "ll a = 5e18 * one, b = a; sink = (a + b) % 7;",
            "5000000000000000000 + 5000000000000000000 doesn't fit in a long long.",
        ),
        ("cpp", "sink = 1e10 * one;", "1e+10 doesn't fit in an int."),
        ("cpp", "sink = 1 << (39 + one);", "a shift by 40, but an int has 32 bits."),
        ("c", "sink = 1 << -one;", "a shift by -1, which is negative."),
        ("c", "sink = 7 % (one - 1);", "division by zero."),
    ] {
        assert_found(extension, &format!("void mistake() {{ {body} }}"), finding);
    }
}

#[test]
fn so_is_a_stray_index_or_pointer() {
    for (extension, body, finding) in [
        ("cpp", "int a[8] = {}; sink = a[7 + one];", "index 8 in an array of 8."),
        ("c", "table[2][-one] = 1;", "index -1 in an array of 8."),
        ("cpp", "std::vector<int> v(8); sink = v[7 + one];", "index 8 in a container of 8."),
        ("cpp", "std::vector<int> v(3); sink = v.at(4 + one);", "index 5 in a container of 3."),
        ("cpp", "std::vector<int> v; sink = v.back();", "the container is empty."),
        ("c", "int *a = malloc(32 * one); a[7 + one] = 1;", "a write outside an array."),
        ("cpp", "int *p = one ? nullptr : table[0]; sink = *p;", "a null pointer is used."),
    ] {
        assert_found(extension, &format!("void mistake() {{ {body} }}"), finding);
    }
}

#[test]
fn a_missing_return_is_named() {
    let mistake = "int mistake() { if (!one) return 0; }";
    assert_found("cpp", mistake, "the function ends without returning a value.");
}

#[test]
fn a_fault_inside_the_library_is_put_on_the_line_that_calls_it() {
    let mistake =
        "void mistake() { int a[] = {2147483647, one}; sink = std::accumulate(a, a + 2, 0); }";
    assert_found("cpp", mistake, "2147483647 + 1 doesn't fit in an int.");
}

#[test]
fn a_time_out_names_the_loop() {
    let folder = Folder::new()
        .with("loop.c", "volatile int busy = 1;\nint main() {\n    while (busy);\n}\n")
        .with("loop.py", "import time\n\nwhile True: time.sleep(1)\n");
    for name in ["loop.c", "loop.py"] {
        let ran = folder.run(&format!("workings hunt ecosystem --time-limit 0.1 {name}"));
        ran.prints(1, &["time-limit: ", "\nLine 3: the program was still running here.\n  3 | "]);
    }
}

#[test]
fn a_program_that_passes_is_left_alone_whatever_it_overflows() {
    let folder = Folder::new();
    let hash = "volatile int hash = 1 << 30; hash *= 31; int cases,";
    let code = folder.read("ecosystem.c").replace("int cases,", hash);
    let ran = folder.with("hash.c", code).run(&format!("{HUNT} ecosystem --runs 20 hash.c"));
    ran.prints(0, &["20 inputs passed"]);
}

#[test]
fn a_failure_with_nothing_undefined_or_no_sanitizers_has_no_finding() {
    let without =
        "#!/bin/sh\ncase \"$*\" in *sanitize*) exit 1;; esac\nPATH=${PATH#*:} exec gcc \"$@\"";
    let folder =
        Folder::new().with("gcc", without).with("a.c", "int main() { return *(volatile int *)0; }");
    for script in [
        format!("{HUNT} ecosystem ecosystem.cpp"),
        format!("chmod +x gcc; PATH=$PWD:$PATH {HUNT} ecosystem a.c"),
    ] {
        let ran = folder.run(&script);
        ran.prints(1, &["Found in "]);
        assert!(!ran.out.contains("\nLine ") && ran.err.is_empty(), "{ran:#?}");
    }
}
