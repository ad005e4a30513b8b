//! `simpan grade`.

mod class;
mod handed_in;
mod home;
mod names;
mod sheet;
mod students;
mod task;

use std::{
    fs,
    io::Write,
    path::{Path, PathBuf},
    sync::OnceLock,
};

use simpan_judge::STUDENTS_AT_ONCE;
use simpan_runner::{Error, Guard, Verdict, race};
use simpan_text::{
    Text,
    say::{cli, grade as say, judge},
};

use self::{
    class::{Class, Submission},
    students::Student,
    task::{Mark, Task},
};
use super::problem_args::{ProblemArg, RuleArgs};
use crate::{
    failure::{Answer, Failure, Outcome},
    files::Destination,
    interrupt, pages,
    report::{Bar, ExplainArgs, LimitArgs},
    ui::{self, shown},
};

#[derive(clap::Args)]
#[command(about = shown(say::about()), after_help = ui::examples(&[
    "simpan grade 연구소 class --csv marks.csv",
    "simpan grade my-problem export.zip --reports pages",
    "simpan grade my-type-b-folder class",
]))]
pub(crate) struct Args {
    #[command(flatten)]
    problem: ProblemArg,
    #[arg(help = shown(say::class_help()))]
    class: PathBuf,
    #[arg(long, value_name = "FILE", help = shown(say::csv_help()))]
    csv: Option<PathBuf>,
    #[arg(long, value_name = "DIR", help = shown(say::reports_help()))]
    reports: Option<PathBuf>,
    #[command(flatten)]
    rules: RuleArgs,
    #[arg(long, help = shown(judge::quick_help()))]
    quick: bool,
    #[arg(long, help = shown(judge::trust_help()))]
    trust: bool,
    #[command(flatten)]
    limits: LimitArgs,
    #[command(flatten)]
    explain: ExplainArgs,
    #[arg(long, help = shown(cli::json_help()))]
    json: bool,
}

pub(crate) fn run(args: &Args) -> Outcome {
    let task = Task::of(args)?;
    let lacking = Guard::lacking(interrupt::catch())?;
    if lacking.contains(&Guard::Files) && !args.trust {
        return Err(Failure::Unable(judge::needs_trust()));
    }
    let others: Vec<&Path> = args
        .reports
        .iter()
        .chain(&args.csv)
        .map(AsRef::as_ref)
        .chain([args.problem.as_path()])
        .collect();
    let Class { students, remark } = Class::read(&args.class, &others)?;
    remark.iter().for_each(ui::warning);
    let csv = args
        .csv
        .as_deref()
        .map(|path| Destination::replacing(path, &sheet::signature()))
        .transpose()?;
    let pages = args.reports.as_deref().map(|folder| claim_pages(folder, &students));
    let pages = pages.transpose()?.unwrap_or_default();

    Guard::warning(&lacking).iter().for_each(ui::warning);
    let (bar, unable) = (Bar::new(&args.class), OnceLock::new());
    let grade = |index: usize| {
        let student = &students[index];
        let name = Text::verbatim(&student.name);
        bar.show(&name, index, Some(students.len()));
        let mut mark = mark(&task, student, args, &unable)?;
        if let (Some(file), Some(page)) = (pages.get(index), mark.page.take()) {
            file.write(page.as_bytes())?;
        }
        Ok(mark)
    };
    let marks =
        race(students.len(), STUDENTS_AT_ONCE, |index, _| Ok(grade(index)), Result::is_err)?;
    let mut marks = marks.into_iter().collect::<Result<Vec<Mark>, Failure>>()?;
    drop(bar);
    for mark in &marks {
        for said in mark.error.iter().chain(&mark.warnings) {
            ui::warning(&Text::join([Text::verbatim(&mark.name), said.clone()], ": "));
        }
    }
    // Those on whom no test ran missed as many as the others had.
    let tests = marks.iter().map(|mark| mark.tests).max().unwrap_or(0);
    marks.iter_mut().filter(|mark| mark.time.is_none()).for_each(|mark| mark.tests = tests);

    if let (Some(csv), Some(path)) = (csv, &args.csv) {
        csv.write(&sheet::csv(&marks))?;
        ui::remark(&say::csv_saved(path));
    }
    args.reports.iter().for_each(|folder| ui::remark(&say::reports_saved(folder)));
    let accepted = marks.iter().filter(|mark| mark.verdict == Some(Verdict::Accepted)).count();
    if args.json {
        ui::print_json(&sheet::json(&marks))?;
    } else {
        writeln!(
            ui::styled_stdout(),
            "{}\n{}",
            sheet::table(&marks),
            shown(judge::accepted_of(accepted, marks.len()))
        )?;
    }
    unable.into_inner().map_or(Ok(Answer::of(marks.iter().map(|mark| mark.verdict))), |cause| {
        Err(Failure::Unable(cause))
    })
}

fn claim_pages(folder: &Path, students: &[Submission]) -> Result<Vec<Destination>, Failure> {
    fs::create_dir_all(folder)
        .map_err(|error| Failure::Unable(cli::cannot_write(folder, &error.to_string())))?;
    let claim = |it: &Submission| {
        Destination::replacing(&folder.join(format!("{}.html", it.name)), pages::SIGNATURE)
    };
    students.iter().map(claim).collect()
}

/// A student's fault or a missing compiler stops nobody else; `unable` keeps the latter.
fn mark(
    task: &Task,
    submission: &Submission,
    args: &Args,
    unable: &OnceLock<Text>,
) -> Result<Mark, Error> {
    let student = &Student::of(submission)?;
    let mut path = submission.places.first().map(|it| it.shown.clone());
    let marked = task.solution(student, args).and_then(|source| {
        path = source.as_ref().map(|it| it.path().to_owned());
        source.map_or_else(|| Ok(Mark::default()), |source| task.mark(student, &source, args))
    });
    let mark = match marked {
        Ok(mark) => mark,
        Err(Error::Input(cause)) => Mark { error: Some(cause), ..Mark::default() },
        Err(Error::Unable(cause)) => {
            unable.get_or_init(|| cause.clone());
            Mark { error: Some(cause), ..Mark::default() }
        }
        Err(error) => return Err(error),
    };
    let mut mark = Mark { name: student.name.clone(), path, ..mark };
    if args.reports.is_some() {
        let (name, made) = (Text::verbatim(&mark.name), mark.page.take());
        let notice = || pages::notice(&name, &task.title(), &mark.outcome(), mark.error.as_ref());
        let handed_in = submission.places.iter().map(|it| it.shown.as_path());
        let page = made.unwrap_or_else(notice);
        mark.page = Some(student.with_own_names(&page, handed_in, args.problem.as_path()));
    }
    Ok(student.as_handed_in(mark))
}
