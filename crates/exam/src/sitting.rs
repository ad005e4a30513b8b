//! Building, running and reaching a verdict.

use std::{path::PathBuf, sync::atomic::AtomicBool};

use simpan_runner::{Ending, Error, Language, Limit, Limits, MEGABYTE, Program, Ran, Run, Verdict};
use simpan_text::{Text, say::exam as say};

use crate::{
    Case, Exam, Status,
    assemble::{Assembled, INPUT_FILE, assemble},
    data, marking,
};

/// How an exam went.
#[derive(Debug)]
#[non_exhaustive]
pub struct Report {
    /// A crash or a limit comes before a wrong answer.
    pub verdict: Verdict,
    /// Every reason why it is not accepted, the verdict's first.
    pub causes: Vec<Text>,
    /// What was adapted, and what the exam would not allow.
    pub warnings: Vec<Text>,
    /// Every case of the input. Empty after a compile error.
    pub cases: Vec<Case>,
    /// The sample output, if the answers were compared with one.
    pub sample_output: Option<PathBuf>,
    /// The run, or the compiler's log.
    pub ran: Result<Ran, String>,
    /// Whether it was built with the sanitizers, so that time and memory were not judged.
    pub sanitized: bool,
    /// The lines of standard output that are not results.
    pub other_output: String,
}

impl Exam {
    /// Builds a copy of the folder's code and runs it on the sample input.
    pub fn sit(&self, interrupt: &'static AtomicBool) -> Result<Report, Error> {
        let Assembled { build, opens_input, mut warnings } = assemble(&self.code);
        let built = build.sanitize(self.options.sanitize).compile(interrupt)?;
        warnings.extend(built.warnings);
        let mut report = Report {
            verdict: Verdict::CompileError,
            causes: Vec::new(),
            warnings,
            cases: Vec::new(),
            sample_output: None,
            ran: Err(String::new()),
            sanitized: built.program.as_ref().is_ok_and(Program::is_sanitized),
            other_output: String::new(),
        };
        let program = match built.program {
            Ok(program) => program,
            Err(log) => return Ok(Report { ran: Err(log), ..report }),
        };

        let stdin = self.input.as_ref().map_or(&b""[..], |input| input.text.as_bytes());
        let files = &[(INPUT_FILE, stdin)][..usize::from(opens_input)];
        let limits = self.limits();
        let generous = if report.sanitized { limits } else { generous(limits, self.language()) };
        let ran = program.run(&Run { stdin, files, ..Run::default() }, &generous)?;
        let output = String::from_utf8_lossy(&ran.stdout);
        let marked =
            marking::mark(&output, self.input.as_ref(), || data::pick_output(&self.outputs))?;

        let mut faults = self.endings(&ran, report.sanitized);
        faults.extend(wrong_answers(&marked.cases, &output, faults.is_empty()));
        report.verdict = faults.first().map_or(Verdict::Accepted, |&(verdict, _)| verdict);
        report.causes = faults.into_iter().map(|(_, cause)| cause).collect();
        let unchecked = marked.cases.iter().filter(|case| case.status == Status::Unchecked).count();
        report.warnings.extend((unchecked > 0).then(|| say::unchecked(unchecked)));
        report.warnings.extend(ran.warnings());
        let marking::Marked { cases, sample: sample_output, other_output } = marked;
        Ok(Report { cases, sample_output, other_output, ran: Ok(ran), ..report })
    }

    /// The crash, if there was one, and each of the exam's own limits that the run went past.
    fn endings(&self, ran: &Ran, sanitized: bool) -> Vec<(Verdict, Text)> {
        let limits = self.limits();
        let stopped = |limit| matches!(ran.ending, Ending::Exceeded(it, _) if it == limit);
        let mut endings = Vec::new();
        if sanitized || !(stopped(Limit::Memory) || stopped(Limit::Cpu)) {
            endings.push(ran.ending.clone());
        }
        if !sanitized {
            // The JVM enforces the limit on its heap, and its own memory does not count.
            let peak = ran.peak_memory.filter(|_| self.language() != Language::Java);
            let by_static = ran.static_memory.and_then(|bytes| limits.exceeded_by_static(bytes));
            let by_peak = stopped(Limit::Memory) || peak.is_some_and(|peak| peak > limits.memory);
            endings.extend(by_static.or(by_peak.then(|| limits.exceeded(Limit::Memory))));
            endings.extend((ran.cpu > limits.cpu).then(|| limits.exceeded(Limit::Cpu)));
        }
        let fault = |ending: Ending| Some((ending.verdict()?, ending.cause()?.clone()));
        endings.into_iter().filter_map(fault).collect()
    }
}

/// A run may go some way past the limits, so that the report can say by how much.
fn generous(limits: Limits, language: Language) -> Limits {
    let mut generous = Limits::new(limits.cpu * 2, limits.memory / MEGABYTE);
    generous.stack = limits.stack;
    if language != Language::Java {
        generous.memory = limits.memory.saturating_add(768 * MEGABYTE);
    }
    generous
}

/// What is wrong with the cases. Missing lines need no mention when the run was cut short.
fn wrong_answers(cases: &[Case], output: &str, finished: bool) -> Vec<(Verdict, Text)> {
    let with = |status| cases.iter().filter(move |case| case.status == status);
    let failed = with(Status::Failed)
        .next()
        .map(|first| say::cases_failed(with(Status::Failed).count(), cases.len(), first.case));
    let missing = with(Status::Missing)
        .next()
        .filter(|_| finished)
        .map(|first| say::cases_missing(with(Status::Missing).count(), cases.len(), first.case));
    let total =
        with(Status::Unchecked).next().and(marking::short_total(output)).map(say::short_total);
    [failed, missing, total].into_iter().flatten().map(|it| (Verdict::WrongAnswer, it)).collect()
}
