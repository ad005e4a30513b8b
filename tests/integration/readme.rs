//! The README shows what the binary prints.
//!
//! To redraw its picture: `REDRAW=1 cargo test --test integration readme::`.

use std::{env, fs};

use crate::support::{command, run, simpan};

const PICTURE: &str = "docs/counterexample.svg";

#[test]
fn the_picture_is_a_real_counterexample() {
    let mut judge = command(&["judge", "뱀", "rejected_tail_first.py"]);
    judge.current_dir("problems/boj-3190");
    let report = run(judge.env_remove("NO_COLOR").env("CLICOLOR_FORCE", "1"), "").exits(1).stdout;

    // The table of tests has times in it, and the last command is too wide for a page.
    let mut parts: Vec<&str> = report.split("\n\n").collect();
    parts.retain(|part| !["passed", "--input-text"].iter().any(|it| part.contains(it)));
    let screen = format!("$ simpan judge 뱀 rejected_tail_first.py\n{}\n", parts.join("\n\n"));
    let picture = anstyle_svg::Term::new()
        .palette(anstyle_svg::WIN10_CONSOLE)
        .fg_color(anstyle::AnsiColor::BrightWhite.into())
        .min_width_px(680)
        .render_svg(&screen);
    if env::var_os("REDRAW").is_some() {
        fs::write(PICTURE, &picture).unwrap();
    }
    assert_eq!(fs::read_to_string(PICTURE).unwrap(), picture);
}

#[test]
fn the_first_command_prints_what_the_readmes_say() {
    let command = "judge 뱀 problems/boj-3190/rejected_tail_first.py";
    simpan(&Vec::from_iter(command.split(' ')))
        .exits(1)
        .says("The smallest input on which it fails");
    for readme in ["README.md", "README.ko.md"] {
        assert!(fs::read_to_string(readme).unwrap().contains(&format!("-- {command}")));
    }
}

#[test]
#[cfg(unix)]
#[ignore = "slow: it runs many searches"]
fn the_first_screen_is_what_its_commands_print() {
    for (readme, locale) in [("README.md", "en"), ("README.ko.md", "ko")] {
        let desk = crate::support::Desk::with(&[]);
        std::os::unix::fs::symlink(std::path::absolute("examples").unwrap(), desk.path("examples"))
            .unwrap();
        let text = fs::read_to_string(readme).unwrap();
        let screen = text.split("```console").nth(1).unwrap().split("```").next().unwrap();
        for step in screen.split("\n$ ").skip(1) {
            let (line, shown) = step.split_once('\n').unwrap_or((step, ""));
            let line =
                line.replace("simpan ", &format!("SIMPAN_EXPLAIN=60 simpan --locale {locale} "));
            let ran = crate::support::pasted(&line, &desk.path(""));
            assert!(ran.code < 2, "{ran:?}");
            shown.lines().fold(ran, |ran, it| ran.says(it.trim_end_matches(" …")));
        }
    }
}
