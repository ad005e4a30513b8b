//! The duel, as whole processes: `cargo bench --bench candy [-- YARDSTICK]`.
//!
//! `YARDSTICK` is a compiled program that plays the duel in `1.txt`, in its working folder.

mod support;

use std::{
    fs::File,
    path::Path,
    process::{Command, Stdio},
};

use simpan_candy::{Family, Order};
use support::{Measured, arguments, measure, median, peer, simpan};

const ROWS: usize = 100_000;
const MOST_ROWS: usize = 1_000_000;

fn main() {
    let folder = tempfile::tempdir().expect("a scratch folder");
    let input = folder.path().join("1.txt");
    let yardstick = arguments().first().map(|path| {
        generate(Family::Random4, ROWS, &input);
        let mut program = Command::new(peer(path));
        let wall = measure(program.current_dir(folder.path()).stdout(Stdio::null())).wall;
        println!("The yardstick takes {:.1} s on `random4`.\n", wall.as_secs_f64());
        wall
    });

    generate(Family::Still, ROWS, &input);
    let floor = solve(Order::Top, &input, 31).wall;
    println!(
        "| Family | Order | N = 100,000 | Of the yardstick | Against `still` | Memory | N = 1,000,000 | Growth |"
    );
    println!("|---|---|--:|--:|--:|--:|--:|--:|");
    for &family in Family::ALL {
        let [small, large] = [(ROWS, 15), (MOST_ROWS, 3)].map(|(rows, runs)| {
            generate(family, rows, &input);
            Order::ALL.map(|order| solve(order, &input, runs))
        });
        for ((order, small), large) in Order::ALL.iter().zip(small).zip(large) {
            let share = yardstick.map(|wall| format!("1/{:.0}", wall.div_duration_f64(small.wall)));
            println!(
                "| `{family}` | {order} | {:.1} ms | {} | {:.1}× | {:.0} MB | {:.0} ms | {:.1}× |",
                small.wall.as_secs_f64() * 1e3,
                share.unwrap_or_default(),
                small.wall.div_duration_f64(floor),
                small.peak_megabytes,
                large.wall.as_secs_f64() * 1e3,
                large.wall.div_duration_f64(small.wall),
            );
        }
    }
}

fn generate(family: Family, rows: usize, path: &Path) {
    let file = File::create(path).expect("a scratch file");
    let args = ["--family", family.name(), "--size", &rows.to_string(), "--seed", "1"];
    measure(simpan().args(["gen", "candy"]).args(args).stdout(file));
}

fn solve(order: Order, input: &Path, runs: usize) -> Measured {
    median(runs, || {
        let mut command = simpan();
        command.args(["solve", "candy", "--order", order.name()]).arg(input).stdout(Stdio::null());
        command
    })
}
