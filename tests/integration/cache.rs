//! What is kept between builds makes them quicker, and changes nothing else.

use std::fs;

use serde_json::Value;

use crate::support::{Desk, run};

const TESTS: [(&str, &str); 2] = [("p/1.in", "1"), ("p/1.out", "2")];

/// What a command says in JSON with a cache, but for what is measured.
fn report(desk: &Desk, line: &str, cache: Option<&str>) -> Value {
    fn forget_measures(value: &mut Value) {
        match value {
            Value::Array(items) => items.iter_mut().for_each(forget_measures),
            Value::Object(fields) => {
                fields.retain(|name, _| !name.contains("seconds") && !name.contains("memory"));
                fields.values_mut().for_each(forget_measures);
            }
            _ => {}
        }
    }
    let mut command = desk.command(&format!("{line} --json"));
    command.envs(cache.map(|it| ("SIMPAN_CACHE", it)));
    let mut report = run(&mut command, "").json();
    forget_measures(&mut report);
    report
}

#[track_caller]
fn assert_same_without_it(desk: &Desk, line: &str, cache: Option<&str>) -> Value {
    let cached = report(desk, line, cache);
    assert_eq!(cached, report(desk, line, Some("")), "{line}");
    cached
}

#[test]
#[ignore = "slow: it starts many compilers"]
fn the_java_compiler_that_stays_up_does_what_javac_does_and_forgets_each_student() {
    let main = |answer: &str| {
        format!(
            "public class Main {{ public static void main(String[] a) {{ System.out.print({answer}); }} }}"
        )
    };
    let desk = Desk::with(&TESTS);
    let helper = "class Helper { static int two = 2; }";
    for name in ["a", "b"] {
        desk.write(
            &format!("class/{name}/Main.java"),
            format!("package p; {}{helper}", main("Helper.two")),
        );
    }
    desk.write("class/c/Main.java", main("p.Helper.two"));
    let graded = assert_same_without_it(&desk, "grade p class", None);
    let verdicts = [0, 1, 2].map(|it| graded["students"][it]["verdict"].clone());
    assert_eq!(verdicts, ["accepted", "accepted", "compile-error"]);
    desk.write("Main.java", main("없음"));
    assert!(assert_same_without_it(&desk, "judge p Main.java", None).to_string().contains("없음"));
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "slow: it builds many programs"]
fn a_precompiled_header_changes_no_report_even_if_it_is_damaged() {
    let desk = Desk::with(&TESTS);
    let judge = |code: &str, flags: &str| {
        desk.write(
            "a.cpp",
            format!("// 풀이\n#include <bits/stdc++.h>\nusing namespace std;\n{code}"),
        );
        assert_same_without_it(&desk, &format!("judge p a.cpp{flags}"), Some("cache"))
    };
    let lucky = judge("int main() { vector<int> v(1); int n; cin >> n; cout << 2 + v[n]; }", "");
    assert!(lucky.to_string().contains("a.cpp:4"), "{lucky}");
    let entries = desk.path("cache").read_dir().unwrap().map(|it| it.unwrap().path());
    let headers = Vec::from_iter(entries.filter(|it| it.metadata().unwrap().len() > 32 << 20));
    assert_eq!(headers.len(), 3);

    assert_eq!(judge("int main() { sort(1); }", " --quick")["verdict"], "compile-error");
    // It leaves out three headers, whose names must still be taken, and usable.
    let clash = "int future; int main() { cout << 2 + future; }";
    assert_eq!(judge(clash, " --quick")["verdict"], "compile-error");
    let matches = r#"int main() { cout << 1 + regex_match("a", regex("a+")); }"#;
    assert_eq!(judge(matches, " --quick")["verdict"], "accepted");
    for header in headers {
        fs::File::options().write(true).open(header).unwrap().set_len(1 << 20).unwrap();
    }
    assert_eq!(judge("int main() { cout << 2; }", " --quick")["verdict"], "accepted");
}
