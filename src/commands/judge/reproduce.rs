//! The command that runs a solution on its counterexample alone.

use simpan_judge::{Recipe, Report};

use super::Args;
use crate::ui::{piped, shell_word};

/// The longest input that is spelled out in a command.
const LONGEST_INPUT: usize = 2000;

pub(super) fn command(args: &Args, report: &Report) -> Option<String> {
    let (found, problem) = (report.counterexample.as_ref()?, report.problem.name());
    let mut judge = format!("simpan judge {problem} {}", shell_word(&report.path));
    let flags = [
        args.rules.order.map(|order| format!(" --order {}", order.name())),
        args.rules.limit.map(|limit| format!(" --limit {limit}")),
        args.time_limit.map(|time| format!(" --time-limit {}", time.as_secs_f64())),
        args.memory_limit.map(|megabytes| format!(" --memory-limit {megabytes}")),
        args.sanitize.then(|| " --sanitize".to_owned()),
        args.encoding.as_ref().map(|name| format!(" --encoding {}", shell_word(name.as_ref()))),
    ];
    let flags: String = flags.into_iter().flatten().collect();
    judge += &flags;

    Some(match (&args.save, found.recipe) {
        (Some(file), _) => format!("{judge} --input {}", shell_word(file)),
        (_, Some(Recipe { family, size, seed, .. })) => {
            format!(
                "simpan gen {problem} --family {family} --size {size} --seed {seed} | {judge} --input -"
            )
        }
        _ if found.input.len() <= LONGEST_INPUT => {
            format!("{} {judge} --input -", piped(&found.input))
        }
        // Too long to spell out, so the command finds it again and keeps it.
        _ => {
            let given = args.input.as_deref().map(|file| format!(" --input {}", shell_word(file)));
            let tests =
                [given, args.quick.then(|| " --quick".into()), args.hard.then(|| " --hard".into())];
            let tests: String = tests.into_iter().flatten().collect();
            format!("{judge}{tests} --save failing.txt\n{judge} --input failing.txt")
        }
    })
}
