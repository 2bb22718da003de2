//! The changes that the search tries, and that it can read any text. No program is really run.

use std::fs;
use std::path::Path;

use proptest::prelude::*;
use workings::{
    Build, Ending, ExplainOptions, Explainer, Goal, MendResult, Problem, Reply, Request, Run, solve,
};

/// Searches `source` with a shell in which only the texts that `is_right` takes pass, and which
/// stops after so many `compiles`.
fn search(
    source: &str,
    language: &str,
    has_schemas: bool,
    compiles: usize,
    is_right: impl Fn(&str) -> bool,
) -> MendResult {
    let (source, language) = (Some(source.into()), Some(language.parse().unwrap()));
    let options = ExplainOptions { source, language, has_schemas, ..ExplainOptions::default() };
    let problem = Problem::Permutation;
    let mut explainer =
        Explainer::new(problem, "1\n3\n1 2\n1 2\n1 2\n", Goal::Change, options).unwrap();
    let (mut passes, mut compiled) = (false, 0);
    while let Some(request) = explainer.request().filter(|_| compiled < compiles) {
        explainer.reply(match request {
            Request::Compile { source, .. } => {
                (passes, compiled) = (is_right(&source), compiled + 1);
                Reply::Compiled(Ok(()))
            }
            // An unjudged test spares solving the large ones.
            Request::Run { input, .. } if input.len() > 2000 => {
                Reply::Ran(Run::new(Ending::Unjudgeable, ""))
            }
            Request::Run { build, input, .. } if passes && build != Build::Original => {
                Reply::Ran(Run::new(Ending::Finished, solve(problem, &input).unwrap()))
            }
            _ => Reply::Ran(Run::new(Ending::Finished, "")),
        });
    }
    explainer.account().search
}

fn without_blank_lines(text: &str) -> Vec<&str> {
    text.lines().filter(|line| !line.trim().is_empty()).collect()
}

#[test]
fn each_kind_of_fault_has_a_change_that_undoes_it() {
    // The right program, with «the right piece|the wrong one», and the line to be named.
    #[rustfmt::skip]
    let programs = [
        ("c", 2, "int f(int i) {\n  if (i «==|=» 3) return 1;\n}"),
        ("c", 2, "void f(int n) {\n  for (; n; n--)«|;»\n    g(n);\n}"),
        ("c", 2, "void f(int n) {\n  int sum« = 0|»;\n  sum += n;\n}"),
        ("c", 2, "long f(int a) {\n  return «1LL * |»a * a;\n}"),
        ("c", 3, "void f(int n) {\n  if (n) a();\n  «else |»if (n > 1) b();\n}"),
        ("c", 3, "void f(int *a, int n) {\n  for (; n; n--)\n    «if (a[n] != 0) |»g(9 / a[n]);\n}"),
        ("c", 2, "int n, used[9];\nint works() {«\n  __builtin_memset(used, 0, sizeof used);|»\n  used[n] = 1;\n}"),
        ("c", 2, "void f() {\n  for (;;) for (;;) if (g()) «return|break»;\n}"),
        ("cpp", 3, "vector<int> v;\nint main() {\n  while (t--) {«\n    v.clear();|»\n    v.push_back(t);\n  }\n}"),
        ("cpp", 3, "void go(int r) {\n  if (r) {\n    print(r);«\n    return;|»\n  }\n  go(r + 1);\n}"),
        ("java", 4, "class A {\nvoid go(int r) {\n  sum += r;\n  go(r + 1);«\n  sum -= r;|»\n}\n}"),
        ("rust", 3, "fn main() {\n  let mut sum = 0;\n  for t in 0..n {«\n    sum = 0;|»\n    sum += t;\n  }\n}"),
        ("javascript", 1, "const row = line.split(' ')«.map(Number)|»;"),
        ("javascript", 2, "for (const j of prey) {\n«  limit(j);\n}\nfor (const j of prey) { eat(j); }|  eat(j);\n  limit(j);\n}»"),
        ("javascript", 2, "let a = [];\na[0] «-=|==» 2;"),
        ("javascript", 2, "let fed = 1;\nlist.push(«fed|fes»);"),
        ("javascript", 3, "function go(r) {\n  cur.push(r);\n  go(r + 1);«\n  cur.pop();|»\n}"),
        ("python", 1, "n = int(input(«|\"How many? \"»))\n"),
        ("python", 2, "def go(r):\n    «return |»go(r + 1)\n"),
        ("python", 3, "for a in b:\n    if a:\n        print(a)«\n        break|»\n"),
        ("python", 3, "for a in b:\n    f(a)\n«|    »print(a)\n"),
        ("python", 2, "while a:\n«    g(a)\n    f(a)|    f(a)\n    g(a)»\n"),
    ];
    for (language, line, program) in programs {
        let [before, right, wrong, after] = program.split(['«', '|', '»']).collect::<Vec<_>>()[..]
        else {
            panic!("{program}")
        };
        let (right, wrong) = ([before, right, after].concat(), [before, wrong, after].concat());
        let is_right = |text: &str| without_blank_lines(text) == without_blank_lines(&right);
        let result = search(&wrong, language, false, usize::MAX, is_right);
        let [change] = &result.changes[..] else { panic!("no change mends {wrong}") };
        assert_eq!(change.line, line, "{wrong}");
        let mut lines: Vec<_> = wrong.lines().collect();
        for change in [change].into_iter().chain(&change.also) {
            assert_eq!(lines[change.line - 1], change.from);
            lines[change.line - 1] = &change.to;
        }
        assert!(is_right(&lines.join("\n")), "{change:?}");
    }
}

#[test]
fn a_bracket_that_only_seems_to_be_open_hides_nothing() {
    for (language, start) in [
        ("cpp", "#if 0\nvoid old() { // it's gone\n#endif\n"),
        ("c", "#define OPEN {\n#define CALL f(\n"),
        ("c", "#ifdef A\nvoid g() {\n#else\nvoid h() {\n#endif\n}\n"),
        ("javascript", "const open = /[(/]/;\n"),
        ("rust", "/* a /* b */ { */\n"),
    ] {
        let wrong = format!("{start}void f() {{ g(a < b); }}\n#if 0\nvoid old() {{\n#endif\n");
        let result = search(&wrong, language, false, usize::MAX, |text| text.contains("a <= b"));
        assert_eq!(result.changes.len(), 1, "{wrong}");
    }
}

#[test]
fn a_source_past_the_limit_is_told_so_and_comments_do_not_count() {
    let told = |source: String| search(&source, "javascript", false, 5, |_| false).ruled_out;
    assert_eq!(told("f(1);".repeat(3000)), "The source is too long to search for a change.");
    assert!(told("// f(1);\n".repeat(100_000) + "f(1);").starts_with("None of "));
}

#[test]
fn long_and_deep_sources_are_read() {
    for (open, close) in
        [("a + ", ""), ("(", ")"), ("{", "}"), ("a[", "]"), ("a < ", ""), ("if (a) b; else ", "")]
    {
        let count = 9000 / (open.len() + close.len());
        let source =
            format!("int main() {{ x = {}1{}; }}", open.repeat(count), close.repeat(count));
        assert!(search(&source, "cpp", true, 4, |_| false).tried > 0, "{open}");
    }
}

const LANGUAGES: [(&str, &str); 6] = [
    ("c", "c"),
    ("cpp", "cpp"),
    ("java", "java"),
    ("js", "javascript"),
    ("py", "python"),
    ("rs", "rust"),
];
const DAMAGE: &[&str] = &[
    "",
    "(",
    ")",
    "[",
    "]",
    "{",
    "}",
    "\"",
    "'",
    "`",
    "${",
    "f'{",
    "/*",
    "*/",
    "/",
    "\\",
    "\n",
    "\r",
    ";",
    ":",
    "#if 0\n",
    "#define A ",
    "r#\"",
    "R\"(",
    "é",
    "\u{FEFF}",
    " else ",
    " if ",
    " for ",
    " = ",
    "<",
    "$",
];

proptest! {
    #![proptest_config(crate::seeded(200))]

    #[test]
    fn a_damaged_source_is_read_to_its_end(
        (extension, _) in prop::sample::select(&LANGUAGES[..]),
        (_, language) in prop::sample::select(&LANGUAGES[..]),
        damage in prop::collection::vec((any::<prop::sample::Index>(), 0..40usize, prop::sample::select(DAMAGE)), 1..6),
    ) {
        let right = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/students/right");
        let text = fs::read_to_string(right.join(format!("ecosystem.{extension}"))).unwrap();
        let mut characters: Vec<char> = text.chars().collect();
        for (place, cut, piece) in damage {
            let start = place.index(characters.len());
            characters.splice(start..characters.len().min(start + cut.saturating_sub(20)), piece.chars());
        }
        let result = search(&String::from_iter(characters), language, true, 4, |_| false);
        prop_assert!(result.changes.is_empty() && !result.ruled_out.contains("too long"));
    }
}

#[test]
fn errors_that_follow_from_another_cost_no_mutant() {
    let source = Some("void f(int a) {\n  g(a < 2);\n  g(a + 3);\n}".into());
    let options = ExplainOptions {
        source,
        language: "c".parse().ok(),
        has_schemas: true,
        ..ExplainOptions::default()
    };
    let mut explainer = Explainer::new(Problem::Ecosystem, "1 1 5", Goal::Change, options).unwrap();
    let mut compiled = String::new();
    while let Some(request) = explainer.request() {
        explainer.reply(match request {
            // Like a parser that is lost from this copy on.
            Request::Compile { source, .. } => match source.find("a <= 2") {
                Some(at) => Reply::Compiled(Err((source[..at].lines().count()
                    ..source.lines().count())
                    .collect())),
                None => {
                    compiled += &source;
                    Reply::Compiled(Ok(()))
                }
            },
            _ => Reply::Ran(Run::new(Ending::Finished, "")),
        });
    }
    assert!(compiled.contains("a - 3") && compiled.contains("a > 2"));
}
