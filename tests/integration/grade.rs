//! `simpan grade`.

use std::{
    fs,
    io::{Cursor, Write},
};

use crate::support::Desk;
use serde_json::{Value, json};
use zip::{ZipWriter, write::SimpleFileOptions};

const RIGHT: &str = "print(int(input()) * 2)";
/// Wrong on the first test only.
const NEARLY: &str = "n = int(input())\nprint(n * 2 if n > 1 else 0)";

fn doubling(class: &[(&str, &str)]) -> Desk {
    let tests = [
        ("p/1.in", "1"),
        ("p/1.out", "2"),
        ("p/2.in", "2"),
        ("p/2.out", "4"),
        ("p/3.in", "5"),
        ("p/3.out", "10"),
    ];
    Desk::with(&[&tests, class].concat())
}

fn rows(report: &Value) -> Value {
    let row =
        |it: &Value| json!([it["name"], it["path"], it["verdict"], it["passed"], it["tests"]]);
    report["students"].as_array().unwrap().iter().map(row).collect()
}

#[test]
fn each_student_gets_a_row_and_every_test() {
    let java = "public class Main { public static void main(String[] a) { System.out.println(Twice.of(new java.util.Scanner(System.in).nextInt())); } }";
    let desk = doubling(&[
        ("c/README.md", "week 1"),
        ("c/ann.py", NEARLY),
        ("c/bo/README.md", "soon"),
        ("c/cy/project/src/main/java/Main.java", java),
        (
            "c/cy/project/src/main/java/Twice.java",
            "class Twice { static int of(int n) { return 2 * n; } }",
        ),
        ("c/cy/project/pom.xml", "<project/>"),
        ("c/di/1.in", "1"),
        ("c/di/1.out", "7"),
        ("c/di/correct.py", "print(7)"),
        ("c/ed.cpp", "int main( {"),
        ("c/fe.kt", "console.log(2)"),
        ("c/gu/old.py", "print("),
        ("c/gu/new.py", RIGHT),
        ("c/ha/one.py", RIGHT),
        ("c/ha/two.py", "print(2 * int(input()))"),
    ]);
    let report = desk.run("grade p c --json").exits(1).json();
    let expected = json!([
        ["ann", "c/ann.py", "wrong-answer", 2, 3],
        ["bo", null, null, 0, 3],
        ["cy", "c/cy/project/src/main/java/Main.java", "accepted", 3, 3],
        ["di", "c/di/correct.py", "wrong-answer", 0, 3],
        ["ed", "c/ed.cpp", "compile-error", 0, 3],
        ["fe", "c/fe.kt", "compile-error", 0, 3],
        ["gu", "c/gu/new.py", "accepted", 3, 3],
        ["ha", "c/ha", "compile-error", 0, 3],
    ]);
    assert_eq!(rows(&report), expected);
    assert!(report["students"][7]["error"].as_str().unwrap().contains("one.py, two.py"));
}

#[test]
fn a_page_keeps_text_that_looks_like_the_problems_path() {
    let desk = doubling(&[("c/ann.py", "print('top/2')")]);
    desk.run("grade p/ c --reports pages").exits(1);
    assert!(desk.read("pages/ann.html").contains("top&#x2f;2"));
}

#[test]
fn the_file_that_names_the_problem_is_taken() {
    let right = fs::read_to_string("problems/boj-14501/correct.py").unwrap();
    let desk = Desk::with(&[("c/김/퇴사/a.py", &right), ("c/김/연구소/main.py", RIGHT)]);
    desk.run("grade 14501 c --quick").exits(0).says("퇴사/a.py").says("1 of 1 accepted");
}

#[test]
fn the_sheet_and_the_pages_can_be_handed_out() {
    let desk =
        doubling(&[("c/=cmd().py", RIGHT), ("c/김민지.py", NEARLY), ("c/<b>/notes.txt", "")]);
    for _ in 0..2 {
        desk.run("grade p c --csv marks.csv --reports c/pages --locale ko").exits(1).says("미제출");
    }
    let sheet = desk.read("marks.csv");
    assert!(
        sheet.starts_with("\u{feff}학생,") && sheet.contains("\r\n'=cmd(),정답,3,3,"),
        "{sheet}"
    );
    assert_eq!(sheet.lines().count(), 4);
    let page = desk.read("c/pages/김민지.html");
    assert!(page.contains("김민지") && page.contains("id=\"input\"") && !page.contains("cmd()"));
    assert!(desk.read("c/pages/<b>.html").contains("&lt;b&gt;"));
    desk.run("grade p c --csv c/김민지.py").exits(2);
    assert_eq!(desk.read("c/김민지.py"), NEARLY);
}

#[test]
fn endless_loops_end_a_group_of_tests() {
    let desk = Desk::with(&[("c/a.c", "int main(void) { for (volatile int i;; i = 0); }")]);
    desk.run("grade 14501 c --time-limit 0.1").exits(1).says("after 6 time-outs").says(" 0/");
}

#[test]
fn a_type_b_folder_keeps_its_own_harness_and_lends_no_solution() {
    let [harness, right, input] = ["main.cpp", "solution.cpp", "sample_input.txt"]
        .map(|it| fs::read_to_string(format!("tests/exam/plain/{it}")).unwrap());
    let cheat = "#include <cstdio>\nvoid init() {} void put(int) {} int heaviest() { return 4; }
        int main() { for (int i = 1; i <= 3; i++) printf(\"#%d 100\\n\", i); }";
    let desk = Desk::with(&[
        ("b/main.cpp", &harness),
        ("b/solution.cpp", &right),
        ("b/sample_input.txt", &input),
        ("c/ann/main.cpp", &harness),
        ("c/ann/user.cpp", &right),
        ("c/bo/main.cpp", cheat),
        ("c/bo/sample_input.txt", "1 100\n0\n"),
        ("c/cy.cpp", &harness),
    ]);
    let expected = json!([
        ["ann", "c/ann/user.cpp", "accepted", 3, 3],
        ["bo", "c/bo/main.cpp", "wrong-answer", 1, 3],
        ["cy", "c/cy.cpp", "compile-error", 0, 3],
    ]);
    assert_eq!(rows(&desk.run("grade b c --json --reports pages").exits(1).json()), expected);
    assert!(desk.read("pages/bo.html").contains("#1 0, not 100"));
}

#[test]
fn a_class_with_no_students_is_refused() {
    doubling(&[("c/README.md", "")]).run("grade p c").exits(2).says("has no students");
    doubling(&[]).run("grade p nowhere").exits(2).says("cannot read nowhere");
}

fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// A zip with some of its bytes changed, for what no writer would write.
fn patched(mut zip: Vec<u8>, from: &[u8], to: &[u8]) -> Vec<u8> {
    while let Some(at) = zip.windows(from.len()).position(|it| it == from) {
        zip[at..at + from.len()].copy_from_slice(to);
    }
    zip
}

fn cp949(text: &str) -> Vec<u8> {
    encoding_rs::EUC_KR.encode(text).0.into_owned()
}

/// The error and the warnings of a student.
fn said(report: &Value, name: &str) -> String {
    let student = report["students"].as_array().unwrap().iter().find(|it| it["name"] == name);
    format!("{} {}", student.unwrap()["error"], student.unwrap()["warnings"])
}

#[test]
fn a_moodle_export_is_graded_packed_or_unpacked() {
    let (right, nearly) = (RIGHT.as_bytes(), NEARLY.as_bytes());
    let inner = zipped(&[("hw/src/a.py", right), ("hw/venv/b.py", b"1"), ("hw/.DS_Store", b"")]);
    let files: [(&str, &[u8]); 10] = [
        ("한별_11_assignsubmission_file/main.py", right),
        ("한별_11_assignsubmission_file/main (1).py", nearly),
        ("한별_11_assignsubmission_file/report.pdf", b"%PDF"),
        ("한별_11_assignsubmission_onlinetext/onlinetext.html", b"done"),
        ("한별_12_assignsubmission_file/a.py.txt", nearly),
        ("\u{1109}\u{1165}\u{11b7}_13_assignsubmission_file/hw.zip", &inner),
        ("윤_14_assignsubmission_file_essay.hwp", b""),
        ("__MACOSX/윤/._a.py", b"\0"),
        (".DS_Store", b""),
        ("grades.xlsx", b""),
    ];
    let desk = doubling(&[]);
    files.iter().for_each(|(name, bytes)| desk.write(&format!("c/{name}"), bytes));
    desk.write("down/c.zip", zipped(&files));
    for (class, top) in [("c", "c"), ("down/c.zip", "down/c.zip"), ("down", "down/c.zip")] {
        let ran = desk.run(&format!("grade p {class} --json")).exits(1);
        let (report, path) = (ran.json(), |rest: &str| format!("{top}/{rest}"));
        let expected = json!([
            ["섬", path("섬_13_assignsubmission_file/hw.zip/hw/src/a.py"), "accepted", 3, 3],
            ["윤", null, null, 0, 3],
            ["한별 (11)", path(files[0].0), "accepted", 3, 3],
            ["한별 (12)", path(files[4].0), "wrong-answer", 2, 3],
        ]);
        assert_eq!(rows(&report), expected);
        let passed_over = Vec::from_iter(files[1..4].iter().map(|it| path(it.0))).join(", ");
        assert_eq!(said(&report, "한별 (11)"), format!("null [\"passed over: {passed_over}\"]"));
        assert_eq!(said(&report, "섬"), "null []");
        assert!(said(&report, "윤").contains("essay.hwp"));
        ran.says(&format!("no student's work: {top}/grades.xlsx\n"));
    }
}

#[test]
fn canvas_files_get_their_own_names_back_and_no_temporary_path_is_shown() {
    let uses = "#include <stdio.h>\n#include \"twice.h\"\nint main() { int n; scanf(\"%d\", &n); printf(\"%d\", twice(n)); }";
    let desk = doubling(&[]);
    let export = zipped(&[
        ("ann_7_5001_main.py", b"import twice\nprint(twice.of(int(input())))"),
        ("ann_7_5002_twice-1.py", b"def of(n): return 2 * n"),
        ("bo_LATE_8_5003_a.c", uses.as_bytes()),
        ("bo_LATE_8_5004_twice.h", b"int twice(int n) { return 2 * n; }"),
        ("cy_9_5005_a.c", uses.as_bytes()),
        ("cy_9_5006_twice.h", b"int twice(int n) { return 2 * m; }"),
        ("di_10_5007_a.py", b"1 / 0"),
    ]);
    desk.write("c.zip", export);
    let ran = desk.run("grade p c.zip --json --reports pages --csv marks.csv").exits(1);
    let report = ran.json();
    let expected = json!([
        ["ann", "c.zip/ann_7_5001_main.py", "accepted", 3, 3],
        ["bo", "c.zip/bo_LATE_8_5003_a.c", "accepted", 3, 3],
        ["cy", "c.zip/cy_9_5005_a.c", "compile-error", 0, 3],
        ["di", "c.zip/di_10_5007_a.py", "runtime-error", 0, 3],
    ]);
    assert_eq!(rows(&report), expected);
    assert!(said(&report, "ann").contains("uses c.zip/ann_7_5002_twice-1.py"));
    let pages = ["ann", "cy", "di"].map(|it| desk.read(&format!("pages/{it}.html")));
    assert!(pages[1].contains("twice.h:1") && pages[2].contains("a.py"));
    assert!(!pages.concat().contains("c.zip"));
    let all = [pages.concat(), desk.read("marks.csv"), ran.stdout, ran.stderr].concat();
    assert!(!all.contains("simpan-") && !all.contains("passed over"), "{all}");
}

#[test]
fn a_folder_around_the_class_and_names_in_code_page_949_are_seen_through() {
    let right = RIGHT.as_bytes();
    let own = patched(zipped(&[("CCCC.py", right)]), b"CCCC", &cp949("풀이"));
    let export = zipped(&[
        ("week/", b""),
        ("week/absent/", b""),
        ("week/AAAA - week.py", right),
        ("week/BBBB - week.zip", &own),
    ]);
    let desk = doubling(&[]);
    desk.write("c.zip", patched(patched(export, b"AAAA", &cp949("홍철")), b"BBBB", &cp949("지수")));
    let expected = json!([
        ["absent", null, null, 0, 3],
        ["지수", "c.zip/week/지수 - week.zip/풀이.py", "accepted", 3, 3],
        ["홍철", "c.zip/week/홍철 - week.py", "accepted", 3, 3],
    ]);
    assert_eq!(rows(&desk.run("grade p c.zip --json").exits(1).json()), expected);
}

#[test]
fn a_bad_zip_costs_only_its_own_student() {
    let desk = doubling(&[("c/fine.py", RIGHT), ("c/spare/a.py", RIGHT), ("c/spare/old.zip", "?")]);
    let one = zipped(&[("a.py", RIGHT.as_bytes())]);
    desk.write("c/cut.zip", &one[..one.len() / 2]);
    desk.write("c/deep.zip", (0..3).fold(one, |zip, _| zipped(&[("in.zip", &zip)])));
    let names = Vec::from_iter((0..10_001).map(|it| format!("{it}/")));
    desk.write("c/many.zip", zipped(&Vec::from_iter(names.iter().map(|it| (&it[..], &b""[..])))));
    let long = zipped(&[("a.py", RIGHT.as_bytes()), ("b.py", &[b'#'; 70_001])]);
    let stating = |size: u32| patched(long.clone(), &70_001_u32.to_le_bytes(), &size.to_le_bytes());
    desk.write("c/huge.zip", stating(257 << 20));
    desk.write("c/lying.zip", stating(10));
    let report = desk.run("grade p c --json").exits(1).json();
    for (name, cause) in [
        ("cut", "cannot unpack c/cut.zip"),
        ("deep", "c/deep.zip/in.zip/in.zip/in.zip: zips may lie 3 deep"),
        ("many", "10,000 files"),
        ("huge", "256 MB"),
        ("lying", "cannot unpack c/lying.zip"),
        ("spare", "cannot unpack c/spare/old.zip"),
    ] {
        assert!(said(&report, name).contains(cause), "{report:#}");
    }
    let students = report["students"].as_array().unwrap().iter();
    let accepted = students.filter(|it| it["verdict"] == "accepted").map(|it| &it["name"]);
    assert_eq!(Vec::from_iter(accepted), ["fine", "spare"]);
    desk.run("grade p c/cut.zip").exits(2).says("cannot unpack c/cut.zip");
}

#[test]
fn no_path_leaves_its_folder_and_no_link_is_followed() {
    let desk = doubling(&[("right.py", RIGHT), ("scratch/.keep", "")]);
    let right = RIGHT.as_bytes();
    desk.write("c/up.zip", zipped(&[("../../out.py", right), ("..\\..\\out.py", right)]));
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let target = desk.path("right.py").display().to_string();
    zip.add_symlink("a.py", &target, SimpleFileOptions::default()).unwrap();
    desk.write("c/link.zip", zip.finish().unwrap().into_inner());
    #[cfg(unix)]
    std::os::unix::fs::symlink(desk.path("."), desk.path("c/link")).unwrap();
    let mut command = desk.command("grade p c --json");
    let report =
        crate::support::run(command.env("TMPDIR", desk.path("scratch")), "").exits(1).json();
    assert_eq!(rows(&report), json!([["link", null, null, 0, 0], ["up", null, null, 0, 0]]));
    assert!(said(&report, "link").contains("a.py (a link"));
    assert!(said(&report, "up").contains("out.py (an unsafe path)"));
    assert_eq!(fs::read_dir(desk.path("scratch")).unwrap().count(), 1);
    assert!(!desk.path("out.py").exists());
}

#[test]
fn a_class_may_mix_utf8_and_code_page_949() {
    let desk = Desk::with(&[("p/1.in", "3"), ("p/1.out", "홀수입니다")]);
    for (name, text) in [
        ("a.py", "print('홀수입니다')"),
        ("b.c", "#include <stdio.h>\nint main(void) { puts(\"홀수입니다\"); }"),
        (
            "c.java",
            "class Main { public static void main(String[] a) { System.out.println(\"홀수입니다\"); } }",
        ),
    ] {
        desk.write(&format!("c/new-{name}"), text);
        desk.write(&format!("c/old-{name}"), cp949(text));
    }
    desk.run("grade p c").exits(0).says("6 of 6 accepted");
}

#[test]
fn a_zip_of_one_students_folder_is_a_class_of_one() {
    let desk = doubling(&[]);
    desk.write("c.zip", zipped(&[("ann/a.py", RIGHT.as_bytes())]));
    let report = desk.run("grade p c.zip --json").exits(0).json();
    assert_eq!(rows(&report), json!([["ann", "c.zip/ann/a.py", "accepted", 3, 3]]));
}
