//! What `judge` and `stress` share: how a solution is run, and its report in the terminal, as JSON
//! and as a page.

mod boards;
mod counterexample;
mod diagnosis;
pub(crate) mod json;
mod progress;
mod reproduce;
pub(crate) mod summary;

use std::{
    io::Write,
    path::{Path, PathBuf},
    time::Duration,
};

use simpan_judge::{Diagnosis, Problem, Report, Settings, Wanted};
use simpan_runner::{Error, Source};
use simpan_text::{
    Locale,
    say::{cli, fault, judge as say},
};

pub(crate) use counterexample::{
    asides, assumptions, cautions, differs, earlier_cases, filler_note, has_answers,
};
pub(crate) use diagnosis::{diff, suspects_heading};
pub(crate) use progress::{Bar, with_settings};
pub(crate) use reproduce::{Commands, Step};

use crate::{
    failure::{Answer, Failure, Outcome},
    files::{self, Destination},
    options, pages,
    ui::{self, shown},
};

#[derive(clap::Args)]
pub(crate) struct LimitArgs {
    #[arg(long, value_name = "S", value_parser = options::seconds, help = shown(say::time_limit_help()))]
    pub(crate) time_limit: Option<Duration>,
    #[arg(long, value_name = "MB", value_parser = clap::value_parser!(u64).range(1..=1 << 20))]
    #[arg(help = shown(say::memory_limit_help()))]
    pub(crate) memory_limit: Option<u64>,
    #[arg(long, help = shown(say::sanitize_help()))]
    pub(crate) sanitize: bool,
    #[arg(long, value_name = "NAME", help = shown(say::encoding_help()))]
    pub(crate) encoding: Option<String>,
}

impl LimitArgs {
    /// `settings`, with what these flags set.
    pub(crate) fn apply<'a>(&self, mut settings: Settings<'a>) -> Settings<'a> {
        settings.time_limit = self.time_limit;
        settings.memory_limit = self.memory_limit;
        settings.sanitize = self.sanitize;
        settings.locale = ui::locale();
        settings
    }
}

#[derive(clap::Args)]
pub(crate) struct ExplainArgs {
    #[arg(long, value_name = "S", env = "SIMPAN_EXPLAIN", hide_env_values = true, help = shown(fault::explain_help()))]
    explain: Option<u16>,
}

impl ExplainArgs {
    /// For how long the line to fix is looked for.
    pub(crate) fn time(&self, wants_fix: bool) -> Duration {
        let asked = self.explain.filter(|&it| it > 0 || !wants_fix);
        Duration::from_secs(asked.map_or(if wants_fix { 30 } else { 10 }, u64::from))
    }
}

#[derive(clap::Args)]
pub(crate) struct InputArgs {
    #[arg(long, value_name = "FILE", help = shown(say::input_help()))]
    pub(crate) input: Option<PathBuf>,
    #[arg(long, value_name = "TEXT", value_parser = ui::unescaped, allow_hyphen_values = true)]
    #[arg(conflicts_with = "input", help = shown(say::input_text_help()))]
    input_text: Option<String>,
}

impl InputArgs {
    /// The one input that the user gave, if any, after the name that messages give it.
    pub(crate) fn text(&self) -> Result<Option<(String, String)>, Failure> {
        let file = match self.input_text.clone() {
            Some(text) => Some(files::InputFile::of_text("--input-text", text)),
            None => {
                self.input.as_deref().map(|path| files::InputFile::open(Some(path))).transpose()?
            }
        };
        file.map(files::InputFile::text).transpose()
    }
}

#[derive(clap::Args)]
pub(crate) struct RunArgs {
    #[command(flatten)]
    pub(crate) limits: LimitArgs,
    #[command(flatten)]
    pub(crate) given: InputArgs,
    #[command(flatten)]
    explain: ExplainArgs,
    #[arg(long, help = shown(fault::fix_help()))]
    pub(crate) fix: bool,
    #[arg(long, value_name = "FILE", help = shown(say::save_help()))]
    pub(crate) save: Option<PathBuf>,
    #[arg(long, value_name = "FILE", help = shown(say::html_help()))]
    pub(crate) html: Option<PathBuf>,
    #[arg(long, help = shown(cli::json_help()))]
    pub(crate) json: bool,
}

impl RunArgs {
    pub(crate) fn source(&self, solution: &Path) -> Result<Source, Error> {
        Source::read(solution, self.limits.encoding.as_deref())
    }

    /// JSON is the same in every language.
    pub(crate) fn locale(&self) -> Locale {
        if self.json { Locale::En } else { ui::locale() }
    }

    /// Does some work on a solution with the settings that these flags make.
    pub(crate) fn with_settings<T>(
        &self,
        solution: &Source,
        work: impl FnOnce(Settings) -> T,
    ) -> T {
        with_settings(solution.path(), |settings| {
            work(Settings { locale: self.locale(), ..self.limits.apply(settings) })
        })
    }

    /// Claims the files to write, makes the report, shows it, and then looks for its cause.
    pub(crate) fn present(
        &self,
        commands: &Commands,
        report: impl FnOnce() -> Result<(Report, Problem, Source), Failure>,
    ) -> Outcome {
        let save = self.save.as_deref().map(Destination::fresh).transpose()?;
        let page = self.html.as_deref().map(|path| Destination::replacing(path, pages::SIGNATURE));
        let page = page.transpose()?;
        let (mut report, problem, source) = report()?;
        report.warnings.iter().for_each(ui::warning);
        if let (Some(save), Some(counterexample)) = (save, &report.counterexample) {
            save.write(counterexample.input.as_bytes())?;
        }
        let steps = commands.next_steps(self, &report);
        if !self.json {
            let mut out = ui::styled_stdout();
            summary::write(&mut out, &report)?;
            counterexample::write(&mut out, &report, &steps)?;
            out.flush()?;
        }
        let wanted = Wanted { time: self.explain.time(self.fix), values: page.is_some() };
        // Only Ctrl-C is an error here, and the verdict stands after it.
        let diagnosis =
            self.with_settings(&source, |it| problem.diagnose(&report, &source, &it, wanted));
        if self.fix && report.counterexample.is_some() && matches!(diagnosis, Ok(None)) {
            ui::remark(&fault::cannot_fix());
        }
        report.diagnosis = diagnosis.unwrap_or_default();
        if !self.json {
            diagnosis::write(&mut ui::styled_stdout(), &report, self.fix)?;
        }
        if self.fix && report.diagnosis.is_some() {
            let fix =
                self.with_settings(&source, |it| problem.fix(&report, &source, &it, wanted.time));
            match &fix {
                Err(Error::Input(cause) | Error::Problem(cause) | Error::Unable(cause)) => {
                    ui::remark(&fault::fix_not_checked(cause.clone()))
                }
                Err(Error::File(mistake)) => ui::remark(&fault::fix_not_checked(mistake.text())),
                Ok(_) | Err(Error::Interrupted | Error::Cancelled) => {}
            }
            report.diagnosis = report.diagnosis.map(|it| Diagnosis { fix: fix.ok(), ..it });
        }
        if self.json {
            ui::print_json(&json::report(&report, &steps))?;
        } else {
            diagnosis::write_fix(&mut ui::styled_stdout(), &report)?;
        }
        if let (Some(page), Some(path)) = (page, &self.html) {
            page.write(pages::judge(&report, None, &steps).as_bytes())?;
            ui::remark(&simpan_text::say::pages::saved(path));
        }
        Ok(Answer::of([Some(report.verdict)]))
    }
}
