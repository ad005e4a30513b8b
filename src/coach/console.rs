//! A conversation in lines, on a terminal or over a pipe.

use std::io::{self, BufRead, BufReader, IsTerminal, Read, Write};

use encoding_rs_io::DecodeReaderBytesBuilder;
use simpan_text::{Text, say};

use crate::{
    failure::Failure,
    ui::{self, shown},
};

const LONGEST_LINE: usize = 1000;

pub(crate) struct Console {
    lines: Box<dyn BufRead>,
    on_terminal: bool,
}

impl Console {
    pub(crate) fn open() -> Self {
        let (stdin, on_terminal) = (io::stdin().lock(), io::stdin().is_terminal());
        // Looking for a byte-order mark waits for three bytes, which a person may not type.
        let lines: Box<dyn BufRead> = match on_terminal {
            true => Box::new(stdin),
            false => Box::new(BufReader::new(
                DecodeReaderBytesBuilder::new().strip_bom(true).build(stdin),
            )),
        };
        Self { lines, on_terminal }
    }

    /// The next line that is not blank; `None` when the player has gone.
    pub(crate) fn ask(&mut self, prompt: &Text) -> Result<Option<String>, Failure> {
        loop {
            if self.on_terminal {
                ui::print(&format!("{}> ", shown(prompt)))?;
            }
            let mut line = Vec::new();
            let read = self.lines.by_ref().take(LONGEST_LINE as u64).read_until(b'\n', &mut line);
            match read
                .map_err(|error| Failure::Usage(say::input::unreadable(&error.to_string())))?
            {
                0 if self.on_terminal => return Ok(self.tell("").map(|()| None)?),
                0 => return Ok(None),
                LONGEST_LINE => {
                    return Err(Failure::Usage(say::coach::line_too_long(LONGEST_LINE)));
                }
                _ => {}
            }
            let line = String::from_utf8_lossy(&line);
            if !line.trim().is_empty() {
                return Ok(Some(line.trim().to_owned()));
            }
        }
    }

    /// Prints lines, which may hold styles.
    pub(crate) fn tell(&self, text: &str) -> io::Result<()> {
        writeln!(ui::styled_stdout(), "{}", text.trim_end())
    }
}
