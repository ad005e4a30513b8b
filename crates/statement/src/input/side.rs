//! One side of a comparison, in the terms of the format.

use simpan_format::sketch::Id;

use super::{edit::Edits, quantity::Quantity, subject::Scope};
use crate::phrase::{Expr, Name};

#[derive(Clone)]
pub(super) struct Side {
    pub text: String,
    /// What it is, if it is one quantity alone.
    pub alone: Option<Quantity>,
    pub fields: Vec<Id>,
    /// Its value, if it names nothing.
    pub number: Option<Expr>,
}

/// Whether nothing has given a quantity that end yet. Unless the new end `is_weak`, weak ones do not count.
pub(super) fn lacks(edits: &Edits, of: &Quantity, is_high: bool, is_weak: bool) -> bool {
    let is_listed = matches!(*of, Quantity::Value(id) if edits.one_of(id).is_some());
    !is_listed
        && !edits
            .bounds(of.clone())
            .any(|(it, _)| it.is_high == is_high && (is_weak || !it.is_weak))
}

/// Each thing that an expression may stand for. A phrase stands only for those that are `open`.
pub(super) fn sides(scope: &Scope, expr: &Expr, open: &dyn Fn(&Quantity) -> bool) -> Vec<Side> {
    let alone = |quantity: Quantity| Side {
        text: quantity.write(scope.fields),
        fields: quantity.field().into_iter().collect(),
        number: if let Quantity::Fixed(count) = quantity {
            Some(Expr::Whole(count as i128))
        } else {
            None
        },
        alone: Some(quantity),
    };
    let is_word = |name| matches!(scope.quantities(name, |_| true)[..], [Quantity::Letters(_), ..]);
    match expr {
        Expr::Name(name) => {
            let all = scope.quantities(name, open);
            if name.is_noun || !all.is_empty() {
                return all.into_iter().map(alone).collect();
            }
        }
        // `|S|` is the length of a word.
        Expr::Call("abs", inner) if inner[0].names().into_iter().all(is_word) => {
            return sides(scope, &inner[0], open);
        }
        // "각 가격은 100의 배수" may be about several lists.
        Expr::Binary('%', name, _) if let Expr::Name(_) = **name => {
            let of = |side: Side| {
                let text = expr.write(&|it| {
                    Some(it)
                        .filter(|&it| name.names() == [it])
                        .map_or_else(|| written(scope, it), |_| Some(side.text.clone()))
                })?;
                let mut fields = side.fields;
                fields.extend(
                    mentioned(scope, expr).into_iter().filter(|&it| !scope.fields[it].is_list()),
                );
                Some(Side { text, alone: None, fields, number: None })
            };
            return sides(scope, name, &|_| true).into_iter().filter_map(of).collect();
        }
        _ => {}
    }
    let number = expr.names().is_empty().then(|| expr.clone());
    let side = |text| Side { text, alone: None, fields: mentioned(scope, expr), number };
    Vec::from_iter(expr.write(&|name| written(scope, name)).map(side))
}

fn written(scope: &Scope, name: &Name) -> Option<String> {
    Some(Vec::from_iter(factors(scope, name)?.iter().map(|it| it.write(scope.fields))).join("*"))
}

fn mentioned(scope: &Scope, expr: &Expr) -> Vec<Id> {
    let quantities = expr.names().into_iter().filter_map(|name| factors(scope, name)).flatten();
    quantities.filter_map(|quantity| quantity.field()).collect()
}

/// The one quantity that a name stands for, or else the two of a product such as `NM` or `K_iT_i`.
fn factors(scope: &Scope, name: &Name) -> Option<Vec<Quantity>> {
    let one = |name: &Name| Some(scope.quantities(name, |_| true)).filter(|all| all.len() == 1);
    let parts = regex!("[A-Za-z](_[ij])?").find_iter(&name.word).map(|it| it.as_str());
    let part = |word: &str| one(&Name::plain(word))?.pop();
    let is_product = regex!("^([A-Za-z](_[ij])?){2}$").is_match(&name.word);
    one(name).or_else(|| is_product.then(|| parts.map(part).collect())?)
}
