//! What a learner and a teacher wait for, against doing the same by hand.
//!
//! `cargo bench --bench wait -- [JOB...] [--pypy PATH] [--javac PATH]`
//!
//! The jobs are `edit`, `grade`, `runtimes` and `shrink`; without names, all run. `runtimes` needs the
//! paths: PyPy, and the `javac` of JDK 25 or later. `shrink` needs `taskset`.

mod support;

use std::{
    cell::Cell,
    fs,
    io::{BufRead, BufReader},
    path::Path,
    process::{Command, Stdio},
    time::Instant,
};

use support::{HEADING, compare, islands, measure, shell, take_path};

/// For the short jobs, whose times vary most.
const ROUNDS: usize = 15;
const STUDENTS: usize = 300;
const CLASS_TESTS: usize = 10;

/// A solution's file and text, and how it is built and run by hand.
const LANGUAGES: [[&str; 4]; 3] = [
    ["a.cpp", islands::CPP, "g++ -O2 -o a a.cpp", "./a"],
    ["Main.java", islands::JAVA, "javac Main.java", "java Main"],
    ["a.py", islands::PYTHON, ":", "python3 a.py"],
];

struct Desk<'a> {
    folder: &'a Path,
    edits: Cell<usize>,
}

fn main() {
    let mut jobs = support::arguments();
    let [pypy, javac] = ["--pypy", "--javac"].map(|flag| take_path(&mut jobs, flag));
    let is_wanted = |job: &str| jobs.is_empty() || jobs.iter().any(|it| it == job);
    let folder = tempfile::tempdir().unwrap();
    let desk = Desk { folder: folder.path(), edits: Cell::new(0) };
    desk.write("format", islands::FORMAT);
    desk.write("right.py", islands::PYTHON);
    println!("{HEADING}");
    if is_wanted("edit") {
        desk.problem("sample", 1);
        LANGUAGES[..2].iter().for_each(|it| desk.edit(it));
        desk.reject("A wrong answer in C++", "cout << best + 1");
        desk.reject("A misspelt name in C++", "cout << bset");
        desk.watch(&LANGUAGES[1]);
    }
    if is_wanted("grade") {
        desk.problem("set", CLASS_TESTS);
        LANGUAGES.iter().for_each(|it| desk.grade(it));
    }
    if is_wanted("runtimes") {
        desk.runtimes(pypy.as_deref(), javac.as_deref());
    }
    if is_wanted("shrink") {
        desk.shrink();
    }
}

impl Desk<'_> {
    fn write(&self, name: &str, text: &str) {
        let path = self.folder.join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    /// Saves a text that no cache has seen.
    fn save(&self, name: &str, text: &str) {
        let comment = if name.ends_with(".py") { "#" } else { "//" };
        self.write(
            name,
            &format!("{text}\n{comment} {}\n", self.edits.replace(self.edits.get() + 1)),
        );
    }

    fn simpan(&self, line: &str) -> Command {
        let mut command = support::simpan();
        command.args(line.split(' ')).env("SIMPAN_CACHE", self.folder.join("cache"));
        command
            .env("PATH", support::path_with_python())
            .current_dir(self.folder)
            .stdout(Stdio::null());
        command
    }

    fn problem(&self, name: &str, tests: usize) {
        for test in 1..=tests {
            self.write(
                &format!("{name}/{test}.in"),
                &format!("1 {test}\n{}\n", "1 ".repeat(test).trim()),
            );
            self.write(&format!("{name}/{test}.out"), &format!("{test}\n"));
        }
    }

    /// The first judging fills the cache, and the median leaves it out.
    fn edit(&self, &[name, text, build, run]: &[&str; 4]) {
        let ours = || {
            self.save(name, text);
            measure(&mut self.simpan(&format!("judge sample {name}"))).wall
        };
        let script = format!("{build}; {run} < sample/1.in > out");
        compare(&format!("An edited `{name}`"), ROUNDS, ours, || shell(self.folder, &script, &[]));
    }

    /// `fault` stands for the statement that prints the answer.
    fn reject(&self, job: &str, fault: &str) {
        let [name, text, build, run] = LANGUAGES[0];
        let ours = || {
            self.save(name, &text.replace("cout << best", fault));
            let mut judge = self.simpan(&format!("judge sample {name} --explain 0"));
            let started = Instant::now();
            assert_eq!(judge.status().unwrap().code(), Some(1));
            started.elapsed()
        };
        let script = format!("if {build} 2> log; then {run} < sample/1.in > out; fi");
        compare(job, ROUNDS, ours, || shell(self.folder, &script, &[]));
    }

    fn watch(&self, &[name, text, build, run]: &[&str; 4]) {
        let mut command = self.simpan(&format!("judge sample {name} --watch"));
        let mut watching = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let lines = BufReader::new(watching.stdout.take().unwrap()).lines().map(Result::unwrap);
        let mut verdicts = lines.filter(|it| it.starts_with("Accepted"));
        verdicts.next().expect("a verdict");
        let ours = || {
            let saved = Instant::now();
            self.save(name, text);
            verdicts.next().expect("a verdict");
            saved.elapsed()
        };
        let script = format!("{build}; {run} < sample/1.in > out");
        compare(&format!("An edited `{name}`, under `--watch`"), ROUNDS, ours, || {
            shell(self.folder, &script, &[])
        });
        watching.kill().and_then(|()| watching.wait()).unwrap();
    }

    fn grade(&self, &[name, text, build, run]: &[&str; 4]) {
        let class = format!("class-{name}");
        let ours = || {
            (0..STUDENTS).for_each(|it| self.save(&format!("{class}/s{it}/{name}"), text));
            measure(&mut self.simpan(&format!("grade set {class}"))).wall
        };
        let tests = format!("for t in ../../set/*.in; do {run} < $t | cmp - ${{t%in}}out; done");
        let script = format!(
            "cp -r {class} copy; for s in copy/*; do (cd $s; {build}; {tests}); done; rm -r copy"
        );
        compare(&format!("`grade`, {STUDENTS} of `{name}`"), 1, ours, || {
            shell(self.folder, &script, &[])
        });
    }

    fn runtimes(&self, pypy: Option<&Path>, javac: Option<&Path>) {
        let stress = |file: &str, tool: Option<(&str, &Path)>| {
            measure(
                self.simpan(&format!("stress {file} right.cpp --format format --tests 2000"))
                    .envs(tool)
                    .stderr(Stdio::null()),
            )
            .wall
        };
        self.write("right.cpp", islands::CPP);
        self.write("Main.java", islands::JAVA);
        self.write("new/Main.java", &islands::JAVA.replace("in.readLine", "IO.readln"));
        if let Some(pypy) = pypy {
            let ours = || stress("right.py", Some(("PYTHON", pypy)));
            compare("`stress` on PyPy, against CPython", 3, ours, || stress("right.py", None));
        }
        if let Some(javac) = javac {
            let ours = || stress("new/Main.java", Some(("JAVAC", javac)));
            compare("`stress` with `IO.readln`, against the usual JDK", 3, ours, || {
                stress("Main.java", None)
            });
        }
    }

    /// The sample is the failing input. What the command takes on a given input, with no shrinking, is taken off.
    fn shrink(&self) {
        self.write("wide", "N:1..30 M:1..30\nrepeat N: A[M]:0..1\n");
        self.write("full.txt", &format!("30 30\n{}", format!("{}\n", "1 ".repeat(30)).repeat(30)));
        self.write(
            "wrong.py",
            &islands::PYTHON.replace("print(largest)", "print(min(largest, 60))"),
        );
        let run = |cores: &str, input: &str| {
            let simpan =
                self.simpan(&format!("stress wrong.py right.py --format wide --explain 0 {input}"));
            let mut command = Command::new("taskset");
            command.args(["-c", cores]).arg(simpan.get_program()).args(simpan.get_args());
            command.envs(simpan.get_envs().filter_map(|(name, value)| Some((name, value?))));
            let started = Instant::now();
            assert_eq!(command.current_dir(self.folder).output().unwrap().status.code(), Some(1));
            started.elapsed()
        };
        run("0", "--sample full.txt --save smallest");
        let read = |name: &str| fs::read(self.folder.join(name)).unwrap();
        let timed = |cores| {
            let whole = run(cores, "--sample full.txt --save found");
            assert_eq!(read("found"), read("smallest"));
            fs::remove_file(self.folder.join("found")).unwrap();
            whole.saturating_sub(run(cores, "--input smallest"))
        };
        compare("Shrinking on two cores, against one", ROUNDS, || timed("0,1"), || timed("0"));
    }
}
