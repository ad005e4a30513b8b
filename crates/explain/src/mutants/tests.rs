use std::path::Path;

use simpan_runner::Language;

use super::*;

/// Some mutant of the first text has `new` where that has `old`.
#[track_caller]
fn assert_makes(file: &str, text: &str, changes: &[(&str, &str)]) {
    let source = Source::new(file, Language::of(Path::new(file)).unwrap(), text);
    let symptom = Symptom { input: "100000\n", expected: "YES 8", got: "Yes 8.0" };
    let all = Vec::from_iter(mutants(&source, &symptom).iter().map(|it| edited(text, &it.edits)));
    for (old, new) in changes {
        assert!(text.contains(old) && all.contains(&text.replacen(old, new, 1)), "{old} → {new}");
    }
    assert!(all.iter().all(|it| it != text && it.contains("1 < 2")), "comments stay");
}

#[test]
fn python() {
    let text = "# 1 < 2
n, m = map(int, input().split())
seen = []
for i in range(n):
    for j in range(m):
        if a[i][j] > best and i < j:
            best = max(best, i)
        seen.append(j)
print('Yes')
";
    let changes = [
        ("> best", ">= best"),
        (" and ", " or "),
        ("range(m)", "range(n)"),
        ("range(n)", "range(n - 1)"),
        ("max(", "min("),
        ("'Yes'", "'YES'"),
        ("        seen.append(j)\n", ""),
        ("        seen.append(j)\n", "    seen.append(j)\n"),
        ("    for j", "    seen = []\n    for j"),
        ("best, i)\n", "best, i)\n            break\n"),
    ];
    assert_makes("a.py", text, &changes);
    assert_makes("a.py", "# 1 < 2\nif c == '7':\n    n += 1\n", &[("'7'", "'7' or c == '0'")]);
}

#[test]
fn c_and_cpp() {
    let text = r#"// 1 < 2
#define N 100
int a[N][N];
queue<int> q;
int main() {
    int sum;
    while (t--) {
        q.push(1);
        if (sum = 3) sum += a[0][1];
        else if (sum) continue;
        printf("%c %d", 'a', sum);
    }
}
"#;
    let changes = [
        ("N 100", "N 200"),
        ("int sum;", "int sum = 0;"),
        ("sum = 3", "sum == 3"),
        ("a[0][1]", "a[1][0]"),
        ("else if", "if"),
        ("continue", "break"),
        ("q.push", "q = {};\n        q.push"),
    ];
    assert_makes("a.cpp", text, &changes);
    let both = "// 1 < 2\nvoid f() { int n = 1; printf(\"%c %d\", 'a', n * n); }";
    assert_makes(
        "a.c",
        both,
        &[("int n = 1; printf(\"%c %d", "long long n = 1; printf(\"%c %lld")],
    );
}

#[test]
fn formats_tolerances_and_cases() {
    let text = r#"// 1 < 2
int main() {
    long long n; char c; int least = n + 1;
    scanf("%d", &n);
    switch (n) { case 1: n++; case 2: n--; }
    if (n < 0.000000001 * 3.14) puts("Yes 8.0");
}"#;
    let changes = [
        ("%d", "%lld"),
        ("n + 1;", "1000000000;"),
        ("n++;", "n++; break;"),
        ("0.000000001", "1e-6"),
        ("3.14", "3.141592653589793"),
        ("Yes 8.0", "YES 8\\n"),
    ];
    assert_makes("a.c", text, &changes);
}

#[test]
fn a_silent_program_gets_its_answer_and_a_letter_both_its_cases() {
    let text = "for c in s:\n    if c == 'a':\n        print(c)\n        exit()\n";
    let symptom = Symptom { input: "y\n", expected: "-1\n", got: "" };
    let all = mutants(&Source::new("a.py", Language::Python, text), &symptom);
    let all = Vec::from_iter(all.iter().map(|it| edited(text, &it.edits)));
    assert!(all.contains(&format!("{text}print(\"-1\")\n")));
    assert!(all.contains(&format!("{text}    else: print(\"-1\")\n")));
    assert!(all.contains(&text.replace("'a'", "'a' or c == 'y' or c == 'Y'")));
}

#[test]
fn forgotten_statements() {
    let text = r#"// 1 < 2
int main() {
    int a, b, d[9]; vector<int> g[9];
    while (cin) {
        cin >> a >> b;
        g[a].push_back(b);
        if (d[a] * 2 > d[b]) puts("NO");
        d[a] = a - b;
        if (a & 1 == 0) continue;
    }
}"#;
    let changes = [
        (">> b;", ">> b;\n        a -= 1; b -= 1;"),
        ("back(b);", "back(b);\n        g[b].push_back(a);"),
        ("puts(\"NO\");", "{ puts(\"NO\"); return 0; }"),
        ("puts(\"NO\");", "puts(\"NO\"); else break;"),
        ("> d[b]", "> d[b] && d[a] != d[b]"),
        ("a & 1", "(a & 1)"),
        ("a - b", "(a - b < 0 ? 0 : a - b)"),
    ];
    assert_makes("a.cpp", text, &changes);
}

#[test]
fn slips_of_one_language() {
    let text = r#"// 1 < 2
#include <string.h>
int main() {
    char c, s[9]; int n, a[9];
    scanf("%d", n);
    if (c = 'R') n = n * n % MOD;
    if (s == "x" && n && c) printf("%g", a[n--] + 1);
}"#;
    let changes = [
        (", n);", ", &n);"),
        ("c = 'R'", "c == 'R'"),
        ("s == \"x\"", "strcmp(s, \"x\") == 0"),
        ("&& n && c", "|| n || c"),
        ("n--", "--n"),
        ("%g", "%.9f"),
        ("a[n--] + 1", "(a[n--] + 1) % MOD"),
    ];
    assert_makes("a.c", text, &changes);
    let text = "// 1 < 2\nclass A { boolean f(String s, String t) { return s != t; } }";
    assert_makes("A.java", text, &[("s != t", "!java.util.Objects.equals(s, t)")]);
    let text = "// 1 < 2\nclass A { void f(double x) { g((int) x); out.println(x); } }";
    assert_makes("A.java", text, &[("(int)", "(long)"), ("ln(x)", "ln((long) (x))")]);
}

#[test]
fn slips_of_a_whole_line() {
    let text = r#"// 1 < 2
#define FOR(i, n) for (i = 0; i < n; i++)
int main() {
    int n, k, a[n], b[7];
    scanf("%d", &k);
    for (int i = 0; i < k; i++) if (a[i] % 10 == b[i] % 10) n++;
    FOR(k, 3) { n == k; }
}"#;
    let changes = [
        ("a[n]", "a[100005]"),
        ("b[7]", "b[100005]"),
        ("    scanf", "    scanf(\"%*s \");\n    scanf"),
        ("i = 0; i < k", "i = 1; i <= k"),
        ("% 10 == b[i] % 10", "% k == b[i] % k"),
        ("n++", "n += k"),
        ("n == k", "n = k"),
    ];
    assert_makes("a.c", text, &changes);
    let all = mutants(&Source::new("a.c", Language::C, text), &Symptom::default());
    assert!(all.iter().flat_map(|it| &it.edits).all(|it| it.text != "FOR"));
}

#[test]
fn java_and_javascript() {
    let text = "// 1 < 2
class Main {
    static int[] ways = new int[9];
    static void go(int x, int y) {
        seen[x] = true;
        go(x + 1, y);
    }
}";
    let changes = [
        ("int[] ways = new int", "long[] ways = new long"),
        ("x + 1", "x"),
        ("x + 1, y", "y, x + 1"),
        ("1, y);", "1, y);\n        seen[x] = false;"),
    ];
    assert_makes("Main.java", text, &changes);
    let text = "// 1 < 2\nlet n = 5, half = n / 2;\nif (n === half) n--;";
    assert_makes("a.js", text, &[("n / 2", "Math.floor(n / 2)"), ("===", ">="), ("if", "while")]);
}
