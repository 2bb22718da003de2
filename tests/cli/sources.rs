//! `hunt` on source code, which it compiles as `grade` does.

use crate::folder::{Folder, Ran, program};
use crate::hunt::HUNT;

fn hunt(folder: &Folder, path: &str) -> Ran {
    folder.run(&format!("{HUNT} ecosystem --runs 2 {path}"))
}

fn utf16(text: &str) -> Vec<u8> {
    let saved = format!("\u{FEFF}{}", text.replace('\n', "\r\n"));
    saved.encode_utf16().flat_map(u16::to_le_bytes).collect()
}

#[test]
fn every_language_runs_however_its_file_is_named_and_saved() {
    for extension in ["c", "java", "js", "py", "rs"] {
        let name = format!("-Zoë O'Neil @1.2.{}", extension.to_uppercase());
        let folder = Folder::new().with(&name, utf16(&program(extension)));
        hunt(&folder, "./-Z*").prints(0, &["2 inputs passed"]);
    }
}

#[test]
fn a_comment_in_an_old_encoding_does_no_harm() {
    for (name, comment) in [
        ("a.java", &b"// Jos\xE9\n"[..]),
        ("a.py", b"# Jos\xE9\n"),
        ("b.py", b"#!/usr/bin/python\n# -*- coding: gbk -*-\n# \xCD\xF5\xCE\n"),
    ] {
        let folder = Folder::new().with(name, [comment, program(&name[2..]).as_bytes()].concat());
        hunt(&folder, name).prints(0, &["2 inputs passed"]);
    }
}

#[test]
fn a_compiler_that_can_read_an_old_encoding_is_left_to() {
    let python = format!("# coding: latin-1\n{}", program("py").replace("numbers", "número"));
    for (name, code) in [("a.py", python), ("a.java", program("java").replace("alive", "größe"))]
    {
        let latin: Vec<_> = code.chars().map(|character| character as u8).collect();
        hunt(&Folder::new().with(name, latin), name).prints(0, &["2 inputs passed"]);
    }
}

#[test]
fn a_capital_c_is_cpp_or_else_c() {
    let folder = Folder::new()
        .with("a.C", format!("template <class> struct Pond;\n{}", program("cpp")))
        .with("b.C", format!("int class;\n{}", program("c")));
    hunt(&folder, "a.C").prints(0, &["passed"]);
    hunt(&folder, "b.C").prints(0, &["passed"]);
}

#[test]
fn a_package_json_above_the_build_folder_is_not_obeyed() {
    let required = "const { readFileSync } = require(\"fs\"); //";
    let folder = Folder::new()
        .with("above/package.json", r#"{ "type": "module" }"#)
        .with("a.js", program("js").replace("import {", required));
    let ran = folder.run(&format!("TMPDIR=$PWD/above {HUNT} ecosystem --runs 1 a.js"));
    ran.prints(0, &["passed"]);
}

#[test]
fn a_file_named_like_a_module_does_not_hide_it() {
    let code = format!("from fractions import Fraction\n{}", program("py"));
    hunt(&Folder::new().with("fractions.py", code), "fractions.py").prints(0, &["passed"]);
}

#[test]
fn cpp_of_either_standard_compiles() {
    for line in ["template <class T> concept Any = true;", "int concept;"] {
        let folder = Folder::new().with("a.cc", format!("{line}\n{}", program("cpp")));
        hunt(&folder, "a.cc").prints(0, &["passed"]);
    }
}

#[test]
fn java_starts_at_the_class_with_main() {
    let code = program("java")
        .replace(
            "public final class FoodChain {",
            "/* public class Old { */ class Outer { static class In {",
        )
        .replace(
            "class Reader {",
            "class Reader { static String brace = \"} public class Text\" + '}';",
        );
    hunt(&Folder::new().with("Main.java", code + "}"), "Main.java").prints(0, &["passed"]);
}

#[test]
fn the_stack_is_as_deep_as_a_judges() {
    let deep =
        "int deep(int n) { volatile char pad[99] = {0}; return n ? deep(n - 1) + pad[0] : 0; }\n";
    let c =
        program("c").replace("int main(void) {", &format!("{deep}int main(void) {{ deep(500000);"));
    let js = program("js") + "const deep = (n) => n && deep(n - 1) + 1;\ndeep(200000);\n";
    let folder = Folder::new().with("deep.c", c).with("deep.js", js);
    hunt(&folder, "deep.c").prints(0, &["passed"]);
    hunt(&folder, "deep.js").prints(0, &["passed"]);
}

#[test]
fn a_folder_is_searched_for_its_program_and_its_helpers() {
    let folder = Folder::new()
        .with(
            "c/src/answer.c",
            format!("#include \"one.h\"\n{}", program("c").replace("number = 1", "number = one()")),
        )
        .with("c/src/one.h", "int one(void);")
        .with("c/src/one.c", "// Called by main().\nint one(void) { return 1; }")
        .with("c/cmake-build-debug/CompilerId.c", "int main() {}")
        .with("python/run.py", "import work")
        .with("python/work.py", program("py"))
        .with("named/ecosystem.py", program("py"))
        .with("named/main.py", "print('another exercise')")
        .with("unclear/first.py", "print(1)")
        .with("unclear/second.py", "print(2)");
    for name in ["c", "python", "named"] {
        hunt(&folder, name).prints(0, &["passed"]);
    }
    hunt(&folder, "unclear").says(2, "It holds several programs: first.py, second.py.");
}

#[test]
fn messages_name_the_authors_file_and_no_temporary_one() {
    let folder = Folder::new().with("my try.c", "\nint main() { x; }").with("ana.py", "\n1 / 0");
    hunt(&folder, "'my try.c'").says(2, "\nmy try.c:2:");
    hunt(&folder, "ana.py").prints(1, &["  File \"ana.py\", line 2", "runtime-error: "]);
}

#[test]
fn what_this_machine_lacks_is_not_the_programs_fault() {
    let folder = Folder::new()
        .with("a.py", "import no_such_library")
        .with("a.cpp", "#include <atcoder/no_such_part>\nint main() {}")
        .with("a.pas", "begin end.");
    hunt(&folder, "a.py").says(2, "Can't be judged here. The program needs no_such_library, which");
    hunt(&folder, "a.cpp")
        .says(2, "Can't be judged here. The program needs atcoder/no_such_part, ");
    hunt(&folder, "a.pas").says(2, "after --");
    hunt(&folder, "absent.c").says(2, "Can't read absent.c");
    let bare = folder.run("PATH=${PATH%%:*} workings hunt ecosystem ecosystem.java");
    bare.says(2, "Java needs javac, which is missing here.");
}

#[test]
fn time_is_the_processors_with_a_cap_on_the_clock() {
    let nap = |seconds| format!("import time\ntime.sleep({seconds})\n{}", program("py"));
    let folder = Folder::new().with("nap.py", nap(0.8)).with("sleep.py", nap(600.0));
    folder.run("workings hunt ecosystem --runs 1 --time-limit 0.5 nap.py").prints(0, &["passed"]);
    let ran = folder.run("workings hunt ecosystem --line-search 0 --time-limit 0.25 sleep.py");
    ran.prints(1, &["time-limit: The program slept or waited for 1.5 s"]);
}
