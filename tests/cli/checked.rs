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
        ("cpp", "sink = 1 << (39 + one);", "A shift by 40 is past the 32 bits of an int."),
        ("c", "sink = 1 << -one;", "A shift by -1, which is negative."),
        (
            "c",
            "sink = __builtin_clz(one - 1);",
            "The leading or trailing zeros of 0 are undefined.",
        ),
        ("c", "sink = -one << 1; int none[one - 1], a[-one]; a[0] = 0;", "An array of length -1."),
        ("c", "sink = 7 % (one - 1);", "A number is divided by zero."),
    ] {
        assert_found(extension, &format!("void mistake() {{ {body} }}"), finding);
    }
}

#[test]
fn so_is_a_stray_index_or_pointer() {
    for (extension, body, finding) in [
        ("cpp", "int a[8] = {}; sink = a[7 + one];", "Index 8 in an array of 8."),
        ("c", "table[2][-one] = 1;", "Index -1 in an array of 8."),
        ("cpp", "std::vector<int> v(8); sink = v[7 + one];", "Index 8 in a container of 8."),
        ("cpp", "std::vector<int> v(3); sink = v.at(4 + one);", "Index 5 in a container of 3."),
        (
            "cpp",
            "std::vector<int> v; sink = v.back();",
            "An item is taken from an empty container.",
        ),
        (
            "c",
            "int *a = malloc(32 * one); a[7 + one] = 1;",
            "An index or a pointer is outside its array.",
        ),
        ("cpp", "int *p = one ? nullptr : table[0]; sink = *p;", "A null pointer is followed."),
    ] {
        assert_found(extension, &format!("void mistake() {{ {body} }}"), finding);
    }
}

#[test]
fn a_missing_return_is_named() {
    let mistake = "int mistake() { if (!one) return 0; }";
    assert_found("cpp", mistake, "This function ends without returning a value.");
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
        let ran =
            folder.run(&format!("workings hunt ecosystem --line-search 0 --time-limit 0.1 {name}"));
        ran.prints(1, &["time-limit: ", "\nLine 3: The program was still running here.\n  3 | "]);
    }
}

#[test]
fn an_endless_loop_is_named_and_not_the_finite_one_that_it_calls() {
    let in_c = "volatile int busy = 1, sum;\nvoid add() {\n  for (int i = 0; i < 100000; i++)\n    sum ^= i;\n}\n\
                int main() {\n  while (busy) {\n    add();\n  }\n}\n";
    let in_python = "def add():\n  total = 0\n  for i in range(10000):\n    total += i\n\nbusy = 1\nwhile busy:\n  add()\n";
    let folder = Folder::new().with("loop.c", in_c).with("loop.py", in_python);
    for name in ["loop.c", "loop.py"] {
        let ran =
            folder.run(&format!("workings hunt ecosystem --line-search 0 --time-limit 0.1 {name}"));
        ran.prints(1, &["\nLine 7: The program was still running here.\n  7 | "]);
    }
}

#[test]
fn a_loop_that_floods_the_output_is_named() {
    let folder = Folder::new()
        .with(
            "loop.c",
            "int puts(const char *);\nint main() {\n  for (;;) puts(\"Data Set\");\n}\n",
        )
        .with("loop.py", "n = 1\n\nwhile n: print('Data Set')\n");
    for name in ["loop.c", "loop.py"] {
        let ran = folder.run(&format!("{HUNT} ecosystem {name}"));
        ran.prints(
            1,
            &["printed more than 1 MiB", "\nLine 3: The program was still running here."],
        );
    }
}

#[test]
fn a_leftover_file_is_named() {
    for (call, finding) in [
        (r#"freopen("input.txt", "r", stdin)"#, "The program reads the file input.txt in place of"),
        (r#"freopen("out.txt", "w", stdout)"#, "The program prints to the file out.txt, and"),
    ] {
        let code = format!(
            "#include <stdio.h>\nint a[2], n = 9;\nint main() {{\n{call};\na[n] = 1;\n}}\n"
        );
        let ran = Folder::new().with("a.c", code).run(&format!("{HUNT} ecosystem a.c"));
        ran.prints(1, &[&format!("\nLine 4: {finding}")]);
    }
}

#[test]
fn a_stray_index_after_the_wrong_value_is_a_second_fault() {
    let code = "#include <iostream>\nint a[2]; volatile int two = 2, sink;\nint main() {\n\
                std::ios::sync_with_stdio(false); std::cout << \"Data Set 1:\\n77\\n\";\nsink = a[two];\n}\n";
    let ran = Folder::new().with("a.cpp", code).run(&format!("{HUNT} ecosystem a.cpp"));
    ran.prints(1, &["\nAlso, at line 5: Index 2 in an array of 2. That is a second fault"]);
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

#[test]
fn a_students_note_names_the_line_of_a_time_out_even_if_the_program_would_end() {
    let code = "import time\nwhile time.process_time() < 0.8:\n    pass\n";
    let folder = Folder::new().with("class/ana.py", code);
    folder.run("workings grade ecosystem class --line-search 0 --time-limit 0.1 --feedback notes");
    let note = folder.read("notes/ana.py.md");
    assert!(note.contains("Line 2: The program was still running here."), "{note}");
}
