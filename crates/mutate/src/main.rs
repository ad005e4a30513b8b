//! Measures a problem's tests: makes small mistakes in a right solution, and judges each mutant.
//! docs/checks.md#mutants has the method.

use std::{collections::BTreeMap, path::PathBuf, process::ExitCode, time::Duration};

use clap::Parser;
use simpan_dice::Dice;
use simpan_explain::{Mutant, Slip, Symptom, edited, mutants};
use simpan_judge::{Problem, Settings, Shelves};
use simpan_runner::{Error, Source, Verdict};
use simpan_text::Text;

/// Those that tests miss most easily. Nearly every other kind fails the first sample.
const SLIPS: [Slip; 4] = [Slip::Bound, Slip::Constant, Slip::Dropped, Slip::Narrower];

/// Judges mutants of a right solution, and lists those that the tests accept.
#[derive(Parser)]
struct Args {
    /// A problem's name or folder
    problem: String,
    /// A right solution
    solution: PathBuf,
    /// Judge only this many, drawn by a fixed seed
    #[arg(long, value_name = "N")]
    sample: Option<usize>,
    /// A survivor then gets this many times the generated tests
    #[arg(long, value_name = "N", default_value_t = 100)]
    rounds: u64,
    /// Seconds for one test, so that endless loops cost less
    #[arg(long, value_name = "S")]
    time_limit: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Fate {
    Rejected,
    /// Its answers are right, and the report names its undefined behaviour.
    Flagged,
    /// The tests accept it, and the larger run does not.
    Hole,
    /// Both accept it. It is the same program in effect, unless a reading shows otherwise.
    Survived,
    DoesNotCompile,
}

fn main() -> ExitCode {
    match run(&Args::parse()) {
        Ok(holes) => u8::from(holes).into(),
        Err(error) => {
            eprintln!("error: {error}");
            2.into()
        }
    }
}

/// Whether the tests have a hole.
fn run(args: &Args) -> Result<bool, Error> {
    let problem = Problem::find(&args.problem, &Shelves::default())?;
    let source = Source::read(&args.solution, None)?;
    let judge = |source: &Source, rounds| {
        let time_limit = args.time_limit.map(Duration::from_secs);
        let settings = Settings {
            shrink: false,
            rounds,
            recheck: rounds == 1,
            time_limit,
            ..Settings::default()
        };
        problem.judge(source, &settings).map(|report| match report.verdict {
            Verdict::CompileError => Fate::DoesNotCompile,
            Verdict::Accepted if report.undefined_behaviour.is_some() => Fate::Flagged,
            Verdict::Accepted => Fate::Survived,
            _ => Fate::Rejected,
        })
    };
    if judge(&source, 1)? != Fate::Survived {
        return Err(Error::Input(Text::verbatim("the solution itself is rejected or flagged")));
    }
    let mut fates = BTreeMap::new();
    let mut mutants = Dice::new(0).shuffled(mutants(&source, &Symptom::default()));
    mutants.retain(|it| SLIPS.contains(&it.slip));
    for mutant in mutants.iter().take(args.sample.unwrap_or(usize::MAX)) {
        let mutated = source.rewritten(source.language(), &edited(source.text(), &mutant.edits));
        let mut fate = judge(&mutated, 1)?;
        if fate == Fate::Survived && args.rounds > 1 && judge(&mutated, args.rounds)? != fate {
            fate = Fate::Hole;
        }
        *fates.entry(fate).or_insert(0) += 1;
        if !matches!(fate, Fate::Rejected | Fate::DoesNotCompile) {
            println!("{fate:?} {}", describe(mutant, &source));
        }
    }
    println!("{}: {fates:?}", problem.name());
    Ok(fates.contains_key(&Fate::Hole))
}

/// Its place and kind, and its line with the first edit marked.
fn describe(Mutant { line, slip, edits, .. }: &Mutant, source: &Source) -> String {
    let (text, range) = (source.text(), edits[0].range.clone());
    let start = range.end - text[range.clone()].trim_start().len();
    let before = text[..start].rsplit('\n').next().unwrap_or_default().trim_start();
    let after = text[range.end..].split('\n').next();
    format!(
        "{line}: {slip:?}: {before}«{} → {}»{}",
        text[range].trim(),
        edits[0].text,
        after.unwrap_or_default()
    )
}
