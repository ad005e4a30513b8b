//! Refuses lines in which a reader could not tell where a list ends.

use simpan_text::say::format as say;

use super::cursor::Parsed;
use crate::syntax::{AxisId, Item, Length, ROOT, Statement, Syntax};

pub(super) fn check(syntax: &Syntax) -> Parsed<()> {
    block(syntax, &syntax.body)
}

fn block(syntax: &Syntax, body: &[Statement]) -> Parsed<()> {
    for (index, statement) in body.iter().enumerate() {
        match statement {
            Statement::Hidden(_) | Statement::Blank => {}
            Statement::Repeat { axis, body: inner } => {
                let last = Statement::lines(&body[index + 1..]).is_some();
                require_end(syntax, *axis, last && syntax.parent(*axis) == ROOT)?;
                block(syntax, inner)?;
            }
            Statement::Line(items) => {
                for (index, item) in items.iter().enumerate() {
                    if let Item::List { axis, .. } = item {
                        require_end(syntax, *axis, Item::tokens(&items[index + 1..]).is_some())?;
                    }
                }
            }
        }
    }
    Ok(())
}

/// A list needs a visible end if its length is a range, or the first sign of a hidden value.
fn require_end(syntax: &Syntax, axis: AxisId, visible: bool) -> Parsed<()> {
    let length = &syntax.axes[axis].length;
    let shown = |field| syntax.axes[..axis].iter().any(|axis| axis.length.fields().contains(field));
    let unstated = matches!(length, Length::Free(_))
        || length.fields().iter().any(|field| syntax.fields[*field].hidden && !shown(field));
    if unstated && !visible {
        return Err(syntax.blame(&syntax.axes[axis].span, say::no_visible_end()));
    }
    Ok(())
}
